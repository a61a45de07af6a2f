"""The cutting machines in layouts/data/cutters.yaml."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from pnp.model.printing import Paper
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.problems import Problems
from pnp.targets.shared.data_files import DESCRIPTION_KEYS, SIZE, entries_of, named_values, whole_between


class Cutter(Struct, frozen=True, eq=False):
    name: str
    title: str
    marks: str = "crosses"
    units: int = 96  # of an SVG, to the inch
    areas: dict[str, tuple[float, float]] = {}  # by paper; if there are none, any paper will do
    inset: float = 10.0
    square: float = 5.0
    arm: float = 20.0
    stroke: float = 0.5
    steps: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    source: str = ""

    def takes(self, paper: Paper) -> bool:
        return not self.areas or paper.name.lower() in self.areas


CUTTER_KEYS: Keys = {
    **DESCRIPTION_KEYS,
    "marks": v.choice("software", "corners", "crosses"),
    "units": whole_between(1, 2540),
    "areas": v.NAMES,
    **dict.fromkeys(("inset", "square", "arm", "stroke"), v.between(0.05, 50, v.length)),
}


def cutters(project: Path) -> dict[str, Cutter]:
    problems = Problems()
    settings: dict[str, dict[str, Any]] = {}
    for name, section in entries_of(project, "cutters", CUTTER_KEYS, problems):
        own = settings.setdefault(name, {"title": name, "areas": {}})
        own.update(section.values({}))
        own["areas"] |= {
            paper.lower(): size for paper, size in named_values(section, "areas", SIZE, problems).items()
        }
    problems.raise_errors()
    return {name: Cutter(name, **given) for name, given in settings.items()}

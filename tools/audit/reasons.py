"""Why each survivor is harmless, from survivors.yaml."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from pnp.spec.yaml.tree import data_of, read_yaml

SURVIVORS = Path(__file__).with_name("survivors.yaml")


class Reason(NamedTuple):
    pattern: str  # for mutants' names, with * and [ ] as in a shell
    why: str


def read_reasons(path: Path) -> dict[str, list[Reason]]:
    return {
        game: [Reason(str(pattern), str(entry["why"])) for entry in listed for pattern in entry["mutants"]]
        for game, listed in data_of(read_yaml(path)).items()
    }


def reason_for(mutant: str, reasons: list[Reason]) -> Reason | None:
    return next((reason for reason in reasons if reason.why and fnmatchcase(mutant, reason.pattern)), None)


def stale(reasons: list[Reason], mutants: list[str], caught: Mapping[str, str]) -> Iterator[str]:
    """A reason must name some mutant, and none that the check catches."""
    for reason in reasons:
        named = [name for name in mutants if fnmatchcase(name, reason.pattern)]
        if not named:
            yield f'stale reason: no mutant is called "{reason.pattern}"'
        for name in named:
            if name in caught:
                yield f'stale reason: "{name}" is caught by {caught[name]}'

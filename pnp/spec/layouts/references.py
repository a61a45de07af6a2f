"""The names by which one element refers to others: in `avoid`, `below` and the like."""

from collections.abc import Sequence
from typing import Any

from pnp.model.findings import suggest
from pnp.spec.layouts.library import ElementPlan


def check_references(plan: ElementPlan, given: dict[str, Any], levels: Sequence[list[ElementPlan]]) -> None:
    """Reports unknown names, and completes the known ones in `given`.

    `levels` are the elements of the face, then those of each group on the way in to this one.
    """
    for key in plan.references.keys() & given.keys():
        near = levels if key == "avoid" else levels[-1:]
        known = {other.own_name: other for level in near for other in level if other is not plan}
        if unknown := [name for name in given[key] if name not in known]:
            where = (
                "in the same group or in one around it" if key == "avoid" else "in the same layout or group"
            )
            plan.section.report(
                key, f"'{unknown[0][:60]}' is not an element {where}; {suggest(unknown[0], known)}"
            )
            del given[key]
        elif key != "avoid":
            given[key] = _with_chain(given[key], key, known)


def _with_chain(names: tuple[str, ...], side: str, known: dict[str, ElementPlan]) -> tuple[str, ...]:
    """An element below B is also below whatever B is below, so the gap closes in a row that omits B."""
    found = list(names)
    for name in found:
        if (field := known[name].references.get(side)) and field.is_constant:
            further = known[name].section.get(side, {}, ())
            found += (other for other in further if other in known and other not in found)
    return tuple(found)

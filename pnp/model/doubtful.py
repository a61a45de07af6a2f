"""The warnings about a cell that is read differently from what the designer probably meant."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pnp.model.cell import FALSE_LOOKING, DoubtListener, as_text, doubt_listener
from pnp.model.findings import Finding

_YES_OR_NO = FALSE_LOOKING | {
    "", "0", "1", "no", "false", "yes", "true", "y", "t", "x", "on", "✓", "✔", "✅", "☑", "vrai", "wahr",
    "verdadero", "verdadeiro", "vero", "waar", "prawda", "sant", "sand", "sann", "tosi", "igaz", "pravda",
    "doğru", "истина", "oui", "o", "ja", "j", "sí", "sì", "si", "s", "sim", "tak", "ano", "да", "はい", "是",
}  # fmt: skip


@contextmanager
def listening_for_doubts(listener: DoubtListener | None) -> Iterator[None]:
    token = doubt_listener.set(listener)
    try:
        yield
    finally:
        doubt_listener.reset(token)


def are_yes_or_no(values: Iterable[Any]) -> bool:
    """Whether every value is a yes or a no. Among N, E, S and W, an N means something else."""
    return all(as_text(value).lower() in _YES_OR_NO for value in values)


def doubt_about(cell: str, equal: str | None = None) -> Finding:
    """The warning for a cell that counted as equal to another or, if there is no other, as true."""
    if equal is not None:
        message = (
            f"'{cell}' and '{equal}' count as equal, since they are the same number; if they are different "
            "ids, add `| string` to one side, as in `id=next | string`; if not, write them the same way"
        )
        return Finding("warning", "same-number", message)
    message = (
        f"'{cell}' counts as true, since only a blank, 0, no and false count as false; "
        'write one of those, or compare the value, as in `include == "Y"`'
    )
    return Finding("warning", "counts-as-true", message)

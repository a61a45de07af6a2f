"""What `tune` found."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from pnp.model.command_line import typed
from pnp.model.findings import plural
from pnp.playtest.statistics import Estimate
from pnp.playtest.summary import Table, aligned, figure, percent


class Target(Struct, frozen=True):
    name: str
    low: float
    high: float
    is_share: bool
    measured: Estimate  # on fresh seeds, with its 95% interval


class Tuning(Struct, frozen=True):
    game: str
    title: str
    bots: tuple[str, ...]
    settings: tuple[str, ...]  # the variants and values that were given, beside those that vary
    met: bool
    sure: bool  # the fresh games leave little doubt of that
    values: dict[str, str]  # by path; the nearest, if none met the wants
    before: dict[str, str | None]  # what the spec has
    targets: tuple[Target, ...]
    games: int  # fresh ones, behind the figures
    unfinished: int  # of those
    tried: int  # sets of values
    unplayable: int  # of those
    why_unplayable: str  # for one of them
    played: int

    @property
    def set(self) -> dict[str, Any]:
        return {path: _plain(value) for path, value in self.values.items()}

    @property
    def measured(self) -> dict[str, Estimate]:
        return {target.name: target.measured for target in self.targets}

    @property
    def flags(self) -> str:
        """For the values that differ from the spec's."""
        changed = [f"{path}={value}" for path, value in self.values.items() if value != self.before[path]]
        return typed([word for setting in changed for word in ("--set", setting)])

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "met": self.met,
            "set": self.set,
            "measured": {name: list(estimate) for name, estimate in self.measured.items()},
            "flags": self.flags,
            "bots": list(self.bots),
            "games": self.games,
            "unfinished": self.unfinished,
            "tried": self.tried,
            "played": self.played,
        }

    def text(self) -> str:
        if self.met:
            verdict = (
                "These values give what you want:" if self.flags else "The game already does what you want."
            )
        else:
            verdict = "No values were found that give all that you want. The nearest "
            verdict += "were:" if self.flags else "are the ones that the game already has."
        given = f", starting from {', '.join(self.settings)}" * bool(self.settings)
        blocks = [f"{self.title}. {verdict}", f"  {self.flags}" * bool(self.flags), aligned(self._table())]
        blocks.append(
            f"Measured on {plural(self.games, 'new game')} between {' and '.join(self.bots)} bots, "
            f"after trying {plural(self.tried, 'set')} of values{given}."
        )
        if self.unplayable:
            blocks.append(
                f"Of those, {self.unplayable} had to be ruled out. One reason: {self.why_unplayable}."
            )
        if self.unfinished:
            blocks.append(
                f"{self.unfinished:,} of the new games did not come to an end. They do not count towards the "
                "length, and nobody wins them."
            )
        if self.met and not self.sure:
            blocks.append(
                "A result is near the edge of its range, and may be outside it; use more --games to be sure."
            )
        if self.flags:
            blocks.append("To check that the box still has enough pieces, add these flags to `pnp check`.")
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _table(self) -> Table:
        rows: list[tuple[str, ...]] = []
        for target in self.targets:
            show, (low, value, high) = percent if target.is_share else figure, target.measured
            verdict = "met" if target.low <= value <= target.high else "not met"
            wanted = f"{show(target.low)} to {show(target.high)}"
            rows.append((target.name, verdict, wanted, show(value), f"{show(low)} to {show(high)}"))
        return Table(("Measure", "", "Wanted", "Measured", "95% interval"), rows, 2)


def _plain(value: str) -> Any:
    for kind in (int, float):
        with suppress(ValueError):
            if str(number := kind(value)) == value and value[-1].isdecimal():
                return number
    return {"true": True, "false": False}.get(value, value)

"""A run's games as CSV, one row a game."""

import csv
import io
from collections.abc import Sequence

from pnp.playtest.playout import Outcome
from pnp.playtest.simulation import Simulation

_BY_SEAT = ("bot", "score", "win")


def games_csv(reports: Sequence[Simulation]) -> bytes:
    seats = max((report.seats for report in reports), key=len)
    heads = ["setting", "seed", "ending", reports[0].length_unit, "decisions", "draw", "tie-break"]
    heads += [f"{seat.name} {column}" for seat in seats for column in _BY_SEAT]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_cell, heads))
    for report in reports:
        for outcome in report.outcomes:
            row = _row(report.label, outcome)
            writer.writerow(map(_as_cell, row + [""] * (len(heads) - len(row))))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _row(setting: str, game: Outcome) -> list[str | float]:
    row: list[str | float] = [setting, game.seed, game.ending, game.length, game.decisions]
    row += [int(game.drawn), int(game.tie_broken)]
    for seat, (bot, score) in enumerate(zip(game.bots, game.scores, strict=True)):
        row += [bot, score, game.share(seat)]
    return row


def _as_cell(value: str | float) -> str:
    """A spreadsheet would run text that begins like a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return str(int(value)) if value == int(value) else f"{value:.10g}"

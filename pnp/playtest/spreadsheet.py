"""A run's games as a table, one row a game."""

from collections.abc import Iterator, Sequence

from pnp.playtest.simulation import Simulation, tidy

_BY_SEAT = ("bot", "score", "win")


def game_rows(reports: Sequence[Simulation]) -> Iterator[list[str | float]]:
    """The headings come first."""
    seats = max((report.seats for report in reports), key=len)
    by_seat = [f"{seat.name} {column}" for seat in seats for column in _BY_SEAT]
    yield ["setting", "seed", "ending", reports[0].length_unit, "decisions", "draw", "tie-break", *by_seat]
    for report in reports:
        for game in report.outcomes:
            row: list[str | float] = [report.label, game.seed, game.ending, game.length, game.decisions]
            row += [int(game.drawn), int(game.tie_broken)]
            for seat, (bot, score) in enumerate(zip(game.bots, game.scores, strict=True)):
                row += [bot, tidy(score), tidy(game.share(seat))]
            yield row

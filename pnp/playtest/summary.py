"""A playtest's figures as tables of words, for the terminal and for the page."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.findings import plural
from pnp.playtest.simulation import SeatResult, Simulation, Spread


class Table(NamedTuple):
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]
    words: int = 1  # how many columns hold words; figures follow, and align right


def figure(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def percent(rate: float) -> str:
    return f"{100 * rate:.1f}%"


def sample_line(report: Simulation) -> str:
    seeds = (
        f"seeds {report.seed} to {report.seed + report.games - 1}"
        if report.games > 1
        else f"seed {report.seed}"
    )
    return ", ".join(
        [plural(report.games, "game"), plural(len(report.seats), "player"), seeds, *report.settings]
    )


def ending_lines(report: Simulation) -> list[str]:
    lines = []
    if length := report.length:
        lines.append(
            f"Length: {figure(length.mean)} {report.length_unit} on average; 90% of finished games take "
            f"{_middle(length)}, and the longest took {figure(length.most)}."
        )
    for name, count in (("Unfinished", report.unfinished), ("Won by nobody", report.no_winner)):
        if count or name == "Unfinished":
            lines.append(
                f"{name}: {count:,} of {plural(report.games, 'game')} ({percent(count / report.games)})."
            )
    return lines


def seats_table(report: Simulation) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            seat.name,
            seat.bot,
            figure(seat.wins),
            percent(seat.rate),
            _interval(seat),
            figure(seat.score.mean) if seat.score else "-",
            _middle(seat.score) if seat.score else "-",
        )
        for seat in report.seats
    ]
    return Table(("Seat", "Bot", "Wins", "Rate", "95% interval", "Mean score", "90% of scores"), rows, 2)


def supplies_table(report: Simulation) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            supply.label,
            figure(supply.printed),
            figure(supply.peak.mean),
            figure(supply.cover),
            figure(supply.peak.most),
            figure(supply.short) if supply.plentiful else "limited",
        )
        for supply in report.supplies
    ]
    return Table(("Supply", "Printed", "Mean peak", "99% of games", "Highest", "Games short"), rows)


def sweep_table(reports: Sequence[Simulation]) -> Table:
    seats = max((report.seats for report in reports), key=len)
    rows: list[tuple[str, ...]] = [
        (
            report.label or report.game,
            *(f"{percent(seat.rate)} ({_interval(seat)})" for seat in report.seats),
            *["-"] * (len(seats) - len(report.seats)),
            figure(report.length.mean) if report.length else "-",
            figure(report.unfinished),
        )
        for report in reports
    ]
    heads = (
        "Setting",
        *(f"{seat.name} wins" for seat in seats),
        f"Mean {reports[0].length_unit}",
        "Unfinished",
    )
    return Table(heads, rows)


def summary_text(reports: Sequence[Simulation]) -> str:
    """Each report, and after several a table that compares them."""
    blocks = []
    for report in reports:
        blocks += [f"{report.title}: {sample_line(report)}", _aligned(seats_table(report))]
        blocks.append("\n".join(ending_lines(report)))
        if report.supplies:
            blocks.append(_aligned(supplies_table(report)))
    if len(reports) > 1:
        blocks += ["Compared, on the same seeds:", _aligned(sweep_table(reports))]
    return "\n\n".join(blocks) + "\n"


def _interval(seat: SeatResult) -> str:
    return f"{100 * seat.interval[0]:.1f}-{percent(seat.interval[1])}"


def _middle(spread: Spread) -> str:
    return (
        figure(spread.low) if spread.low == spread.high else f"{figure(spread.low)} to {figure(spread.high)}"
    )


def _aligned(table: Table) -> str:
    rows = [table.heads, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  "
        + "  ".join(
            cell.ljust(width) if index < table.words else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )

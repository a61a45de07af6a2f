"""A playtest's figures as tables of words, for the terminal and for the page."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.findings import plural
from pnp.playtest.evidence import listed
from pnp.playtest.simulation import SeatResult, Simulation, Spread

_RESULT_HEADS = ("Wins", "Rate", "95% interval", "Mean score", "95% interval", "90% of scores")


class Table(NamedTuple):
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]
    words: int = 1  # how many columns hold words; figures follow, and align right


def figure(number: float) -> str:
    return f"{number:z,.2f}".rstrip("0").rstrip(".")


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
    if (length := report.length) and length.least == length.most:
        unit = report.length_unit
        lines.append(
            f"Length: {plural(int(length.mean), unit.removesuffix('s'), unit)} in every finished game."
        )
    elif length:
        lines.append(
            f"Length: {figure(length.mean)} {report.length_unit} on average "
            f"(95% interval {_mean_interval(length)}); 90% of finished games take {middle(length)}, "
            f"and the longest took {figure(length.most)}."
        )
    if minutes := report.minutes:
        lines.append(f"Time: {playing_time(minutes)}.")
    counts = (
        ("Draws", report.draws, len(report.sides) > 1),
        ("Decided by a tie-break", report.tie_breaks, report.tie_breaks),
        ("Unfinished", report.unfinished, True),
        ("Won by nobody", report.no_winner, report.no_winner),
    )
    games = plural(report.games, "game")
    return lines + [
        f"{name}: {count:,} of {games} ({percent(count / report.games)})."
        for name, count, shown in counts
        if shown
    ]


def playing_time(minutes: Spread) -> str:
    mean, low, high = (round(value) for value in (minutes.mean, minutes.low, minutes.high))
    return f"about {plural(mean, 'minute')}" + f"; 90% of games take {low:,} to {high:,}" * (low < high)


def results_tables(report: Simulation) -> list[Table]:
    """By seat, and by bot if rivals differ."""
    tables = [Table(("Seat", "Bot", *_RESULT_HEADS), [(s.name, s.bot, *_result(s)) for s in report.sides], 2)]
    if len(report.bots) > 1 and not report.cooperative:
        tables.append(Table(("Bot", *_RESULT_HEADS), [(bot.name, *_result(bot)) for bot in report.bots]))
    return tables


def _result(side: SeatResult) -> tuple[str, ...]:
    score = side.score
    scores = (figure(score.mean), _mean_interval(score), middle(score)) if score else ("-",) * 3
    return figure(side.wins), percent(side.rate), _interval(side), *scores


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
    sides = max((report.sides for report in reports), key=len)
    rivals = len(sides) > 1
    rows: list[tuple[str, ...]] = [
        (
            (report.label or report.game) + " (fairest)" * report.fairest,
            *(f"{percent(side.rate)} ({_interval(side)})" for side in report.sides),
            *["-"] * (len(sides) - len(report.sides)),
            *[percent(report.draws / report.games)] * rivals,
            f"{figure(report.length.mean)} ({_mean_interval(report.length)})" if report.length else "-",
            figure(report.unfinished),
        )
        for report in reports
    ]
    wins = (f"{side.name} wins" for side in sides)
    return Table(
        ("Setting", *wins, *["Draws"] * rivals, f"Mean {reports[0].length_unit}", "Unfinished"), rows
    )


def fairest_lines(reports: Sequence[Simulation]) -> list[str]:
    best = next((report for report in reports if report.fairest), None)
    if best is None:
        return []
    gap = best.seat_gap()
    lines = [
        f"Fairest: {best.label}, where the best seat wins {100 * gap.value:.1f} points more than the worst."
    ]
    if close := [other.label for other in reports if other is not best and other.seat_gap().low <= gap.value]:
        lines.append(f"Its lead over {listed(close)} may be luck; use more --games to be sure.")
    return lines


def summary_text(reports: Sequence[Simulation]) -> str:
    """Each report, and after several a table that compares them."""
    blocks = []
    for report in reports:
        blocks += [f"{report.title}: {sample_line(report)}", *map(aligned, results_tables(report))]
        blocks.append("\n".join(ending_lines(report)))
        if report.supplies:
            blocks.append(aligned(supplies_table(report)))
    if len(reports) > 1:
        blocks += ["Compared, on the same seeds:", *fairest_lines(reports), aligned(sweep_table(reports))]
    return "\n\n".join(blocks) + "\n"


def _mean_interval(spread: Spread) -> str:
    is_one_game = sum(games for _, games in spread.counts) == 1
    return "-" if is_one_game else " to ".join(map(figure, spread.mean_interval))


def _interval(seat: SeatResult) -> str:
    return f"{100 * seat.interval[0]:.1f}-{percent(seat.interval[1])}"


def middle(spread: Spread) -> str:
    return (
        figure(spread.low) if spread.low == spread.high else f"{figure(spread.low)} to {figure(spread.high)}"
    )


def aligned(table: Table) -> str:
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

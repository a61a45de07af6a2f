"""A playtest as one HTML page, which needs no script and no other file."""

from collections.abc import Iterator, Sequence
from html import escape

from pnp.documents.reports.charts import Bar, bar_chart, histogram, whole_percent
from pnp.documents.reports.page import figure_html, finding_html, page, table_html
from pnp.model.findings import Finding
from pnp.playtest.simulation import SeatResult, Simulation, Spread
from pnp.playtest.statistics import rate_of
from pnp.playtest.summary import (
    ending_lines,
    fairest_lines,
    figure,
    percent,
    results_tables,
    sample_line,
    supplies_table,
    sweep_table,
)

_WHISKERS = "The thin lines show the 95% confidence interval. Where they overlap, the difference may be luck."
_SPREAD = (
    "Each bar covers 90% of finished games, and its thin line covers all of them. The tick and the number "
    "show the average."
)


def playtest_html(reports: Sequence[Simulation], errors: Sequence[Finding] = ()) -> bytes:
    """One report, or a comparison of several followed by each. `errors` are of settings left out."""
    parts = [finding_html(finding) for finding in errors]
    if len(reports) > 1:
        parts += _comparison(reports)
    for report in reports:
        if len(reports) > 1:
            parts.append(f"<h2>{escape(report.label or report.game)}</h2>")
        parts += _report(report)
    return page(f"{reports[0].title}: playtest", parts)


def _comparison(reports: Sequence[Simulation]) -> Iterator[str]:
    yield "<h2>Compared, on the same seeds</h2>"
    yield from (f"<p>{escape(line)}</p>" for line in fairest_lines(reports))
    yield table_html(sweep_table(reports), marked=[report.fairest for report in reports])
    yield '<div class="charts">'
    labelled = [((report.label or report.game).replace("rules.", ""), report) for report in reports]
    sides = max((report.sides for report in reports), key=len)
    reach = max(side.interval[1] for report in reports for side in report.sides)
    for index, side in enumerate(sides):
        title = "Wins" if reports[0].cooperative else f"Wins of {side.name}"
        bars = [
            _win_bar(label, report.sides[index]) for label, report in labelled if index < len(report.sides)
        ]
        yield figure_html(title, _WHISKERS, bar_chart(title, bars, whole_percent, reach=reach))
    if lengths := [_spread_bar(label, report.length) for label, report in labelled if report.length]:
        title = f"Length in {reports[0].length_unit}"
        yield figure_html(title, _SPREAD, bar_chart(title, lengths))
    yield "</div>"


def _report(report: Simulation) -> Iterator[str]:
    yield f"<p>{escape(sample_line(report))}.</p>"
    yield from (f"<p>{escape(line)}</p>" for line in ending_lines(report))
    yield from map(finding_html, report.findings)
    yield '<div class="charts">'
    yield wins_figure(report)
    if report.length:
        yield length_figure(report.length, report.length_unit)
    if scores := [_spread_bar(seat.name, seat.score) for seat in report.sides if seat.score]:
        yield figure_html("Scores", _SPREAD, bar_chart("Scores", scores))
    if report.supplies:
        yield _supplies(report)
    yield "</div>"
    yield from map(table_html, results_tables(report))
    if report.supplies:
        yield table_html(supplies_table(report))


def wins_figure(report: Simulation) -> str:
    bars = [_win_bar(f"{side.name} ({side.bot})", side) for side in report.sides]
    if len(bars) == 1:
        return figure_html("Wins", _WHISKERS, bar_chart("Wins", bars, whole_percent))
    even = sum(seat.rate for seat in report.seats) / len(bars)
    about = f"{_WHISKERS} The dashed line is an even share."
    if report.draws:
        low, rate, high = rate_of(report.draws, report.games)
        bars.append(Bar("Draws", 0, rate, (low, high), percent(rate), alarming=True))
        about += " A drawn game is also split between the seats that share it."
    return figure_html("Wins by seat", about, bar_chart("Wins by seat", bars, whole_percent, even))


def length_figure(length: Spread, unit: str) -> str:
    return figure_html(
        "Length", "The share of finished games of each length.", histogram("Length", length, unit)
    )


def _supplies(report: Simulation) -> str:
    bars = []
    for supply in report.supplies:
        printed = supply.printed or 1
        whisker = supply.cover / printed, supply.peak.most / printed
        note = f"{supply.cover} / {supply.printed}"
        bars.append(Bar(supply.label, 0, whisker[0], whisker, note, alarming=supply.cover > supply.printed))
    about = (
        "Each bar shows how many pieces were enough for 99% of games. The dashed line is how many are "
        "printed, and the thin line reaches the most that any game needed."
    )
    return figure_html("Most pieces in use at once", about, bar_chart("Supplies", bars, whole_percent, 1.0))


def _win_bar(label: str, seat: SeatResult) -> Bar:
    return Bar(label, 0, seat.rate, seat.interval, percent(seat.rate))


def _spread_bar(label: str, spread: Spread) -> Bar:
    return Bar(label, spread.low, spread.high, (spread.least, spread.most), figure(spread.mean), spread.mean)

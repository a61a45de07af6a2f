"""A playtest as one HTML page, which needs no script and no other file."""

from collections.abc import Iterator, Sequence
from html import escape

from pnp.documents.reports.charts import Bar, bar_chart, histogram
from pnp.playtest.simulation import SeatResult, Simulation, Spread
from pnp.playtest.summary import (
    Table,
    ending_lines,
    figure,
    percent,
    sample_line,
    seats_table,
    supplies_table,
    sweep_table,
)

_STYLE = """
:root { color-scheme: light dark; --ink: #1d2733; --soft: #566270; --paper: #fff; --rule: #dde2e8;
  --bar: #7fb0d8; --alarm: #e8926b }
@media (prefers-color-scheme: dark) { :root { --ink: #e8edf2; --soft: #a5b0bc; --paper: #161b21;
  --rule: #343d48; --bar: #3d7099; --alarm: #b3582f } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 70rem;
  margin: 2rem auto; padding: 0 1.25rem; overflow-wrap: break-word }
h1 { margin-bottom: 0 } h2 { margin: 3rem 0 0; padding-top: 1rem; border-top: 2px solid var(--rule) }
h3 { margin: 0 } p { margin: .25rem 0 } .soft, figure p { color: var(--soft); font-size: .9rem }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
  gap: 2rem 3rem; margin: 1.5rem 0 }
figure { margin: 0; break-inside: avoid } svg { width: 100%; margin-top: .5rem; overflow: visible }
text { font-size: 12px; fill: var(--ink) } .bar { fill: var(--bar) } .alarm { fill: var(--alarm) }
.grid { stroke: var(--rule) } .whisker { stroke: var(--ink) } .tick { stroke: var(--ink); stroke-width: 2.5 }
.even { stroke: var(--soft); stroke-dasharray: 4 3 }
.table { overflow-x: auto; margin: 1.25rem 0 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; font-size: .95rem }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--rule); text-align: right }
td { white-space: nowrap } th { color: var(--soft); font-weight: 600 } .words { text-align: left }
.finding { border-left: 4px solid var(--alarm); padding-left: .75rem; margin: 1rem 0; white-space: pre-wrap }
"""
_WHISKERS = "Whiskers show the 95% interval: where they overlap, the difference may be luck."
_SPREAD = "Bars hold 90% of finished games, and whiskers all of them. The tick and the figure give the mean."


def playtest_html(reports: Sequence[Simulation]) -> bytes:
    """One report, or a comparison of several followed by each."""
    title = escape(f"{reports[0].title}: playtest")
    parts = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
        '<p class="soft">Played by bots, which show how the rules behave and not how people will.</p>',
    ]
    if len(reports) > 1:
        parts += _comparison(reports)
    for report in reports:
        if len(reports) > 1:
            parts.append(f"<h2>{escape(report.label or report.game)}</h2>")
        parts += _report(report)
    return "\n".join([*parts, "</body>\n</html>\n"]).encode()


def _comparison(reports: Sequence[Simulation]) -> Iterator[str]:
    yield "<h2>Compared, on the same seeds</h2>"
    yield _table(sweep_table(reports))
    yield '<div class="charts">'
    labelled = [((report.label or report.game).removeprefix("rules."), report) for report in reports]
    seats = max((report.seats for report in reports), key=len)
    reach = max(seat.interval[1] for report in reports for seat in report.seats)
    for index, seat in enumerate(seats[:1] if reports[0].cooperative else seats):
        title = "Wins" if reports[0].cooperative else f"Wins of {seat.name}"
        bars = [
            _win_bar(label, report.seats[index]) for label, report in labelled if index < len(report.seats)
        ]
        yield _figure(title, _WHISKERS, bar_chart(title, bars, _whole_percent, reach=reach))
    if lengths := [_spread_bar(label, report.length) for label, report in labelled if report.length]:
        title = f"Length in {reports[0].length_unit}"
        yield _figure(title, _SPREAD, bar_chart(title, lengths))
    yield "</div>"


def _report(report: Simulation) -> Iterator[str]:
    yield f"<p>{escape(sample_line(report))}.</p>"
    yield from (f"<p>{escape(line)}</p>" for line in ending_lines(report))
    yield from (f'<p class="finding">{escape(str(finding))}</p>' for finding in report.findings)
    yield '<div class="charts">'
    yield _wins(report)
    if report.length:
        chart = histogram("Length", report.length, report.length_unit)
        yield _figure("Length", "The share of finished games that took so long.", chart)
    if scores := [_spread_bar(seat.name, seat.score) for seat in report.seats if seat.score]:
        yield _figure("Scores", _SPREAD, bar_chart("Scores", scores))
    if report.supplies:
        yield _supplies(report)
    yield "</div>"
    yield _table(seats_table(report))
    if report.supplies:
        yield _table(supplies_table(report))


def _wins(report: Simulation) -> str:
    bars = [_win_bar(f"{seat.name} ({seat.bot})", seat) for seat in report.seats]
    if report.cooperative or len(bars) == 1:
        return _figure("Wins", _WHISKERS, bar_chart("Wins", bars, _whole_percent))
    even = sum(seat.rate for seat in report.seats) / len(bars)
    chart = bar_chart("Wins by seat", bars, _whole_percent, even)
    return _figure("Wins by seat", f"{_WHISKERS} The dashed line is an even share.", chart)


def _supplies(report: Simulation) -> str:
    bars = []
    for supply in report.supplies:
        printed = supply.printed or 1
        whisker = supply.cover / printed, supply.peak.most / printed
        note = f"{supply.cover} / {supply.printed}"
        bars.append(Bar(supply.label, 0, whisker[0], whisker, note, alarming=supply.cover > supply.printed))
    about = (
        "What 99% of games needed at once, against what is printed (dashed). Whiskers reach the worst game."
    )
    return _figure("Peak use of supplies", about, bar_chart("Supplies", bars, _whole_percent, 1.0))


def _win_bar(label: str, seat: SeatResult) -> Bar:
    return Bar(label, 0, seat.rate, seat.interval, percent(seat.rate))


def _spread_bar(label: str, spread: Spread) -> Bar:
    return Bar(label, spread.low, spread.high, (spread.least, spread.most), figure(spread.mean), spread.mean)


def _whole_percent(rate: float) -> str:
    return f"{figure(100 * rate)}%"


def _figure(title: str, about: str, chart: str) -> str:
    return f"<figure><figcaption><h3>{escape(title)}</h3><p>{about}</p></figcaption>{chart}</figure>"


def _table(table: Table) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        styles = [' class="words"' if index < table.words else "" for index in range(len(cells))]
        inside = (f"<{tag}{style}>{escape(cell)}</{tag}>" for style, cell in zip(styles, cells, strict=True))
        return f"<tr>{''.join(inside)}</tr>"

    body = "\n".join(row("td", cells) for cells in table.rows)
    head = row("th", table.heads)
    return f'<div class="table"><table><thead>{head}</thead>\n<tbody>{body}</tbody></table></div>'

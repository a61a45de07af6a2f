"""A balance report as one HTML page."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path

from pnp.documents.reports.charts import Bar, bar_chart, whole_percent
from pnp.documents.reports.page import figure_html, page, table_html
from pnp.documents.reports.playtest_page import length_figure, wins_figure
from pnp.model.findings import Finding
from pnp.playtest.balance import text
from pnp.playtest.balance.report import Balance, Topic
from pnp.playtest.balance.wording import points, share

_STYLE = """
:root { --card: #f4f7fa; --good: #2e7d4f; --warn: #b8480f }
@media (prefers-color-scheme: dark) { :root { --card: #1f262e; --good: #7fcf9f; --warn: #f0a070 } }
.findings { list-style: none; counter-reset: finding; padding: 0; margin: 1.75rem 0; display: grid;
  gap: .75rem; grid-template-columns: minmax(0, 1fr) }
.findings li { counter-increment: finding; position: relative; background: var(--card); border-radius: .5rem;
  padding: .8rem 1rem .8rem 3.25rem; border-left: 4px solid var(--bar) }
.findings .warning, .findings .error { border-color: var(--alarm) }
.findings li::before { content: counter(finding); position: absolute; left: 1rem; top: .75rem;
  font-size: 1.4rem; font-weight: 700; color: var(--soft) }
.findings h3 { font-size: 1.05rem } .findings h3 span { font-weight: 400; margin-left: .5rem }
code { font-size: .85rem; user-select: all; overflow-wrap: anywhere }
summary { cursor: pointer; color: var(--soft) } details .findings { counter-reset: none; margin: .75rem 0 }
.clear { background: var(--card); border-left: 4px solid var(--good); border-radius: .5rem; padding: 1rem;
  margin: 1.75rem 0; font-size: 1.1rem }
.topics { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
  gap: 1.25rem 2rem; margin: 1.25rem 0 }
.topics h3 { font-size: 1rem } .topics p { font-size: .92rem }
.flag { float: right; font-size: .8rem; font-weight: 600; color: var(--warn); line-height: 1.5rem }
.side { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(29rem, 100%), 1fr)); gap: 0 2rem;
  margin-top: 1.25rem; align-items: start }
.side .table { margin-top: 0 } .side table { font-size: .85rem } .side :is(th, td) { padding: .3rem .4rem }
td.words { white-space: normal } ul li { margin: .5rem 0 }
@media (max-width: 30rem) { h1 { font-size: 1.5rem } .findings li { padding-left: 1rem }
  .findings li::before { position: static; float: left; margin: -.3rem .6rem 0 0 }
  .findings h3 { margin-bottom: .5rem } td.words:first-child { min-width: 6rem }
  text:not([text-anchor=start]) { font-size: 15px } }
"""
_HEADINGS = {
    "dominant-strategy": "A simple strategy dominates",
    "often-drawn": "Games are often drawn",
    "often-tied": "A tie-break often decides",
    "seat-advantage": "The seats are uneven",
    "strong-piece": "A strong piece",
    "weak-piece": "A weak piece",
    "dead-action": "An action has no use",
    "runaway-leader": "The leader runs away",
    "early-knockout": "Players are out early",
    "little-skill": "Luck decides",
    "weak-bot": "The bot plays badly",
    "never-won": "Nobody ever wins",
    "always-won": "The game is always won",
    "unfinished": "Games do not end",
}
_EFFECT = (
    "How many points a player's chance to win changes when they get this piece once, in place of something "
    "else. Where the thin line crosses zero, the change may be luck. A piece is not called weak if it does "
    "no harm at the times when the bot wants it."
)
_METHOD = (
    "A point is one percentage point of the chance to win. The figures in brackets are the range in which "
    "the true value very probably lies. For pieces, actions and strategies these ranges are wider than the "
    "usual 95% intervals, to allow for the many comparisons.",
    "A choice is measured by playing the same game twice, once with that choice and once with another. A "
    "piece that is dealt is measured from every deal, since chance decides who gets it.",
    "A finding holds for the bots that it names. People may find what these bots did not.",
)


def balance_html(report: Balance) -> bytes:
    parts = [f"<p>{escape(text.sample_sentence(report))}</p>", *_findings(report)]
    parts += ["<h2>At a glance</h2>", '<div class="topics">', *map(_topic, report.topics), "</div>"]
    overview = report.overview
    parts += ['<div class="charts">', wins_figure(overview)]
    if (length := overview.length) and length.least < length.most:
        parts.append(length_figure(length, overview.length_unit))
    parts += ["</div>", *_pieces(report), *_actions(report)]
    if report.lessons:
        parts += ["<h2>How the bot describes its play</h2><ul>", *map(_lesson, report.lessons), "</ul>"]
    parts += ["<h2>How to read this</h2>", *(f"<p>{paragraph}</p>" for paragraph in _METHOD)]
    return page(f"{overview.title}: balance", parts, _STYLE)


def _findings(report: Balance) -> Iterator[str]:
    first, rest = text.headlines(report)
    if not first:
        yield f'<p class="clear">{text.NOTHING_FOUND}</p>'
        return
    yield f'<ol class="findings">{"".join(map(_finding, first))}</ol>'
    if rest:
        items = "".join(map(_finding, rest))
        yield f'<details><summary>{len(rest)} more</summary><ol class="findings">{items}</ol></details>'


def _finding(finding: Finding) -> str:
    heading = _HEADINGS.get(finding.code, "Play broke down") + (f": {finding.piece}" if finding.piece else "")
    row = f"{Path(finding.where.file).name}:{finding.where.line}" if finding.piece and finding.where else ""
    return (
        f'<li class="{finding.severity}"><h3>{escape(heading)} <span class="soft">{escape(row)}</span></h3>'
        f"<p>{escape(text.sentence(finding))}</p>"
        f'<p class="soft">Replay: <code>{escape(finding.replay or "")}</code></p></li>'
    )


def _lesson(lesson: str) -> str:
    return "<li>" + re.sub("`(.*?)`", r"<code>\1</code>", escape(lesson)) + "</li>"


def _topic(topic: Topic) -> str:
    flag = '<span class="flag">▲ look at this</span>' * any(f.severity != "note" for f in topic.findings)
    return f"<section>{flag}<h3>{escape(topic.title)}</h3><p>{escape(topic.answer)}</p></section>"


def _pieces(report: Balance) -> Iterator[str]:
    bars = []
    for piece in report.pieces:
        if piece.trials:
            low, value, high = piece.effect
            ends = min(value, 0), max(value, 0)
            bars.append(Bar(piece.key, *ends, (low, high), points(value), alarming=bool(piece.verdict)))
    if bars:
        chart = figure_html("What each piece is worth", _EFFECT, bar_chart("Effects", bars, points, even=0))
        yield f'<h2>Pieces</h2><div class="side">{chart}{table_html(text.pieces_table(report))}</div>'


def _actions(report: Balance) -> Iterator[str]:
    if not (report.actions or report.challenges):
        return
    yield '<h2>Actions and strategies</h2><div class="side">'
    if report.actions:
        bars = [Bar(a.kind, 0, a.chosen, None, share(a.chosen)) for a in report.actions]
        about = "Of the times that it was on offer beside something else."
        yield figure_html(
            "How often each action is chosen", about, bar_chart("Actions", bars, whole_percent, reach=1)
        )
    if report.challenges:
        yield table_html(text.challenges_table(report))
    yield "</div>"

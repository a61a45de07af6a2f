"""What the reports' pages share. Each is one HTML file, which needs no script and no other file."""

from collections.abc import Iterable, Sequence
from html import escape

from pnp.model.findings import Finding
from pnp.playtest.summary import Table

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
.marked { background: color-mix(in srgb, var(--bar) 30%, transparent); font-weight: 600 }
"""


def page(title: str, parts: Iterable[str], style: str = "") -> bytes:
    title = escape(title)
    head = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}{style}</style>\n</head>\n<body>\n<h1>{title}</h1>",
        '<p class="soft">These games were played by bots. They show how the rules behave, but people may '
        "play differently.</p>",
    ]
    return "\n".join([*head, *parts, "</body>\n</html>\n"]).encode()


def finding_html(finding: Finding) -> str:
    return f'<p class="finding">{escape(str(finding))}</p>'


def figure_html(title: str, about: str, chart: str) -> str:
    return f"<figure><figcaption><h3>{escape(title)}</h3><p>{escape(about)}</p></figcaption>{chart}</figure>"


def table_html(table: Table, marked: Sequence[bool] = ()) -> str:
    def row(tag: str, cells: Sequence[str], is_marked: bool = False) -> str:
        styles = [' class="words"' if index < table.words else "" for index in range(len(cells))]
        inside = (f"<{tag}{style}>{escape(cell)}</{tag}>" for style, cell in zip(styles, cells, strict=True))
        return ('<tr class="marked">' if is_marked else "<tr>") + "".join(inside) + "</tr>"

    body = "\n".join(
        row("td", cells, bool(marked) and marked[index]) for index, cells in enumerate(table.rows)
    )
    head = row("th", table.heads)
    return f'<div class="table"><table><thead>{head}</thead>\n<tbody>{body}</tbody></table></div>'

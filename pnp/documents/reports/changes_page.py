"""A game's changes as one HTML page, which needs no script and no other file."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from html import escape

from pnp.documents.reports.changes import ChangeReport, FacePicture, RowChange, ValueChange
from pnp.model.words import Words

_STYLE = """
:root { color-scheme: light dark; --ink: #1d2733; --soft: #566270; --paper: #f3f1ec; --panel: #fff;
  --rule: #dedad2; --old: #fde0dc; --old-ink: #9c2a1c; --new: #d7f2dc; --new-ink: #17632c }
@media (prefers-color-scheme: dark) { :root { --ink: #e8edf2; --soft: #a5b0bc; --paper: #14181d;
  --panel: #1f252d; --rule: #343d48; --old: #54261f; --old-ink: #ffb4a8; --new: #1c4428;
  --new-ink: #a6e8b4 } }
* { box-sizing: border-box }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 64rem;
  margin: 2rem auto 4rem; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0; line-height: 1.2 } h2 { margin: 2.5rem 0 .75rem } h3 { margin: 0 0 .5rem; font-size: 1.1rem }
p { margin: .25rem 0 } .soft, figcaption { color: var(--soft) } ul { margin: 0; padding-left: 1.2rem }
article { background: var(--panel); border: 1px solid var(--rule); border-radius: .75rem; padding: 1.25rem;
  break-inside: avoid }
.changed { display: flex; flex-wrap: wrap; gap: 1rem 2rem; margin-bottom: 1rem }
.words { flex: 1 1 16rem; min-width: 0 } .sides { display: grid; gap: 1rem; align-content: start }
.side { display: flex; gap: 1rem; align-items: flex-start }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr)); gap: 1rem }
.lists { display: flex; flex-wrap: wrap; gap: 1rem } .lists article { flex: 1 1 16rem }
figure { margin: 0; min-width: 0 } figcaption { font-size: .85rem; margin-top: .35rem }
img { display: block; max-width: 100%; height: auto;
  filter: drop-shadow(0 0 .5px #0009) drop-shadow(0 2px 3px #0003) }
.removed img { opacity: .6 }
.label { font-size: .75rem; font-weight: 600; padding: .1rem .5rem; border-radius: 1rem; white-space: nowrap;
  vertical-align: .1rem; background: var(--paper) }
.new .label, ins { background: var(--new); color: var(--new-ink) }
.removed .label, del { background: var(--old); color: var(--old-ink) }
ins, del { border-radius: .2rem; padding: 0 .15rem } ins { text-decoration: none; font-weight: 600 }
dl { margin: 0 } dt { color: var(--soft); font-size: .85rem } dd { margin: 0 0 .6rem; white-space: pre-wrap }
dd:last-child { margin-bottom: 0 }
@media print { body { background: none; max-width: none; margin: 0 } }
"""
_PIXELS_A_MILLIMETRE = 3.4
_NARROWEST, _WIDEST = 80, 440  # pixels on the page


def changes_html(report: ChangeReport, say: Words) -> bytes:
    title = escape(say("changes-title", title=report.title))
    parts = [
        f'<!doctype html>\n<html lang="{escape(say.language)}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
        f'<p class="soft">{escape(f"{_capitalised(report.period(say))}: {report.summary(say)}.")}</p>',
    ]
    if report.rows and not report.knows_cells:
        parts.append(f'<p class="soft">{escape(say("changes-old-record"))}</p>')
    parts += (f'<p class="soft">{escape(sentence)}</p>' for sentence in report.column_lines(say))
    if report.rules:
        parts.append(f"<h2>{escape(say('changes-rule-values'))}</h2>")
        parts.append(f"<article>{_values(map(_in_words, report.rules), say)}</article>")
    for group, rows in report.groups(say).items():
        parts.append(f"<h2>{escape(_capitalised(group))}</h2>")
        parts += (_changed(row, report.knows_cells, say) for row in rows if row.how == "changed")
        parts += _gallery(_single(row, say) for row in rows if row.how != "changed")
    if to_do := report.to_do(say):
        parts.append(f"<h2>{escape(say('changes-to-do'))}</h2>")
        parts += _gallery((_list(heading, lines) for heading, lines in to_do.items()), "lists")
    return "\n".join([*parts, "</body>\n</html>\n"]).encode(errors="replace")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _gallery(articles: Iterable[str], kind: str = "gallery") -> list[str]:
    return [f'<div class="{kind}">{inside}</div>'] if (inside := "\n".join(articles)) else []


def _list(heading: str, lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(one)}</li>" for one in lines)
    return f"<article><h3>{escape(heading)}</h3><ul>{items}</ul></article>"


def _changed(row: RowChange, knows_cells: bool, say: Words) -> str:
    remark = ""
    if not row.looks_different and row.copies is not None:
        remark = say("changes-same-look")
    elif not row.values and knows_cells:
        remark = say("changes-only-look")
    words = f'<h3>{escape(row.name)}</h3>{_values(row.values, say)}<p class="soft">{escape(remark)}</p>'
    sides = "".join(f'<div class="side">{figures}</div>' for figures in _figures(row, say))
    sides = sides and f'<div class="sides">{sides}</div>'
    return f'<article class="changed">{sides}<div class="words">{words}</div></article>'


def _figures(row: RowChange, say: Words) -> Iterator[str]:
    for side in row.sides:
        name = say("changes-back") if side.role == "back" else side.role
        role = "" if side.role == "front" else f" ({name})"
        pictures = {"changes-before": side.old if side.old != side.new else None, "changes-now": side.new}
        yield "".join(_figure(one, row.name, say(when) + role) for when, one in pictures.items() if one)


def _single(row: RowChange, say: Words) -> str:
    pictures = (side.new or side.old for side in row.sides)
    caption = say("changes-copies", count=row.copies) if row.copies else ""
    figures = "".join(_figure(one, row.name, caption) for one in pictures if one)
    heading = f'<h3>{escape(row.name)} <span class="label">{escape(say(f"changes-{row.how}"))}</span></h3>'
    figures = figures or f"<p>{escape(caption)}</p>"
    return f'<article class="{row.how}">{heading}{figures}{_values(row.values, say)}</article>'


def _figure(picture: FacePicture, name: str, caption: str) -> str:
    width = min(max(picture.width * _PIXELS_A_MILLIMETRE, _NARROWEST), _WIDEST)
    size = f'width="{width:.0f}" height="{width * picture.height / picture.width:.0f}"'
    source = f"data:image/webp;base64,{b64encode(picture.webp).decode()}"
    return (
        f'<figure><img src="{source}" {size} alt="{escape(f"{name}: {caption}")}">'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )


def _in_words(change: ValueChange) -> ValueChange:
    """`rules.hand_size` as players would say it."""
    name = change.name.removeprefix("rules.").replace("_", " ").replace(".", ": ")
    return ValueChange(_capitalised(name), change.old, change.new, change.of)


def _values(changes: Iterable[ValueChange], say: Words) -> str:
    worded = (change.worded(say) for change in changes)
    items = "".join(f"<dt>{escape(one.name)}</dt><dd>{_difference(one.old, one.new)}</dd>" for one in worded)
    return items and f"<dl>{items}</dl>"


def _difference(old: str, new: str) -> str:
    """The words that changed, marked within the sentence; or both texts, if they have little in common."""
    before, after = (re.findall(r"\s+|[\w+-]+|.", text) for text in (old, new))
    matcher = SequenceMatcher(None, before, after)
    if len(after) < 5 or matcher.ratio() < 0.6:
        return " → ".join(
            f"<{tag}>{escape(text)}</{tag}>" for tag, text in (("del", old), ("ins", new)) if text
        )
    parts = []
    for how, start, end, new_start, new_end in matcher.get_opcodes():
        gone, come = escape("".join(before[start:end])), escape("".join(after[new_start:new_end]))
        parts.append(
            come if how == "equal" else (gone and f"<del>{gone}</del>") + (come and f"<ins>{come}</ins>")
        )
    return "".join(parts)

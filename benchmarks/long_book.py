"""Checks that the time for a long rulebook, with columns and an index, grows in step with its length."""

from collections.abc import Iterator
from pathlib import Path
from time import process_time

import pypdfium2 as pdfium

import pnp
from benchmarks import verify
from benchmarks.table import Line, Target, seconds

_SPEC = "format: 1\ntitle: Tome\nrulebook: {columns: 2}\nrules: {chapters: 1}\n"
_SPEC += "components: {coins: {kind: token}}\n"
_TEMPLATE = """\
{{ cover() }}

{{ contents() }}

{% for n in range(rules.chapters) %}
{{ page_break() }}

## Chapter {{ n }}

A {{ term("word " ~ n, "What it means.") }} is worth coins.{{ footnote("A note.") }}
See {{ see("Chapter 0") }}.

{% for paragraph in range(14) %}
Rule {{ n }}.{{ paragraph }}: PARAGRAPH

{% endfor %}
{% endfor %}
{{ glossary() }}

{{ index() }}
""".replace(
    "PARAGRAPH", "Take a coin from the market, and then pass the turn to the player on your left. " * 3
)
_CHAPTERS = {20: 18, 200: 192}  # by the pages that they fill


def long_against_short(folder: Path, runs: int) -> Iterator[Line]:
    (folder / "templates" / "tome").mkdir(parents=True)
    (folder / "templates" / "tome" / "rulebook.md.j2").write_text(_TEMPLATE)
    (spec := folder / "tome.yaml").write_text(_SPEC)
    times: dict[int, list[float]] = {pages: [] for pages in _CHAPTERS}
    for run in range(runs + 1):
        for pages, chapters in _CHAPTERS.items():
            began = process_time()
            kit = pnp.build(pnp.load(spec, set={"rules.chapters": chapters}), format="pdf")
            times[pages] += [process_time() - began] if run else []  # the first pays for imports and fonts
            with pdfium.PdfDocument(kit.folder / "rulebook.pdf") as pdf:
                verify.need(
                    abs(len(pdf) - pages) <= pages / 20, f"the book has {len(pdf)} pages, not {pages}"
                )
    short, long = times.values()
    ratio, target = min(long) / min(short), Target("{} times as long", 12, at_most=True)
    yield Line(
        "A rulebook of 200 pages against 20", seconds(long), f"20 pages: {seconds(short)}", ratio, target
    )

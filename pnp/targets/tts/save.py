"""The save file: the objects laid out on a table, with the rules in the notebook."""

import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pnp.documents import document as book
from pnp.documents.layout.pagination import paginate
from pnp.model.filenames import File, safe_name
from pnp.model.findings import plural
from pnp.model.forms import Screen
from pnp.render.pdf.writer import pdf_bytes
from pnp.targets.job import Job
from pnp.targets.tts.objects import ObjectMaker, State, TableObject, plain, state
from pnp.targets.tts.textures import Texture, Textures

_TABLE_WIDTH, _GAP = 46.0, 0.6
_GREY = {"r": 0.5, "g": 0.5, "b": 0.5}


def tts_files(job: Job, base_url: str | None) -> Iterator[File]:
    game, stock = job.game, job.stock()
    textures = Textures(job, base_url or job.folder.as_uri())
    maker = ObjectMaker(job, textures)
    groups = [*job.by_component(), *((own, [piece for piece in own.pieces if piece.count]) for own in stock)]
    things = [thing for component, pieces in groups for thing in maker.things(component, pieces)]
    tabs = [
        ("In the box", "\n".join(f"{sum(p.count for p in pieces)} x {own.title}" for own, pieces in groups))
    ]
    if job.rulebook:
        data = pdf_bytes(paginate(job.rulebook, job.options.paper), title=job.rulebook.title)
        name, url = textures.located("rulebook", ".pdf", data)
        yield name, data
        pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        things.append(TableObject(state("Custom_PDF", "Rulebook", 1.5, CustomPDF=pdf), 6.0, 8.0))
        tabs.insert(0, ("Rules", "\n\n".join(_paragraphs(job.rulebook.blocks))))
    for component, pieces in groups:
        if isinstance(pieces[0].form, Screen):
            message = (
                f"{component.name} lies flat as a tile; draw a hidden zone for each player to hide pieces in"
            )
            job.report("note", "stands-in", message, component.name)
        elif not pieces[0].faces:
            message = f"{component.name} has no picture, so plain blocks stand in for it"
            job.report("note", "stands-in", message, component.name)
    yield from textures.files()
    save = {
        "SaveName": plain(job.title),
        "GameMode": plain(game.title),
        "Date": "",
        "VersionNumber": "v13.1.1",
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "Note": "",
        "TabStates": {
            str(n): {"title": title, "body": plain(body), "color": "Grey", "visibleColor": _GREY, "id": n}
            for n, (title, body) in enumerate(tabs)
        },
        "ObjectStates": _finished(list(_laid_out(things)), itertools.count(0x100001)),
    }
    where = "once its images are uploaded" if base_url else "for this computer only"
    job.summary = (
        f"a save of {plural(sum(p.count for _, pieces in groups for p in pieces), 'piece')}, {where}"
    )
    yield f"{safe_name(game.kit_name)}.json", json.dumps(save, indent=1).encode() + b"\n"


def _laid_out(things: Sequence[TableObject]) -> Iterator[State]:
    """In rows about the middle of the table, the deepest first."""
    rows: list[list[TableObject]] = []
    for thing in sorted(things, key=lambda thing: -round(thing.depth)):
        if not rows or sum(other.width + _GAP for other in rows[-1]) + thing.width > _TABLE_WIDTH:
            rows.append([])
        rows[-1].append(thing)
    depths = [max(thing.depth for thing in row) + _GAP for row in rows]
    far = sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -sum(thing.width + _GAP for thing in row) / 2
        for own, width, _ in row:
            place = {"posX": round(left + (width + _GAP) / 2, 3), "posZ": round(far - depth / 2, 3)}
            # What is locked does not fall, so it starts on the table.
            yield own | {"Transform": own["Transform"] | place | ({"posY": 1.0} if own["Locked"] else {})}
            left += width + _GAP
        far -= depth


def _finished(value: Any, numbers: Iterator[int]) -> Any:
    """A copy with each texture's URL in its place, and a GUID of its own for every object."""
    if isinstance(value, dict):
        return {k: f"{next(numbers):06x}" if k == "GUID" else _finished(v, numbers) for k, v in value.items()}
    if isinstance(value, list):
        return [_finished(item, numbers) for item in value]
    return value.url if isinstance(value, Texture) else value


def _paragraphs(blocks: Iterable[book.Block]) -> Iterator[str]:
    """The rulebook as plain text."""
    for block in blocks:
        match block:
            case book.Title() | book.Heading():
                yield _words(block.inlines).upper()
            case book.Listing(items=items, start=start):
                marks = itertools.repeat("-") if start is None else (f"{n}." for n in itertools.count(start))
                yield "\n".join(
                    f"{mark} {' '.join(_paragraphs(item))}" for item, mark in zip(items, marks, strict=False)
                )
            case book.Table():
                yield "\n".join(" | ".join(map(_words, row)) for row in (block.head, *block.rows))
            case book.Callout():
                yield from _paragraphs(block.blocks)
            case book.Parts():
                yield "\n".join(f"- {part.count} {_words(part.title)}" for part in block.parts)
            case book.Paragraph() | book.Beside():
                yield _words(block.inlines)
            case book.Code():
                yield block.text
            case book.Gallery():
                yield from (f"(Picture: {words})" for one in block.pictures if (words := _words(one.caption)))


def _words(inlines: Iterable[book.Inline]) -> str:
    return "".join(
        one.text if isinstance(one, book.Text) else f"({one.alt})" * bool(one.alt) for one in inlines
    )

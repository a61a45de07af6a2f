"""The save file: the objects laid out on a table, with the rules in the notebook."""

import itertools
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pnp.documents.layout.pagination import paginate
from pnp.model.filenames import File, safe_name
from pnp.model.findings import GameError, plural
from pnp.model.forms import Screen
from pnp.model.game import Component, Piece
from pnp.render.pdf.writer import pdf_bytes
from pnp.targets.job import Job
from pnp.targets.tts.arranging import Block, Seating, Start, arranged, as_boxed
from pnp.targets.tts.notebook import notebook_paragraphs
from pnp.targets.tts.objects import ObjectMaker
from pnp.targets.tts.snap_points import table_points
from pnp.targets.tts.states import State, TableObject, plain, state
from pnp.targets.tts.textures import Texture, Textures

_GREY = {"r": 0.5, "g": 0.5, "b": 0.5}

Groups = list[tuple[Component, list[Piece]]]


def tts_files(job: Job, base_url: str | None, seed: int) -> Iterator[File]:
    textures = Textures(job, base_url)
    maker = ObjectMaker(job, textures)
    stock = ((own, [piece for piece in own.pieces if piece.count]) for own in job.stock())
    groups = [*job.by_component(), *stock]
    objects = {piece: one for group in groups for piece, one in maker.objects(*group).items()}
    _report_stand_ins(job, groups)
    start = _start(job, objects, seed)
    for board in start.unmarked:
        message = (
            f"the save has no marker on {board}, because the game has no piece for it; add a token "
            "component and name it under the spaces' `holds`, or use one of Tabletop Simulator's own"
        )
        job.report("note", "stands-in", message, board)
    left = ((own, {piece: start.unused[piece] for piece in pieces}) for own, pieces in groups)
    things = [one for own, counts in left for one in as_boxed(own, counts, objects)]
    if job.rulebook:
        data = pdf_bytes(
            paginate(job.rulebook, job.rulebook.paper or job.options.paper), title=job.rulebook.title
        )
        name, url = textures.located("rulebook", ".pdf", data)
        yield name, data
        pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        things.append(TableObject(state("Custom_PDF", "Rulebook", 1.5, CustomPDF=pdf), 6.0, 8.0))
    placed = arranged([*start.shared, *(Block([one], one.width, one.depth) for one in things)], start.seats)
    yield from textures.files()
    save = _save(job, groups, objects, placed, start.facts)
    where = "once its images are uploaded" if base_url else "for this computer only"
    job.summary = f"a save of {plural(sum(piece.count for piece in objects), 'piece')}, {where}"
    yield f"{safe_name(job.game.kit_name)}.json", json.dumps(save, indent=1).encode() + b"\n"


def _start(job: Job, objects: dict[Piece, TableObject], seed: int) -> Start:
    """As set-up leaves the game, if it has `play` rules. Otherwise everything is still in the box."""
    if job.game.play and job.whole:
        from pnp.targets.tts.set_up import set_up

        try:
            return set_up(job.game, objects, seed)
        except GameError as problem:  # an export gets this far only with --force
            job.findings += problem.findings
    return Start(
        [], [Seating([], []) for _ in range(job.game.players)], Counter({p: p.count for p in objects}), [], []
    )


def _report_stand_ins(job: Job, groups: Groups) -> None:
    for component, pieces in groups:
        if isinstance(pieces[0].form, Screen):
            message = (
                f"{component.name} lies flat as a tile; draw a hidden zone for each player to hide pieces in"
            )
            job.report("note", "stands-in", message, component.name)
        elif not pieces[0].faces:
            message = f"{component.name} has no picture, so plain blocks stand in for it"
            job.report("note", "stands-in", message, component.name)


def _save(
    job: Job, groups: Groups, objects: dict[Piece, TableObject], placed: list[TableObject], facts: list[str]
) -> State:
    tabs = {"Rules": "\n\n".join(notebook_paragraphs(job.rulebook))} if job.rulebook else {}
    if facts:
        tabs["At the start"] = "\n".join(facts)
    tabs["In the box"] = "\n".join(f"{sum(p.count for p in pieces)} x {own.title}" for own, pieces in groups)
    labels = {
        "".join(filter(str.isalnum, tag.lower())): tag
        for one in objects.values()
        for tag in one.state["Tags"]
    }
    return {
        "SaveName": plain(job.title),
        "GameMode": plain(job.game.title),
        "Date": "",
        "VersionNumber": "v13.1.1",
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "Note": "",
        "TabStates": {
            str(n): {"title": title, "body": plain(body), "color": "Grey", "visibleColor": _GREY, "id": n}
            for n, (title, body) in enumerate(tabs.items())
        },
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "ComponentTags": {"labels": [{"displayed": tag, "normalized": key} for key, tag in labels.items()]},
        "SnapPoints": [point for thing in placed for point in table_points(thing)],
        "ObjectStates": _finished([thing.state for thing in placed], itertools.count(0x100001)),
    }


def _finished(value: Any, numbers: Iterator[int]) -> Any:
    """A copy with each texture's URL in its place, and a GUID of its own for every object."""
    if isinstance(value, dict):
        return {k: f"{next(numbers):06x}" if k == "GUID" else _finished(v, numbers) for k, v in value.items()}
    if isinstance(value, list):
        return [_finished(item, numbers) for item in value]
    return value.url if isinstance(value, Texture) else value

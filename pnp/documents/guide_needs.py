"""The opening of the guide: the paper, the tools and the time that the kit takes."""

from collections import Counter
from collections.abc import Iterator

from pnp.model.game import Piece
from pnp.model.words import Words
from pnp.sheets.building_time import building_minutes
from pnp.sheets.imposition import Imposition

_TOOLS = ("knife", "scissors", "scoring", "glue", "punch", "sleeves")  # in the order that they are listed


def needs(imposition: Imposition, say: Words) -> Iterator[tuple[str, str]]:
    """Each line's lead, and its text."""
    paper = imposition.options.paper.name
    stocks = Counter(sheet.material for sheet in imposition.sheets)
    amounts = (say(f"need-{material}", count=count, paper=paper) for material, count in stocks.items())
    yield say("need-paper-lead"), " ".join(amounts)
    tools = set(_tools(imposition))
    listed = ", ".join(say(f"tool-{tool}") for tool in _TOOLS if tool in tools)
    yield say("need-tools-lead"), f"{listed[:1].upper()}{listed[1:]}."
    minutes = building_minutes(imposition)
    hours = minutes / 60 if minutes % 60 else minutes // 60
    yield (
        say("need-time-lead"),
        say("need-minutes", count=minutes) if minutes < 60 else say("need-hours", count=hours),
    )


def _tools(imposition: Imposition) -> Iterator[str]:
    if imposition.loose_backs:
        yield "glue"
    if any(cutout.back_is_decoration for cutout in imposition.missing_backs):
        yield "sleeves"
    built: dict[str, Piece] = {}
    for sheet in imposition.sheets:
        if sheet.fold:
            yield from ("scoring", "glue")
        for block in sheet.blocks:
            yield "scissors" if block.style.cutting == "outline" else "knife"
            yield from ["glue"] * bool(block.style.tile) + ["scoring"] * block.style.creased
            built |= {cutout.piece.component: cutout.piece for cutout in block.cutouts if cutout.piece.form}
    if built:
        from pnp.draw.forms.construction import construction_of

        yield from (tool for piece in built.values() for tool in construction_of(piece).tools())

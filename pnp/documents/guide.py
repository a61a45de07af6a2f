"""The guide: how to print the sheets and make the kit from them.

It is part of every build, so it is written straight into blocks and imports neither Jinja nor Markdown.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from pnp.display.drawing import Cutout
from pnp.documents.credits import credit_blocks
from pnp.documents.document import (
    Beside,
    Block,
    Document,
    Gallery,
    Heading,
    Inline,
    Listing,
    Look,
    Paragraph,
    Picture,
    Table,
    Text,
    Title,
    curled,
    house_look,
)
from pnp.documents.proofreading import proofread
from pnp.draw.painter import Painter
from pnp.model.findings import Where, plural, shown
from pnp.model.game import Component, Game, Piece
from pnp.model.printing import PrintOptions
from pnp.sheets.imposition import Imposition
from pnp.sheets.pages import MATERIAL_NAMES
from pnp.sheets.sheet import Sheet, cutout_title
from pnp.sheets.tile_marks import tile_map
from pnp.sheets.tiling import Tile, cutout_id

_MOST_ROWS = 30  # of the table of sheets; with more, it has a row for each component instead
_MOST_MAPS = 12
_MOST_NAMES = 12
_OWN_CUTS = "Each piece has its own cuts, marked at its corners. What is printed outside them is waste"


def compose_guide(game: Game, imposition: Imposition, options: PrintOptions, painter: Painter) -> Document:
    sheets = imposition.sheets
    sections = [
        ("Print", _printing(game, imposition, options)),
        ("Fold the sheets", _folding(imposition)),
        ("Cut", _cutting(game, imposition, options)),
        ("Join the tiles", _joining(game, imposition)),
        ("Fold and glue", _building(game, sheets, painter)),
        ("Find at home", _household(game)),
        ("About the printed parts", _notes(game)),
    ]
    facts = f"{plural(len(sheets), 'sheet')} of {options.paper.name}"
    blocks: list[Block] = [Title((Text(curled(game.title)),), (Text("How to make the kit"),), facts)]
    written = [(name, own) for name, section in sections if (own := list(section))]
    for number, (name, own) in enumerate(written, 1):
        blocks += (Heading(2, (Text(f"{number}. {name}"),)), *own)
    if credits := credit_blocks(game.assets):
        blocks += (Heading(4, (Text("Credits"),)), *credits)
    # Loading the bold font would cost more than all the rest of the guide; a rulebook needs it anyway.
    look = house_look(game.rulebook) if game.rulebook else Look(bold=False)
    document = Document(game.title, game.version, tuple(blocks), replace(look, low_ink=options.ink == "low"))
    start = Where(shown(game.source.file), 1)
    locate = partial(_line_with, game, game.lines.get("title", start))
    return proofread(document, "guide", locate, game.lines.get("rulebook", start))


def _line_with(game: Game, otherwise: Where, char: str) -> Where:
    owners = (own.where for own in game.components.values() if char in own.title + own.note)
    return next(owners, otherwise)


def _words(text: str) -> tuple[Inline, ...]:
    return (Text(text),)


def _step(lead: str, text: str) -> tuple[Block, ...]:
    return (Paragraph((Text(lead, bold=True), Text(f" {text}"))),)


def ranges(numbers: Iterable[int]) -> str:
    """`1–4, 7`"""
    ordered = enumerate(sorted(set(numbers)))
    runs = ([number for _, number in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _sheets_named(sheets: Sequence[Sheet]) -> str:
    return f"{'sheet' if len(sheets) == 1 else 'sheets'} {ranges(sheet.number for sheet in sheets)}"


def _titles(game: Game, pieces: Iterable[Piece]) -> str:
    names = [game.components[name].title for name in dict.fromkeys(piece.component for piece in pieces)]
    rest = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {rest} more" if rest > 0 else "")


def _printing(game: Game, imposition: Imposition, options: PrintOptions) -> Iterator[Block]:
    if not imposition.sheets:
        return
    paper = options.paper
    steps = [
        _step(
            "Print at 100%.",
            f"Print sheets.pdf on {paper.name} ({paper.width:g} × {paper.height:g} mm) at “Actual size”, "
            "never “Fit to page”.",
        ),
        _sides(imposition, options),
        _step(
            "Check the ruler.",
            "Print the first sheet alone and measure the ruler at its edge. If it is not as long as it says, "
            "the printer is scaling the page.",
        ),
    ]
    if imposition.duplex:
        backed = next(sheet.number for sheet in imposition.sheets if sheet.has_backs)
        advice = (
            f"Hold sheet {backed} to the light. If its two sides do not line up, the command "
            "“pnp calibrate” measures by how much."
        )
        if any(options.back_offset):
            right, down = options.back_offset
            advice = (
                f"They are moved {right:g} mm right and {down:g} mm down, to suit one particular printer."
            )
        steps.append(_step("Check the backs.", advice))
    yield Listing(tuple(steps), 1)
    yield _sheet_table(game, imposition)


def _sides(imposition: Imposition, options: PrintOptions) -> tuple[Block, ...]:
    if imposition.duplex:
        return _step(
            f"Print on both sides, flipping on the {options.flip} edge.",
            "Odd pages are fronts and even pages their backs. Do not skip blank pages.",
        )
    folded = any(sheet.fold for sheet in imposition.sheets)
    return _step("Print on one side only.", "Backs lie across a fold from their fronts." if folded else "")


def _sheet_table(game: Game, imposition: Imposition) -> Table:
    """A row for each run of sheets with the same stock and components."""
    contents = {sheet: sheet.contents for sheet in imposition.sheets}
    runs = [list(run) for _, run in groupby(contents, lambda s: (s.material, s.has_backs, *contents[s]))]
    groups = [(run, list(contents[run[0]])) for run in runs]
    if len(groups) > _MOST_ROWS:
        by_component: dict[str, list[Sheet]] = defaultdict(list)
        for sheet, names in contents.items():
            for name in names:
                by_component[name].append(sheet)
        groups = [(sheets, [name]) for name, sheets in by_component.items()]
    rows = []
    for sheets, chosen in groups:
        pages = ranges(page for sheet in sheets for page in imposition.page_numbers(sheet))
        stock = MATERIAL_NAMES[sheets[0].material]
        if imposition.duplex and not any(sheet.has_backs for sheet in sheets):
            stock += ", no backs"
        what = ", ".join(_amount(game, name, sheets) for name in chosen)
        cells = (ranges(sheet.number for sheet in sheets), pages, stock, what)
        rows.append(tuple(map(_words, cells)))
    head = tuple(map(_words, ("Sheets", "Pages", "Print on", "What is on them")))
    return Table(head, tuple(rows), ("start", "start", "start", "start"))


def _amount(game: Game, name: str, sheets: list[Sheet]) -> str:
    counts: Counter[str] = Counter()
    for block in (block for sheet in sheets for block in sheet.blocks):
        own = [cutout for cutout in block.cutouts if cutout.piece.component == name]
        if own:
            counts["tile" if block.style.tile else "part" if any(c.part for c in own) else ""] += len(own)
    amounts = (plural(count, unit) if unit else f"{count:,}" for unit, count in counts.items())
    return f"{game.components[name].title} ({' and '.join(amounts)})"


def _folding(imposition: Imposition) -> Iterator[Block]:
    if folded := [sheet for sheet in imposition.sheets if sheet.fold]:
        steps = (
            f"Score {_sheets_named(folded)} on the dashed middle line, and fold with the print outside.",
            "Spread glue over the whole inside, close the sheet and let it dry under a book.",
            "When it is dry, cut through both layers from the side that has the cut lines.",
        )
        yield Listing(tuple((Paragraph(_words(step)),) for step in steps), 1)


def _cutting(game: Game, imposition: Imposition, options: PrintOptions) -> Iterator[Block]:
    pieces: dict[str, dict[str, Piece]] = defaultdict(dict)
    for block in (block for sheet in imposition.sheets for block in sheet.blocks):
        pieces[block.style.cutting].update((cutout.piece.component, cutout.piece) for cutout in block.cutouts)
    steps = list(_before_cutting(game, imposition.sheets))
    if straight := _titles(game, pieces["straight"].values()):
        how = _OWN_CUTS if options.bleed else "Neighbours share a cut"
        advice = f"{straight}. Cut from mark to mark with a knife and a steel ruler, or a trimmer. {how}."
        steps.append(_step("Straight cuts:", advice))
    if shaped := _titles(game, pieces["outline"].values()):
        advice = f"{shaped}. Cut roughly apart, then along the solid line."
        steps.append(_step("Round the outline:", advice))
    if loose := _titles(game, (cutout.piece for cutout in imposition.loose_backs)):
        steps.append(
            _step("Separate backs:", f"{loose}. Cut out each back too, and glue it behind its front.")
        )
    if bare := _titles(game, (cutout.piece for cutout in imposition.missing_backs)):
        needed = _titles(game, (c.piece for c in imposition.missing_backs if not c.back_is_decoration))
        advice = (
            f" The backs of {needed} carry something that play needs: print those with backs."
            if needed
            else ""
        )
        steps.append(
            _step("No backs are printed for:", f"{bare}. Opaque sleeves will hide a card’s face.{advice}")
        )
    if steps:
        yield Listing(tuple(steps))


def _before_cutting(game: Game, sheets: Sequence[Sheet]) -> Iterator[tuple[Block, ...]]:
    """What the reader must know before cutting."""
    cutouts = (cutout for sheet in sheets for block in sheet.blocks for cutout in block.cutouts)
    if built := _titles(game, (cutout.piece for cutout in cutouts if cutout.piece.form)):
        advice = f"{built}. See “Fold and glue” before you cut these out. Never cut a dashed line."
        yield _step("Read ahead for:", advice)
    if mixed := [sheet for sheet in sheets if len(sheet.blocks) > 1]:
        advice = f"On {_sheets_named(mixed)}, a cut right across the sheet could run through other pieces."
        yield _step("Cut the groups apart first.", advice)


def _joining(game: Game, imposition: Imposition) -> Iterator[Block]:
    tiled: dict[Cutout, list[tuple[Tile, Sheet]]] = defaultdict(list)
    for sheet in imposition.sheets:
        for cutout, tile in sheet.tiles:
            tiled[cutout].append((tile, sheet))
    if not tiled:
        return
    yield Paragraph(_words("A piece that is too large for one sheet is printed in parts, called tiles:"))
    steps = (
        "Where a tile’s edge says “cut off”, cut along the line. Leave the edges that say “glue under”.",
        "Start with A1. Glue each next tile over its neighbour’s flap, with its cut edge on the line and the "
        "picture running on. The arrows point to the line.",
        "Cut round the outside last.",
    )
    yield Listing(tuple((Paragraph(_words(step)),) for step in steps), 1)
    maps = []
    for cutout, tiles in list(tiled.items())[:_MOST_MAPS]:
        drawing = tile_map(imposition.tilings[cutout_id(cutout)], cutout.front, width=72.0, height=54.0)
        name = cutout_title(cutout, game.components)
        caption = f"{name}: {_sheets_named(list(dict.fromkeys(sheet for _, sheet in tiles)))}"
        maps.append(Picture(drawing, caption, drawing.width, _words(caption)))
    yield Gallery(tuple(maps))
    if len(tiled) > _MOST_MAPS:
        yield Paragraph(
            _words(f"Join the other {len(tiled) - _MOST_MAPS:,} by the small maps on their flaps.")
        )


def _building(game: Game, sheets: Sequence[Sheet], painter: Painter) -> Iterator[Block]:
    """Components that are built in the same way share their steps."""
    if not any(piece.form for component in game.components.values() for piece in component.pieces[:1]):
        return
    from pnp.documents.figures.flat_parts import flat_parts
    from pnp.documents.figures.portraits import Portraits
    from pnp.draw.forms.construction import construction_of

    found: dict[tuple[str, ...], tuple[dict[str, Piece], dict[Sheet, None]]] = defaultdict(lambda: ({}, {}))
    for sheet in sheets:
        for piece in (cutout.piece for block in sheet.blocks for cutout in block.cutouts):
            if steps := construction_of(piece).steps():
                found[steps][0].setdefault(piece.component, piece)
                found[steps][1][sheet] = None
    portraits = Portraits(painter)
    for steps, (pieces, on) in found.items():
        names = _titles(game, pieces.values())
        yield Heading(3, _words(names[:1].upper() + names[1:]))
        notes = dict.fromkeys(construction_of(piece).note() for piece in pieces.values())
        note = " ".join([f"On {_sheets_named(list(on))}.", *filter(None, notes)])
        first = next(iter(pieces.values()))
        drawing = portraits.sample(list(pieces.values())[:3], fanned=False)
        if drawing:
            width = min(drawing.width, 45.0, 16.0 * drawing.width / drawing.height)
            yield Beside((Picture(drawing, "", width),), _words(note), "left")
        if flat := flat_parts(first, painter):
            yield Gallery(flat)
        yield Listing(tuple((Paragraph(_words(step)),) for step in steps), 1)


def _household(game: Game) -> Iterator[Block]:
    stock = [
        component for component in game.components.values() if component.kind == "stock" and component.total
    ]
    if stock:
        yield Listing(tuple(map(_entry, stock)))


def _notes(game: Game) -> Iterator[Block]:
    """A note may save a part from being printed at all, by saying what can stand in for it."""
    noted = [own for own in game.components.values() if own.kind != "stock" and own.total and own.note]
    if noted:
        yield Listing(tuple(map(_entry, noted)))


def _entry(component: Component) -> tuple[Block, ...]:
    return _step(f"{component.total:,} × {component.title}{'.' if component.note else ''}", component.note)

"""The guide: how to print the sheets and make the kit from them.

It is part of every build, so it is written straight into blocks and imports neither Jinja nor Markdown. Its
words are in layouts/data/words/.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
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
    Paragraph,
    Picture,
    Table,
    Text,
    Title,
    Together,
    curled,
)
from pnp.documents.guide_needs import needs
from pnp.documents.look import Look, house_look
from pnp.documents.printer_check import has_duplex_test
from pnp.documents.proofreading import proofread
from pnp.draw.painter import Painter
from pnp.model.findings import Where, shown
from pnp.model.game import Component, Game, Piece
from pnp.model.printing import PrintOptions
from pnp.model.words import Words
from pnp.sheets.imposition import Imposition
from pnp.sheets.sheet import Sheet, cutout_title
from pnp.sheets.tile_marks import tile_map
from pnp.sheets.tiling import cutout_id
from pnp.spec.words import words_of

_MOST_ROWS = 30  # of the table of sheets; with more, it has a row for each component instead
_MOST_MAPS = 12
_MOST_NAMES = 12


def compose_guide(game: Game, imposition: Imposition, options: PrintOptions, painter: Painter) -> Document:
    say = words_of(game)
    guide = _Guide(game, imposition, options, say)
    sections = [
        ("heading-print", guide.printing()),
        ("heading-fold", guide.folding()),
        ("heading-cut", guide.cutting()),
        ("heading-join", guide.joining()),
        ("heading-build", guide.building(painter)),
        ("heading-household", guide.household()),
        ("heading-notes", guide.notes()),
    ]
    facts = say("guide-sheets", count=len(imposition.sheets), paper=options.paper.name)
    blocks: list[Block] = [Title((Text(curled(game.title)),), _inline(say("guide-title")), facts)]
    if imposition.sheets:
        lines = tuple(_step(*line) for line in needs(imposition, say))
        blocks += Heading(2, _inline(say("heading-needs"))), Listing(lines)
    written = [(heading, own) for heading, section in sections if (own := list(section))]
    for number, (heading, own) in enumerate(written, 1):
        blocks += Heading(2, _inline(f"{number}. {say(heading)}")), *map(_in_one_column, own)
    if credits := credit_blocks(game.assets):
        blocks += (Heading(4, _inline(say("heading-credits"))), *credits)
    # Loading the bold font would cost more than all the rest of the guide; a rulebook needs it anyway.
    look = house_look(game.rulebook) if game.rulebook else Look(bold=False)
    look = replace(look, low_ink=options.ink == "low")
    document = Document(game.title, game.version, tuple(blocks), look, say.language, columns=2)
    start = Where(shown(game.source.file), 1)
    locate = partial(_line_with, game, game.lines.get("title", start))
    return proofread(document, "guide", locate, game.lines.get("rulebook", start))


def _in_one_column(block: Block) -> Block:
    """Numbered steps are followed with busy hands, so they do not run on into the next column."""
    return Together((block,)) if isinstance(block, Listing) and block.start else block


def _line_with(game: Game, otherwise: Where, char: str) -> Where:
    owners = (own.where for own in game.components.values() if char in own.title + own.note)
    return next(owners, otherwise)


def _inline(text: str) -> tuple[Inline, ...]:
    return (Text(text),)


def _step(lead: str, text: str) -> tuple[Block, ...]:
    return (Paragraph((Text(lead, bold=True), Text(f" {text}"))),)


def _numbered(steps: Iterable[str]) -> Listing:
    return Listing(tuple((Paragraph(_inline(step)),) for step in steps), 1)


def ranges(numbers: Iterable[int]) -> str:
    """`1–4, 7`"""
    ordered = enumerate(sorted(set(numbers)))
    runs = ([number for _, number in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


class _Guide:
    """Each public method gives one section's blocks, or none if the kit has no need of it."""

    def __init__(self, game: Game, imposition: Imposition, options: PrintOptions, say: Words) -> None:
        self._game, self._imposition, self._options, self._say = game, imposition, options, say
        self._sheets = imposition.sheets

    def _step(self, entry: str, then: str = "", **values: str | float) -> tuple[Block, ...]:
        """An entry after its lead, and then another entry if there is one."""
        text = " ".join(self._say(name, **values) for name in (entry, then) if name)
        return _step(self._say(f"{entry}-lead"), text)

    def _named(self, sheets: Iterable[Sheet]) -> str:
        numbers = {sheet.number for sheet in sheets}
        return self._say("sheets-named", count=len(numbers), numbers=ranges(numbers))

    def _titles(self, pieces: Iterable[Piece]) -> str:
        names = [self._game.components[name].title for name in dict.fromkeys(p.component for p in pieces)]
        first, rest = ", ".join(names[:_MOST_NAMES]), len(names) - _MOST_NAMES
        return self._say("and-more", names=first, count=rest) if rest > 0 else first

    def printing(self) -> Iterator[Block]:
        if not self._sheets:
            return
        paper = self._options.paper
        size = self._step(
            "print-size", paper=paper.name, width=float(paper.width), height=float(paper.height)
        )
        yield Listing((size, self._sides(), self._step("print-ruler"), *self._check_of_backs()), 1)
        yield self._sheet_table()
        if self._game.rulebook and self._game.rulebook.booklet:
            yield from self._step("print-booklet")

    def _sides(self) -> tuple[Block, ...]:
        say = self._say
        if self._imposition.duplex:
            return _step(say(f"print-flip-{self._options.flip}-lead"), say("print-both-sides"))
        is_folded = any(sheet.fold for sheet in self._sheets)
        return _step(say("print-one-side-lead"), say("print-folded") if is_folded else "")

    def _check_of_backs(self) -> Iterator[tuple[Block, ...]]:
        right, down = map(float, self._options.back_offset)
        if self._imposition.duplex:
            backed = next(sheet for sheet in self._sheets if sheet.has_backs)
            say, has_test = self._say, has_duplex_test(self._imposition)
            text = say("print-backs-test") if has_test else say("print-backs", number=str(backed.number))
            moved = f" {say('print-backs-moved', right=right, down=down)}" if right or down else ""
            yield _step(say("print-backs-lead"), text + moved)

    def _sheet_table(self) -> Table:
        """A row for each run of sheets with the same stock and components."""
        contents = {sheet: sheet.contents for sheet in self._sheets}
        runs = [list(run) for _, run in groupby(contents, lambda s: (s.material, s.has_backs, *contents[s]))]
        groups = [(run, list(contents[run[0]])) for run in runs]
        if len(groups) > _MOST_ROWS:
            by_component: dict[str, list[Sheet]] = defaultdict(list)
            for sheet, names in contents.items():
                for name in names:
                    by_component[name].append(sheet)
            groups = [(sheets, [name]) for name, sheets in by_component.items()]
        head = tuple(
            _inline(self._say(f"table-{name}")) for name in ("sheets", "pages", "material", "contents")
        )
        return Table(head, tuple(self._row(*group) for group in groups), ("start", "start", "start", "start"))

    def _row(self, sheets: list[Sheet], components: list[str]) -> tuple[tuple[Inline, ...], ...]:
        pages = ranges(page for sheet in sheets for page in self._imposition.page_numbers(sheet))
        material = self._say(f"material-{sheets[0].material}")
        if self._imposition.duplex and not any(sheet.has_backs for sheet in sheets):
            material = self._say("table-no-backs", material=material)
        contents = ", ".join(self._amount(name, sheets) for name in components)
        return tuple(map(_inline, (ranges(sheet.number for sheet in sheets), pages, material, contents)))

    def _amount(self, name: str, sheets: list[Sheet]) -> str:
        say, counts = self._say, Counter[str]()
        for block in (block for sheet in sheets for block in sheet.blocks):
            if own := [cutout for cutout in block.cutouts if cutout.piece.component == name]:
                counts["tiles" if block.style.tile else "parts" if any(c.part for c in own) else ""] += len(
                    own
                )
        amounts = (say(f"table-{unit}", count=n) if unit else say.figure(n) for unit, n in counts.items())
        joined = f" {say('and')} ".join(amounts)
        return f"{self._game.components[name].title} ({joined})"

    def folding(self) -> Iterator[Block]:
        if folded := [sheet for sheet in self._sheets if sheet.fold]:
            say = self._say
            yield _numbered(
                (say("fold-score", sheets=self._named(folded)), say("fold-glue"), say("fold-cut"))
            )

    def cutting(self) -> Iterator[Block]:
        pieces: dict[str, dict[str, Piece]] = defaultdict(dict)
        for block in (block for sheet in self._sheets for block in sheet.blocks):
            pieces[block.style.cutting].update((c.piece.component, c.piece) for c in block.cutouts)
        steps = list(self._before_cutting())
        if straight := self._titles(pieces["straight"].values()):
            steps.append(
                self._step("cut-straight", "cut-own" if self._options.bleed else "cut-shared", names=straight)
            )
        if shaped := self._titles(pieces["outline"].values()):
            steps.append(self._step("cut-outline", names=shaped))
        steps += self._backs_to_mind()
        if steps:
            yield Listing(tuple(steps))

    def _before_cutting(self) -> Iterator[tuple[Block, ...]]:
        cutouts = (cutout for sheet in self._sheets for block in sheet.blocks for cutout in block.cutouts)
        if built := self._titles(cutout.piece for cutout in cutouts if cutout.piece.form):
            yield self._step("cut-read-ahead", names=built)
        if mixed := [sheet for sheet in self._sheets if len(sheet.blocks) > 1]:
            yield self._step("cut-groups", sheets=self._named(mixed))

    def _backs_to_mind(self) -> Iterator[tuple[Block, ...]]:
        say, missing = self._say, self._imposition.missing_backs
        if loose := self._titles(cutout.piece for cutout in self._imposition.loose_backs):
            yield self._step("cut-loose-backs", names=loose)
        if bare := self._titles(cutout.piece for cutout in missing):
            text = say("cut-no-backs", names=bare)
            if needed := self._titles(cutout.piece for cutout in missing if not cutout.back_is_decoration):
                text += " " + say("cut-needed-backs", names=needed)
            yield _step(say("cut-no-backs-lead"), text)

    def joining(self) -> Iterator[Block]:
        say, tiled = self._say, defaultdict[Cutout, list[Sheet]](list)
        for sheet in self._sheets:
            for cutout, _ in sheet.tiles:
                tiled[cutout].append(sheet)
        if not tiled:
            return
        yield Paragraph(_inline(say("join-intro")))
        yield _numbered(map(say, ("join-cut", "join-glue", "join-outside")))
        yield Gallery(tuple(self._map(cutout, sheets) for cutout, sheets in list(tiled.items())[:_MOST_MAPS]))
        if len(tiled) > _MOST_MAPS:
            yield Paragraph(_inline(say("join-others", count=len(tiled) - _MOST_MAPS)))

    def _map(self, cutout: Cutout, sheets: list[Sheet]) -> Picture:
        drawing = tile_map(self._imposition.tilings[cutout_id(cutout)], cutout.front, width=72.0, height=54.0)
        name = cutout_title(cutout, self._game.components)
        caption = self._say("join-map", name=name, sheets=self._named(sheets))
        return Picture(drawing, caption, drawing.width, _inline(caption))

    def building(self, painter: Painter) -> Iterator[Block]:
        """Components that are built in the same way share their steps."""
        if not any(piece.form for own in self._game.components.values() for piece in own.pieces[:1]):
            return
        from pnp.documents.figures.flat_parts import flat_parts
        from pnp.documents.figures.portraits import Portraits
        from pnp.draw.forms.construction import construction_of

        say, portraits = self._say, Portraits(painter)
        found: dict[tuple[str, ...], tuple[dict[str, Piece], list[Sheet]]] = defaultdict(lambda: ({}, []))
        for sheet in self._sheets:
            for piece in (cutout.piece for block in sheet.blocks for cutout in block.cutouts):
                if piece.form and (steps := construction_of(piece).steps(say)):
                    found[steps][0].setdefault(piece.component, piece)
                    found[steps][1].append(sheet)
        for steps, (by_component, sheets) in found.items():
            pieces = list(by_component.values())
            names = self._titles(pieces)
            yield Heading(3, _inline(names[:1].upper() + names[1:]))
            notes = dict.fromkeys(construction_of(piece).note(say) for piece in pieces)
            note = " ".join([say("build-on", sheets=self._named(sheets)), *filter(None, notes)])
            if drawing := portraits.sample(pieces[:3], fanned=False):
                width = min(drawing.width, 45.0, 16.0 * drawing.width / drawing.height)
                yield Beside((Picture(drawing, "", width),), _inline(note), "left")
            if flat := flat_parts(pieces[0], painter, say):
                yield Gallery(flat)
            yield _numbered(steps)

    def household(self) -> Iterator[Block]:
        return self._listed(own for own in self._game.components.values() if own.kind == "stock")

    def notes(self) -> Iterator[Block]:
        """A note may say what to use instead of a part, which saves printing it."""
        return self._listed(own for own in self._game.components.values() if own.kind != "stock" and own.note)

    def _listed(self, components: Iterable[Component]) -> Iterator[Block]:
        entries = tuple(
            _step(f"{self._say.figure(own.total)} × {own.title}{'.' if own.note else ''}", own.note)
            for own in components
            if own.total
        )
        if entries:
            yield Listing(entries)

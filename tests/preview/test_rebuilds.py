"""A rebuild redoes only what an edit touches, and equals a clean build."""

import os
import random

import pytest

import pnp
from pnp.preview.painting import OutdatedError
from pnp.preview.pictures import ByteCache, finished, with_lines
from pnp.render.svg.writer import svg_bytes
from pnp.targets.kit import Kit, painter_for
from tests.support.fonts import box_font, font_bytes
from tests.support.pages import color_bounds, rasterise
from tests.support.previews import LAYOUT, SPEC, edit, png, project, session_of, spells, svg, write_table
from tests.support.projects import write

COLORS = ["#aa2222", "#22aa22", "#2222aa"]


@pytest.fixture(autouse=True)
def no_page_to_wait_for(monkeypatch):
    monkeypatch.setattr("pnp.preview.session._PAGE_FIRST", 0)


def saved(session):
    assert session.inputs.changed()
    session.rebuild()
    session.review()
    return session.draft


class Editor:
    """Each edit chooses among few values, so that earlier states come round again."""

    def __init__(self, folder, rng):
        self.folder, self.rng, self.rows = folder, rng, spells(5)
        self.rows[0][2], self.rows[1][2] = "photo.png", "late"
        self.edits = [
            self.spec,
            self.table,
            self.table,
            self.art,
            self.photo,
            self.late,
            self.font,
            self.layout,
        ]
        for each in self.edits:
            each()
        self.edits += [self.printer, self.slip]

    def overwrite(self, name, data):
        """In place, and with its old date."""
        path = self.folder / name
        before = path.stat() if path.exists() else None
        path.write_bytes(data)
        if before:
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def spec(self):
        text = SPEC.replace("coins: 3", f"coins: {self.rng.randint(1, 4)}")
        text = (
            text.replace("#223344", self.rng.choice(COLORS))
            + "  die: {kind: die, size: 16, faces: [1, 2, 3, 4]}\n"
        )
        write(self.folder, "components/ember.yaml", text + "fonts:\n  own: {file: own.ttf}\n")

    def slip(self):
        write(self.folder, "components/ember.yaml", "format: 1\ncomponents: [")

    def table(self):
        rng, rows = self.rng, self.rows
        match rng.randrange(4):
            case 0:
                rng.shuffle(rows)
            case 1:
                rows.insert(rng.randrange(len(rows)), [f"New {rng.random():.3f}", "Wait.", "dot.svg", "1"])
            case 2 if len(rows) > 3:
                rows.pop(rng.randrange(len(rows)))
            case _:
                rng.choice(rows)[1] = rng.choice(["Draw.", "Pass.", "Jump."])
        write_table(self.folder, rows)

    def art(self):
        self.overwrite("components/art/dot.svg", svg(self.rng.choice(COLORS)).encode())

    def photo(self):
        self.overwrite("components/art/photo.png", png(self.rng.choice(COLORS), (60, 32)))

    def late(self):
        path = self.folder / "components/art/LATE.svg"
        path.unlink() if path.exists() else path.write_text(svg("#101010"))

    def font(self):
        self.overwrite("components/own.ttf", font_bytes(box_font(width=self.rng.choice([300, 400, 500]))))

    def layout(self):
        size = self.rng.randint(8, 9)
        own = f"      own: {{type: text, box: [6, 76, 50, 8], text: ABH, font: own, font_size: {size}}}\n"
        write(self.folder, "layouts/ember.yaml", LAYOUT + own)

    def printer(self):
        write(
            self.folder,
            "printer.yaml",
            self.rng.choice(["paper: letter", "bleed: 4", "backs: fold", "flip: short"]),
        )


@pytest.mark.parametrize(("seed", "ink"), [(1, None), (2, "low"), (3, "low")])
def test_a_rebuild_equals_a_clean_build(tmp_path, seed, ink):
    spec, rng = project(tmp_path), random.Random(seed)
    editor = Editor(tmp_path, rng)
    session = session_of(spec, {"ink": ink})
    for step, change in enumerate(
        rng.sample(editor.edits, len(editor.edits)) + rng.choices(editor.edits, k=4)
    ):
        change()
        saved(session)
        if change == editor.slip:
            assert session.errors
            editor.spec()
            saved(session)
        draft, game = session.draft, pnp.load(spec)
        assert not session.errors
        kit = pnp.build(game, out=tmp_path / f"clean/{step}", format="pdf", ink=ink, force=True)
        assert draft.sheets_pdf() == (kit.folder / "sheets.pdf").read_bytes(), change.__name__
        assert set(session.findings) == set(kit.findings)
        painter = painter_for(draft.options)
        for shelf in draft.shelves:
            for entry, piece in zip(shelf.pieces, game.components[shelf.name].pieces, strict=True):
                clean = [svg_bytes(finished(painter.face(face))) for face in piece.faces.values()]
                assert [draft.picture(side.picture) for side in entry.sides] == clean, change.__name__
        pages = Kit(game, draft.options, painter).imposition.pages()
        assert [draft.picture(leaf.picture) for leaf in draft.sheet_book.leaves] == list(
            map(svg_bytes, pages)
        )


def test_one_edit_among_500_cards_redraws_one_face(tmp_path):
    session, rows = session_of(project(tmp_path, 500)), spells(500)
    session.review()
    painter = session.draft.painter
    assert painter.drawn == 502

    def redrawn():
        before = painter.drawn
        write_table(tmp_path, rows)
        assert saved(session).painter is painter
        return painter.drawn - before, [(change.key, change.how) for change in session.edits.changes]

    rows[249][1] = "Heal."
    assert redrawn() == (1, [("Spell 250", "changed")])
    rows.insert(3, ["Fresh", "Wait.", "dot.svg", "1"])
    assert redrawn() == (1, [("Fresh", "new")])
    rows.sort(reverse=True)
    assert redrawn() == (0, [("Fresh", "new")])


def test_only_the_sheet_with_the_edited_card_gets_a_new_name(tmp_path):
    session = session_of(project(tmp_path, 20))
    before = session.draft.sheet_book.leaves
    edit(tmp_path / "components/spells.csv", "Deal 12 ", "Heal 12 ")
    after = saved(session).sheet_book.leaves
    assert [new.title for old, new in zip(before, after, strict=True) if old != new] == ["Sheet 2"]


def test_changes_say_what_was_there_before(tmp_path):
    spec = project(tmp_path)
    session, rows = session_of(spec), spells(3)
    rows[0][0] = "Spark"
    write_table(tmp_path, rows)
    edit(spec, "coins: 3", "coins: 5")
    saved(session)
    renamed, removed, counted = session.edits.changes
    assert (renamed.key, renamed.was, renamed.sides) == ("Spark", "Spell 1", ("front",))
    assert renamed.columns == {"Name": "Spell 1"}
    assert (removed.key, removed.how) == ("Spell 4", "removed")
    assert (counted.component, counted.count, counted.sides) == ("coins", 3, ())


def test_art_saved_before_its_face_is_drawn_never_passes_for_the_old_art(tmp_path):
    session = session_of(project(tmp_path))
    name, art = session.draft.shelves[0].pieces[0].sides[0].picture, tmp_path / "components/art/dot.svg"
    art.write_text(svg("#0000ff"))
    with pytest.raises(OutdatedError):
        session.draft.picture(name)
    art.write_text(svg("#aa2222"))
    assert b"#aa2222" in saved(session).picture(name)


def test_bare_paper_is_white_and_the_lines_lie_on_the_trim_and_the_safe_area(tmp_path):
    draft = session_of(project(tmp_path)).draft
    card = draft.painter.face(draft.game.components["spells"].pieces[0].faces["front"])
    assert b'fill="#ffffff"' in svg_bytes(finished(card))
    image = rasterise([with_lines(card, "small")], 0, per_mm=10)
    assert color_bounds(image, (0xE0, 0x1E, 0x78), per_mm=10) == pytest.approx(
        (3.175, 3.175, 66.675, 92.075), abs=0.3
    )
    assert color_bounds(image, (0, 0x96, 0xC8), per_mm=10) == pytest.approx((6.35, 6.35, 63.5, 88.9), abs=0.3)


def test_the_painter_forgets_old_faces(tmp_path):
    session = session_of(project(tmp_path))
    first = session.draft.faces[session.draft.shelves[0].pieces[0].sides[0].picture]
    session.review()
    for number in range(3):
        write_table(tmp_path, [[f"Only {number}", "Wait.", "dot.svg", "1"]])
        painter = saved(session).painter
    before = painter.drawn
    painter.face(first)
    assert painter.drawn == before + 1


def test_the_cache_of_pictures_drops_what_was_used_longest_ago():
    cache = ByteCache(25)
    for key in "abac":
        cache.get(key, lambda: bytes(10))
    assert (list(cache.kept), cache.size) == (["a", "c"], 20)
    assert len(cache.get("huge", lambda: bytes(99))) == 99
    assert cache.size == 0


def test_a_photograph_is_reduced_for_the_screen_but_not_for_the_pdf(tmp_path):
    spec, photo = project(tmp_path), png("teal", (1600, 800))
    (tmp_path / "components/art/photo.png").write_bytes(photo)
    write_table(tmp_path, [["Sea", "", "photo.png", "1"]])
    draft = session_of(spec).draft
    assert len(draft.picture(draft.shelves[0].pieces[0].sides[0].picture)) < len(photo) / 20
    assert b"/Width 1600" in draft.sheets_pdf()

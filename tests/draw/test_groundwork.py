"""Drawing on several cores gives the same bytes as on one."""

import gc
import os
import subprocess
import sys
import time
from contextlib import closing

import pytest

import pnp
from benchmarks import verify
from benchmarks.decks import finished_layout, write_trading_deck
from pnp.display.drawing import Page
from pnp.draw import groundwork
from pnp.draw.forked import ForkedMap, mapped_ahead
from pnp.draw.painter import Painter
from pnp.model.colors import Color
from pnp.model.faces import Face
from pnp.model.findings import GameError
from pnp.model.shapes import Shape
from pnp.render.pdf import page_streams
from pnp.render.pdf.writer import pdf_bytes, pdf_parts
from pnp.targets import kit
from pnp.text.typeset import label
from tests.support.pages import page_texts
from tests.support.projects import spec, tree

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="there are no helpers without fork")


@pytest.fixture
def helpers_do_it_all(monkeypatch):
    monkeypatch.setattr(groundwork, "_FACES_A_HELPER", 1)
    monkeypatch.setattr(groundwork, "_FACES_A_TASK", 2)
    monkeypatch.setattr(kit, "_PAGES_A_HELPER", 1)
    started = ForkedMap.__iter__

    def when_helpers_are_done(tasks):
        deadline = time.monotonic() + 120
        while tasks._readers and not all(map(tasks.is_ready, range(len(tasks.tasks)))):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return started(tasks)

    monkeypatch.setattr(ForkedMap, "__iter__", when_helpers_are_done)


def test_trading_cards_are_the_same_and_store_each_shadow_once(tmp_path, helpers_do_it_all):
    deck = write_trading_deck(tmp_path, 5)
    one, three = (pnp.build(tmp_path / "deck.yaml", jobs=n, out=tmp_path / str(n)) for n in (1, 3))
    assert tree(one.folder) == tree(three.folder) and one.findings == three.findings == ()
    verify.deck_pdf(one.folder / "sheets.pdf", deck, embeds_font=True)
    verify.images_in(one.folder / "sheets.pdf", len(deck) + 2)
    assert len(finished_layout().splitlines()) <= 25


def test_faults_are_the_same(tmp_path, helpers_do_it_all):
    file = spec(
        tmp_path,
        """
        components:
          c:
            kind: token
            each: {n: 1..3}
            front:
              elements:
                s: {type: stack, elements: {t: {type: text, text: "{{ 'word ' * 9 * n }}"}}}
                f: {type: text, text: a, font: No Such Font}
        """,
    )
    found = []
    for jobs in (1, 2):
        with pytest.raises(GameError) as caught:
            pnp.build(file, jobs=jobs)
        found.append(caught.value.findings)
    assert found[0] == found[1] and {"text-overflow", "bad-font"} <= {finding.code for finding in found[0]}


@pytest.mark.parametrize("trouble", [lambda: time.sleep(600), lambda: os._exit(1), lambda: 1 / 0])
def test_a_helper_that_hangs_or_fails_changes_nothing(trouble):
    parent = os.getpid()

    def work(task):
        if os.getpid() != parent:
            trouble()
        return task * task

    with mapped_ahead(work, range(20), 2, batch=1) as results:
        assert list(results) == [task * task for task in range(20)]


def test_helpers_are_sent_what_is_added_after_they_start(helpers_do_it_all):
    with closing(ForkedMap(lambda n: (n * n, os.getpid()), batch=2)) as squares:
        for n in range(5001):
            squares.add(n)
            squares.start(min(n // 3, 2))
        squares.end()
        found, processes = zip(*squares, strict=True)
    assert found == tuple(n * n for n in range(5001)) and os.getpid() not in processes


@pytest.mark.parametrize(("same_size", "only"), [(False, ()), (True, ()), (False, "c:3"), (False, "c")])
def test_faces_that_change_or_are_left_out_after_helpers_start(tmp_path, helpers_do_it_all, same_size, only):
    file = spec(
        tmp_path,
        f"""
        components:
          other: {{kind: token, front: {{elements: {{t: {{type: text, text: x}}}}}}}}
          c:
            kind: card
            each: {{n: 1..9}}
            front:
              elements:
                t:
                  type: text
                  text: "{{{{ 'word ' * 15 * n }}}}"
                  font_size: 20
                  min_font_size: 7
                  same_size: {same_size}
        """,
    )
    one, two = (pnp.build(file, jobs=n, only=only, format="pdf", out=tmp_path / str(n)) for n in (1, 2))
    assert tree(one.folder) == tree(two.folder) and one.findings == two.findings


def test_what_results_share_arrives_as_one_object(helpers_do_it_all):
    word = ["shared"]
    with mapped_ahead(lambda n: (n, word), range(6), 1, batch=2) as results:
        numbers, words = zip(*results, strict=True)
    assert numbers == tuple(range(6)) and words[0] is words[-1] and words[0] is not word


def test_results_stay_in_order_when_a_helper_is_late():
    parent, (gate, opener) = os.getpid(), os.pipe()
    taken, report = os.pipe()

    def work(task):
        if os.getpid() != parent:
            os.write(report, b".")
            os.read(gate, 1)
        return task, os.getpid() == parent

    with closing(ForkedMap(work, batch=1)) as tasks:
        for task in range(3):
            tasks.add(task)
        tasks.start(2)
        for _ in range(2):
            os.read(taken, 1)  # the helpers hold tasks 0 and 1
        results = iter(tasks)
        assert next(results) == (0, True)
        os.write(opener, b"..")
        while not (tasks.is_ready(0) and tasks.is_ready(1)):
            time.sleep(0.01)
        assert list(results) == [(1, False), (2, True)]


def test_a_painter_draws_each_coming_face_once_and_only_when_it_is_needed():
    faces = [Face(Shape("rect", 10.0 + n, 10.0), 1.0) for n in range(5)]
    painter = Painter()
    with painter.drawing((face, None) for face in faces):
        assert (painter.face(faces[1]).width, painter.drawn) == (11.0, 2)
        assert (painter.inspect(faces[0]).face, painter.drawn) == (faces[0], 2)
    assert [painter.face(face).width for face in faces] == [10, 11, 12, 13, 14] and painter.drawn == 5


def test_pdf_pages_are_the_same_when_later_ones_need_new_glyphs_fonts_and_states(
    helpers_do_it_all, monkeypatch
):
    monkeypatch.setattr(page_streams, "_PAGES_A_HELPER", 1)
    words = ["ab"] * 10 + ["abc", "ba", "dab", "cab", "ab", "ab"]
    pages = [Page(30, 30, label(word, 5, 20, 12, bold=word == "ba")) for word in words]
    pages[-2] = Page(30, 30, label("ab", 5, 20, 12, color=Color(200, 0, 0, 0.5)))
    alone = pdf_bytes(pages, title="")
    written_here, write = [], page_streams._stream
    monkeypatch.setattr(
        page_streams, "_stream", lambda page, *rest: written_here.append(page) or write(page, *rest)
    )
    assert b"".join(pdf_parts(pages, title="", helpers=2)) == alone
    assert page_texts(alone) == words
    assert written_here == [*pages[:7], *pages[10:15]]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_helper_stops_if_the_build_is_killed_before_the_helper_begins():
    script = """
import os, signal, time
from pnp.draw.forked import ForkedMap

def outlive(parent=os.getpid()):
    signal.alarm(20)
    while os.getppid() == parent:
        time.sleep(0.005)

os.register_at_fork(after_in_child=outlive)
ForkedMap(str, 1).start(1)
os._exit(0)
"""
    # The output ends only when the helper has gone too.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=15).returncode == 0


def test_a_build_leaves_the_garbage_collector_as_it_was(tmp_path, helpers_do_it_all):
    before = gc.get_threshold(), gc.get_freeze_count()
    pnp.build(spec(tmp_path, "components: {c: {kind: token}}"), jobs=2, format="pdf")
    assert (gc.get_threshold(), gc.get_freeze_count()) == before

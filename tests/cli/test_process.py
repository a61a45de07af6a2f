"""pnp as a real process: what it imports, what a terminal shows, and Ctrl-C."""

import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.support.projects import run, spec, tree

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and terminals")
forking = pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 14), reason="needs fork")

STOPPED = "Stopped. No file was left half written."
DECK = """
    components:
      cards:
        kind: card
        size: poker
        each: {n: 1..30}
        front:
          elements:
            label: {type: text, text: "Card {{ n }}"}
"""
# Ctrl-C comes when Python first does a certain thing, so that no test depends on timing.
PRESS = """
    import os, signal, sys
    def audit(event, arguments):
        if event == {event!r} and {name!r} in str(arguments[0]) and not os.path.exists("pressed"):
            os.makedirs("pressed", exist_ok=True)
            try:
                os.killpg(0, signal.SIGINT)
                sum(range(1000))
            except BaseException:
                if event != "import":  # some libraries swallow everything as they are imported
                    raise
    sys.addaudithook(audit)
"""


def pnp(folder, *arguments, before="", **streams):
    script = f"{before}\nfrom pnp.cli.main import main\nmain()"
    streams = streams or {"capture_output": True}
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=folder,
        text=True,
        timeout=90,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    )


def pressing(event, name):
    return textwrap.dedent(PRESS).format(event=event, name=name)


def assert_stopped(done):
    assert (done.returncode, done.stderr.strip()) == (130, STOPPED)


@pytest.mark.parametrize("module", ["click", "msgspec._core", "yaml._yaml", "uharfbuzz", "reportlab"])
def test_ctrl_c_during_an_import_stops_cleanly(tmp_path, module):
    spec(tmp_path, DECK.replace("1..30", "1..1000"))
    assert_stopped(pnp(tmp_path, "build", "game.yaml", before=pressing("import", module)))
    assert not tree(tmp_path / "output")


def test_ctrl_c_while_writing_leaves_the_earlier_kit(here):
    run("build", spec(here, DECK))
    earlier = tree(here / "output")
    options = ("--paper", "letter")
    assert_stopped(pnp(here, "build", "game.yaml", *options, before=pressing("open", "sheet-002.svg")))
    assert tree(here / "output") == earlier


@forking
def test_ctrl_c_stops_builds_that_run_side_by_side(tmp_path):
    names = [spec(tmp_path, DECK.replace("1..30", "1..1000"), f"{name}.yaml").name for name in "abc"]
    assert_stopped(pnp(tmp_path, "build", *names, "--jobs", "2", before=pressing("open", "sheet-002.svg")))
    assert not tree(tmp_path / "output")


FROM_THE_FORK = """
    import os, signal
    os.register_at_fork(after_in_parent=lambda: os.killpg(0, signal.SIGINT))
"""
FROM_A_FINALIZER = """
    import os, signal, sys
    class Doomed:
        def __del__(self):
            os.killpg(0, signal.SIGINT)
            sum(range(1000))
    doomed = [Doomed()]
    sys.addaudithook(lambda event, given: event == "open" and ".yaml" in str(given[0]) and doomed.clear())
"""
IN_MID_PLAY = """
    import os, signal, concurrent.futures
    concurrent.futures.as_completed = lambda _: os.killpg(0, signal.SIGINT)
"""


@forking
@pytest.mark.parametrize("press", [FROM_THE_FORK, FROM_A_FINALIZER, IN_MID_PLAY], ids=["fork", "del", "play"])
def test_ctrl_c_stops_a_simulation(tmp_path, press):
    command = ("simulate", "elemental-cycle", "--games", "20000", "--jobs", "2")
    assert_stopped(pnp(tmp_path, *command, before=textwrap.dedent(press)))


def test_games_built_side_by_side_equal_those_built_in_turn(tmp_path):
    names = [spec(tmp_path, DECK, f"{name}.yaml").name for name in "ac"]
    names.insert(1, spec(tmp_path, DECK.replace("poker", "pokr"), "b.yaml").name)
    said = []
    for jobs in "12":
        done = pnp(tmp_path, "build", *names, "--jobs", jobs)
        said.append((done.returncode, done.stdout, done.stderr))
        (tmp_path / "output").rename(tmp_path / jobs)
    assert said[0] == said[1]
    assert said[0][0] == 1 and "pokr" in said[0][2] and "c: 30 pieces" in said[0][1]
    assert tree(tmp_path / "1") == tree(tmp_path / "2")


def test_a_plain_pdf_build_imports_nothing_heavy(tmp_path):
    spec(tmp_path, DECK)
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    imported = set(pnp(tmp_path, "build", "game.yaml", "--format", "pdf", before=listing).stdout.split())
    heavy = {"fontTools", "jinja2", "markdown_it", "multiprocessing", "pypdfium2", "tqdm"}
    assert "reportlab" in imported
    assert not imported & {*heavy, "svgwrite", "pnp.draw.forms.panels", "pnp.rules.engine"}


def all_on(screen):
    shown = b""
    with os.fdopen(screen, "rb", 0) as stream, suppress(OSError):  # how Linux says that a terminal is closed
        while chunk := stream.read(4096):
            shown += chunk
    return shown


def test_long_work_shows_progress_on_a_terminal_only(tmp_path, monkeypatch):
    spec(tmp_path, DECK)
    monkeypatch.setenv("TERM", "xterm")
    no_wait = "from pnp.cli import console; console._QUIET_SECONDS = 0"
    screen, terminal = os.openpty()
    with ThreadPoolExecutor(1) as reader:
        shown = reader.submit(all_on, screen)
        try:
            done = pnp(
                tmp_path, "build", "game.yaml", before=no_wait, stdout=subprocess.PIPE, stderr=terminal
            )
        finally:
            os.close(terminal)
    assert b"Drawing" in shown.result()
    assert done.stdout.startswith("game: 30 pieces")
    assert pnp(tmp_path, "build", "game.yaml", before=no_wait).stderr == ""

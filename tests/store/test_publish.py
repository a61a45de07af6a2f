import errno
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path

import pytest

from pnp.model.findings import GameError
from pnp.store import switch
from pnp.store.disk import create_files, write_atomically
from pnp.store.ledger import LEDGER, digest
from pnp.store.publish import publish, read_stamps

OLD = {
    "sheets.pdf": b"old",
    "same.pdf": b"same",
    "sheets/1.svg": b"old 1",
    "png/a/b.png": b"old",
    "x": b"file",
}
NEW = {"sheets.pdf": b"new", "same.pdf": b"same", "sheets/1.svg": b"new 1", "sheets/2.svg": b"2", "x/y": b"y"}
OTHERS = {"notes.txt": b"mine", "sheets/mine.svg": b"mine", "tts/deck.json": b"deck"}

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, signals or links")


def tree(folder):
    """Every file and empty folder, hidden ones too."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if not path.is_dir() or not any(path.iterdir())
    }


def kit(folder):
    return {name: data for name, data in tree(folder).items() if name != LEDGER}


def furnish(folder):
    publish(folder, "build", OLD.items(), stamp="old")
    publish(folder, "tts", [("tts/deck.json", b"deck")])
    (folder / "notes.txt").write_bytes(b"mine")
    (folder / "sheets/mine.svg").write_bytes(b"mine")
    return folder


def no_exchange(*_):
    raise OSError(errno.EINVAL, "Invalid argument")


@pytest.fixture(params=["exchange", "journal"])
def way(request, monkeypatch, tmp_path_factory):
    if request.param == "journal":
        monkeypatch.setattr(switch, "exchange", no_exchange)
    else:
        try:
            switch.exchange(tmp_path_factory.mktemp("a"), tmp_path_factory.mktemp("b"))
        except (OSError, TypeError):
            pytest.skip("this disk cannot exchange folders")
    return request.param


@pytest.fixture
def folder(tmp_path, way):
    return furnish(tmp_path / "output" / "game")


def struck_at(step, strike, work):
    """Work in a process that is struck just before its nth change to the disk. False if it had fewer."""
    if not (child := os.fork()):
        steps = count()

        def hook(event, _):
            changes = ("open", "os.rename", "os.link", "os.mkdir", "os.remove", "os.rmdir", "ctypes.dlopen")
            if event in changes[: 4 if strike is fill_disk else None] and next(steps) == step:
                strike()

        try:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            sys.addaudithook(hook)
            work()
        finally:
            os._exit(next(steps) > step)
    return os.waitpid(child, 0)[1] != 0


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def fail_midway():
    yield "sheets.pdf", b"half"
    raise KeyError("no such card")


def test_a_build_replaces_its_own_files_and_no_others(folder):
    same, home = (folder / "same.pdf").stat(), folder.stat()
    assert publish(folder, "build", iter(NEW.items()), stamp={"at": [1]}) == list(NEW)
    assert kit(folder) == NEW | OTHERS
    assert list(folder.parent.iterdir()) == [folder]
    assert read_stamps(folder) == {"build": {"at": [1]}, "tts": None}
    now = (folder / "same.pdf").stat()
    assert (now.st_ino, now.st_mtime_ns, now.st_nlink) == (same.st_ino, same.st_mtime_ns, 1)
    assert folder.stat().st_ino == home.st_ino
    publish(folder, "build", OLD.items())
    assert kit(folder) == OLD | OTHERS


def test_a_shell_in_the_folder_sees_the_new_kit(folder, monkeypatch):
    monkeypatch.chdir(folder / "sheets")
    publish(Path(".."), "build", NEW.items())
    assert Path("2.svg").read_bytes() == b"2"


def test_the_tree_does_not_depend_on_what_came_before(tmp_path, way):
    publish(tmp_path / "a/game", "build", OLD.items())
    publish(tmp_path / "a/game", "build", NEW.items())
    publish(tmp_path / "b/game", "build", reversed(NEW.items()))
    assert tree(tmp_path / "a") == tree(tmp_path / "b")


def test_publishing_nothing_removes_the_owners_files(folder):
    publish(folder, "build", [])
    assert kit(folder) == OTHERS
    assert list(read_stamps(folder)) == ["tts"]
    other = folder.with_name("other")
    publish(other, "build", NEW.items())
    publish(other, "build", [])
    assert list(folder.parent.iterdir()) == [folder]


def test_a_stream_that_fails_changes_nothing(folder):
    before = tree(folder.parent)
    with pytest.raises(KeyError):
        publish(folder, "build", fail_midway())
    assert tree(folder.parent) == before


@posix
@pytest.mark.parametrize("blow", ["kill", "ctrl-c", "full disk"])
def test_a_blow_at_any_step_leaves_a_whole_kit(tmp_path, way, blow):
    # In a new process: forking this one for every step is slow once other tests have filled its memory.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        fresh.submit(strike_at_each_step, tmp_path, way, blow).result()


def strike_at_each_step(tmp_path, way, blow):
    if way == "journal":
        switch.exchange = no_exchange
    strike = {"kill": kill, "ctrl-c": lambda: signal.raise_signal(signal.SIGINT), "full disk": fill_disk}[
        blow
    ]
    whole = {"old": OLD | OTHERS, "new": NEW | OTHERS}
    seen = set()
    for step in count(0, 1 if blow == "kill" else 3):
        folder = furnish(tmp_path / str(step) / "game")
        if not struck_at(step, strike, lambda at=folder: publish(at, "build", NEW.items(), stamp="new")):
            break
        stamp = read_stamps(folder)["build"]
        if (way, blow) == ("journal", "kill"):
            found = kit(folder).items()
            assert any({item for item in found if item[1]} <= one.items() for one in whole.values()), step
        else:
            assert kit(folder) == whole[stamp], step
        publish(folder, "reprint", [])
        assert kit(folder) == whole[stamp], step
        assert list(folder.parent.iterdir()) == [folder]
        seen.add(stamp)
    assert seen == {"old", "new"}


@posix
def test_a_kill_during_recovery_is_recovered_from(tmp_path, monkeypatch):
    monkeypatch.setattr(switch, "exchange", no_exchange)
    folder = furnish(tmp_path / "game")
    replace = Path.replace
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda old, new: kill() if old.name == LEDGER else replace(old, new))
        assert struck_at(10**6, kill, lambda: publish(folder, "build", NEW.items()))
    assert (folder / "sheets.pdf").read_bytes() == b"new"
    for step in count():
        if not struck_at(step, kill, lambda: publish(folder, "reprint", [])):
            break
    assert kit(folder) == OLD | OTHERS


RACER = """
import sys
from pathlib import Path
from pnp.store.publish import publish
folder, me = Path(sys.argv[1]), sys.argv[2]
def files(turn):
    (folder.parent / "inside").mkdir()
    yield from ((name, f"{me} {turn}".encode()) for name in ("a.pdf", "b/c.svg", me + ".png"))
    (folder.parent / "inside").rmdir()
for turn in range(15):
    publish(folder, "build", files(turn))
"""


def test_racing_builds_take_turns(tmp_path):
    racers = [subprocess.Popen([sys.executable, "-c", RACER, tmp_path / "game", name]) for name in "pqr"]
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    files = kit(tmp_path / "game")
    assert (len(files), len(set(files.values()))) == (3, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


@posix
def test_a_dead_writers_workers_do_not_keep_its_lock(tmp_path):
    wait, release = os.pipe()

    def files():
        if not os.fork():
            os.close(release)
            os.read(wait, 1)
            os._exit(0)
        yield kill()

    assert struck_at(10**6, kill, lambda: publish(tmp_path / "game", "build", files()))
    assert publish(tmp_path / "game", "build", [("a", b"")]) == ["a"]
    os.close(wait)
    os.close(release)


def test_a_file_held_open_on_windows_is_named_and_the_kit_rolled_back(tmp_path, monkeypatch):
    folder = furnish(tmp_path / "game")
    before = tree(tmp_path)
    replace = Path.replace

    def refusing(source, target):
        if folder / "sheets.pdf" in (source, target):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return replace(source, target)

    monkeypatch.setattr(switch, "exchange", no_exchange)
    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(GameError, match=r"close sheets\.pdf"):
        publish(folder, "build", NEW.items())
    assert tree(tmp_path) == before


@posix
def test_a_viewer_keeps_reading_the_file_that_it_opened(folder):
    with (folder / "sheets.pdf").open("rb") as viewer:
        publish(folder, "build", NEW.items())
        assert viewer.read() == b"old"


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("way", ["exchange"], indirect=True)
def test_files_saved_during_the_switch_survive(folder, monkeypatch, turn):
    exchange, turns = switch.exchange, count()

    def busy(one, other):
        if next(turns) == turn:
            (folder / "late.txt").write_bytes(b"late")
            write_atomically(folder / "notes.txt", b"edited")
        exchange(one, other)

    monkeypatch.setattr(switch, "exchange", busy)
    publish(folder, "build", NEW.items())
    assert kit(folder) == NEW | OTHERS | {"late.txt": b"late", "notes.txt": b"edited"}


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/a", "sheets", "tts/deck.json"])
def test_a_file_that_is_not_the_owners_is_never_overwritten(folder, name):
    before = tree(folder.parent)
    with pytest.raises(GameError, match="is in the way"):
        publish(folder, "build", [(name, b"new")])
    assert tree(folder.parent) == before


def test_a_stale_file_that_was_edited_is_kept(folder):
    (folder / "png/a/b.png").write_bytes(b"retouched")
    publish(folder, "build", NEW.items())
    assert kit(folder) == NEW | OTHERS | {"png/a/b.png": b"retouched"}


def test_a_name_may_change_its_case(folder):
    publish(folder, "png", [("faces/Fire.png", b"1")])
    publish(folder, "png", [("faces/fire.png", b"2")])
    assert tree(folder / "faces") == {"fire.png": b"2"}


@pytest.mark.parametrize("ledger", [b"", b"[1]", b"\xff", b'{"build": {"files": 3}}'])
def test_a_damaged_ledger_deletes_nothing_and_the_same_build_repairs_it(folder, ledger):
    (folder / LEDGER).write_bytes(ledger)
    with pytest.raises(GameError, match=r"sheets\.pdf is in the way"):
        publish(folder, "build", NEW.items())
    publish(folder, "build", OLD.items())
    publish(folder, "build", NEW.items())
    assert kit(folder) == NEW | OTHERS


@posix
def test_records_and_links_lead_nowhere_outside(folder, tmp_path):
    outside = tmp_path / "outside"
    create_files(outside, [("keep", b"keep")])
    (folder / "link").symlink_to(outside)
    (folder / "alias").symlink_to(outside / "keep")
    names = dict.fromkeys(
        ["../../outside/keep", str(outside / "keep"), "link/keep", "alias"], digest(b"keep")
    )
    (folder / LEDGER).write_text(json.dumps({"build": {"files": names}}))
    journal = json.dumps({"incoming": {"link/keep": digest(b"keep")}, "outgoing": []}).encode()
    create_files(folder.with_name(".game.staging"), [("journal.json", journal), (f"new/{LEDGER}", b"")])
    for name in ("link/new", "alias"):
        with pytest.raises(GameError, match="is in the way"):
            publish(folder, "build", [(name, b"new")])
    publish(folder, "build", [])
    assert tree(outside) == {"keep": b"keep"}
    assert (folder / "link").is_symlink()


@pytest.mark.parametrize("names", [["../a"], ["/a"], ["a\\b"], ["c:a"], [LEDGER], ["a.png", "A.png"]])
def test_unsafe_names_are_refused(tmp_path, names):
    with pytest.raises(ValueError, match="not a name"):
        publish(tmp_path / "game", "build", [(name, b"") for name in names])
    assert tree(tmp_path) == {}


def test_an_unwritable_place_is_a_game_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with pytest.raises(GameError, match="cannot write"):
        publish(tmp_path / "file/game", "build", NEW.items())
    with pytest.raises(GameError, match="is in the way"):
        publish(tmp_path / "file", "build", NEW.items())
    monkeypatch.setattr(Path, "write_bytes", lambda *_: fill_disk())
    with pytest.raises(GameError, match="free some space"):
        publish(tmp_path / "game", "build", NEW.items())
    assert tree(tmp_path) == {"file": b""}


def test_a_read_only_folder_is_left_alone(folder, monkeypatch):
    before = tree(folder.parent)
    # Permissions do not bind root, who often runs the tests.
    monkeypatch.setattr(os, "access", lambda path, _: path != folder / "sheets")
    with pytest.raises(GameError, match="sheets is read-only"):
        publish(folder, "build", NEW.items())
    assert tree(folder.parent) == before


def test_a_single_file_is_old_or_new(tmp_path, monkeypatch):
    write_atomically(tmp_path / "a/b", b"1")
    write_atomically(tmp_path / "a/b", b"2")
    monkeypatch.setattr(os, "fsync", lambda _: fill_disk())
    with pytest.raises(GameError, match="free some space"):
        write_atomically(tmp_path / "a/b", b"3")
    assert tree(tmp_path) == {"a/b": b"2"}


def test_new_files_come_all_or_not_at_all(tmp_path):
    assert create_files(tmp_path / "p", [("a/b", b"1")]) == ["a/b"]
    with pytest.raises(GameError, match="already exists"):
        create_files(tmp_path / "p", [("c", b""), ("a/b", b"2")])
    with pytest.raises(GameError, match="cannot write"):
        create_files(tmp_path / "p", [("d/e", b""), ("a/b/c", b"2")])
    assert tree(tmp_path) == {"p/a/b": b"1"}

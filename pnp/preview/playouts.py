"""The quick check's playouts, in a process of their own, so that a slow or hung engine can be ended."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game

MOST_SECONDS = 120


def play(game: Game, *, allow_code: bool, wanted: Callable[[], bool]) -> list[Finding] | None:
    """None if they were cancelled."""
    # -P, as a game's folder is no place to import from.
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    answer: list[bytes] = []
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
        bufsize=0,
    ) as child:
        question, output = child.stdin, child.stdout
        assert question
        assert output
        reader = threading.Thread(target=lambda: answer.append(output.read()), daemon=True)
        reader.start()
        with suppress(OSError):
            question.write(pickle.dumps((game.source, allow_code)))
        deadline = time.monotonic() + MOST_SECONDS
        while reader.is_alive() and wanted() and time.monotonic() < deadline:
            reader.join(0.02)
        late = reader.is_alive()
        child.kill()
        reader.join(1)
    if not wanted():
        return None
    if late or not any(answer):
        how = f"did not finish a few games in {MOST_SECONDS} seconds" if late else "stopped without a result"
        message = f"the engine {how}; `pnp check` may tell more"
        return [Finding("error", "engine-error", message, game.lines.get("engine"))]
    findings: list[Finding] = pickle.loads(answer[0])
    return findings


def _answer() -> None:
    from pnp.checks.play import check_play
    from pnp.spec.loader import load_source

    source, allow_code = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)  # an engine may print
        try:
            findings = check_play(load_source(source), quick=True, allow_code=allow_code)[0]
        except (GameError, OptionError):
            findings = []  # it was saved again, and the next draft reports it
        pickle.dump(findings, output)


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    _answer()

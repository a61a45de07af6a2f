"""The quick check's playouts, in a process of their own, so that a slow or hung engine can be ended."""

import time
from collections.abc import Callable

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game, Source
from pnp.preview.child_process import Send, answers, serve

MOST_SECONDS = 120


def play(game: Game, *, allow_code: bool, wanted: Callable[[], bool]) -> list[Finding] | None:
    """None if they were cancelled."""
    deadline = time.monotonic() + MOST_SECONDS
    found: list[list[Finding]] = [
        *answers(__name__, (game.source, allow_code), lambda: wanted() and time.monotonic() < deadline)
    ]
    if not wanted():
        return None
    if found:
        return found[0]
    late = time.monotonic() >= deadline
    how = f"did not finish a few games in {MOST_SECONDS} seconds" if late else "stopped without a result"
    return [
        Finding(
            "error", "engine-error", f"the engine {how}; `pnp check` may show why", game.lines.get("engine")
        )
    ]


def _check(question: tuple[Source, bool], send: Send) -> None:
    from pnp.checks.play import check_play
    from pnp.spec.loader import load_source

    source, allow_code = question
    try:
        send(check_play(load_source(source), quick=True, allow_code=allow_code)[0])
    except (GameError, OptionError):
        send([])  # the file was saved again, and the next draft reports the error


if __name__ == "__main__":
    serve(_check)

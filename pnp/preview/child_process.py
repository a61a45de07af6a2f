"""Runs work in a separate process, so that it can be stopped at any moment and never blocks the page."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

Send = Callable[[Any], None]

_END = object()


def answers(module: str, question: Any, wanted: Callable[[], bool]) -> Iterator[Any]:
    """What the module's `serve` sends, until it ends or is no longer wanted."""
    command = [sys.executable, "-P", "-m", module]  # -P, as a game's folder is no place to import from
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe, arrived = subprocess.PIPE, SimpleQueue[Any]()
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment
    ) as child:
        assert child.stdin
        reader = threading.Thread(target=_read_all, args=(child.stdout, arrived), daemon=True)
        reader.start()
        with suppress(OSError):
            os.write(child.stdin.fileno(), pickle.dumps(question))
        try:
            while wanted():
                with suppress(Empty):
                    if (answer := arrived.get(timeout=0.02)) is _END:
                        return
                    yield answer
        finally:
            child.kill()
            reader.join(1)


def serve(work: Callable[[Any, Send], None]) -> None:
    """The child process's side: `work` gets the request, and a function that sends an answer."""
    question = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)  # an engine may print

        def send(answer: Any) -> None:
            output.write(pickle.dumps(answer))
            output.flush()

        work(question, send)


def _read_all(stream: IO[bytes], arrived: SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
        while True:
            arrived.put(pickle.load(stream))
    arrived.put(_END)


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)

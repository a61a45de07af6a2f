"""A table to test: served on a free port, or spoken to without a socket."""

import json
import threading
from contextlib import contextmanager

from pnp.preview.server import listen
from pnp.preview.session import Session
from pnp.preview.table import routes
from pnp.preview.table.host import Host
from pnp.spec.loader import source_of
from pnp.table.table import Table
from tests.support.projects import write

# Each seat hides a number from 1 to `most`. The higher one scores, and a die adds to the last seat's.
SPEC = """\
format: 1
title: Bids
players: 2
engine: bids.py
rules: {most: 3, rounds: 2}
components:
  die: {kind: die}
"""
ENGINE = """\
from dataclasses import dataclass

from pnp import CHANCE, Engine


@dataclass(frozen=True)
class Rules:
    most: int
    rounds: int


class Bids(Engine[Rules]):
    def set_up(self):
        self.round, self.bids, self.points = 0, [], [0, 0]

    def to_move(self):
        return len(self.bids) if len(self.bids) < 2 else CHANCE

    def legal_actions(self):
        return self.box.faces("die") if len(self.bids) == 2 else range(1, self.rules.most + 1)

    def apply(self, action):
        if len(self.bids) < 2:
            self.bids.append(action)
            return
        self.points[self.bids[1] + action > self.bids[0] + 3] += 1
        self.round, self.bids = self.round + 1, []

    def describe(self, action):
        return f"{'rolls' if len(self.bids) == 2 else 'bids'} {action}"

    def hidden_from(self, action):
        return [1] if not self.bids else []

    def redraw(self, seat, rng):
        if seat == 1 and len(self.bids) == 1:
            self.bids = [rng.randint(1, self.rules.most)]

    def heuristic(self, rng):
        return self.rules.most

    def is_finished(self):
        return self.round == self.rules.rounds

    def scores(self):
        return self.points

    def length(self):
        return self.round
"""


def bids(folder, *changes):
    """Writes the game, with pairs of old and new text in its engine, and gives the spec's path."""
    engine = ENGINE
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in engine
        engine = engine.replace(old, new)
    write(folder, "bids.py", engine)
    return write(folder, "bids.yaml", SPEC)


def session_for(game, *settings):
    session = Session(source_of(str(game), settings=settings, variant=None, players=None), allow_code=True)
    session.rebuild()
    assert not session.errors
    return session


def seat(host, players, seed):
    host.start(lambda game: Table(game, players.split(",") if players else (), seed=seed, allow_code=True))


@contextmanager
def served_table(game, *settings, players="", seed=0):
    """No files are watched: call `server.session.rebuild()` after an edit."""
    with listen(session_for(game, *settings), 0) as server:
        seat(server.table, players, seed)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visitor:
    """Does what the page does, and keeps all that it is sent."""

    def __init__(self, session, players="", seed=0):
        self.host, self.received = Host(session), []
        seat(self.host, players, seed)
        self.get("/frame")

    @property
    def table(self):
        return self.host.table

    def _took(self, reply):
        self.received.append((reply.status, reply.body, dict(reply.headers)))
        if reply.status != 200 or reply.kind != "application/json":
            return reply
        answer = json.loads(reply.body)
        if "frame" in answer:
            self.stamp, self.frame = answer["stamp"], answer["frame"]
        return answer

    def get(self, path):
        return self._took(routes.get(self.host, path, {}))

    def post(self, **request):
        return self._took(routes.post(self.host, "/do", json.dumps(request).encode()))

    def do(self, command, **details):
        """How often a bot is found thinking depends on the machine, so those answers are not kept."""
        while "thinking" in (answer := self.post(do=command, stamp=self.stamp, **details)):
            self.received.pop()
        return answer

    def wait(self):
        while self.frame["phase"] == "wait":
            self.do("next")
        return self.frame

    def choose(self, words):
        self.do("choose", offer=[offer["words"] for offer in self.frame["offers"]].index(words))
        return self.wait()

    def log(self):
        return [line["text"] for line in self.frame["log"]]

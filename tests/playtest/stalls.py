"""A small game for tests of balance and tuning, in which each fault can be planted with a setting.

Each turn a player rolls a die for points, rests for `rest` points, or buys a card for its points.
"""

import shlex

from tests.support.projects import run, write

SPEC = """\
format: 1
title: Stalls
players: 2..3
engine: stalls.py
rules: {turns: 4, rest: 0, head_start: 0, dealt: false, team_goal: 0, out_below: 0, snowball: 0}
seconds_per_decision: 30
components:
  die: {kind: die}
  cards:
    kind: card
    key: name
    rows: [{name: Apple, points: 3}, {name: Pear, points: 3}, {name: Plum, points: 3}]
"""
ENGINE = """\
from dataclasses import dataclass
from typing import Annotated
from pnp import CHANCE, Engine, Range

@dataclass(frozen=True)
class Rules:
    turns: Annotated[int, Range(1)]
    rest: int
    head_start: int
    dealt: bool
    team_goal: int
    out_below: int
    snowball: int

class Stalls(Engine[Rules]):
    cooperative = COOPERATIVE
    pnp_strategies = {"gambler": lambda _, legal, rng: "roll" if "roll" in legal else rng.choice(legal)}
    def set_up(self):
        self.turn, self.step = 0, "act"
        self.points = [self.rules.head_start] + [0] * (self.players - 1)
        self.cards = {("card", card.key): card["points"] for card in self.box.pieces("cards")}
    def to_move(self):
        by_chance = self.step == "roll" or (self.step == "buy" and self.rules.dealt)
        return CHANCE if by_chance else self.turn % self.players
    def legal_actions(self):
        if self.step == "act":
            return ["roll", "buy", "rest"]
        return self.box.faces("die") if self.step == "roll" else list(self.cards)
    def apply(self, action):
        if action in ("roll", "buy"):
            self.step = action
            return
        seat = self.turn % self.players
        self.points[seat] += self.rules.rest if action == "rest" else self.cards.get(action, action)
        self.points[seat] += self.rules.snowball * (self.turn > 1 and self.points[seat] == max(self.points))
        self.turn, self.step = self.turn + 1, "act"
    def is_finished(self):
        return self.turn == self.rules.turns * self.players
    def scores(self):
        return self.points
    def winners(self):
        if self.cooperative:
            return range(self.players) if sum(self.points) >= self.rules.team_goal else []
        return super().winners()
    def length(self):
        return self.turn
    def heuristic(self, rng):
        actions = self.legal_actions()
        return rng.choice([action for action in actions if action != "rest"] or actions)
    def pnp_piece_of(self, action):
        if self.step == "buy":
            return "cards", action[1], self.turn % self.players, "dealt" if self.rules.dealt else "taken"
    def pnp_eliminated(self):
        return [0] if self.turn >= self.players and self.points[0] < self.rules.out_below else []
"""


def stalls(folder, *, cooperative=False, more=""):
    write(folder, "stalls.py", ENGINE.replace("COOPERATIVE", str(cooperative)) + more)
    return write(folder, "stalls.yaml", SPEC)


def replayed(command):
    """The output of a finding's command."""
    result = run(*shlex.split(command)[1:])
    assert result.exit_code == 0, result.stderr
    return result.stdout

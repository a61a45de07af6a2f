"""The rules: caterpillars eat and pupate until the tree is bare, and butterflies mate in winter."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from pnp.games.caterpillars import bot
from pnp.games.caterpillars.actions import Action, Mate
from pnp.games.caterpillars.needs import MARKERS, check_box
from pnp.games.caterpillars.rules import OPPOSITE, Rules
from pnp.games.caterpillars.state import Pupa, State
from pnp.rules.needs import Needs

_WORDS = {
    "grow": "adds leaf {} to the tree",
    "place": "puts a caterpillar on leaf {}",
    "eat": "eats on leaf {}",
    "walk": "walks from leaf {} to leaf {}",
    "set_out": "sets out on a long walk from leaf {}",
    "arrive": "arrives on leaf {}",
    "pupate": "pupates on leaf {} as a size {} {}",
    "rest": "ends the turn",
    "roll": "rolls {}",
    "lay": "lays an egg on leaf {}",
    "provide": "puts one food on leaf {}",
}


class Caterpillars(State):
    length_unit = "rounds"

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        check_box(needs, rules, players)

    def set_up(self) -> None:
        super().set_up()
        for marker in MARKERS:
            self.box.take(marker)
        for seat in range(self.players):
            self.box.take("twigs", seat=seat + 1)
            if self.two_player_rule:
                self.box.take("score_markers", seat=seat + 1)
        self._new_tree()

    def legal_actions(self) -> list[Action]:
        match self.phase:
            case "grow":
                return [("grow", leaf) for leaf in self.box.remaining("leaves", "number")]
            case "roll":
                return [("roll", face) for face in self.die]
            case "act":
                return [*self._bites_and_walks(self.waiting[0]), *self._pupations(self.waiting[0]), ("rest",)]
            case "arrive":
                return [("arrive", leaf) for leaf in self.far_leaves(self.walker)]
            case "mate":
                return [*self._pairs(self.waiting[0])]
            case "provide":
                return [("provide", leaf) for leaf in self._leaves_short_of_food()]
            case "place" | "lay" as verb:
                return [(verb, leaf) for leaf in self.food]
        return []

    def apply(self, action: Action) -> None:
        match action:
            case "walk", leaf, to:
                self._walk(leaf, to)
            case "eat", leaf:
                self._eat(leaf)
            case "grow", leaf:
                self._grow(leaf)
            case "roll", pips:
                self._roll(pips)
            case "place", leaf:
                self._place(leaf)
            case "set_out", leaf:
                self._set_out(leaf)
            case "arrive", leaf:
                self._arrive(leaf)
            case ("rest",):
                self._rest()
            case "pupate", leaf, size, sex:
                self._pupate(leaf, size, sex)
            case "mate", size, sex, partner:
                self._mate(size, sex, partner)
            case "lay", leaf:
                self._lay(leaf)
            case "provide", leaf:
                self._provide(leaf)

    def is_finished(self) -> bool:
        return self.phase == "over"

    def scores(self) -> list[int]:
        scores = self.banked[:]
        if self.phase in ("act", "arrive", "roll") and self.generation_scores():
            for pupa in self.pupae:
                scores[pupa.seat] += pupa.size
        return scores

    def winners(self) -> list[int]:
        standings = list(zip(self.scores(), self.stores, strict=True))
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]

    def length(self) -> int:
        return self.rounds

    def heuristic(self, rng: Random) -> Action:
        return bot.choose(self, self.legal_actions(), rng)

    def describe(self, action: Action) -> str:
        if action[0] == "mate":
            _, size, sex, partner = action
            return f"pairs a size {size} {sex} with the {OPPOSITE[sex]} of {self.seat_name(partner)}"
        words = _WORDS[action[0]].format(*action[1:])
        if action[0] == "roll":
            season = self._season_after(action[1])
            fallen = ", ".join(str(leaf) for leaf in sorted(self.food) if leaf <= season)
            words += f": spring {self.spring}, season {season}" + (f", down: {fallen}" if fallen else "")
        return words

    def in_play(self) -> dict[str, int]:
        return dict.fromkeys(MARKERS, 1) | {
            "twigs": self.players,
            **({"score_markers": self.players} if self.two_player_rule else {}),
            "leaves": len(self.food),
            "food": sum(self.food.values()) + sum(self.stores) + self.aside,
            "caterpillars": sum(map(len, self.caterpillars)),
            "butterflies": len(self.pupae),
        }

    # The tree.

    def _new_tree(self) -> None:
        self.spring += 1
        self.season, self.phase = 0, "grow"
        self.box.mark("season_track", self.spring, "springs")
        self.box.mark("season_track", self.season, "season")

    def _grow(self, leaf: int) -> None:
        self.box.take("leaves", number=leaf)
        if len(self.food) % self.rules.group_size(self.spring, self.players):
            self.groups = (*self.groups[:-1], (*self.groups[-1], leaf))
        else:
            self.groups += ((leaf,),)
        self.food[leaf] = 0
        if len(self.food) < self.rules.leaves_in(self.spring, self.players):
            return
        if self.spring == 1:
            self._first_food()
            self._begin_placing()
        else:
            self._winter_food()
            self._next_pair(max(self.clockwise(self.start), key=self.stores.__getitem__))

    def _first_food(self) -> None:
        self.box.take("food", len(self.food) * self.rules.food_per_leaf)
        self.food = dict.fromkeys(self.food, self.rules.food_per_leaf)

    def _begin_placing(self) -> None:
        order = self.clockwise(self.start)
        laps = (order[::-1] if lap % 2 else order for lap in range(self.rules.caterpillars_each))
        self.phase, self.waiting = "place", [seat for lap in laps for seat in lap]

    def _place(self, leaf: int) -> None:
        self._add_caterpillar(self.waiting.pop(0), leaf)
        if not self.waiting:
            self._begin_round()

    def _add_caterpillar(self, seat: int, leaf: int) -> None:
        self.box.take("caterpillars", seat=seat + 1)
        self.caterpillars[seat].append(leaf)

    def _remove_caterpillar(self, seat: int, leaf: int) -> None:
        self.box.put_back("caterpillars", seat=seat + 1)
        self.caterpillars[seat].remove(leaf)

    # A round of spring.

    def _begin_round(self) -> None:
        self.waiting = [seat for seat in self.clockwise(self.start) if self.caterpillars[seat]]
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.phase = "act" if self.waiting else "roll"
        self.points = self.rules.action_points

    def _bites_and_walks(self, seat: int) -> Iterator[Action]:
        costs = self.rules.costs
        for leaf in sorted(set(self.caterpillars[seat])):
            if self.points >= costs.eat and self.food[leaf]:
                yield "eat", leaf
            if self.points >= costs.short_walk:
                yield from (("walk", leaf, to) for to in self.neighbours(leaf))
            if self.points >= costs.long_walk and len(self.groups) > 1:
                yield "set_out", leaf

    def _pupations(self, seat: int) -> Iterator[Action]:
        if self.points < self.rules.costs.pupate:
            return
        rooms = self.rooms()
        affordable = [(size, sex) for size, sex in self.unused(seat) if size <= self.stores[seat]]
        for leaf in sorted(set(self.caterpillars[seat])):
            room = rooms[leaf] + 1  # the caterpillar gives up its own place
            yield from (("pupate", leaf, size, sex) for size, sex in affordable if size <= room)

    def _spend(self, points: int) -> None:
        self.points -= points
        if not self.points:
            self._rest()

    def _rest(self) -> None:
        self.waiting.pop(0)
        self._begin_turn()

    def _eat(self, leaf: int) -> None:
        self.food[leaf] -= 1
        self.stores[self.waiting[0]] += 1
        self._spend(self.rules.costs.eat)

    def _move(self, leaf: int, to: int) -> None:
        leaves = self.caterpillars[self.waiting[0]]
        leaves[leaves.index(leaf)] = to

    def _walk(self, leaf: int, to: int) -> None:
        self._move(leaf, to)
        self._spend(self.rules.costs.short_walk)

    def _set_out(self, leaf: int) -> None:
        self.phase, self.walker = "arrive", leaf

    def _arrive(self, to: int) -> None:
        self._move(self.walker, to)
        self.phase = "act"
        self._spend(self.rules.costs.long_walk)

    def _pupate(self, leaf: int, size: int, sex: str) -> None:
        seat = self.waiting[0]
        self._remove_caterpillar(seat, leaf)
        self.box.take("butterflies", seat=seat + 1, size=size, sex=sex)
        self.pupae.append(Pupa(seat, size, sex, leaf))
        self.stores[seat] -= size
        self.aside += size
        self._spend(self.rules.costs.pupate)

    def _season_after(self, pips: int) -> int:
        return min(self.season + pips, self.rules.last_leaf)

    def _roll(self, pips: int) -> None:
        self.rounds += 1
        self.season = self._season_after(pips)
        self.box.mark("season_track", self.season, "season")
        for leaf in [leaf for leaf in self.food if leaf <= self.season]:
            self._fall(leaf)
        if self.rules.start_passes == "round" or (self.rules.start_passes == "spring" and not self.food):
            self.start = (self.start + 1) % self.players
        if self.food:
            self._begin_round()
        else:
            self._end_spring()

    def _fall(self, leaf: int) -> None:
        """Pupae are safe. The gap splits the leaf's group in two."""
        self.aside += self.food.pop(leaf)
        self.box.put_back("leaves", number=leaf)
        for seat, leaves in enumerate(self.caterpillars):
            while leaf in leaves:
                self._remove_caterpillar(seat, leaf)
        runs = (run for group in self.groups for run in groupby(group, self.food.__contains__))
        self.groups = tuple(tuple(chain) for stays, chain in runs if stays)

    def _end_spring(self) -> None:
        self.banked = self.scores()
        for points in self.banked if self.two_player_rule else ():
            self.box.mark("score_track", points)
        if self.spring == self.rules.springs or (self.rules.skip_empty_springs and self._nobody_can_pair()):
            self.phase = "over"
        else:
            self._new_tree()

    # Winter.

    def _winter_food(self) -> None:
        share = min(self.aside // len(self.food), self.rules.food_per_leaf)
        self.aside -= share * len(self.food)
        self.food = dict.fromkeys(self.food, share)

    def _pairs(self, seat: int) -> list[Mate]:
        able = [pupa for pupa in self.pupae if pupa.size <= self.stores[pupa.seat]]
        return sorted(
            ("mate", own.size, own.sex, other.seat)
            for own in able
            if own.seat == seat
            for other in able
            if other.seat != seat and other.size == own.size and other.sex != own.sex
        )

    def _nobody_can_pair(self) -> bool:
        return not any(map(self._pairs, range(self.players)))

    def _next_pair(self, first: int) -> None:
        for seat in self.clockwise(first):
            if self._pairs(seat):
                self.phase, self.waiting = "mate", [seat]
                return
        self._hatch()

    def _mate(self, size: int, sex: str, partner: int) -> None:
        self.suitor, self.clutch = self.waiting[0], size
        mates = {(self.suitor, size, sex), (partner, size, OPPOSITE[sex])}
        for butterfly in [pupa for pupa in self.pupae if pupa[:3] in mates]:
            self._retire(butterfly)
        self.phase, self.waiting = "lay", [self.suitor, partner]

    def _retire(self, butterfly: Pupa) -> None:
        self.pupae.remove(butterfly)
        self.box.put_back("butterflies", seat=butterfly.seat + 1, size=butterfly.size, sex=butterfly.sex)

    def _lay(self, leaf: int) -> None:
        self._add_caterpillar(self.waiting[0], leaf)
        self.phase, self.owed = "provide", self.clutch
        self._settle_egg_food()

    def _leaves_short_of_food(self) -> list[int]:
        return [leaf for leaf, food in self.food.items() if food < self.rules.food_per_leaf]

    def _provide(self, leaf: int) -> None:
        self.stores[self.waiting[0]] -= 1
        self.food[leaf] += 1
        self.owed -= 1
        self._settle_egg_food()

    def _settle_egg_food(self) -> None:
        """When no more of the egg's food can be put down, the partner lays or the next player pairs."""
        if self.owed and self._leaves_short_of_food():
            return
        self.stores[self.waiting.pop(0)] -= self.owed
        self.aside += self.owed
        self.phase, self.owed = "lay", 0
        if not self.waiting:
            self._next_pair(self.suitor + 1)

    def _hatch(self) -> None:
        for butterfly in self.pupae[:]:
            self._retire(butterfly)
        self._begin_round()

"""The options of a decision, each as its features."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.model.steps import Choose
from pnp.playtest.bots.learned import work
from pnp.playtest.bots.learned.features import is_number, thresholds, word_for
from pnp.playtest.bots.learned.lookahead import Guess, Lookahead
from pnp.playtest.bots.learned.pieces import PieceReader
from pnp.playtest.bots.learned.sight import SeatSight, sights
from pnp.playtest.bots.learned.spaces import SpaceReader
from pnp.playtest.bots.learned.survey import MOST_TRIED, Survey
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.layout import ME
from pnp.rules.language.program import Program
from pnp.rules.language.things import Copy, Design, Place, Player, Space

_SMALL_NUMBERS = (0, (1, 2, 3, 4, 6, 8, 12, 18, 30))
_FEW_SPACES = 24  # with more, what is learnt about each space does not depend on the situation
_MOST_NAMES = 200_000


class Option(NamedTuple):
    main: list[str]  # weighed differently in each situation
    features: list[str]  # these include the main ones
    then: Sequence["Option"] = ()  # what can be chosen next, if it is an action that opens with a choice


class _Numbered(dict[str, str]):
    """A feature's name within one decision, whose number comes first."""

    def __init__(self, decision: int) -> None:
        self._decision = decision

    def __missing__(self, feature: str) -> str:
        if len(self) > _MOST_NAMES:
            self.clear()
        self[feature] = name = f"{self._decision}:{feature}"
        return name


class OptionReader:
    def __init__(self, program: Program, survey: Survey) -> None:
        self._sights, self._looks_ahead = sights(program), set(survey.looks_ahead)
        self._pieces, self._lookahead = PieceReader(program, survey.small_zones), Lookahead(program)
        self._numbered = [_Numbered(decision.id) for decision in program.decisions]
        self._fixed: dict[tuple[int, int, Any], Option] = {}
        firsts = {
            action.steps[0]: name for name, action in program.layout.play.actions.items() if action.steps
        }
        self._opening = {
            firsts[step]: decision
            for decision in program.decisions
            if isinstance(step := decision.step, Choose) and step in firsts and not (step.by or step.when)
        }
        self._stand_in: PlayEngine | None = None
        self._in_detail = set(survey.in_detail)
        self._work = 0

    @property
    def work_done(self) -> int:
        return self._work + self._lookahead.work

    def read(self, state: PlayEngine, actions: Sequence[Hashable], guess: Guess | None) -> list[Option]:
        """With no way to guess, it reads only what is quick to read."""
        assert state.decision
        decision, sight = state.decision, self._sights[state.to_move()]
        self._work += work.OPTION * (2 + len(actions))
        if decision.kind == "offer":
            options = [
                self._with_choice(state, action, self._as_printed(state, sight, action)) for action in actions
            ]
        else:
            things = list(map(state.chosen, actions))
            options = [self._as_printed(state, sight, thing) for thing in things]
            options = self._as_placed(
                state, sight, things, options, bool(guess) and decision.id in self._in_detail
            )
        if guess and decision.id in self._looks_ahead and len(actions) <= MOST_TRIED:
            outcomes, numbered = self._lookahead.read(guess(), actions), self._numbered[decision.id]
            # An outcome is worth much the same whichever decision brings it about, so it has both names.
            options = [
                Option(main, [*features, *outcome, *map(numbered.__getitem__, outcome)], then)
                for (main, features, then), outcome in zip(options, outcomes, strict=True)
            ]
        return options

    def _with_choice(self, state: PlayEngine, action: Any, option: Option) -> Option:
        """Its options are asked for on a stand-in for the state, since a true copy costs far more."""
        if action not in self._opening:
            return option
        asked = self._stand_in = self._stand_in or state.copy()
        asked.values, asked.zones, asked.known = state.values[:], state.zones, state.known
        asked.values[ME], asked.decision = state.layout.players[state.to_move()], self._opening[action]
        asked.fuel, asked.spent = state.fuel, state.spent
        has_options = asked.ask_again()
        self._work += work.STEP + work.of_rules(asked) - work.of_rules(state)
        return (
            Option(option.main, option.features, self.read(asked, asked.options, None))
            if has_options
            else option
        )

    def _as_printed(self, state: PlayEngine, sight: SeatSight, thing: Any) -> Option:
        """What never changes about it."""
        assert state.decision
        if isinstance(thing, Copy):
            thing = thing.design
        key = state.decision.id, sight.seat, thing if thing.__hash__ else repr(thing)
        if key not in self._fixed:
            main = [word_for(thing, sight.seat, state.players, sight.roles)]
            others: list[str] = []
            if isinstance(thing, Design):
                main, others = self._pieces.printed[thing.piece.component].features(thing)
            elif is_number(thing):
                others += _amounts("it", thing)
            elif isinstance(thing, Space) and len(state.layout.boards[thing.board, thing.set]) > _FEW_SPACES:
                main, others = [], main
            numbered = self._numbered[state.decision.id]
            self._fixed[key] = Option(
                [numbered[name] for name in main], [numbered[name] for name in main + others]
            )
        return self._fixed[key]

    def _as_placed(
        self,
        state: PlayEngine,
        sight: SeatSight,
        things: Sequence[Any],
        options: list[Option],
        in_detail: bool,
    ) -> list[Option]:
        """Adds what is true of each just now."""
        assert state.decision
        kinds = set(map(type, things))
        if kinds == {Space}:
            reader = SpaceReader(state, sight)
            found = [
                (", ".join(reader.holds(space)), reader.features(space, in_detail=in_detail))
                for space in things
            ]
            self._work += len(things) * (work.SPACE_IN_DETAIL if in_detail else work.SPACE)
        elif in_detail and kinds <= {Copy, Design}:
            compared = zip(things, self._pieces.compare(state, sight, things), strict=True)
            found = [(standing, _owned(state, sight, thing) + more) for thing, (standing, more) in compared]
            self._work += (1 + len(things)) * work.PIECE_IN_DETAIL
        elif Place in kinds or any(
            thing in sight.owners for thing in things if type(thing) in (Player, Copy)
        ):
            found = [("", _owned(state, sight, thing)) for thing in things]
            self._work += work.SPACE * len(things)
        else:
            return options
        numbered, placed = self._numbered[state.decision.id].__getitem__, []
        for option, (standing, features) in zip(options, found, strict=True):
            main = [numbered(f"({standing})")] if standing else []
            placed.append(Option(option.main + main, [*option.features, *main, *map(numbered, features)]))
        return placed


def _owned(state: PlayEngine, sight: SeatSight, thing: Any) -> list[str]:
    """The counters and zones of a player or a copy, or the size of a zone."""
    if isinstance(thing, Place):
        return list(_amounts("its size", len(state.zones[thing.index])))
    if not isinstance(thing, Player | Copy):
        return []
    features: list[str] = []
    for name, index in sight.counters_of.get(thing, ()):
        if is_number(value := state.values[index]):
            features += _amounts(f"its {name}", value)
        else:
            features.append(f"its {name} is {word_for(value, sight.seat, state.players, sight.roles)}")
    for name, index, _ in sight.zones_of.get(thing, ()):
        features += _amounts(f"the size of its {name}", len(state.zones[index]))
    return features


@lru_cache(maxsize=2_000)
def _amounts(label: str, value: float) -> tuple[str, ...]:
    return tuple(thresholds(label, value, _SMALL_NUMBERS))

"""Turns the values that a player may choose into actions: hashable, and each different from the rest."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from pnp.rules.language.runtime.faults import fail
from pnp.rules.language.runtime.moving import place_of, viewers
from pnp.rules.language.runtime.values import as_piece
from pnp.rules.language.state import State
from pnp.rules.language.things import BLANK, Copy, Design, Face, quick, shown


def by_design(copies: Iterable[Copy]) -> dict[Any, Copy]:
    """Options for copies in one zone that have no counters or zones. The top copy represents the others."""
    found: dict[Any, Copy] = {}
    for copy in copies:
        if copy.design not in found:
            found[copy.design] = copy
    return found


def by_likeness(s: State, values: Iterable[Any]) -> dict[Any, Any]:
    """The first copy of a name gets that name, and later ones that differ from it are numbered."""
    found: dict[Any, Any] = {}
    met: dict[Hashable, list[Any]] = {}
    for value in values:
        name, likeness = _name_and_likeness(s, quick(value))
        if likeness not in (earlier := met.setdefault(name, [])):
            earlier.append(likeness)
            found[name if len(earlier) == 1 else (name, len(earlier))] = quick(value)
    return found


def _name_and_likeness(s: State, value: Any) -> tuple[Hashable, Any]:
    if isinstance(value, Copy):
        layout = s.layout
        counters = [s.values[index] for index in layout.slots_of.get(value, ())]
        holdings = [s.zones[index] for index in layout.places_of.get(value, ())]
        return value.design, (place_of(s, value), counters, holdings)
    if isinstance(value, list | tuple | Mapping | Face):
        return shown(value), value
    return value, None


class Faces(NamedTuple):
    """What a die can show."""

    actions: tuple[Any, ...]
    values: dict[Any, Any]  # by action


def faces_of(die: Any, dice: dict[Design, Faces]) -> Faces:
    if (design := as_piece(die).design) not in dice:
        fail("wrong-kind", f"{design} is not a die, so it cannot be rolled")
    return dice[design]


def note_roll(s: State, die: Any, action: Any, value: Any, seen: int) -> None:
    face = s.options.index(action)
    s.note("roll", value, seen, before=face, pieces=(as_piece(die).design,), decision=s.decision)


def reveal(s: State, first: int, is_secret: bool) -> None:
    """Gives each player what they chose for one name in `together`. Its slots start at `first`."""
    values, players = s.values, s.layout.players
    for player in players:
        pending = first + 2 * len(players) + player.i
        values[first + player.i], values[pending] = values[pending], BLANK
        seen = player.bit | (0 if is_secret else viewers(s, values[first + player.i]))
        values[first + len(players) + player.i] = seen | s.layout.surely_a_piece
        for decision, chooser in s.unrevealed if s.log is not None else ():
            if chooser is player and decision.pending + player.i == pending:
                s.note("reveal", values[first + player.i], seen, player=player, decision=decision)


def matching(s: State, actions: Iterable[Any], wanted: frozenset[Any] | None = None) -> list[tuple[Any, Any]]:
    """For a strategy: each action that it names, or each of them, with what it stands for."""
    if not (s.decision and s.decision.indirect):
        return [(action, action) for action in actions if wanted is None or action in wanted]
    named = (a for a in actions if wanted is None or (a[0] if type(a) is tuple else a) in wanted)
    return [(action, s.behind[action]) for action in named]


def best(worths_and_actions: list[tuple[Any, Any]]) -> list[Any]:
    highest = max((worth for worth, _ in worths_and_actions), default=0)
    return [action for worth, action in worths_and_actions if worth == highest]

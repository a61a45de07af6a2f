"""The players of a playout. None is shown more than its seat may see."""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any

from pnp.model.findings import OptionError, plural, suggest
from pnp.playtest.bots.mcts import search
from pnp.rules.engine import Engine, overrides

Bot = Callable[[Engine[Any], Sequence[Hashable], Random], Hashable]


def _random(_: Engine[Any], actions: Sequence[Hashable], rng: Random) -> Hashable:
    return actions[int(rng.random() * len(actions))]


def _heuristic(state: Engine[Any], actions: Sequence[Hashable], rng: Random) -> Hashable:
    if not overrides(type(state), "heuristic"):
        return _random(state, actions, rng)
    seen = state.view(state.to_move(), rng) if overrides(type(state), "redraw") else state
    action = seen.heuristic(rng)
    if action not in actions:
        raise ValueError(f"heuristic() chose {action!r}, which is not a legal action")
    return action


BOTS: dict[str, Bot] = {"random": _random, "heuristic": _heuristic, "mcts": search}


def seat_bots(bots: str | Sequence[str] | None, engine: type[Engine[Any]], seats: int) -> tuple[str, ...]:
    """A bot for each seat, from one name or a name a seat. By default the engine's own, if it has one."""
    own = overrides(engine, "heuristic")
    if not bots:
        return ("heuristic" if own else "random",) * seats
    names = [name.strip() for name in (bots.split(",") if isinstance(bots, str) else bots)]
    for name in names:
        if name not in BOTS:
            raise OptionError(f"there is no bot '{name}'; {suggest(name, BOTS)}")
    if "heuristic" in names and not own:
        raise OptionError("this game's engine defines no heuristic(); use the random or the mcts bot")
    if len(names) not in (1, seats):
        raise OptionError(f"{len(names)} bots for {plural(seats, 'seat')}; name one for all, or one for each")
    return tuple(names * seats if len(names) == 1 else names)

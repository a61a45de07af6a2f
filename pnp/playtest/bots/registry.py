"""Every bot, found by its name."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pnp.model.findings import OptionError, plural, suggest
from pnp.playtest.bots.bot import Bot, Facilities, Request
from pnp.playtest.bots.habits import split_habits, with_habits
from pnp.playtest.bots.learned.bot import LearnedBot
from pnp.playtest.bots.mcts import MctsBot
from pnp.playtest.bots.simple import HeuristicBot, RandomBot, StrategyBot
from pnp.rules.engine import Engine, has_heuristic
from pnp.rules.match import Match

# Of two that answer to one name, the later has it.
BOTS: tuple[type[Bot], ...] = (StrategyBot, RandomBot, HeuristicBot, MctsBot, LearnedBot)


def seat_bots(
    bots: str | Sequence[str] | None, match: Match, facilities: Facilities | None = None
) -> tuple[Bot, ...]:
    """A prepared bot for each seat, from one name or a name a seat. By default the engine's own."""
    bots = bots or plain_bots(match.engine)[-1]
    names = [name.strip() for name in (bots.split(",") if isinstance(bots, str) else bots)]
    for name in names:
        check_bot_name(name, match)  # preparing may take minutes, so every name is checked first
    if len(names) not in (1, match.players):
        seats = plural(match.players, "seat")
        raise OptionError(f"{len(names)} bots for {seats}; name one for all, or one for each")
    seated = [split_habits(name) for name in (names * match.players if len(names) == 1 else names)]
    prepared = {base: prepare_bot(base, match, facilities) for base in dict(seated)}
    return tuple(with_habits(prepared[base], habits) for base, habits in seated)


def plain_bots(engine: type[Engine[Any]]) -> tuple[str, ...]:
    """Those that are quick and need no preparing, the best last."""
    return ("random", "heuristic") if has_heuristic(engine) else ("random",)


def prepare_bot(name: str, match: Match, facilities: Facilities | None = None) -> Bot:
    _, colon, argument = name.partition(":")
    another = partial(prepare_bot, match=match, facilities=facilities)
    request = Request(name, argument if colon else None, match, facilities or Facilities(), another)
    return check_bot_name(name, match).prepare(request)


def bot_names(match: Match) -> list[str]:
    """Every bot that can play this game."""
    names = dict.fromkeys(name for bot in BOTS for name in bot.names(match.engine))
    return [name for name in names if name != "heuristic" or has_heuristic(match.engine)]


def check_bot_name(name: str, match: Match, others: Sequence[str] = ()) -> type[Bot]:
    """Its declaration, or else OptionError, which may suggest one of `others`."""
    known = {keyword: bot for bot in BOTS for keyword in bot.names(match.engine)}
    keyword, colon, argument = split_habits(name)[0].partition(":")
    if keyword == LearnedBot.keyword and keyword not in known:
        raise OptionError(
            "there is no bot 'learned' for a Python engine; it needs rules written under `play`"
        )
    if keyword not in known or (colon and not known[keyword].argument):
        raise OptionError(f"there is no bot '{name}'; {suggest(name, [*known, *others])}")
    if colon:
        known[keyword].check_argument(name, argument)
    return known[keyword]

"""Habits that change nothing, usually because the action's name is misspelt."""

from collections.abc import Hashable
from typing import Any

from pnp.model.findings import Finding, plural, suggest
from pnp.playtest.bots.habits import split_habits
from pnp.playtest.playout import play
from pnp.playtest.runner import Lineup, Run
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.watchdog import watched

_MOST_GAMES = 50


def idle_habits(run: Run) -> tuple[Finding, ...]:
    """An engine has no list of its actions, so the first games are watched until each has been offered."""
    unseen = {(bot.name, kind) for bot in run.bots for _, kind in split_habits(bot.name)[1]}
    offered: set[tuple[str, str]] = set()
    lineup, seeds = Lineup(run.bots, run.rotate), run.seeds[:_MOST_GAMES]

    def watch(state: Engine[Any], mover: int, _: Hashable) -> None:
        if mover != CHANCE:
            offered.update((bots[mover].name, state.pnp_action_kind(action)) for action in actions_of(state))

    for seed in seeds:
        if not unseen:
            break
        bots = lineup.seated(seed)
        with watched(run.match.source):
            play(run.match, bots, seed, watch)
        unseen -= offered
    return tuple(
        Finding(
            "warning",
            "unknown-action",
            f"the bot {name} was never offered '{kind}' in {plural(len(seeds), 'game')}, so that habit did "
            f"nothing; {suggest(kind, sorted(other for bot, other in offered if bot == name and other))}",
        )
        for name, kind in sorted(unseen)
    )

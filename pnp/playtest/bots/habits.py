"""Another bot with fixed habits, as in `heuristic+always=eat+never=pupate`."""

from collections.abc import Hashable, Iterable
from urllib.parse import quote, unquote

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Player

Habit = tuple[str, str]  # "always" or "never", and a kind of action


class HabitBot(Bot, frozen=True):
    """Actions that break the habit are withheld from `base`, which then chooses among the rest."""

    base: Bot
    kind: str  # of action
    always: bool  # or else never

    def lessons(self) -> list[str]:
        return self.base.lessons()

    def player(self) -> Player:
        usual = self.base.player()

        def choose(decision: Decision) -> Hashable:
            kept = [act for act in decision.actions if (decision.kind(act) == self.kind) == self.always]
            return decision.among(kept or decision.actions, usual)

        return choose


def with_habits(bot: Bot, habits: Iterable[Habit]) -> Bot:
    """Where two habits conflict, the later wins. One with no kind of action is left out."""
    for habit, kind in habits:
        if kind:
            # A kind may hold a comma or a plus, which mean something else in --bots.
            bot = HabitBot(f"{bot.name}+{habit}={quote(kind, safe=' ')}", bot, kind, habit == "always")
    return bot


def split_habits(name: str) -> tuple[str, list[Habit]]:
    """The name of the bot that has the habits, and those habits."""
    habits: list[Habit] = []
    while "=" in (last := name.rpartition("+"))[2] and last[0]:
        habit, _, kind = last[2].partition("=")
        if habit not in ("always", "never") or not kind:
            raise OptionError(f"a bot may end in +always=ACTION or +never=ACTION, but not in '+{last[2]}'")
        name, habits = last[0], [(habit, unquote(kind)), *habits]
    return name, habits

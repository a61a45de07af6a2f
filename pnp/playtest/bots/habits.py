"""Another bot with a fixed habit or two, as in `heuristic+always=eat+never=pupate`."""

from collections.abc import Hashable
from urllib.parse import quote, unquote

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Player


class HabitBot(Bot, frozen=True):
    """Actions that break a habit are withheld from `base`, which then chooses among the rest."""

    base: Bot
    always: str = ""  # a kind of action
    never: str = ""

    def player(self) -> Player:
        usual = self.base.player()

        def choose(decision: Decision) -> Hashable:
            kinds = [(action, decision.kind(action)) for action in decision.actions]
            favoured = [action for action, kind in kinds if kind and kind == self.always]
            allowed = [action for action, kind in kinds if not kind or kind != self.never]
            return decision.among(favoured or allowed or decision.actions, usual)

        return choose


def with_habits(base: Bot, always: str = "", never: str = "") -> Bot:
    habits = {"always": always, "never": never}
    # A kind may hold a comma or a plus, which mean something else in --bots.
    suffix = "".join(f"+{habit}={quote(kind, safe=' ')}" for habit, kind in habits.items() if kind)
    return HabitBot(base.name + suffix, base, always, never) if suffix else base


def split_habits(name: str) -> tuple[str, dict[str, str]]:
    """The name of the bot that has the habits, and the arguments for `with_habits`."""
    habits: dict[str, str] = {}
    while "=" in (last := name.rpartition("+"))[2] and last[0]:
        habit, _, kind = last[2].partition("=")
        if habit not in ("always", "never") or habit in habits or not kind:
            raise OptionError(
                f"a bot may end in one +always=ACTION and one +never=ACTION, but not in '+{last[2]}'"
            )
        name, habits[habit] = last[0], unquote(kind)
    return name, habits

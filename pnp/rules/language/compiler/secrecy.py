"""Tracks which hidden things a value depends on, and who may know it."""

from collections.abc import Iterable

from pnp.rules.language.compiler.code import Code, Secret
from pnp.rules.language.compiler.context import Context, union
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.layout import BOX, PLAYER

UNKNOWN = "?"


def seen_by(unit: Unit, name: str) -> str:
    declared = unit.play.zones.get(name) or unit.play.counters.get(name)
    if declared:
        return declared.seen_by
    if name == "box":
        return "all" if all(seen_by(unit, zone) == "all" for zone in unit.facts.all("beside box")) else "some"
    return "some" if name in unit.facts.all("secret names") else "all"


def secret(unit: Unit, name: str, owner: Code | None = None) -> frozenset[Secret]:
    """What reading a zone, a counter or a working name depends on."""
    if seen_by(unit, name) == "all":
        return frozenset()
    if owner is None:
        return frozenset([Secret(name)])
    is_plain = owner.simple and owner.kind.atoms == {PLAYER}
    return frozenset([Secret(name, owner.text if is_plain else UNKNOWN, owner.kind.roams)])


def doubtful(secrets: Iterable[Secret]) -> frozenset[Secret]:
    return frozenset(one._replace(certain=False) for one in secrets)


def without_owner(secrets: Iterable[Secret], variable: str) -> frozenset[Secret]:
    """The secrets as seen outside the loop that gave that variable its values."""
    return frozenset(one._replace(owner=UNKNOWN) if one.owner == variable else one for one in secrets)


def reached_by_name(unit: Unit, names: Iterable[str] | None) -> frozenset[Secret]:
    """What could be read by looking up these parts in play, or any part."""
    facts, play = unit.facts, unit.play
    everything = [*play.zones, *play.counters, *play.terms, *facts.all("player values")]
    found = [
        facts.all("term secrets", name) | facts.all("term contents", name) | secret(unit, name)
        for name in (everything if names is None else names)
    ]
    return frozenset(Secret(one.name, UNKNOWN, certain=False) for one in union(found))


def mask(unit: Unit, secrets: Iterable[Secret]) -> str:
    """The Python for the seats that know all of these."""
    masks = sorted({_mask(unit, one) for one in secrets})
    return "0" if "0" in masks else " & ".join(masks) or str(unit.layout.everyone)


def _mask(unit: Unit, one: Secret) -> str:
    layout, offset = unit.layout, f" + {one.owner}.i" if one.owner else ""
    if one.owner == UNKNOWN:
        return "0"
    if one.name == "box":
        return f"knowers(s, {BOX})"
    if one.name in unit.play.zones:
        return f"knowers(s, {layout.first[one.name]}{offset})"
    if one.name in unit.play.counters:
        return f"{one.owner}.bit" if seen_by(unit, one.name) == "owner" else "0"
    if one.owner:
        return f"v[{player_slots(unit, one.name) + len(layout.players)}{offset}]"
    return f"v[{unit.slot('name', one.name) + 1}]"


def player_slots(unit: Unit, name: str) -> int:
    """A name that `together` makes has, for each player: a value, who knows it, and an unseen choice."""
    return unit.slot("player value", name, count=3 * len(unit.layout.players))


def check_sight(context: Context, secrets: Iterable[Secret], chooser: Code, what: str, excused: bool) -> None:
    """Reports only what is certain. `pnp check` finds the rest by playing.

    With `excused`, the rules may have made sure that the chooser and the owner are the same player.
    """
    unit = context.unit
    shown = unit.facts.all("shown", context.names.routine) | unit.facts.all("shown outside cells")
    for one in sorted(secrets):
        if not one.certain or (one.name in unit.play.zones and not shown.isdisjoint([one.name, UNKNOWN])):
            continue
        if seen_by(unit, one.name) == "nobody":
            reason = f"'{one.name}', which nobody sees"
        elif seen_by(unit, one.name) == "owner" and not excused and _is_anothers(context, one, chooser):
            reason = f"another player's '{one.name}', which only its owner sees"
        else:
            continue
        advice = (
            "`show` it first, or use `draw` to pick without looking" if one.name in unit.play.zones else ""
        )
        message = f"{what} on {reason}, so the player who chooses cannot know what is allowed"
        context.error("hidden-choice", f"{message}; {advice or 'test it after the choice'}")


def _is_anothers(context: Context, one: Secret, chooser: Code) -> bool:
    if one.owner == chooser.text:
        return False
    me = context.me.text
    return (one.roams and chooser.text == me) or (chooser.kind.roams and one.owner == me)

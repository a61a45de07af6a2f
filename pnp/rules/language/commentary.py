"""Puts what happens in a game, and what a player is asked, into words."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from pnp.expressions.english.grammar import (
    counted,
    in_a_sentence,
    listed,
    readable,
    singular_of,
    third_person,
    with_article,
)
from pnp.model import steps as st
from pnp.rules.engine import CHANCE
from pnp.rules.language.layout import BOX
from pnp.rules.language.runtime.moving import place_of
from pnp.rules.language.state import Event, State
from pnp.rules.language.things import PIECES, UNSET, Copy, Place, Player, Space, shown

_PREPOSITIONS: dict[type, str] = {Player: "on", Space: "at", Copy: "on"}


def words(s: State, event: Event, seat: int | None = None) -> str | None:
    """One sentence that gives nothing away to a seat; None if there is nothing to say. No seat sees all."""
    sees = seat is None or bool(event.seen >> seat & 1)
    who, value = event.player, event.value
    match event.kind:
        case "turn":
            return f"Turn {value}: {who}"
        case "round":
            return f"Round {value}"
        case "phase":
            return f"Phase: {readable(value)}"
        case "action":
            return f"{who} {_does(s, value)}"
        case "choose":
            return f"{who} chooses {_named(value)}" if sees else f"{who} makes a secret choice"
        case "reveal":
            return f"{who} had chosen {_named(value)}" if sees else None
        case "roll":
            return f"{who} rolls {shown(value)}" if sees else f"{who} rolls in secret"
        case "count":
            return _count(event) if sees else None
        case "shuffle":
            return _capital(f"{event.source} is shuffled")
        case "eliminate":
            return f"{value} is out"
        case "show":
            what = _pieces(s, event, sees) if event.pieces else "nothing"
            return f"{value or 'Everyone'} is shown {what}" + (f" ({event.source})" if event.source else "")
        case "move" | "swap" | "refill":
            return _moved(s, event, sees) if event.pieces else None
    return None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _named(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"space {value}" if isinstance(value, Space) and str(value).isdecimal() else shown(value)


def _does(s: State, action: str) -> str:
    said = in_a_sentence(s.layout.play.actions[action].say).rstrip(".")
    is_short = said and len(said) < 40 and not {"you", "your"} & set(said.split()) and "," not in said
    verb, space, rest = (said if is_short and " and " not in said else readable(action)).partition(" ")
    return third_person(verb) + space + rest


def _noun(s: State, component: str) -> str:
    return in_a_sentence(s.layout.components[component].title)


def _pieces(s: State, event: Event, sees: bool) -> str:
    if sees:
        counts = Counter(map(str, event.pieces))
        return listed([name if count == 1 else f"{count} × {name}" for name, count in counts.items()])
    # A zone may hold several components, and which of them moved may be part of the secret.
    held = s.program.holds.get(event.source.zone.name if event.source else "", ())
    return counted(len(event.pieces), _noun(s, held[0]) if len(held) == 1 else "pieces")


def _moved(s: State, event: Event, sees: bool) -> str:
    assert event.source and event.to
    if event.kind == "refill":
        return _capital(f"{event.to} is refilled from {event.source}")
    what, goes = _pieces(s, event, sees), "goes" if len(event.pieces) == 1 else "go"
    is_drawn = event.site and event.site.text.startswith("draw")
    if is_drawn and isinstance(owner := event.to.owner, Player):
        ends = (_place_for(place, owner.i, "their") for place in (event.source, event.to))
        return f"{owner} draws {what} from {next(ends)}" + (
            "" if event.to.zone.name == "hand" else f" to {next(ends)}"
        )
    if event.source.index == BOX:
        return f"{what} {goes} to {event.to}"
    return f"{what} {goes} from {event.source} to {event.to}"


def _count(event: Event) -> str | None:
    slot, before, now = event.slot, event.before, event.value
    assert slot
    if before == now:
        return None
    if all(type(value) in (int, Decimal) for value in (before, now)):
        return _capital(f"{slot}: {shown(now)} ({'+' if now > before else '−'}{shown(abs(now - before))})")
    return _capital(f"{slot}: {_named(now)}")


def _playing(s: State) -> Any:
    """The piece whose cell is running."""
    slot = s.program.names.get("this")
    piece = UNSET if slot is None else s.values[slot]
    return piece if isinstance(piece, PIECES) and s.decision and s.decision.step.site.cell else None


def move(s: State, action: Any, events: Sequence[Event]) -> str:
    """An action that is about to be applied, and leads to these events, in words that follow the mover's."""
    assert s.decision
    kind, value = s.decision.kind, s.behind.get(action, action) if s.decision.indirect else action
    if s.chore:
        if s.chore.unshuffled:
            return f"shuffles {s.layout.places[s.chore.source]}: next is {value}"
        return f"deals {value} to {s.layout.places[s.chore.to]}"
    if kind == "roll":
        return f"rolls {shown(value)}"
    return _does(s, value) if kind == "offer" else _choice(s, value, events)


def _choice(s: State, value: Any, events: Sequence[Event]) -> str:
    assert s.decision
    step, within = s.decision.step, s.decision.within
    if piece := _playing(s):
        if type(value) in _PREPOSITIONS and not s.decision.pending:
            return (
                f"plays {piece} {_PREPOSITIONS[type(value)]} {_named(value)}"
                if s.mover == s.values[0].i
                else f"chooses {_named(value)}"
            )
        return f"chooses {_named(value)} for {piece}"
    if within and step is s.layout.play.actions[within].steps[0] and not s.layout.play.actions[within].say:
        return f"{_does(s, within)}{': ' if '_' in within else ' '}{_named(value)}"
    if any(event.kind == "cell" and event.pieces[0] is value for event in events) and isinstance(
        value, PIECES
    ):
        return f"plays {value}"
    return f"chooses {_named(value)}"


def headline(s: State, action: Any, events: Sequence[Event]) -> str:
    """The same as a whole sentence."""
    if s.mover != CHANCE:
        return f"{s.layout.players[s.mover]} {move(s, action, events)}"
    return (events and words(s, events[0])) or move(s, action, events)


def story(s: State, events: Sequence[Event]) -> list[str]:
    """As it would be seen with all hands open."""
    return [text for event in joined(events) if (text := words(s, event))]


def joined(events: Sequence[Event]) -> list[Event]:
    """With pieces that go the same way, one after another, as one event."""
    result: list[Event] = []
    for event in events:
        last = result[-1] if result else None
        way = event.kind, event.source, event.to, event.seen
        if last and event.kind == "move" and way == (last.kind, last.source, last.to, last.seen):
            result[-1] = replace(last, pieces=last.pieces + event.pieces)
        else:
            result.append(event)
    return result


def question(s: State) -> str:
    """What the mover is asked."""
    decision = s.decision
    if decision is None:
        return "The game is over"
    step = decision.step
    if step.say:
        return step.say.rstrip(".")
    if not isinstance(step, st.Choose):
        return {"offer": "Choose an action", "roll": "Roll", "draw": "Draw", "shuffle": "Shuffle"}[
            decision.kind
        ]
    values = list(s.behind.values()) if decision.indirect else list(s.options)
    purpose = f" for {piece}" if (piece := _playing(s)) else ""
    if decision.within and not purpose and step is s.layout.play.actions[decision.within].steps[0]:
        purpose = f" to {readable(decision.within)}" if "_" not in decision.within else ""
    if step.name == "next":
        return "Choose who goes next"
    return f"Choose {_what(s, step, values)}{purpose}"


def _what(s: State, step: st.Choose, values: list[Any]) -> str:
    first = values[0] if values else None
    if isinstance(first, PIECES):
        components = {value.piece.component for value in values if isinstance(value, PIECES)}
        noun = with_article(singular_of(_noun(s, components.pop())) if len(components) == 1 else "piece")
        places = {place_of(s, value) for value in values if isinstance(value, Copy)}
        return f"{noun} from {_place_for(places.pop(), s.mover)}" if len(places) == 1 else noun
    if isinstance(first, bool):
        return f"yes or no: {readable(step.name)}"
    nouns = {Player: "player", Space: "space", Place: "pile", int: "number"}
    is_telling = len(step.name) > 2 and not isinstance(first, Player)
    if is_telling and type(first) in nouns:
        return f"{with_article(nouns[type(first)])} ({readable(step.name)})"
    return with_article(readable(step.name) if is_telling else nouns.get(type(first), "option"))


def _place_for(place: Place, seat: int, own: str = "your") -> str:
    owner = place.owner
    return (
        str(place).replace(f"{owner}'s", own, 1)
        if isinstance(owner, Player) and owner.i == seat
        else str(place)
    )


def label(s: State, action: Any) -> str:
    """For a button."""
    assert s.decision
    if s.decision.kind == "offer":
        return _capital(readable(action))
    value = s.behind.get(action, action) if s.decision.indirect else action
    if (
        not isinstance(value, Copy)
        or sum(other.n == value.n for other in s.behind.values() if isinstance(other, Copy)) < 2
    ):
        return _capital(_named(value))
    slots = [s.layout.slot_at[index] for index in s.layout.slots_of.get(value, ())]
    details = [
        f"{readable(one.counter.name)} {shown(s.values[one.index])}"
        for one in slots
        if one.seen >> s.mover & 1
    ]
    return f"{value} ({', '.join([_place_for(place_of(s, value), s.mover), *details])})"

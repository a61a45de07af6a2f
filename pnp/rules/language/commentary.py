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
from pnp.rules.language.layout import BOX, ME
from pnp.rules.language.runtime.moving import place_of
from pnp.rules.language.state import Event, State
from pnp.rules.language.things import PIECES, Copy, Place, Player, Space, shown

_PREPOSITIONS: dict[type, str] = {Player: "on", Space: "at", Copy: "on"}
_VERBS: dict[type, str] = {st.Draw: "draws", st.Roll: "rolls"}
_NOT_VERBS = {"done": "is done", "ready": "is ready", "yes": "says yes", "no": "says no"}
_NOUNS: dict[type, str] = {Player: "player", Space: "space", Place: "pile", int: "number"}
# An action of such a name reads well with its first choice: "buys Purse". Others take a colon.
_TAKE_AN_OBJECT = frozenset((
    "bid", "build", "buy", "capture", "cast", "claim", "discard", "draft", "draw", "hire", "keep", "move",
    "pick", "place", "play", "recruit", "sell", "steal", "summon", "take", "trash", "use",
))  # fmt: skip


def words(s: State, event: Event, seat: int | None = None) -> str | None:
    """A sentence that gives nothing away to a seat, or None. With no seat, all is seen."""
    if seat is not None and not event.noticed >> seat & 1:
        return None
    sees = seat is None or bool(event.seen >> seat & 1)
    who, value = event.player, event.value
    match event.kind:
        case "turn":
            return f"Turn {value}: {who}"
        case "round":
            return f"Round {value}"
        case "phase":
            return f"Phase: {readable(value)}"
        case "action" if event.decision or seat is None:  # whether a step runs an action may be a secret
            return None if _first_step_says_it(s, value) else f"{who} {_does(s, value)}"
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
    return _NOT_VERBS.get(verb, third_person(verb)) + space + rest


def _first_step_says_it(s: State, action: str) -> bool:
    """Whether "Seat 1 draws" would only be followed by "Seat 1 draws a card"."""
    first = st.first_step(s.layout.play.actions[action].steps)
    return isinstance(first, st.Draw | st.Roll) and not first.when and _does(s, action) == _VERBS[type(first)]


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
    if event.value and isinstance(owner := event.to.owner, Player):
        source, to = (_place_for(place, owner.i, "their") for place in (event.source, event.to))
        return f"{owner} draws {what} from {source}" + f" to {to}" * (event.to.zone.name != "hand")
    if event.source.index == BOX:
        return f"{what} {goes} to {event.to}"
    return f"{what} {goes} from {event.source} to {event.to}"


def _count(event: Event) -> str | None:
    slot, before, now = event.slot, event.before, event.value
    assert slot
    if before == now:
        return None
    name = _capital(str(slot).removeprefix("the "))
    if all(type(value) in (int, Decimal) for value in (before, now)):
        change = f"{'+' if now > before else '−'}{shown(abs(now - before))}"
        return f"{name}: {shown(now)} ({f'was {shown(before)}' if event.is_set else change})"
    return f"{name}: {_named(now)}"


def _playing(s: State) -> Any:
    """The piece whose cell is running, if the mover knows which it is."""
    slot = s.program.names["this"]
    is_known = slot not in s.program.hidden_names or s.values[slot + 1] >> max(s.mover, 0) & 1
    in_cell = s.decision and s.decision.step.site.cell
    return s.values[slot] if in_cell and is_known and isinstance(s.values[slot], PIECES) else None


def _opened_action(s: State) -> str:
    """The action whose first step the game is waiting at."""
    assert s.decision
    name = s.decision.within
    return name if name and s.decision.step is st.first_step(s.layout.play.actions[name].steps) else ""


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
    if piece := _playing(s):
        if type(value) in _PREPOSITIONS and s.mover == s.values[ME].i:
            return f"plays {piece} {_PREPOSITIONS[type(value)]} {_named(value)}"
        return f"chooses {_named(value)} for {piece}"
    if action := _opened_action(s):
        if action in _TAKE_AN_OBJECT:
            return f"{third_person(action)} {_named(value)}"
        return f"{_does(s, action)}: {_named(value)}"
    if type(value) is int and s.decision and len(s.decision.name) > 2:
        return f"chooses {value} ({readable(s.decision.name)})"
    is_played = any(event.kind == "cell" and event.pieces[0] is value for event in events)
    return f"{'plays' if is_played and isinstance(value, PIECES) else 'chooses'} {_named(value)}"


def headline(s: State, action: Any, events: Sequence[Event]) -> str:
    """The move as a whole sentence; or "" for an action whose first choice will name it."""
    if s.mover == CHANCE:
        return (events and words(s, events[0])) or move(s, action, events)
    if s.decision and s.decision.kind == "offer":
        first = st.first_step(s.layout.play.actions[action].steps)
        if isinstance(first, st.Choose) and not (first.when or first.by):
            return ""
    return f"{s.layout.players[s.mover]} {move(s, action, events)}"


def story(s: State, events: Sequence[Event]) -> list[str]:
    """The events in words, as seen with all hands open."""
    return [text for event in joined(events) if (text := words(s, event))]


def joined(events: Sequence[Event]) -> list[Event]:
    """Merges consecutive moves between the same zones into one event."""
    result: list[Event] = []
    for event in events:
        last = result[-1] if result else None
        way = event.kind, event.source, event.to, event.seen, event.value
        if last and event.kind == "move" and way == (last.kind, last.source, last.to, last.seen, last.value):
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
        return "Choose an action" if decision.kind == "offer" else decision.kind.title()
    if step.name == "next":
        return "Choose who goes next"
    purpose = f" for {piece}" if (piece := _playing(s)) else ""
    if (action := _opened_action(s)) in _TAKE_AN_OBJECT:
        purpose = f" to {action}"
    return f"Choose {_what(s, step, list(s.behind.values() if decision.indirect else s.options))}{purpose}"


def _what(s: State, step: st.Choose, values: list[Any]) -> str:
    first = values[0] if values else None
    if isinstance(first, PIECES):
        components = {value.piece.component for value in values if isinstance(value, PIECES)}
        noun = with_article(singular_of(_noun(s, components.pop())) if len(components) == 1 else "piece")
        places = {place_of(s, value) for value in values if isinstance(value, Copy)}
        return f"{noun} from {_place_for(places.pop(), s.mover)}" if len(places) == 1 else noun
    if isinstance(first, bool):
        return f"yes or no: {readable(step.name)}"
    noun = _NOUNS.get(type(first), "")
    if len(step.name) < 3 or step.name == noun or isinstance(first, Player):
        return with_article(noun or "option")
    return f"{with_article(noun)} ({readable(step.name)})" if noun else with_article(readable(step.name))


def _place_for(place: Place, seat: int, own: str = "your") -> str:
    is_own = isinstance(place.owner, Player) and place.owner.i == seat
    return str(place).replace(f"{place.owner}'s", own, 1) if is_own else str(place)


def label(s: State, action: Any) -> str:
    """For a button. Copies of one design are told apart by their zones and counters."""
    assert s.decision
    if s.decision.kind == "offer":
        return _capital(readable(action))
    value = s.behind.get(action, action) if s.decision.indirect else action
    if not isinstance(value, Copy) or (value.design, 2) not in s.behind:
        return _capital(_named(value))
    slots = (s.layout.slot_at[index] for index in s.layout.slots_of.get(value, ()))
    seen = (slot for slot in slots if slot.seen >> s.mover & 1)
    details = (f"{readable(slot.counter.name)} {shown(s.values[slot.index])}" for slot in seen)
    return f"{value} ({', '.join([_place_for(place_of(s, value), s.mover), *details])})"

"""A game with `play` rules at the table: its scene, its clicks and its log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.expressions.english.grammar import readable
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.rules.engine import CHANCE
from pnp.rules.language import commentary
from pnp.rules.language.engine import Option, PlayEngine
from pnp.rules.language.layout import ROUND
from pnp.rules.language.scene import Arranger, name_of
from pnp.rules.language.state import Event
from pnp.rules.language.things import Copy
from pnp.rules.on_table import Narrator, OnTable, Sentence


class PlayOnTable(PlayEngine, OnTable, Narrator):
    joins_choices = True

    def scene(self, seat: int | None) -> Scene:
        trays = (*Arranger(self, seat).trays(), *self._on_offer(seat))
        site = self.decision.step.site if self.decision else None
        prompt = self._prompt() if seat in (None, self.mover) else ""
        return Scene(
            trays, prompt, self._status(), (), site.text if site else "", site.where if site else None
        )

    def _prompt(self) -> str:
        """With the pieces that were chosen earlier in the same action, such as an attacker."""
        chosen = {one.name for one in self.program.decisions if one.kind == "choose" and one.within}
        names = self.names(self.mover) if self.decision and self.decision.within else {}
        earlier = [
            f"The {readable(name)} is {value}."
            for name, value in names.items()
            if name in chosen and isinstance(value, Copy) and self.decision and name != self.decision.name
        ]
        return " ".join([*earlier, f"{commentary.question(self)}."])

    def _status(self) -> str:
        counts = [("Round", self.round)] * (self.program.length_slot == ROUND) + [("Turn", self.turn)]
        phase = readable(self.decision.phase) if self.decision else ""
        return ", ".join(filter(None, [*(f"{name} {count}" for name, count in counts[:1] if count), phase]))

    def _on_offer(self, seat: int | None) -> Iterator[Tray]:
        """Pieces that the seat may choose, though they lie in the box or in a zone that it cannot see."""
        if self.decision and self.mover != CHANCE and seat in (None, self.mover):
            options = (self.option(action) for action in self.options)
            designs = dict.fromkeys(one.piece for one in options if one.piece and not self._is_in_sight(one))
            if designs:
                yield Tray("To choose from", tuple(Shown(one.piece, name=repr(one)) for one in designs))

    def _is_in_sight(self, option: Option) -> bool:
        place, hidden = option.place, self.layout.play.table.hide
        return bool(place and place.seen >> self.mover & 1 and place.zone.name not in hidden)

    def clicks(self, action: Any) -> list[Click]:
        option, label = self.option(action), commentary.label(self, action)
        if option.copy and option.place and self._is_in_sight(option):
            return [Click(name_of(self, option.copy, option.place), label=label)]
        if option.piece:
            return [Click(repr(option.piece), label=label)]
        if option.space:
            return [Click(option.space.board, option.space.space, label)]
        return [Click(label=label)]

    def rolled(self, action: Any) -> dict[str, Any]:
        rolls = (
            (event for event in self.events_of(action) if event.kind == "roll") if self.chore is None else ()
        )
        return {event.pieces[0].piece.component: _face(event) for event in rolls}

    def take_news(self) -> Mapping[int | None, Sequence[Sentence]]:
        log = self.log or []
        events = [event for event in log if self._is_news(event, log)]
        self.log = []
        return {seat: list(self._sentences(events, seat)) for seat in (None, *range(self.players))}

    def shows_something(self, action: Any) -> bool:
        return any(event.kind in ("show", "reveal") for event in self.events_of(action))

    def _is_news(self, event: Event, log: Sequence[Event]) -> bool:
        """Whether to log it.

        Not if `table.hide` names it, or if it is the choice of a piece whose move is logged.
        """
        names = [place.zone.name for place in (event.source, event.to) if place]
        names += [event.slot.counter.name] if event.slot else []
        if any(name in self.layout.play.table.hide for name in names):
            return False
        is_choice = event.kind == "choose" and not (event.decision and event.decision.pending)
        return not (is_choice and any(other.kind == "move" and event.value in other.pieces for other in log))

    def _sentences(self, events: Sequence[Event], seat: int | None) -> Iterator[Sentence]:
        for event in commentary.joined(events):
            if text := commentary.words(self, event, seat):
                yield Sentence(text, event.kind in ("turn", "round"))


def _face(roll: Event) -> Any:
    """Faces with several columns may share a value, so such a face goes by its side."""
    side = f"side{roll.before + 1}"
    return (
        side
        if len(getattr(roll.value, "values", ())) > 1 and side in roll.pieces[0].piece.faces
        else roll.value
    )

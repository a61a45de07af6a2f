"""Lays out a game with `play` rules after its set-up, by turning the browser table's Scene into objects."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from pnp.draw.scenes import Cluster, lay_out
from pnp.model.findings import GameError
from pnp.model.game import Game, Piece
from pnp.model.geometry import INCH
from pnp.model.scene import Location, Scene, Tray
from pnp.model.steps import Block as StepBlock
from pnp.model.steps import End, If, Step, Steps, Turns
from pnp.playtest.playout import chance_stream
from pnp.rules.engine import CHANCE
from pnp.rules.language.on_table import PlayOnTable
from pnp.rules.loading import ready_match
from pnp.targets.tts.arranging import Block, Seating, Start, in_rows
from pnp.targets.tts.decks import deck, is_card
from pnp.targets.tts.states import SURFACE, TableObject, bag

_LAYER = 0.15  # how far above the last thing the next in a stack starts, so that they fall in order


def set_up(game: Game, objects: Mapping[Piece, TableObject], seed: int) -> Start:
    """Raises GameError if the rules cannot be played."""
    open_scene, *seen = _scenes(game, seed)
    dealer = _Dealer(objects, seen, Random(seed))
    result = Start([], [Seating([], []) for _ in seen], dealer.unused, [], _unmarked_boards(open_scene))
    for tray in open_scene.trays:
        seat = None if tray.seat is None else result.seats[tray.seat]
        if seat and not seat.hand and dealer.is_hand(tray):
            seat.hand.extend(one.with_fields(Hands=True) for one in dealer.contents(tray))
        elif blocks := list(dealer.blocks(tray)):
            (seat.blocks if seat else result.shared).append(in_rows(blocks))
        whose = "" if tray.seat is None else f"Seat {tray.seat + 1}, "
        public = (fact for fact in tray.facts if all(fact in _facts(scene, tray.seat) for scene in seen))
        result.facts.extend(f"{whose}{label}: {value}" for label, value in public)
    return result


def _scenes(game: Game, seed: int) -> list[Scene]:
    """With all hands open, and then for each seat, once the first turn begins or a player must choose."""
    assert game.play
    match = ready_match(replace(game, play=replace(game.play, flow=_without_turns(game.play.flow))))
    chance = chance_stream(seed)
    try:
        state = match.start()
        assert isinstance(state, PlayOnTable)
        for _ in range(game.play.step_cap):
            if state.decision is None or state.mover != CHANCE:
                break
            state.apply(state.options[int(chance.random() * len(state.options))])
        return [state.scene(seat) for seat in (None, *range(match.players))]
    except Exception as problem:
        raise GameError([match.fault(problem)]) from None


def _without_turns(steps: Steps) -> Steps:
    """Ends the game as its first turn begins. Otherwise it would play on until somebody had a choice."""

    def changed(step: Step) -> Step:
        if isinstance(step, Turns):
            return replace(step, body=(End("game", site=step.site), *step.body))
        if isinstance(step, If) and step.otherwise:
            step = replace(step, otherwise=_without_turns(step.otherwise))
        return replace(step, body=_without_turns(step.body)) if isinstance(step, StepBlock) else step

    return tuple(map(changed, steps))


def _unmarked_boards(scene: Scene) -> list[str]:
    """A marker with no piece is a chip, which belongs to no component."""
    boards = [
        board.piece.component
        for tray in scene.trays
        for marker in tray.pieces
        if marker.on and not marker.piece.component
        for board in tray.pieces
        if board.name == marker.on and board.piece.spaces
    ]
    return list(dict.fromkeys(boards))


def _facts(scene: Scene, seat: int | None) -> list[tuple[str, Any]]:
    return [fact for tray in scene.trays if tray.seat == seat for fact in tray.facts]


class _Dealer:
    """Takes objects from the box. What a scene shows and the box lacks, such as a marker, is left out."""

    def __init__(self, objects: Mapping[Piece, TableObject], seen: Sequence[Scene], chance: Random) -> None:
        self.unused = Counter({piece: piece.count for piece in objects})
        self._objects, self._seen, self._chance = objects, seen, chance

    def is_hand(self, tray: Tray) -> bool:
        hidden_from = self._hidden_from(tray, None)
        return bool(hidden_from) and tray.seat not in hidden_from

    def contents(self, tray: Tray) -> list[TableObject]:
        return [one for shown in tray.pieces for one in self._take(shown.piece, shown.count)]

    def blocks(self, tray: Tray) -> Iterator[Block]:
        is_hidden = bool(self._hidden_from(tray, None))
        if not is_hidden and not tray.piled:
            true_size = replace(tray, pieces=tuple(replace(shown, scale=1.0) for shown in tray.pieces))
            yield from filter(None, (self._block(tray, cluster) for cluster in lay_out(true_size)))
        elif things := self.contents(tray):
            if is_hidden and not tray.ordered:
                self._chance.shuffle(things)
            stack = self._stack(tray.title, things, is_hidden)
            yield Block([one.moved(posY=1.5 + _LAYER * n) for n, one in enumerate(stack)], *stack[0][1:3])

    def _block(self, tray: Tray, cluster: Cluster) -> Block | None:
        area, placed = cluster.area(), list[TableObject]()
        stacked: Counter[object] = Counter()
        for copy in cluster.copies():
            if things := self._take(copy.shown.piece, copy.stands_for):
                is_hidden = bool(copy.shown.on and self._hidden_from(tray, copy.shown.at))
                spot = copy.shown.on, id(copy.shown.at)  # a space cannot be hashed
                x, y = ((at - middle) / INCH for at, middle in zip(copy.centre, area.centre, strict=True))
                for thing in self._stack(tray.title, things, is_hidden):
                    layer = stacked[spot] + bool(copy.shown.on)
                    stacked[spot] += 1
                    start = SURFACE if thing.state["Locked"] else 1.5 + _LAYER * layer
                    turn = (thing.state["Transform"]["rotY"] + copy.turn) % 360
                    placed.append(thing.moved(posX=x, posY=start, posZ=-y, rotY=turn))
        return Block(placed, area.width / INCH, area.height / INCH) if placed else None

    @staticmethod
    def _stack(name: str, things: list[TableObject], is_hidden: bool) -> list[TableObject]:
        """`things` start at the top, and the result starts at the bottom."""
        if all(is_card(one) and one[1:3] == things[0][1:3] for one in things):
            return [deck(name, things if is_hidden else things[::-1]).moved(rotZ=180.0 * is_hidden)]
        return [bag(name, [one.state for one in things[::-1]])] if is_hidden else things[::-1]

    def _take(self, piece: Piece, count: int) -> list[TableObject]:
        if not (taken := min(count, self.unused[piece])):
            return []
        self.unused[piece] -= taken
        return [self._objects[piece]] * taken

    def _hidden_from(self, tray: Tray, at: Location | None) -> set[int]:
        """The seats that see something face down at this place of the tray."""
        return {
            seat
            for seat, scene in enumerate(self._seen)
            for other in scene.trays
            if (other.title, other.seat) == (tray.title, tray.seat)
            if any(shown.hidden and shown.at == at and bool(shown.on) == bool(at) for shown in other.pieces)
        }

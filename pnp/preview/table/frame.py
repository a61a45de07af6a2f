"""Everything that is sent to the page about one moment of a game, made only from a Sight and a seat's log."""

from collections.abc import Container, Iterable
from pathlib import Path

from msgspec import Struct

from pnp.draw.scenes import SceneError
from pnp.model.cell import as_text
from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.model.scene import Scene
from pnp.preview.notices import Notice, notices_of
from pnp.preview.table.felt import Felt, TrayPicture
from pnp.preview.table.pictures import TablePictures
from pnp.table.ending import ending, winners
from pnp.table.log import Line, log_for
from pnp.table.sight import Choice, Sight
from pnp.table.table import Table


class Seat(Struct):
    name: str
    player: str
    score: str = ""
    won: bool = False


class Step(Struct, frozen=True, omit_defaults=True):
    """One click of a choice: on a spot, or else on a button."""

    spot: int | None
    label: str
    then: str = ""


class Offer(Struct):
    words: str
    steps: tuple[Step, ...]


class Designer(Struct):
    """Sent only while all hands are open. The seed and the count of moves would give secrets away."""

    seed: int
    move: int
    moves: int
    step: Notice | None


class Frame(Struct, kw_only=True):
    phase: str  # a Table's, or "empty" while there is no game
    title: str
    seats: list[Seat] = []
    mover: int | None = None
    viewer: int | None = None
    has_secrets: bool = False
    can_undo: bool = False
    status: str = ""
    prompt: str = ""
    trays: list[TrayPicture] = []
    offers: list[Offer] = []
    log: list[Line] = []
    ending: tuple[str, str] | None = None
    breakage: str = ""
    remark: str = ""
    problems: list[Notice] = []
    designer: Designer | None = None


def frame_of(table: Table, pictures: TablePictures, inputs: Container[Path]) -> tuple[Frame, list[Choice]]:
    """The frame, and the choice that each of its offers stands for."""
    history, sight = table.history, table.sight()
    frame = Frame(
        phase=table.phase, title=_title(table.game), has_secrets=table.has_secrets, remark=table.remark
    )
    frame.seats = [Seat(*seat) for seat in zip(sight.names(), table.players, strict=True)]
    if table.phase == "handover":
        frame.mover = table.next_to_sit
        return frame, []
    frame.mover, frame.viewer, frame.can_undo = history.mover, table.viewer, table.can_undo
    frame.status, frame.log, frame.breakage = (
        sight.scene.status,
        log_for(history, table.viewer),
        table.breakage(),
    )
    _add_result(frame, table, sight)
    felt, problems = _felt(table, sight, pictures)
    frame.prompt, choices = (
        sight.joined(sight.choices(history.actions)) if table.phase == "choose" else ("", [])
    )
    offers = _offers(choices, felt)
    frame.trays, frame.offers = felt.trays, [Offer(choice.words, steps) for steps, choice in offers.items()]
    frame.problems = notices_of([*problems, *filter(None, [history.fault])], inputs)
    if table.is_open:
        made = len(history.moves)
        frame.designer = Designer(
            table.seed, made, made + len(history.later), _running_step(sight.scene, inputs)
        )
    return frame, list(offers.values())


def _title(game: Game) -> str:
    return f"{game.title} ({', '.join(game.source.variants)})" if game.source.variants else game.title


def _add_result(frame: Frame, table: Table, sight: Sight) -> None:
    won = winners(table)
    for number, (seat, score) in enumerate(zip(frame.seats, table.scores(sight), strict=True)):
        seat.score, seat.won = "?" if score is None else as_text(round(score, 2)), number in won
    if table.phase == "over":
        frame.ending = ending(table, sight.names())


def _felt(table: Table, sight: Sight, pictures: TablePictures) -> tuple[Felt, list[Finding]]:
    """If the scene fails, that is reported and the game continues with buttons."""
    try:
        felt = Felt(table.scene(sight), table.game, pictures)
    except SceneError as problem:
        finding = Finding("error", "engine-error", f"scene(): {problem}", table.game.lines.get("engine"))
        return Felt(Scene(), table.game, pictures), [finding]
    return felt, [table.history.match.fault(sight.problem)] if sight.problem else []


def _offers(choices: Iterable[Choice], felt: Felt) -> dict[tuple[Step, ...], Choice]:
    """Actions that have exactly the same clicks become one offer."""
    offers: dict[tuple[Step, ...], Choice] = {}
    for choice in choices:
        steps = tuple(_steps(choice, felt))
        offers.setdefault(steps or _own_button(choice.words, offers), choice)
    return offers


def _steps(choice: Choice, felt: Felt) -> Iterable[Step]:
    steps = [Step(felt.spot(click), click.label, click.then) for click in choice.clicks]
    return steps if all(step.spot is not None or step.label for step in steps) else ()


def _own_button(words: str, taken: Container[tuple[Step, ...]]) -> tuple[Step, ...]:
    label, number = words[:1].upper() + words[1:], 1
    while (button := (Step(None, f"{label} ({number})" if number > 1 else label),)) in taken:
        number += 1
    return button


def _running_step(scene: Scene, inputs: Container[Path]) -> Notice | None:
    return (
        notices_of([Finding("note", "step", scene.step, scene.step_where)], inputs)[0] if scene.step else None
    )

"""Playing by text: the table is described, and each line of input is the number of a choice."""

from collections.abc import Callable, Iterator

from pnp.model.cell import as_text
from pnp.model.findings import GameError
from pnp.model.scene import Shown, Tray
from pnp.model.spaces import Corner, Space
from pnp.rules.engine import CHANCE
from pnp.rules.watchdog import ENGINE_FAILURES
from pnp.table.ending import ending
from pnp.table.log import Line, log_for
from pnp.table.sight import Choice, piece_words
from pnp.table.table import Table

_HELP = "or u to undo, h for a hint, s to save, q to quit"
_PATIENCE = 1.0  # seconds between checks on a bot that is thinking
_CLEAR = "\n" * 100  # pushes the last player's secrets off the screen


class Terminal:
    def __init__(
        self, table: Table, read: Callable[[], str], write: Callable[[str], None], *, live: bool
    ) -> None:
        """`read` gives "" at the end of the input. Unless a `live` person types, only choices are read."""
        self._table, self._read, self._write, self._live = table, read, write, live
        self._last_read: dict[int | None, list[Line]] = {}  # the log as each viewer last read it

    def play(self) -> None:
        """Raises GameError if the rules fail."""
        try:
            self._play()
        except (GameError, OSError):
            raise
        except ENGINE_FAILURES as exception:
            raise GameError([self._table.history.match.fault(exception)]) from None

    def _play(self) -> None:
        table = self._table
        if table.remark:
            self._write(table.remark)
        if table.broken_move:
            self._write(table.breakage() + " Play continues from there." * (table.history.mover is not None))
        table.resume()
        while table.phase != "over":
            if table.phase == "wait":
                self._let_bots_play()
            elif not (self._hand_over() if table.phase == "handover" else self._ask()):
                self._write("Stopped before the end of the game.")
                return
        self._tell_log()
        if table.history.fault:
            raise GameError([table.history.fault])
        self._write(
            "\n".join(["", ". ".join(ending(table, self._names())).replace("!.", "!"), self._scores()])
        )

    def _let_bots_play(self) -> None:
        while not self._table.go_on(_PATIENCE):
            if progress := self._table.opponents.progress:
                self._write(progress)

    def _hand_over(self) -> bool:
        table = self._table
        name = self._names()[table.next_to_sit or 0]
        if self._live:
            self._write(f"{_CLEAR}Pass the keyboard to {name}, and press Enter.")
        table.sit()
        return not self._live or bool(self._read())

    def _ask(self) -> bool:
        """False if the person has left."""
        table, sight = self._table, self._table.sight()
        choices = sight.choices(table.history.actions)
        self._tell_log()
        scene = table.scene(sight)
        if sight.problem:
            self._write(str(table.history.match.fault(sight.problem)))
        question = f"{self._names()[table.history.mover or 0]}: {sight.scene.prompt or 'What do you do?'}"
        lines = [
            "",
            sight.scene.status,
            *(line for tray in scene.trays for line in self._tray_lines(tray)),
        ]
        numbered = (f"{number:>4}. {label}" for number, label in enumerate(_labels(choices), 1))
        self._write("\n".join(["", *filter(None, lines), self._scores(), "", question, *numbered]))
        while True:
            self._write(f"Type a number from 1 to {len(choices)}, {_HELP}:")
            answer = self._read()
            if not answer or answer.strip().lower() == "q":
                return False
            if self._obey(answer.strip().lower(), choices):
                return True

    def _obey(self, answer: str, choices: list[Choice]) -> bool:
        """Carries out a typed command, and returns whether the game has changed."""
        table = self._table
        numbers = {str(number): choice for number, choice in enumerate(choices, 1)}
        if answer in numbers:
            table.choose(numbers[answer])
        elif answer == "u" and table.can_undo:
            table.undo()
        else:
            try:
                self._write(self._reply(answer, numbers))
            except GameError as problem:  # a failed save or hint must not end the game
                self._write(str(problem))
            return False
        return True

    def _reply(self, answer: str, numbers: dict[str, Choice]) -> str:
        table = self._table
        if answer == "s":
            return table.save()
        if answer == "h":
            while not (hint := table.hint(list(numbers.values()), _PATIENCE)):
                pass
            listed = zip(numbers.items(), _labels(list(numbers.values())), strict=True)
            return next(f"A bot would choose {n}: {label}" for (n, c), label in listed if c is hint)
        return "There is nothing to undo." if answer == "u" else f"'{answer[:40]}' is not one of the choices."

    def _names(self) -> list[str]:
        return self._table.sight().names()

    def _scores(self) -> str:
        scores = (
            "?" if score is None else as_text(score) for score in self._table.scores(self._table.sight())
        )
        return "Scores: " + ", ".join(
            f"{name} {score}" for name, score in zip(self._names(), scores, strict=True)
        )

    def _tell_log(self) -> None:
        viewer, names = self._table.viewer, self._names()
        reader = viewer if self._table.has_secrets else None
        log, last_read = log_for(self._table.history, viewer), self._last_read.get(reader, [])
        known = next(
            (n for n, (old, new) in enumerate(zip(last_read, log, strict=False)) if old != new),
            len(last_read),
        )
        for line in log[known:]:
            mover = (
                "" if line.seat is None else "Chance: " if line.seat == CHANCE else f"{names[line.seat]}: "
            )
            self._write(f"  {mover}{line.text}" + (f" (×{line.times})" if line.times > 1 else ""))
        self._last_read[reader] = log

    def _tray_lines(self, tray: Tray) -> Iterator[str]:
        if tray.role == "aid":
            return
        by_place: dict[str, list[str]] = {}
        for one in tray.pieces:
            if one.count:
                by_place.setdefault(_place(one), []).append(piece_words(self._table.game, one))
        owner = "" if tray.seat is None else self._names()[tray.seat]
        facts = [f"{label}: {as_text(value)}" for label, value in tray.facts]
        if title := ", ".join(filter(None, [owner, tray.title, *facts])):
            yield title
        for place, pieces in by_place.items():
            yield f"    {place}{', '.join(pieces)}"


def _labels(choices: list[Choice]) -> list[str]:
    """The browser's button labels, if they are all different."""
    labels = [choice.clicks[0].label if len(choice.clicks) == 1 else "" for choice in choices]
    return labels if all(labels) and len(set(labels)) == len(labels) else [one.words for one in choices]


def _place(one: Shown) -> str:
    label = one.at.label if isinstance(one.at, Space | Corner) else ""
    return f"{one.on} {label}".strip() + ": " if one.on else ""

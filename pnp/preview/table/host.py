"""The preview's one game in progress. It is kept on the server, so reloading the page loses nothing."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game
from pnp.preview.draft import Draft
from pnp.preview.notices import findings_of, json_bytes, notices_of
from pnp.preview.pictures import Pictures
from pnp.preview.session import Session
from pnp.preview.table.frame import Frame, frame_of
from pnp.preview.table.pictures import TablePictures
from pnp.rules.watchdog import ENGINE_FAILURES, watched
from pnp.table.sight import Choice
from pnp.table.table import Table


class Host:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.table: Table | None = None
        self.pictures: TablePictures | None = None
        self.choices: list[Choice] = []  # what the last frame offered
        self.edition = 0  # counts the drafts that have been played
        self._draft: Draft | None = None  # the draft whose rules the table uses
        self._refused: tuple[Draft, list[Finding]] | None = None  # a newer one that cannot be played
        self._cache = Pictures()
        self._shown: tuple[str, bytes] | None = None  # the last frame's stamp, and its JSON
        self._shown_errors = session.errors
        self._lock = threading.RLock()

    @contextmanager
    def looking(self) -> Iterator[Table | None]:
        """The table, brought up to date with the files, for one thread at a time."""
        with self._lock:
            self._follow_files()
            with watched(self.table.history.match.source) if self.table else nullcontext():
                yield self.table

    @contextmanager
    def changing(self) -> Iterator[Table | None]:
        with self.looking() as table:
            try:
                yield table
            finally:
                self._shown = None

    def start(self, make: Callable[[Game], Table]) -> None:
        """Put a new game on the table. If `make` raises, the old one stays."""
        if not (draft := self.session.draft):
            raise GameError(notice.finding for notice in self.session.errors)
        if errors := [finding for finding in draft.game.findings if finding.severity == "error"]:
            raise GameError(errors)  # the preview shows a game that has bad rows, but it is not fit to play
        table = make(draft.game)
        with self._lock:
            self.edition += draft is not self._draft
            self.table, self._draft, self._refused, self._shown = table, draft, None, None
            self.pictures = TablePictures(draft, self._cache)

    def _follow_files(self) -> None:
        draft, last = self.session.draft, self.table
        if self.session.errors is not self._shown_errors:
            self._shown, self._shown_errors = None, self.session.errors
        if draft is None or draft is self._draft or (self._refused and self._refused[0] is draft):
            return
        try:
            self.start(
                last.with_game if last else lambda game: Table(game, allow_code=self.session.allow_code)
            )
        except (GameError, OptionError) as problem:
            self._refused, self._shown = (draft, findings_of(problem)), None

    def frame(self) -> tuple[str, bytes]:
        """The frame as JSON, and a stamp that depends on nothing else."""
        with self.looking() as table:
            if self._shown is None:
                data = json_bytes(self._frame(table))
                self._shown = hashlib.sha256(data).hexdigest()[:16], data
            return self._shown

    def _frame(self, table: Table | None) -> Frame:
        draft, inputs = self.session.draft, self.session.inputs
        frame, self.choices = Frame(phase="empty", title=draft.game.title if draft else "pnp"), []
        unplayable = self._refused[1] if self._refused else []
        if table and self.pictures:
            try:
                frame, self.choices = frame_of(table, self.pictures, inputs)
            except ENGINE_FAILURES as exception:
                unplayable = [table.history.match.fault(exception)]
        frame.problems = [*self.session.errors, *notices_of(unplayable, inputs), *frame.problems]
        return frame

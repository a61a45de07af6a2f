"""A game while it is being edited: its last good draft, what is wrong now, and what changed."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pnp.model.findings import Finding, OptionError, shown, worst_first
from pnp.model.game import Source
from pnp.model.printing import PrintOptions
from pnp.pipeline.records.seams import with_printed_seams
from pnp.pipeline.sizing import with_text_sized
from pnp.preview import playouts, trial_values
from pnp.preview.draft import Draft
from pnp.preview.edits import Edits
from pnp.preview.inputs import Inputs, always_read
from pnp.preview.notices import Notice, findings_of, json_bytes, notices_of
from pnp.preview.painting import RUN, LastingPainter, OutdatedError
from pnp.preview.pictures import Pictures
from pnp.rules.loading import code_allowed, left_out
from pnp.spec.assets import Assets
from pnp.spec.loader import load_source
from pnp.spec.printer import print_options
from pnp.targets.kit import painter_for

_TRIES = 4  # how often to reread files that keep changing, before showing them as they are
_SETTLE = 0.08  # seconds: a file that seems broken may be half saved
_PAGE_FIRST = 0.15  # seconds that the checks wait after an edit or a request, so that the page loads first


class Session:
    def __init__(
        self,
        source: Source,
        printing: Mapping[str, Any] | None = None,
        *,
        allow_code: bool = False,
        flags: Sequence[str] = (),
    ) -> None:
        """`printing` holds the command line's print options, and `flags` all its options as words."""
        self.source = source
        self.inputs = Inputs(always_read(source))
        self.draft: Draft | None = None
        self.errors: list[Notice] = []  # why the game cannot be loaded at the moment
        self.edits = Edits()
        self._printing = printing or {}
        self.allow_code = allow_code
        self._flags = flags
        self._pictures = Pictures()
        self._rulebook_files: tuple[Path, ...] = ()
        self._rules: list[trial_values.Rule] = []
        self.tried: dict[str, str] = {}
        self._checked: list[Finding] = []
        self._played: list[Finding] = []
        self._stage = "checking"
        self._reviewed: Draft | None = None
        self._drafts = self._catalogs = self._version = 0  # counters that tell a page what is new
        self._closed = False
        self._wanted = False  # whether a page has asked for the findings
        self._busy_until = 0.0
        self._reading = threading.RLock()  # held while the files are read
        self._drawing = threading.Lock()  # held while the draft or its painter is used
        self._news = threading.Condition()  # guards all that `state` reports, and wakes the pages that wait

    @property
    def findings(self) -> list[Finding]:
        return worst_first([*self._checked, *self._played])

    def rebuild(self) -> None:
        """Reads the game again. Nothing is drawn here."""
        with self._reading:
            for _ in range(_TRIES):
                reading = self._read()
                if isinstance(reading, Exception):
                    time.sleep(_SETTLE)
                if not self.inputs.changed():
                    break
            if isinstance(reading, Exception):
                with self._announcing():
                    self.errors = notices_of(findings_of(reading), self.inputs)
            else:
                self._show(*reading)

    def try_rules(self, tried: Mapping[str, str]) -> None:
        """Replaces the trial values. Raises OptionError if one is not plain data."""
        with self._reading:
            self.tried = trial_values.checked(tried, (rule.path for rule in self._rules))
            self.rebuild()

    def _read(self) -> tuple[Draft, list[trial_values.Rule]] | Exception:
        started, inputs, assets = time.time(), Inputs(self.inputs.paths()), Assets(self.source)
        self._busy_until = time.monotonic() + _PAGE_FIRST
        try:
            written = trial_values.written_rules(self.source)
            tried = trial_values.still_tried(self.tried, written)
            settings = self.source.settings + trial_values.settings_of(tried)
            game = with_text_sized(
                load_source(replace(self.source, settings=settings), assets, keep_bad_rows=True)
            )
            options = with_printed_seams(print_options(self.source.home, self._printing), game)
            rules = trial_values.rules_of(game, written, tried)
            draft = Draft(game, options, self._painter(options), self._pictures, tried)
        except Exception as problem:
            inputs.add(assets.files, started)
            self.inputs = inputs
            return problem
        self.tried = tried
        needed = [*always_read(self.source), *game.files, *self._rulebook_files]
        inputs.add(needed, started)
        inputs.keep_only(needed)
        self.inputs = inputs
        return draft, rules

    def _show(self, draft: Draft, rules: list[trial_values.Rule]) -> None:
        last = self.draft
        with self._announcing():
            if last is None or last.shelves != draft.shelves:
                self.edits.see(draft.shelves)
                self._catalogs += 1
            self.draft, self.errors, self._rules, self._stage = draft, [], rules, "checking"
            self._drafts += 1
            self._busy_until = time.monotonic() + _PAGE_FIRST

    def _painter(self, options: PrintOptions) -> LastingPainter:
        wanted, last = painter_for(options), self.draft and self.draft.painter
        if last and (last.ink, last.bleed) == (wanted.ink, wanted.bleed):
            return last
        return LastingPainter(self.source, wanted.ink, wanted.bleed)

    @contextmanager
    def drawing(self) -> Iterator[Draft | None]:
        """Gives one thread at a time access to the draft. The checks pause meanwhile."""
        self._busy_until = time.monotonic() + _PAGE_FIRST
        with self._drawing:
            try:
                yield self.draft
            finally:
                self._busy_until = time.monotonic() + _PAGE_FIRST

    def review_each_draft(self) -> None:
        """Checks each new draft until the session closes. A game that is only played is not checked."""
        while not self._closed:
            with self._news:
                self._news.wait_for(
                    lambda: self._closed or (self._wanted and self.draft is not self._reviewed)
                )
            self.review()

    def review(self) -> None:
        """Runs a build's quick check on the current draft, and stops if a newer draft arrives."""
        self._reviewed = draft = self.draft
        if draft is None:
            return
        engine = draft.game.engine
        try:
            checked = self._check(draft)
            plays = draft.game.play or isinstance(engine, str) or (engine and code_allowed(self.allow_code))
            with self._announcing(draft):
                self._checked, self._stage = checked, "playing" if plays else "ready"
                if not plays:
                    self._played = [left_out(draft.game)] if engine else []
            if plays:
                played = playouts.play(
                    draft.game, allow_code=self.allow_code, wanted=lambda: self._shows(draft)
                )
                with self._announcing(draft):
                    self._played, self._stage = played or [], "ready"
        except OutdatedError:
            return

    def _check(self, draft: Draft) -> list[Finding]:
        findings: list[Finding] = []
        try:
            with self._drawing:
                draft.painter.turn_to(draft.faces.values())
            for face in draft.faces.values():
                with self._when_idle(draft):
                    draft.painter.face(face)
            with self._when_idle(draft):
                findings += draft.verdict.findings
            self.watch_rulebook(draft)
            with self._when_idle(draft):
                findings += draft.layout_findings()
        except OutdatedError:
            raise
        except Exception as problem:
            findings += findings_of(problem)
        return findings

    def watch_rulebook(self, draft: Draft) -> None:
        """Its files are known only once it has been made."""
        with self._reading:
            self._rulebook_files = draft.rulebook_files
            self.inputs.add(draft.rulebook_files, draft.made)

    def _shows(self, draft: Draft) -> bool:
        return draft is self.draft and not self._closed

    @contextmanager
    def _when_idle(self, draft: Draft) -> Iterator[None]:
        while self._shows(draft) and (wait := self._busy_until - time.monotonic()) > 0:
            time.sleep(wait)
        if not self._shows(draft):
            raise OutdatedError
        with self._drawing:
            yield

    @contextmanager
    def _announcing(self, about: Draft | None = None) -> Iterator[None]:
        """A context whose changes are sent to the pages as one update."""
        with self._news:
            if about and not self._shows(about):
                raise OutdatedError
            yield
            self._version += 1
            self._news.notify_all()

    def state(self, after: str = "", catalog: str = "", wait: float = 0.0) -> bytes:
        """The state as JSON, once it is newer than `after`. Pieces are left out if `catalog` is current."""
        with self._news:
            if not self._wanted:
                self._wanted = True
                self._news.notify_all()
            self._news.wait_for(lambda: self._closed or after != f"{RUN}.{self._version}", wait)
            state = self._about_game() | {
                "version": f"{RUN}.{self._version}",
                "draft": f"{RUN}.{self._drafts}",
                "catalog": f"{RUN}.{self._catalogs}",
                "stage": self._stage,
                "errors": self.errors,
                "findings": self.findings,
                "rules": self._rules,
                "tried": self.tried,
                "in_use": self.draft.tried if self.draft else {},
                "set": trial_values.quoted(trial_values.set_words(self.tried)),
                "command": trial_values.quoted(self._build_command()),
            }
            if self.draft and catalog != state["catalog"]:
                state |= {
                    "shelves": self.draft.shelves,
                    "changes": self.edits.changes,
                    "edit": self.edits.number,
                }
            return json_bytes(state)

    def _about_game(self) -> dict[str, Any]:
        game = self.draft and self.draft.game
        return {
            "name": self.source.file.stem,
            "file": shown(self.source.file),
            "good": game is not None,
            "title": game.title if game else self.source.file.stem,
            "edition": game.version if game else "",
            "variant": self.source.variant,
            "rulebook": bool(game and game.rulebook),
        }

    def _build_command(self) -> list[str]:
        argument = self.source.argument
        game = f"./{argument}" if argument.startswith("-") else argument
        return ["pnp", "build", game, *self._flags, *trial_values.set_words(self.tried)]

    def refuse_wrong_options(self) -> None:
        """Raises for a wrong command-line option at the start, since no edit of the game can fix it."""
        for notice in self.errors:
            if notice.finding.code == "option":
                raise OptionError(notice.finding.message)

    def close(self) -> None:
        with self._announcing():
            self._closed = True

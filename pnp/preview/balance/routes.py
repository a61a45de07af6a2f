"""What the server answers under /balance/."""

import threading
from http import HTTPStatus

from pnp.preview.balance.run import BalanceRun
from pnp.preview.draft import Draft
from pnp.preview.notices import json_bytes
from pnp.preview.routes import NOT_FOUND, OUTPUT_POLICY, Reply, page_files, refusal
from pnp.preview.session import Session


class BalanceRoutes:
    """There is one run at a time. Its report is kept until the game changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._run: BalanceRun | None = None
        self._draft: Draft | None = None  # the draft being analysed
        self._starting = threading.Lock()

    def get(self, path: str) -> Reply:
        """`path` is what follows /balance."""
        run = self._run
        if run and path == "/state":
            running, (doing, done, total) = run.running, run.progress
            state = {"running": running, "ready": bool(run.page), "findings": run.findings[:]}
            return Reply(json_bytes(state | {"doing": doing, "done": done, "total": total}))
        if run and run.page and path == "/report.html":
            return Reply(
                run.page, "text/html; charset=utf-8", headers={"Content-Security-Policy": OUTPUT_POLICY}
            )
        return page_files("pnp.preview.balance").get(path, NOT_FOUND)

    def post(self, path: str) -> Reply:
        if path == "/stop":
            self.stop()
            return Reply(b"{}")
        return self._start() if path == "/start" else NOT_FOUND

    def stop(self) -> None:
        if self._run:
            self._run.stop()

    def _start(self) -> Reply:
        draft = self._session.draft
        if draft is None or self._session.errors:
            return refusal(
                HTTPStatus.CONFLICT, "The game cannot be read at the moment. The preview shows why."
            )
        with self._starting:
            if not (self._run and draft is self._draft and (self._run.running or self._run.page)):
                self.stop()
                self._run, self._draft = (
                    BalanceRun(draft.game.source, allow_code=self._session.allow_code),
                    draft,
                )
        return Reply(json_bytes({"title": draft.game.title}))

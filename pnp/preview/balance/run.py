"""One running balance report, for the game as the preview showed it."""

import threading
from typing import Any

from pnp.model.findings import Finding
from pnp.model.game import Source
from pnp.preview.child_process import Send, answers, serve
from pnp.preview.notices import findings_of


class BalanceRun:
    def __init__(self, source: Source, *, allow_code: bool) -> None:
        self.progress = ("Starting", 0, 1)
        self.findings: list[Finding] = []  # so far; or the errors that ended it
        self.page: bytes | None = None
        self.running = True
        threading.Thread(target=self._follow, args=((source, allow_code),), daemon=True).start()

    def stop(self) -> None:
        self.running = False

    def _follow(self, question: tuple[Source, bool]) -> None:
        for answer in answers(__name__, question, lambda: self.running):
            if isinstance(answer, bytes):
                self.page = answer
            elif isinstance(answer, Finding):
                self.findings.append(answer)
            else:
                self.progress = answer
        self.running = False


def _analyse(question: tuple[Source, bool], send: Send) -> None:
    from pnp.documents.reports.balance_page import balance_html
    from pnp.pipeline.balancing import balance_game
    from pnp.playtest.balance.report import Topic
    from pnp.spec.loader import load_source

    def progress(*step: Any) -> None:
        send(step)

    def answered(topic: Topic) -> None:
        for finding in topic.findings:
            send(finding)

    source, allow_code = question
    try:
        report = balance_game(
            load_source(source), allow_code=allow_code, progress=progress, on_topic=answered
        )
        send(balance_html(report))
    except Exception as problem:
        for finding in findings_of(problem):
            send(finding)


if __name__ == "__main__":
    serve(_analyse)

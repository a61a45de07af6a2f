"""What all the experiments on one game share: its bots, its main sample, and seeds that are still fresh."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, Severity
from pnp.model.progress import Progress
from pnp.playtest.balance.survey import Survey, Watch
from pnp.playtest.breakdowns import dead_end
from pnp.playtest.budget import default_games
from pnp.playtest.commands import replay_command
from pnp.playtest.evidence import Sample
from pnp.playtest.playout import Outcome
from pnp.playtest.runner import Batch, Lineup, Runner
from pnp.playtest.simulating import findings_of
from pnp.playtest.simulation import summarise
from pnp.rules.match import Match

T = TypeVar("T")


class Study:
    def __init__(
        self,
        match: Match,
        lineup: Lineup,
        runner: Runner,
        games: int | None,
        seed: int,
        progress: Progress | None,
    ) -> None:
        """Plays the main sample. GameError if the engine fails in it."""
        self.match, self.lineup = match, lineup
        self._runner, self._progress, self._next_seed = runner, progress, seed
        self.games = games or default_games(match, lineup, runner)
        [records] = self.run("Playing", [Batch(match, Watch(lineup), self.fresh_seeds(self.games))])
        self.survey = Survey(records)
        self.outcomes, self.played = self.survey.outcomes, self.games
        findings = findings_of(Sample(match, lineup.bots, self.outcomes))
        if any(outcome.fault for outcome in self.outcomes):
            raise GameError(findings)
        self.overview = summarise(match, self.outcomes)
        self.faults = {(finding.code, finding.where): finding for finding in findings}
        # A habit may stall a game for ever, and such a game is nobody's win.
        self.most_steps = 2 * max(outcome.steps for outcome in self.outcomes) + 100
        names = list(dict.fromkeys(bot.name for bot in lineup.bots))
        self.bots = f"{' and '.join(names)} bots"
        self.is_random = names == ["random"]
        self.is_never_won = not any(game.winners for game in self.outcomes)
        self.is_always_won = len(self.overview.sides) == 1 and all(game.winners for game in self.outcomes)

    @property
    def unmeasurable(self) -> str:
        """If every game has the same result, why finding no effect on the chance to win means nothing."""
        if not (self.is_never_won or self.is_always_won):
            return ""
        return f"This could not be measured, because {'no' if self.is_never_won else 'every'} game was won."

    def fresh_seeds(self, count: int) -> range:
        self._next_seed += count
        return range(self._next_seed - count, self._next_seed)

    def run(self, doing: str, batches: Sequence[Batch[T]]) -> list[list[T]]:
        return self._runner.run(batches, partial(self._progress, doing) if self._progress else None)

    def count(self, outcomes: Iterable[Outcome]) -> None:
        """Note an experiment's games. Unusual play can reach a fault that the usual play does not."""
        for outcome in outcomes:
            self.played += 1
            if fault := outcome.fault or self._dead_end(outcome):
                self.faults.setdefault((fault.code, fault.where), replace(fault, replay=self.replay(outcome)))

    def _dead_end(self, game: Outcome) -> Finding | None:
        if game.ending != "dead-end":
            return None
        return dead_end(game, "an experiment", self.match.game.lines.get("engine"), self.replay(game))

    def replay(self, outcome: Outcome) -> str:
        return replay_command(self.match, outcome)

    def finding(self, severity: Severity, code: str, message: str, replay: str) -> Finding:
        """About the rules as a whole."""
        lines = self.match.lines
        return Finding(severity, code, message, lines.get("engine") or lines.get("play"), replay)

"""Runs the audit of one game, and reports the results."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, get_args

from tools.audit.mutant import Kind, Mutant
from tools.audit.reasons import Reason, reason_for, stale
from tools.audit.trial import CHECKS, Catch, UnfairTrialError, mutants_of, trial


class Result(NamedTuple):
    mutant: Mutant
    catch: Catch | None
    reason: Reason | None
    unfair: str = ""

    def __str__(self) -> str:
        if self.unfair:
            return f"{self.mutant.name}\n    unfair trial: {self.unfair}"
        if self.catch:
            first = self.catch.errors[0]
            more = f" (and {len(self.catch.errors) - 1} more)" * (len(self.catch.errors) > 1)
            return (
                f"{self.mutant.name}\n    caught by {self.catch.check}, {first.code}: {first.message}{more}"
            )
        return f"{self.mutant.name}\n    survives: {self.reason.why if self.reason else 'NO REASON GIVEN'}"


class Audit(NamedTuple):
    game: str
    results: list[Result]
    failures: list[str]


def audit(
    game: str,
    reasons: list[Reason],
    *,
    choose: Callable[[list[Mutant]], list[Mutant]] = list,
    games: str = "as needed",
    each: Callable[..., Iterator[Any]] = map,
    watch: Callable[[Result], None] | None = None,
) -> Audit:
    mutants = mutants_of(game)
    results, failures = [], []
    for result in each(partial(_result, game, reasons, games), choose(mutants)):
        results.append(result)
        if watch:
            watch(result)
        if result.unfair or not (result.catch or result.reason):
            fault = f"unfair trial ({result.unfair})" if result.unfair else "unexplained survivor"
            failures.append(f"{fault}: {result.mutant.name}\n    {result.mutant.command(game)}")
    caught = {result.mutant.name: result.catch.check for result in results if result.catch}
    return Audit(game, results, [*failures, *stale(reasons, [mutant.name for mutant in mutants], caught)])


def _result(game: str, reasons: list[Reason], games: str, mutant: Mutant) -> Result:
    """The full check is slow, so it runs only on survivors of the quick check that have no listed reason."""
    reason = reason_for(mutant.name, reasons)
    try:
        catch = trial(game, mutant, quick=True)
        if not catch and (games == "full" or (games == "as needed" and not reason)):
            catch = trial(game, mutant, quick=False)
    except UnfairTrialError as problem:
        return Result(mutant, None, None, str(problem))
    return Result(mutant, catch, reason)


def sample(mutants: Sequence[Mutant], size: int, seed: int) -> list[Mutant]:
    """`size` of each kind."""
    chance = Random(seed)
    kinds = ([mutant for mutant in mutants if mutant.kind == kind] for kind in get_args(Kind))
    return [mutant for alike in kinds for mutant in chance.sample(alike, min(size, len(alike)))]


def table(audits: Sequence[Audit]) -> str:
    """In Markdown, as the manual shows it."""
    groups = {one.game: one.results for one in audits}
    every = [result for one in audits for result in one.results]
    groups |= {f"*{kind}*": [r for r in every if r.mutant.kind == kind] for kind in get_args(Kind)}
    rows = [["", "mutants", *CHECKS, "survivors"]]
    for label, results in (groups | {"all": every}).items():
        counts = Counter(result.catch and result.catch.check for result in results)
        rows.append([label, f"{len(results):,}", *(f"{counts[check]:,}" for check in (*CHECKS, None))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)

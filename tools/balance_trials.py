"""How often `pnp balance` finds a planted fault, and how often it warns of a fair game.

python -m tools.balance_trials [--seeds N] [--bots NAME] [--games N] [--jobs N] [TRIAL...]

Each trial's bot is trained once, and kept in output/.bots.
"""

import argparse
import csv
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pnp
from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.pipeline.balancing import balance_game
from pnp.playtest.balance.report import Topic
from pnp.spec.project import starters_root

_SEEDS_APART = 1_000_000  # so that no two runs share a game


class Fault(NamedTuple):
    code: str
    word: str = ""  # that the finding must hold

    def is_in(self, findings: Sequence[Finding]) -> bool:
        return any(finding.code == self.code and self.word in finding.message for finding in findings)


class Trial(NamedTuple):
    game: str
    players: int | None
    settings: dict[str, object]
    faults: tuple[Fault, ...]  # with none, the game is fair, and any warning is false
    seeds: int = 10


def _places_with_market(does: str) -> list[dict[str, str]]:
    with (starters_root() / "components/harvest-hollow/places.csv").open(encoding="utf-8") as file:
        return [row | {"Does": does} if row["Value"] == "Market" else row for row in csv.DictReader(file)]


_DUEL_CELLS = {"Fox.attack": 6, "Fox.health": 6, "Hedgehog.attack": 0, "Hedgehog.health": 1}
TRIALS = {
    "cards-drafted": Trial(
        "rock-pool",
        2,
        {"pieces.cards.Starfish.scores": "add 7 to points", "pieces.cards.Octopus.scores": "add 0 to points"},
        (Fault("strong-piece", "'Starfish'"), Fault("weak-piece", "'Octopus'")),
    ),
    "cards-dealt": Trial(
        "wildwood-duel",
        2,
        {f"pieces.cards.{cell}": value for cell, value in _DUEL_CELLS.items()},
        (Fault("strong-piece", "'Fox'"), Fault("weak-piece", "'Hedgehog'")),
    ),
    "action": Trial(
        "harvest-hollow",
        2,
        {"tables.places": {"rows": _places_with_market("add 7 to points")}},
        (Fault("dominant-strategy", "'Market'"),),
    ),
    "fair": Trial(str(Path(__file__).with_name("even_draft.yaml")), None, {}, (), seeds=20),
}


class _AllFoundError(Exception):
    """The rest of the report could not change the trial's result."""


def _findings(game: Game, faults: Sequence[Fault], **options: Any) -> list[Finding]:
    """Those of one report, which is cut short once it has named every fault."""
    found: list[Finding] = []

    def note(topic: Topic) -> None:
        found.extend(topic.findings)
        if faults and all(fault.is_in(found) for fault in faults):
            raise _AllFoundError

    with suppress(_AllFoundError):
        return list(balance_game(game, on_topic=note, **options).findings)
    return found


def run_trial(name: str, seeds: int | None, **options: Any) -> Iterator[str]:
    """A row of Markdown for each fault."""
    trial = TRIALS[name]
    game, runs = pnp.load(trial.game, set=trial.settings, players=trial.players), []
    for run in range(seeds or trial.seeds):
        runs.append(_findings(game, trial.faults, seed=run * _SEEDS_APART, **options))
        print(f"{name}, run {run + 1}:", *runs[-1], sep="\n  ", file=sys.stderr, flush=True)
    for fault in trial.faults:
        hits = sum(map(fault.is_in, runs))
        yield f"| `{name}` | `{fault.code}` {fault.word} | {hits} of {len(runs)} |"
    if not trial.faults:
        alarms = sum(any(finding.severity != "note" for finding in findings) for findings in runs)
        yield f"| `{name}` | Any warning | {alarms} of {len(runs)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; by default, all"
    )
    parser.add_argument("--seeds", type=int, help="runs of each trial")
    parser.add_argument("--bots", help="by default, as for pnp balance")
    parser.add_argument("--games", type=int, help="by default, as for pnp balance")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    if unknown := set(given.trials) - set(TRIALS):
        parser.error(f"there is no trial {min(unknown)}")
    print("| Trial | Finding | Reported in |\n|---|---|--:|")
    for name in given.trials or TRIALS:
        for row in run_trial(name, given.seeds, games=given.games, bots=given.bots, jobs=given.jobs):
            print(row, flush=True)


if __name__ == "__main__":
    main()

"""Race many sets of values, move from the best to its neighbours, and confirm the result on fresh seeds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game
from pnp.model.progress import Progress, counted
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.budget import default_games
from pnp.playtest.playout import Outcome
from pnp.playtest.ranges import refuse_repeats, with_settings
from pnp.playtest.runner import Batch, Lineup, Runner
from pnp.playtest.simulating import checked_games
from pnp.playtest.simulation import game_settings
from pnp.playtest.tuning.candidate import Candidate, Standing
from pnp.playtest.tuning.report import Target, Tuning
from pnp.playtest.tuning.space import Point, Space
from pnp.playtest.tuning.wants import Want, read_want
from pnp.rules.loading import ready_match
from pnp.rules.match import Match

if TYPE_CHECKING:
    from concurrent.futures import Executor

_HEATS = (8, 4, 2, 1)  # a race plays up to 1/8 of the games, then 1/4, and so on
_FEWEST_GAMES = 16
_FINALISTS = 3  # a race is not halved below this
_MOST_MOVES = 12
_CONFIRMING = (1, 1, 2)  # the fresh games of each look, as multiples of a race's
_MOST_CONFIRMED = 4
_SURE, _SURE_ENOUGH, _UNLIKELY = 0.97, 0.85, 0.2  # chances that every want is met


def tune_game(
    game: Game,
    *,
    vary: Sequence[str],
    want: Sequence[str],
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    rotate: bool = False,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    facilities: Facilities | None = None,
) -> Tuning:
    """`games` is the most that one set of values plays in the search. GameError if none can be played."""
    if not vary or not want:
        raise OptionError(
            "say what may change and what you want, as in --vary rules.goal=50..100 --want length=20..30"
        )
    facilities = (facilities or Facilities())._replace(jobs=jobs, executor=executor)

    def seated(changed: Game) -> tuple[Match, Lineup]:
        match = ready_match(changed, seats=seats, allow_code=allow_code)
        return match, Lineup(seat_bots(bots, match, facilities), rotate)

    match = ready_match(game, seats=seats, allow_code=allow_code)
    wants, space = [read_want(text, match) for text in want], Space(game, match.players, vary)
    refuse_repeats("--want", [one.name for one in wants])
    with Runner(jobs, executor) as runner:
        games = default_games(*seated(game), runner) if games is None else checked_games(games)
        search = _Search(game, space, wants, seated, runner, range(seed, seed + games), facilities.progress)
        search.explore()
        best, standing = search.confirm()
    return Tuning(
        game=game.name,
        title=game.title,
        bots=tuple(dict.fromkeys(bot.name for bot in best.lineup.bots)),
        settings=game_settings(game),
        met=not standing.miss,
        sure=standing.chance >= _SURE_ENOUGH,
        values=space.values(best.point),
        before={axis.path: axis.current for axis in space.axes},
        targets=tuple(Target(w.name, w.low, w.high, w.is_share, standing.measured[w.name]) for w in wants),
        games=standing.games,
        unfinished=standing.unfinished,
        tried=len(search.candidates) + len(search.unplayable),
        unplayable=len(search.unplayable),
        why_unplayable=search.reasons()[0].message if search.unplayable else "",
        played=search.played,
    )


@dataclass
class _Search:
    game: Game
    space: Space
    wants: Sequence[Want]
    seated: Callable[[Game], tuple[Match, Lineup]]
    runner: Runner
    seeds: range  # every candidate races on these
    progress: Progress | None
    candidates: dict[Point, Candidate] = field(default_factory=dict)
    unplayable: dict[Point, tuple[Finding, ...]] = field(default_factory=dict)
    played: int = 0

    def explore(self) -> None:
        leader, stride = self._race(self.space.starts(Random(self.seeds[0]))), self.space.widest_stride
        for _ in range(_MOST_MOVES):
            before, leader = leader, self._race([leader.point, *self.space.neighbours(leader.point, stride)])
            if leader is before and stride == 1:
                return
            stride = (stride + 1) // 2 if leader is before else stride

    def confirm(self) -> tuple[Candidate, Standing]:
        """The search favours whatever was lucky, so only fresh seeds give honest figures."""
        results: list[tuple[Candidate, Standing]] = []
        for candidate in sorted(self.candidates.values(), key=Candidate.rank):
            if len(results) == _MOST_CONFIRMED or (results and candidate.standing.is_hopeless):
                break
            if standing := self._on_fresh_seeds(candidate):
                if standing.chance >= _SURE_ENOUGH:
                    return candidate, standing
                results.append((candidate, standing))
        if not results:
            raise self._nothing_playable()
        return min(results, key=lambda result: (result[1].miss, -result[1].chance))

    def reasons(self, remark: str = "") -> list[Finding]:
        """Why the values nearest to the spec's were ruled out, of those that were."""
        point = min(self.unplayable, key=self.space.change)
        tried = f" (with {', '.join(self._settings(point))}{remark})"
        return [replace(finding, message=finding.message + tried) for finding in self.unplayable[point]]

    def _race(self, points: Iterable[Point]) -> Candidate:
        live = self._load(list(dict.fromkeys(points)))
        for divisor in _HEATS:
            seeds = self.seeds[: max(len(self.seeds) // divisor, _FEWEST_GAMES)]
            self._catch_up([one for one in live if not one.games or one.standing.chance < _SURE], seeds)
            live = sorted((one for one in live if one.point in self.candidates), key=Candidate.rank)
            # A larger change is of no interest once a smaller one surely meets the wants.
            enough = min((one.change for one in live if one.standing.chance >= _SURE), default=float("inf"))
            rivals = [one for one in live[1:] if one.change < enough and not one.standing.is_hopeless]
            live = [*live[:1], *rivals][: max((len(live) + 1) // 2, _FINALISTS)]
            if len(live) < 2:
                break
        if not self.candidates:
            raise self._nothing_playable()
        return live[0] if live else min(self.candidates.values(), key=Candidate.rank)

    def _load(self, points: Sequence[Point]) -> list[Candidate]:
        new = [point for point in points if point not in self.candidates and point not in self.unplayable]
        for point in counted(self.progress, "Reading the values to try", new, len(new)):
            game = with_settings("--vary", self.game, self._settings(point))
            try:
                if isinstance(game, GameError):
                    raise game
                self.candidates[point] = Candidate(point, self.space.change(point), *self.seated(game))
            except GameError as refusal:
                self.unplayable[point] = refusal.findings
        return [self.candidates[point] for point in points if point in self.candidates]

    def _catch_up(self, candidates: Sequence[Candidate], seeds: range) -> None:
        batches = [Batch(one.match, one.lineup, seeds[len(one.games) :]) for one in candidates]
        doing = f"Trying values ({len(self.candidates)} so far)"
        for candidate, games in zip(candidates, self._play(doing, batches), strict=True):
            candidate.games += games
            if self._is_playable(candidate, candidate.games):
                candidate.standing = Standing(self.wants, candidate.games)

    def _on_fresh_seeds(self, candidate: Candidate) -> Standing | None:
        games: list[Outcome] = []
        for multiple in _CONFIRMING:
            start = self.seeds.stop + len(games)
            seeds = range(start, start + multiple * max(len(self.seeds), _FEWEST_GAMES))
            games += self._play(
                "Confirming with new games", [Batch(candidate.match, candidate.lineup, seeds)]
            )[0]
            if not self._is_playable(candidate, games):
                return None
            standing = Standing(self.wants, games)
            if not _UNLIKELY < standing.chance < _SURE:
                break
        return standing

    def _play(self, doing: str, batches: Sequence[Batch[Outcome]]) -> list[list[Outcome]]:
        self.played += sum(len(batch.seeds) for batch in batches)
        return self.runner.run(batches, partial(self.progress, doing) if self.progress else None)

    def _is_playable(self, candidate: Candidate, games: list[Outcome]) -> bool:
        """One that is not is dropped."""
        if faults := candidate.faults(games, self.wants):
            self.unplayable[candidate.point] = faults
            del self.candidates[candidate.point]
        return not faults

    def _settings(self, point: Point) -> list[str]:
        return [f"{path}={value}" for path, value in self.space.values(point).items()]

    def _nothing_playable(self) -> GameError:
        return GameError(self.reasons("; all the other values were ruled out too"))

"""Every question about a game's balance, with the cheapest first."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pnp.model.game import Game
from pnp.playtest.balance.actions import action_topic
from pnp.playtest.balance.course import course_topics
from pnp.playtest.balance.pieces import piece_topic
from pnp.playtest.balance.report import Balance, Topic
from pnp.playtest.balance.skill import skill_topic
from pnp.playtest.balance.strategies import strategy_topic
from pnp.playtest.balance.study import Study
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.bots.registry import bot_names, seat_bots
from pnp.playtest.runner import Lineup, Runner
from pnp.playtest.simulating import checked_games
from pnp.rules.loading import ready_match

if TYPE_CHECKING:
    from concurrent.futures import Executor


def analyse(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    facilities: Facilities | None = None,
    on_topic: Callable[[Topic], None] = lambda _: None,
) -> Balance:
    """`games` is the size of the main sample, and the experiments play in proportion to it.

    `on_topic` is given each answer as soon as it is known.
    """
    games = None if games is None else checked_games(games)
    facilities = (facilities or Facilities())._replace(jobs=jobs, executor=executor)
    match = ready_match(game, seats=seats, allow_code=allow_code)
    topics: list[Topic] = []

    def answered(*more: Topic) -> None:
        for topic in more:
            topics.append(topic)
            on_topic(topic)

    with Runner(jobs, executor) as runner:
        seated = seat_bots(bots or ("learned" if "learned" in bot_names(match) else None), match, facilities)
        lineup = Lineup(seated, rotate=len({bot.name for bot in seated}) > 1)
        study = Study(match, lineup, runner, games, seed, facilities.progress)
        answered(*course_topics(study))
        if study.overview.length is None:  # each experiment would run to the limit on steps, for nothing
            return Balance(study.overview, study.played, tuple(topics), tuple(study.faults.values()))
        answered(skill_topic(study))
        about_actions, actions, dead = action_topic(study)
        answered(about_actions)
        about_strategies, challenges = strategy_topic(study, dead)
        answered(about_strategies)
        about_pieces, pieces = piece_topic(study)
        answered(about_pieces)
    return Balance(
        overview=study.overview,
        played=study.played,
        topics=tuple(topics),
        pieces=tuple(pieces),
        actions=tuple(actions),
        challenges=tuple(challenges),
        faults=tuple(study.faults.values()),
        lessons=tuple(
            lesson for bot in {bot.name: bot for bot in seated}.values() for lesson in bot.lessons()
        ),
    )

"""python -m benchmarks.strength [GAME:RIVAL]...: how often the bots that know no game beat one that does."""

from pathlib import Path
from time import process_time

import click

import pnp
from pnp.pipeline.playtesting import bot_facilities
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from pnp.playtest.statistics import interval
from pnp.rules.loading import ready_match
from pnp.rules.match import Match
from pnp.spec.project import games_in, starters_root

_FIXTURES = Path(__file__).parents[1] / "tests" / "rules" / "language" / "games"
_RIVALS = {"pig": "hold_at_20", "bazaar": "ingots", "masquerade": "random"}
_USUAL = [f"{_FIXTURES / name}.yaml:{rival}" for name, rival in _RIVALS.items()]


@click.command()
@click.argument("contests", nargs=-1)
@click.option(
    "--bot", "bots", multiple=True, default=("learned:0", "learned:1", "learned:2"), show_default=True
)
@click.option("--games", type=click.IntRange(min=2), default=1000, show_default=True)
@click.option(
    "--starters",
    is_flag=True,
    help="Play each starter's own strategy with every seat filled, and keep the bots as pnp balance does.",
)
def main(contests: tuple[str, ...], bots: tuple[str, ...], games: int, starters: bool) -> None:
    """A contest has the fewest seats from two up. Everything runs in one process."""
    for contest in contests or (() if starters else _USUAL):
        name, _, rival = contest.rpartition(":")
        game = pnp.load(name)
        match = ready_match(game, seats=min(game.seatings, key=lambda seats: (seats < 2, seats)))
        _report(match, bots, rival, games, None)
    for game in map(pnp.load, games_in(starters_root()) if starters else ()):
        _report(ready_match(game), bots, "heuristic", games, bot_facilities(game, None))


def _report(match: Match, bots: tuple[str, ...], rival: str, games: int, kept: Facilities | None) -> None:
    """The bot takes each seat in turn. In a cooperative game it takes all, and then its rival does."""
    together = match.engine.cooperative
    other = seat_bots(rival, match)[0]
    for name in (*bots, rival) if together else bots:
        began = process_time()
        bot = seat_bots(name, match, kept)[0]
        trained, wins = process_time(), 0.0
        for seed in range(games):
            seat = seed % match.players
            seated = [bot if together or each == seat else other for each in range(match.players)]
            wins += play(match, seated, seed).share(seat)
        low, high = interval(wins, games)
        click.echo(
            f"{match.game.name}: {name} wins {wins / games:.1%} ({low:.1%} to {high:.1%}) against {rival}, "
            f"{match.players} seats; {trained - began:.0f} s to prepare, "
            f"{games / (process_time() - trained):.3g} games a second"
        )


if __name__ == "__main__":
    main()

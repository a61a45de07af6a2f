"""python -m benchmarks.strength [GAME:RIVAL]...: how often general bots beat a game's own bot."""

from pathlib import Path
from time import process_time

import click

import pnp
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from pnp.playtest.statistics import interval
from pnp.rules.loading import ready_match

_FIXTURES = Path(__file__).parents[1] / "tests" / "rules" / "language" / "games"
_USUAL = [
    f"{_FIXTURES / name}.yaml:{rival}"
    for name, rival in {
        "pig": "twenty",
        "bazaar": "ingots",
        "masquerade": "random",
        "elemental-cycle": "random",
    }.items()
]


@click.command()
@click.argument("contests", nargs=-1)
@click.option(
    "--bot", "bots", multiple=True, default=("learned:0", "learned:1", "learned:2"), show_default=True
)
@click.option("--games", type=click.IntRange(min=2), default=1000, show_default=True)
def main(contests: tuple[str, ...], bots: tuple[str, ...], games: int) -> None:
    """With the fewest seats from two up, in one process. The bot takes each seat in turn; in a game that is
    played together it takes them all, and the rival's own rate follows."""
    for contest in contests or _USUAL:
        name, _, rival = contest.rpartition(":")
        game = pnp.load(name)
        match = ready_match(game, seats=min(game.seatings, key=lambda seats: (seats < 2, seats)))
        for name in (*bots, rival) if match.engine.cooperative else bots:
            began = process_time()
            bot, other = seat_bots(name, match)[0], seat_bots(rival, match)[0]
            trained, wins = process_time(), 0.0
            for seed in range(games):
                seat = seed % match.players
                together = match.engine.cooperative
                seated = [bot if together or each == seat else other for each in range(match.players)]
                winners = play(match, seated, seed).winners
                wins += (seat in winners) / (1 if together else max(len(winners), 1))
            low, high = interval(wins, games)
            click.echo(
                f"{game.name}: {name} wins {wins / games:.1%} ({low:.1%} to {high:.1%}) against {rival}, "
                f"{match.players} seats; {trained - began:.0f} s to prepare, "
                f"{games / (process_time() - trained):.3g} games a second"
            )


if __name__ == "__main__":
    main()

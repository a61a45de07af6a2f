"""What the bot sees when it looks at the table: how long squares will last, and what each period lacks."""

from functools import cached_property, lru_cache

from pnp.games.kronopolis.city import KRONOLIUM, PERIODS, Square
from pnp.games.kronopolis.state import State

FOR_EVER = 99


@lru_cache(maxsize=256)
def _lives(eras: tuple[tuple[Square, ...], ...], turn: int, turns: int) -> dict[Square, int]:
    lives = {}
    for era, squares in enumerate(eras, 1):
        for above, square in enumerate(squares):
            first = len(eras) * above + era
            wait = first - turn if first >= turn else (first - turn) % len(eras)
            lives[square] = wait if turn + wait < turns else FOR_EVER  # the last flux is too late to matter
    return lives


class Outlook:
    def __init__(self, game: State) -> None:
        self.game = game
        self.table = game.table
        self.turns_left = game.rules.turns - game.turn
        lives = _lives(tuple(game.city.eras.values()), game.turn, game.rules.turns)
        # Turns until the flux can strike a square; 0 is this turn.
        self.life = (lives | dict.fromkeys(game.table.anchored, FOR_EVER)).__getitem__
        self.stocks = {period: game.table.stock(period) for period in PERIODS}
        self.sites: dict[tuple[str, str], Square] = {}
        for square in sorted(game.table.buildings, key=self._merit):
            self.sites[game.table.period_of(square), game.table.buildings[square].effect] = square

    def _merit(self, square: Square) -> tuple[int, int]:
        design = self.table.buildings[square]
        return self.table.fuel.get(square, 0), -design.power if design.effect == "refine" else design.power

    def site(self, period: str, effect: str) -> Square | None:
        """The best building with this effect that stands in the period."""
        return self.sites.get((period, effect))

    def power(self, square: Square) -> int:
        return self.table.buildings[square].power

    @cached_property
    def lack(self) -> dict[str, int]:
        """Kronolium that each period has still to find; below zero, its surplus."""
        return {p: self.fuel_missing(p) - self.stocks[p].get(KRONOLIUM, 0) for p in PERIODS}

    def fuel_missing(self, period: str) -> int:
        if square := self.site(period, "stabilize"):
            return self.table.fuel_missing(square)
        return min(d.power for d in self.game.city.designs[period].values() if d.effect == "stabilize")

    @cached_property
    def workers(self) -> dict[str, int]:
        counts = {period: len(pool) for period, pool in self.table.pools.items()}
        for square in self.table.posted:
            counts[self.table.period_of(square)] += 1
        return counts

    def is_ready(self) -> bool:
        return all(self.workers[period] and not self.fuel_missing(period) for period in PERIODS)

"""The bot itself: trained once for a set of rules and pieces, and then kept on disk."""

import zlib
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

import msgspec

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Facilities, Player, Request
from pnp.playtest.workers import cores, worker_pool
from pnp.rules.engine import Engine

if TYPE_CHECKING:
    from pnp.playtest.bots.learned.policy import Senses
    from pnp.playtest.bots.learned.training import Mapper, Trained

_METHOD = 1  # raise it when features or training change, so that no stale file is used
_MOST_EFFORT = 10_000  # per cent
_LARGEST_FILE = 200_000_000  # bytes, unpacked


class LearnedBot(Bot, frozen=True):
    keyword = "learned"
    argument = "SEED"

    packed: bytes  # as on disk

    @classmethod
    def names(cls, engine: type[Engine[Any]]) -> Collection[str]:
        # By name, since a Python engine should not have to wait for the compiler to be imported.
        return (
            (cls.keyword,)
            if any(base.__module__ == "pnp.rules.language.engine" for base in engine.__mro__)
            else ()
        )

    @classmethod
    def prepare(cls, request: Request) -> Self:
        from pnp.playtest.bots.learned.survey import start
        from pnp.playtest.bots.learned.training import train

        seed, effort = _seed_and_effort(request)
        progress, cache = request.facilities.progress, request.facilities.cache
        file = f"learned-{_METHOD}-{start(request.match).program.digest[:24]}-{seed}-{effort}"
        if cache and (packed := cache.read(file)):
            with suppress(zlib.error, msgspec.DecodeError):  # a damaged file is made again
                _unpacked(packed)
                return cls(request.name, packed)

        def report(done: int, total: int) -> None:
            if progress:
                progress("Training the learned bot", done, total)

        with _mapper(request.facilities) as run:
            trained = train(request.match, seed, effort / 100, run, report)
        packed = zlib.compress(msgspec.json.encode(trained))
        if cache:
            cache.write(file, packed)
        return cls(request.name, packed)

    def lessons(self) -> list[str]:
        return _unpacked(self.packed).lessons

    def player(self) -> Player:
        from pnp.playtest.bots.learned.policy import COOL, chances, draw, weigh

        trained, decisions = _unpacked(self.packed), 0

        def choose(decision: Decision) -> Hashable:
            nonlocal decisions
            decisions += 1
            state: Any = decision.glance()
            guess: Any = decision.guess if state.program.has_secrets else lambda: state
            senses = _senses(state.__class__, self.packed)
            scores = weigh(senses, trained.weights, state, decision.actions, guess).scores
            # A game that lasts far longer than a random one is going round in circles; chance breaks them.
            temperature = COOL * max(1.0, 4 * decisions / (trained.survey.steps + 20)) ** 3
            return decision.actions[draw(chances(scores, temperature), decision.rng)]

        return choose


def _seed_and_effort(request: Request) -> tuple[int, int]:
    seed, colon, effort = ("0" if request.argument is None else request.argument).partition(":")
    numbers = (seed, effort if colon else "100")
    if (
        all(text.isascii() and text.isdigit() and len(text) < 10 for text in numbers)
        and 0 < int(numbers[1]) <= _MOST_EFFORT
    ):
        return int(numbers[0]), int(numbers[1])
    raise OptionError(
        f"'{request.name}' is not a learned bot; write learned, learned:SEED, or learned:SEED:EFFORT with an "
        f"effort from 1 to {_MOST_EFFORT:,} per cent"
    )


@contextmanager
def _mapper(facilities: Facilities) -> Iterator["Mapper"]:
    if facilities.executor:
        submit = facilities.executor.submit
        yield lambda function, jobs: [future.result() for future in [submit(function, job) for job in jobs]]
    elif (facilities.jobs or cores()) > 1:
        with worker_pool(2, "training a bot") as pool:
            yield pool.map
    else:
        yield map


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> "Trained":
    from pnp.playtest.bots.learned.training import Trained

    return msgspec.json.decode(zlib.decompressobj().decompress(packed, _LARGEST_FILE), type=Trained)


@lru_cache(maxsize=8)
def _senses(engine: Any, packed: bytes) -> "Senses":
    from pnp.playtest.bots.learned.policy import Senses

    return Senses(engine, _unpacked(packed).survey)

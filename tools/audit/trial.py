"""Makes a game's mutants, and puts each through the real loader and the real check."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from pnp.checks.fit import check_fit
from pnp.checks.play import check_play
from pnp.checks.spec_checks import check_assertions
from pnp.checks.suite import run_checks
from pnp.draw.painter import Painter
from pnp.model.cell import plain
from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game
from pnp.spec.loader import load_game
from pnp.spec.yaml.tree import data_of, read_yaml
from tools.audit.boards import damaged_spaces
from tools.audit.dice import damaged_dice
from tools.audit.mutant import Mutant
from tools.audit.sets import blank_rules, damaged_sets

CHECKS = ("loader", "needs", "own checks", "fit", "playouts", "print and rulebook")
_FAILED_LOOK_UP = re.compile(r"has no (part called|item) ")


class UnfairTrialError(Exception):
    """The audit itself made a mistake, so catching the mutant would prove nothing."""


class Catch(NamedTuple):
    check: str  # one of CHECKS
    errors: tuple[Finding, ...]


def mutants_of(name: str) -> list[Mutant]:
    game = _intact(name)
    spec = data_of(read_yaml(game.source.file))
    mutants = list(blank_rules(game))
    for component in game.components.values():
        keys = spec["components"][component.name]
        mutants += [
            *damaged_sets(component, keys),
            *damaged_dice(component),
            *damaged_spaces(component, keys),
        ]
    return mutants


def trial(name: str, mutant: Mutant, *, quick: bool) -> Catch | None:
    """The first kind of check that gives an error. None if the mutant survives."""
    _try_control(name, mutant.control)
    try:
        game = load_game(name, settings=mutant.settings)
    except OptionError as problem:
        raise UnfairTrialError(f"it cannot be written: {problem}") from None
    except GameError as problem:
        errors = _errors(problem.findings)
        if not any(map(_is_about_a_value, errors)):
            raise UnfairTrialError(f"it is badly written: {errors[0]}") from None
        return Catch("loader", errors)
    if _contents(game) == _contents(_intact(name)):
        raise UnfairTrialError("it does no damage")
    catch = _first_catch(game, quick)
    if catch:
        _try_intact(name, quick or catch.check != "playouts")
    return catch


def _is_about_a_value(error: Finding) -> bool:
    """Any other error from the loader is about how the mutant is written."""
    return error.code == "bad-value" or bool(_FAILED_LOOK_UP.search(error.message))


def _first_catch(game: Game, quick: bool) -> Catch | None:
    caught = (Catch(check, _errors(findings)) for check, findings in _checks(game, quick))
    return next((catch for catch in caught if catch.errors), None)


def _checks(game: Game, quick: bool) -> Iterator[tuple[str, list[Finding]]]:
    """The parts of `pnp check`, the cheapest first."""
    yield "needs", check_play(game, games=0)[0]
    yield "own checks", check_assertions(game)
    yield "fit", check_fit(game)
    yield "playouts", check_play(game, quick=quick, jobs=1)[0]
    yield "print and rulebook", run_checks(game, _painter(), quick=quick, games=0).findings


def _errors(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if finding.severity == "error")


@cache
def _painter() -> Painter:
    return Painter()


@cache
def _intact(name: str) -> Game:
    return load_game(name)


@cache
def _try_intact(name: str, quick: bool) -> None:
    if catch := _first_catch(_intact(name), quick):
        raise UnfairTrialError(f"the game fails with no damage done: {catch.errors[0]}")


@cache
def _try_control(name: str, settings: tuple[str, ...]) -> None:
    try:
        same = _contents(load_game(name, settings=settings)) == _contents(_intact(name))
    except (GameError, OptionError) as problem:
        raise UnfairTrialError(f"{settings[0]} should change nothing, and gives {problem}") from None
    if not same:
        raise UnfairTrialError(f"{settings[0]} should change nothing, and changes the box")


def _contents(game: Game) -> Any:
    pieces = [
        (
            piece.label,
            piece.count,
            piece.worth,
            plain(piece.values),
            plain(getattr(piece.form, "results", getattr(piece.form, "positions", None))),
            [[(s.label, s.value, s.region, s.x, s.y, s.steps) for s in one] for one in piece.spaces.values()],
        )
        for component in game.components.values()
        for piece in component.pieces
    ]
    return game.rules, pieces

"""Finding a game's engine."""

import os
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from pnp.model import limits
from pnp.model.findings import Finding, GameError, OptionError, Where, error, has_errors, shown, suggest
from pnp.model.game import Game
from pnp.rules.match import Match
from pnp.rules.source import (
    EngineError,
    EngineSource,
    PlaySource,
    blame,
    exception_text,
    load_engine,
    rules_model,
)
from pnp.rules.watchdog import EngineStuck, watched

_BUNDLED = "pnp.games"  # a package of engines, which are loaded by name as a designer's are by path


def bundled_engines() -> list[str]:
    modules = iter_modules(import_module(_BUNDLED).__path__)
    return sorted(module.name.replace("_", "-") for module in modules)


def code_allowed(allow_code: bool) -> bool:
    return allow_code or os.environ.get("PNP_ALLOW_CODE") == "1"


def find_engine(game: Game, *, allow_code: bool = False) -> EngineSource | None:
    """The game's engine, known to load. None if it has none, or if it is a file that may not run."""
    if game.play:
        values = {players: seating.vars for players, seating in game.seatings.items()}
        return PlaySource("rules under play", play=game.play, vars=values, tables=game.tables)
    where = game.lines.get("engine")
    if game.engine is None or (isinstance(game.engine, Path) and not code_allowed(allow_code)):
        return None
    source = _file(game.engine, where) if isinstance(game.engine, Path) else _bundled(game.engine, where)
    try:
        with watched(source, patience=3):  # it may import large libraries
            rules_model(load_engine(source))
    except OptionError:
        raise
    except EngineStuck as stuck:
        raise error("engine-error", str(stuck), blame(stuck, source) or where) from None
    except EngineError as fault:
        raise error("bad-engine", f"{_name(game)} cannot be played: {fault}", where) from None
    except (Exception, SystemExit) as exception:
        message = f"{_name(game)} raised {exception_text(exception)} as it was loaded"
        raise error("engine-error", message, blame(exception, source) or where) from None
    return source


def left_out(game: Game) -> Finding:
    message = (
        f"{_name(game)} was not run, so no game was played: it is Python code, which can do anything on "
        "your computer; if you trust it, add --allow-code or set PNP_ALLOW_CODE=1"
    )
    return Finding("warning", "engine-left-out", message, game.lines.get("engine"))


def ready_match(game: Game, *, seats: int | None = None, allow_code: bool = False) -> Match:
    """A match that can be played, or else GameError."""
    if seats is not None and seats not in game.seatings:
        counts = ", ".join(map(str, game.seatings))
        raise OptionError(f"{game.name} cannot seat {seats} with these pieces; they are made for {counts}")
    if not game.has_rules:
        advice = "write its rules under `play`, or name a Python file under `engine`"
        message = f"{game.name} has no rules that bots can play; {advice}"
        raise error("no-engine", message, Where(shown(game.source.file), 1))
    source = find_engine(game, allow_code=allow_code)
    if source is None:
        warning = left_out(game)
        raise error(warning.code, warning.message, warning.where)
    match = Match.of(game, source, seats)
    if has_errors(match.findings):
        raise GameError(match.findings)
    return match


def _name(game: Game) -> str:
    return f"the engine {shown(game.engine) if isinstance(game.engine, Path) else game.engine}"


def _bundled(name: str, where: Where | None) -> EngineSource:
    known = bundled_engines()
    if name.replace("_", "-") not in known:
        message = f"there is no bundled engine '{name}'; {suggest(name, known)} (your own is a .py file)"
        raise error("unknown-engine", message, where)
    return EngineSource(f"{_BUNDLED}.{name.replace('-', '_')}")


def _file(path: Path, where: Where | None) -> EngineSource:
    try:
        if path.stat().st_size > limits.SPEC_BYTES:
            raise error("bad-engine", f"the engine {shown(path)} is too large to be source code", where)
        return EngineSource(str(path.absolute()), path.read_bytes())
    except OSError as fault:
        message = f"the engine {shown(path)} cannot be read ({fault.strerror}); correct its path"
        raise error("missing-engine", message, where) from None

"""Where an engine's code is, in a form that can be sent to another process and loaded there."""

import dataclasses
import inspect
import sys
import traceback
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, get_args

from msgspec import Struct

from pnp.model.findings import Finding, Where, shown
from pnp.model.play import Play
from pnp.rules.engine import Engine


class EngineError(Exception):
    """A module runs, but does not hold one usable engine."""


class EngineSource(Struct, frozen=True):
    name: str  # a module to import, or the path of the file that `code` was read from
    code: bytes | None = None


class PlaySource(EngineSource, frozen=True, eq=False, kw_only=True):
    """Rules written under `play`, with all that they read besides the box and the rule values."""

    play: Play
    vars: dict[int, dict[str, Any]]  # by the number of players
    tables: dict[str, tuple[Any, ...]]


class PlayError(Exception):
    """A fault of such rules, placed at its step."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


@dataclasses.dataclass(frozen=True)
class NoRules:
    """The rule values of an engine that declares none."""


@lru_cache(maxsize=32)
def load_engine(source: EngineSource) -> type[Engine[Any]]:
    module = import_module(source.name) if source.code is None else _run(source.name, source.code)
    if source.code is None and hasattr(module, "__path__"):
        from pkgutil import iter_modules

        parts = [import_module(f"{source.name}.{part.name}") for part in iter_modules(module.__path__)]
        engines = _engines_in([module, *parts])
    else:
        engines = _engines_in([module])
    if len(engines) != 1:
        names = ", ".join(engine.__name__ for engine in engines) or "none"
        raise EngineError(f"it should define one subclass of Engine, and defines {names}")
    if inspect.isabstract(engines[0]):
        raise EngineError(
            f"{engines[0].__name__} must define {', '.join(sorted(engines[0].__abstractmethods__))}"
        )
    if mistake := next(_declaration_mistakes(engines[0]), None):
        raise EngineError(mistake)
    return engines[0]


def _declaration_mistakes(engine: type[Engine[Any]]) -> Iterator[str]:
    """Mistakes that would otherwise surface far from the engine's own code."""
    if engine.__init__ is not Engine.__init__:
        yield f"{engine.__name__} must not define __init__; create its state in set_up()"
    if inspect.isfunction(inspect.getattr_static(engine, "check_box")):
        yield "check_box is called before any game; put @classmethod above it"
    plentiful: Any = engine.plentiful
    if not isinstance(plentiful, Collection) or not all(isinstance(name, str) for name in plentiful):
        yield f'plentiful is {plentiful!r}; make it a list of components\' names, such as ["gold"]'
    if not isinstance(engine.length_unit, str):
        yield f'length_unit is {engine.length_unit!r}; make it a word, such as "rounds"'
    strategies: Any = engine.pnp_strategies
    if not isinstance(strategies, Mapping) or not all(
        isinstance(name, str) and callable(strategy) for name, strategy in strategies.items()
    ):
        yield 'pnp_strategies must give a function for each name, such as {"cautious": cautious}'
    if not isinstance(engine.step_cap, int | float | property):
        yield f"step_cap is {engine.step_cap!r}; make it a number"


def _run(path: str, code: bytes) -> ModuleType:
    """Run a designer's file without importing it, which would leave a __pycache__ in their project."""
    module = ModuleType("pnp_engine_" + sha256(repr((path, code)).encode()).hexdigest()[:16])
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses and get_type_hints look for it there
    exec(compile(code, path, "exec", dont_inherit=True), module.__dict__)
    return module


def _engines_in(modules: list[ModuleType]) -> list[type[Engine[Any]]]:
    """The engines defined in this module, leaving out those that another of them inherits from."""
    defined = dict.fromkeys(
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Engine) and value.__module__ == module.__name__
    )
    return [
        one for one in defined if not any(other is not one and issubclass(other, one) for other in defined)
    ]


def rules_model(engine: type[Engine[Any]]) -> Any:
    """The `Rules` of `class Game(Engine[Rules])`."""
    for ancestor in engine.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            for argument in get_args(base):
                if dataclasses.is_dataclass(argument):
                    return argument
                if isinstance(argument, type) and argument not in (Any, type(None)):
                    raise EngineError(f"{argument.__name__} must be a dataclass: add @dataclass(frozen=True)")
    return NoRules


def blame(exception: BaseException, source: EngineSource) -> Where | None:
    """The innermost line of the engine's own code that an exception passed through."""
    if isinstance(exception, SyntaxError) and exception.filename:
        return Where(shown(Path(exception.filename)), exception.lineno or 1)
    where = None
    for frame, line in traceback.walk_tb(exception.__traceback__):
        if is_engine_code(frame, source):
            where = Where(shown(Path(frame.f_code.co_filename)), line)
    return where


def is_engine_code(frame: FrameType, source: EngineSource) -> bool:
    file, module = frame.f_code.co_filename, frame.f_globals.get("__name__", "")
    return file == source.name or (f"{module}.".startswith(f"{source.name}.") and not file.startswith("<"))


def exception_text(exception: BaseException) -> str:
    text = exception.msg if isinstance(exception, SyntaxError) else str(exception)
    return f"{type(exception).__name__}: {text}" if text else type(exception).__name__

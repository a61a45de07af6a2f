"""How an export target is declared.

The command's help imports every declaration, so a target imports the code that draws only in `prepare`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec.structs import replace

from pnp.expressions.arithmetic import whole
from pnp.model.cell import Cell
from pnp.model.filenames import File
from pnp.model.findings import OptionError
from pnp.model.game import Game
from pnp.model.printing import PRINT_KEYS, PrintOptions
from pnp.spec.printer import print_options

if TYPE_CHECKING:
    from pnp.targets.job import Job

T = TypeVar("T")
# Gives the files of an export, each named within the target's folder.
FileMaker = Callable[["Job"], Iterable[File]]


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """A flag of `pnp export`, and the keyword of the same name in `pnp.export`."""

    name: str
    metavar: str | None  # None for a switch, which takes no value
    help: str
    read: Callable[[Any], T]  # from text or a Python value; raises ValueError
    default: T
    default_in_words: str = ""


@dataclass(frozen=True)
class Request:
    """An export whose options have been read."""

    game: Game
    printing: PrintOptions
    _given: Mapping[Option[Any], Any]

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self._given.get(option, option.default)
        return value

    def __contains__(self, option: Option[Any]) -> bool:
        return option in self._given


@dataclass(frozen=True, kw_only=True)
class Target:
    name: str  # what --to calls it, and its folder in the kit
    help: str
    prepare: Callable[[Request], FileMaker]  # runs before any drawing, and raises OptionError
    options: tuple[Option[Any], ...] = ()
    print_keys: tuple[str, ...] = ("paper",)  # the print options that it takes
    takes_only: bool = True
    printed_at_home: bool = False  # so all of printer.yaml applies, and not just its paper
    default_bleed: float = 0.0

    @property
    def keywords(self) -> tuple[str, ...]:
        return (*["only"] * self.takes_only, *self.print_keys, *(option.name for option in self.options))

    def refuse_unused(self, keywords: Iterable[str]) -> None:
        if unused := [name for name in keywords if name not in self.keywords]:
            raise OptionError(
                f"{self.name} does not use {', '.join(map(flag, unused))}; it takes "
                f"{', '.join(map(flag, self.keywords))}"
            )

    def request(self, game: Game, given: Mapping[str, Any]) -> Request:
        values = {
            option: _read(option, given[option.name]) for option in self.options if option.name in given
        }
        return Request(game, self._printing(game, given), values)

    def _printing(self, game: Game, given: Mapping[str, Any]) -> PrintOptions:
        chosen = {key: given[key] for key in PRINT_KEYS if key in given}
        printing = print_options(game.source.home, chosen)
        if not self.printed_at_home:
            printing = PrintOptions(**{key: getattr(printing, key) for key in ("paper", *chosen)})
        return printing if "bleed" in given else replace(printing, bleed=printing.bleed or self.default_bleed)


def flag(keyword: str) -> str:
    return f"--{keyword.replace('_', '-')}"


def whole_number(least: int, most: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if not least <= (number := whole(Cell(str(value)))) <= most:
            raise ValueError(f"this must be from {least} to {most}, but is {number}")
        return number

    return read


def _read(option: Option[T], value: Any) -> T:
    try:
        return option.read(value)
    except OptionError:
        raise
    except ValueError as problem:
        raise OptionError(f"{flag(option.name)}: {problem}") from None

"""The values that `--sweep` and `--vary` try, and the game with some of them set."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice, product

from msgspec.structs import replace

from pnp.model.findings import GameError, OptionError
from pnp.model.game import Game
from pnp.spec.loader import load_source
from pnp.spec.yaml.overrides import SettingError

_MOST_SETTINGS = 200
_MISTYPED_RANGE = re.compile(r"[\d.]+(?: *(?:[-–;:]|to) *[\d.]+| +[\d.]+)+")  # 5-9 would be tried as one word

# A label such as "rules.years=3", with that game or with the reason why it could not be loaded.
Setting = tuple[str, Game | GameError]


def read_range(flag: str, text: str, most: int, *, fine: bool = False) -> tuple[str, list[str]]:
    """The path, and its values, cut off after `most` + 1.

    The default step is 1. It is the last decimal place with `fine`, or if the ends are less than 1 apart.
    """
    # A piece's key may contain =, so its path ends at the first = that follows a column's name.
    cell = re.match(r"\s*pieces\.[^.]+\..+?\.[^.=]+(?==)", text)
    path, _, values = (cell[0], "=", text[cell.end() + 1 :]) if cell else text.partition("=")
    path, values = path.strip(), re.sub(r"(?<=\d)…(?=-?\d)", "..", values.strip())
    usage = f"{flag} takes rules.KEY=A..B, A..B..STEP or A,B,C, not '{text}'"
    if ".." in values and re.search(r"\d,\d", values):
        usage += "; a range has no commas, so write 1.5 for one and a half"
    if not path or not values or _MISTYPED_RANGE.fullmatch(values):
        raise OptionError(usage)
    if ".." not in values:
        return path, [value.strip() for value in values.split(",")]
    if "..." in values or values.count("..") > 2:  # or 10...50 would be read as 10 to 0.5
        raise OptionError(usage)
    try:
        first, last, *given = map(Decimal, values.split(".."))
        places = 0
        if fine or abs(last - first) < 1:
            places = min(int(first.as_tuple().exponent), int(last.as_tuple().exponent), 0)
        step = abs(given[0]) if given else Decimal(1).scaleb(places)
        count = int(min(abs(last - first) / step, Decimal(most))) + 1
        step = step if last >= first else -step
        return path, [f"{(first + n * step).normalize():f}" for n in range(count)]
    except (ArithmeticError, ValueError):
        raise OptionError(usage) from None


def refuse_repeats(flag: str, names: Sequence[str]) -> None:
    if twice := [name for name in names if names.count(name) > 1]:
        raise OptionError(f"{flag} names {twice[0]} twice")


def with_settings(flag: str, game: Game, settings: Sequence[str]) -> Game | GameError:
    try:
        return load_source(replace(game.source, settings=(*game.source.settings, *settings)))
    except GameError as problem:
        return problem
    except SettingError as problem:
        raise OptionError(str(problem).replace("--set", flag, 1)) from None


def swept(game: Game, sweeps: Sequence[str]) -> list[Setting]:
    """The game at every combination of the sweeps' values."""
    if not sweeps:
        return [("", game)]
    ranges = [read_range("--sweep", sweep, _MOST_SETTINGS) for sweep in sweeps]
    refuse_repeats("--sweep", [path for path, _ in ranges])
    each = ([f"{path}={value}" for value in values] for path, values in ranges)
    combinations = list(islice(product(*each), _MOST_SETTINGS + 1))
    if len(combinations) > _MOST_SETTINGS:
        raise OptionError(f"--sweep: that is more than {_MOST_SETTINGS} settings to compare")
    return [(", ".join(settings), with_settings("--sweep", game, settings)) for settings in combinations]

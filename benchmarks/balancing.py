"""What a default `pnp balance` of each starter costs, beside the training of its bot."""

from collections.abc import Iterator
from contextlib import chdir
from itertools import pairwise
from pathlib import Path
from time import process_time

import pnp
from benchmarks import verify
from benchmarks.table import Line, Target
from benchmarks.timing import note
from pnp.spec.project import games_in, starters_root

_TARGET = Target("{} times as long", 5, at_most=True)


def balance_against_training(scratch: Path) -> Iterator[Line]:
    with chdir(scratch):  # where the trained bots are kept, so that each starts untrained
        yield from map(_line, games_in(starters_root()))


def _line(starter: str) -> Line:
    """Measured in CPU time on one core. The total includes the training."""
    game, moments = pnp.load(starter), [("", process_time())]
    report = pnp.balance(game, jobs=1, progress=lambda doing, *_: moments.append((doing, process_time())))
    moments.append(("", process_time()))
    verify.need(list(report.overview.by_bot) == ["learned"], f"{starter} was not played by the learned bot")
    times = [time - moments[0][1] for _, time in moments]
    playing = [time for (doing, _), time in zip(moments, times, strict=True) if doing == "Playing"]
    training, verdict, whole = playing[0], playing[-1], times[-1]
    silence = max(later - earlier for earlier, later in pairwise(times))
    ours = f"{whole:.0f} s; first verdict at {verdict:.0f} s; progress at least every {silence:.1f} s"
    note(f"{starter}: {ours}; {report.played:,} games")
    return Line(f"Balance of {starter}", ours, f"its training: {training:.0f} s", whole / training, _TARGET)

"""Small SVG charts for the reports' pages. They take their colours from the page's style sheet."""

import math
from collections.abc import Callable, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from pnp.playtest.simulation import Spread
from pnp.playtest.summary import figure

WIDTH = 520
_LABELS, _NOTES, _ROW = 150, 62, 28  # the margins beside bars, and the height of each
_LETTERS_BESIDE = 22  # a longer label goes above its bar, where it has the whole width
_LETTERS_ABOVE, _LINE = 76, 15
_MOST_COLUMNS = 32


class Bar(NamedTuple):
    label: str
    start: float
    end: float
    whisker: tuple[float, float] | None
    note: str
    tick: float | None = None
    alarming: bool = False


def bar_chart(
    title: str,
    bars: Sequence[Bar],
    scale: Callable[[float], str] = figure,
    even: float | None = None,
    reach: float = 0.0,
) -> str:
    """Level bars with whiskers. `even` is a dashed line; `reach` lets several charts share an axis."""
    values = [value for bar in bars for value in (bar.start, bar.end, *(bar.whisker or ()))]
    ticks = _ticks(min(0, *values), max(even or 0, reach, *values))
    labels = [wrap(bar.label, _LETTERS_ABOVE) for bar in bars]
    above = any(len(bar.label) > _LETTERS_BESIDE for bar in bars)
    left, heading = (12, _LINE * max(map(len, labels))) if above else (_LABELS, 0)
    bottom = (_ROW + heading) * len(bars) + 4

    def x(value: float) -> float:
        return left + (WIDTH - left - _NOTES) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    parts = [
        _line("grid", x(t), 0, x(t), bottom) + _text(x(t), bottom + 16, scale(t), "middle") for t in ticks
    ]
    for index, bar in enumerate(bars):
        y = (_ROW + heading) * index + heading + _ROW / 2 + 2
        if above:
            lines = enumerate(reversed(labels[index]))
            parts += reversed([_text(left + 3, y - 13 - _LINE * up, line, "start") for up, line in lines])
        else:
            parts.append(_text(left - 8, y + 4, bar.label, "end"))
        parts += [
            _rect(
                "alarm" if bar.alarming else "bar",
                x(bar.start),
                y - 9,
                x(bar.end) - x(bar.start),
                18,
                bar.label,
            ),
            _whisker(x(bar.whisker[0]), x(bar.whisker[1]), y) if bar.whisker else "",
            "" if bar.tick is None else _line("tick", x(bar.tick), y - 9, x(bar.tick), y + 9),
            _text(WIDTH, y + 4, bar.note, "end"),
        ]
    if even is not None:
        parts.append(_line("even", x(even), 0, x(even), bottom))
    return _svg(title, bottom + 24, parts)


def histogram(title: str, spread: Spread, unit: str) -> str:
    """Of whole numbers: the share of games in each band."""
    least, most = int(spread.least), int(spread.most)
    band = -(-(most - least + 1) // _MOST_COLUMNS)
    games = [0] * ((most - least) // band + 1)
    for value, count in spread.counts:
        games[(int(value) - least) // band] += count
    ticks, total = _ticks(0, 100 * max(games) / sum(games)), sum(games)
    left, top, bottom = 44, 8, 150
    step = min((WIDTH - left - 12) / len(games), 60)

    def y(share: float) -> float:
        return bottom - (bottom - top) * share / ticks[-1]

    parts = [
        _line("grid", left, y(t), WIDTH, y(t)) + _text(left - 6, y(t) + 4, f"{t:g}%", "end") for t in ticks
    ]
    for index, count in enumerate(games):
        first, height = least + index * band, bottom - y(100 * count / total)
        span = f"{first}" if band == 1 else f"{first} to {first + band - 1}"
        parts.append(
            _rect("bar", left + index * step + 1, bottom - height, step - 2, height, f"{span}: {count}")
        )
        if index % math.ceil(40 / step) == 0:
            parts.append(_text(left + (index + 0.5 / band) * step, bottom + 16, figure(first), "middle"))
    parts.append(_text(left + step * len(games) / 2, bottom + 34, unit, "middle"))
    return _svg(title, bottom + 40, parts)


def whole_percent(rate: float) -> str:
    return f"{figure(100 * rate)}%"


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that span the values, about five of them."""
    high = high if high > low else low + 1
    size = 10.0 ** math.floor(math.log10((high - low) / 5))
    step = next(size * times for times in (1, 2, 5, 10) if (high - low) / (size * times) <= 5.001)
    return [round(n * step, 9) for n in range(math.floor(low / step), math.ceil(high / step - 1e-9) + 1)]


def _svg(title: str, height: float, parts: Sequence[str]) -> str:
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(title)}">{"".join(parts)}</svg>'
    )


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<path class="{style}" d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"/>'


def _whisker(low: float, high: float, y: float) -> str:
    ends = (_line("whisker", end, y - 4, end, y + 4) for end in (low, high))
    return _line("whisker", low, y, high, y) + "".join(ends)


def _rect(style: str, x: float, y: float, width: float, height: float, tip: str) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect class="{style}" {place}><title>{escape(tip)}</title></rect>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'

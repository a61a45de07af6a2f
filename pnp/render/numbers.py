"""Numbers as PDF and SVG write them: short, never with an exponent, and exact to well under a dot of ink."""

from functools import lru_cache

from pnp.model.geometry import Matrix


def decimal(value: float, places: int) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


@lru_cache(maxsize=16384)
def number(value: float) -> str:
    """A coordinate. Small ones keep more places, as art drawn in a unit square is scaled far up."""
    size = abs(value)
    return decimal(value, 3 if size >= 10 else 4 if size >= 1 else 5)


@lru_cache(maxsize=4096)
def matrix_numbers(matrix: Matrix) -> str:
    return " ".join([*(decimal(value, 8) for value in matrix[:4]), number(matrix.e), number(matrix.f)])

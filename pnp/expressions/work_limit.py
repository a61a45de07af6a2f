"""Counts the work that templates do, and stops one that does too much."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pnp.model import limits

CHARACTERS_A_STEP = 50
_STEPS_BETWEEN_CLOCKS = 256


class OverLimitError(Exception):
    """Not a ValueError, so that nothing that forgives a bad value forgives this and carries on."""


class _Meter(threading.local):
    steps = 0
    template_ends = float("inf")  # the step at which the running template is stopped
    game_ends = float("inf")
    next_clock = 0
    deadline = float("inf")
    depth = 0


_meter = _Meter()


def charge(steps: int = 1) -> None:
    _meter.steps = total = _meter.steps + steps
    if total < _meter.next_clock:
        return
    _meter.next_clock = total + _STEPS_BETWEEN_CLOCKS
    if total > _meter.template_ends:
        raise OverLimitError(f"this takes more than the limit of {limits.TEMPLATE_STEPS:,} steps")
    if total > _meter.game_ends:
        raise OverLimitError(f"this game's expressions pass the limit of {limits.GAME_STEPS:,} steps in all")
    # Some work, such as comparing two long lists, is not counted in steps.
    if _meter.depth and _meter.deadline == float("inf"):
        _meter.deadline = time.thread_time() + limits.TEMPLATE_SECONDS
    elif time.thread_time() > _meter.deadline:
        raise OverLimitError(f"this runs for more than the limit of {limits.TEMPLATE_SECONDS} seconds")


def charge_text(length: int) -> None:
    """Call it before making the text."""
    if length > limits.TEMPLATE_TEXT:
        raise OverLimitError(f"this makes more than the limit of {limits.TEMPLATE_TEXT:,} characters")
    charge(1 + length // CHARACTERS_A_STEP)


def charge_contents(value: object) -> None:
    """Charge for all that a list or mapping holds: one that holds another twice doubles at no other cost."""
    if isinstance(value, str):
        charge(len(value) // CHARACTERS_A_STEP)
    elif isinstance(value, list | tuple | dict):
        charge(1 + len(value) // 8)
        for item in value.values() if isinstance(value, Mapping) else value:
            if isinstance(item, list | tuple | dict) or (
                isinstance(item, str) and len(item) > CHARACTERS_A_STEP
            ):
                charge_contents(item)


class TemplateRun:
    """A context: everything inside it counts as one template, unless it is itself inside one."""

    def __enter__(self) -> None:
        if _meter.depth > limits.NESTING:
            raise OverLimitError(f"this nests more than {limits.NESTING} expressions deep")
        if not _meter.depth:
            _meter.template_ends = _meter.steps + limits.TEMPLATE_STEPS
        _meter.depth += 1

    def __exit__(self, *_: object) -> None:
        _meter.depth -= 1
        if not _meter.depth:
            _meter.template_ends = _meter.deadline = float("inf")


@contextmanager
def game_budget() -> Iterator[None]:
    """One allowance for all the templates that run inside it."""
    before = _meter.game_ends
    _meter.game_ends = min(before, _meter.steps + limits.GAME_STEPS)
    try:
        yield
    finally:
        _meter.game_ends = before

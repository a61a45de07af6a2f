"""Counts the work that templates do, and stops one that does too much."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pnp.model import limits

CHARACTERS_PER_STEP = 50
_STEPS_BETWEEN_CHECKS = 256


class OverLimitError(Exception):
    """Not a ValueError, so that code that recovers from a bad value does not catch it."""


class _WorkDone(threading.local):
    steps = 0
    template_limit = float("inf")  # the step at which the running template is stopped
    game_limit = float("inf")
    next_check = 0
    deadline = float("inf")
    depth = 0


_work = _WorkDone()


def charge(steps: int = 1) -> None:
    _work.steps = total = _work.steps + steps
    if total < _work.next_check:
        return
    _work.next_check = total + _STEPS_BETWEEN_CHECKS
    if total > _work.template_limit:
        raise OverLimitError(f"this takes more than the limit of {limits.TEMPLATE_STEPS:,} steps")
    if total > _work.game_limit:
        raise OverLimitError(
            f"this game's expressions exceed the limit of {limits.GAME_STEPS:,} steps in all"
        )
    # Some work, such as comparing two long lists, is not counted in steps.
    if _work.depth and _work.deadline == float("inf"):
        _work.deadline = time.thread_time() + limits.TEMPLATE_SECONDS
    elif time.thread_time() > _work.deadline:
        raise OverLimitError(f"this runs for more than the limit of {limits.TEMPLATE_SECONDS} seconds")


def charge_text(length: int) -> None:
    """Call it before making the text."""
    if length > limits.TEMPLATE_TEXT:
        raise OverLimitError(f"this makes more than the limit of {limits.TEMPLATE_TEXT:,} characters")
    charge(1 + length // CHARACTERS_PER_STEP)


def charge_contents(value: object) -> None:
    """Charges for nested items too: otherwise `[a, a]` could double a value's size for free."""
    if isinstance(value, str):
        charge(len(value) // CHARACTERS_PER_STEP)
    elif isinstance(value, list | tuple | dict):
        charge(1 + len(value) // 8)
        for item in value.values() if isinstance(value, Mapping) else value:
            if isinstance(item, list | tuple | dict) or (
                isinstance(item, str) and len(item) > CHARACTERS_PER_STEP
            ):
                charge_contents(item)


class TemplateRun:
    """A context: everything inside it counts as one template, unless it is itself inside one."""

    def __enter__(self) -> None:
        if _work.depth > limits.NESTING:
            raise OverLimitError(f"this nests more than {limits.NESTING} expressions deep")
        if not _work.depth:
            _work.template_limit = _work.steps + limits.TEMPLATE_STEPS
        _work.depth += 1

    def __exit__(self, *_: object) -> None:
        _work.depth -= 1
        if not _work.depth:
            _work.template_limit = _work.deadline = float("inf")


@contextmanager
def game_budget() -> Iterator[None]:
    """One allowance for all the templates that run inside it."""
    before = _work.game_limit
    _work.game_limit = min(before, _work.steps + limits.GAME_STEPS)
    try:
        yield
    finally:
        _work.game_limit = before

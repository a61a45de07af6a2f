"""All that generated code can call: a few of Python's own functions, and those of the runtime."""

import builtins
from inspect import isfunction
from typing import Any

from pnp.expressions.arithmetic import rounded
from pnp.expressions.functions import total
from pnp.rules.language import boards, things
from pnp.rules.language.runtime import counters, draws_and_shuffles, faults, moving, options, rows, values

_RUNTIME = (counters, draws_and_shuffles, faults, moving, options, rows, values)
_FUNCTIONS: list[Any] = [rounded, total, boards.longest_run, things.quick]
_FUNCTIONS += (
    f for one in _RUNTIME for f in vars(one).values() if isfunction(f) and f.__module__ == one.__name__
)

HELPERS: dict[str, Any] = {
    **{name: getattr(builtins, name) for name in ("abs", "dict", "len", "list", "max", "min", "sum")},
    **{function.__name__: function for function in _FUNCTIONS if not function.__name__.startswith("_")},
    "BLANK": things.BLANK,
    "UNSET": things.UNSET,
    "__builtins__": {},
}

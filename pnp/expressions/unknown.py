"""What an expression gets for a name that is not there, and the guard that keeps it from being used."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from types import FunctionType
from typing import Any

from jinja2 import StrictUndefined, Undefined, UndefinedError
from jinja2.utils import missing

from pnp.model.cell import as_text
from pnp.model.findings import suggest


class Unknown(StrictUndefined):
    """A name that is not there, or a cell that holds an error. Using it is an error with a suggestion."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint:
            return self._undefined_hint
        name, holder = as_text(self._undefined_name), self._undefined_obj
        if isinstance(holder, Mapping):
            if name == "components" and "rules" in holder:
                return "'components' can be used only in checks and rulebooks; use 'tables' or 'rules' here"
            return f"unknown name '{name}'; {_advice(name, holder)}"
        if isinstance(holder, list | tuple):
            return f"a list of {len(holder)} has no item '{name}'; its items count from 0"
        if type(holder) is str and holder == "name":  # the first thing that a loop over a component gives
            return (
                f"this value has no part called '{name}'; to loop over a component's pieces, add .rows to it"
            )
        return f"unknown name '{name}'" if holder is missing else f"this value has no part called '{name}'"


def _advice(name: str, names: Mapping[str, Any]) -> str:
    """The usual mistake is to write `hand_size` for `rules.hand_size`."""
    for group in ("rules", "vars", "components", "tables"):
        members = dict.get(names, group) if isinstance(names, dict) else None
        if isinstance(members, Mapping) and name in list(members):
            return f"did you mean '{group}.{name}'?"
    return suggest(name, filter(None, names))


def require_known(values: Iterable[Any]) -> None:
    for value in values:
        if type(value) is Unknown:
            value._fail_with_undefined_error()


def refusing_unknowns(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a function to reject unknown names, which Python would otherwise compare or ignore silently."""

    @wraps(function)
    def run(*arguments: Any, **options: Any) -> Any:
        require_known(arguments)
        if options:
            require_known(options.values())
        return function(*arguments, **options)

    return run


def is_defined(value: object) -> bool:
    """A cell that holds an error counts as defined, so that it is not skipped as if it were missing.

    pnp's own functions do not, so that a new one changes no template that tests for a value of that name.
    """
    if type(value) is Unknown and value._undefined_exception is not UndefinedError:
        value._fail_with_undefined_error()
    return not isinstance(value, Undefined | FunctionType)


def default(value: Any, default_value: Any = "", boolean: Any = False) -> Any:
    """Like the other side of `or`, the fallback need not exist unless it is used."""
    require_known([boolean])
    return value if is_defined(value) and (not boolean or value) else default_value

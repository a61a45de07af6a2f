"""A spec's `rules`, read into the dataclass that an engine declares."""

import dataclasses
from collections import abc
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pnp.model.cell import Cell, CellError, as_text, number_of, plain
from pnp.model.findings import Finding, Severity, Where, has_errors, suggest

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclasses.dataclass(frozen=True)
class Range:
    """Bounds on a number, or on the length of a list: `Annotated[int, Range(1, 6)]`."""

    least: float | None = None
    most: float | None = None

    def __contains__(self, value: float) -> bool:
        return (self.least is None or value >= self.least) and (self.most is None or value <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            return f"at least {self.least}"
        if self.least == self.most:
            return f"exactly {self.most}"
        return f"at most {self.most}" if self.least is None else f"from {self.least} to {self.most}"


class RuleError(ValueError):
    """Raised in a rules dataclass's `__post_init__`, to refuse one of its values with a reason."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason


def rule_line(lines: Mapping[str, Where], path: str) -> Where | None:
    """The line of `rules.costs.rook`, or else of the nearest value that holds it."""
    while path and path not in lines:
        path = path[: max(path.rfind("."), path.rfind("["), 0)]
    return lines.get(path) or lines.get("engine")


def read_rules(
    model: Any, values: Mapping[str, Any], lines: Mapping[str, Where]
) -> tuple[Any, list[Finding]]:
    """An instance of the model, or None if the findings hold an error."""
    reader = _Reader(lines)
    rules = reader.record(model, values, "rules")
    return (None if has_errors(reader.findings) else rules), reader.findings


class _Reader:
    def __init__(self, lines: Mapping[str, Where]) -> None:
        self.lines = lines
        self.findings: list[Finding] = []
        self.errors = 0

    def report(self, code: str, path: str, message: str, severity: Severity = "error") -> None:
        self.errors += severity == "error"
        self.findings.append(Finding(severity, code, message, rule_line(self.lines, path)))

    def wrong(self, path: str, value: Any, wanted: str) -> Any:
        shown = f"'{as_text(value)[:60]}'" if as_text(value) else "blank"
        self.report("bad-rule", path, f"{path} is {shown}, but the engine needs {wanted}")

    def read(self, kind: Any, value: Any, path: str) -> Any:
        origin, arguments = get_origin(kind) or kind, get_args(kind)
        if origin is Annotated:
            return self.bounded(arguments, value, path)
        if origin in (Union, UnionType):
            return self.either(arguments, value, path)
        if origin is Literal:
            return self.choice({option: option for option in arguments}, value, path)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return self.choice({member.value: member for member in kind}, value, path)
        if origin in (list, tuple, abc.Sequence):
            return self.sequence(origin, arguments, value, path)
        if origin in (dict, abc.Mapping) or dataclasses.is_dataclass(kind):
            if not isinstance(value, Mapping):
                return self.wrong(path, value, "names with values, such as {name: 1}")
            if dataclasses.is_dataclass(kind):
                return self.record(kind, value, path)
            return self.mapping(arguments or (str, Any), value, path)
        return plain(value) if kind is Any else self.scalar(kind, value, path)

    def scalar(self, kind: Any, value: Any, path: str) -> Any:
        text = None if isinstance(value, Mapping | list | tuple | range) else as_text(value)
        if kind is NoneType:
            return None if text == "" else self.wrong(path, value, "a blank")
        if kind is str:
            return text or self.wrong(path, value, "a word")
        if kind is bool:
            flag = _BOOLEANS.get((text or "").strip().lower())
            return self.wrong(path, value, "true or false") if flag is None else flag
        if kind not in (int, float, Decimal):
            raise TypeError(f"{path} is declared as {kind!r}, which a spec cannot hold")
        try:
            number = None if isinstance(value, bool) else number_of(value)
        except CellError:
            number = None
        if number is None or (kind is int and number != number.to_integral_value()):
            return self.wrong(path, value, "a whole number" if kind is int else "a number")
        return kind(number)

    def bounded(self, arguments: tuple[Any, ...], value: Any, path: str) -> Any:
        errors = self.errors
        result = self.read(arguments[0], value, path)
        if errors < self.errors or result is None:
            return result
        for bounds in (argument for argument in arguments if isinstance(argument, Range)):
            if not isinstance(result, abc.Sized):
                if result not in bounds:
                    self.wrong(path, value, f"a number that is {bounds}")
            elif len(result) not in bounds:
                self.wrong(path, value, f"a length of {bounds}, not {len(result)}".replace("of from", "from"))
        return result

    def either(self, kinds: tuple[Any, ...], value: Any, path: str) -> Any:
        for kind in kinds:
            trial = _Reader(self.lines)
            trial.read(kind, value, path)
            if not trial.errors:
                return self.read(kind, value, path)
        return self.read(kinds[0], value, path)

    def choice(self, options: Mapping[Any, Any], value: Any, path: str) -> Any:
        for option, result in options.items():
            if as_text(option) == as_text(value) or (type(option) is int and plain(value) == option):
                return result
        return self.wrong(path, value, "one of " + ", ".join(map(as_text, options)))

    def sequence(self, origin: Any, kinds: tuple[Any, ...], value: Any, path: str) -> Any:
        if not isinstance(value, list | tuple | range):
            return self.wrong(path, value, "a list, such as [1, 2]")
        if origin is not tuple or not kinds or kinds[-1] is ...:
            kinds = (kinds[0] if kinds else Any,) * len(value)
        elif len(kinds) != len(value):
            return self.wrong(path, value, f"a list of {len(kinds)}")
        items = [self.read(kinds[index], item, f"{path}[{index}]") for index, item in enumerate(value)]
        return items if origin is list else tuple(items)

    def mapping(self, kinds: tuple[Any, ...], value: Mapping[Any, Any], path: str) -> Any:
        entries = {as_text(key): item for key, item in value.items()}
        if get_origin(kinds[0]) is Literal:
            # Keys from a fixed list are a table that the rules look things up in: each must be there.
            names = [as_text(option) for option in get_args(kinds[0])]
            self.compare(names, names, entries, path)
            entries = {key: item for key, item in entries.items() if key in names}
        return {
            self.read(kinds[0], Cell(key), f"{path}.{key}'s name"): self.read(kinds[1], item, f"{path}.{key}")
            for key, item in entries.items()
        }

    def record(self, model: Any, values: Mapping[Any, Any], path: str) -> Any:
        kinds = get_type_hints(model, include_extras=True)
        fields = [field for field in dataclasses.fields(model) if field.init]
        required = [f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING]
        entries, errors = {as_text(key): item for key, item in values.items()}, self.errors
        names = [field.name for field in fields]
        self.compare(names, required, entries, path)
        read = {
            name: self.read(kinds[name], entries[name], f"{path}.{name}") for name in names if name in entries
        }
        if errors < self.errors:
            return None
        try:
            return model(**read)
        except RuleError as refusal:
            place = f"{path}.{refusal.name}"
            shown = (
                f" cannot be {as_text(entries[refusal.name])}" if refusal.name in entries else " is refused"
            )
            return self.report("refused-rule", place, f"{place}{shown}: {refusal.reason}")

    def compare(self, names: list[str], required: list[str], entries: Mapping[str, Any], path: str) -> None:
        """Report what is missing or left over. A leftover like a missing name is taken as a typo."""
        absent = [name for name in names if name not in entries]
        for name in (name for name in entries if name not in names):
            hint, place = suggest(name, absent), f"{path}.{name}"
            if hint.startswith("did you mean"):
                absent = [other for other in absent if f"'{other}'" not in hint]
                self.report("unknown-rule", place, f"the engine does not use {place}; {hint}")
            else:
                message = f"the engine does not read {place}, so it has no effect on the games that bots play"
                self.report("unread-rule", place, message, "note")
        for name in (name for name in absent if name in required):
            self.report("missing-rule", path, f"the engine needs {path}.{name}; add it under `{path}`")

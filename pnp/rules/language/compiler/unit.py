"""What all the parts of the compiler share while they work on one game."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, NoReturn

from msgspec.structs import replace

from pnp.model.findings import Finding
from pnp.model.steps import Site
from pnp.rules.language.compiler import kinds
from pnp.rules.language.compiler.code import VARIES, Code
from pnp.rules.language.compiler.declarations import Declarations
from pnp.rules.language.compiler.helpers import HELPERS
from pnp.rules.language.compiler.instructions import Builder
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.layout import Layout
from pnp.rules.language.runtime.faults import FAULTS, FUEL, explain
from pnp.rules.language.things import quick


class Facts:
    """What is known so far. It only grows, and passes over the rules are repeated until it stops growing."""

    def __init__(self) -> None:
        self.kinds: dict[Hashable, Kind] = {}
        self.sets: dict[Hashable, frozenset[Any]] = {}
        self.grew = False

    def copy(self) -> "Facts":
        twin = Facts()
        twin.kinds, twin.sets = self.kinds.copy(), self.sets.copy()
        return twin

    def kind(self, *key: Hashable) -> Kind:
        return self.kinds.get(key, kinds.NOTHING)

    def widen(self, kind: Kind, *key: Hashable) -> Kind:
        if (wider := self.kind(*key) | kind) != self.kind(*key):
            self.kinds[key], self.grew = wider, True
        return wider

    def all(self, *key: Hashable) -> frozenset[Any]:
        return self.sets.get(key, frozenset())

    def add(self, members: Iterable[Any], *key: Hashable) -> None:
        if not self.all(*key).issuperset(members := list(members)):
            self.sets[key], self.grew = self.all(*key).union(members), True


class _VariesError(Exception):
    pass


class _BeforePlay:
    """A stand-in for the state while constants are worked out."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.fuel, self.spent, self.stall = layout, FUEL, 0, None

    def __getattr__(self, name: str) -> NoReturn:
        raise _VariesError


class Unit:
    """`given` holds what the spec gives every expression: `rules`, `tables` and the like."""

    def __init__(self, declarations: Declarations, layout: Layout, given: Mapping[str, Any]) -> None:
        self.declarations, self.layout, self.play, self.given = declarations, layout, layout.play, given
        self.facts = Facts()
        self.names: dict[str, Any] = HELPERS | {"PLACES": layout.places, "PLAYERS": layout.players}
        self.size = layout.size
        self.slots: dict[Hashable, int] = {}
        self.polishes = False  # true on the last pass, where it is worth optimising the code
        self._constants: dict[int, str] = {}
        self._remembered: dict[Hashable, Any] = {}
        self.begin_pass()

    def begin_pass(self) -> None:
        self.builder = Builder()
        self.findings: dict[Finding, None] = {}
        self.warnings: dict[Finding, None] = {}  # unlike `findings`, these do not stop the later stages
        self.facts.grew = False

    def fork(self) -> "Unit":
        """A copy for compiling something extra without changing what this unit knows."""
        twin = copy(self)
        twin.facts, twin.names, twin.polishes = self.facts.copy(), self.names.copy(), False
        twin._constants, twin._remembered = self._constants.copy(), self._remembered.copy()
        return twin

    def report(self, site: Site, code: str, message: str) -> None:
        self.findings[site.finding(code, message)] = None

    def once(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """Caches a result that is the same on every pass."""
        if key not in self._remembered:
            self._remembered[key] = make()
        return self._remembered[key]

    def slot(self, *key: Hashable, count: int = 2) -> int:
        """An index in the state's values. The slot after a working name's says who knows its value."""
        if key not in self.slots:
            self.slots[key], self.size = self.size, self.size + count
        return self.slots[key]

    def refer(self, value: Any) -> str:
        """The Python for any value."""
        if value is None or type(value) is bool or (type(value) is int and value.bit_length() < 64):
            return f"({value})" if value and value < 0 else str(value)
        if type(value) is str:
            value = self.once(("text", value), lambda: value)
        if id(value) not in self._constants:
            self._constants[id(value)] = name = f"K{len(self._constants)}"
            self.names[name] = value
        return self._constants[id(value)]

    def constant(self, value: Any) -> Code:
        raw = self.refer(value)

        def code() -> Code:
            fast = quick(value)
            text = self.refer(fast)
            is_listed = isinstance(fast, list) and kinds.kind_of(fast).items.within(_HASHABLE)
            distinct = is_listed and len(set(fast)) == len(fast)
            return Code(text, kinds.kind_of(fast), raw * (raw != text), value, pure=True, distinct=distinct)

        made: Code = self.once(("constant", raw), code)
        return made

    def table(self, key: Hashable, values: Callable[[], Sequence[Any]]) -> Code:
        """A list that is fixed before play, such as a column."""
        return self.constant(self.once(key, lambda: list(values())))

    def fold(self, code: Code) -> Code | tuple[str, str]:
        """Makes it a constant if possible, or gives the code and message of the error it always raises."""
        value, fault = self.once(("fold", code.exact), lambda: self._work_out(code.exact))
        if fault or value is VARIES:
            return fault or replace(code, pure=False)
        return self.constant(value)

    def _work_out(self, text: str) -> tuple[Any, tuple[str, str] | None]:
        self.names["s"] = self.once("before play", lambda: _BeforePlay(self.layout))
        try:
            return eval(text, self.names), None
        except _VariesError:
            return VARIES, None
        except FAULTS as problem:
            return VARIES, explain(problem)


_HASHABLE = kinds.PLAIN | kinds.THINGS | {"zone"}

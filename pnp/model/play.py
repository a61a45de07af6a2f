"""What a spec's `play` declares. Names are not yet checked against each other or against the box."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from pnp.model.expression import Expr
from pnp.model.findings import Where
from pnp.model.steps import Site, Steps

SeenBy = Literal["all", "owner", "nobody"]


class Formula(Struct, frozen=True):
    """An expression outside any step, and where it was written."""

    expr: Expr
    site: Site


class Zone(Struct, frozen=True):
    name: str
    where: Where
    per: str = ""  # "player", a component, or "board.SET"
    seen_by: SeenBy = "all"
    start: tuple[str, ...] = ()  # components
    refill: str = ""
    ordered: bool = False
    title: str = ""
    lines: dict[str, Where] = {}  # of each of its keys


class Counter(Struct, frozen=True):
    name: str
    where: Where
    per: str = ""
    seen_by: SeenBy = "all"
    start: Formula | None = None
    track: str = ""  # a board, or "board.SET"
    tokens: str = ""
    title: str = ""
    lines: dict[str, Where] = {}


class Role(Struct, frozen=True):
    name: str
    where: Where
    values: tuple[Any, ...]  # Cells, by seat


class Term(Struct, frozen=True):
    name: str
    parameters: tuple[str, ...]
    value: Formula
    say: str = ""


class Action(Struct, frozen=True):
    name: str
    where: Where
    when: Formula | None = None
    steps: Steps = ()
    say: str = ""


class Trigger(Struct, frozen=True):
    """An entry of `after`."""

    event: Literal["action", "eliminate", "entering"]
    name: str  # of the action or the zone
    where: Where
    steps: Steps


class Wish(Struct, frozen=True):
    site: Site
    wanted: str = ""  # an action's name, a piece's key or a value, as typed
    value: Expr | None = None  # the same text as an expression, if it is one
    best: Expr | None = None
    when: Expr | None = None


class TableKeys(Struct, frozen=True):
    """How the table in the browser is arranged. Each is a list of names."""

    hide: tuple[str, ...] = ()
    main: tuple[str, ...] = ()
    piles: tuple[str, ...] = ()
    spread: tuple[str, ...] = ()


class Play(Struct, frozen=True, eq=False):
    where: Where
    flow: Steps = ()
    zones: dict[str, Zone] = {}
    counters: dict[str, Counter] = {}
    roles: dict[str, Role] = {}
    terms: dict[str, Term] = {}
    actions: dict[str, Action] = {}
    after: tuple[Trigger, ...] = ()
    score: Formula | None = None
    ties: tuple[Formula, ...] = ()
    winners: Formula | None = None
    team: Formula | None = None
    cooperative: bool = False
    strategies: dict[str, tuple[Wish, ...]] = {}
    step_cap: int = 20_000  # including chance's; after this many moves a game counts as unfinished
    texts: dict[str, tuple[str, Where]] = {}  # "cards.effect", to the column of steps that it describes
    table: TableKeys = TableKeys()
    ignore: tuple[str, ...] = ()  # the codes of warnings
    lines: dict[str, Where] = {}  # of its keys, and of those within `table`, as "table.KEY.KEY"

    def written_steps(self) -> Iterator[Steps]:
        """All the steps that are not in a cell."""
        yield self.flow
        yield from (action.steps for action in self.actions.values())
        yield from (trigger.steps for trigger in self.after)

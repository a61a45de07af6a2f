"""The steps of a game's `play` rules, as they were written."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from pnp.model.expression import Expr, expressions_in
from pnp.model.findings import Finding, Severity, Where


class Site(Struct, frozen=True):
    """Where a step or an expression was typed."""

    where: Where
    text: str = ""
    cell: str = ""  # in a cell: "cards 'Spy' (row 3), column 'does'"
    component: str | None = None
    piece: str | None = None

    def finding(self, code: str, message: str, severity: Severity = "error") -> Finding:
        text = " ".join(self.text.split())
        quoted = f"`{text if len(text) <= 90 else text[:87] + '...'}`" if text else ""
        subject = ", in ".join(filter(None, [self.cell, quoted]))
        message = f"{subject}: {message}" if subject else message
        return Finding(severity, code, message, self.where, component=self.component, piece=self.piece)


class Step(Struct, frozen=True, kw_only=True, eq=False):
    site: Site
    when: Expr | None = None
    say: str = ""  # the designer's own words for it


Steps = tuple[Step, ...]


class Set(Step, frozen=True):
    target: Expr
    value: Expr


class Add(Step, frozen=True):
    amount: Expr
    target: Expr


class Pay(Step, frozen=True):
    amount: Expr
    target: Expr


class Take(Step, frozen=True):
    count: Expr | None
    piece: Expr
    to: Expr
    under: bool = False


class Move(Step, frozen=True):
    count: Expr | None
    piece: Expr | None  # None for `move all`
    source: Expr
    to: Expr
    under: bool = False


class Draw(Step, frozen=True):
    count: Expr
    source: Expr
    to: Expr
    under: bool = False


class Shuffle(Step, frozen=True):
    zone: Expr


class Swap(Step, frozen=True):
    one: Expr
    other: Expr


class Show(Step, frozen=True):
    what: Expr
    to: Expr | None  # None for `to all`


class Roll(Step, frozen=True):
    die: Expr
    name: str
    secretly: bool = False


class Choose(Step, frozen=True):
    name: str
    options: Expr
    where: Expr | None = None
    by: Expr | None = None
    secretly: bool = False


class Offer(Step, frozen=True):
    actions: tuple[str, ...]
    by: Expr | None = None


class DoCell(Step, frozen=True):
    owner: Expr
    column: str


class DoAction(Step, frozen=True):
    action: str


class Eliminate(Step, frozen=True):
    player: Expr


class End(Step, frozen=True):
    what: str  # turn, round, game or a phase's name


class Block(Step, frozen=True):
    """By itself, it is `{do: STEPS, say: TEXT}`, and runs its steps once."""

    body: Steps


class Turns(Block, frozen=True):
    pass


class Rounds(Block, frozen=True):
    pass


class Repeat(Block, frozen=True):
    pass


class Together(Block, frozen=True):
    pass


class While(Block, frozen=True):
    test: Expr


class Phase(Block, frozen=True):
    name: str


class For(Block, frozen=True):
    player: Expr


class If(Block, frozen=True):
    test: Expr
    otherwise: Steps | None = None


class Each(Block, frozen=True):
    name: str
    items: Expr
    where: Expr | None = None


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """These steps and all that their blocks hold, in the order in which they are written."""
    for step in steps:
        yield step
        if isinstance(step, Block):
            yield from every_step(step.body)
        if isinstance(step, If):
            yield from every_step(step.otherwise or ())


def ungrouped(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps as they would stand without `{say: TEXT, do: STEPS}`, which changes only their wording."""
    for step in steps:
        yield from ungrouped(step.body) if type(step) is Block and not step.when else [step]


def first_step(steps: Iterable[Step]) -> Step | None:
    return next(ungrouped(steps), None)


def blanks(step: Step) -> Iterator[Expr]:
    """The expressions in a step, including its `when`."""
    return expressions_in(astuple(step))

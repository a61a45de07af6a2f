"""Reading and setting working names, which the manual calls temporary names.

Each has one slot. A call saves the names that the called steps set, and puts them back afterwards.
"""

from collections.abc import Iterable

from pnp.model import steps as st
from pnp.model.expression import Name
from pnp.model.findings import suggest
from pnp.rules.language.compiler import secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context
from pnp.rules.language.compiler.declarations import RESERVED
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.unit import Unit

GIVEN_NAMES = {
    "this": "in a cell",
    "who": "in `after: eliminate`",
    "piece": "in `after: entering ZONE`",
    "it": "in a strategy",
}
_PICKS = (st.Choose, st.Roll, st.Each)


def chosen_together(steps: Iterable[st.Step]) -> list[st.Step]:
    return [inner for step in st.every_step(steps) if isinstance(step, st.Together) for inner in step.body]


def names_made(unit: Unit, steps: st.Steps) -> dict[str, st.Step]:
    """The working names that these steps set, each with the first step that does."""
    made: dict[str, st.Step] = unit.once(("made", steps), lambda: _names_made(unit, steps))
    values = unit.facts.all("player values")  # `set bid to 0` then sets that of `me`
    return {n: step for n, step in made.items() if n not in values or isinstance(step, _PICKS)}


def _names_made(unit: Unit, steps: st.Steps) -> dict[str, st.Step]:
    made: dict[str, st.Step] = {}
    together = set(chosen_together(steps))
    for step in st.every_step(steps):
        match step:
            case st.Set(Name(name)) | st.Add(_, Name(name)) | st.Pay(_, Name(name)):
                made.setdefault(name, step)
            case st.Choose() | st.Roll() | st.Each() if step not in together:
                made.setdefault(step.name, step)
    return {name: step for name, step in made.items() if not unit.declarations.clash(name)}


def is_working_name(context: Context, name: str) -> bool:
    """A name that `together` makes is instead a value of each player, unless these steps set it too."""
    facts, names = context.unit.facts, context.names
    if name in facts.all("player values"):
        return name in names.possible or name in facts.all("given", names.group)
    return name in facts.all("working names")


def read_name(context: Context, name: str, *, may_be_unset: bool = False, is_use: bool = True) -> Code:
    """Adding to a name reads it, but does not count as using it."""
    if name in context.bound:
        return context.bound[name]
    unit, names, facts = context.unit, context.names, context.unit.facts
    slot, hidden = f"v[{unit.slot('name', name)}]", secrecy.secret(unit, name)
    facts.add([name] * is_use, "read", names.routine)
    if name in names.certain:
        return Code(slot, names.certain[name], secrets=hidden)
    facts.add([name], "needs", names.group)
    is_given = names.group not in facts.all("called") or name in facts.all("given", names.group)
    if not (is_given or name in names.possible or (context.guarded and name in names.later)):
        return context.error("unset-name", _why_unset(context, name), always=True)
    kind = facts.kind("name", name) if is_given else facts.kind("own name", names.routine, name)
    text = slot if may_be_unset else f"({slot} if {slot} is not UNSET else unset({unit.refer(name)}))"
    return Code(text, kind, secrets=hidden)


def _why_unset(context: Context, name: str) -> str:
    unit = context.unit
    if name in GIVEN_NAMES:
        return f"'{name}' has a value only {GIVEN_NAMES[name]}; use the name of the thing that you mean"
    if name in unit.facts.all("made in", context.names.routine):
        advice = suggest(name, unit.play.counters, "set it earlier, or declare it under `counters`")
        return f"'{name}' is read before it is set; {advice}"
    return (
        f"'{name}' is read before it is set: a name that a step sets exists only in the action, cell or "
        "`after` that sets it; to share it, declare it under `counters`"
    )


def unknown_name(context: Context, name: str) -> Code:
    unit = context.unit
    known = [*context.bound, *sorted(context.names.possible), *unit.declarations.meanings, *RESERVED]
    pieces = (designs[0].piece for designs in unit.layout.designs_of.values() if designs)
    if any(name in piece.values for piece in pieces):
        advice = f"a column is read from its piece, as in `this.{name}` or `card.{name}`"
    elif name in unit.given["rules"]:
        advice = f"did you mean 'rules.{name}'?"
    elif name.lower() in ("yes", "no"):
        advice = f"write {'true' if name.lower() == 'yes' else 'false'}"
    elif name in unit.once("cell words", lambda: _cell_words(unit)):
        quote = f'if it is the word in your table, quote it: "{name}"'
        advice = suggest(name, [other for other in known if other.casefold() == name.casefold()], quote)
    else:
        advice = suggest(name, known, f'declare it under `counters`, or if it is a word, quote it: "{name}"')
    return context.error("unknown-name", f"unknown name '{name}'; {advice}", always=True)


def _cell_words(unit: Unit) -> set[str]:
    cells = (cell for design in unit.layout.designs for cell in design.piece.values.values())
    return {str(cell) for cell in cells if isinstance(cell, str)}


def check_new_name(context: Context, name: str) -> bool:
    if clash := context.unit.declarations.clash(name):
        advice = (
            f"use another name here, then `set {name} to` that"
            if name in context.unit.play.counters
            else "rename it"
        )
        context.error("name-clash", f"the temporary name '{name}' {clash}; {advice}", always=True)
    return not clash


def note_set(context: Context, name: str, kind: Kind, mask: str | None = None) -> str:
    """Returns the name's slot. `mask` is the Python for who knows the value, if not everyone may."""
    unit, names = context.unit, context.names
    unit.facts.widen(kind.settled(), "own name", names.routine, name)
    names.certain[name] = kind
    names.possible.add(name)
    return share(unit, name, kind, mask)


def mask_slot(unit: Unit, name: str) -> str:
    return f"v[{unit.slot('name', name) + 1}]"


def share(unit: Unit, name: str, kind: Kind, mask: str | None) -> str:
    slot = unit.slot("name", name)
    unit.facts.widen(kind.settled(), "name", name)
    if mask is not None:
        unit.facts.add([name], "secret names")
    if name in unit.facts.all("secret names"):
        piece = f" | {unit.layout.surely_a_piece}" if mask and kind.sorts == {"copy"} else ""
        unit.builder.line(f"v[{slot + 1}] = {mask or unit.layout.everyone}{piece}")
    return f"v[{slot}]"


def forget_kinds(context: Context, changed: Iterable[str], certain: dict[str, Kind]) -> None:
    """Called before or after steps that may set these names. `certain` holds the kinds from before them."""
    names, facts = context.names, context.unit.facts
    names.certain = dict(certain)
    for name in set(changed) & set(certain):
        names.certain[name] = certain[name].settled() | facts.kind("own name", names.routine, name)

"""What follows a dot: an owner's zones and counters, a piece's columns, a space's fields, and terms."""

from typing import Any

from msgspec.structs import replace

from pnp.expressions.scope import row_of
from pnp.model.cell import CellError
from pnp.model.findings import suggest
from pnp.rules.language.compiler import kinds, secrecy
from pnp.rules.language.compiler.code import Code, Secret
from pnp.rules.language.compiler.context import Context, union
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.terms import call_term
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.layout import OUT, PLAYER, RINGS
from pnp.rules.language.runtime.rows import PLAYER_PARTS, RING_PARTS
from pnp.rules.language.things import quick

_INERT = kinds.PLAIN | {"text"}  # reading a part of one of these raises its own error
_LOOSE = frozenset(("mapping", "face"))


def part(context: Context, of: Code, name: str, subject: object = "this") -> Code:
    """`subject` is what a message calls `of`."""
    unit, kind = context.unit, of.kind
    if not kind.atoms:
        return of
    if name == "value" and kind.within(_INERT):  # a plain face of a die
        return of
    if "any" in kind.atoms and unit.layout.families.get(name) and not _is_column_too(unit, name):
        return owned(context, name, of)
    having = sorted(family for family in kind.families if name in parts_of(unit, family))
    if not having and kind.lacks(_LOOSE):
        return _missing(context, of, name, subject)
    is_plain = kind.within(kinds.THINGS | _INERT) and having == sorted(kind.families)
    if len(having) == 1 and (is_plain or _is_owned(unit, name, having[0])) and kind.lacks(_LOOSE):
        return _part_in(context, of, name, having[0])
    if is_plain and kind.within(kinds.PIECES | _INERT) and not any(_is_owned(unit, name, f) for f in having):
        return _column(context, of, name, having)
    return _looked_up(context, of, name, having)


def parts_of(unit: Unit, family: str) -> list[str]:
    layout = unit.layout
    names = [name for name, owner in layout.families.items() if owner == family]
    if family == PLAYER:
        return [
            *names,
            *PLAYER_PARTS,
            *layout.roles,
            *unit.play.terms,
            *sorted(unit.facts.all("player values")),
        ]
    if family in layout.board_of:
        return [*names, *layout.board_of[family].fields]
    designs = layout.designs_of[family.partition(":")[2]]
    return [
        *names,
        *(name for design in designs[:1] for name in (*design.piece.values, *design.piece.headers)),
    ]


def _is_column_too(unit: Unit, name: str) -> bool:
    rows = [designs[0].piece.values for designs in unit.layout.designs_of.values() if designs]
    rows += [board.fields for board in unit.layout.board_of.values()]
    return any(
        name in row for row in [*rows, *(row for table in unit.given["tables"].values() for row in table[:1])]
    )


def _is_owned(unit: Unit, name: str, family: str) -> bool:
    return unit.layout.families.get(name) == family


def _missing(context: Context, of: Code, name: str, subject: object) -> Code:
    unit = context.unit
    known = [other for family in sorted(of.kind.families) for other in parts_of(unit, family)]
    if unit.layout.families.get(name) == "":
        advice = f"there is only one, so write just `{name}`, or give it a `per`"
    elif "list" in of.kind.atoms:
        advice = f'pick one of its items, or write column({subject}, "{name}")'
    else:
        advice = (
            suggest(name, known)
            if known
            else "only players, spaces, pieces and rows can be followed by a dot and a name"
        )
    what = "a zone" if of.place else of.kind
    return context.error("unknown-name", f"`{subject}` is {what}, which has no '{name}'; {advice}")


def _part_in(context: Context, of: Code, name: str, family: str) -> Code:
    unit = context.unit
    if _is_owned(unit, name, family):
        return owned(context, name, of)
    if family == PLAYER:
        return _of_player(context, of, name)
    if family not in unit.layout.board_of:
        return _column(context, of, name, [family])
    table = unit.constant(unit.layout.board_of[family].fields[name])
    return context.derive("{}[{}.i]", table.kind.items, table, of, cells=True, heavy=of.heavy)


def index_of(context: Context, name: str, owner: Code | None) -> Code:
    """Where in the state an owner's zone or counter is."""
    unit = context.unit
    first, family = unit.layout.first[name], unit.layout.families[name]
    if owner is None:
        return unit.constant(first)
    if all(atom == family or atom in _INERT for atom in owner.kind.atoms):
        return context.derive(f"{first} + {{}}.i", kinds.INT, owner)
    checked = f"{first} + owner_index(s, {{}}, {unit.refer(family)}, {unit.refer(name)})"
    return context.derive(checked, kinds.INT, owner)


def owned(context: Context, name: str, owner: Code | None) -> Code:
    unit, index = context.unit, index_of(context, name, owner)
    hidden = secrecy.secret(unit, name, owner)
    if name in unit.play.zones:
        return zone_at(unit, index, [name], hidden)
    kind = unit.facts.kind("counter", name)
    return Code(f"v[{index.text}]", kind, heavy=index.heavy, secrets=index.secrets | hidden)


def zone_at(unit: Unit, index: Code, names: list[str], hidden: frozenset[Secret]) -> Code:
    kind = kinds.list_of(kinds.joined(unit.facts.kind("holds", name) for name in names), frozenset(names))
    text, zones = f"z[{index.text}]", frozenset(names)
    return Code(
        text, kind, distinct=True, secrets=index.secrets, contents=hidden, place=index.text, zones=zones
    )


def _of_player(context: Context, of: Code, name: str) -> Code:
    unit, players = context.unit, context.unit.layout.players
    if name in RING_PARTS:
        roams = len(players) > 1 and of.text == context.me.text
        kind = replace(kinds.kind_of(players).items, roams=roams)
        kind = kinds.list_of(kind) if name in ("seats", "rivals") else kind
        return context.derive(f"v[{RINGS}][{{}}.i].{name}", kind, of, pure=False, distinct=True)
    if name == "seat":
        return context.derive("{}.seat", kinds.kind_of([player.seat for player in players]).items, of)
    if name == "out":
        return context.derive(f"v[{OUT} + {{}}.i]", kinds.BOOL, of, pure=False)
    if name in unit.layout.roles:
        table = unit.constant(unit.layout.roles[name])
        return context.derive("{}[{}.i]", table.kind.items, table, of, cells=True, heavy=of.heavy)
    if name in unit.play.terms:
        return call_term(context, name, of, ())
    unit.facts.add([name], "player values read")
    kind, hidden = unit.facts.kind("player value", name), of.all_secrets | secrecy.secret(unit, name, of)
    return context.derive(
        f"v[{secrecy.player_slots(unit, name)} + {{}}.i]", kind, of, pure=False, secrets=hidden
    )


def _readable_cells(unit: Unit, column: str, families: list[str]) -> list[Any] | None:
    """By design, or None if one of them is a spreadsheet's error. Other components repeat the first."""
    designs = [design for family in families for design in unit.layout.designs_of[family.partition(":")[2]]]
    try:
        cells = {design.n: row_of(design.piece)[column] for design in designs}
    except CellError:
        return None
    return [cells.get(design.n, cells[designs[0].n]) for design in unit.layout.designs]


def _column(context: Context, of: Code, name: str, families: list[str]) -> Code:
    unit = context.unit
    cells = unit.once(("column", name, *families), lambda: _readable_cells(unit, name, families))
    if cells is None:
        return _looked_up(context, of, name, families)
    table = unit.constant(cells)
    return context.derive("{}[{}.n]", table.kind.items, table, of, cells=True, heavy=of.heavy)


def _looked_up(context: Context, of: Code, name: str, having: list[str]) -> Code:
    """For a value that may be of several kinds, or a row of a table."""
    unit = context.unit
    kind = kinds.ANY
    if of.kind.within(_LOOSE | _INERT):
        kind = of.kind.items | _face_kind(unit, of.kind, name)
    elif "any" not in of.kind.atoms and of.kind.sorts.isdisjoint(_LOOSE):
        kind = kinds.joined(_kind_in(context, of, name, family) for family in having)
    hidden = of.all_secrets | secrecy.reached_by_name(unit, [name])
    key = unit.constant(name)
    return context.derive(
        "part(s, {}, {})", kind, of, key, exact=True, cells=True, secrets=hidden, heavy=True
    )


def _kind_in(context: Context, of: Code, name: str, family: str) -> Kind:
    if family.startswith("copy:") and not _is_owned(context.unit, name, family):
        designs = context.unit.layout.designs_of[family.partition(":")[2]]
        return kinds.kind_of([quick(design.piece.values.get(name)) for design in designs]).items | kinds.TEXT
    return _part_in(context, Code(of.text, Kind(frozenset([family]))), name, family).kind


def _face_kind(unit: Unit, kind: Kind, name: str) -> Kind:
    return unit.facts.kind("face column", name) if "face" in kind.atoms else kinds.NOTHING


def as_zone(context: Context, code: Code) -> Code:
    """A zone that was chosen from a list of them, or that a term gave, as its pieces."""
    if code.kind.sorts != {"zone"}:
        return code
    unit, names = context.unit, code.kind.named("zone")
    hidden = union(secrecy.secret(unit, name, replace(code, kind=kinds.ANY)) for name in names)
    return zone_at(unit, context.derive("{}.index", kinds.INT, code), names, hidden)

"""Resolves what the declarations name, and finds names that clash."""

from collections.abc import Iterator, Mapping

from pnp.model.findings import Finding, Where, plural, suggest
from pnp.model.game import Component, Piece
from pnp.model.play import Counter, Play, Zone
from pnp.rules.language.layout import PLAYER, Layout, spaces_family

RESERVED = (
    "me", "seats", "rivals", "turn", "round", "players", "rules", "tables", "next", "this", "it", "who",
    "piece", "box", "all",
)  # fmt: skip
_BOTS = ("random", "heuristic", "mcts", "learned")


def first_printed(component: Component) -> Piece | None:
    return next((piece for piece in component.pieces if piece.count), None)


class Declarations:
    def __init__(self, play: Play, components: Mapping[str, Component]) -> None:
        self.play, self.components = play, components
        self.findings: list[Finding] = []
        self.named: set[str] = set()  # components
        self.meanings: dict[str, tuple[str, Where]] = {}
        for name, what, where in self._everything():
            if clash := self.clash(name):
                self._add("name-clash", f"the {what} '{name}' {clash}; rename it", where)
            self.meanings.setdefault(name, (what, where))
        owned: list[Zone | Counter] = [*play.zones.values(), *play.counters.values()]
        self.families = {declared.name: self._family(declared) for declared in owned}

    def _everything(self) -> Iterator[tuple[str, str, Where]]:
        play = self.play
        yield from ((name, "component", component.where) for name, component in self.components.items())
        yield from ((name, "zone", zone.where) for name, zone in play.zones.items())
        yield from ((name, "counter", counter.where) for name, counter in play.counters.items())
        yield from ((name, "role", role.where) for name, role in play.roles.items())
        yield from ((name, "term", term.value.site.where) for name, term in play.terms.items())

    def clash(self, name: str) -> str:
        if name in RESERVED:
            return "has a name that pnp's rules language already uses"
        if name in self.meanings:
            what, where = self.meanings[name]
            return f"has the same name as the {what} at {where}"
        return ""

    def _add(self, code: str, message: str, where: Where | None) -> None:
        self.findings.append(Finding("error", code, message, where))

    def _component(self, name: str, key: str, where: Where | None, *others: str) -> Component | None:
        if name not in self.components:
            advice = suggest(name, [*others, *self.components])
            self._add("unknown-name", f"{key}: there is no component '{name}'; {advice}", where)
        self.named.add(name)
        return self.components.get(name)

    def _family(self, declared: Zone | Counter) -> str:
        per, where = declared.per, declared.lines.get("per")
        if per in ("", PLAYER):
            return per
        component = self._component(per.partition(".")[0], "per", where, PLAYER)
        if component is None:
            return ""
        piece = first_printed(component)
        if "." in per or (component.kind == "board" and piece and piece.spaces):
            return self._spaces(per, "per", where)
        return f"copy:{per}"

    def _spaces(self, written: str, key: str, where: Where | None) -> str:
        name, _, chosen = written.partition(".")
        if (component := self._component(name, key, where)) is None:
            return ""
        sets = piece.spaces if (piece := first_printed(component)) else {}
        if chosen in sets or (not chosen and len(sets) == 1):
            return spaces_family(name, chosen or next(iter(sets)))
        if not sets:
            self._add("missing-spaces", f"{key}: '{name}' has no printed spaces; add `spaces` to it", where)
        else:
            advice = suggest(written, [f"{name}.{other}" for other in sets])
            lack = f"no spaces named '{chosen}'" if chosen else "several sets of spaces"
            self._add("missing-spaces", f"{key}: '{name}' has {lack}; {advice}", where)
        return ""

    def state_size(self, players: int) -> int:
        """How many zones and counters there are, with one for each owner."""
        owners = {"": 1, PLAYER: players}
        for name, component in self.components.items():
            owners[f"copy:{name}"] = component.total
            sets = piece.spaces if (piece := first_printed(component)) else {}
            owners |= {spaces_family(name, each): len(spaces) for each, spaces in sets.items()}
        return sum(owners[family] for family in self.families.values())

    def check(self, layout: Layout) -> None:
        play, started = self.play, dict[str, str]()
        for zone in play.zones.values():
            self._check_owned(zone, layout)
            self._check_refill(zone)
            self._check_start(zone, started)
        for counter in play.counters.values():
            self._check_owned(counter, layout)
            if counter.track and (track := self._spaces(counter.track, "track", counter.lines["track"])):
                self.named.update(layout.board_of[track].printed.holds)  # its markers
            if counter.tokens:
                self._component(counter.tokens, "tokens", counter.lines["tokens"])
        for role in play.roles.values():
            self.check_part(role.name, PLAYER, role.where, layout)
            if len(role.values) < len(layout.players):
                lack = f"{plural(len(role.values), 'value')} for {plural(len(layout.players), 'player')}"
                self._add("too-few", f"the role '{role.name}' has {lack}; list one for each seat", role.where)
        for name in (name for name in play.strategies if name in (*_BOTS, "you") or set(name) & set(",:+ ")):
            advice = "pnp has a bot of that name" if name in _BOTS else "--bots would not accept that name"
            message = f"a strategy cannot be called '{name}', since {advice}; rename it"
            self._add("name-clash", message, play.lines[f"strategies.{name}"])

    def check_part(self, name: str, family: str, where: Where, layout: Layout) -> None:
        """`card.damage` must not mean both a counter and a column."""
        owner = family.partition(":")[2]
        if family == PLAYER and name in ("seat", "left", "right", "out"):
            other = f"every player already has `.{name}`"
        elif family in layout.board_of and name in layout.board_of[family].fields:
            other = f"the spaces of '{owner.partition('.')[0]}' already have `.{name}`"
        elif family.startswith("copy:") and any(name in p.values for p in self.components[owner].pieces[:1]):
            other = f"'{owner}' already has a column of that name"
        else:
            return
        self._add("name-clash", f"'{name}' cannot be used here, since {other}; rename it", where)

    def _check_owned(self, declared: Zone | Counter, layout: Layout) -> None:
        self.check_part(declared.name, self.families[declared.name], declared.where, layout)
        if declared.seen_by == "owner" and declared.per != PLAYER:
            message = f"seen_by: no player owns '{declared.name}'; add `per: player`, or write all or nobody"
            if isinstance(declared, Counter) and self.families[declared.name].startswith("copy:"):
                message = (
                    "seen_by: a counter on a piece is seen by whoever can see the piece's zone; remove this"
                )
            self._add("bad-value", message, declared.lines["seen_by"])

    def _check_refill(self, zone: Zone) -> None:
        where, others = zone.lines.get("refill"), [name for name in self.play.zones if name != zone.name]
        if zone.refill and zone.refill not in others:
            advice = suggest(zone.refill, others)
            self._add("unknown-name", f"refill: there is no other zone '{zone.refill}'; {advice}", where)
        elif zone.refill and self.families[zone.refill] not in ("", self.families[zone.name]):
            message = f"refill: it is not clear whose '{zone.refill}' refills '{zone.name}'"
            self._add("bad-value", f"{message}; give both the same `per`", where)

    def _check_start(self, zone: Zone, started: dict[str, str]) -> None:
        where = zone.lines.get("start")
        if zone.start and zone.per:
            advice = "start them in a shared zone and deal them in the flow, or `take` them from the box"
            self._add("bad-value", f"start: there are several of '{zone.name}'; {advice}", where)
        for name in zone.start:
            if self._component(name, "start", where) and name in started:
                message = f"start: all of '{name}' already begin in '{started[name]}'; move some in the flow"
                self._add("bad-value", message, where)
            started[name] = zone.name

"""Checks of `play` rules that need games: parts that are never used, and choices that depend on secrets."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import Any

from msgspec.structs import replace

from pnp.checks.play_verdicts import GAMES_TO_CALL_UNUSED
from pnp.model.findings import Finding, plural
from pnp.model.steps import Site
from pnp.playtest.commands import replay_command
from pnp.playtest.evidence import Sample, listed
from pnp.playtest.playout import Outcome, play
from pnp.rules.box import Box
from pnp.rules.engine import CHANCE, Engine
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Program
from pnp.rules.language.state import Event
from pnp.rules.language.things import Space

_MOST_GAMES = 400  # that are played again, with a log
_GAMES_FOR_SECRETS = 24
_TRIES_A_STEP = 40

Part = tuple[str, ...]  # ("action", name), ("piece", component, key) or ("cell", column, component, key)


def check_rules_in_play(samples: Sequence[Sample], *, every_count: bool) -> list[Finding]:
    """Plays the check's own games again, until every part has been seen in use."""
    by_turns = zip_longest(*([(sample, game) for game in sample.outcomes] for sample in samples))
    games = list(islice(filter(None, chain.from_iterable(by_turns)), _MOST_GAMES))
    may_miss = every_count and len(games) >= GAMES_TO_CALL_UNUSED and not any(game.fault for _, game in games)
    programs = [_program(sample) for sample in samples]
    unused = {part: site for program in programs for part, site in _parts(program)} if may_miss else {}
    watcher = _Watcher()
    for number, (sample, outcome) in enumerate(games):
        watcher.tries_secrets = number < _GAMES_FOR_SECRETS and _program(sample).has_secrets
        if not (unused or watcher.tries_secrets):
            break
        for part in watcher.parts_used(sample, outcome):
            unused.pop(part, None)
    command = replay_command(samples[0].match, samples[0].outcomes[0])
    return [
        *watcher.findings.values(),
        *(replace(note, replay=command) for note in _notes(unused, len(games))),
    ]


def _program(sample: Sample) -> Program:
    assert issubclass(sample.match.engine, PlayEngine)
    return sample.match.engine.program


def _name(owner: Any) -> tuple[str, str]:
    return (
        (owner.board, repr(owner)) if isinstance(owner, Space) else (owner.piece.component, owner.piece.key)
    )


def _parts(program: Program) -> Iterator[tuple[Part, Site]]:
    """The parts whose use is tracked. Pieces that stay in the box are left to the check of all engines."""
    layout = program.layout
    for name in dict.fromkeys(name for decision in program.decisions for name in decision.actions):
        yield ("action", name), Site(layout.play.actions[name].where)
    for name in (name for zone in layout.play.zones.values() for name in zone.start):
        yield from (
            (("piece", *_name(design)), Site(design.piece.where)) for design in layout.designs_of[name]
        )
    yield from ((("cell", column, *_name(owner)), site) for (owner, column), site in program.cells.items())


class _Watcher:
    def __init__(self) -> None:
        self.tries_secrets = False
        self.findings: dict[Site, Finding] = {}
        self._tries: Counter[Site] = Counter()
        self._rng = Random(0)

    def parts_used(self, sample: Sample, outcome: Outcome) -> Iterator[Part]:
        match, events = sample.match, list[Event]()

        def watch(state: Engine[Any], seat: int, _: Hashable) -> None:
            assert isinstance(state, PlayEngine)
            if state.log is None:
                events.extend(state.narrated(None, Box(match.inventory), match.players).log or ())
                state.module, state.log = state.program.narrated, events
            if self.tries_secrets and seat != CHANCE and (found := self._try_secrets(state)):
                self.findings[found[0]] = replace(found[1], replay=replay_command(match, outcome))

        play(match, sample.bots, outcome.seed, watch)
        for event in events:
            if event.kind == "action":
                yield "action", event.value
            elif event.kind == "cell":
                yield "cell", event.value, *_name(event.pieces[0])
            chosen = [event.value] if event.kind == "choose" and hasattr(event.value, "piece") else []
            yield from (("piece", *_name(piece)) for piece in (*event.pieces, *chosen))

    def _try_secrets(self, state: PlayEngine) -> tuple[Site, Finding] | None:
        """A seat's options must be the same in any position that it cannot tell from the true one."""
        assert state.decision
        site = state.decision.step.site
        self._tries[site] += 1
        if site in self.findings or self._tries[site] > _TRIES_A_STEP:
            return None
        guess = state.view(state.mover, self._rng)
        guess.ask_again()
        if not (differing := set(guess.options) ^ set(state.options)):
            return None
        what = "these options depend"
        if state.decision.kind == "offer":
            what = f"whether '{min(differing)}' is on offer depends"
        message = (
            f"{what} on something that is hidden from the player who chooses, so they cannot know what is "
            "allowed; `show` it to them first, or test it after the choice"
        )
        return site, site.finding("hidden-choice", message, "warning")


def _notes(unused: dict[Part, Site], games: int) -> Iterator[Finding]:
    """One for each action, each component's pieces and each column."""
    grouped: dict[Part, list[tuple[str, Site]]] = {}
    for part, site in unused.items():
        if part[0] != "cell" or ("piece", *part[2:]) not in unused:
            grouped.setdefault(part if part[0] == "action" else part[:-1], []).append((part[-1], site))
    played = plural(games, "game")
    for (sort, name, *rest), found in grouped.items():
        site, keys = found[0][1], listed([f"'{key}'" for key, _ in found])
        if sort == "action":
            message = (
                f"the action '{name}' was never taken in {played}; check that an `offer` lists it and that "
                "its `when` can be true"
            )
        elif sort == "piece":
            message = (
                f"{name} {keys} never left the starting zone in {played}; check that a step can draw or "
                "move it"
            )
        else:
            more = f", nor were {plural(len(found) - 1, 'more cell')} of that column" * (len(found) > 1)
            message = (
                f"{site.cell}: these steps were never run in {played}{more}; check that a `do` step runs them"
            )
        component = None if sort == "action" else (rest or [name])[0]
        yield Finding("note", "never-used", message, site.where, component=component, piece=site.piece)

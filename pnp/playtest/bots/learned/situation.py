"""The situation in which a seat chooses, as the numbers of the features that are true."""

from typing import Any

from pnp.playtest.bots.learned.features import is_number, thresholds, word_for
from pnp.playtest.bots.learned.sight import SeatSight, sights
from pnp.playtest.bots.learned.survey import Survey
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Program

ALWAYS = [0, 1]  # two features that are always true, so that a situation is never a single number


class _Features(dict[Any, tuple[int, ...]]):
    """Of one thing that one seat sees, by its value. Each is worked out once."""

    def __init__(self, reader: "SituationReader", sight: SeatSight, label: str) -> None:
        self._reader, self._sight, self._label = reader, sight, label

    def __missing__(self, value: Any) -> tuple[int, ...]:
        self[value] = found = self._reader.numbers_for(self._label, value, self._sight)
        return found


class SituationReader:
    def __init__(self, program: Program, survey: Survey) -> None:
        self._scales, self._players = survey.scales, len(program.layout.players)
        self.names = ["always", "always", *survey.facts]
        for label, scale in survey.scales.items():
            self.names += thresholds(label, -1e18, scale) + thresholds(label, 1e18, scale)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._seats = [self._plan(program, survey, sight) for sight in sights(program)]

    def _plan(self, program: Program, survey: Survey, sight: SeatSight) -> Any:
        def varies(label: str) -> bool:
            return any(name.startswith(f"{label} is ") for name in self.names)

        held = [
            (index, [self._numbers.get(f"{label} holds {design}", 0) for design in program.layout.designs])
            for label, index in sight.zones
            if label in survey.small_zones
        ]
        counters, sizes = (
            [(index, _Features(self, sight, label)) for label, index in listed if varies(label)]
            for listed in (sight.counters, sight.sizes)
        )
        names = {name: _Features(self, sight, name) for name in program.names if varies(name)}
        return counters, sizes, [zone for zone in held if any(zone[1])], names

    def numbers_for(self, label: str, value: Any, sight: SeatSight) -> tuple[int, ...]:
        if is_number(value) and label in self._scales:
            names = thresholds(label, value, self._scales[label])
        else:
            names = [f"{label} is {word_for(value, sight.seat, self._players, sight.roles)}"]
        return tuple(self._numbers[name] for name in names if name in self._numbers)

    def read(self, state: PlayEngine) -> list[int]:
        seat, values, zones = state.to_move(), state.values, state.zones
        counters, sizes, held, names = self._seats[seat]
        found = ALWAYS[:]
        for index, features in counters:
            found += features[values[index]]
        for index, features in sizes:
            found += features[len(zones[index])]
        for index, by_design in held:
            found += sorted({by_design[copy.n] for copy in zones[index]} - {0})
        if names:
            for name, value in state.names(seat).items():
                if name in names and value.__hash__:
                    found += names[name][value]
        return found

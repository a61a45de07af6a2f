"""What things cost, in about microseconds. Work is counted and not timed, so training is repeatable."""

from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Program
from pnp.rules.language.runtime.faults import FUEL

GAME, STEP, DECISION, OPTION = 100, 10, 20, 3
SPACE, SPACE_IN_DETAIL, PIECE_IN_DETAIL, OUTCOME = 15, 70, 50, 35


def of_copy(program: Program) -> int:
    return 15 + len(program.layout.places) // 2


def of_guess(program: Program) -> int:
    return 150 + 3 * len(program.layout.copies) if program.has_secrets else 0


def of_rules(state: PlayEngine) -> int:
    """So far in this game: the passes of the rules' own loops."""
    return state.spent + FUEL - state.fuel

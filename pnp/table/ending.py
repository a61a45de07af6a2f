"""How a game ended, in words."""

from pnp.model.findings import plural
from pnp.table.table import Table


def winners(table: Table) -> list[int]:
    history = table.history
    with history.guarded():
        if not history.fault and history.state.is_finished():
            return sorted(set(history.state.winners()))
    return []


def ending(table: Table, names: list[str]) -> tuple[str, str]:
    """A headline, and a line below it."""
    won, state = winners(table), table.history.state
    if table.history.fault:
        return "The game cannot continue", ""
    unit = state.length_unit
    length = f"The game took {plural(int(state.length()), unit.removesuffix('s'), unit)}."
    if not won:
        return "The game is lost" if state.cooperative or state.players == 1 else "Nobody wins", length
    if len(won) == state.players > 1:
        return "You all win!" if state.cooperative else "A draw", length
    if won == table.people and len(won) == 1:
        return "You win!", length
    *others, last = (names[seat] for seat in won)
    return f"{', '.join(others)} and {last} win" if others else f"{last} wins", length

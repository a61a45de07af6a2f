"""A state with everything hidden from one seat erased. It is far cheaper than a guess, but is read-only."""

from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.things import UNSET, Copy


def blanked(state: PlayEngine, seat: int) -> PlayEngine:
    """For the seat to move. Hidden zones keep their sizes."""
    if not state.program.has_secrets:
        return state
    twin, layout, bit = state.copy(), state.layout, 1 << seat
    twin.module, twin.log, twin.site, twin.is_guess = state.program.plain, None, None, True
    for place, zone in zip(layout.places, twin.zones, strict=True):
        if zone and not place.seen & bit:
            known = [copy for copy in zone if state.known[copy.id] & bit]
            zone[:] = sorted(known, key=_design_number) + layout.copies[:1] * (len(zone) - len(known))
    for slot in layout.counters:
        if not slot.seen & bit:
            twin.values[slot.index] = state.program.fresh[slot.index]
    for index, name in state.program.hidden_names.items():
        if not state.values[name.mask] & bit:
            twin.values[index] = UNSET
    for decision, player in state.unrevealed:
        if player.i != seat:
            twin.values[decision.pending + player.i] = UNSET
    twin.stack, twin.known = [], [known & bit for known in state.known]
    return twin


def _design_number(copy: Copy) -> int:
    return copy.n

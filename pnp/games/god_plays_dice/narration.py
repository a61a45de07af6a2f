"""Actions in words, for replays."""

from pnp.games.god_plays_dice.actions import (
    Action,
    Deal,
    Face,
    Fly,
    Make,
    Merge,
    Reborn,
    Roll,
    Shift,
    Slay,
    Warp,
    Weigh,
)
from pnp.games.god_plays_dice.voyage import Voyage
from pnp.model.spaces import DIRECTIONS

_COMPASS = DIRECTIONS["hex"]


def describe(voyage: Voyage, seat: int, action: Action) -> str:
    match action:
        case Deal(power):
            return f"deals the {power} to ship {seat + 1}"
        case Face(facing):
            return f"faces {_COMPASS[facing]}"
        case Reborn(at):
            return f"is reborn on {at}"
        case Make(at):
            return f"makes a star on {at}"
        case Weigh(mass):
            return f"sets it to mass {mass}"
        case Slay(at, levels):
            return f"slays the star on {at} by {levels}"
        case Roll(result):
            return f"rolls {result} for God"
        case Shift(start, end):
            return f"moves the star on {start} to {end}"
        case Merge(guest, host):
            return f"merges the star on {guest} into that on {host}"
        case Fly(speed, heading):
            return f"flies {_COMPASS[heading]} at speed {speed}{_outcome(voyage, seat, action)}"
        case Warp():
            return f"warps{_outcome(voyage, seat, action)}"
    return f"folds space, pushing what is on {voyage.chart.labels[voyage.ahead(seat)]}"


def _outcome(voyage: Voyage, seat: int, action: Action) -> str:
    after = voyage.copy()
    after.perform(seat, action)
    ship = after.ships[seat]
    if not ship.at:
        return ", crashes and is out" if ship.out else " and crashes"
    return (
        " to the Miracle Point" if ship.at == voyage.chart.miracle else f" to {voyage.chart.labels[ship.at]}"
    )

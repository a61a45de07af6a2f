"""A player's action in words, for replays."""

from pnp.games.cradle.actions import DONE, END_TURN, PASS, Action
from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import CLASS_OF

_PLAIN: dict[Action, str] = {DONE: "has finished buying", END_TURN: "ends the turn", PASS: "passes"}


def narrate(realm: Realm, side: int, action: Action, *, for_king: bool) -> str:
    squares, corners = realm.land.square_labels, realm.land.corner_labels
    match action:
        case ("deploy", square):
            return f"sets a {realm.names[side]} Army on {squares[square]}"
        case ("choose", chosen):
            return f"chooses to play {realm.names[chosen]}"
        case ("army", square):
            return f"buys an Army on {squares[square]}"
        case ("pop", corner, figure):
            return f"buys a {CLASS_OF[figure].title()} ({figure.title()}) at {corners[corner]}"
        case ("muster", corner, square):
            return f"raises an Army on {squares[square]} for the POP at {corners[corner]}"
        case ("move", _, _) | ("move", _, _, _):
            return "moves an Army from " + " to ".join(squares[square] for square in action[1:])
        case ("resolve", corner):
            return f"resolves the POP at {corners[corner]}"
        case ("remove", square):
            return f"gives up an Army on {squares[square]} to {'the King' if for_king else 'famine'}"
    return _PLAIN[action]

"""Actions in words, for replays."""

from pnp.games.kronopolis.actions import Action
from pnp.games.kronopolis.city import KRONOLIUM, KRONOLIUM_FACE, Square
from pnp.games.kronopolis.state import State

_PHRASES = {
    "assign": "puts a worker on {0}",
    "rest": "rests on {here}",
    "gather": "gathers on {here}",
    "build": "builds the {0} on {here}",
    "rebuild": "rebuilds a lost worker on {here}",
    "pay": "pays {1} from {0}",
    "travel": "travels from {here} to the {0}",
    "land": "lands on {0}",
}


def describe(game: State, action: Action) -> str:
    match action:
        case ("find", face):
            found = (
                f"1 {KRONOLIUM}" if face == KRONOLIUM_FACE else f"{face} {game.city.materials[game.period]}"
            )
            return f"finds {found}"
        case ("activate",):
            return f"activates {_contents(game, game.active)}"
        case ("store", square):
            return f"stores {game.produce[1]} {game.produce[0]} on {square}"
        case ("carry", square):
            return f"carries {_contents(game, square) if square else 'nothing'}"
        case ("roll", era):
            fate = "" if game.steering and game.swept() else f": {_flux(game, era)}"
            return f"rolls {era} for the flux in era {game.era}{fate}"
        case ("steer", era):
            return f"steers the flux to {era}: {_flux(game, era)}"
    return _PHRASES[action[0]].format(*action[1:], here=game.active)


def _contents(game: State, square: Square) -> str:
    if design := game.table.buildings.get(square):
        return f"the {design.name} on {square}"
    goods = " and ".join(f"{amount} {good}" for good, amount in game.table.piles[square].items())
    return f"{goods} from {square}"


def _flux(game: State, era: int) -> str:
    landings = filter(game.table.is_empty, game.city.eras[era])
    fates = [
        f"it throws {_contents(game, square)} {f'to {to}' if (to := next(landings, None)) else 'out of time'}"
        for square in (game.swept() if era != game.era else ())
    ]
    return "; ".join(fates) or "nothing moves"

"""What the box must hold before Cradle can be played."""

from pnp.games.cradle.values import CLASS_OF, SIDES, Rules
from pnp.model.spaces import Spaces
from pnp.rules.needs import Needs


def state_needs(needs: Needs, rules: Rules, players: int) -> None:
    if players != len(SIDES):
        needs.fail("map", f"the map is fought over by two players, not {players}; write `players: 2`")
    for side in _armies(needs, rules):
        _pops(needs, rules, side)
        for component in ("planning_boards", "screens", "pop_reference"):
            needs.at_least(component, 1, "each player", side=side)
    _gold(needs, rules)
    _boards(needs, rules)
    needs.at_least("dice", 2, "a roll for famine")
    needs.die("dice", faces=range(1, rules.die_sides + 1))
    needs.track("round_track", range(1, rules.last_round + 1), "the longest game")
    needs.at_least("round_marker", 1, "the round track")
    needs.at_least("contested_markers", 1, "a tie at a POP")


def _armies(needs: Needs, rules: Rules) -> list[str]:
    """Returns the names of the sides."""
    counters = needs.pieces("armies", side=str)
    sides = list(dict.fromkeys(str(counter["side"]) for counter in counters))
    if counters and len(sides) != len(SIDES):
        needs.fail("armies", f"the Armies belong to {', '.join(sides)}; give them exactly two sides")
        return []
    for side in sides:
        singles = sum(counter.count for counter in counters if counter["side"] == side and counter.worth == 1)
        if singles < (wanted := max(rules.starting_armies, 1)):
            message = f"{side} has {singles} single Armies, but set-up needs {wanted}; add {wanted - singles}"
            needs.fail("armies", message)
    for counter in counters:
        if "back" not in counter.faces:
            needs.fail(counter, f"{counter.label} cannot show that it has moved; give it a back")
    return sides


def _pops(needs: Needs, rules: Rules, side: str) -> None:
    if not needs.pieces("pops", figure=list(CLASS_OF)):
        return
    for figure, pop_class in CLASS_OF.items():
        copies = rules.pawns if figure == "pawn" else 1
        needs.exactly("pops", copies, "each side", side=side, figure=figure, **{"class": pop_class})


def _gold(needs: Needs, rules: Rules) -> None:
    coins = needs.pieces("gold")
    worth, wanted = sum(coin.count * coin.worth for coin in coins), len(SIDES) * rules.starting_gold
    if coins and worth < wanted:
        needs.fail("gold", f"the Gold is worth {worth}, but set-up needs {wanted}; add {wanted - worth}")
    if coins and all(coin.worth > 1 for coin in coins):
        needs.fail("gold", "no Gold is worth 1, so nobody can make change; add some")


def _boards(needs: Needs, rules: Rules) -> None:
    land = needs.board("map", kind="grid", regions={"red": None, "black": None})
    plans = needs.pieces("planning_boards")
    if land is None:
        return
    if plain := [space.label for space in land if space.region not in ("red", "black")]:
        needs.fail(land, f"{plain[0]} on the map is neither red nor black; put it in one of those regions")
    if not land.corners:
        needs.fail(land, "the map has no corner for a POP to stand on; add `corners`")
    if len(SIDES) * rules.starting_armies > len(land):
        message = f"the map's {len(land)} squares cannot take {rules.starting_armies} Armies a side"
        needs.fail("rules.starting_armies", f"{message}, one to a square; make it {len(land) // 2} at most")
    for plan in plans:
        if [_places(spaces) for spaces in plan.spaces.values()] != [_places(land)]:
            needs.fail(plan, f"{plan.label} differs from the map; give it the same squares and corners")


def _places(spaces: Spaces) -> tuple[list[tuple[str, str]], list[str]]:
    return [(space.label, space.region) for space in spaces], [corner.label for corner in spaces.corners]

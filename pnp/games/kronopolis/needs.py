"""What the rules need of the box."""

from collections import Counter
from collections.abc import Sequence

from pnp.games.kronopolis.city import EFFECTS, KRONOLIUM_FACE, PERIODS, Rules, periods_ahead
from pnp.model.game import Piece
from pnp.rules.needs import Needs
from pnp.rules.values import Range


def check_box(needs: Needs, rules: Rules, players: int) -> None:
    if players not in (1, len(PERIODS)):
        needs.fail("aids", f"{players} players cannot share three periods; make `players` [1, 3]")
    _timeline(needs, rules)
    needs.at_least("pawns", 2, "marking the flux and the compression")
    needs.die("flux_die", faces=range(1, rules.eras + 1))
    needs.full_set("aids", 1, "a card for each period", period=PERIODS)
    for period in PERIODS:
        needs.at_least("workers", rules.workers, "set-up", period=period)
    _tokens(needs)
    dice = {period: _die(needs, rules, period) for period in PERIODS}
    tiles = needs.pieces("buildings", period=PERIODS, name=str, effect=EFFECTS, cost=Range(0), power=Range(1))
    if tiles:
        _buildings(needs, tiles)
    if tiles and all(dice.values()):
        _kronolium_reaches_every_period(needs, tiles, dice)


def _timeline(needs: Needs, rules: Rules) -> None:
    needs.track("timeline", range(1, rules.eras + 1), "the flux pawn", "flux")
    needs.track("timeline", range(1, rules.laps + 2), "the compression pawn", "compression")
    eras_a_period = rules.eras // len(PERIODS)
    regions = dict.fromkeys(PERIODS, eras_a_period * rules.laps)
    squares = needs.board("timeline", "squares", kind="grid", spaces=rules.turns, regions=regions)
    if not squares:
        return
    if len({space.label for space in squares}) < len(squares):
        needs.fail(squares, "two squares of the timeline share a label; give each its own")
    if Counter((space.column, space.region) for space in squares) != {
        (era + 1, PERIODS[era // eras_a_period]): rules.laps for era in range(rules.eras)
    }:
        message = f"the timeline needs {rules.eras} columns of {rules.laps}: past, present, then future"
        needs.fail(squares, f"{message}; change its spaces")
    if len(PERIODS) * rules.workers > eras_a_period * rules.laps:
        needs.fail(
            "rules.workers", "all the workers may meet in one period, which has too few squares for them"
        )


def _tokens(needs: Needs) -> None:
    needs.at_least("kronolium", 1, "a roll of K", value=1)
    tokens = needs.pieces("resources", period=PERIODS, material=str)
    for period in PERIODS:
        needs.at_least("resources", 1, "gathering", period=period, value=1)
    kinds = {(token["period"], token["material"]) for token in tokens}
    if not len(kinds) == len(dict(kinds)) == len({material for _, material in kinds}):
        needs.fail("resources", "each period needs one material of its own; change the rows")


def _die(needs: Needs, rules: Rules, period: str) -> tuple[object, ...]:
    name = f"{period}_die"
    faces = needs.die(name, sides=6, value=[*range(rules.pile_limit + 1), KRONOLIUM_FACE])
    if faces and set(faces) <= {0, KRONOLIUM_FACE}:
        needs.fail(name, f"'{name}' gives no material, so the {period} can never build; add a number")
    return faces


def _buildings(needs: Needs, tiles: Sequence[Piece]) -> None:
    for period in PERIODS:
        needs.at_least("buildings", 1, "the win", period=period, effect="stabilize")
    designs: dict[tuple[str, str], Piece] = {}
    for tile in tiles:
        if designs.setdefault((tile["period"], tile["name"]), tile) is not tile:
            needs.fail(tile, f"the {tile['period']} has two buildings called {tile['name']}; rename one")


def _kronolium_reaches_every_period(
    needs: Needs, tiles: Sequence[Piece], dice: dict[str, tuple[object, ...]]
) -> None:
    """Kronolium that the flux happens to throw into a period does not count as a supply."""
    supplied = {period for period in PERIODS if KRONOLIUM_FACE in dice[period]}
    supplied |= {tile["period"] for tile in tiles if tile["effect"] == "refine"}
    for _ in PERIODS:
        for tile in tiles:
            if tile["effect"] == "travel" and tile["period"] in supplied:
                supplied.update(periods_ahead(tile["period"], tile["power"]))
    for period in PERIODS:
        if period not in supplied:
            message = f"the {period} has no way to get Kronolium"
            needs.fail("buildings", f"{message}; give it a K, a refinery or a Gate that leads there")

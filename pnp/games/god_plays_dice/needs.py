"""What the rules need of the box."""

from collections import Counter

from pnp.games.god_plays_dice.chart import HOME, MIRACLE
from pnp.games.god_plays_dice.values import LEGS, POWERS, Rules
from pnp.rules.needs import Needs
from pnp.rules.values import Range


def state_needs(needs: Needs, rules: Rules, players: int) -> None:
    seats = range(1, players)
    _check_board(needs, rules, len(seats))
    needs.track("board", range(1, rules.round_limit + 1), "the round limit", "rounds")
    needs.at_least("round_marker", 1, "the round track")
    needs.full_set("ships", 1, "set-up", seat=seats)
    needs.full_set("controllers", 1, "set-up", seat=seats)
    needs.full_set("plugins", 1, "the deal", power=POWERS)
    needs.pieces("plugins", power=POWERS)
    needs.at_least("plugins", len(seats), "a card for each ship")
    needs.track("plugins", range(1, len(rules.speeds) + 1), "a ship's controller", "speeds")
    for seat in seats:
        for leg, count in rules.rebirths.items():
            needs.at_least("rebirth_markers", count, f"the way {leg}", seat=seat, leg=leg)
    if any(rules.rebirths.values()):
        needs.pieces("rebirth_markers", leg=LEGS)
    needs.die("stars", faces=range(1, rules.heaviest + 1))
    needs.die("god_die", value=Range(1, 2 * rules.heaviest))
    for topic in ("speed", "gravity"):
        needs.at_least("reference", 1, "the table", topic=topic)


def _check_board(needs: Needs, rules: Rules, ships: int) -> None:
    regions = dict.fromkeys(rules.god_makes_in, None) | {HOME: ships, MIRACLE: 1}
    if barred := [name for name in rules.god_makes_in if name in (HOME, MIRACLE)]:
        needs.fail("rules.god_makes_in", f"no star may stand in region '{barred[0]}'; name a constellation")
    if not (hexes := needs.board("board", "hexes", kind="hex", regions=regions)):
        return
    if stray := [space.label for space in hexes if not space.region]:
        needs.fail(hexes, f"hex {stray[0]} is in no constellation; give it a region")
    if doubled := [label for label, times in Counter(space.label for space in hexes).items() if times > 1]:
        needs.fail(hexes, f"more than one hex is labelled {doubled[0]}; give each its own label")
    if hexes[0].region != MIRACLE or any(space.row != hexes[-1].row for space in hexes.region(HOME)):
        needs.fail(
            hexes, "the Miracle Point must be the top hex, and home in the bottom row; move them there"
        )

"""What the box must hold."""

from pnp.games.caterpillars.rules import SEXES, Rules
from pnp.rules.needs import Needs
from pnp.rules.values import Range

MARKERS = ("season_marker", "spring_marker", "start_marker")
_SEATED = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def check_box(needs: Needs, rules: Rules, players: int) -> None:
    table = f"{_SEATED.get(players, players)}-player"
    if players not in rules.leaves_per_group:
        needs.fail(
            "rules.leaves_per_group", f"rules.leaves_per_group has no entry for {players} players; add one"
        )
        return
    trees = [rules.leaves_in(spring, players) for spring in range(1, rules.springs + 1)]
    _check_leaves(needs, rules, max(trees), table)
    needs.at_least("food", trees[0] * rules.food_per_leaf, f"{table} set-up")
    seats = range(1, players + 1)
    for seat in seats:
        needs.at_least("caterpillars", rules.caterpillars_each, "each player", seat=seat)
        needs.at_least("twigs", 1, "each player", seat=seat)
    needs.full_set("butterflies", 1, "each player", seat=seats, size=rules.sizes, sex=SEXES)
    needs.pieces("butterflies", size=rules.sizes, sex=SEXES)
    needs.track("season_track", range(rules.last_leaf + 1), "the season marker", "season")
    needs.track("season_track", range(1, rules.springs + 1), "the spring marker", "springs")
    needs.die("season_die", sides=6, value=Range(1))
    for marker in MARKERS:
        needs.at_least(marker, 1, "set-up")
    if rules.scoring == "all-with-two":  # any two of the colours may play together
        needs.track("score_track", range(rules.highest_score() + 1), "a two-player game")
        needs.full_set("score_markers", 1, "a two-player game", seat=seats)


def _check_leaves(needs: Needs, rules: Rules, fullest: int, table: str) -> None:
    numbers = range(rules.first_leaf, rules.last_leaf + 1)
    if fullest > len(numbers):
        needs.fail(
            "rules.last_leaf",
            f"leaves {numbers[0]} to {numbers[-1]} are {len(numbers)} in all, but a {table} game "
            f"needs {fullest}; number more leaves, or make the tree smaller",
        )
    leaves = needs.pieces("leaves", number=Range(rules.first_leaf, rules.last_leaf))
    if leaves:
        needs.full_set("leaves", 1, "the tree", number=numbers)
    for leaf in leaves:
        places = len(leaf.spaces.get("places", ()))
        if places != rules.places_per_leaf:
            wanted = f"rules.places_per_leaf is {rules.places_per_leaf}; change its spaces named 'places'"
            needs.fail(leaf, f"{leaf.label} has room for {places}, but {wanted}")
            break

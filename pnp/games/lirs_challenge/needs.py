"""What the box must hold before Lir's Challenge can be played."""

from math import gcd

from pnp.games.lirs_challenge.rules import (
    DECIMAL,
    DIE_COLOURS,
    GOALS,
    SEASONS,
    STREAK_TRACKS,
    TOKENS,
    Rules,
    Water,
)
from pnp.model.cell import plain
from pnp.model.forms import Die
from pnp.rules.needs import Needs
from pnp.rules.values import Range

DIGITS = ("tens", "ones")
CALENDAR_MARKERS = ("turn", "year")
SEAT_PIECES = ("pyramids", "mats", "screens", "bank_markers", "score_markers")


def check_calendar(needs: Needs, rules: Rules) -> None:
    needs.full_set("calendar_markers", 1, "the calendar", marks=CALENDAR_MARKERS)
    needs.track("calendar", range(1, rules.years + 1), f"a game of {rules.years} years", "years")
    seasons = [season for season in SEASONS for _ in range(rules.turns_per_season)]
    needs.track("calendar", range(1, len(seasons) + 1), "a year", "turns")
    regions = dict.fromkeys(SEASONS, rules.turns_per_season)
    ring = needs.board("calendar", "turns", kind="ring", spaces=len(seasons), regions=regions)
    if ring and [space.region for space in ring] != seasons:
        needs.fail(ring, f"the calendar's seasons are out of order; they must run {', '.join(SEASONS)}")


def check_dice(needs: Needs) -> None:
    needs.die("scoring_die", value=Range(1))
    if not needs.die("mild_die", value=Range(0), colour=list(DIE_COLOURS)):
        return
    die = needs.pieces("mild_die")[0].form
    for number, face in enumerate(plain(die.results) if isinstance(die, Die) else (), 1):
        if bool(face["value"]) != bool(DIE_COLOURS[face["colour"]]):
            fault = f"face {number} of 'mild_die' has value {face['value']} and colour {face['colour']}"
            needs.fail("mild_die", f"{fault}; make a number red or blue, and a blank 0 with colour none")


def check_tokens(needs: Needs) -> None:
    for kind in TOKENS.values():
        if (tokens := needs.pieces(kind)) and all(token.worth > 1 for token in tokens):
            needs.fail(kind, f"no '{kind}' token is worth 1, so a roll of 1 cannot be paid; add some")


def check_seats(needs: Needs, rules: Rules, players: int) -> None:
    seats = range(1, players + 1)
    for component in SEAT_PIECES:
        needs.full_set(component, 1, "set-up", seat=seats)
    needs.full_set("streak_markers", len(STREAK_TRACKS) * len(DIGITS), "set-up", seat=seats)
    needs.die("pyramids", faces=[water.name.lower() for water in Water])
    if len(rules.streak_bonus) != players:
        places = f"it has {len(rules.streak_bonus)} places for {players} players"
        needs.fail("rules.streak_bonus", f"the streak bonus cannot be given: {places}; list one for each")


def check_streak_tracks(needs: Needs, rules: Rules) -> None:
    # No streak can begin in the first spring.
    longest = (rules.years * len(SEASONS) - 1) * rules.turns_per_season
    for track in STREAK_TRACKS:
        needs.track("mats", range(0, longest + 1, DECIMAL), "the longest streak", f"{track}_tens")
        needs.track("mats", range(DECIMAL), "counting a streak", f"{track}_ones")


def check_score_track(needs: Needs, rules: Rules) -> None:
    """The track may leave out the numbers that no score can be, such as the odd ones."""
    if track := needs.board("score_track"):
        printed = [space.value for space in track if isinstance(space.value, int)]
        step = gcd(rules.opening_points, rules.closing_points, *printed) or 1
        most = rules.years * len(GOALS) * (rules.opening_points + rules.closing_points)
        needs.track("score_track", range(0, most + 1, step), "a perfect game")

"""Bounds on what rules may do in play. They lie well above real use, and stop a hostile game quickly."""

MOVE_WORK = 100_000  # passes of loops, and calls, between one move and the next
MOVE_SECONDS = 10  # of processor time for one move, for work that passes do not count
GAME_WORK = 10_000_000  # passes in one game
CALLS = 200  # how deep actions, cells, `after` steps and terms may call each other
LIST = 100_000  # items in a list, with all that they hold; characters in a text
DIGITS = 18  # of a number that a counter or a working name holds
STATE = 200_000  # counters and zones, with one for each owner

"""The size of card that a table's texts need."""

from typing import NamedTuple

from pnp.starter.column_roles import Roles

# About how many characters of rules text fit on classic-card at its smallest size, with art and without.
_ROOM = {"poker": (260, 750), "tarot": (560, 1300), "jumbo": (950, 2100)}
_SHARE_OF_EXCEPTIONS = 0.1


class CardSize(NamedTuple):
    name: str
    crowded: list[int]  # the few rows, from 0, that need smaller type at that size


def card_size(roles: Roles, rows: int, *, has_art: bool) -> CardSize:
    """The smallest size that suits all but a few rows. Stats and a quote count as the text they displace."""
    others = (90 if has_art else 290) * bool(roles.stats) + 150 * bool(roles.quote)
    texts = [column for column in (roles.text, *roles.more) if column]
    needs = [others + sum(len(column.by_row[row]) + 30 for column in texts) for row in range(rows)]
    exceptions = min(rows - 1, max(1, int(rows * _SHARE_OF_EXCEPTIONS)))
    for name, room in _ROOM.items():
        size = CardSize(
            name, [row for row, need in enumerate(needs) if need > room[not (has_art or roles.icon)]]
        )
        if len(size.crowded) <= exceptions:
            break
    return size

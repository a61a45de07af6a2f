"""What the last edit changed among the pieces."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from pnp.model.row_matching import Row, matched_rows
from pnp.preview.piece_list import ListedPiece, Shelf

_KEPT = 4  # versions: enough to get past a file that is saved in several writes


class Change(Struct, frozen=True):
    component: str
    key: str
    how: Literal["new", "changed", "removed"]
    sides: tuple[str, ...] = ()  # the roles that look different
    count: int | None = None  # what it was, if that differs
    columns: dict[str, str] = {}  # what they were, where they differ
    was: str | None = None  # its key, if that differs


class _Version(Struct):
    shelves: Sequence[Shelf]
    number: int
    changes: list[Change]  # from the version before


class Edits:
    """Tracks what changed. Sorting a table is not an edit, nor is a half-saved file whose rows come back."""

    def __init__(self) -> None:
        self._versions: list[_Version] = []
        self._count = 0

    @property
    def changes(self) -> list[Change]:
        return self._versions[-1].changes if self._versions else []

    @property
    def number(self) -> int:
        """A number that identifies the edit that `changes` describes."""
        return self._versions[-1].number if self._versions else 0

    def see(self, shelves: Sequence[Shelf]) -> None:
        versions = self._versions
        while len(versions) > 1 and _brings_back(shelves, versions[-1]):
            versions.pop()
        changes = changes_between(versions[-1].shelves, shelves) if versions else []
        if versions and not changes:
            # The same pieces, but equal names are told apart by their order, so their keys may differ.
            earlier = changes_between(versions[-2].shelves, shelves) if len(versions) > 1 else []
            versions[-1] = _Version(shelves, versions[-1].number, earlier)
        else:
            self._count += 1
            self._versions = [*versions[1 - _KEPT :], _Version(shelves, self._count, changes)]


def _brings_back(shelves: Sequence[Shelf], last: _Version) -> bool:
    def keys(listed: Sequence[Shelf]) -> set[tuple[str, str]]:
        return {(shelf.name, piece.key) for shelf in listed for piece in shelf.pieces}

    removed = {(change.component, change.key) for change in last.changes if change.how == "removed"}
    return bool(removed and removed & (keys(shelves) - keys(last.shelves)))


def changes_between(before: Sequence[Shelf], after: Sequence[Shelf]) -> list[Change]:
    old, new = ({shelf.name: shelf.pieces for shelf in shelves} for shelves in (before, after))
    return [change for name in new | old for change in _changes(name, old.get(name, ()), new.get(name, ()))]


def _changes(component: str, old: Sequence[ListedPiece], new: Sequence[ListedPiece]) -> Iterator[Change]:
    matches = matched_rows(*([Row(piece.key, piece.values) for piece in pieces] for pieces in (old, new)))
    for index, now in enumerate(new):
        if index not in matches:
            yield Change(component, now.key, "new")
        elif _contents(was := old[matches[index]]) != _contents(now):
            yield _difference(component, was, now)
    kept = set(matches.values())
    yield from (Change(component, was.key, "removed") for index, was in enumerate(old) if index not in kept)


def _contents(piece: ListedPiece) -> object:
    return piece.sides, piece.count, piece.values


def _difference(component: str, was: ListedPiece, now: ListedPiece) -> Change:
    return Change(
        component,
        now.key,
        "changed",
        sides=tuple(side.role for side in now.sides if side not in was.sides),
        count=was.count if was.count != now.count else None,
        columns={name: text for name, text in was.values.items() if now.values.get(name) != text},
        was=was.key if was.key != now.key else None,
    )

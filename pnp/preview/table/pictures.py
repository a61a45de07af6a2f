"""The pictures of pieces as they lie on the table. Only those that a frame has named can be fetched."""

from typing import Any

from pnp.draw.forms.construction import construction_of
from pnp.model.cell import as_text
from pnp.model.game import Piece
from pnp.model.scene import Shown
from pnp.preview.draft import Draft
from pnp.preview.painting import content_name
from pnp.preview.pictures import Pictures, Size, finished


class TablePictures:
    def __init__(self, draft: Draft, cache: Pictures) -> None:
        self._draft, self._cache = draft, cache
        self._names: dict[tuple[Piece, str | None], str] = {}
        self._named: dict[str, tuple[Piece, str | None]] = {}
        self._common_backs: dict[str, str] = {}

    def name(self, shown: Shown) -> str:
        """Empty for a piece that has no picture, such as the back of a card that is printed on one side."""
        if shown.hidden:
            return self._common_back(shown.piece.component)
        return self._name(shown.piece, None if shown.face is None else as_text(shown.face))

    def _common_back(self, component: str) -> str:
        """The back that all the pieces share.

        If backs differ, none is shown, since it would identify the piece.
        """
        if component not in self._common_backs:
            pieces = [piece for piece in self._draft.game.components[component].pieces if piece.count]
            backs = {piece.faces.get("back") for piece in pieces}
            self._common_backs[component] = self._name(pieces[0], "back") if len(backs) == 1 else ""
        return self._common_backs[component]

    def _name(self, piece: Piece, showing: str | None) -> str:
        if not piece.faces or (showing == "back" and "back" not in piece.faces):
            return ""
        if (piece, showing) not in self._names:
            faces: Any = piece.faces if piece.form else piece.faces.get(showing or "front")
            name = content_name("table", faces, piece.form, showing, self._draft.painter.ink)
            self._names[piece, showing], self._named[name] = name, (piece, showing)
        return self._names[piece, showing]

    def svg(self, name: str, size: Size) -> bytes | None:
        """The caller holds the session's drawing lock."""
        if name not in self._named:
            return None
        piece, showing = self._named[name]
        return self._cache.svg(
            name, size, lambda: finished(construction_of(piece).picture(self._draft.painter, showing))
        )

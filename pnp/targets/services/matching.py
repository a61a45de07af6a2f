"""Which of a service's products each piece is made as."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from pnp.checks.fit import fits
from pnp.draw.forms.construction import construction_of
from pnp.model.faces import Face
from pnp.model.forms import Die, TuckBox
from pnp.model.game import Game, Piece
from pnp.model.shapes import Shape, natural_height
from pnp.sheets.packing import Room
from pnp.targets.job import Job, millimetres
from pnp.targets.services.catalogue import FLAT, SLUGS, Product, Service

SAME = 0.3  # millimetres: catalogues round their sizes by this much
_NEAR = 1.15  # a product that differs by more, either way, is used only if nothing can be cut to size
_TOO_FAR = 1.5  # beyond this, a piece is better cut in panels at its true size
_NEAR_ENOUGH = 1.04  # as _NEAR, for a service that takes other sizes too
Limit = Literal["no larger", "no smaller"]


class Match(Struct, frozen=True):
    product: Product
    turned: bool = False  # the piece lies on its side in the product's image
    scale: float = 1.0  # of the art, which is never stretched
    exact: bool = True

    @property
    def size(self) -> tuple[float, float]:
        """The product's size, turned to match the piece."""
        width, height = self.product.size
        return (height, width) if self.turned else (width, height)


def suits(product: Product, piece: Piece) -> bool:
    construction = construction_of(piece)
    if product.use in SLUGS:
        return True
    if construction.is_flat():
        return product.use in FLAT
    return construction.suits(product.use, product.sides) and (product.use != "box" or bool(product.panels))


def main_face(piece: Piece) -> Face:
    return construction_of(piece).main_face()


def match_all(job: Job, service: Service) -> dict[Piece, Match | None]:
    """None where no product suits. If a piece would no longer fit its board, another product is tried."""
    game = job.game
    limits: dict[Piece, Limit] = {}

    def matched() -> dict[Piece, Match | None]:
        return {piece: _match(game, piece, service, limits.get(piece)) for piece in game.printed_pieces()}

    matches = matched()
    for blame_board in (False, True):
        for board, piece, _ in list(_misfits(game, matches)):
            limits[board if blame_board else piece] = "no smaller" if blame_board else "no larger"
        matches = matched() if limits else matches
    for board, piece, sizes in _misfits(game, matches):
        message = (
            f"as {service.title} makes them, "
            f"{piece.label} would not fit its place on {board.label} ({sizes}); "
            "name another `product` for one of them, or change its size"
        )
        job.report("error", "does-not-fit", message, piece.component)
    return {piece: matches[piece] for piece in job.pieces}


def _match(game: Game, piece: Piece, service: Service, limit: Limit | None) -> Match | None:
    component = game.components[piece.component]
    if named := component.products.get(service.name):
        return _fitted(piece, service.products[named])
    products = [p for p in service.products.values() if p.use not in SLUGS and suits(p, piece)]
    form = piece.form
    if isinstance(form, Die) and form.form != "chits":
        order = ["stock-die"] * form.plain + ["sticker"] * (form.form == "stickers") + ["die"]
        return next((_fitted(piece, p) for use in order for p in products if p.use == use), None)
    if isinstance(form, TuckBox):
        roomy = [p for p in products if p.cards >= form.cards and _takes_deck(game, form, p)]
        return _fitted(piece, min(roomy, key=lambda p: p.cards)) if roomy else None
    shape = main_face(piece).shape
    matches = [_fitted(piece, p) for p in products if p.use not in FLAT or _same_shape(shape, p)]
    matches = [m for m in matches if _within(m, shape, limit)]
    return _best(piece, component.kind, matches, service) or _own_size(piece, component.kind, service)


def _best(piece: Piece, kind: str, matches: list[Match], service: Service) -> Match | None:
    shape, backed = main_face(piece).shape, "back" in piece.faces
    matches.sort(key=lambda m: (backed and m.product.sides < 2, not m.exact, round(_distance(m, shape), 2)))
    own = [m for m in matches if m.product.use == kind or (kind == "die" and m.product.use == "token")]
    near = _NEAR_ENOUGH if service.other_sizes else _NEAR
    for pool in (own, matches):
        if exact := [m for m in pool if m.exact and not (backed and m.product.sides < 2)]:
            return exact[0]
    for pool in (own, matches if service.made_for(kind) else []):
        if close := [m for m in pool if _distance(m, shape) <= near]:
            return close[0]
    if service.other_sizes or _fits_a_slug(piece, service):
        return None
    if slugs_for(piece, service):
        own = [m for m in own if _distance(m, shape) <= _TOO_FAR]
    return min(own, key=lambda m: _distance(m, shape), default=None)


def slugs_for(piece: Piece, service: Service) -> list[Product]:
    folds = construction_of(piece).folds()
    return (service.made_for("cardstock") if folds else []) or service.made_for("punchout")


def _fits_a_slug(piece: Piece, service: Service) -> bool:
    shapes = [face.shape for face in piece.faces.values()]
    rooms = [Room(*service.slug_room(slug)[2:]) for slug in slugs_for(piece, service)]
    return any(all(room.holds(shape.width, shape.height) for shape in shapes) for room in rooms)


def _own_size(piece: Piece, kind: str, service: Service) -> Match | None:
    shape = main_face(piece).shape
    if not service.other_sizes or kind != "card" or shape.name != "rect":
        return None
    size = min(shape.width, shape.height), max(shape.width, shape.height)
    return _fitted(piece, _unlisted(*size))


@lru_cache(maxsize=256)
def _unlisted(width: float, height: float) -> Product:
    return Product(millimetres(width, height), "card", (width, height))


def _takes_deck(game: Game, box: TuckBox, product: Product) -> bool:
    """Cards too large do not go in, and cards much smaller would rattle."""
    held = [p.faces["front"].shape for name in box.holds for p in game.components[name].pieces if p.count]
    sizes = [sorted((shape.width, shape.height)) for shape in held] or [[box.width, box.height]]
    needed = max(size[0] for size in sizes), max(size[1] for size in sizes)
    return all(need <= room <= need * _NEAR for need, room in zip(needed, product.size, strict=True))


def _same_shape(shape: Shape, product: Product) -> bool:
    if shape.name == "rect":
        return product.shape == "rect"
    regular = abs(shape.height - natural_height(shape.name, shape.width)) <= 0.03 * shape.height
    return regular and product.shape == shape.name.removeprefix("pointed-")


def _fitted(piece: Piece, product: Product) -> Match:
    if product.use in (*SLUGS, "stock-die"):
        return Match(product)
    shape = main_face(piece).shape
    width, height = product.size
    crosswise = (shape.width - shape.height) * (width - height) < -1e-6
    turned = product.use in FLAT and (shape.name == "pointed-hex" if product.shape == "hex" else crosswise)
    if turned:
        width, height = height, width
    exact = abs(width - shape.width) <= SAME and abs(height - shape.height) <= SAME
    return Match(product, turned, 1.0 if exact else min(width / shape.width, height / shape.height), exact)


def _distance(match: Match, shape: Shape) -> float:
    """The larger of the two sides' ratios between the piece and the product."""
    ratios = match.size[0] / shape.width, match.size[1] / shape.height
    return math.exp(max(abs(math.log(ratio)) for ratio in ratios))


def _within(match: Match, shape: Shape, limit: Limit | None) -> bool:
    if limit == "no larger":
        return match.size[0] <= shape.width + SAME and match.size[1] <= shape.height + SAME
    return limit is None or match.scale >= 1


def _misfits(game: Game, matches: Mapping[Piece, Match | None]) -> Iterator[tuple[Piece, Piece, str]]:
    """The pieces that fit their places as designed, but would not as made."""
    for board in game.printed_pieces():
        scale = match.scale if (match := matches[board]) else 1.0
        for spaces in board.spaces.values():
            corners = {Shape("circle", corner.size, corner.size) for corner in spaces.corners}
            for names, places in ((spaces.holds, {s.shape for s in spaces}), (spaces.corners_hold, corners)):
                for piece in (
                    p for name in names if name in game.components for p in game.components[name].pieces
                ):
                    designed = construction_of(piece).footprint() if piece.count else None
                    made = designed and _made_footprint(piece, designed, matches.get(piece))
                    if not designed or not made or (made == designed and scale >= 1):
                        continue
                    for place in sorted(places, key=lambda shape: (shape.width, shape.height)):
                        if fits(designed, place) and not fits(made, place, 1 / scale):
                            room = millimetres(place.width * scale, place.height * scale)
                            yield board, piece, f"{millimetres(made.width, made.height)} on {room}"
                            break


def _made_footprint(piece: Piece, designed: Shape, match: Match | None) -> Shape:
    if match is None or match.exact:
        return designed
    if match.product.use in FLAT:
        return Shape(match.product.shape, *match.product.size)
    grown = match.size[0] / main_face(piece).shape.width
    return Shape(designed.name, designed.width * grown, designed.height * grown, data=designed.data)

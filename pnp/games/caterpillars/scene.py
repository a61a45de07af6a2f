"""Caterpillars & Butterflies on the table. A fallen leaf is faded, so that the others do not shift."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from pnp.games.caterpillars.actions import Action
from pnp.games.caterpillars.engine import Caterpillars
from pnp.games.caterpillars.rules import OPPOSITE
from pnp.games.caterpillars.state import Pupa
from pnp.model.findings import plural
from pnp.model.game import Piece
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.rules.on_table import OnTable, first_piece, space_marked

_LEAF_LENGTH, _ROW_HEIGHT = 96.0, 55.0  # millimetres from one leaf to the next
_TIP = (75.0, 26.0)  # where caterpillars crowd on a leaf with no free place
_SET_ASIDE = (211.5, 110.0)  # on the season track
_WINTER = ("grow", "mate", "lay", "provide")


class CaterpillarsOnTable(Caterpillars, OnTable):
    grown: tuple[tuple[int, ...], ...] = ()  # the groups of this spring, before any leaf fell

    def _grow(self, leaf: int) -> None:
        super()._grow(leaf)
        self.grown = self.groups

    def scene(self, seat: int | None) -> Scene:
        trays = (
            Tray("", tuple(self._tree()), role="main"),
            Tray("", tuple(self._track())),
            *(
                self._twig(one, with_supply=one == (self.to_move() if seat is None else seat))
                for one in range(self.players)
            ),
        )
        names = tuple(self._own("twigs", one).key for one in range(self.players))
        return Scene(trays, self._prompt(), self._status(), names, self.phase)

    def _status(self) -> str:
        spring = f"Spring {self.spring} of {self.rules.springs}"
        if self.is_finished() and self.spring < self.rules.springs:
            return f"{spring}: nobody can make a pair, so the game ends early"
        if self.spring > 1 and self.phase in _WINTER:
            return f"Winter, before {spring.lower()}"
        return f"{spring}: season {self.season}"

    def _own(self, component: str, seat: int, **columns: object) -> Piece:
        return first_piece(self.box, component, seat=seat + 1, **columns)

    def _is_on_tree(self, pupa: Pupa) -> bool:
        return pupa.leaf in self.food and self.phase not in _WINTER

    def _tree(self) -> Iterator[Shown]:
        for row, group in enumerate(self.grown):
            for column, leaf in enumerate(group):
                piece, place = (
                    first_piece(self.box, "leaves", number=leaf),
                    (column * _LEAF_LENGTH, row * _ROW_HEIGHT),
                )
                yield Shown(piece, at=place, name=f"leaf {leaf}", faded=leaf not in self.food)
        for leaf in self.food:
            yield from self._on_leaf(leaf)

    def _on_leaf(self, leaf: int) -> Iterator[Shown]:
        """Food, pupae and caterpillars take the leaf's places in that order."""
        name, free = f"leaf {leaf}", list(self.box.spaces("leaves", "places"))
        for index in range(self.food[leaf]):
            yield Shown(
                first_piece(self.box, "food"), name, free[index % len(free)], f"food {leaf}", scale=1.15
            )
        del free[: self.food[leaf]]
        for pupa in (pupa for pupa in self.pupae if pupa.leaf == leaf and self._is_on_tree(pupa)):
            taken, free = free[: pupa.size], free[pupa.size :]
            centre = (fmean(place.x for place in taken), fmean(place.y for place in taken)) if taken else _TIP
            yield Shown(
                self._own("butterflies", pupa.seat, size=pupa.size, sex=pupa.sex),
                name,
                centre,
                face="back",
                scale=0.85,
            )
        crowd = Counter(seat for seat, leaves in enumerate(self.caterpillars) for at in leaves if at == leaf)
        for index, (seat, count) in enumerate(crowd.items()):
            place = free[index] if len(crowd) <= len(free) else _TIP
            face = "back" if self.phase in _WINTER else None  # an egg
            yield Shown(
                self._own("caterpillars", seat),
                name,
                place,
                f"caterpillar {seat} {leaf}",
                count,
                face,
                arrange="pile",
            )

    def _track(self) -> Iterator[Shown]:
        box = self.box
        yield Shown(first_piece(box, "season_track"), name="track")
        for marker, track, value in (
            ("season_marker", "season", self.season),
            ("spring_marker", "springs", self.spring),
        ):
            yield Shown(
                first_piece(box, marker), "track", space_marked(box.spaces("season_track", track), value)
            )
        yield Shown(first_piece(box, "food"), "track", _SET_ASIDE, count=self.aside, arrange="pile")
        yield Shown(first_piece(box, "season_die"), name="die")
        if self.two_player_rule:
            yield Shown(first_piece(box, "score_track"), name="scores")
            for seat, points in enumerate(self.banked):
                space = space_marked(box.spaces("score_track"), points)
                yield Shown(self._own("score_markers", seat), "scores", space)

    def _twig(self, seat: int, *, with_supply: bool) -> Tray:
        twig, hooks = f"twig {seat + 1}", self.box.spaces("twigs", "hooks")
        hanging = [pupa for pupa in self.pupae if pupa.seat == seat and not self._is_on_tree(pupa)]
        face = "front" if self.phase in (*_WINTER, "over") else "back"
        pieces = [Shown(self._own("twigs", seat), name=twig, count=int(with_supply or bool(hanging)))]
        for index, (_, size, sex, _) in enumerate(hanging):
            piece = self._own("butterflies", seat, size=size, sex=sex)
            pieces.append(
                Shown(piece, twig, hooks[index % len(hooks)], f"butterfly {seat} {size} {sex}", face=face)
            )
        pieces.append(Shown(first_piece(self.box, "food"), count=self.stores[seat], arrange="pile"))
        pieces.append(Shown(first_piece(self.box, "start_marker"), count=int(self.start == seat)))
        for size, sex in self.unused(seat) if with_supply else ():
            pieces.append(
                Shown(
                    self._own("butterflies", seat, size=size, sex=sex),
                    name=f"unused {size} {sex}",
                    face="back",
                    scale=0.7,
                )
            )
        return Tray(
            "",
            tuple(pieces),
            (("Food", self.stores[seat]), ("Caterpillars", len(self.caterpillars[seat]))),
            seat,
        )

    def _prompt(self) -> str:
        return {
            "place": "Put a caterpillar on a leaf. Leaves with low numbers fall first.",
            "act": f"{plural(self.points, 'point')} to spend. Pick food to eat, or a caterpillar.",
            "arrive": "Where does the long walk end?",
            "mate": "Pick one of your butterflies to pair.",
            "lay": "Lay an egg on a leaf.",
            "provide": f"Put {self.owed} more of your food on the tree.",
        }.get(self.phase, "")

    def clicks(self, action: Action) -> list[Click]:
        seat = self.to_move()

        def caterpillar(leaf: int) -> Click:
            then = "Pick the next leaf to walk to, or one of your pupae if it can pupate."
            return Click(f"caterpillar {seat} {leaf}", label=f"Your caterpillar on leaf {leaf}", then=then)

        match action:
            case "eat", leaf:
                return [Click(f"food {leaf}", label=f"Eat on leaf {leaf}")]
            case "walk", leaf, to:
                return [caterpillar(leaf), Click(f"leaf {to}", label=f"Walk to leaf {to}")]
            case "set_out", leaf:
                return [caterpillar(leaf), Click(label="Take a long walk")]
            case "pupate", leaf, size, sex:
                return [caterpillar(leaf), Click(f"unused {size} {sex}", label=f"Pupate: size {size}, {sex}")]
            case "mate", size, sex, partner:
                own = Click(f"butterfly {seat} {size} {sex}", then="Pick its mate.")
                return [own, Click(f"butterfly {partner} {size} {OPPOSITE[sex]}")]
            case "place" | "arrive" | "lay" | "provide", leaf:
                return [Click(f"leaf {leaf}")]
        return [Click(label="End the turn")]

    def rolled(self, action: Action) -> dict[str, int]:
        return {"die": action[1]} if action[0] == "roll" else {}

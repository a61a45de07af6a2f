"""A folding screen: a flat piece with two upright folds."""

from functools import lru_cache

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Drawing
from pnp.draw.forms.construction import Construction, UnbuildableError
from pnp.draw.forms.polygons import corners, crossings
from pnp.draw.painter import Painter
from pnp.model.forms import Screen
from pnp.model.geometry import polyline
from pnp.model.words import Words


class ScreenConstruction(Construction[Screen]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        return self.flat(
            {role: with_wings(face, self.form.wing) for role, face in self.drawn(painter).items()}
        )

    def tools(self) -> tuple[str, ...]:
        return ()

    def steps(self, say: Words) -> tuple[str, ...]:
        return say("build-score"), say("screen-wings")

    def suits(self, use: str, sides: int) -> bool:
        return use == "screen"


@lru_cache(maxsize=256)
def with_wings(face: Drawing, wing: float) -> Drawing:
    if not 0 < wing < face.width / 2:
        raise UnbuildableError(
            f"two wings of {wing:g} mm are the wrong width to hold up a screen {face.width:g} mm wide; try "
            f"wings of {face.width / 4:.0f} mm"
        )
    folds = face.folds
    for x in (wing, face.width - wing):
        met = crossings(corners(face.cut), x)
        folds += polyline([(x, met[0][0]), (x, met[-1][0])])
    return replace(face, folds=folds)


CONSTRUCTION = ScreenConstruction

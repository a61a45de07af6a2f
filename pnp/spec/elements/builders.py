"""Makes one plain element of each type from the values of its keys."""

from typing import Any

from pnp.model.colors import BLACK, WHITE
from pnp.model.faces import Asset, Element, ImageElement, ShapeElement, TextElement, TextStyle
from pnp.model.geometry import POINT, Area, parse_path, path_bounds, polygon, polyline
from pnp.model.shapes import Shape, regular_polygon
from pnp.spec.assets import ICON_CREDIT, Assets
from pnp.spec.elements.markup import Shorthand, spans_of
from pnp.spec.fonts import Fonts
from pnp.spec.layouts.library import ElementPlan
from pnp.spec.layouts.placing import CIRCLE, RECT, Frame, fitted, height_for, path_data, sized

Given = dict[str, Any]  # the values of an element's keys, for one row


def placed(plan: ElementPlan, given: Given, area: Area) -> dict[str, Any]:
    return {
        "name": plan.name,
        "area": area,
        "rotate": given.get("rotate", 0.0),
        "opacity": given.get("opacity", 1.0),
        "stamp": given.get("stamp", False),
    }


def clip_of(given: Given, area: Area) -> Shape | None:
    if "clip" not in given and "radius" not in given:
        return None
    return sized(given.get("clip", RECT), area.width, area.height, given.get("radius"))


class ElementMaker:
    """`make` gives None when there is nothing to draw, and raises ValueError for a wrong place."""

    def __init__(self, assets: Assets, fonts: Fonts, shorthand: Shorthand) -> None:
        self._assets = assets
        self._fonts = fonts
        self._shorthand = shorthand
        self._makers = {
            "text": self._text,
            "rect": self._rect,
            "circle": self._circle,
            "shape": self._shape,
            "polygon": self._polygon,
            "line": self._line,
            "path": self._path,
            "image": self._image,
            "icon": self._icon,
        }

    def make(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        return self._makers[plan.kind](plan, given, frame)

    def _text(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        if not plan.section.need("text") or not len(text := given.get("text", "").rstrip("\n")):
            return None
        style = TextStyle(
            typeface=self._fonts.typeface(plan.section, "font", given.get("font")),
            size=given.get("font_size", 10.0),
            min_size=given.get("min_font_size"),
            color=given.get("color", BLACK),
            align=given.get("align", "start"),
            valign=given.get("valign", "top"),
            leading=given.get("leading", 1.2),
            letter_spacing=given.get("letter_spacing", 0.0),
            paragraph_gap=given.get("paragraph_gap", 0.0),
            outline=given.get("outline", WHITE if "outline_width" in given else None),
            outline_width=given.get("outline_width", 0.3 if "outline" in given else 0.0),
        )
        if style.min_size and style.min_size > style.size:
            raise ValueError(f"its min_font_size, {style.min_size:g}, is above its font_size, {style.size:g}")
        try:
            spans = spans_of(
                text,
                self._shorthand,
                bold=given.get("bold", False),
                italic=given.get("italic", False),
                color=style.color,
                icons=self._assets.icon if given.get("markup") else None,
            )
        except ValueError as problem:
            plan.section.report("text", problem)
            return None
        return TextElement(spans=spans, style=style, **placed(plan, given, frame.place(given)))

    def _painted(self, plan: ElementPlan, given: Given, area: Area, shape: Shape) -> Element | None:
        outlined = plan.kind == "line" or "stroke_width" in given or "dash" in given
        stroke = given.get("stroke", BLACK if outlined and "stroke" not in plan.section.nodes else None)
        width = given.get("stroke_width", POINT) if stroke else 0.0
        if not width and "fill" not in given:
            return None
        return ShapeElement(
            shape=shape,
            fill=given.get("fill"),
            stroke=stroke if width else None,
            stroke_width=width,
            dash=given.get("dash", ()),
            round_ends=given.get("round", False),
            **placed(plan, given, area),
        )

    def _rect(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        area = frame.place(given)
        return self._painted(plan, given, area, sized(RECT, area.width, area.height, given.get("radius")))

    def _circle(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        area = frame.place(given)
        return self._painted(plan, given, area, sized(CIRCLE, area.width, area.height))

    def _shape(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        if not plan.section.need("shape", example="shape: hex") or "shape" not in given:
            return None
        shape = given["shape"]
        area = frame.place(given, shape)
        if shape.name not in ("rect", "circle") and len(given.get("size", ())) != 2:
            area = fitted(area, 1.0, height_for(shape, 1.0))
        return self._painted(plan, given, area, sized(shape, area.width, area.height))

    def _polygon(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        if "sides" in given:
            data = path_data(regular_polygon(given["sides"], inner=given.get("inner")))
            return self._path(plan, given | {"d": data, "view": (-1.0, -1.0, 2.0, 2.0)}, frame)
        if not plan.section.need("points", "sides") or "points" not in given:
            return None
        if len(given["points"]) < 3:
            raise ValueError("a polygon needs three points or more")
        return self._path(
            plan, given | {"d": path_data(polygon(list(map(frame.point, given["points"]))))}, frame
        )

    def _line(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        points = given.get("points") or [given[end] for end in ("from", "to") if end in given]
        if len(points) < 2:
            raise ValueError("a line needs `from` and `to`, or two `points` or more")
        return self._path(plan, given | {"d": path_data(polyline(list(map(frame.point, points))))}, frame)

    def _path(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        """With no place of its own and no view, its numbers are millimetres on the face."""
        if "d" not in given:
            plan.section.need("d", example="d: M 0 0 L 10 10")
            return None
        area = view = Area(*given["view"]) if "view" in given else path_bounds(parse_path(given["d"]))
        if given.keys() & {"box", "at", "size", "view"}:
            area = fitted(frame.place(given), view.width, view.height) if view.width or view.height else view
        return self._painted(
            plan, given, area, Shape("path", area.width, area.height, data=given["d"], view=view)
        )

    def _image(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        if not plan.section.need("file") or "file" not in given:
            return None
        try:
            art = self._assets.file(
                given["file"], plan.section.fields["file"].folder, given.get("credit", "")
            )
        except ValueError as problem:
            plan.section.report("file", problem)
            return None
        return self._picture(plan, given, frame, art)

    def _icon(self, plan: ElementPlan, given: Given, frame: Frame) -> Element | None:
        if not plan.section.need("icon", example="icon: fire") or "icon" not in given:
            return None
        try:
            art = self._assets.icon(given["icon"])
        except ValueError as problem:
            plan.section.report("icon", problem)
            return None
        if art.credit == ICON_CREDIT:  # a packaged icon has no colour of its own
            given = {"color": BLACK} | given
        return self._picture(plan, given, frame, art)

    def _picture(self, plan: ElementPlan, given: Given, frame: Frame, art: Asset) -> Element | None:
        area = frame.place(given, given.get("clip"))
        if not area.width or not area.height:
            return None
        return ImageElement(
            art=art,
            fit=given.get("fit", "contain"),
            focus=given.get("focus", (0.5, 0.5)),
            clip=clip_of(given, area),
            tint=given.get("color"),
            **placed(plan, given, area),
        )

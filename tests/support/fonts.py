"""Small fonts whose letters are boxes, so that a test knows every measure."""

import hashlib
from io import BytesIO

from fontTools.designspaceLib import AxisDescriptor, DesignSpaceDocument, SourceDescriptor
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib import build

from pnp.model.faces import Asset


def box_font(family="Boxes", characters="ABH", *, width=400, height=700, cff=False, weight=400, blank=""):
    """Each letter inks from x = 50 to 50 + `width`, and advances by `width` + 100."""
    names = {ord(character): f"u{ord(character):04X}" for character in " " + characters + blank}
    order = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    glyphs = {}
    for name in order:
        pen = T2CharStringPen(width + 100, None) if cff else TTGlyphPen(None)
        if name not in [names[ord(character)] for character in " " + blank]:
            pen.moveTo((50, 0))
            for point in (50, height), (50 + width, height), (50 + width, 0):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    style = "Bold" if weight >= 700 else "Regular"
    postscript = f"{family}-{style}".replace(" ", "")
    if cff:
        builder.setupCFF(postscript, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (width + 100, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": postscript})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return TTFont(BytesIO(font_bytes(builder.font)))


def variable_font(*, cff=False):
    """A letter is as wide as its `wght`, which runs from 100, the default, to 900."""
    space = DesignSpaceDocument()
    space.addAxis(AxisDescriptor(tag="wght", name="Weight", minimum=100, default=100, maximum=900))
    for weight in 100, 900:
        master = box_font("Stretchy", width=weight, cff=cff)
        space.addSource(SourceDescriptor(font=master, location={"Weight": weight}))
    return build(space)[0]


def collection(*fonts):
    bundle = TTCollection()
    bundle.fonts = list(fonts)
    return bundle


def font_bytes(font):
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def font_asset(path, font):
    data = font if isinstance(font, bytes) else font_bytes(font)
    path.write_bytes(data)
    return Asset(str(path), hashlib.sha256(data).hexdigest())

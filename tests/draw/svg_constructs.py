"""What Inkscape, Illustrator and Figma write, one construct a file, each in a viewBox of 40 by 40."""

# ruff: noqa: E501

import base64

from PIL import Image

from tests.support.painting import quarters, saved, svg


def _uri(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _turned_jpeg():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(quarters(400, 200), "JPEG", exif=exif, quality=95)


PNG = _uri(saved(quarters(400, 200)))
FULL = 'width="40" height="40"'
RED = f'<rect {FULL} fill="red"/>'
STOPS = '<stop stop-color="#f80"/><stop offset=".6" stop-color="#04c"/><stop offset="1" stop-color="#0c4" stop-opacity=".3"/>'
PAINTED = '<rect x="2" y="8" width="36" height="24" fill="url(#g)"/>'
STAR = 'd="M20 2 31 36 2 15H38L9 36Z"'
TWO = '<circle cx="15" cy="20" r="12" fill="red"/><circle cx="26" cy="20" r="12" fill="blue"/>'
ZIGZAG = 'd="M4 34 12 6 18 34 36 20" fill="none" stroke="navy" stroke-width="3"'
INKSCAPE_STYLE = (
    "color:#000;font-variation-settings:normal;opacity:1;vector-effect:none;fill:#c33;fill-opacity:1;"
    "stroke:#000;stroke-width:1.5;stroke-miterlimit:4;stroke-dasharray:none;stroke-dashoffset:0;"
    "-inkscape-stroke:none;paint-order:markers fill stroke;stop-color:#000;marker:none;isolation:auto;"
    "mix-blend-mode:normal;solid-color:#000;enable-background:accumulate;overflow:visible;display:inline"
)


def clipped(clip, more=""):
    return f'<clipPath id="c" {more}>{clip}</clipPath><g clip-path="url(#c)">{RED}</g>'


def masked(mask, more=""):
    return f'<mask id="m" {more}>{mask}</mask><g mask="url(#m)">{RED}</g>'


def filtered(primitives, more=""):
    shape = '<rect x="10" y="10" width="18" height="18" fill="teal" filter="url(#f)"/>'
    return f'<filter id="f" x="-1" y="-1" width="3" height="3" {more}>{primitives}</filter>{shape}'


def text(more, words="Ogre"):
    return f'<text x="2" y="26" font-size="14" {more}>{words}</text>'


# These must be right, and stay vector.
VECTOR = {
    "inkscape style": f'<g xmlns:inkscape="urn:i" inkscape:label="L"><path {STAR} style="{INKSCAPE_STYLE}"/></g>',
    "illustrator classes": f'<style>.st0{{fill:#c33}}.st1{{fill-rule:evenodd;clip-rule:evenodd}}</style><path class="st0 st1" data-name="a" {STAR}/>',
    "figma display-p3": f'<rect {FULL} fill="#c33" style="fill:#c33;fill:color(display-p3 0.2 0.6 0.5);fill-opacity:1;"/>',
    "hex alpha": f'{TWO}<rect y="15" width="40" height="10" fill="#00ff0080"/>',
    "modern colours": '<rect width="20" height="40" fill="rgb(200 0 80 / 50%)"/><rect x="20" width="20" height="40" fill="hsl(200deg 80% 40%)"/>',
    "default miter limit": f"<path {ZIGZAG}/>",
    "miter limit": f'<path {ZIGZAG} stroke-miterlimit="10"/>',
    "dashed circle": '<circle cx="20" cy="20" r="15" fill="none" stroke="red" stroke-width="4" stroke-dasharray="13 7"/>',
    "dashed rounded rect": '<rect x="4" y="4" width="32" height="32" rx="6" fill="none" stroke="red" stroke-width="3" stroke-dasharray="7 3 2"/>',
    "paint order": f'<path {STAR} fill="gold" stroke="navy" stroke-width="4" stroke-linejoin="round" paint-order="stroke fill markers"/>',
    "group opacity": f'<g opacity=".5">{TWO}</g>',
    "opacity with a stroke": '<circle cx="20" cy="20" r="12" fill="red" stroke="blue" stroke-width="8" opacity=".5"/>',
    "nested opacity": f'<g opacity=".6"><rect width="40" height="20"/><g opacity=".5">{TWO}</g></g>',
    "linear gradient": f'<linearGradient id="g" x2="1" y2="1">{STOPS}</linearGradient>{PAINTED}',
    "inkscape linked gradient": f'<linearGradient id="s">{STOPS}</linearGradient><linearGradient id="g" xlink:href="#s" x1="5" x2="30" gradientUnits="userSpaceOnUse" gradientTransform="rotate(20) skewX(10)"/>{PAINTED}',
    "figma radial gradient": f'<radialGradient id="g" cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse" gradientTransform="translate(20 20) rotate(60) scale(18 9)">{STOPS}</radialGradient>{PAINTED}',
    "focal gradient": f'<radialGradient id="g" fx=".3" fy=".3">{STOPS}</radialGradient>{PAINTED}',
    "reflected gradient": f'<linearGradient id="g" x1=".3" x2=".55" spreadMethod="reflect">{STOPS}</linearGradient>{PAINTED}',
    "repeated gradient": f'<radialGradient id="g" r=".25" spreadMethod="repeat">{STOPS}</radialGradient>{PAINTED}',
    "inkscape swatch": f'<linearGradient id="g"><stop style="stop-color:teal;stop-opacity:1" offset="0"/></linearGradient>{PAINTED}',
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient><path {STAR} fill="none" stroke="url(#g)" stroke-width="3"/>',
    "missing paint": '<rect width="30" height="30" fill="url(#gone) teal"/>',
    "illustrator clip": f'<defs><path id="p" {STAR}/></defs>'
    + clipped('<use xlink:href="#p" style="overflow:visible"/>'),
    "clip of two shapes": clipped(TWO, 'transform="rotate(20)"'),
    "clip with no fill": clipped(f'<path fill="none" opacity="0" {STAR}/>'),
    "clip within a clip": '<clipPath id="p"><rect width="40" height="22"/></clipPath>'
    + clipped(f'<path fill="none" clip-path="url(#p)" {STAR}/>'),
    "clipped clip": '<clipPath id="p"><rect width="22" height="40"/></clipPath>'
    + clipped(f"<path {STAR}/>", 'clip-path="url(#p)"'),
    "inherited clip rule": f'<g style="clip-rule:evenodd">{clipped(f"<path {STAR}/>")}</g>',
    "clipped use": f'<clipPath id="c"><circle cx="9" cy="9" r="9"/></clipPath><defs><g id="r">{RED}</g></defs><use href="#r" x="12" y="12" clip-path="url(#c)"/>',
    "symbol": f'<symbol id="s" viewBox="0 0 40 40">{TWO}</symbol><use xlink:href="#s" width="20" height="30" transform="matrix(1 0 0 -1 10 35)"/>',
    "nested svg": f'<svg x="5" y="5" width="30" height="15" viewBox="0 0 40 40" preserveAspectRatio="xMinYMid slice">{TWO}</svg>',
    "transform-box": '<rect x="10" y="14" width="22" height="8" fill="red" style="transform:rotate(40deg);transform-box:fill-box;transform-origin:center"/>',
    "transform-origin": f'<g transform="scale(.5)" transform-origin="right 75%">{TWO}</g>',
    "hidden layer": f'{TWO}<g style="display:none"><foreignObject/>{text("")}</g>',
    "empty flowed text": f"{TWO}<flowRoot><flowRegion>{RED}</flowRegion><flowPara/></flowRoot>",
    "illustrator switch": f'<switch><foreignObject requiredExtensions="urn:ai" width="1" height="1"/><g>{TWO}</g></switch>',
}
# These must be right, as pixels.
PIXELS = {
    "figma image fill": f'<rect y="10" width="40" height="20" fill="url(#p)"/><defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use xlink:href="#i" transform="scale(.0025 .005)"/></pattern><image id="i" width="400" height="200" xlink:href="{PNG}"/></defs>',
    "image": f'<image {FULL} xlink:href="{PNG}"/>',
    "stretched image": f'<image {FULL} preserveAspectRatio="none" style="overflow:visible" xlink:href="{PNG}"/>',
    "turned jpeg": f'<image {FULL} xlink:href="{_uri(_turned_jpeg(), "jpeg")}"/>',
    "pixelated image": f'<image {FULL} style="image-rendering:pixelated" href="{_uri(saved(quarters(2, 2)))}"/>',
    "embedded svg": f'<image {FULL} href="{_uri(svg(TWO).encode(), "svg+xml")}"/>',
    "scaled pattern": f'<pattern id="g" {FULL} patternUnits="userSpaceOnUse" patternTransform="rotate(30) scale(.3)">{TWO}</pattern>{PAINTED}',
    "illustrator pattern": f'<pattern id="g" width="10" height="10" viewBox="0 0 40 40" patternUnits="userSpaceOnUse" style="overflow:visible">{TWO}</pattern>{PAINTED}',
    "luminance mask": masked('<circle cx="20" cy="20" r="15" fill="grey"/>'),
    "gradient mask": f'<linearGradient id="g">{STOPS}</linearGradient>' + masked(PAINTED),
    "figma alpha mask": masked(TWO, f'style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" {FULL}'),
    "figma inside stroke": f'<mask id="m" fill="white"><path {STAR}/></mask><path {STAR} fill="gold" stroke="navy" stroke-width="4" mask="url(#m)"/>',
    "inkscape blur": filtered(
        '<feGaussianBlur stdDeviation="2"/>', 'style="color-interpolation-filters:sRGB"'
    ),
    "figma drop shadow": filtered(
        '<feFlood flood-opacity="0" result="a"/><feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="h"/>'
        '<feOffset dx="2" dy="3"/><feGaussianBlur stdDeviation="1.5"/><feComposite in2="h" operator="out"/>'
        '<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .6 0"/><feBlend in2="a" result="s"/><feBlend in="SourceGraphic" in2="s"/>',
        'color-interpolation-filters="sRGB"',
    ),
    "figma spread": filtered(
        '<feMorphology in="SourceAlpha" operator="dilate" radius=".7"/><feBlend in="SourceGraphic"/>'
    ),
    "illustrator drop shadow": filtered(
        '<feOffset dx="3" dy="3"/><feGaussianBlur result="b" stdDeviation="1"/><feFlood flood-color="#000" flood-opacity=".75"/>'
        '<feComposite in2="b" operator="in"/><feComposite in="SourceGraphic"/>'
    ),
    "blend mode": f'<g style="isolation:isolate"><rect width="40" height="20" fill="gold"/><g style="mix-blend-mode:multiply">{TWO}</g></g>',
    "inkscape arrow": '<marker id="m" style="overflow:visible" orient="auto-start-reverse" markerWidth="1" markerHeight="1" viewBox="0 0 1 1"><path transform="scale(.5)" style="fill:context-stroke" d="M5.77 0-2.88 5V-5Z"/></marker><path d="M9 20H31" style="stroke:red;stroke-width:2;marker-start:url(#m);marker-end:url(#m)"/>',
    "marker shorthand": f'<marker id="m" refX="1" refY="1"><circle cx="1" cy="1" r="1" fill="red"/></marker><path {ZIGZAG} style="marker:url(#m)"/>',
    "dash offset": f'<path {ZIGZAG} stroke-dasharray="6 4" stroke-dashoffset="3"/>',
    "dots": f'<path {ZIGZAG} stroke-dasharray="0 5" stroke-linecap="round"/>',
    "clip in box units": clipped('<circle cx=".5" cy=".5" r=".4"/>', 'clipPathUnits="objectBoundingBox"'),
    "lengths in em": '<rect x="1em" y="1em" width="2em" height="1em" font-size="10" fill="teal"/>',
    "hex alpha in pixels": masked(f'<rect {FULL} fill="#ffffff80"/>'),
    "text in an installed font": text('font-family="DejaVu Sans"'),
    "illustrator text": text(
        "style=\"font-family:DejaVuSans-Bold, 'DejaVu Sans';font-weight:700\"",
        '<tspan x="2" y="26">Og</tspan>',
    ),
    "text on a path": '<path id="p" d="M2 30Q20 0 38 30" fill="none"/><text font-family="DejaVu Sans" font-size="10"><textPath href="#p">Ogres</textPath></text>',
}
# Neither pnp nor resvg draws these as Chromium does, so they must be warned of.
LOST = {
    "css clip": f'<rect {FULL} fill="teal" style="clip-path:circle(40%)"/>',
    "non-scaling stroke": '<circle cx="2" cy="2" r="1" transform="scale(10)" fill="none" stroke="red" vector-effect="non-scaling-stroke"/>',
    "path length": f'<path {ZIGZAG} pathLength="4" stroke-dasharray="1 1"/>',
    "figma angular gradient": f'<foreignObject {FULL}><div xmlns="http://www.w3.org/1999/xhtml" style="background:conic-gradient(red,blue);height:40px"/></foreignObject>',
    "css variable": f'<style>svg{{--ink:teal}}</style><rect {FULL} style="fill:var(--ink)"/>',
    "oklch": f'<rect {FULL} fill="oklch(70% 0.15 150)"/>',
    "css rotate": '<rect x="20" width="15" height="15" style="rotate:30deg"/>',
    "figma plus lighter": f'{RED}<circle cx="20" cy="20" r="12" fill="lime" style="mix-blend-mode:plus-lighter"/>',
    "text in a missing font": text('font-family="No Such Font"'),
    "text in a generic font": text('font-family="serif"'),
    "text in capitals": text('font-family="DejaVu Sans" style="text-transform:uppercase"'),
}
# Chromium draws nothing for these either, but Inkscape does, so the designer would miss them.
ONLY_IN_INKSCAPE = {
    "flowed text": f"{TWO}<flowRoot><flowRegion>{RED}</flowRegion><flowPara>Ogre</flowPara></flowRoot>",
    "mesh gradient": f'<meshgradient id="g"><meshrow/></meshgradient>{PAINTED}',
    "hatch": f'<hatch id="g" pitch="4"><hatchpath stroke="red"/></hatch>{PAINTED}',
}

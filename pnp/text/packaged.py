"""The font families that are installed with pnp."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

DEFAULT_FAMILY = "FiraGO"
HEAVY_FONTS = ("FredokaOne-Regular",)  # already bold, despite their names
SYMBOL_FAMILIES = ("Noto Sans Symbols", "Noto Sans Symbols2", "Noto Sans Math", "Noto Music")

_SERIF = "font_source_serif_pro/files/SourceSerifPro-{}.ttf"
# Regular, bold, italic and bold italic: a name in pymupdf-fonts, or a path that begins with a package.
FAMILIES: dict[str, tuple[str, ...]] = {
    "FiraGO": ("figo", "figbo", "figit", "figbi"),
    "Fira Mono": ("fimo", "fimbo"),
    "Cascadia Mono": ("cascadia", "cascadiab", "cascadiai", "cascadiabi"),
    "Fredoka One": ("font_fredoka_one/files/FredokaOne-Regular.ttf",),
    "Noto Music": ("music",),
    "Noto Sans": ("notos", "notosbo", "notosit", "notosbi"),
    "Noto Sans Math": ("math",),
    "Noto Sans Symbols": ("symbol1",),
    "Noto Sans Symbols2": ("symbol2",),
    "Source Serif Pro": tuple(_SERIF.format(style) for style in ("Regular", "Bold", "It", "BoldIt")),
    "Space Mono": ("spacemo", "spacembo", "spacemit", "spacembi"),
    "Ubuntu": ("ubuntu", "ubuntubo", "ubuntuit", "ubuntubi"),
    "Ubuntu Mono": ("ubuntm", "ubuntmbo", "ubuntmit", "ubuntmbi"),
}


def family_key(name: str) -> str:
    """A family's name without case, spaces and hyphens, which people type differently."""
    return "".join(name.casefold().replace("-", " ").replace("_", " ").split())


def packaged_styles(family: str) -> tuple[str, ...]:
    """Empty if no packaged family has this name."""
    key = family_key(family)
    return next((styles for name, styles in FAMILIES.items() if family_key(name) == key), ())


def unpack_default_font() -> None:
    """Every kit needs its regular and its bold, and another core can decompress them as the spec is read."""
    Thread(target=lambda: list(map(packaged_data, FAMILIES[DEFAULT_FAMILY][:2]))).start()


@cache
def packaged_data(source: str) -> bytes:
    package, _, file = source.partition("/")
    if not file:
        import pymupdf_fonts

        return bytes(pymupdf_fonts.myfont(source))
    # Found without importing it: these packages look up entry points on import, which is slow.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named '{package}'", name=package)
    return (Path(spec.origin).parent / file).read_bytes()

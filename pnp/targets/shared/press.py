"""The options of a printing press."""

from pathlib import Path

from pnp.model import limits
from pnp.targets.target import Option

USUAL_INK_LIMIT = 240


def _profile(path: str | Path) -> bytes:
    from pnp.render.pdf.separation import Separator

    file = Path(path)
    try:
        if not file.is_file() or file.stat().st_size > limits.ART_BYTES:
            raise ValueError(f"there is no profile at '{path}'; give the path of the print shop's .icc file")
        profile = file.read_bytes()
    except OSError as problem:
        raise ValueError(f"'{path}' cannot be read: {problem.strerror}") from None
    Separator(profile, USUAL_INK_LIMIT)  # raises if it is not a CMYK press profile
    return profile


ICC: Option[bytes | None] = Option("icc", "FILE", "the press's colour profile", _profile, None)

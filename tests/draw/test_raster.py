import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from pnp.draw.painter import Painter
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.shapes import Shape
from tests.support.painting import BLUE, GREEN, PAPER, RED, YELLOW, Print, asset, face, image, quarters, saved


def printed(tmp_path, data, **options):
    return Print(face(image(asset(tmp_path, data, "art.png"), **options)))


def refusal(tmp_path, data):
    (fault,) = Painter().faults(face(image(asset(tmp_path, data))))
    assert (fault.severity, fault.code) == ("error", "bad-art")
    return fault.message


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        *[(mode, "PNG", {}) for mode in ("RGB", "RGBA", "P")],
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("RGB", "WEBP", {}),
        ("RGBA", "WEBP", {"lossless": True}),
        ("P", "GIF", {}),
    ],
)
def test_every_format_prints_its_colours_whatever_the_extension(tmp_path, mode, kind, options):
    result = printed(tmp_path, saved(quarters().convert(mode), kind, **options))
    assert result.shows(RED, (10, 10)) and result.shows(YELLOW, (30, 30))
    assert result.faults == ()


@pytest.mark.parametrize(
    ("mode", "value"), [("L", 128), ("LA", (0, 127)), ("I;16", 0x8000), ("RGBA", (0, 0, 0, 127))]
)
def test_greys_and_alpha(tmp_path, mode, value):
    assert printed(tmp_path, saved(Image.new(mode, (9, 9), value))).shows((128, 128, 128), (20, 20), within=2)


def test_a_transparent_colour_is_clear(tmp_path):
    assert printed(tmp_path, saved(quarters(), transparency=RED)).shows(PAPER, (10, 10))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_turned_upright_without_being_encoded_again(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(quarters(200, 100), "JPEG", exif=exif)
    result = printed(tmp_path, data)
    with Image.open(tmp_path / "art.png") as stored:
        upright = ImageOps.pad(ImageOps.exif_transpose(stored), (400, 400), color=PAPER)
    assert np.abs(result.pixels[:400, :400] - np.asarray(upright)).mean() < 4
    assert data[data.index(b"\xff\xdb") :] in result.pdf
    assert (data in result.pdf) == (orientation == 1), "only the turn is taken out"


@pytest.mark.parametrize("ink", ["full", "low"])
def test_cmyk_without_adobes_mark_is_not_inverted(tmp_path, ink):
    data = saved(Image.new("CMYK", (400, 400), (255, 255, 255, 255)), "JPEG")  # stored as zeros
    start = data.index(b"\xff\xee")
    bare = data[:start] + data[start + 2 + int.from_bytes(data[start + 2 : start + 4]) :]
    assert Print(face(image(asset(tmp_path, bare))), ink=ink).ink < 0.02
    assert Print(face(image(asset(tmp_path, data))), ink=ink).ink > 0.25


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_an_embedded_profile_is_respected(tmp_path, kind):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    assert printed(tmp_path, saved(quarters(), kind, icc_profile=swapped)).shows(BLUE, (10, 10), within=20)


def test_fit_focus_and_clip(tmp_path):
    wide = saved(quarters(800, 400))
    contained = printed(tmp_path, wide)
    assert contained.shows(PAPER, (20, 9), (20, 31)) and contained.shows(RED, (1, 11))
    assert printed(tmp_path, wide, fit="cover", focus=(1.0, 0.5)).shows(GREEN, (1, 1), (39, 19))
    assert printed(tmp_path, wide, fit="stretch").shows(BLUE, (1, 39), (19, 21))
    cropped = printed(tmp_path, wide, fit="cover", box=(10, 10, 20, 20), clip=Shape("circle", 20, 20))
    assert cropped.shows(PAPER, (11, 11), (8, 19)) and cropped.shows(RED, (15, 15))


@pytest.mark.parametrize("ground", [(0, 0, 0, 0), (255, 255, 255, 255)])
def test_a_tint_colours_the_shape_alone(tmp_path, ground):
    picture = Image.new("RGBA", (40, 40), ground)
    picture.paste((0, 0, 0, 255), (10, 10, 30, 30))
    result = printed(tmp_path, saved(picture), tint=Color(*GREEN))
    assert result.shows(GREEN, (20, 20)) and result.shows(PAPER, (3, 3))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_file_cut_short_is_an_error(tmp_path, kind):
    data = saved(Image.linear_gradient("L").rotate(30).convert("RGB"), kind)
    for share in (0, 0.01, 0.5, 0.9):
        assert "damaged" in refusal(tmp_path, data[: int(len(data) * share)])


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, side):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    claim = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    assert "100 million pixels" in refusal(tmp_path, claim)


def test_too_large_a_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ART_BYTES", 50)
    assert "larger than the limit" in refusal(tmp_path, saved(quarters()))

"""Preflight of PDF/X files from outside, and a small press profile to make them with."""

import struct
from itertools import product

import numpy as np
import pikepdf

from tests.support.pages import fonts_of, objects_of, open_pdf


def operations(data):
    """Every (operator, operands) in the pages and forms."""
    with open_pdf(data) as pdf:
        streams = [*pdf.pages, *objects_of(pdf, Subtype="/Form")]
        parsed = (step for stream in streams for step in pikepdf.parse_content_stream(stream))
        return [(str(step.operator), list(step.operands)) for step in parsed]


def image_inks(data):
    """Each image as an array of rows of CMYK pixels, in per cent."""
    with open_pdf(data) as pdf:
        return [
            np.frombuffer(image.read_bytes(), np.uint8).reshape(int(image.Height), int(image.Width), 4) / 2.55
            for image in objects_of(pdf, Subtype="/Image")
        ]


def vector_inks(data):
    return [tuple(float(ink * 100) for ink in inks) for name, inks in operations(data) if name in "kK"]


def text_inks(data):
    """The fill colours in which text is set."""
    found, current = set(), None
    for name, operands in operations(data):
        if name == "k":
            current = tuple(round(ink * 100) for ink in operands)
        elif name == "TJ":
            found.add(current)
    return found


def peak_ink(data):
    totals = [*map(sum, vector_inks(data)), *(image.sum(axis=2).max() for image in image_inks(data))]
    return round(float(max(totals)), 6)


def _within(inner, outer):
    return all(inner[n] >= outer[n] for n in (0, 1)) and all(inner[n] <= outer[n] for n in (2, 3))


def assert_pdfx(data, ink_limit=240):
    """Every requirement of PDF/X-1a:2003 that can be read from the file."""
    with open_pdf(data) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.pdf_version in ("1.3", "1.4")
        assert not pdf.is_encrypted
        assert len(pdf.trailer.ID) == 2
        info = pdf.docinfo
        assert info.GTS_PDFXVersion == info.GTS_PDFXConformance == "PDF/X-1a:2003"
        assert str(info.Title).strip()
        assert all(str(date).startswith("D:2") for date in (info.CreationDate, info.ModDate))
        assert info.Trapped in (pikepdf.Name("/True"), pikepdf.Name("/False"))
        (intent,) = pdf.Root.OutputIntents
        assert intent.S == "/GTS_PDFX"
        assert str(intent.OutputConditionIdentifier) and str(intent.Info)
        assert "/DestOutputProfile" in intent or "/RegistryName" in intent
        for page in pdf.pages:
            assert "/ArtBox" not in page.obj
            assert _within(page.obj.TrimBox, page.obj.BleedBox) and _within(page.obj.BleedBox, page.MediaBox)
        banned = {"/SMask", "/ca", "/CA", "/BM", "/Group", "/TR", "/TR2", "/Annots", "/A", "/AA", "/JS"}
        for item in objects_of(pdf):
            assert not {*banned, "/OpenAction", "/Names"} & set(item.keys())
            assert item.get("/Filter") in (None, "/FlateDecode")
        assert all(image.ColorSpace == "/DeviceCMYK" for image in objects_of(pdf, Subtype="/Image"))
    assert all(fonts_of(data).values())
    assert not {"rg", "RG"} & {name for name, _ in operations(data)}
    assert peak_ink(data) <= ink_limit


def press_profile():
    """An ICC version 2 profile of a made-up press: four inks for greys, and 400% for black."""

    def table(inputs, outputs, corners):
        identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        ramp = bytes(range(256))
        grid = bytes(value for corner in product((0, 1), repeat=inputs) for value in corners(*corner))
        return (
            b"mft1\0\0\0\0"
            + bytes([inputs, outputs, 2, 0])
            + identity
            + ramp * inputs
            + grid
            + ramp * outputs
        )

    name = b"Test press\0"
    white = struct.pack(">3i", 63190, 65536, 54061)
    to_lab = table(4, 3, lambda *inks: (0 if any(inks) else 255, 128, 128))
    to_inks = table(3, 4, lambda light, a, b: (0, 0, 0, 0) if light else (255, 255, 255, 255))
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", len(name)) + name + bytes(78),
        b"wtpt": b"XYZ \0\0\0\0" + white,
        **{b"A2B%d" % intent: to_lab for intent in range(3)},
        **{b"B2A%d" % intent: to_inks for intent in range(3)},
    }
    start, index, body = 132 + 12 * len(tags), b"", b""
    for tag, value in tags.items():
        index += struct.pack(">4sII", tag, start + len(body), len(value))
        body += value + bytes(-len(value) % 4)
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + white).ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body

"""A page of another PDF as a form, so that PDF art stays vector.

The file was written by pdfium (see pnp.draw.art.pdf), which gives it one plain table of objects, direct
lengths, and a page that draws nothing but one form.
"""

import re

from pnp.render.pdf.file import PdfFile

# A string is matched whole, so that nothing in it is taken for a reference.
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\()])*\)|(?<![\w.#/])(\d+) 0 R", re.DOTALL)
_STREAM = b">>stream\r\n"


def embed_page(file: PdfFile, data: bytes) -> str:
    """A form that fills the unit square, as an image does."""
    objects = _objects(data)
    page = next(body for body in objects.values() if re.search(rb"/Type/Page\b", body.partition(_STREAM)[0]))
    form = re.search(rb"/XObject<</\w+ (\d+) 0 R", page)
    box = re.search(rb"/MediaBox\[ ?0 0 ([\d.]+) ([\d.]+)", page)
    assert form and box
    width, height = float(box[1]), float(box[2])
    return file.stream(
        f"{1 / width:.10f} 0 0 {1 / height:.10f} 0 0 cm/Art Do".encode(),
        {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": [0, 0, 1, 1],
            "Group": {"S": "/Transparency", "I": "true"},
            "Resources": {"XObject": {"Art": _copied(file, objects, int(form[1]))}},
        },
    )


def _objects(data: bytes) -> dict[int, bytes]:
    table = int(data.rpartition(b"startxref")[2].split()[0])
    starts = sorted(int(offset) for offset in re.findall(rb"(\d{10}) \d{5} n", data[table:]))
    found = {}
    for start, end in zip(starts, [*starts[1:], table], strict=True):
        number, _, body = data[start:end].partition(b" 0 obj")
        found[int(number)] = body.rpartition(b"endobj")[0].strip()
    return found


def _copied(file: PdfFile, objects: dict[int, bytes], root: int) -> str:
    """Copies an object and all that it refers to, under new numbers."""
    references, waiting = {root: file.reserve()}, [root]

    def renumbered(match: re.Match[bytes]) -> bytes:
        if not match[1]:
            return match[0]
        if (number := int(match[1])) not in references:
            references[number] = file.reserve()
            waiting.append(number)
        return references[number].encode()

    while waiting:
        number = waiting.pop()
        head, mark, stream = objects.get(number, b"null").partition(_STREAM)
        file.fill_with_syntax(references[number], _STRING_OR_REFERENCE.sub(renumbered, head) + mark + stream)
    return references[root]

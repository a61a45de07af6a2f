"""A PDF's numbered objects. All use of reportlab's document objects, which are private API, is here."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc

# A str is raw PDF syntax: "/Name", "true", "[0 0 1 1]" or a reference, "7 0 R".
Value = str | int | Sequence["Value"] | Mapping[str, "Value"]
Entries = Mapping[str, Value]


def pdf_text(text: str) -> str:
    """Any text as a string object, in a form in which no character can be read as syntax."""
    if re.fullmatch(r"[\w .,:;/+-]*", text, re.ASCII):
        return f"({text})"
    return f"<feff{utf16(text)}>"


def pdf_name(text: str) -> str:
    return "/" + "".join(chr(b) if b < 128 and chr(b).isalnum() else f"#{b:02X}" for b in text.encode())


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _syntax(value: Value) -> str:
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, Mapping):
        return "<<" + "".join([f"/{key} {_syntax(entry)}\n" for key, entry in value.items()]) + ">>"
    return f"[{' '.join(map(_syntax, value))}]"


def _stream(entries: Entries, data: bytes) -> bytes:
    head = _syntax({**entries, "Length": len(data)}).encode("latin-1")
    return b"".join((head, b"\nstream\n", data, b"\nendstream"))


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """Its syntax, or a function that gives it as the file is finished."""

    def __init__(self, syntax: bytes | Callable[[], bytes] = b"null") -> None:
        self.syntax = syntax

    def format(self, document: Any) -> bytes:
        return self.syntax if isinstance(self.syntax, bytes) else self.syntax()


def _object(value: Value) -> _Object:
    return _Object(_syntax(value).encode("latin-1"))


class PdfFile:
    """Each method that makes an object returns a reference to it."""

    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)
        self._reserved: dict[str, _Object] = {}

    def add(self, value: Entries | list[Value]) -> str:
        return self._register(_object(value))

    def reserve(self) -> str:
        """An object to point at now, and to fill later."""
        placeholder = _Object()
        reference = self._register(placeholder)
        self._reserved[reference] = placeholder
        return reference

    def fill(self, reference: str, entries: Entries) -> None:
        self._reserved.pop(reference).syntax = _object(entries).syntax

    def fill_with_syntax(self, reference: str, syntax: bytes) -> None:
        self._document.updateSignature(syntax)
        self._reserved.pop(reference).syntax = syntax

    def stream(self, data: bytes, entries: Entries | None = None) -> str:
        """Deflated at once, unless `entries` names the filter that `data` has been through."""
        entries = entries or {}
        if "Filter" not in entries:
            data, entries = zlib.compress(data), {**entries, "Filter": "/FlateDecode"}
        # The file's ID comes from its content, so it differs between files and not between runs.
        self._document.updateSignature(data)
        return self._register(_Object(_stream(entries, data)))

    def late_stream(self, read: Callable[[], bytes], digest: str, entries: Entries) -> str:
        """One whose data, already filtered, is read only as the file is finished."""
        self._document.updateSignature(digest)
        return self._register(_Object(lambda: _stream(entries, read())))

    def finish(self, catalog: Entries, info: Entries, version: tuple[int, int]) -> Iterator[bytes]:
        """The file, an object at a time. reportlab's own `format` would hold three copies of all of it."""
        document = self._document
        root, about = (document.Reference(_object(each)) for each in ({"Type": "/Catalog", **catalog}, info))
        document.updateSignature(repr(info))
        yield (part := pdfdoc.PDFFile(version).format(document))
        offset, names = len(part), list(document.numberToId.values())
        for name in names:
            document.idToOffset[name] = offset
            yield (part := pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))
            offset += len(part)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        yield table.format(document)
        trailer = pdfdoc.PDFTrailer(offset, len(names) + 1, Root=root, Info=about, ID=document.ID())
        yield trailer.format(document)

    def _register(self, item: _Object) -> str:
        return str(self._document.Reference(item).format(self._document), "ascii")

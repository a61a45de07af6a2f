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


def _converted(value: Value) -> Any:
    if isinstance(value, str | int):
        return str(value).encode("latin-1")
    if isinstance(value, Sequence):
        return pdfdoc.PDFArrayCompact(map(_converted, value))
    return pdfdoc.PDFDictionary({key: _converted(entry) for key, entry in value.items()})


class _Reserved(pdfdoc.PDFObject):  # type: ignore[misc]
    content: Any = None

    def format(self, document: Any) -> bytes:
        return bytes(pdfdoc.format(self.content, document))


class _LateStream(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, read: Callable[[], bytes], entries: Entries) -> None:
        self._read, self._entries = read, entries

    def format(self, document: Any) -> bytes:
        return bytes(pdfdoc.PDFStream(_converted(self._entries), self._read()).format(document))


class PdfFile:
    """Each method that makes an object returns a reference to it."""

    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)
        self._reserved: dict[str, _Reserved] = {}

    def add(self, value: Entries | list[Value]) -> str:
        return self._register(_converted(value))

    def reserve(self) -> str:
        """An object to point at now, and to fill later."""
        placeholder = _Reserved()
        reference = self._register(placeholder)
        self._reserved[reference] = placeholder
        return reference

    def fill(self, reference: str, entries: Entries) -> None:
        self._reserved.pop(reference).content = _converted(entries)

    def fill_with_syntax(self, reference: str, syntax: bytes) -> None:
        self._document.updateSignature(syntax)
        self._reserved.pop(reference).content = syntax

    def stream(self, data: bytes, entries: Entries | None = None) -> str:
        """Deflated at once, unless `entries` names the filter that `data` has been through."""
        entries = entries or {}
        if "Filter" not in entries:
            data, entries = zlib.compress(data), {**entries, "Filter": "/FlateDecode"}
        # The file's ID comes from its content, so it differs between files and not between runs.
        self._document.updateSignature(data)
        return self._register(pdfdoc.PDFStream(_converted(entries), data))

    def late_stream(self, read: Callable[[], bytes], digest: str, entries: Entries) -> str:
        """One whose data, already filtered, is read only as the file is finished."""
        self._document.updateSignature(digest)
        return self._register(_LateStream(read, entries))

    def finish(self, catalog: Entries, info: Entries, version: tuple[int, int]) -> Iterator[bytes]:
        """The file, an object at a time. reportlab's own `format` would hold three copies of all of it."""
        document = self._document
        root, about = (
            document.Reference(_converted(each)) for each in ({"Type": "/Catalog", **catalog}, info)
        )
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

    def _register(self, item: Any) -> str:
        return str(self._document.Reference(item).format(self._document), "ascii")

"""A PDF's numbered objects. All use of reportlab's document objects, which are private API, is here."""

import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc

# A str is PDF syntax as it stands: "/Name", "true", "[0 0 1 1]" or a reference, "7 0 R".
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


class PdfFile:
    """Each method that makes an object returns a reference to it."""

    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)
        self._reserved: dict[str, Any] = {}

    def add(self, value: Entries | list[Value]) -> str:
        return self._register(_converted(value))

    def reserve(self) -> str:
        """A dictionary to point at now, and to `fill` later."""
        dictionary = pdfdoc.PDFDictionary()
        reference = self._register(dictionary)
        self._reserved[reference] = dictionary
        return reference

    def fill(self, reference: str, entries: Entries) -> None:
        self._reserved.pop(reference).dict = _converted(entries).dict

    def stream(self, data: bytes, entries: Entries | None = None) -> str:
        """Deflated at once, unless `entries` names the filter that `data` has been through."""
        entries = entries or {}
        if "Filter" not in entries:
            data, entries = zlib.compress(data), {**entries, "Filter": "/FlateDecode"}
        # The file's ID comes from its content, so it differs between files and not between runs.
        self._document.updateSignature(data)
        return self._register(pdfdoc.PDFStream(_converted(entries), data))

    def finish(self, catalog: Entries, info: Entries, version: tuple[int, int]) -> bytes:
        document = self._document
        document.Catalog, document.info = _converted({"Type": "/Catalog", **catalog}), _converted(info)
        document.updateSignature(repr(info))
        document._pdfVersion = version
        return bytes(document.format())

    def _register(self, item: Any) -> str:
        return str(self._document.Reference(item).format(self._document), "ascii")

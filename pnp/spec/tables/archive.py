"""The zipped XML that xlsx and ods files are made of, read within the limits."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from pnp.model import limits
from pnp.model.findings import Where
from pnp.spec.tables.table import too_large

_TAGS = 3_000_000  # opening and closing, in the whole workbook
_DEPTH = 200

Attributes = dict[str, str]


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._where = Where(file, 1)
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._read: dict[str, bytes] = {}
        self._bytes = self._tags = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        """Only parts that are read count towards the limit, so pasted pictures do no harm."""
        part = self._parts[name.lower()]
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is not packed like a spreadsheet file")
        if part.filename not in self._read:
            self._bytes += part.file_size
            if self._bytes > limits.TABLE_BYTES:
                raise too_large("bytes once unpacked", limits.TABLE_BYTES, self._where)
            with self._zip.open(part) as stream:
                self._read[part.filename] = stream.read(part.file_size)
        return self._read[part.filename]

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Stream a part through the handlers. Tags come without their prefix."""
        data = self.read(name)
        self._tags += data.count(b"<") + data.count(b"/>")
        if self._tags > _TAGS:
            raise too_large("XML tags", _TAGS, self._where)
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > _DEPTH:
                raise ValueError("nested too deeply")
            start(tag.rpartition(":")[2], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            if end:
                end(tag.rpartition(":")[2])

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler = text
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.Parse(data, True)

    def elements(self, name: str, *tags: str) -> list[tuple[str, Attributes]]:
        """The named elements of a part, in order; none if the part is absent."""
        found: list[tuple[str, Attributes]] = []
        if name in self:
            self.parse(name, lambda tag, attributes: found.append((tag, attributes)) if tag in tags else None)
        return found


def _refuse_entities(*_: object) -> None:
    raise ValueError("a workbook has no DOCTYPE")

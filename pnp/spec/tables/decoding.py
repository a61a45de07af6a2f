"""A text file's bytes as text."""

import codecs
import re
import unicodedata

from pnp.model.findings import Finding, Where, error

_BYTE_ORDER_MARKS = (  # UTF-32's marks begin as UTF-16's do, so they come first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_RESAVE = 'save it as "CSV UTF-8"'
_LEGACY = "cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic), mac-roman, cp850, cp932 or gbk"


def tidy(text: str) -> str:
    """One kind of line end, and one way to write each accented letter."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Spreadsheets and databases export a break within a cell as a vertical tab.
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\v", "\n"))


def decode(data: bytes, encoding: str | None, file: str, findings: list[Finding]) -> str:
    """The file's text.

    A byte-order mark overrides `encoding`, which may be out of date if the file was resaved.
    """
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding and codecs.lookup(encoding).name == "utf-16":
        encoding = _unmarked_utf16(data) or "utf-16-le"
    known = marked or encoding or _unmarked_utf16(data)
    try:
        text = data.decode(known or "utf-8")
    except UnicodeDecodeError as fault:
        if known:
            line = data[: fault.start].decode(known, "replace").count("\n") + 1
            message = f"this line is not valid {known}; correct the table's `encoding`, or {_RESAVE}"
            raise error("table-encoding", message, Where(file, line)) from None
        text = _decode_legacy(data, file, findings)
    else:
        if known == encoding and not marked and not data.isascii():
            _warn_of_stale_encoding(data, text, file, findings)
    text = tidy(text).rstrip("\0\x1a")
    if 0 < text.count("\0") < 3:
        message = "there is an invisible NUL character on this line; retype the cell that holds it"
        raise error("table-unreadable", message, _line_at(text, text.find("\0"), file))
    if "\0" in text:
        message = "this is not a table; save it as CSV, xlsx or ods, or name its `encoding` if it is text"
        raise error("table-unreadable", message, Where(file, 1))
    if (lost := text.find("\ufffd")) >= 0:
        message = f"a letter here was lost when the file was saved (it reads \ufffd); retype it and {_RESAVE}"
        findings.append(Finding("warning", "table-encoding", message, _line_at(text, lost, file)))
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """Line ends are zero-padded in any script, and in Latin text so is nearly everything."""
    sample = data[:8192]
    if len(data) % 2 or b"\0" not in sample.rstrip(b"\0"):
        return None
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        text = sample.decode(encoding, "replace")
        if high_bytes.count(0) > 1 and ("\n" in text or "\r" in text or text.isascii()):
            return encoding
    return None


def _warn_of_stale_encoding(data: bytes, text: str, file: str, findings: list[Finding]) -> None:
    try:
        as_utf8 = data.decode()
    except UnicodeDecodeError:
        return
    if as_utf8 != text and b"\0" not in data:
        message = "this file looks like UTF-8, but its table names another `encoding`; remove that key"
        findings.append(Finding("warning", "table-encoding", message, Where(file, 1)))


def _decode_legacy(data: bytes, file: str, findings: list[Finding]) -> str:
    """Legacy encodings cannot be told apart, so the most common is used and a sample word is shown."""
    text = data.decode("cp1252", "replace")
    odd = re.search(r"[^\0-\x7f]", text)
    start = odd.start() if odd else 0
    before = re.split(r"\W", text[max(0, start - 15) : start])[-1]
    word = before + re.split(r"[\s,;|\"]", text[start : start + 15])[0]
    where = _line_at(tidy(text[:start]), start, file)
    if "\ufffd" in text and b"\0" not in data:
        message = f"this file is neither UTF-8 nor cp1252; {_RESAVE}, or name its `encoding`: {_LEGACY}"
        raise error("table-encoding", message, where)
    message = (
        f"this file is not UTF-8, so it was read as cp1252, which gives '{word}'; if that is right, give the "
        f"table `encoding: cp1252`; if not, {_RESAVE} or name its `encoding`: {_LEGACY}"
    )
    findings.append(Finding("warning", "table-encoding", message, where))
    return text


def _line_at(text: str, offset: int, file: str) -> Where:
    return Where(file, text.count("\n", 0, offset) + 1)

"""Designers' names as file names that work on every system."""

import re
import unicodedata
from collections.abc import Iterator

File = tuple[str, bytes]  # its name within a folder, with / between the parts, and its content
FileInParts = tuple[str, bytes | Iterator[bytes]]  # one that may be too large to hold in memory

_LONGEST = 80  # bytes: room for a suffix and a few folders within Windows' 260 characters
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?=\.|$)", re.IGNORECASE)


def folded(name: str) -> str:
    """The name in a form that is equal for names that Windows or macOS treat as the same."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def safe_name(name: str, fallback: str = "unnamed") -> str:
    """Letters, digits and accents of any script are kept, with + and _; a run of anything else is a dash."""
    kept = "".join(
        sign if sign in "+_.-" or unicodedata.category(sign)[0] in "LMN" else "-"
        for sign in unicodedata.normalize("NFC", re.sub("['’\ufe0f]", "", name[:1000]))
    )
    text = re.sub(r"[-.]{2,}", "-", kept).lstrip("-.")
    text = text.encode()[:_LONGEST].decode(errors="ignore").rstrip("-.")
    if reserved := _RESERVED.match(text):
        return f"{reserved[0]}_{text[reserved.end() :]}"
    return text or fallback


class FileNames:
    """Hands out the names within one folder, each once."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(map(folded, taken))
        self._numbers: dict[str, int] = {}

    def claim(self, name: str, suffix: str = "") -> str:
        """A safe name that has not been used yet: Fire.png, then fire-2.png. The suffix is used as it is."""
        stem = safe_name(name)
        claimed = stem + suffix
        wanted = folded(claimed)
        while folded(claimed) in self._taken:
            self._numbers[wanted] = self._numbers.get(wanted, 1) + 1
            claimed = f"{stem}-{self._numbers[wanted]}{suffix}"
        self._taken.add(folded(claimed))
        return claimed


def readable(name: str) -> str:
    """A file's name as text, even if the system's encoding could not read it."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")

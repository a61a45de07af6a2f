"""The words that pnp itself prints, in one language."""

import re

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Words(Struct, frozen=True, eq=False):
    language: str
    entries: dict[str, tuple[str, ...]]  # one text, a pair for one and for several, or a list

    def __call__(self, entry: str, /, **values: str | float) -> str:
        """An entry with its {names} filled in.

        If it has a singular and a plural, `count` chooses between them.
        """
        forms = self.entries[entry]
        form = forms[0 if values.get("count") == 1 else -1]
        return PLACEHOLDER.sub(lambda name: self.figure(values[name[1]]), form)

    def figure(self, value: str | float) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, int):
            return f"{value:,}".replace(",", self.entries["thousands-mark"][0])
        return f"{value:g}".replace(".", self.entries["decimal-mark"][0])

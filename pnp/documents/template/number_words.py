"""words(), ordinal() and plural() for a rulebook that is not in English."""

from pnp.documents.template.arguments import TemplateMistake, number
from pnp.model.cell import as_text
from pnp.model.words import Words

_LARGEST = 1e15


class NumberWords:
    def __init__(self, say: Words) -> None:
        self._say = say

    def words(self, value: object) -> str:
        count, names = number(value, "words", -_LARGEST, _LARGEST), self._say.entries["numbers"]
        return names[int(count)] if count == int(count) and 0 <= count < len(names) else as_text(value)

    def ordinal(self, value: object) -> str:
        return self._say("ordinal", count=number(value, "ordinal", -_LARGEST, _LARGEST))

    def plural(self, value: object, one: object, many: object = None) -> str:
        if many is None:
            word = as_text(one)[:40]
            raise TemplateMistake(
                f'pnp only knows English plurals; give both forms: plural(n, "{word}", "...")'
            )
        return as_text(one if abs(number(value, "plural", -_LARGEST, _LARGEST)) == 1 else many)

"""Where a line may end."""

import re
from functools import cache

SOFT_HYPHEN = "\xad"
SPACES = " \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u200b\u205f\u3000"

_GLUE = "\xa0\u2007\u202f\u2060\ufeff\u200d"
_NEVER_FIRST = (
    "!%),.:;?\\]}¢°»’”‰′″℃…‥‐–—\\-、。〃々〆〉》」』】〕〗〙〛〜〞〟〻・ーゝゞヽヾ゛゜゠"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u31f0-\u31ff！％），．：；？］｝～｠｡｣､･\uff67-\uff70ﾞﾟ"
    "\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
)
_NEVER_LAST = "$(\\[{£¥«‘“〈《「『【〔〖〘〚〝＄（［｛｟｢￡￥"
_PLAIN_WORD = re.compile(r" *[^ ]+ *| +")
_SPACED_MARK = re.compile(r"[!?:;%](?<= .)")


def is_wide(character: str) -> bool:
    """Chinese or Japanese, which have no spaces and break between characters. Korean has spaces."""
    return (
        "\u2e80" <= character <= "\u312f"
        or "\u3190" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\ufe30" <= character <= "\ufe4f"
        or "\uff00" <= character <= "\uff9f"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def split_words(text: str) -> list[str]:
    """A paragraph in stretches that stay on one line, each with the spaces after it."""
    if text.isascii() and "-" not in text and not _SPACED_MARK.search(text):
        is_single_spaced = "  " not in f" {text} "
        return text.replace(" ", " \n").split("\n") if is_single_spaced else _PLAIN_WORD.findall(text)
    words = [word for word in _western_breaks().split(text) if word]
    if len(words) > 1 and not words[0].strip(SPACES):  # an indent is no place to break
        words[:2] = [words[0] + words[1]]
    if max(text, default="") < "\u2e80":
        return words
    return [piece for word in words for piece in _split_wide(word)]


@cache
def _western_breaks() -> re.Pattern[str]:
    return re.compile(
        # After spaces, but French sets one inside guillemets and before tall punctuation.
        rf"(?<=[{SPACES}])(?<!« )(?![{SPACES}]|[!?:;%»](?!\w))"
        # After a hyphen inside a word; "-1" and "2-4" stay whole.
        r"|(?<=\w[-\u2010\u05be–])(?=[^\W\d])"
        r"|(?<=\S—)(?=[\w“‘\"(])"
        rf"|(?<=\S{SOFT_HYPHEN})(?=\w)"
    )


@cache
def _forbidden() -> re.Pattern[str]:
    return re.compile(f"[{_NEVER_LAST}{_GLUE}{SPACES}].|.[{_NEVER_FIRST}{_GLUE}{SPACES}]")


def _split_wide(word: str) -> list[str]:
    pieces, start = [], 0
    for at in range(1, len(word)):
        if (is_wide(word[at - 1]) or is_wide(word[at])) and not _forbidden().match(word, at - 1, at + 1):
            pieces.append(word[start:at])
            start = at
    return [*pieces, word[start:]]

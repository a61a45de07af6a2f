"""A workbook's number as its format shows it, in English."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

# 14 and 22 follow the reader's own settings, which the file does not hold, so they are written in ISO's way.
BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0", 6: "$#,##0", 7: "$#,##0.00", 8: "$#,##0.00",
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy",
    16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0",
    **dict.fromkeys((27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "yyyy-mm-dd"),
}  # fmt: skip
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]0+|y+|m+|d+|h+|s+|[#0?]+ [#0?]+/[\d#?]+|[#0?]+/[\d#?]+|.',
    re.IGNORECASE | re.DOTALL,
)
_TIME = re.compile(r"y+|m+|d+|h+|s+|am/pm|\[(h+|m+|s+)\]", re.IGNORECASE)
_FRACTION = re.compile(r"([#0?]+ )?[#0?]+/([\d#?]+)")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_DIGITS = ("0", "#", "?")
_LONGEST_FORMAT = 255


def general(value: float) -> str:
    """Without the noise of binary arithmetic: 0.1 + 0.2 is 0.3."""
    digits = min(15, max(10, len(f"{abs(value):.0f}") + 4))
    return f"{Decimal(f'{value + 0.0:.{digits}g}'):f}"


@lru_cache(maxsize=4096)
def formatted(value: float, code: str, from_1904: bool = False) -> str:
    if code in ("General", "@") or len(code) > _LONGEST_FORMAT or re.search(r"\[[<>=]", code):
        return general(value)
    sections = _sections(code)
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    if "g" in tokens and "e" in tokens:  # a year of a Japanese era
        tokens = _sections(BUILT_IN[14])[0]
    try:
        if any(map(_TIME.fullmatch, tokens)):
            return _date_and_time(value, tokens, from_1904).strip()
        text = _number(abs(value), tokens).strip()
    except (ArithmeticError, ValueError):
        return general(value)
    return "-" + text if value < 0 and index == 0 and re.search("[1-9]", text) else text


def _sections(code: str) -> list[list[str]]:
    """The formats for positive, negative and zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _number(value: float, tokens: list[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS or token == "."]
    shown = [_whole_value(value, token) or _literal(token) for token in tokens]
    if not any(token in _DIGITS for token in tokens):
        return "".join(shown)
    point = tokens.index(".") if "." in tokens else places[-1] + 1
    before, after = [at for at in places if at < point], [at for at in places if at > point]
    amount = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    for at, token in enumerate(tokens):
        if token == "," and at > places[0]:
            shown[at] = ""
            if not any(at < place for place in (before if at < point else after)):
                amount /= 1000
        elif token.lower().startswith(("e+", "e-")):
            power = amount.adjusted() if amount else 0
            amount, shown[at] = amount.scaleb(-power), f"E{power:+0{len(token) - 1}d}"
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, decimals = f"{amount:.{len(after)}f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[at] == "0" for at in before))
    if before and "," in tokens[before[0] : before[-1]]:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(sum(tokens[at] == "0" for at in after), "0")
    for index, at in enumerate(after):
        shown[at] = decimals[index : index + 1]
    for at in reversed(before[1:]):
        whole, shown[at] = whole[:-1], whole[-1:]
    shown[places[0]] = whole if before else whole + "."
    return "".join(shown)


def _whole_value(value: float, token: str) -> str | None:
    """What a token that stands for the entire number shows."""
    if token.lower() in ("general", "@"):
        return general(value)
    if not (found := _FRACTION.fullmatch(token)):
        return None
    if found[2].isdigit() and int(found[2]):
        over, under = round(value * int(found[2])), int(found[2])
    else:
        over, under = Fraction(value).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    if not found[1]:
        return f"{over}/{under}"
    whole, over = divmod(over, under)
    return f"{whole or ''} {over}/{under}".strip() if over else str(whole)


def _decimals_of_seconds(tokens: list[str]) -> list[int]:
    """Where the zeros of `ss.00` are."""
    for at in range(1, len(tokens)):
        if tokens[at] == "." and tokens[at - 1].lower().strip("[]").startswith("s"):
            return list(takewhile(lambda place: tokens[place] == "0", range(at + 1, len(tokens))))
    return []


def _date_and_time(days: float, tokens: list[str], from_1904: bool) -> str:
    # Excel counts a 29 February 1900 that did not exist.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days >= 60 else 31)
    decimals = _decimals_of_seconds(tokens)
    ticks = int(Decimal(f"{days * 86400:.6f}").scaleb(len(decimals)).to_integral_value(ROUND_HALF_UP))
    seconds, fraction = divmod(ticks, 10 ** len(decimals))
    moment = start + timedelta(seconds=seconds)
    fields = [(at, token.lower()) for at, token in enumerate(tokens) if _TIME.fullmatch(token)]
    letters = "".join(token.strip("[")[0] for _, token in fields)
    hour = (moment.hour % 12 or 12) if "a" in letters else moment.hour
    shown = list(map(_literal, tokens))
    for at, digit in zip(decimals, f"{fraction:0{len(decimals)}d}", strict=False):
        shown[at] = digit
    for index, (at, token) in enumerate(fields):
        letter, size = letters[index], len(token.strip("[]"))
        if token[0] == "[":
            shown[at] = f"{seconds // {'h': 3600, 'm': 60, 's': 1}[letter]:0{size}d}"
        elif letter == "a":
            shown[at] = "AM" if moment.hour < 12 else "PM"
        elif letter == "y":
            shown[at] = str(moment.year)[0 if size > 2 else 2 :]
        elif size > 2 and letter in "md":
            name = _MONTHS.split()[moment.month - 1] if letter == "m" else _DAYS.split()[moment.weekday()]
            shown[at] = name[:3] if size == 3 else name[0] if token == "mmmmm" else name
        else:
            is_minute = letters[:index].endswith("h") or letters[index + 1 :].startswith("s")
            parts = {"m": moment.minute if is_minute else moment.month, "d": moment.day, "h": hour}
            shown[at] = f"{parts.get(letter, moment.second):0{size}d}"
    return "".join(shown)

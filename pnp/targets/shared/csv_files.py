"""Tables that an export writes."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[\W\d_]|(true|false)\s*$|({_MONTH})[a-z]*[\W\d]*\d[\W\d]*$", re.IGNORECASE)

Row = Sequence[str | float]


def spreadsheet_csv(rows: Iterable[Row]) -> bytes:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number, a time or a date."""
    guarded = ([f"'{c}" if isinstance(c, str) and _NOT_TEXT.match(c) else c for c in row] for row in rows)
    return b"\xef\xbb\xbf" + plain_csv(guarded, csv.QUOTE_NONNUMERIC)


def plain_csv(rows: Iterable[Row], quoting: int = csv.QUOTE_MINIMAL) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue().encode("utf-8", "replace")

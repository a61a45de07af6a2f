"""Turns the link to a Google Sheet, as a browser shows it, into the address of its file.

Google's guide to the Sheets API gives the link's form: /spreadsheets/d/ID/edit#gid=TAB.
"""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

SIGN_IN_HOST = "accounts.google.com"

_SHARED = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/([\w-]{2,})(?:/(?:edit|view|preview|htmlview)?)?"
)
_PUBLISHED = re.compile(r"/spreadsheets(?:/u/\d+)?/d/e/([\w-]+)/pubhtml(?:/sheet)?")
_FORMATS = {".tsv": "tsv", ".xlsx": "xlsx", ".ods": "ods"}


def is_sheet_link(url: str) -> bool:
    return "/spreadsheets/" in url


def file_address(url: str, suffix: str, *, every_tab: bool = False) -> str:
    """`suffix` is that of the file to be saved. Any other address is returned as it is."""
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return url
    # After a click on another tab, only the part after # names the right tab.
    given = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    kind = _FORMATS.get(suffix.lower(), "xlsx" if every_tab else "csv")
    query = {key: given[key] for key in ("resourcekey", *["gid"] * (not every_tab)) if key in given}
    if shared := _SHARED.fullmatch(parts.path):
        path, query = f"/spreadsheets/d/{shared[1]}/export", {"format": kind, **query}
    elif published := _PUBLISHED.fullmatch(parts.path):
        single = {"single": "true"} if "gid" in query else {}
        path, query = f"/spreadsheets/d/e/{published[1]}/pub", {"output": kind, **query, **single}
    else:
        return url
    return parts._replace(path=path, query=urlencode(query), fragment="").geturl()

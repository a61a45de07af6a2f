"""Reads the manual's sections, tables and links."""

import re

from tools.examples import DOCS

_CODE_BLOCK = re.compile(r"(?ms)^```.*?^```")


def without_code_blocks(page):
    return _CODE_BLOCK.sub("", (DOCS / page).read_text("utf-8"))


def sections(page):
    """The text under each heading."""
    _, *parts = re.split(r"(?m)^#+ (.*)\n", without_code_blocks(page))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def tables(text):
    """Each table as its rows, with each row's cells by the names of their columns."""
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        head, _, *rows = (
            [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in table.splitlines()
        )
        yield [dict(zip(head, row, strict=True)) for row in rows]


def first_cell(row):
    return next(iter(row.values()))


def names_in(row):
    """The keys, options or functions that a row describes."""
    return re.findall(r"(?:^|, )`([\w-]+)", first_cell(row))


def documented(page, *headings):
    """The names that these sections' tables describe."""
    found = (table for heading in headings for table in tables(sections(page)[heading]))
    return {name for table in found for row in table for name in names_in(row)}


def links(page):
    """Each link to a file of the project, as the file and the anchor."""
    prose = re.sub(r"`[^`\n]*`", "", without_code_blocks(page))
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in sections(page)}

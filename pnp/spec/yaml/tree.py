"""YAML as a tree that keeps each value as typed, and its line.

YAML's own typing would turn `no` into false, `010` into 8 and `1:30` into 90, so none of it is used.
Never change a tree in place: a file gives the same one for as long as its text is the same.
"""

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from pnp.model import limits
from pnp.model.cell import Cell
from pnp.model.findings import Finding, GameError, Where, error, has_errors, shown

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLANKS = frozenset({"", "~", "null", "Null", "NULL"})
_BARE_COLOR = re.compile(r"\s*(#[0-9a-fA-F]{3,8})\b")
BARE_COLOR_ADVICE = "YAML reads # as the start of a comment; quote the colour"
_OPENING = (yaml.FlowMappingStartToken, yaml.FlowSequenceStartToken)
_CLOSING = (yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
_BEFORE_A_VALUE = (yaml.ValueToken, yaml.FlowEntryToken, yaml.FlowSequenceStartToken)
_GLUED_COMMENT = re.compile(r" (#[^\s#].*)")
_STRUCTURE = re.compile(r"(?m)^[ \u00a0]*(-[ \u00a0]+)?([\w.-]+:[ \u00a0]+)?")
_SPLIT_NUMBER = re.compile(r"(?<![\w.,])\d+,\d+(?![\d.]|,\d)")
_LINE_ENDS = re.compile("[\n\x85\u2028\u2029]")


class Scalar(Struct, frozen=True, eq=False):
    text: str  # "" for a blank
    where: Where
    folder: Path | None = None  # of the file that holds it; None if it came from --set
    failed: bool = False  # a mistake in it has been reported already
    setting: str = ""  # the PATH=VALUE that gave it, if --set did
    line_starts: tuple[int, ...] = ()  # of a `|` or `>` block: where each line after `where` begins in `text`

    @property
    def value(self) -> Cell:
        return Cell(self.text)


class Sequence(Struct, frozen=True, eq=False):
    items: list["Node"]
    where: Where
    split_number: str = ""  # such as the 12,5 of [12,5, 20], which YAML reads as two items


class Mapping(Struct, frozen=True, eq=False):
    items: dict[str, "Node"]
    where: Where
    key_lines: dict[str, Where] = {}

    def line_of(self, key: str) -> Where:
        return self.key_lines.get(key, self.where)

    def at(self, where: Where) -> "Mapping":
        """The node with another line number: that of its name, where messages about the whole node belong."""
        return Mapping(self.items, where, self.key_lines)


Node = Scalar | Sequence | Mapping


def in_full(node: Node, key: str) -> Node:
    """A lone value as the mapping that it is short for."""
    return Mapping({key: node}, node.where) if isinstance(node, Scalar) else node


def items_of(node: Node) -> list[Node]:
    """A list's items. Any other value is a list of one."""
    return node.items if isinstance(node, Sequence) else [node]


def scalars_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for item in node.items if isinstance(node, Sequence) else node.items.values():
            yield from scalars_in(item)


def data_of(node: Node) -> Any:
    """The tree as lists and dicts of Cells, with no expression run."""
    if isinstance(node, Scalar):
        return node.value
    if isinstance(node, Sequence):
        return [data_of(item) for item in node.items]
    return {key: data_of(item) for key, item in node.items.items()}


def read_text(path: Path, findings: list[Finding]) -> str:
    """A text file as an editor may have saved it, with plain newlines."""
    where = Where(shown(path), 1)
    try:
        if not path.is_file():
            raise error("unreadable", "there is no such file", where)
        if path.stat().st_size > limits.SPEC_BYTES:
            message = f"this file is larger than the limit of {limits.SPEC_BYTES // 10**6} MB"
            raise error("limit", message, where)
        data = path.read_bytes()
    except OSError as problem:
        raise error("unreadable", f"this file cannot be read: {problem.strerror}", where) from None
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as problem:
        text = data.decode("cp1252", "replace")
        advice = (
            "this file is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8"
        )
        line = data.count(b"\n", 0, problem.start) + 1
        findings.append(Finding("warning", "legacy-encoding", advice, Where(where.file, line)))
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_yaml(path: Path, findings: list[Finding] | None = None) -> Node:
    """Mistakes that leave the rest readable go into `findings`; without that list, they are raised."""
    found = [] if findings is None else findings
    text, start = read_text(path, found), Where(shown(path), 1)
    try:
        node, mistakes = _parser_of(start, path.parent)(text)
    except GameError:  # again, so that the error includes what was found before it
        node, mistakes = parse_yaml(text, start, path.parent, found), []
    found += mistakes
    if findings is None and has_errors(found):
        raise GameError(found)
    return node


@lru_cache(maxsize=64)
def _parser_of(start: Where, folder: Path) -> Callable[[str], tuple[Node, list[Finding]]]:
    """Remembers one file's latest tree: the preview and a sweep read the same files again and again."""

    @lru_cache(maxsize=1)
    def parse(text: str) -> tuple[Node, list[Finding]]:
        mistakes: list[Finding] = []
        return parse_yaml(text, start, folder, mistakes), mistakes

    return parse


def parse_yaml(text: str, start: Where, folder: Path | None, findings: list[Finding]) -> Node:
    if "\u00a0" in text:  # text pasted from a web page often has no-break spaces where YAML needs real ones
        text = _STRUCTURE.sub(lambda start: start[0].replace("\u00a0", " "), text)
    composer = _Composer(text, start, folder, findings)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as problem:
        mistake = composer.syntax_error(problem)
        raise GameError([*(found for found in findings if found.where != mistake.where), mistake]) from None
    except yaml.YAMLError as problem:
        position = getattr(problem, "position", 0)
        where = Where(start.file, start.line + text.encode().count(b"\n", 0, position))
        raise error("yaml", "there is a control character here; is this a text file?", where) from None


class _Composer:
    def __init__(self, text: str, start: Where, folder: Path | None, findings: list[Finding]) -> None:
        self.lines = [*_LINE_ENDS.split(text), "", ""]
        self.start = start
        self.folder = folder
        self.findings = findings
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = 0  # values so far, with every alias expanded
        self.deepest = 0

    def document(self) -> Node:
        documents = [
            self.node(next(self.events), 0) for e in self.events if isinstance(e, yaml.DocumentStartEvent)
        ]
        written = [node for node in documents if not (isinstance(node, Scalar) and not node.text)]
        if len(written) > 1:
            raise error("yaml", "a second document starts here; remove the `---` above", written[1].where)
        return written[0] if written else Scalar("", self.start, self.folder)

    def where(self, mark: Any) -> Where:
        return Where(self.start.file, self.start.line + mark.line)

    def report(self, message: str, where: Where) -> None:
        self.findings.append(Finding("error", "yaml", message, where))

    def node(self, event: Any, depth: int) -> Node:
        where = self.where(event.start_mark)
        size_before, deepest_before = self.size, self.deepest
        self.size += 1
        self.deepest = depth
        node: Node | None = None
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise error(
                    "yaml",
                    f"'*{event.anchor}' is read by YAML as a reference to an anchor; if it is text that "
                    "starts with *, put it in quotes",
                    where,
                )
            node, size, height = self.anchors[event.anchor]
            self.size += size
            self.deepest += height
        if self.size > limits.YAML_VALUES:
            raise error("limit", f"this file expands to more than {limits.YAML_VALUES:,} values", where)
        if self.deepest > limits.NESTING:
            raise error("limit", f"this is nested more than {limits.NESTING} levels deep", where)
        if node is None:
            node = self.written(event, where, depth)
            if event.anchor:
                self.anchors[event.anchor] = node, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def written(self, event: Any, where: Where, depth: int) -> Node:
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)", event.tag):
            self.report("YAML reads a leading ! as a tag; put this value in quotes", where)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, where)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(where, depth)
        items = []
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(item, depth + 1))
        return Sequence(items, where, self.split_number(event.start_mark, item.end_mark))

    def split_number(self, start: Any, end: Any) -> str:
        """Digits around a comma, in a one-line list whose other commas are followed by a space."""
        typed = self.lines[start.line][start.column + 1 : end.column - 1] if start.line == end.line else ""
        if ", " not in typed or not (number := _SPLIT_NUMBER.search(typed)):
            return ""
        return "" if any(sign in typed for sign in "\"'[{") else number[0]

    def scalar(self, event: Any, where: Where) -> Scalar:
        if event.style:
            starts = self.line_starts(event) if event.style in "|>" else ()
            return Scalar(event.value, where, self.folder, line_starts=starts)
        rest = self.lines[event.end_mark.line][event.end_mark.column :]
        if not event.value and (color := _BARE_COLOR.match(rest)):
            self.report(f'{BARE_COLOR_ADVICE}: "{color[1]}"', where)
            return Scalar("", where, self.folder, failed=True)
        if (comment := _GLUED_COMMENT.match(rest)) and re.search(r"[^\W\d]|^$", event.value):
            advice = (
                f"YAML drops '{comment[1][:30]}' as a comment; quote the text, or put a space after the #"
            )
            self.findings.append(Finding("warning", "text-in-comment", advice, where))
        return Scalar("" if event.value in _BLANKS else event.value, where, self.folder)

    def line_starts(self, block: Any) -> tuple[int, ...]:
        starts, end = [], 0
        for line in self.lines[block.start_mark.line + 1 : block.end_mark.line + 1]:
            if (start := block.value.find(line.strip(), end)) < 0:  # the line after the block
                break
            starts.append(start)
            end = start + len(line.strip())
        return tuple(starts)

    def mapping(self, where: Where, depth: int) -> Node:
        mapping = Mapping({}, where, {})
        own_keys: set[str] = set()
        while not isinstance(key_event := next(self.events), yaml.MappingEndEvent):
            key = self.node(key_event, depth + 1)
            value = self.node(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                self.report('put an expression in quotes, as in "{{ name }}"', key.where)
                while not isinstance(event := next(self.events), yaml.MappingEndEvent):
                    self.node(event, depth + 1)
                return Scalar("", where, self.folder, failed=True)
            name = getattr(key_event, "value", key.text)
            if name == "<<":
                self.merge(mapping, value)
            elif name in own_keys:
                first = mapping.key_lines[name].line
                self.report(f"'{name}' is here twice, first on line {first}; remove or rename one", key.where)
            elif isinstance(value, Scalar) and not value.text and self.lacks_colon(key_event):
                advice = "quote text that has a comma, and put a space after each colon"
                self.report(f"'{name}' has no value inside the braces; {advice}", key.where)
            else:
                own_keys.add(name)
                if isinstance(value, Scalar) and not value.text and not value.failed:
                    self.warn_of_lost_color(key_event)
                mapping.items[name] = value
                mapping.key_lines[name] = key.where
        return mapping

    def warn_of_lost_color(self, key_event: Any) -> None:
        """Between braces that close on a later line, YAML takes the key to be blank."""
        rest = self.lines[key_event.end_mark.line][key_event.end_mark.column :]
        if color := _BARE_COLOR.match(rest.lstrip().removeprefix(":")):
            advice = f'{BARE_COLOR_ADVICE}: "{color[1]}"'
            self.findings.append(
                Finding("warning", "text-in-comment", advice, self.where(key_event.end_mark))
            )

    def lacks_colon(self, key_event: Any) -> bool:
        rest = self.lines[key_event.end_mark.line][key_event.end_mark.column :].lstrip()
        before = self.lines[key_event.start_mark.line][: key_event.start_mark.column]
        # An expression that lacks its quotes has an error of its own.
        unquoted = rest.startswith("}}") and before.count("{{") > before.count("}}")
        return not (rest.startswith(":") or unquoted)

    def merge(self, mapping: Mapping, value: Node) -> None:
        for source in items_of(value):
            if not isinstance(source, Mapping):
                self.report("`<<` takes an alias of a mapping, as in `<<: *name`", value.where)
                continue
            for name, item in source.items.items():
                mapping.items.setdefault(name, item)
                mapping.key_lines.setdefault(name, source.line_of(name))

    def color_between_braces(self) -> Finding | None:
        """Read as a comment, the colour swallows the closing brace, and YAML fails only on a later line."""
        depth = 0
        with suppress(yaml.YAMLError):
            for token in yaml.scan("\n".join(self.lines), _LOADER):
                depth += isinstance(token, _OPENING) - isinstance(token, _CLOSING)
                rest = self.lines[token.end_mark.line][token.end_mark.column :]
                if depth and isinstance(token, _BEFORE_A_VALUE) and (found := _BARE_COLOR.match(rest)):
                    message = f'{BARE_COLOR_ADVICE}: "{found[1]}"'
                    return Finding("error", "yaml", message, self.where(token.end_mark))
        return None

    def syntax_error(self, problem: yaml.MarkedYAMLError) -> Finding:
        context = problem.context or ""
        if "flow" in context and (lost := self.color_between_braces()):
            return lost
        # An unclosed quote or bracket is noticed far below where it was opened.
        opened = any(word in context for word in ("quoted", "flow", "simple key"))
        mark = (problem.context_mark if opened else None) or problem.problem_mark
        line = self.lines[min(mark.line, len(self.lines) - 1)] if mark else ""
        if "\t" in line[: len(line) - len(line.lstrip())]:
            advice = "indent with spaces, not tabs"
        elif line.startswith("```"):
            advice = "remove the ``` lines that were copied with it"
        elif "{{" in line and not re.search(r"""["'].*\{\{""", line):
            advice = 'put quotes around a value that contains an expression, as in "{{ name }}"'
        elif re.search(r"""(?<!["'])#[0-9a-fA-F]{3,8}\b""", line) and opened:
            advice = f'{BARE_COLOR_ADVICE}, as in "#ff0000"'
        elif "escape" in (problem.problem or ""):
            advice = "use single quotes around text with a backslash, and / in paths"
        elif "simple key" in context:
            advice = "each key needs a colon and a space after it"
        elif opened:
            advice = (
                "check that each quote, bracket and brace opened here is closed, and put quotes around text "
                "that contains a comma, a bracket or ': '"
            )
        else:
            advice = (
                "check the indentation, and put quotes around text that contains ': ' or starts with a symbol"
            )
        message = f"this is not valid YAML ({problem.problem}); {advice}"
        return Finding("error", "yaml", message, self.where(mark) if mark else self.start)

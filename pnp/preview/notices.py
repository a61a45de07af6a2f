"""Findings as the page shows them."""

import json
from collections.abc import Container, Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from pnp.model.findings import Finding, GameError, OptionError, Where, worst_first
from pnp.spec.yaml.tree import read_text

_TEXT_FILES = (".yaml", ".yml", ".csv", ".tsv", ".j2")
_MOST_EXCERPTS = 20
_LONGEST_LINE = 200


class Notice(Struct, frozen=True):
    finding: Finding
    excerpt: tuple[tuple[int, str], ...] = ()  # numbered lines around it


def json_bytes(value: object) -> bytes:
    try:
        return msgspec.json.encode(value, enc_hook=str)
    except UnicodeEncodeError:  # a file's name need not be Unicode
        return json.dumps(msgspec.to_builtins(value, enc_hook=str)).encode()


def findings_of(problem: Exception) -> list[Finding]:
    """Turns any exception into findings, so that the preview keeps running."""
    if isinstance(problem, GameError):
        return list(problem.findings)
    if isinstance(problem, OptionError):
        return [Finding("error", "option", str(problem))]
    return [
        Finding("error", "internal", f"pnp hit an unexpected error ({type(problem).__name__}: {problem})")
    ]


def notices_of(findings: Iterable[Finding], inputs: Container[Path]) -> list[Notice]:
    return [
        Notice(finding, _excerpt(finding.where, inputs) if finding.where and index < _MOST_EXCERPTS else ())
        for index, finding in enumerate(worst_first(findings))
    ]


def _excerpt(where: Where, inputs: Container[Path]) -> tuple[tuple[int, str], ...]:
    """A table's findings count rows, which are its lines only while no cell holds a line break."""
    path = Path(where.file).absolute()
    if path not in inputs or path.suffix.lower() not in _TEXT_FILES:
        return ()
    try:
        lines = read_text(path, []).rstrip("\n").split("\n")
    except GameError:
        return ()
    if path.suffix.lower() in (".csv", ".tsv") and any(
        line.count('"') % 2 for line in lines[: where.line - 1]
    ):
        return ()
    numbers = range(max(1, where.line - 1), min(len(lines), where.line + 1) + 1)
    return tuple((number, lines[number - 1][:_LONGEST_LINE]) for number in numbers)

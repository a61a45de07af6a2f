"""Jinja for rulebooks: printed values stay plain text, and each problem has a file and a line."""

import inspect
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    Undefined,
    pass_context,
)
from jinja2.bccache import Bucket
from jinja2.runtime import Context

from pnp.documents.template.escaping import BLANK, Markdown, MarkedValue, hide
from pnp.documents.template.white_space import kept_in_place, with_plain_spaces, with_whole_lines_trimmed
from pnp.expressions.filters import printed
from pnp.expressions.misreadings import misreadings_in
from pnp.expressions.sandbox import TEMPLATE_FAULTS, Sandbox, describe
from pnp.expressions.work_limit import TemplateRun, charge_text
from pnp.model.cell import Cell
from pnp.model.findings import Finding, GameError, Where, shown, suggest
from pnp.model.game import Rulebook
from pnp.model.installation import bundled_root
from pnp.spec.assets import Assets
from pnp.spec.yaml.tree import read_text

_MOST_DOUBTS = 20  # reported for one file
_KEEP_MARKDOWN = ("trim", "upper", "lower", "capitalize", "title", "string")


class BlankRule(Cell):
    """A rule that has no value. It may be tested, but not printed."""

    name: str


class _Loader(BaseLoader):
    def __init__(self, rulebook: Rulebook, assets: Assets, findings: list[Finding]) -> None:
        self._rulebook, self._assets, self._findings = rulebook, assets, findings
        self._folders = (*rulebook.folders, bundled_root() / "templates")
        self.sources: dict[str, str] = {}  # by file

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path = self._assets.confine(self._rulebook.template) if template == "" else self._find(template)
        self.sources[str(path)] = source = read_text(path, self._findings)
        for at, code, reason in islice(misreadings_in(source), _MOST_DOUBTS):
            where = Where(shown(path), source.count("\n", 0, at) + 1)
            self._findings.append(Finding("warning", code, reason, where))
        return with_whole_lines_trimmed(source), str(path), lambda: True

    def _find(self, name: str) -> Path:
        refusal = None
        for folder in self._folders:
            try:
                if (path := self._assets.path(name, folder)).is_file():
                    return path
            except (ValueError, OSError) as problem:
                refusal = refusal or ValueError(str(problem))
        known = (
            file.relative_to(folder).as_posix()
            for folder in self._folders
            for pattern in ("*.j2", "*.md", "shared/*.j2")
            for file in sorted(folder.glob(pattern))
        )
        raise refusal or TemplateNotFound(name, f"there is no template '{name}'; {suggest(name, known)}")


class _CompiledTemplates(BytecodeCache):
    """The code of each template's latest text. Compiling a rulebook can take longer than running it."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _code_by_checksum(bucket.key).get(bucket.checksum)

    def dump_bytecode(self, bucket: Bucket) -> None:
        latest = _code_by_checksum(bucket.key)
        latest.clear()
        latest[bucket.checksum] = bucket.code


@lru_cache(maxsize=64)
def _code_by_checksum(template_key: str) -> dict[str, CodeType | None]:
    return {}


class RulebookEnvironment(Sandbox):
    def __init__(self, rulebook: Rulebook, assets: Assets, findings: list[Finding]) -> None:
        self._files = _Loader(rulebook, assets, findings)
        self._findings = findings
        self._start = Where(shown(rulebook.template), 1)
        self._shipped = str(bundled_root() / "templates" / "shared")
        self._shown = cache(lambda file: shown(Path(file)))
        self._printed: dict[str, Where] = {}

        @pass_context  # or Jinja would print constants while it compiles, when no line is known
        def finalize(_: Context, value: object) -> str:
            return self.as_markdown(value)

        super().__init__(
            finalize, loader=self._files, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
        )
        self.bytecode_cache = _CompiledTemplates()
        self.concat = _joined  # type: ignore[method-assign]
        self.filters |= {name: _keeping_markdown(self.filters[name]) for name in _KEEP_MARKDOWN}
        self.filters |= {"markdown": _as_written, "indent": _indented}

    def as_markdown(self, value: object) -> Markdown:
        if isinstance(value, Markdown):
            return value
        if isinstance(value, BlankRule):
            self.report(
                "unknown-name", f"the rulebook prints rules.{value.name}, which is blank; give it a value"
            )
        try:
            text = printed(value)
        except TEMPLATE_FAULTS as problem:
            if not isinstance(value, Undefined):
                raise
            self.report(*describe(problem))  # and go on, to find the others
            text = "?"
        if not text.isascii() and text not in self._printed:
            self._printed[text] = self.here()
        return Markdown(hide(text) or (BLANK if isinstance(value, Cell) else ""))

    def concatenate(self, parts: list[Any]) -> Any:
        if any(isinstance(part, Markdown) for part in parts):
            return _joined(map(self.as_markdown, parts))
        return super().concatenate(parts)

    def run(self) -> str | None:
        """The Markdown, or None if the template cannot be run to its end."""
        try:
            with TemplateRun():
                return with_plain_spaces(self.get_template("").render())
        except GameError as problem:
            self._findings += problem.findings
        except TEMPLATE_FAULTS as problem:
            code, message = describe(problem)
            self._findings.append(Finding("error", code, message, self._line_of(problem)))
        return None

    def report(self, code: str, message: str) -> None:
        self._findings.append(Finding("error", code, message, self.here()))

    def here(self) -> Where:
        """The line that is running."""
        return self._own_line(_running_lines())

    def locate(self, text: str) -> Where:
        """The line that wrote or printed some text."""
        for file, source in self._files.sources.items():
            if text and (at := source.find(text)) >= 0:
                return Where(shown(Path(file)), source.count("\n", 0, at) + 1)
        return next((where for value, where in self._printed.items() if text and text in value), self._start)

    def _line_of(self, problem: BaseException) -> Where:
        if isinstance(problem, TemplateSyntaxError) and problem.filename:
            return Where(shown(Path(problem.filename)), problem.lineno)
        lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(problem.__traceback__)]
        return self._own_line([(file, line) for file, line in reversed(lines) if file in self._files.sources])

    def _own_line(self, lines: Iterable[tuple[str, int]]) -> Where:
        """The innermost line that the designer wrote: not one of the macros that pnp ships."""
        own = (Where(self._shown(file), line) for file, line in lines if not file.startswith(self._shipped))
        return next(own, self._start)


def _running_lines() -> Iterator[tuple[str, int]]:
    """The file and line of each template that is running, from the innermost out."""
    frame = inspect.currentframe()
    while frame:
        if template := frame.f_globals.get("__jinja_template__"):
            yield template.filename, _line_in(template, frame.f_lineno)
        frame = frame.f_back


def _line_in(template: Template, python_line: int) -> int:
    return next((line for line, first in _lines_from_last(template) if first <= python_line), 1)


@lru_cache(maxsize=16)  # Jinja's own look-up parses this whole table each time
def _lines_from_last(template: Template) -> list[tuple[int, int]]:
    """Each line of the template, with the first line of its Python code."""
    return template.debug_info[::-1]


def _joined(parts: Iterable[str]) -> Markdown:
    """A macro's or a block's output is already Markdown: its values were escaped as they were printed."""
    texts = list(parts)
    charge_text(sum(map(len, texts)))
    return Markdown("".join(kept_in_place(texts)))


def _keeping_markdown(function: Callable[..., str]) -> Callable[..., str]:
    def run(value: object, *arguments: object) -> str:
        result = function(value, *arguments)
        return type(value)(result) if isinstance(value, Markdown) else result

    return run


def _as_written(value: object) -> Markdown:
    return MarkedValue(printed(value).replace("\r\n", "\n").replace("\r", "\n"))


def _indented(value: object, by: object = 2) -> object:
    """Every line but the first gets `by` spaces, or the text `by`: for a macro in a list or a quote."""
    prefix = " " * min(by, 40) if isinstance(by, int) else printed(by)[:40]
    if not isinstance(value, Markdown):
        return value
    charge_text(len(value) + value.count("\n") * len(prefix))
    return Markdown(value.replace("\n", "\n" + prefix))

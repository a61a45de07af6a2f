"""Puts sentences together into steps and blocks, from a cell's text or from YAML's lists and mappings."""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from pnp.expressions.steps.sentences import Else, parse_sentence
from pnp.expressions.steps.words import Words, mistake, parse_expression, separators
from pnp.model import limits
from pnp.model.cell import as_text
from pnp.model.findings import Finding, GameError, Where
from pnp.model.play import Wish
from pnp.model.steps import Block, If, Site, Step, Steps

_NOWHERE = Site(Where("", 1))
_WHEN = re.compile(r"""\s*("[^"]*"|'[^']*'|.*?)(?:\s+when\s+(.*))?""", re.DOTALL)


class Placed(str):
    """Text from a YAML file, with its own line."""

    where: Where
    line_starts: tuple[int, ...]  # of a `|` or `>` block: where each line after `where` begins in the text

    @classmethod
    def at(cls, text: str, where: Where, line_starts: tuple[int, ...] = ()) -> "Placed":
        placed = cls(text)
        placed.where, placed.line_starts = where, line_starts
        return placed


def parse_cell(written: Any, site: Site | None = None) -> Steps:
    """Text, a list, or a mapping that is a block. Raises GameError with every mistake."""
    reader = _Reader(site or _NOWHERE)
    steps = reader.steps(written, 0)
    if reader.findings:
        raise GameError(reader.findings)
    return steps


class _Reader:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.findings: list[Finding] = []

    def steps(self, written: Any, depth: int) -> Steps:
        steps: list[Step] = []
        for item in written if isinstance(written, list | tuple) else [written]:
            try:
                for step in self._item(item, depth):
                    _append(steps, step, may_lack_if=bool(self.findings))
            except GameError as problem:
                self.findings += problem.findings
        return tuple(steps)

    def _site_of(self, text: Any) -> Site:
        where = text.where if isinstance(text, Placed) else self._site.where
        return replace(self._site, where=where, text=as_text(text).strip())

    def _item(self, item: Any, depth: int) -> Steps:
        if isinstance(item, list | tuple):
            return self.steps(item, depth)
        if isinstance(item, Mapping):
            return (self._mapping(item, depth),) if item else ()
        return tuple(_lines(item, self._site_of(item), depth))

    def _mapping(self, block: Mapping[str, Any], depth: int) -> Step:
        heads = [key for key in block if key not in ("say", "when")] or [*block]
        site = self._site_of(heads[0])
        if len(heads) > 1:
            message = (
                f"a block can have only one heading, and '{heads[1]}' is a second; start it as a new item, "
                "with a dash"
            )
            raise mistake(self._site_of(heads[1]), message)
        separators(site.text, site)
        known = len(self.findings)
        body = self.steps(block[heads[0]], depth + 1)
        step = (
            Block((), site=site) if site.text == "do" else parse_sentence(site.text, site, opens_block=True)
        )
        if "when" in block:
            step = replace(step, when=parse_expression(as_text(block["when"]), self._site_of(block["when"])))
        step = replace(step, say=as_text(block.get("say", step.say)))
        return step if len(self.findings) > known else _filled(step, body, depth)


def _locator(written: Any, site: Site) -> Callable[[int], Site]:
    """Gives the site of whatever comes next from a position in `site.text`."""
    if not (isinstance(written, Placed) and written.line_starts):
        return lambda _: site
    margin = written.find(site.text)

    def site_at(position: int) -> Site:
        start = len(written) - len(written[margin + position :].lstrip())
        line = site.where.line + bisect_right(written.line_starts, start)
        return replace(site, where=Where(site.where.file, line))

    return site_at


def _lines(written: Any, site: Site, depth: int) -> list[Step]:
    """A line goes on past a break inside quotes or brackets."""
    text, site_at = site.text, _locator(written, site)

    def line_at(position: int) -> Site:
        start = text.rfind("\n", 0, position) + 1
        return replace(site_at(position), text=text[start:].partition("\n")[0])

    breaks = [at for at, mark in separators(text, site, line_at) if mark == "\n"]
    steps, margin = list[Step](), 0
    for start, end in zip([0, *(at + 1 for at in breaks)], [*breaks, len(text)], strict=True):
        line = text[start:end]
        if not (found := _line(line, start, site_at, depth)):
            continue
        indent = len(line) - len(line.lstrip())
        if steps and isinstance(steps[-1], Block) and indent > margin and not isinstance(found[0], Else):
            message = (
                "this line is indented, but a block covers only the rest of its own line; move the steps up "
                "to that line, after a semicolon, or remove the indent"
            )
            raise mistake(found[0].site, message)
        steps += found
        margin = indent
    return steps


def _line(text: str, offset: int, site_at: Callable[[int], Site], depth: int) -> list[Step]:
    """Sentences separated by `;`. A block's colon covers the rest of the line."""
    steps, start = list[Step](), 0
    for end, mark in [*separators(text, site_at(offset)), (len(text), ";")]:
        site = site_at(offset + start)
        sentence, start = text[start:end].strip(), end + 1
        own = replace(site, text=sentence or site.text)
        if mark == ":":
            block, body = parse_sentence(sentence, own, opens_block=True), list[Step]()
            for step in (
                _line(text[start:], offset + start, site_at, depth + 1) if depth <= limits.NESTING else ()
            ):
                _append(body, step)
            return [*steps, _filled(block, tuple(body), depth)]
        if sentence:
            steps.append(parse_sentence(sentence, own, opens_block=False))
    return steps


def _filled(block: Step, body: Steps, depth: int) -> Step:
    if depth > limits.NESTING:
        raise mistake(block.site, f"blocks are nested more than {limits.NESTING} deep here", "limit")
    if not body:
        advice = "put them after the colon, on the same line" if block.site.cell else "indent them under it"
        raise mistake(block.site, f"this block has no steps; {advice}")
    return replace(block, body=body)


def _append(steps: list[Step], step: Step, may_lack_if: bool = False) -> None:
    """`may_lack_if` is set after a mistake, which may have been in the `if` itself."""
    if not isinstance(step, Else):
        steps.append(step)
    elif steps and (joined := _joined(steps[-1], step, 0)):
        steps[-1] = joined
    elif not may_lack_if:
        raise mistake(
            step.site, "`else` must follow an `if`, as the next item or at the start of the next line"
        )


def _joined(before: Step, branch: Else, depth: int) -> If | None:
    if not isinstance(before, If):
        return None
    if depth > limits.NESTING:
        raise mistake(branch.site, f"this is a chain of more than {limits.NESTING} `else if`", "limit")
    if before.otherwise is not None:
        inner = _joined(before.otherwise[-1], branch, depth + 1) if len(before.otherwise) == 1 else None
        return inner and replace(before, otherwise=(inner,))
    body = branch.body
    if branch.test:
        body = (If(body, branch.test, site=branch.site, when=branch.when, say=branch.say),)
    elif branch.when or branch.say:
        body = (Block(body, site=branch.site, when=branch.when, say=branch.say),)
    return replace(before, otherwise=body)


def parse_wish(text: str, site: Site) -> Wish:
    """One entry of a strategy. Raises GameError."""
    if re.match(r"\s*best\s+(?!when\s)", text):
        separators(text, site)
        words = Words(text, site, "bad-expression")
        words.form = "best EXPRESSION when TEST"
        wish = Wish(site, best=words.after("best"), when=words.after("when"))
        words.finish()
        return wish
    parts = _WHEN.fullmatch(text.strip())
    assert parts
    when = parse_expression(parts[2], site) if parts[2] else None
    value = None
    with suppress(GameError):  # a piece's key may be any text
        value = parse_expression(parts[1], site)
    if value is None and sum(map(text.count, "([")) != sum(map(text.count, ")]")):
        separators(text, site)
    return Wish(site, parts[1], value, when=when)

"""Writes blocks as Python functions. Each runs on to the next decision, or returns the function that does.

The game's own text never reaches this code: it holds only numbers and names that the compiler made.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pnp.model.steps import Site
from pnp.rules.language.compiler.instructions import DEEPEST, Builder, Instruction, Jump, Line, Nest, Return
from pnp.rules.language.program import Module
from pnp.rules.language.runtime.faults import SITES

_SMALL_BLOCK = 40  # lines, up to which a block is repeated where it is jumped to, which saves a call
_LONG_FUNCTION = 200


def emit(builder: Builder, names: dict[str, Any], *, narrated: bool = False) -> Module:
    """`names` are the helpers and constants that the code may use."""
    emitter = _Emitter(builder, narrated)
    labels = emitter.write()
    source = "\n".join(emitter.lines)
    blocks: dict[int, Any] = {}
    names = names | {"BLOCKS": blocks, SITES: emitter.sites, "__builtins__": {}}
    exec(compile(source, "<play>", "exec"), names)
    blocks |= {label: names[f"b{label}"] for label in labels}
    return Module(source, names, blocks, emitter.sites)


def _flat(instructions: list[Instruction]) -> Iterator[Instruction]:
    for instruction in instructions:
        yield instruction
        if isinstance(instruction, Nest):
            yield from _flat(instruction.body)


class _Emitter:
    def __init__(self, builder: Builder, narrated: bool) -> None:
        self._builder, self._narrated = builder, narrated
        self.lines: list[str] = []
        self.sites: dict[int, Site] = {}
        flat = {label: list(_flat(block)) for label, block in builder.blocks.items()}
        self._sizes = {label: len(block) for label, block in flat.items()}
        self._uses = Counter(one.label for block in flat.values() for one in block if isinstance(one, Jump))
        shared = (label for labels in builder.returns.values() if len(labels) > 1 for label in labels)
        self._wanted = sorted({*builder.resumes, *builder.entries, *shared})
        self._is_wanted = set(self._wanted)
        self._began = 0

    def write(self) -> list[int]:
        for signature, body in self._builder.functions.items():
            self._add(0, f"def {signature}:", None)
            self._body(body, 1, ())
        for label in self._wanted:  # the list grows during the loop
            self._began = len(self.lines)
            self._add(0, f"def b{label}(s, v, z{', a' * (label in self._builder.resumes)}):", None)
            self._body(self._builder.blocks[label], 1, (label,))
        return self._wanted

    def _add(self, depth: int, text: str, site: Site | None) -> None:
        self.lines.append("    " * depth + text)
        if site:
            self.sites[len(self.lines)] = site

    def _body(self, instructions: list[Instruction], depth: int, path: tuple[int, ...]) -> None:
        before = len(self.lines)
        for instruction in instructions:
            match instruction:
                case Line(text, site, narrates):
                    if self._narrated or not narrates:
                        self._add(depth, text, site)
                    if text.partition(" ")[0] == "return":
                        return
                case Nest(header, body, site):
                    self._add(depth, f"{header}:", site)
                    self._body(body, depth + 1, path)
                case Jump(label):
                    self._jump(label, depth, path)
                    return
                case Return(routine):
                    if len(labels := self._builder.returns.get(routine, [])) == 1:
                        self._jump(labels[0], depth, path)
                    else:
                        self._add(depth, "return BLOCKS[s.stack[-1][0]]", None)
                    return
        if len(self.lines) == before:
            self._add(depth, "pass", None)

    def _jump(self, label: int, depth: int, path: tuple[int, ...]) -> None:
        fits = depth < DEEPEST - 2 and len(path) < 30 and len(self.lines) - self._began < _LONG_FUNCTION
        if fits and label not in path and (self._uses[label] <= 1 or self._sizes[label] <= _SMALL_BLOCK):
            return self._body(self._builder.blocks[label], depth, (*path, label))
        if label not in self._is_wanted:
            self._is_wanted.add(label)
            self._wanted.append(label)
        return self._add(depth, f"return b{label}", None)

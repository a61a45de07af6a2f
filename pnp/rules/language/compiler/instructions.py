"""The compiler's intermediate form: labelled blocks of Python lines, joined by jumps."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnp.model.steps import Site

DEEPEST = 10  # Python limits how deeply blocks nest, so deeper ones start again at a label


class Line(NamedTuple):
    text: str
    site: Site | None
    narrates: bool = False  # it is only in the code that keeps a log


class Nest(NamedTuple):
    header: str
    body: list["Instruction"]
    site: Site | None


class Jump(NamedTuple):
    label: int


class Return(NamedTuple):
    """To whatever called this action, cell or `after`."""

    routine: Hashable


Instruction = Line | Nest | Jump | Return


class Builder:
    def __init__(self) -> None:
        self.blocks: dict[int, list[Instruction]] = {}
        self.functions: dict[str, list[Instruction]] = {}  # by signature
        self.resumes: set[int] = set()  # blocks that take the answer to a decision, as `a`
        self.entries: set[int] = set()  # blocks that are reached through a table
        self.returns: dict[Hashable, list[int]] = {}  # by routine, the labels at which its callers go on
        self.site: Site | None = None
        self.current: list[Instruction] = []
        self._depth = 0
        self._labels: dict[Hashable, int] = {}

    def label(self, key: Hashable = None) -> int:
        return self._labels.setdefault(key or object(), len(self._labels))

    def line(self, *texts: str) -> None:
        self.current += [Line(text, self.site) for text in texts]

    def narrate(self, text: str) -> None:
        self.current.append(Line(text, self.site, narrates=True))

    def jump(self, label: int) -> None:
        self.current.append(Jump(label))

    def start(self, label: int) -> None:
        self.current = self.blocks[label] = []
        self._depth = 0

    def place(self, label: int) -> None:
        """Places a label. The code before it falls through to it."""
        self.jump(label)
        self.start(label)

    def nest(self, *branches: tuple[str, Callable[[], object]]) -> bool:
        """Emits headers such as `if x` and `else`, each with its body.

        Returns False if a body needed a label.
        """
        outer, depth, site, after = self.current, self._depth, self.site, None
        for header, fill in branches:
            body: list[Instruction] = []
            outer.append(Nest(header, body, site))
            self.current, self._depth = body, depth + 1
            if depth >= DEEPEST:
                self.place(self.label())
            fill()
            if self.current is not body:
                after = self.label() if after is None else after
                self.jump(after)
        self.current, self._depth, self.site = outer, depth, site
        if after is not None:
            self.place(after)
        return after is None

    @contextmanager
    def inside(self, header: str) -> Iterator[None]:
        """A nested block for a few lines that contain no label."""
        outer, self.current = self.current, []
        outer.append(Nest(header, self.current, self.site))
        yield
        self.current = outer

    @contextmanager
    def aside(self) -> Iterator[list[Instruction]]:
        """Collects instructions separately, instead of emitting them here."""
        outer, self.current = self.current, []
        yield self.current
        self.current = outer

    @contextmanager
    def function(self, signature: str) -> Iterator[None]:
        with self.aside() as body:
            self.functions[signature] = body
            yield

"""Small projects on disk, and the command line run on them."""

import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from pnp.cli.commands import cli
from pnp.model.faces import GroupElement, Span, TextElement
from pnp.model.findings import GameError
from pnp.spec.loader import load_game


def write(folder, name, text):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def spec(folder, body, name="game.yaml"):
    """The body starts on line 2."""
    return write(folder, name, "format: 1\n" + textwrap.dedent(body).lstrip("\n"))


def game(folder, body, **options):
    return load_game(spec(folder, body), **options)


def errors(folder, body, **options):
    """Each error as (line, message)."""
    with pytest.raises(GameError) as caught:
        game(folder, body, **options)
    return sorted((f.where.line, f.message) for f in caught.value.findings if f.severity == "error")


def leaves(elements):
    for element in elements:
        yield from leaves(element.elements) if isinstance(element, GroupElement) else [element]


def texts(face):
    shown = (element for element in leaves(face.elements) if isinstance(element, TextElement))
    return ["".join(span.text if isinstance(span, Span) else "@" for span in e.spans) for e in shown]


def front(loaded, component=None, index=0):
    return loaded.components[component or next(iter(loaded.components))].pieces[index].faces["front"]


def run(*arguments):
    """`pnp ...` in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes()
        for p in sorted(Path(folder).rglob("*"))
        if p.is_file()
    }

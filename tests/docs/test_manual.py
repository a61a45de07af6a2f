"""The manual's examples build, and it names exactly the keys and flags that pnp accepts."""

import json
import re

import click
import jsonschema
import pytest
import yaml

import pnp
from pnp.cli.commands import cli
from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.painter import Painter
from pnp.expressions.sandbox import Sandbox
from pnp.model import limits
from pnp.model.cell import as_text
from pnp.spec.components.declaration import KINDS
from pnp.spec.elements.declaration import ELEMENT_TYPES
from pnp.spec.play import keys as play_keys
from pnp.spec.yaml import keys
from tests.support.manual import documented, sections
from tests.support.pages import page_texts
from tests.support.projects import run
from tools.examples import (
    DOCS,
    PAGES,
    ROOT,
    as_project,
    blocks,
    follow_tutorial,
    rulebook_examples,
    with_rulebook,
    yaml_examples,
)

COMMANDS = "reference/commands.md"
SCHEMA = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))


@pytest.mark.parametrize("example", yaml_examples(), ids=lambda block: f"{block.page.name}:{block.line}")
def test_every_yaml_example_builds(tmp_path, example):
    spec = as_project(example, tmp_path)
    result = run("build", spec, "--format", "pdf")
    assert (result.exit_code, result.stderr) == (0, "")
    SCHEMA.validate(yaml.safe_load(spec.read_text("utf-8")))


@pytest.mark.parametrize("example", rulebook_examples(), ids=lambda block: f"{block.page.name}:{block.line}")
def test_every_rulebook_example_runs(tmp_path, example):
    assert compose_rulebook(pnp.load(with_rulebook(example, tmp_path)), Painter()).findings == ()


def test_the_tutorial(tmp_path):
    kit = follow_tutorial(tmp_path).parent.parent / "output" / "valley"
    assert len(page_texts(kit / "sheets.pdf")) == 4
    assert "**" not in "".join(page_texts(kit / "sheets.pdf"))
    assert page_texts(kit / "reprint.pdf")[0].count("Harbour") == 3
    assert list((kit / "makeplayingcards").rglob("*.png"))


def test_the_python_example(here):
    code = next(blocks(DOCS / "reference/python.md"))
    exec(code.text, {})
    assert (here / "output" / "caterpillars" / "sheets.pdf").exists()


@pytest.mark.parametrize(
    ("accepted", "page", "heading"),
    [
        (keys.GAME, "reference/spec.md", "Game keys"),
        (keys.FONT, "reference/spec.md", "Font keys"),
        (keys.SHORTHAND, "reference/spec.md", "Shorthand keys"),
        (keys.CHECK, "reference/spec.md", "Check keys"),
        (keys.RULEBOOK, "reference/spec.md", "Rulebook keys"),
        (keys.ROWS, "reference/spec.md", "Row keys"),
        (keys.TABLE, "reference/spec.md", "Table keys"),
        (keys.CORNERS, "reference/spaces.md", "Corner keys"),
        (keys.LAYOUT, "reference/layouts.md", "Layout keys"),
        (play_keys.PLAY, "reference/rules-language.md", "Play keys"),
        (play_keys.ZONE, "reference/rules-language.md", "Zones"),
        (play_keys.COUNTER, "reference/rules-language.md", "Counters"),
        (play_keys.ACTION, "reference/rules-language.md", "Actions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_keys(accepted, page, heading):
    assert documented(page, heading) == set(accepted)


@pytest.mark.parametrize(("definition", "registry"), [("component", KINDS), ("element", ELEMENT_TYPES)])
def test_the_schema_gives_each_declared_key_its_help_and_default(definition, registry):
    rules = SCHEMA.schema["$defs"][definition]["allOf"]
    for rule, declaration in zip(rules, registry.values(), strict=True):
        properties = rule["then"]["properties"]
        assert list(properties) == list(declaration.keys)
        for key, declared in declaration.own_keys.items():
            assert properties[key]["description"] == declared.help
            assert as_text(properties[key].get("default")) == as_text(declared.default)


@pytest.mark.parametrize("kind", keys.SPACES)
def test_each_set_of_spaces_keys(kind):
    assert documented("reference/spaces.md", "Space keys", kind) == set(keys.SPACES[kind])


@pytest.mark.parametrize("kind", ELEMENT_TYPES)
def test_each_element_is_pictured(kind):
    assert f"pictures/element-{kind}.png" in sections("reference/layouts.md")[kind]


def test_filters():
    accepted = {name for name in Sandbox().filters if not name.startswith("_")}
    assert set(re.findall(r"`(\w+)`", sections("reference/expressions.md")["Filters"])) == accepted


def test_printer_keys():
    flags = {f"--{key.replace('_', '-')}" for key in keys.PRINTER if key != "format"}
    assert documented(COMMANDS, "Print options") == flags | {"--no-sleeves"}


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_each_commands_flags(name):
    """Those in its own table, and the shared ones that it says it takes."""
    takes = "".join(re.findall(r"(?ms)^It (?:also )?takes .*", sections(COMMANDS)[f"pnp {name}"]))
    groups = [group.capitalize() for group in re.findall(r"\[(\w+ options)\]", takes)]
    shared = set(re.findall(r"`(--[\w-]+)`", takes))
    options = (p for p in cli.get_command(None, name).params if isinstance(p, click.Option))
    accepted = {flag for option in options for flag in option.opts + option.secondary_opts}
    assert documented(COMMANDS, f"pnp {name}", *groups) | shared == accepted
    assert shared <= documented(COMMANDS, "Print options", "Other shared options")


def test_every_limit_is_stated():
    rows = re.findall(
        r"(?m)^\|.*\| ([\d,]+)( MB)?[^|]*\| `(\w+)` \|$", (DOCS / "limits.md").read_text("utf-8")
    )
    stated = {
        name: int(figure.replace(",", "")) * (10**6 if megabytes else 1) for figure, megabytes, name in rows
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_the_codes_of_errors_and_warnings_are_explained():
    """Finds the codes that are written out after a severity, or as the first argument of `error`."""
    source = "".join(file.read_text("utf-8") for file in (ROOT / "pnp").rglob("*.py"))
    codes = set(re.findall(r'(?:"(?:error|warning|note)",|\berror\()\s*"([a-z]+-[a-z-]+)"', source))
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert len(codes) > 100 and {code for code in codes if f"`{code}`" not in manual} == set()


def test_the_public_names():
    manual = (DOCS / "reference/python.md").read_text("utf-8") + (DOCS / "reference/engines.md").read_text(
        "utf-8"
    )
    assert [name for name in pnp.__all__ if not (getattr(pnp, name) is not None and name in manual)] == []
    assert not {path.stem for path in (ROOT / "pnp").iterdir()} & set(pnp.__all__)


@pytest.mark.parametrize(
    "file", sorted([*ROOT.glob("components/*.yaml"), *ROOT.glob("layouts/*.yaml")]), ids=lambda f: f.name
)
def test_the_schema_accepts_what_ships(file):
    SCHEMA.validate(yaml.safe_load(file.read_text("utf-8")))


@pytest.mark.parametrize(
    "component", [{"kind": "crad"}, {"kind": "card", "cuont": 1}, {"kind": "die", "back": "x"}]
)
def test_the_schema_refuses_mistakes(component):
    assert not SCHEMA.is_valid({"format": 1, "components": {"c": component}})

"""Every default that the manual states is the one that pnp uses.

In a "Default" column, a cell in backticks is a value. A cell in words describes a default that pnp works out.
"""

import inspect
import re
from collections.abc import Mapping

import click
import pytest
import yaml
from msgspec import NODEFAULT
from msgspec.structs import fields

from pnp import Box, Engine, Needs, load
from pnp.checks.playouts import FULL_GAMES
from pnp.cli.commands import cli
from pnp.documents.template import rulebook
from pnp.expressions.functions import FUNCTIONS
from pnp.model.cell import as_text
from pnp.model.colors import Color, parse_color
from pnp.model.geometry import parse_length
from pnp.model.paint import Pattern
from pnp.model.printing import Paper, PrintOptions
from pnp.playtest.simulating import DEFAULT_GAMES
from pnp.preview.server import USUAL_PORT
from pnp.spec.yaml.paint_values import PLAIN_GLOW, PLAIN_SHADOW
from pnp.targets.cutter.machines import Cutter
from pnp.targets.registry import OPTIONS
from pnp.targets.services.catalogue import Product, Service
from pnp.targets.target import flag
from tests.support.manual import first_cell, names_in, sections, tables
from tests.support.projects import game, write
from tests.support.rulebooks import composed
from tools import key_tables
from tools.examples import DOCS, ROOT

COMMANDS = "reference/commands.md"
SHARED_OPTIONS = ("Game options", "Print options", "Other shared options")


def stated_defaults():
    """By page, heading and column: each name's default, or None if it is blank or in words."""
    found = {}
    for path in (*DOCS.glob("guides/*.md"), *DOCS.glob("reference/*.md")):
        page = path.relative_to(DOCS).as_posix()
        for heading, text in sections(page).items():
            for row in (row for table in tables(text) for row in table):
                for column in (column for column in row if column.startswith("Default")):
                    value = re.fullmatch(r"`([^`]*)`", row[column])
                    stated = dict.fromkeys(names_in(row), value and value[1])
                    found.setdefault((page, heading, column), {}).update(stated)
    return found


STATED = stated_defaults()


def is_written_as(value, written):
    if written is None:
        return value in (None, "", (), {}, (0, 0))
    if isinstance(value, bool):
        return written.lower() == str(value).lower()
    if isinstance(value, Color):
        return parse_color(written) == value
    if isinstance(value, Paper):
        return written == value.name.lower()
    if isinstance(value, tuple):
        return tuple(float(part) for part in re.findall(r"[^][(), ]+", written)) == value
    if isinstance(value, int | float):
        return parse_length(written) == pytest.approx(value)
    return written.strip('"') == value.lstrip(".")  # a format is kept as its file extension


def disagreements(stated, defaults):
    return {
        name: (written, defaults.get(name))
        for name, written in stated.items()
        if not is_written_as(defaults.get(name), written)
    }


def defaults_of(struct):
    return {field.name: field.default for field in fields(struct) if field.default is not NODEFAULT}


def parts_of(shadow):
    parts = {"offset": shadow.offset, "blur": shadow.blur, "spread": shadow.spread}
    return parts | {"color": shadow.color._replace(alpha=1), "opacity": shadow.color.alpha}


DECLARED = {
    ("reference/layouts.md", "Pattern keys", "Default"): defaults_of(Pattern)
    | {"size": defaults_of(Pattern)["width"]},
    ("reference/layouts.md", "Shadow and glow keys", "Default for a shadow"): parts_of(PLAIN_SHADOW),
    ("reference/layouts.md", "Shadow and glow keys", "Default for a glow"): parts_of(PLAIN_GLOW),
    ("reference/service-data.md", "Service keys", "Default"): defaults_of(Service),
    ("reference/service-data.md", "Product keys", "Default"): defaults_of(Product),
    ("reference/service-data.md", "Cutter keys", "Default"): defaults_of(Cutter),
    ("reference/engines.md", "Class attributes", "Default"): vars(Engine),
}


@pytest.mark.parametrize("table", DECLARED, ids=" ".join)
def test_defaults_that_the_code_declares(table):
    assert disagreements(STATED[table], DECLARED[table]) == {}


@pytest.mark.parametrize("page", sorted({page for page, _ in key_tables.declared()}))
def test_the_generated_tables_of_elements_and_kinds_are_up_to_date(page):
    """If this fails, run `python -m tools.key_tables`."""
    assert (DOCS / page).read_text("utf-8") == key_tables.with_tables(page)


def board(spaces):
    return "components: {b: {kind: board, size: [90, 60], spaces: {s: {" + spaces + ", KEY}}}}"


def card(front):
    return "components: {c: {kind: card, front: {" + front + "}}}"


CARDS = "components: {c: {kind: card}}\n"
LETTER = card("elements: {t: {type: text, text: A}}") + "\n"
# The readers of these keys apply their own defaults. Each spec has KEY where such a key goes.
SPECS = {
    ("reference/spec.md", "Game keys"): CARDS + "KEY",
    ("reference/spec.md", "Font keys"): LETTER + "fonts: {default: {family: Ubuntu, KEY}}",
    ("reference/spec.md", "Shorthand keys"): LETTER + "shorthand: {A: {text: B, KEY}}",
    ("reference/spec.md", "Check keys"): CARDS + "checks: [{that: true, KEY}]",
    ("reference/spec.md", "Rulebook keys"): CARDS + "rulebook: {template: rules.md.j2, KEY}",
    ("reference/layouts.md", "Layout keys"): card("background: red, KEY"),
    ("reference/spaces.md", "Space keys"): board("type: line, count: 4"),
    ("reference/spaces.md", "line"): board("type: line, count: 4, wrap: 2"),
    ("reference/spaces.md", "ring"): board("type: ring, count: 4"),
    ("reference/rules-language.md", "Play keys"): CARDS + "play: {flow: end game, KEY}",
    ("reference/rules-language.md", "Zones"): CARDS + "play: {flow: end game, zones: {z: {title: Z, KEY}}}",
    ("reference/rules-language.md", "Counters"): CARDS
    + "play: {flow: end game, counters: {n: {title: N, KEY}}}",
}
ANOTHER_VALUE = {"false": "true", "error": "warning", "#224466": "red", "en": "fr", "safe": "trim"}
ANOTHER_VALUE |= {"front": "back", "right": "left", "all": "nobody"}


@pytest.mark.parametrize(
    ("table", "key", "default"),
    [
        pytest.param(table, key, default, id=f"{table[1]} {key}")
        for table in SPECS
        for key, default in STATED[*table, "Default"].items()
        if default
    ],
)
def test_writing_a_keys_default_is_the_same_as_leaving_it_out(tmp_path, table, key, default):
    def loaded(line):
        """The game as text, without line numbers or the addresses of objects."""
        return re.sub(r"lines=\{.*?\}| at 0x\w+", "", repr(game(tmp_path, SPECS[table].replace("KEY", line))))

    write(tmp_path, "rules.md.j2", "# Rules")
    another = ANOTHER_VALUE.get(default) or int(default) + 1
    assert loaded(f'{key}: "{default}"') == loaded("")
    assert loaded(f'{key}: "{another}"') != loaded(""), "this spec does not show what the key does"


def option_defaults(command, options):
    """Most options reach the command as None, and get their default where they are used."""
    defaults = {flag(key): value for key, value in defaults_of(PrintOptions).items()} | {"--port": USUAL_PORT}
    defaults["--games"] = {"check": FULL_GAMES, "simulate": DEFAULT_GAMES}.get(command)
    if command == "export":
        defaults |= {flag(name): option.default for name, option in OPTIONS.items()}
    defaults |= {option.opts[0]: option.default for option in options if type(option.default) in (int, str)}
    return defaults | {option.opts[0]: None for option in options if option.is_flag}


@pytest.mark.parametrize("command", cli.list_commands(None))
def test_the_defaults_of_a_commands_options(command):
    options = [param for param in cli.get_command(None, command).params if isinstance(param, click.Option)]
    stated = {option.opts[0]: None for option in options}
    for heading in (*SHARED_OPTIONS, f"pnp {command}"):
        table = STATED.get((COMMANDS, heading, "Default"), {})
        stated |= {name: table[name] for name in stated if name in table}
    assert disagreements(stated, option_defaults(command, options)) == {}
    for option in options:
        if stated[option.opts[0]] and (in_help := re.search(r"\[default: (.*?)(, |\])", option.help or "")):
            assert in_help[1] == stated[option.opts[0]], f"--help disagrees about {option.opts[0]}"


def test_every_stated_default_is_compared():
    compared = {table[:2] for table in DECLARED} | set(SPECS) | set(key_tables.declared())
    with_values = {table[:2] for table, stated in STATED.items() if any(stated.values())}
    assert {table for table in with_values - compared if table[0] != COMMANDS} == set()


def words_of(value):
    """The names and values in a rule value, however it is punctuated."""
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return [word for part in value for word in words_of(part)]
    return re.findall(r"[-\w.]+", as_text(value))


@pytest.mark.parametrize("page", sorted(DOCS.glob("games/*.md")), ids=lambda page: page.stem)
def test_the_rule_values_on_a_games_page(page):
    rules = load(page.stem).rules
    for row in (row for table in tables(page.read_text("utf-8")) for row in table):
        if "Default" in row and names_in(row):
            assert words_of(row["Default"]) == words_of([rules[name] for name in names_in(row)]), row


def optional_arguments(text):
    """From `count=1, at=`, in order."""
    found = re.findall(r"\b([a-z_]+)=(\[.*?\]|[^,]*)", text)
    return [(name, None if value == "None" else yaml.safe_load(value)) for name, value in found]


def stated_functions(page, *headings):
    rows = (row for heading in headings for table in tables(sections(page)[heading]) for row in table)
    found = (call for row in rows for call in re.findall(r"`([\w.]+)\((.*?)\)`", first_cell(row)))
    return {name: optional_arguments(arguments) for name, arguments in found}


def optional_parameters(function):
    if function in (min, max):  # Python's own have no signature
        return []
    return [
        (name, list(parameter.default) if isinstance(parameter.default, tuple) else parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.default is not parameter.empty and name != "caller"
    ]


def test_rulebook_functions_and_macros(tmp_path, monkeypatch):
    actual = {}

    def record(name, function, context):
        actual[name] = optional_parameters(function)

    monkeypatch.setattr(rulebook, "template_function", record)
    composed(tmp_path, "# Rules")
    macros = (ROOT / "templates/shared/macros.md.j2").read_text("utf-8")
    for name, arguments in re.findall(r"macro ([a-z]\w*)\((.*?)\) -?%}", macros):
        actual[f"common.{name}"] = optional_arguments(arguments)
    assert stated_functions("reference/rulebooks.md", *sections("reference/rulebooks.md")) == actual


def test_expression_functions():
    actual = {name: optional_parameters(function) for name, function in FUNCTIONS.items()}
    assert stated_functions("reference/expressions.md", "Functions") == actual


@pytest.mark.parametrize(("owner", "heading"), [(Box, "The box"), (Needs, "What the box must hold")])
def test_the_methods_that_an_engine_calls(owner, heading):
    stated = stated_functions("reference/engines.md", heading)
    assert stated and stated == {name: optional_parameters(getattr(owner, name)) for name in stated}

"""Every public name, flag and key. `python -m tests.support.surface` prints them, for a release to store."""

import dataclasses
import hashlib
import inspect

import click
import yaml

import pnp
from pnp.cli.commands import cli
from pnp.documents.template import rulebook
from pnp.documents.template.flow_functions import FLOW_FUNCTIONS
from pnp.expressions.filters import SAFE_FILTERS
from pnp.expressions.functions import FUNCTIONS
from pnp.model.installation import bundled_root
from pnp.rules.loading import bundled_engines
from pnp.rules.source import EngineSource, load_engine, rules_model
from pnp.spec.icons.tabletop import tabletop_icons
from pnp.spec.words import words_file
from pnp.spec.yaml.schema import json_schema
from pnp.targets.registry import targets
from pnp.targets.services.catalogue import services

# The table fills these in. They are not in the manual.
PRIVATE_FIELDS = {"Shown": "rolls", "Tray": "ordered", "Scene": "step_where"}
TEMPLATE_FUNCTIONS = {
    rulebook.Functions: rulebook._FUNCTIONS,
    rulebook.PositionFunctions: rulebook._POSITION_FUNCTIONS,
    rulebook.BookFunctions: rulebook._BOOK_FUNCTIONS,
    rulebook.ReferenceFunctions: rulebook._REFERENCE_FUNCTIONS,
    rulebook.FlowFunctions: FLOW_FUNCTIONS,
}


def surface():
    """By what owns them: names that a later release may add to, but not change or remove."""
    owners = [*_library(), *_commands(), *_keys(json_schema(), "spec"), *_templates(), *_shipped()]
    return {owner: sorted(names) for owner, names in owners}


def _parameters(name, function):
    """One that can be given by position has its position."""
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, p in enumerate(given):
        if p.name != PRIVATE_FIELDS.get(name) and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL):
            default = "" if p.default is p.empty else f"={p.default!r}"
            yield f"{place}:" * (p.kind != p.KEYWORD_ONLY) + p.name + default.replace(" ", "")


def _library():
    yield "pnp", pnp.__all__
    for name in pnp.__all__:
        value = getattr(pnp, name)
        if inspect.isfunction(value) or hasattr(value, "__struct_fields__"):
            yield f"pnp.{name}()", _parameters(name, value)
        elif inspect.isclass(value):
            members = [member for member in vars(value) if not member.startswith("_")]
            yield f"pnp.{name}", members
            for member in (member for member in members if inspect.isroutine(getattr(value, member))):
                yield f"pnp.{name}.{member}()", _parameters(member, getattr(value, member))


def _commands():
    for name in cli.list_commands(None):
        options = [p for p in cli.get_command(None, name).params if isinstance(p, click.Option)]
        yield (
            f"command {name}",
            [flag for option in options for flag in (*option.opts, *option.secondary_opts)],
        )


def _keys(schema, owner):
    if "if" in schema:
        (variety,) = (value["const"] for value in schema["if"]["properties"].values())
        yield from _keys(schema["then"], f"{owner} {variety}")
    elif "properties" in schema and "allOf" not in schema:
        defaults = {key: value.get("default") for key, value in schema["properties"].items()}
        yield owner, [key if v is None else f"{key}={v}".replace(" ", "") for key, v in defaults.items()]
    for part in (*schema.get("anyOf", ()), *schema.get("allOf", ())):
        yield from _keys(part, owner)
    for name, part in schema.get("$defs", {}).items():
        yield from _keys(part, f"{owner} {name}")


def _templates():
    yield "functions", FUNCTIONS
    yield "filters", SAFE_FILTERS
    for group, names in TEMPLATE_FUNCTIONS.items():
        for name in names:
            yield f"rulebook {name}()", _parameters(name, getattr(group, name))


def _shipped():
    root = bundled_root()
    yield "targets", targets(services(root).values())
    for service in services(root).values():
        yield f"products {service.name}", service.products
    yield "words", _read(words_file(root, "en"))["words"]
    # An icon's bytes are part of the fingerprint of each piece that shows it.
    digests = {name: hashlib.sha256(file.read_bytes()).hexdigest() for name, file in tabletop_icons().items()}
    yield "icons", [f"{name}={digest[:6]}" for name, digest in digests.items()]
    for file in ("cards", "defaults", "flowing"):
        for name, layout in _read(root / "layouts" / f"{file}.yaml")["layouts"].items():
            yield f"layout {name} parts", (part for part in layout.get("let", ()) if part[0] != "_")
            yield f"layout {name} elements", layout.get("elements", ())
    for name in bundled_engines():
        model = rules_model(load_engine(EngineSource(f"pnp.games.{name.replace('-', '_')}")))
        required = [p for p in _parameters(name, model) if "=" not in p]
        optional = [f for f in dataclasses.fields(model) if f.default is not dataclasses.MISSING]
        # As one name: a copy of the game would lack a value that was added with no default.
        yield f"engine {name} needs", ["+".join(sorted(p.rpartition(":")[2] for p in required))]
        yield f"engine {name} defaults", [f"{f.name}={f.default}".replace(" ", "") for f in optional]


def _read(file):
    return yaml.load(file.read_text("utf-8"), yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader)


if __name__ == "__main__":
    for owner, names in surface().items():
        print(f"{owner}:", *names)

"""The tables of a game that have a `url`. They are found without reading any table, as one may be missing."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pnp.expressions.scope import Scope
from pnp.expressions.work_limit import game_budget
from pnp.model.findings import Where
from pnp.model.game import Source
from pnp.spec.assets import Assets
from pnp.spec.components.table_files import table_entries
from pnp.spec.game_names import GameNames, RowSources
from pnp.spec.languages import languages_of, translated_into
from pnp.spec.tables.table import TableOptions
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section, mapping_of
from pnp.spec.yaml.overrides import variants_of, with_variants
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, read_yaml

# A project may be a stranger's, so a download never replaces a spec, a template or code.
PULLED_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods", ".xls")


class OnlineTable(Struct, frozen=True):
    path: Path
    url: str
    where: Where
    readings: tuple[TableOptions, ...]  # each way in which the game reads the file
    language: str = ""  # the game's own
    translations: tuple[str, ...] = ()


def online_tables(*sources: Source) -> list[OnlineTable]:
    """The online tables of the games and all their variants, each file once. Raises GameError."""
    problems = Problems()
    found: dict[Path, OnlineTable] = {}
    for table in (table for source in sources for table in _tables_of_game(source, problems)):
        known = found.setdefault(table.path, table)
        if known.url != table.url:
            message = (
                f"{table.path.name} also has another `url`, at {known.where}; "
                "give each address a file of its own"
            )
            problems.add_once("bad-value", message, table.where)
        found[table.path] = replace(
            known,
            readings=tuple(dict.fromkeys(known.readings + table.readings)),
            translations=tuple(dict.fromkeys(known.translations + table.translations)),
        )
    problems.raise_errors()
    return list(found.values())


def _tables_of_game(source: Source, problems: Problems) -> list[OnlineTable]:
    root = mapping_of(read_yaml(source.file), "a spec", problems)
    variants, tables = variants_of(root, problems), list[OnlineTable]()
    for chosen in [(), *((name,) for name in variants)]:
        # A mistake in a variant is for a build to report, and need not stop a pull.
        changed = with_variants(root, chosen, Problems())
        with game_budget():
            tables += _tables(changed, source, problems)
    language = languages_of(root, root, {}, Problems()).original
    return [replace(one, language=language, translations=translated_into(root, variants)) for one in tables]


def _tables(root: Mapping, source: Source, problems: Problems) -> Iterator[OnlineTable]:
    entries = list(_entries_with_a_url(root, problems))
    scope = _names_without_tables(root, source, problems) if entries else {}
    for entry in entries:
        section = Section(entry, keys.TABLE, "a table", problems)
        given = section.values(scope)
        url, name = given.pop("url", None), given.pop("file", None)
        if section.need("file", example="file: cards.csv") and url and name:
            try:
                path = _checked_path(source, name, section.fields["file"].folder)
            except ValueError as problem:
                section.report("file", problem)
            else:
                yield OnlineTable(path, str(url), entry.line_of("url"), (TableOptions(**given),))


def _entries_with_a_url(root: Mapping, problems: Problems) -> Iterator[Mapping]:
    for key in ("tables", "components", "figures"):
        for owner in mapping_of(root.items.get(key), f"`{key}`", problems).items.values():
            # An entry of `tables` may itself be what others have under `table`.
            node = owner.items.get("table", owner) if isinstance(owner, Mapping) else owner
            yield from (one for one in table_entries(node) if isinstance(one, Mapping) and "url" in one.items)


def _names_without_tables(root: Mapping, source: Source, problems: Problems) -> Scope:
    top = Section(root, keys.GAME, "a spec", problems)
    no_rows = RowSources({}, {}, languages_of(root, root, {}, problems))
    return GameNames(top, no_rows, 1, (1,), Assets(source), problems).scope


def _checked_path(source: Source, name: str, folder: Path | None) -> Path:
    path = Path(os.path.realpath(Assets(source).path(name, folder)))
    if not path.is_relative_to(source.project):
        raise ValueError(f"'{name}' lies outside the project's folder")
    hidden = any(part.startswith(".") for part in path.relative_to(source.project).parts)
    if hidden or path.suffix.lower() not in PULLED_SUFFIXES:
        raise ValueError(f"a table with a `url` needs a plain name that ends in {', '.join(PULLED_SUFFIXES)}")
    return path

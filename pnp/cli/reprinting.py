"""The commands that keep a printed kit up to date."""

from typing import Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, say
from pnp.model.findings import shown
from pnp.model.printing import PRINT_KEYS

_since = click.option(
    "--since", metavar="NAME", help="Compare with the printed copy that was recorded under this name."
)


@click.command()
@click.argument("game")
@click.option(
    "--as", "copy", metavar="NAME", help="Keep a separate record for this printed copy, under this name."
)
@options.together(options.game_options, options.print_options, options.out)
def printed(game: str, **given: Any) -> None:
    """Record that you have printed the game as it is now.

    `pnp reprint` and `pnp changes` compare the game with this record.
    """
    from pnp.pipeline.records.recording import record_printed
    from pnp.spec.printer import print_options

    loaded = options.loaded(game, given)
    printing = options.picked(given, *PRINT_KEYS)
    as_built = all(value is None for value in printing.values())
    record = record_printed(
        loaded,
        print_options(loaded.source.home, printing),
        copy=given["copy"],
        out=given["out"],
        as_built=as_built,
    )
    print_findings(record.findings)
    say(f"{record.game}: {record.summary}")


@click.command()
@click.argument("game")
@_since
@options.together(options.game_options, options.print_options)
@options.together(options.only, options.out, options.force, options.allow_code)
def reprint(game: str, **given: Any) -> None:
    """Make sheets of only the new and changed pieces.

    It writes reprint.pdf, with what has changed since `pnp printed`.
    """
    from pnp.model.command_line import same_game
    from pnp.pipeline.records.reprinting import reprint_game
    from pnp.pipeline.selection import selection_of
    from pnp.spec.printer import print_options

    loaded = options.loaded(game, given)
    printing = print_options(loaded.source.home, options.picked(given, *PRINT_KEYS))
    result = reprint_game(
        loaded,
        printing,
        only=selection_of(given["only"], given["where"]),
        **options.picked(given, "since", "out", "force", "allow_code"),
    )
    written = result.written
    print_findings(written.findings)
    lists = {
        "Print": result.printed,
        "Find at home": result.to_find,
        "Take out of the box": result.removed,
        "Rule values that differ": result.rules,
    }
    for heading, lines in lists.items():
        if lines:
            say("\n  ".join([f"{heading}:", *lines]))
    if result.new_rulebook:
        say(f"The rulebook's text has changed too. To print it, run `pnp build {same_game(loaded.source)}`.")
    has_changed = any(lists.values()) or result.new_rulebook
    if written.files:
        say(f"{written.game}: {written.summary} -> {shown(written.folder / written.files[0])}")
    else:
        say(f"{written.game}: {'nothing to reprint' if has_changed else 'nothing has changed'}")
    if has_changed:
        copy = f" --as {given['since']}" if given["since"] else ""
        say(f"When your printed copy is up to date, run `pnp printed {same_game(loaded.source)}{copy}`.")


@click.command()
@click.argument("game")
@_since
@options.together(options.game_options, options.out)
def changes(game: str, **given: Any) -> None:
    """Show what has changed since you last printed.

    It lists each cell and rule value that has changed since `pnp printed`, and writes a report.
    """
    from pnp.documents.reports.changes import change_lines
    from pnp.pipeline.records.change_report import write_changes
    from pnp.spec.words import english

    loaded = options.loaded(game, given)
    report, page = write_changes(loaded, given["since"], given["out"])
    print_findings([*loaded.findings, *report.findings])
    for line in change_lines(report, english()):
        say(line)
    say(f"{loaded.name}: {report.summary(english())} -> {shown(page)}")

"""The preview's Pull button."""

from contextlib import suppress

from pnp.model.findings import GameError, OptionError, shown
from pnp.model.game import Source
from pnp.pipeline.pulling import address_of, pull_tables
from pnp.spec.online_tables import online_tables


def addresses(source: Source) -> dict[str, str]:
    """The tables' addresses, by file. It is empty while the spec cannot be read."""
    with suppress(GameError, OptionError):
        return {shown(table.path): address_of(table) for table in online_tables(source)}
    return {}


def pull(source: Source, shown_on_page: dict[str, str]) -> dict[str, list[str]]:
    """Downloads only if the page has shown exactly these addresses. The watcher then sees the new files."""
    tables = online_tables(source)
    if shown_on_page != {shown(table.path): address_of(table) for table in tables}:
        raise OptionError("The links in the spec have just changed. Try again.")
    results = list(pull_tables(tables, lambda url: print(f"Fetching {url}", flush=True)))
    return {
        "pulled": [
            line
            for result in results
            if result.summary
            for line in (result.summary, *(warning.message for warning in result.findings))
        ],
        "failed": [found.message for result in results if not result.summary for found in result.findings],
    }

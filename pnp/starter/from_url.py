"""`pnp new --table URL`: a project whose table `pnp pull` refreshes."""

import tempfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, Where, error, shown
from pnp.online.addresses import DownloadError
from pnp.online.download import Announce, download
from pnp.online.sheet_links import file_address
from pnp.spec.online_tables import PULLED_SUFFIXES
from pnp.starter.from_table import TableSource
from pnp.starter.projects import Started, start_from_table


def start_from_url(folder: Path, url: str, sheet: str | None, announce: Announce) -> Started:
    try:
        data = download(file_address(url, "", every_tab=bool(sheet)), announce)
    except DownloadError as problem:
        raise error("pull-failed", f"the table could not be downloaded: {problem}") from None
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch).resolve() / f"cards{_suffix(url, data)}"
        file.write_bytes(data)
        try:
            started = start_from_table(folder, file, TableSource(sheet, url.strip()))
        except GameError as problem:
            raise GameError(_at_url(problem.findings, file, url)) from None
    return started._replace(findings=_at_url(started.findings, file, url))


def _suffix(url: str, data: bytes) -> str:
    suffix = PurePosixPath(url.partition("?")[0].partition("#")[0]).suffix.lower()
    return suffix if suffix in PULLED_SUFFIXES else ".xlsx" if data.startswith(b"PK") else ".csv"


def _at_url(findings: Iterable[Finding], file: Path, url: str) -> tuple[Finding, ...]:
    """The temporary file means nothing to the designer."""

    def moved(finding: Finding) -> Finding:
        where = finding.where
        if where and where.file == shown(file):
            where = Where(url, where.line)
        return replace(finding, message=finding.message.replace(shown(file), "that table"), where=where)

    return tuple(map(moved, findings))

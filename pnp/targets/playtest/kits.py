"""The kit that remote testers get: on A4 and on Letter, in one zip."""

from collections.abc import Iterator

from msgspec.structs import replace

from pnp.documents.reports.changes_page import changes_html
from pnp.model.filenames import File
from pnp.model.findings import Finding, plural
from pnp.spec.named_sizes import paper_of
from pnp.spec.words import words_of
from pnp.targets.job import Job
from pnp.targets.kit import Kit, sheets_pdf
from pnp.targets.playtest.archive import playtest_zip


def tester_files(job: Job, *, with_changes: bool, since: str | None) -> Iterator[File]:
    game, files, sheets = job.game, {}, []
    changes = job.changes_since(since) if with_changes and job.changes_since else None
    if changes:
        files["changes.html"] = changes_html(changes, words_of(game))
        job.findings += changes.findings
    for name in ("a4", "letter"):
        kit = Kit(game, replace(job.options, paper=paper_of(name, game.source.home)), job.painter)
        if kit.imposition.sheets:
            files[f"{name}/sheets.pdf"] = sheets_pdf(kit.imposition, job.progress)
        if changes and changes.to_print:
            pieces = [replace(piece, count=count) for piece, count in changes.to_print.items()]
            files[f"{name}/new-pieces.pdf"] = sheets_pdf(
                Kit(game, kit.options, job.painter, pieces).imposition
            )
        files[f"{name}/guide.pdf"] = kit.guide_pdf()
        for file, data in kit.rulebook_files(job.rulebook) if job.rulebook else ():
            files[file if file.endswith(".html") else f"{name}/{file}"] = data
        job.findings += kit.findings
        sheets.append(f"{plural(len(kit.imposition.sheets), 'sheet')} of {kit.options.paper.name}")
    if not game.version:
        message = "the game has no `version`, so testers cannot say which one they played; add one"
        job.findings.append(Finding("warning", "no-version", message, game.lines.get("title")))
    name, data = playtest_zip(game, files.items(), changes)
    job.summary = f"{name}, with {' or '.join(sheets)}"
    yield name, data

"""A rulebook's pages, in the multiple that binding needs."""

from pnp.display.drawing import Page
from pnp.documents.document import Document
from pnp.documents.layout.pagination import paginate
from pnp.model.findings import plural
from pnp.model.printing import Paper
from pnp.targets.job import Job


def bound_pages(job: Job, rulebook: Document, paper: Paper, multiple: int) -> list[Page]:
    """Reports any empty pages that have to be added."""
    pages = paginate(rulebook, paper)
    if spare := -len(pages) % multiple:
        message = (
            f"the rulebook fills {plural(len(pages), 'page')} and a booklet needs a multiple of {multiple}, "
            f"so it ends with {plural(spare, 'empty page')}"
        )
        job.report("note", "page-multiple", message)
        return paginate(rulebook, paper, multiple=multiple)
    return pages

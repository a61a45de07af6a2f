"""The duplex test sheet."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.pipeline.outputs import in_output
from pnp.render.pdf.writer import pdf_bytes
from pnp.sheets.calibration import calibration_pages
from pnp.spec.printer import print_options
from pnp.spec.project import current_project
from pnp.store.disk import write_atomically


def write_calibration(given: Mapping[str, Any], out: Path | None) -> Path:
    options = print_options(current_project(), given)
    path = in_output(current_project(), out, "calibration.pdf")
    write_atomically(
        path, pdf_bytes(calibration_pages(options), title="Duplex calibration", duplex=options.flip)
    )
    return path

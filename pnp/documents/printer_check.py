"""The guide's last two pages: a test of two-sided printing, for a reader who has only the PDFs."""

from pnp.display.drawing import Page
from pnp.model.words import Words
from pnp.sheets.calibration import Wording, calibration_pages, can_calibrate
from pnp.sheets.imposition import Imposition

_CLOSE = 1.0  # millimetres: a back runs this far past its front


def has_duplex_test(imposition: Imposition) -> bool:
    return imposition.duplex and can_calibrate(imposition.options)


def duplex_test(imposition: Imposition, say: Words, *, bold: bool) -> list[Page]:
    if not has_duplex_test(imposition):
        return []
    options = imposition.options
    right, down = map(float, options.back_offset)
    steps = (
        f"{say(f'print-flip-{options.flip}-lead')} {say('test-print')}",
        say("test-ring"),
        say(
            "test-ladders",
            x_from=right - _CLOSE,
            x_to=right + _CLOSE,
            y_from=down - _CLOSE,
            y_to=down + _CLOSE,
        ),
        say("test-shifted"),
    )
    return calibration_pages(options, Wording(say("test-title"), steps, (say("test-title"),), bold))

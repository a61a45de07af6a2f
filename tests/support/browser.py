"""Starts Chromium for the tests that need a browser."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS


def chromium_program():
    """The headless shell if it is installed: it spends no time on windows and toolbars that nobody sees."""
    return next(filter(None, map(shutil.which, ("chromium-headless-shell", *BROWSERS))), None)


@contextmanager
def chromium(*flags):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_program(), args=[*FLAGS, *flags]) as browser,
    ):
        yield browser

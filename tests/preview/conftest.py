import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)))
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as one,
    ):
        yield one

import os
import shutil
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@cache
def _has(need):
    if need == "browser":
        return any(map(shutil.which, BROWSERS))
    if need == "cjk_font":
        listing = shutil.which("fc-list") and subprocess.run(["fc-list", ":lang=ja"], capture_output=True)
        return bool(listing and listing.stdout)
    return subprocess.run([sys.executable, "-c", "import cairosvg"], capture_output=True).returncode == 0


def pytest_runtest_setup(item):
    for need in ("cairo", "browser", "cjk_font"):
        if item.get_closest_marker(need) and not _has(need):
            if os.environ.get("PNP_REQUIRE_ALL"):
                pytest.fail(f"{need} is missing, and PNP_REQUIRE_ALL allows no skipping")
            pytest.skip(f"{need} is not installed")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)))
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as one,
    ):
        yield one

import gc
import os
import shutil
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import chromium, chromium_program

# As in the `pnp` command: loading and drawing make many small values and few cycles.
gc.set_threshold(100_000, 5, 5)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@cache
def _has(need):
    if need == "browser":
        return bool(chromium_program())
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
    with chromium() as one:
        yield one

"""The time from saving a table to the changed card on the screen, in Chromium."""

import csv
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_PAUSE = 0.7  # seconds between edits

# Gives the time once a frame has been painted with a new picture of the card.
_WATCH = """index => {
  const picture = () => document.querySelectorAll(".piece")[index].querySelector("img");
  const before = picture().currentSrc;
  window.onScreen = new Promise(resolve => document.addEventListener("load", event => {
    if (event.target !== picture() || picture().currentSrc === before) return;
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now() / 1000)));
  }, true));
}"""
_TIME = """() => Promise.race([window.onScreen, new Promise((_, fail) =>
  setTimeout(() => fail(new Error("the card did not change")), 30000))])"""
_SETTLED = """() => document.getElementById("status").dataset.kind === "ready"
  && document.querySelector(".piece img") && [...document.images].every(image => image.complete)"""


def measure(folder: Path, runs: int) -> list[float]:
    """Seconds for each of `runs` edits to one card. It works on a copy of deck.yaml and cards.csv."""
    with tempfile.TemporaryDirectory() as copy:
        for name in ("deck.yaml", "cards.csv"):
            shutil.copyfile(folder / name, Path(copy, name))
        command = [sys.executable, "-m", "pnp", "preview", f"{copy}/deck.yaml", "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                [url] = re.findall(r"http://\S+", server.stdout.readline())
                return _in_browser(url, Path(copy, "cards.csv"), runs)
            finally:
                server.terminate()


def _in_browser(url: str, table: Path, runs: int) -> list[float]:
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)))
        with playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(url)
            return [_time_one_edit(page, table, run) for run in range(runs)]


def _time_one_edit(page: Page, table: Path, run: int) -> float:
    index = run % 6  # all in the first row on the screen
    with table.open(newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file))
    rows[index + 1][rows[0].index("effect")] += f" Edit {run}."
    time.sleep(_PAUSE)
    page.wait_for_function(_SETTLED)
    page.evaluate(_WATCH, index)
    saved = time.time()
    with table.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return page.evaluate(_TIME) - saved

"""The time from a click that makes a move to that move on the screen, in Chromium."""

import re
import shutil
import subprocess
import sys
import tempfile
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS

# Where a person would click for a step of an offer. It fails if something else lies over that point.
_POINT = """({spot, label}) => {
  const buttons = [...document.querySelectorAll("#buttons .choice")];
  const target = spot === null ? buttons.find(button => button.textContent === label)
    : document.querySelector(`.lit[data-spot="${spot}"]`);
  if (!target) return null;
  target.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = target.getBoundingClientRect();
  const points = [0.5, 0.3, 0.7].map(share => [x + share * width, y + share * height]);
  return points.find(point => target.contains(document.elementFromPoint(...point))) ?? null;
}"""
# Gives the seconds from the last click until the server's answer is painted, with any new pictures.
_WATCH = """() => {
  let clicked = 0;
  addEventListener("pointerup", event => (clicked = event.timeStamp), true);
  window.onScreen = new Promise(resolve => new MutationObserver(async (_, observer) => {
    observer.disconnect();
    await Promise.all([...document.images].filter(image => !image.complete).map(image => image.decode()));
    requestAnimationFrame(() => requestAnimationFrame(() => resolve((performance.now() - clicked) / 1000)));
  }).observe(document.getElementById("scores"), {childList: true}));
}"""
_SETTLED = """() => ["choose", "over"].includes(document.body.dataset.phase)
  && [...document.images].every(image => image.complete) && !document.getAnimations().length"""


def click_offer(page: Page, offer: dict, offers: list[dict]) -> None:
    """Clicks each part of a choice with the mouse."""
    steps = offer["steps"]
    if any(other is not offer and _targets(other)[: len(steps)] == _targets(offer) for other in offers):
        steps = [*steps, {"spot": None, "label": steps[-1]["label"] or offer["words"]}]
    for step in steps:
        if not (point := page.evaluate(_POINT, step)):
            raise AssertionError(f"{step} of '{offer['words']}' cannot be clicked")
        page.mouse.click(*point)


def _targets(offer: dict) -> list[object]:
    return [step["label"] if step["spot"] is None else step["spot"] for step in offer["steps"]]


def measure(game: str, clicks: int) -> list[float]:
    """Seconds for each of the first moves of a game against bots, at the usual pace."""
    command = [sys.executable, "-m", "pnp", "play", game, "--seed", "0", "--no-open", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            [url] = re.findall(r"http://\S+", server.stdout.readline())
            program = next(filter(None, map(shutil.which, BROWSERS)))
            with playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(url)
                return _time_moves(page, clicks)
        finally:
            server.terminate()


def _time_moves(page: Page, clicks: int) -> list[float]:
    rng, times = Random(0), []
    while len(times) < clicks:
        page.wait_for_function("() => document.body.dataset.phase")
        page.keyboard.press("s")
        page.wait_for_function(_SETTLED)
        if not (offers := page.request.get(f"{page.url}frame").json()["frame"]["offers"]):
            break
        page.evaluate(_WATCH)
        click_offer(page, rng.choice(offers), offers)
        times.append(page.evaluate("() => window.onScreen"))
    return times

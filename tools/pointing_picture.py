"""The manual's picture of the preview's large view, with the pointer on an element."""

import io
import shutil
from contextlib import chdir
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS
from pnp.preview.server import listen, running
from pnp.preview.session import Session
from pnp.spec.project import find_game
from tools.examples import as_project, yaml_examples


def pointing_picture(folder: Path) -> Image.Image:
    [example] = (each for each in yaml_examples() if each.picture == "pictures/flow-finished.png")
    spec = as_project(example, folder)
    with chdir(folder), sync_playwright() as playwright:
        session = Session(find_game(spec.name), None)
        session.rebuild()
        program = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        with listen(session, 0) as server, running(server), browser:
            page = browser.new_page(viewport={"width": 1000, "height": 640})
            page.goto(server.url)
            page.click(".piece .face")
            page.locator("#viewer-picture").evaluate("picture => picture.decode()")
            stage = page.locator("#viewer-stage").bounding_box()
            page.mouse.move(stage["x"] + stage["width"] / 2, stage["y"] + stage["height"] * 0.72)
            page.locator("#viewer-pointer strong").wait_for()
            return Image.open(io.BytesIO(page.locator("#viewer").screenshot())).convert("RGB")

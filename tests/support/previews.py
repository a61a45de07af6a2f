"""A small project to preview, and a preview of it on a free port."""

import csv
import http.client
import io
import json
import time
from contextlib import contextmanager

from PIL import Image

from pnp.preview.server import listen, running
from pnp.preview.session import Session
from pnp.spec.project import find_game
from tests.support.projects import write

SPEC = """\
format: 1
title: Ember
rules:
  coins: 3
  costs: {fire: 1, ice: 2}
  motto: Be bold
  doubled: "{{ rules.coins * 2 }}"
components:
  spells:
    kind: card
    size: poker
    table: spells.csv
    front: spell
    back: {background: "#223344"}
  coins:
    kind: token
    shape: circle
    size: 20
    count: "{{ rules.coins }}"
    front: {background: gold}
"""
LAYOUT = """\
format: 1
layouts:
  spell:
    background: ivory
    elements:
      name: {type: text, box: [6, 6, 50, 10], text: "{{ name }}"}
      art: {type: image, box: [7, 18, 49, 25], file: "art/{{ picture }}"}
      effect: {type: text, box: [6, 46, 50, 30], text: "{{ effect }}"}
"""


def svg(color):
    shape = f'<circle cx="5" cy="5" r="4" fill="{color}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'


def png(color, size=(300, 160)):
    """Of the same length, whatever its colour."""
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, "PNG", compress_level=0)
    return file.getvalue()


def spells(count):
    return [[f"Spell {n}", f"Deal {n} damage.", "dot.svg", str(n % 12)] for n in range(1, count + 1)]


def write_table(folder, rows):
    with (folder / "components/spells.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["Name", "Effect", "Picture", "Mana Cost"], *rows])


def project(folder, cards=4):
    """Gives the spec's path."""
    write(folder, "layouts/ember.yaml", LAYOUT)
    write(folder, "components/art/dot.svg", svg("#aa2222"))
    write_table(folder, spells(cards))
    return write(folder, "components/ember.yaml", SPEC)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def session_of(spec, printing=None, **options):
    session = Session(find_game(spec), printing, **options)
    session.rebuild()
    return session


def state_of(session):
    return json.loads(session.state())


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


@contextmanager
def served(spec, **options):
    with listen(session_of(spec, **options), 0) as server, running(server):
        yield server


def fetch(port, path, headers=None, body=None):
    """The response, with its body as `data`."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.data = response.read()
        return response
    finally:
        connection.close()


@contextmanager
def previewed(browser, spec, width=1100):
    """A script's error, a breach of the policy or a request to anywhere else fails the test."""
    with served(spec) as server, browser.new_context(viewport={"width": width, "height": 700}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(server.url)
        yield page
        assert not faults


def piece(page, key):
    return page.locator(f'.piece[data-key="{key}"]')

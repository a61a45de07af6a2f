"""A name that a later release gave a meaning still means what it did in a project from pnp 1.0.0."""

import pnp
from tests.support.pages import page_texts
from tests.support.projects import spec, write

TRACK = """
components:
  track:
    kind: board
    size: [60, 30]
    spaces: {path: {type: line, values: [{value: 1, element: fire}, {value: 2, element: ice}]}}
"""
RULEBOOK = """
{{ index | default("No index") }}, {{ "a" if cover is defined else "no" }} cover.

{% call position("track") %}
{{ label("Cold", {"element": "ice"}) }}
{{ label("Hot", components.track.spaces.path[0]) }}
{% endcall %}
"""


def test_a_rulebook_keeps_its_own_values(tmp_path):
    write(tmp_path, "templates/game/rulebook.md.j2", RULEBOOK)
    kit = pnp.build(spec(tmp_path, TRACK), format="pdf", jobs=1)
    (page,) = page_texts(kit.folder / "rulebook.pdf")
    assert kit.findings == () and "No index, no cover." in page and "Cold" in page

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.model.filenames import FileNames, safe_name


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("Épée", "Épée"),
        ("E\u0301pe\u0301e", "Épée"),
        ("火の玉", "火の玉"),
        ("हिन्दी", "हिन्दी"),
        ("King's Road [2]", "Kings-Road-2"),
        ("../../etc/passwd", "etc-passwd"),
        ("-rf.", "rf"),
        ("+1.5", "+1.5"),
        ("con", "con_"),
        ("LPT1.old", "LPT1_.old"),
        ("Conjure", "Conjure"),
        ("?!", "unnamed"),
        ("火" * 100, "火" * 26),
    ],
)
def test_safe_names(name, safe):
    assert safe_name(name) == safe


def test_names_never_collide():
    names = FileNames("back.png")
    claimed = [names.claim(name, ".png") for name in ("Fire", "fire", "fire-2", "FIRE", "Back")]
    assert claimed == ["Fire.png", "fire-2.png", "fire-2-2.png", "FIRE-3.png", "Back-2.png"]


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"])) | st.text("aAéÉe\u0301ß.-2 ", max_size=3)))
def test_any_names_are_safe_and_distinct(wanted):
    names = FileNames()
    claimed = [names.claim(name) for name in wanted]
    assert len({unicodedata.normalize("NFC", name.casefold()) for name in claimed}) == len(wanted)
    for name in claimed:
        assert 0 < len(name.encode()) < 100
        assert not re.search(r'[\0- <>:"/\\|?*\[\]()]|^[.-]|\.$', name)

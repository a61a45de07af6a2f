import re
import subprocess
import sys

import pytest

import pnp
from pnp.model.installation import bundled_root
from pnp.targets import registry
from pnp.targets.services.catalogue import services
from pnp.targets.target import Option, Target, flag, whole_number
from tests.support.exports import LANDSCAPE, exported
from tests.support.projects import write
from tools.examples import DOCS, ROOT

TARGETS = registry.targets(services(bundled_root()).values())
COPIES = Option("copies", "N", "how many", whole_number(1, 9), 1)
TALLY = Target(
    name="tally",
    help="A count",
    prepare=lambda request: lambda job: [("tally.txt", b"%d" % (len(job.pieces) * request[COPIES]))],
    options=(COPIES,),
)


@pytest.fixture
def tally(monkeypatch):
    monkeypatch.setattr(registry, "BUILT_IN", (*registry.BUILT_IN, TALLY))
    monkeypatch.setitem(registry.OPTIONS, "copies", COPIES)


def test_the_manual_gives_each_target_with_its_options():
    rows = re.findall(
        r"(?m)^\| \[`([\w-]+)`\].*\|(.*)\|$",
        (DOCS / "reference/exports.md").read_text("utf-8"),
    )
    declared = {
        name: {flag(keyword) for keyword in target.keywords} - {"--only", "--paper"}
        for name, target in TARGETS.items()
    }
    assert {name: set(re.findall(r"--[\w-]+", flags)) for name, flags in rows} == declared


def test_two_options_never_share_a_name():
    assert all(registry.OPTIONS[o.name] is o for target in TARGETS.values() for o in target.options)


def test_a_declaration_is_all_that_a_target_needs(here, tally):
    assert (exported(here, LANDSCAPE, "tally", copies="3").folder / "tally.txt").read_text() == "6"
    with pytest.raises(pnp.OptionError, match="--copies: this must be from 1 to 9"):
        exported(here, LANDSCAPE, "tally", copies=10)
    with pytest.raises(pnp.OptionError, match="tts does not use --copies"):
        exported(here, LANDSCAPE, "tts", copies=2)
    with pytest.raises(TypeError, match="'copise'"):
        exported(here, LANDSCAPE, "tally", copise=2)


def test_a_projects_service_keeps_a_name_that_a_later_target_takes(here, tally):
    service = "format: 1\nservices: {tally: {products: {Poker: {for: card, size: [2.5in, 3.5in]}}}}"
    write(here, "layouts/data/services.yaml", service)
    assert "order.pdf" in exported(here, LANDSCAPE, "tally").files


def test_the_declarations_import_nothing_that_draws():
    script = "import sys, pnp.cli.exporting; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert "pnp.targets.tts.target" in imported
    assert not [name for name in imported if name.startswith(("pnp.draw", "pnp.render", "reportlab", "PIL"))]

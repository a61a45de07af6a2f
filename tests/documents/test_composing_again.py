"""A template's compiled code is kept, but not what it printed."""

from pnp.documents.template.environment import RulebookEnvironment
from tests.support.rulebooks import Web, composed


def test_a_template_is_compiled_again_only_when_its_text_changes(tmp_path, monkeypatch):
    def text_of(template, value):
        return Web(composed(tmp_path, template, variables={"v": value})).text

    assert "Draw 1." in text_of("Draw {{ vars.v }}.", "1")
    assert "Keep 1." in text_of("Keep {{ vars.v }}.", "1")
    monkeypatch.setattr(RulebookEnvironment, "compile", None)
    assert "Keep 2." in text_of("Keep {{ vars.v }}.", "2")

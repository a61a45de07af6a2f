"""Which saves count, and what a session makes of them."""

import shlex
import sys

import pytest

import pnp
from pnp.model.findings import OptionError
from pnp.preview import playouts
from tests.support.previews import edit, project, served, session_of, state_of, svg, until, write_table
from tests.support.projects import write


def settled(session):
    session.review()
    while session.inputs.changed():
        session.rebuild()
        session.review()
    return session


def codes(session):
    return [finding.code for finding in session.findings]


def test_output_and_editors_own_files_are_ignored(tmp_path):
    session = settled(session_of(project(tmp_path)))
    for name in [
        "output/ember/sheets.pdf",
        "printed/ember.json",
        "components/.ember.yaml.swp",
        "components/ember.yaml~",
        "components/~$spells.csv",
        "components/.~lock.spells.csv#",
        "layouts/#ember.yaml#",
        "layouts/.#ember.yaml",
        "components/art/dot.svg.tmp",
        "components/4913",
    ]:
        write(tmp_path, name, "x")
        assert not session.inputs.changed(), name


@pytest.mark.parametrize(
    "name",
    [
        "printer.yaml",
        "layouts/shared.yaml",
        "layouts/data/sizes.yaml",
        "templates/ember/rulebook.md.j2",
        "icons/a.svg",
    ],
)
def test_a_file_that_was_not_there_counts_once_it_is(tmp_path, name):
    session = settled(session_of(project(tmp_path)))
    write(tmp_path, name, "format: 1")
    assert session.inputs.changed()


def test_a_template_and_what_it_includes_are_followed(tmp_path):
    spec = project(tmp_path)
    write(tmp_path, "templates/ember/rulebook.md.j2", '# Ember\n\n{% include "turn.md.j2" %}')
    part = write(tmp_path, "templates/ember/turn.md.j2", "Play spells and take coins.")
    session = settled(session_of(spec))
    edit(part, "Play", "Cast")
    assert b"Cast spells" in settled(session).draft.rulebook_html()
    edit(part, "Cast", "{{ nothing }}")
    [problem] = settled(session).draft.rulebook_book.errors
    assert (problem.where.file, problem.where.line) == (str(part), 1)


def test_the_watcher_sees_renames_new_folders_and_a_fix(tmp_path):
    spec = project(tmp_path)
    edit(spec, "table: spells.csv", "table: data/later/spells.csv")
    with served(spec) as server:
        session = server.session
        assert not state_of(session)["good"]
        write(tmp_path, "components/data/later/spells.csv", "Name,Effect,Picture\nOne,Wait.,new/moon\n")
        until(lambda: codes(session) == ["missing-art"])
        write(tmp_path, "components/art/new/Moon.svg", svg("navy"))
        until(lambda: not codes(session))
        for title in ("Once", "Twice"):
            write(
                tmp_path,
                "components/.saving",
                spec.read_text().replace("Ember", title).replace("Once", title),
            )
            (tmp_path / "components/.saving").replace(spec)
            until(lambda title=title: state_of(session)["title"] == title)


def test_a_broken_save_keeps_the_last_good_draft(tmp_path):
    spec = project(tmp_path)
    session = session_of(spec)
    good = session.draft
    edit(spec, "size: poker", "size: pokr")
    session.rebuild()
    [notice] = session.errors
    assert (notice.finding.where.line, session.draft) == (11, good)
    assert (11, "    size: pokr") in notice.excerpt
    assert good.sheets_pdf().startswith(b"%PDF")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode_is_previewed(tmp_path):
    state = state_of(session_of(project(tmp_path / "caf\udce9")))
    assert len(state["shelves"][0]["pieces"]) == 4


def test_figures_with_like_rows_are_told_apart(tmp_path):
    spec, figure = project(tmp_path), "{size: 20, each: {n: [1, 2]}, front: {background: red}}"
    edit(spec, "rules:", f"figures:\n  star: {figure}\n  moon: {figure}\nrules:")
    figures = state_of(session_of(spec))["shelves"][-1]["pieces"]
    assert [figure["key"] for figure in figures] == ["star:1", "star:2", "moon:1", "moon:2"]


def test_a_finding_names_its_piece(tmp_path):
    spec = project(tmp_path)
    write_table(tmp_path, [["Wordy", "Far too long. " * 60, "dot.svg", "1"]])
    finding = settled(session_of(spec)).findings[0]
    assert (finding.code, finding.component, finding.piece) == ("text-overflow", "spells", "Wordy")


ENGINE = """
from pathlib import Path
print('hello')
Path(__file__).with_name('ran').touch()
raise ValueError('one')
"""


def with_engine(folder, code):
    spec = project(folder)
    edit(spec, "rules:", "engine: engine.py\nrules:")
    return spec, write(folder, "components/engine.py", code)


def test_an_engine_runs_only_if_allowed_and_is_followed(tmp_path, monkeypatch):
    monkeypatch.delenv("PNP_ALLOW_CODE", raising=False)
    spec, engine = with_engine(tmp_path, ENGINE)
    assert codes(settled(session_of(spec))) == ["engine-left-out"]
    assert not (tmp_path / "components/ran").exists()
    session = settled(session_of(spec, allow_code=True))
    assert "ValueError: one" in session.findings[0].message
    edit(engine, "'one'", "'two'")
    session.rebuild()
    assert "ValueError: two" in settled(session).findings[0].message


def test_an_engine_that_hangs_is_ended(tmp_path, monkeypatch):
    spec, _ = with_engine(tmp_path, "while True: pass")
    monkeypatch.setattr(playouts, "MOST_SECONDS", 0.2)
    [finding] = settled(session_of(spec, allow_code=True)).findings
    assert "did not finish" in finding.message


def test_tried_rules_give_the_pdf_that_their_command_builds(tmp_path):
    spec = project(tmp_path)
    session, written = session_of(spec), spec.read_bytes()
    session.try_rules({"rules.coins": "7", "rules.costs.ice": "9", "rules.motto": "it's $HOME; go"})
    state = state_of(session)
    words = shlex.split(state["set"])
    assert words == [
        "--set",
        "rules.coins=7",
        "--set",
        "rules.costs.ice=9",
        "--set",
        "rules.motto=it's $HOME; go",
    ]
    assert {rule["path"]: rule["value"] for rule in state["rules"]}["rules.doubled"] == "14"
    marked = 'title="Ember (trying coins=7, costs.ice=9, motto=it\'s $HOME; go)"'  # the footer alone differs
    kit = pnp.build(pnp.load(spec, set=[*words[1::2], marked]), format="pdf")
    assert session.draft.sheets_pdf() == (kit.folder / "sheets.pdf").read_bytes()
    assert spec.read_bytes() == written


def test_a_trial_outlives_a_save_but_not_its_rule(tmp_path):
    spec = project(tmp_path)
    session = session_of(spec)
    session.try_rules({"rules.coins": "7", "rules.motto": "Run"})
    edit(spec, "  motto: Be bold\n", "")
    assert state_of(settled(session))["tried"] == {"rules.coins": "7"}


@pytest.mark.parametrize(
    "tried",
    [
        {"components.spells.table": "other.csv"},
        {"engine": "engine.py"},
        {"rules": "{coins: 1}"},
        {"rules.coins=1 rules.motto": "x"},
        {"rules.motto": "{{ 6 * 7 }}"},
        {"rules.motto": "a {% if 1 %}b{% endif %}"},
        {"rules.motto": r'["\x7b\x7b 6 * 7 }}"]'},
        {"rules.motto": "one\ntwo"},
        {"rules.motto": "[1, 2"},
    ],
)
def test_only_plain_data_for_a_rule_can_be_tried(tmp_path, tried):
    session = session_of(project(tmp_path))
    with pytest.raises(OptionError):
        session.try_rules(tried)
    assert state_of(session)["tried"] == {}

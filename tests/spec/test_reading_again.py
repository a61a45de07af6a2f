"""A file that is read again is parsed again only if it has changed, and nothing else shows the difference."""

import pytest

from pnp.model.findings import GameError
from pnp.spec.yaml.tree import data_of, read_yaml


def test_a_tree_is_kept_until_the_text_changes(tmp_path):
    path = tmp_path / "file.yaml"
    path.write_text("cost: 1")
    assert read_yaml(path) is read_yaml(path)
    path.write_text("cost: 2")
    assert data_of(read_yaml(path)) == {"cost": 2}


def test_mistakes_are_reported_each_time_with_the_path_from_the_current_folder(tmp_path, monkeypatch):
    path = tmp_path / "file.yaml"
    path.write_text("cost: 1\ncost: 2")
    for folder, name in [(tmp_path, "file.yaml")] * 2 + [(tmp_path.parent, f"{tmp_path.name}/file.yaml")]:
        monkeypatch.chdir(folder)
        read_yaml(path, findings := [])
        assert [str(finding.where).replace("\\", "/") for finding in findings] == [f"{name}:2"]


def test_a_syntax_error_comes_with_the_mistakes_above_it(tmp_path):
    path = tmp_path / "file.yaml"
    path.write_bytes(b"name: \xe9\nname: b\ncost: [1")
    for _ in range(2):
        with pytest.raises(GameError) as raised:
            read_yaml(path)
        assert [finding.where.line for finding in raised.value.findings] == [1, 2, 3]

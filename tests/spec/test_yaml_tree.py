import pytest

from pnp.model import limits
from pnp.model.findings import GameError
from pnp.spec.yaml.tree import data_of, read_yaml


def read(tmp_path, content, findings=None):
    path = tmp_path / "file.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_yaml(path, findings)


def test_values_stay_as_typed(tmp_path):
    values = data_of(read(tmp_path, "[no, 010, 1:30, 1.10, +1, 2026-01-02, ~, 'null', 0x1F]"))
    assert list(map(str, values)) == ["no", "010", "1:30", "1.10", "+1", "2026-01-02", "", "null", "0x1F"]


def test_merges_fill_in_what_is_not_written(tmp_path):
    node = read(tmp_path, "a: &a {x: 1, y: 2}\nb:\n  y: 3\n  <<: *a\nc: {<<: [*a], x: 4}\n")
    assert data_of(node) == {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}, "c": {"x": 4, "y": 2}}
    assert node.items["b"].items["y"].where.line == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_it_reads_what_editors_save(tmp_path, encoding, line_end):
    node = read(
        tmp_path, "---\na:\n\u00a0\u00a0b:\u00a0E\u0301pée\n...\n".replace("\n", line_end).encode(encoding)
    )
    assert data_of(node) == {"a": {"b": "Épée"}}
    assert node.items["a"].where.line == 3


def test_a_legacy_encoding_is_read_with_a_warning(tmp_path):
    findings = []
    assert data_of(read(tmp_path, "a: 1\nb: Épée".encode("cp1252"), findings))["b"] == "Épée"
    assert [(finding.code, finding.where.line) for finding in findings] == [("legacy-encoding", 2)]


def test_words_lost_to_a_comment_are_reported(tmp_path):
    findings = []
    read(tmp_path, "a: Card #1\nb: Card # a comment\nc: 5 #five\n", findings)
    assert [(finding.code, finding.where.line) for finding in findings] == [("text-in-comment", 1)]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: #ff0000\n", 2, "quote the colour"),
        ("a: 1\nb: {fill: #f00}\nc: 2\n", 2, "quote the colour"),
        ("a:\n- {n: Bob's, c: #000000}\n- {n: x}\n", 2, "quote the colour"),
        ("a:\n- {n: x,\n   c: #000000,\n   d: 1}\n", 3, "quote the colour"),
        ("a:\n- {c: [#000, #fff]}\n- {n: x}\n", 2, "quote the colour"),
        ("a: 1\nb: {{ name }}\n", 2, "quotes"),
        ("a: 1\nb: {{ name }} more\n", 2, "quotes"),
        ("a: 1\nb: 2\na: 3\n", 3, "twice"),
        ("a:\n\tb: 1\n", 2, "tabs"),
        ("a: 1\nb: {text: Draw 1, discard 2}\n", 2, "comma"),
        ('a: 1\nb: "open\nc: 2\nd: 3\n', 2, "closed"),
        ("a: 1\nb: Rule: draw\n", 2, "quotes"),
        ('a: 1\nb: "art\\dragon.png"\n', 2, "backslash"),
        ("a: 1\nb: *bold* text\n", 2, "quotes"),
        ("a: 1\nb: !important\n", 2, "tag"),
        ("a: !!python/object/apply:os.system [x]\n", 1, "tag"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: 1\nb: \x01\n", 2, "control character"),
        ("```yaml\na: 1\n```\n", 1, "remove the ```"),
        ("a: &a [*a]\n", 1, "anchor"),
    ],
)
def test_a_mistake_gets_its_line_and_advice(tmp_path, text, line, words):
    with pytest.raises(GameError) as caught:
        read(tmp_path, text)
    [finding] = caught.value.findings
    assert (finding.where.line, words in finding.message) == (line, True), finding


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "[" * 200 + "]" * 200,
        "#" * (limits.SPEC_BYTES + 1),
    ],
    ids=["aliases", "nested aliases", "nesting", "size"],
)
def test_limits(tmp_path, text):
    with pytest.raises(GameError) as caught:
        read(tmp_path, text)
    assert caught.value.findings[0].code == "limit"


def test_a_colour_lost_between_braces_that_close_later_is_a_warning(tmp_path):
    read(tmp_path, "a: {\n  c: #000000\n}\n", findings := [])
    assert [(found.severity, found.where.line) for found in findings] == [("warning", 2)]

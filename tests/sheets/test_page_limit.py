import pytest

from tests.support.projects import run, spec


@pytest.mark.parametrize(
    "command",
    [
        "build game",
        "printed game",
        "export game --to playtest",
        "export game --to cutter",
        "export game --to thegamecrafter",
    ],
)
def test_far_too_many_pages_are_refused_before_any_packing(here, monkeypatch, command):
    for module in ("pnp.sheets.imposition", "pnp.targets.shared.nesting"):
        monkeypatch.setattr(f"{module}.pack", lambda *_, **__: pytest.fail("it began to pack"))
    spec(here, "components:\n  a: {kind: card}\n  b: {kind: board, size: 2000, count: 40000}")
    result = run(*command.split())
    assert result.exit_code == 1 and "game.yaml:4: error: the pieces need at least" in result.stderr

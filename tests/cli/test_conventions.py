"""What holds for every command: GAME may be left out, and no option is dropped."""

import click
import pytest

from pnp.cli.commands import cli
from tests.support.projects import run, spec

ONE_CARD = "components: {c: {kind: card}}"
COMMANDS = {name: cli.get_command(None, name) for name in cli.list_commands(None)}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_that_is_given_twice_combines_or_is_refused(here, name):
    for option in COMMANDS[name].params:
        if isinstance(option, click.Option) and not option.multiple and not option.is_flag:
            result = run(name, option.opts[0], "1", f"{option.opts[0]}=2")
            assert (result.exit_code, "is given 2 times" in result.stderr) == (2, True), option


def test_a_flag_may_repeat_but_not_beside_its_opposite(here):
    spec(here, ONE_CARD)
    assert run("build", "--force", "--force", "--format", "pdf").exit_code == 0
    assert "--sleeves or --no-sleeves" in run("build", "--sleeves", "--no-sleeves").stderr
    assert "commas" in run("build", "--format", "pdf", "--format", "png").stderr


def test_game_may_be_left_out_where_there_is_one(here):
    spec(here, ONE_CARD, "components/solo.yaml")
    assert run("printed").stdout.startswith("solo: ")
    assert run("reprint").stdout == "solo: nothing has changed\n"
    spec(here, ONE_CARD, "components/other.yaml")
    refused = run("printed")
    assert (refused.exit_code, "other, solo" in refused.stderr) == (2, True)


def test_no_command_insists_on_game():
    arguments = [p for command in COMMANDS.values() for p in command.params if p.name == "game"]
    assert arguments and not any(argument.required for argument in arguments)


def test_a_command_just_above_a_project_says_so(here):
    assert "pnp list" in run("printed").stderr
    spec(here, ONE_CARD, "my game/components/solo.yaml")
    assert "cd 'my game'" in run("printed").stderr
    said = run("build", "--paper", "no-such-paper", "--jobs", "1").stderr
    assert said.index("cd 'my game'") < said.index("no-such-paper")


def test_no_command_has_its_summary_cut_off_in_the_help():
    summaries = run("--help").output.partition("Commands:")[2]
    assert "build" in summaries
    assert "..." not in summaries

import json

from click.testing import CliRunner

from cumulative_upkeep.cli import plan, play

BOARD = """\
players:
  North:
    battlefield:
      [{card: Mystic Remora, age: 1}, {card: Jötun Owl Keeper, age: 1}, Tundra, Sol Ring, Plains]
"""


def run(command, *arguments, text=None):
    return CliRunner().invoke(command.command, [*arguments, "--lang", "en"], input=text)


def test_the_script_can_be_appended_to_the_file_and_played():
    script = run(plan, "-", "--script", text=BOARD).stdout
    played = json.loads(run(play, "-", "--json", text=BOARD + script).stdout)
    assert [each["outcome"] for each in played["upkeeps"]] == ["paid", "paid"]


def test_limits_that_cannot_be_met_are_status_3():
    result = run(plan, "--board", "Gallowbraid", "--life", "4", "--min-life", "5", "--json")
    assert result.exit_code == 3
    assert "at least 5 life" in json.loads(result.stdout)["error"]["message"]


def test_several_turns_are_shown_as_a_timeline():
    lines = run(plan, "--board", "Mystic Remora, Island", "--turns", "2").stdout.splitlines()
    assert ["2", "0", "20", "Mystic", "Remora"] in [line.split() for line in lines]

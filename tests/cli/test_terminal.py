"""Output is safe on any terminal, and ends quietly."""

import json
import os
import sys

import pytest

from cumulative_upkeep.__main__ import run

NAME = "\x1b]0;owned\x07\x9b31m[bold]\u202e{ $x }"
HOSTILE = json.dumps(
    {
        "title": NAME,
        "cards": {NAME: {"type": "Artifact", "text": f"Cumulative upkeep {{1}}\n{NAME}"}},
        "players": {NAME: {"battlefield": [{"card": NAME, "id": NAME + "2"}]}},
        "expect": {"players": {NAME: {"life": 1}}},
    }
)


@pytest.mark.parametrize(
    "words",
    [
        ["play", "-"],
        ["play", "-", "--json"],
        ["check", "-"],
        ["cards", NAME],
        [NAME],
        ["play", NAME],
    ],
    ids=range(6),
)
def test_a_name_is_shown_and_never_obeyed(upkeep, words):
    output = upkeep(*words, input=HOSTILE).output
    assert "[bold]" in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")


def test_json_keeps_such_a_name_exactly(upkeep):
    assert NAME in upkeep.json("play", "-", input=HOSTILE)["players"]


def test_an_ascii_locale_gets_plain_letters_and_the_same_json(upkeep):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    text = upkeep.process("owed", "Jotun Owl Keeper", env=env).communicate()[0].decode("ascii")
    data = upkeep.process("owed", "Jotun Owl Keeper", "--json", env=env).communicate()[0]
    assert "Jotun Owl Keeper" in text
    assert "2 x ({W} or {U})" in text
    assert json.loads(data.decode("ascii"))["card"] == "Jötun Owl Keeper"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_a_terminal_gets_color_unless_it_asks_for_none(upkeep, no_color, colored):
    screen, terminal = os.openpty()
    env = {"NO_COLOR": no_color, "TERM": "xterm"}
    upkeep.process("owed", "Braid of Fire", env=env, stdout=terminal).communicate()
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"Braid of Fire" in shown
    assert (b"\x1b[" in shown) == colored


def test_a_closed_pipe_ends_quietly(upkeep):
    reader, writer = os.pipe()
    os.close(reader)
    process = upkeep.process("owed", "Mystic Remora", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


def test_ctrl_c_ends_quietly(upkeep, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("cumulative_upkeep.cli.play.play", interrupt)
    result = upkeep("play", "--board", "Island")
    assert (result.exit_code, result.output) == (130, "")


def test_ctrl_c_while_the_command_loads_ends_quietly_too(monkeypatch):
    class Interrupting:
        def __getattr__(self, name):
            raise KeyboardInterrupt

    monkeypatch.setitem(sys.modules, "cumulative_upkeep.cli", Interrupting())
    with pytest.raises(SystemExit) as ended:
        run()
    assert ended.value.code == 130

"""Output is safe on any terminal, and ends quietly."""

import json
import os
import sys
from pathlib import Path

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


@pytest.mark.skipif(sys.platform == "win32", reason="arguments are never bytes there")
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_ascii_locale_still_reads_accents_in_arguments(upkeep, encoding):
    def typed(text):
        return text.encode(encoding).decode("ascii", "surrogateescape")

    assert upkeep.json("owed", typed("Rémora"), "mystique")["card"] == "Mystic Remora"
    assert upkeep.json("owed", "--text", typed("Opfere zwei Länder"))["unit"].endswith("two lands")
    Path(typed("forêt.txt")).write_text("4 Forest")
    assert upkeep.json("deck", typed("forêt.txt"))["main"] == 4


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_a_full_disk_is_an_error_like_any_other(upkeep):
    with Path("/dev/full").open("w") as full:
        process = upkeep.process("owed", "Aboroth", "--json", stdout=full)
        errors = process.communicate()[1]
    assert errors == b"Error: The disk is full, so the output is incomplete.\n"
    assert process.returncode == 2


def test_closed_streams_leave_the_exit_status_as_it_is(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["upkeep", "owed", "Island"])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as ended:
        run()
    sys.stdout.close()
    assert ended.value.code == 2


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

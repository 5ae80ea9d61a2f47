"""What an installed copy offers with no file at hand."""

import shlex
from importlib.metadata import version

import pytest

from cumulative_upkeep.cli import COMMANDS


def test_with_no_arguments_it_suggests_commands_that_work(upkeep):
    tries = [row["command"] for row in upkeep.json()["try"]]
    shown = upkeep().stdout
    assert len(tries) > 3
    for command in tries:
        assert command in shown
        if "serve" not in command:
            assert upkeep(*shlex.split(command)[1:]).exit_code == 0, command


def test_help_lists_every_command_and_version_is_the_packages(upkeep):
    assert set(COMMANDS) <= set(upkeep("--help").stdout.split())
    assert upkeep("--version").stdout == f"upkeep {version('cumulative-upkeep')}\n"


def test_a_misspelt_command_gets_a_suggestion(upkeep):
    assert "Did you mean “play”?" in upkeep.json("ply", status=2)["error"]["message"]


def test_cards_lists_the_cards_that_name_the_keyword(upkeep):
    cards = {card["card"]: card for card in upkeep.json("cards")["cards"]}
    assert len(cards) == 88
    assert sum(bool(card["cumulative_upkeep"]) for card in cards.values()) == 82
    assert "Solemnity" in upkeep("cards", "--all").stdout
    assert "Shivan Dragon" in upkeep("cards", "--search", "shivan drag").stdout


def test_a_card_says_which_abilities_are_executed(upkeep):
    nishoba = upkeep.json("cards", "Arktischer Nishoba")
    assert (nishoba["card"], nishoba["mana_cost"], nishoba["power"]) == (
        "Arctic Nishoba",
        "{5}{G}",
        6,
    )
    assert [one["status"] for one in nishoba["abilities"]] == ["reminder", "executed", "executed"]
    assert "not executed" in upkeep("cards", "Shivan", "Dragon").stdout


def test_an_example_plays_as_its_printed_file_does(upkeep):
    assert "solemnity" in [row["name"] for row in upkeep.json("examples")["examples"]]
    from_file = upkeep.json("play", "-", input=upkeep("examples", "show", "solemnity").stdout)
    assert upkeep.json("examples", "play", "solemnity") == from_file
    assert upkeep.json("examples", "solemn") == from_file


@pytest.mark.parametrize("name", ["solemnty", "../__init__"])
def test_an_unknown_example_is_refused(upkeep, name):
    assert "no example" in upkeep.json("examples", "show", name, status=2)["error"]["message"]


@pytest.mark.parametrize(
    ("settings", "word"),
    [
        ({"LC_ALL": None, "LC_MESSAGES": None, "LANG": "de_AT.UTF-8"}, "Altersmarke"),
        ({"LC_ALL": "fr_CA.UTF-8", "LANG": "de_DE.UTF-8"}, "marqueur"),
        ({"LC_ALL": "es_ES.UTF-8", "LANGUAGE": "es:fr"}, "marqueur"),
        ({"LC_ALL": "C", "LANGUAGE": "fr"}, "age counter"),
        ({"LC_ALL": "ja_JP.UTF-8"}, "age counter"),
    ],
)
def test_the_locale_chooses_the_language(upkeep, settings, word):
    assert word in upkeep("owed", "Mystic Remora", env=settings).stdout


def test_the_language_may_be_given_before_the_command(upkeep):
    assert "Altersmarke" in upkeep("--lang", "de", "owed", "Mystic Remora").stdout

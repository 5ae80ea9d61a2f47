import json

import pytest
from click.testing import CliRunner

from cumulative_upkeep.cards import UPKEEP_CARDS
from cumulative_upkeep.cli import main

LIST = "Fish\n4 Mystic Remora\n1 Mana Chains\n55 Island\nSideboard\n2 Dystopia\n1 Duresss\n"


def deck(text, *options):
    return CliRunner().invoke(main, ["deck", "-", *options], input=text)


def test_json_is_english_and_the_warning_goes_to_standard_error():
    run = deck(LIST, "--json", "--lang", "de")
    result = json.loads(run.stdout)
    (unknown,) = result.pop("unknown")
    assert result == {
        "main": 60,
        "sideboard": 2,
        "commanders": [],
        "cumulative_upkeep": {
            "main": {"Mana Chains": 1, "Mystic Remora": 4},
            "sideboard": {"Dystopia": 2},
        },
    }
    assert (unknown["line"], unknown["suggestions"][0]) == (7, "Duress")
    assert run.exit_code == 0
    assert "Zeile 7" in run.stderr


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "60 cards in the main"), ("fr", "60 cartes dans"), ("de", "60 Karten im")],
)
def test_the_report_in_each_language(language, words):
    extras = "Commander\n1 Brago, King Eternal\nMaybeboard\n1 Sol Ring"
    run = deck(LIST + extras, "--lang", language)
    assert run.exit_code == 0
    assert words in run.stdout
    assert "{1}" in run.stdout


def test_a_card_that_only_makes_mana_for_an_upkeep_is_not_listed():
    run = deck("\n".join(f"1 {card.name}" for card in UPKEEP_CARDS), "--json")
    listed = json.loads(run.stdout)["cumulative_upkeep"]["main"]
    assert {card.name for card in UPKEEP_CARDS} - set(listed) == {"Adarkar Unicorn"}


def test_a_file_without_cards_gets_status_2():
    run = deck("// nothing yet\n", "--json")
    assert run.exit_code == 2
    assert "no card" in json.loads(run.stdout)["error"]["message"]


def test_a_file_cannot_write_escapes_to_the_terminal():
    run = deck("\x1b]0;title\x07Fish\n1 Island\n1 \x1b[2Jwipe\n")
    assert "wipe" in run.stderr
    assert "\x1b" not in run.output

"""`upkeep play`."""

from pathlib import Path

import pytest

REMORA = """\
players:
  North:
    graveyard: [1, Forest]
    battlefield: [{card: Mystic Remora, age: 2}, Island, Island, 2 Island, Arctic Nishoba]
script:
  - upkeep: North
  - pay: Mystic Remora
"""
TOO_LITTLE = REMORA + "    with: [2 Island]\n"


def test_the_result_has_the_board_the_upkeeps_and_the_rules(upkeep):
    result = upkeep.json("play", "-", input=REMORA)
    assert (result["format"], result["rules"]) == (1, "current")
    assert result["upkeeps"] == [
        {"player": "North", "card": "Mystic Remora", "age": 3, "outcome": "paid"},
        {"player": "North", "card": "Arctic Nishoba", "age": 1, "outcome": "unpayable"},
    ]
    north = result["players"]["North"]
    assert (north["life"], north["lost"], north["library"], north["pool"]) == (22, False, 40, {})
    assert north["graveyard"] == ["Arctic Nishoba", None, "Forest"]
    assert "702.24a" in {line["rule"] for line in result["log"]}
    assert "Mystic Remora" in result["summary"]


def test_equal_permanents_share_a_row(upkeep):
    result = upkeep.json("play", "-", input=REMORA)

    def rows(when):
        battlefield = result[when]["North"]["battlefield"]
        return sorted(
            (row["count"], row["tapped"]) for row in battlefield if row["card"] == "Island"
        )

    assert rows("before") == [(4, False)]
    assert rows("players") == [(1, False), (3, True)]


def test_the_account_gives_each_sentence_its_rule(upkeep):
    result = upkeep("play", "-", input=REMORA)
    before, during = result.stdout.split("What happens")
    assert "Mystic Remora  (2 age counters)" in before
    assert "Mystic Remora  (3 age counters)" in during.split("After")[1]
    for line in upkeep.json("play", "-", input=REMORA)["log"]:
        assert f"{line['rule']} {line['text']}" in " ".join(during.split())


def test_several_documents_give_a_list(upkeep):
    results = upkeep.json("play", "-", input=f"title: A\n{REMORA}---\ntitle: B\n{REMORA}")
    assert [result["title"] for result in results] == ["A", "B"]


def test_a_board_needs_no_file(upkeep):
    result = upkeep.json("play", "--board", "Glacial Chasm age 2", "--life", "12")
    assert result["players"]["North"]["life"] == 6


def test_an_aura_on_a_board_does_not_fall_off(upkeep):
    result = upkeep.json("play", "--board", "Mind Harness age 1, 2 Island")
    assert [one["outcome"] for one in result["upkeeps"]] == ["paid"]


@pytest.mark.parametrize("words", [["-"], ["--board", "Splinter Token"]])
def test_a_token_that_is_listed_by_name_leaves_no_card_behind(upkeep, words):
    text = "players: {North: {battlefield: [Splinter Token]}}"
    north = upkeep.json("play", *words, input=text)["players"]["North"]
    assert (north["battlefield"], north["graveyard"]) == ([], [])


def test_rules_overrides_the_file(upkeep):
    result = upkeep.json("play", "-", "--rules", "2009", input="rules: 2006\n" + REMORA)
    assert result["rules"] == "2009"
    assert "702.21a" in {line["rule"] for line in result["log"]}


def test_a_reminder_shows_its_number_and_unplayed_text_is_named(upkeep):
    ignored = upkeep.json(
        "play", "--board", "Cover of Winter age 2, 3 Snow-Covered Plains, Shivan Dragon"
    )["ignored"]
    assert any(row["card"] == "Cover of Winter" and "3" in row["text"] for row in ignored)
    assert ("Shivan Dragon", "not-executed") in [(row["card"], row["status"]) for row in ignored]


def test_a_mana_ability_that_was_not_understood_is_named_only_if_mana_was_short(upkeep):
    short = upkeep("play", "--board", "Mystic Remora, Metalworker")
    enough = upkeep("play", "--board", "Mystic Remora, Metalworker, Island")
    assert "Metalworker has a mana ability" in short.stderr
    assert enough.stderr == ""


def test_json_stays_english_in_another_language(upkeep):
    result = upkeep.json("play", "--board", "Tresse de feu", "--lang", "fr")
    assert result["upkeeps"][0]["card"] == "Braid of Fire"
    assert "Tresse de feu" in result["summary"]


def test_an_illegal_step_names_its_line_number_and_rule(upkeep):
    Path("game.yaml").write_text(TOO_LITTLE)
    error = upkeep.json("play", "game.yaml", status=3)["error"]
    assert (error["step"], error["rule"]) == (2, "118.3")
    assert error["message"].startswith("game.yaml, line 7, step 2:")
    plain = upkeep("play", "game.yaml")
    assert (plain.stdout, plain.stderr) == ("", f"Error: {error['message']}\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nowhere.yaml"], "nowhere.yaml: There is no such file"),
        (["."], "folder"),
        ([], "either"),
        (["-", "--life", "3"], "--life goes with --board"),
        (["--board", "Island", "--rules", "1999"], "1999"),
        (["--frobnicate"], "--frobnicate"),
    ],
)
def test_bad_input_gives_status_2_and_the_error_object(upkeep, words, cause):
    error = upkeep.json("play", *words, status=2)["error"]
    assert cause in error.pop("message")
    assert error == {"step": None, "rule": None}

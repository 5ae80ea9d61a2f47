"""`upkeep check`: every kind of expectation can hold, and can fail."""

from pathlib import Path

import pytest

GAME = """\
players:
  North:
    graveyard: [1, Forest]
    battlefield:
      - {card: Aboroth, id: big}
      - Braid of Fire
      - Mystic Remora
      - {card: Island, tapped: true}
script: [upkeep: North, decline: Mystic Remora, tap: Island]
"""
RIGHT_AND_WRONG = [
    ("outcomes: [%s, paid, paid]", "declined", "paid"),
    ("players: {North: {life: %s}}", "20", "19"),
    ("players: {North: {hand: %s}}", "0", "1"),
    ("players: {North: {library: %s}}", "40", "39"),
    ("players: {South: {lost: %s}}", "false", "true"),
    ("players: {North: {tapped: %s}}", "1", "0"),
    ("players: {North: {graveyard: %s}}", "3", "2"),
    ("players: {North: {graveyard: [Mystic Remora, %s]}}", "Forest, null", "Forest"),
    ("players: {North: {exile: %s}}", "[]", "[Forest]"),
    ("players: {North: {pool: %s}}", "{R: 1, G: 0}", "{}"),
    ("players: {North: {controls: %s}}", "{Insel: 1, Forest: 0}", "{Island: 0}"),
    ("permanents: {%s: gone}", "Mystic Remora", "big"),
    ("permanents: {%s: {age: 1}}", "Aboroth", "Mystic Remora"),
    ("permanents: {big: {age: %s}}", "1", "0"),
    ("permanents: {big: {counters: {-1/-1: %s}}}", "1", "2"),
    ("permanents: {big: {power: %s}}", "8", "9"),
    ("permanents: {big: {toughness: %s}}", "8", "9"),
    ("permanents: {big: {controller: %s}}", "North", "South"),
    ("permanents: {Island: {tapped: %s}}", "true", "false"),
    ("permanents: {big: {phased_out: %s}}", "false", "true"),
    ("cites: [%s]", "702.24a", "702.24b"),
]


@pytest.mark.parametrize(("form", "right", "wrong"), RIGHT_AND_WRONG)
def test_an_expectation_holds_only_when_it_is_right(upkeep, form, right, wrong):
    text = f"{GAME}expect: {{{form % right}}}\n---\n{GAME}expect: {{{form % wrong}}}\n"
    holds, fails = upkeep.json("check", "-", input=text, status=1)["scenarios"]
    assert holds["failures"] == []
    assert [failure["line"] for failure in fails["failures"]] == [21]


ILLEGAL = """\
players: {North: {battlefield: [Mystic Remora]}}
script: [upkeep: North, pay: Mystic Remora]
"""


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (ILLEGAL + "expect: {refused: 2}", 0),
        (ILLEGAL + "expect: {refused: 2, cites: [118.3], players: {North: {life: 20}}}", 0),
        (ILLEGAL + "expect: {refused: 2, players: {North: {life: 19}}}", 1),
        (ILLEGAL + "expect: {refused: 1}", 1),
        (ILLEGAL + "expect: {outcomes: []}", 1),
        (GAME + "expect: {refused: 2}", 1),
    ],
)
def test_a_refusal_must_come_exactly_where_it_is_expected(upkeep, text, status):
    assert upkeep("check", "-", input=text).exit_code == status


def test_the_report_places_each_failure_and_ends_with_the_counts(upkeep):
    Path("good.yaml").write_text(GAME + "expect: {players: {North: {life: 20}}}")
    Path("bad.yaml").write_text(
        f"title: Too low\n{GAME}expect: {{players: {{North: {{life: 7}}}}}}"
    )
    assert upkeep("check", "good.yaml", "bad.yaml").stdout.splitlines() == [
        "FAIL  bad.yaml:1  Too low",
        "      line 11: players.North.life: expected 7, got 20",
        "1 passed, 1 failed",
    ]


def test_a_scenario_that_expects_nothing_gets_a_warning(upkeep):
    result = upkeep("check", "-", input=GAME)
    assert (result.exit_code, result.stdout) == (0, "1 passed, 0 failed\n")
    assert "has no “expect”" in result.stderr


def test_a_file_that_cannot_be_read_is_not_a_failed_expectation(upkeep):
    assert upkeep("check", "-", input=GAME + "expect: {outcome: []}").exit_code == 2

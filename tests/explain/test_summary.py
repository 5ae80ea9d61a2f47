"""A summary says how it went, and fits a chat message."""

import pytest

from cumulative_upkeep.explain.messages import LANGUAGES
from cumulative_upkeep.explain.summary import summarize
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import scenario_from
from cumulative_upkeep.service.play import run_scenario


def summary(players, script, language="en"):
    played = run_scenario(scenario_from({"players": players, "script": script}))
    return summarize(played.events, played.game.state, Voice(language))


def test_one_upkeep():
    players = {"North": {"battlefield": [{"card": "Morinfen", "age": 2}]}, "South": {}}
    assert summary(players, [{"upkeep": "North"}]) == (
        "North paid the cumulative upkeep of Morinfen. On the battlefield: Morinfen (age 3). "
        "Life: North 17, South 20."
    )


def test_of_two_alike_one_is_kept_and_one_is_gone():
    players = {"North": {"battlefield": ["2 Mystic Remora", "Island"]}, "South": {}}
    assert summary(players, [{"upkeep": "North"}]).startswith(
        "2 cumulative upkeeps: 1 paid and 1 unpayable. "
        "On the battlefield: Mystic Remora (age 1). Gone: Mystic Remora."
    )


def test_a_blinked_permanent_is_not_gone():
    players = {"North": {"battlefield": [{"card": "Morinfen", "age": 2}]}, "South": {}}
    text = summary(players, [{"upkeep": "North"}, {"blink": "Morinfen"}, {"upkeep": "North"}])
    assert "Morinfen (age 1)" in text and "Gone" not in text


def test_the_end_of_the_game():
    text = summary({"North": {}, "South": {}}, [{"concede": "North"}])
    assert text == "No cumulative upkeep came due. South wins the game."


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_game_on_a_full_table_stays_short(language):
    kept = ["Gallowbraid", "Morinfen", "Inner Sanctum", "Glacial Chasm", "Wall of Shards"]
    lost = ["Varchild's War-Riders", "Illusionary Presence", "Kjeldoran Javelineer"]
    lost += ["Survivor of the Unseen", "Soldevi Simulacrum", "Volunteer Reserves"]
    names = [f"{seat} of the {'very ' * 3}long table" for seat in range(6)]
    players = {name: {"life": 500, "battlefield": kept + lost} for name in names}
    text = summary(players, [{"upkeep": name} for name in names * 2], language)
    assert len(text) <= 700

"""UPKEEP_PLANNER_BOARDS=1020 runs the whole comparison, of which CI takes a sample."""

import os
from fractions import Fraction

import pytest

from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import scenario_from
from cumulative_upkeep.model.errors import IllegalMove
from cumulative_upkeep.model.mana import parse_symbols
from cumulative_upkeep.service.plan import plan
from cumulative_upkeep.service.play import play

from .boards import small_board
from .exhaustive import LOSS, TooLarge, best_outcome

BOARDS = int(os.environ.get("UPKEEP_PLANNER_BOARDS", "24"))


def compare(board, most_states=5_000, **options):
    scenario = scenario_from(board)
    try:
        expected = best_outcome(scenario.position, most_states=most_states, **options)
    except TooLarge:
        pytest.skip("too many positions for the exhaustive search")
    try:
        result = plan(scenario, Voice(), seconds=60, **options)
    except IllegalMove as refusal:
        assert (expected, refusal.key) in ((LOSS, "plan-limits"), (LOSS, "plan-limits-and-loses"))
        return
    value = Fraction(str(result["value"]))
    found = 1, value, result["life"], -result["cards_given_up"], -result["tapped"]
    assert (LOSS if result["loses"] else found) == expected
    assert result["proven"]

    north = play(scenario_from(board | {"script": result["script"]}), Voice())["players"]["North"]
    names = [row["card"] for row in north["battlefield"]]
    assert north["life"] == result["life"]
    assert set(result["keeps"]) <= set(names)
    assert sum(row["count"] for row in north["battlefield"] if row["tapped"]) == result["tapped"]
    assert result["loses"] or not north["lost"]


@pytest.mark.parametrize("seed", range(BOARDS))
def test_the_plan_is_as_good_as_an_exhaustive_search_and_its_script_replays(seed):
    compare(small_board(seed))


@pytest.mark.parametrize("seed", range(BOARDS // 4))
def test_limits_are_met_whenever_they_can_be(seed):
    reserve = parse_symbols(["{1}", "{U}", "{2}"][seed % 3])
    compare(small_board(10_000 + seed, 2), min_life=2 + seed % 4, reserve=reserve)


@pytest.mark.parametrize("seed", range(1, BOARDS // 4))
def test_two_turns_keep_the_most_value_in_all(seed):
    compare(small_board(20_000 + seed, 2, 2), turns=2)

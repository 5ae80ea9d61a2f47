"""UPKEEP_PLANNER_BOARDS=1020 runs the whole comparison, of which CI takes a sample."""

import os

import pytest

from cumulative_upkeep.formats.scenario import scenario_from
from cumulative_upkeep.model.action import Activate
from cumulative_upkeep.model.errors import IllegalMove
from cumulative_upkeep.model.mana import parse_symbols
from cumulative_upkeep.planner.aims import Goal
from cumulative_upkeep.service.plan_script import plan_position

from .boards import small_board
from .exhaustive import FOR_LIFE, LOSS, TooLarge, best_outcome

BOARDS = int(os.environ.get("UPKEEP_PLANNER_BOARDS", "24"))


def compare(board, most_states=5_000, **options):
    scenario = scenario_from(board)
    try:
        expected = best_outcome(scenario.position, most_states=most_states, **options)
    except TooLarge:
        pytest.skip("too many positions for the exhaustive search")
    try:
        found, _ = plan_position(scenario.position, Goal("North", **options), 60, 0)
    except IllegalMove as refusal:
        assert (expected, refusal.key) in ((LOSS, "plan-limits"), (LOSS, "plan-limits-and-loses"))
        return
    score = found.played.score
    score = LOSS if found.loses_in else tuple(score._replace(value=score.value * found.aims.unit))
    if score > expected and any(map(is_for_life, found.played.done)):
        pytest.skip("the exhaustive search tries few activations for life, and none as free")
    assert score == expected
    assert found.is_searched_out
    assert found.replays


def is_for_life(done):
    what = done.action
    return (
        isinstance(what, Activate) and done.before.state.entry_of(what.permanent).name in FOR_LIFE
    )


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

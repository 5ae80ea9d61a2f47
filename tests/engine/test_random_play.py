import json

import pytest

from cumulative_upkeep.model import event
from cumulative_upkeep.model.rules import EDITIONS, Rule
from tests.engine.random_play import play
from tests.shared import shared


@pytest.mark.parametrize("first_seed", range(0, 120, 20))
def test_random_games_keep_every_invariant(first_seed):
    events = [each for seed in range(first_seed, first_seed + 20) for each in play(seed)[0]]
    outcomes = {each.outcome for each in events if isinstance(each, event.UpkeepEnded)}
    assert outcomes >= {"paid", "declined", "unpayable"}
    assert all(isinstance(each.rule, Rule) for each in events)


def test_every_rule_that_can_be_cited_today_exists():
    numbers = set(json.loads(shared("data/rule-numbers.json").read_text()))
    assert {EDITIONS["current"].cite(rule).number for rule in Rule} <= numbers

"""Driving a game: questions, legal answers, refusals, undo and limits."""

from itertools import product
from math import comb

import pytest

from cumulative_upkeep import (
    Advance,
    Begin,
    Game,
    IllegalMove,
    LimitExceeded,
    Resolve,
    new_game,
    play,
)
from cumulative_upkeep.engine.answers import candidates_for
from cumulative_upkeep.model.ability import ManaAbility
from cumulative_upkeep.model.decision import Distribute
from cumulative_upkeep.model.effect import Destroy
from cumulative_upkeep.model.selector import LAND
from cumulative_upkeep.script.outlook import coming_payments
from tests.planner.homemade import board, card, real


def at_payment(source):
    game = new_game(source)
    game.do(Begin("North"))
    game.do(Resolve())
    return game


def test_three_counters_of_white_or_blue_can_be_paid_in_four_ways():
    game = at_payment("Jötun Owl Keeper age 2, 3 Plains, 3 Island")
    *payments, declining = game.legal_answers()
    whites = [sum(n for mana, n in payment.spend if mana.type == "W") for payment in payments]
    assert (sorted(whites), declining) == ([0, 1, 2, 3], False)


def test_four_counters_are_shared_among_three_opponents_in_fifteen_ways():
    wall = {"battlefield": [{"card": "Wall of Shards", "age": 3}]}
    game = at_payment({"players": {"North": wall, "East": {}, "South": {}, "West": {}}})
    game.answer(True)
    assert len(set(game.legal_answers())) == comb(4 + 2, 2)


@pytest.mark.parametrize("room", [(1,), (2, 0, 1), (3, 1, 2, 2), (1, 1, 1, 1, 1)])
def test_a_distribution_offers_each_sharing_once(room):
    decision = Distribute("North", "exile", None, tuple(map(str, range(len(room)))), room, 1, 4)
    expected = [c for c in product(*(range(n + 1) for n in room)) if 1 <= sum(c) <= 4]
    assert sorted(candidates_for(decision)) == expected


def test_an_unpayable_cost_can_only_be_declined_and_a_refusal_changes_nothing():
    game = at_payment("Mystic Remora age 2, 2 Island")
    before = game.state, game.decision, list(game.events)
    assert list(game.legal_answers()) == [False]
    with pytest.raises(IllegalMove) as refusal:
        game.answer(True)
    assert refusal.value.rule == "118.3"
    assert (game.state, game.decision, list(game.events)) == before


def test_no_action_is_taken_while_a_question_is_open_or_the_stack_is_full():
    game = at_payment("Mystic Remora, Island")
    with pytest.raises(IllegalMove):
        game.do(Resolve())
    game.undo()
    with pytest.raises(IllegalMove):
        game.do(Advance())
    assert len(game.stack) == 1


def test_undo_goes_back_through_many_turns_to_the_start():
    game = new_game("Toy Boat")
    states = [game.state]
    for _ in range(120):
        if game.decision:
            game.answer(next(game.legal_answers()))
        else:
            game.do(Resolve() if game.stack else Advance())
        states.append(game.state)
    assert game.permanent("Toy Boat").age > 8
    for state in reversed(states[:-1]):
        game.undo()
        assert game.state == state
    assert not game.events


def test_a_game_saved_in_mid_payment_asks_the_same_question():
    game = at_payment("Polar Kraken, Island, Forest")
    game.answer(True)
    assert Game.restored(*game.saved()).decision == game.decision


@pytest.mark.parametrize(
    "board",
    [
        "Karplusan Minotaur age 999999999",
        "Mystic Remora, 70 Doubling Season",
        "Phyrexian Soulgorger age 50000, Blood Artist, 60000 Ornithopter",
        "Mystic Remora, Island, 70 Mana Reflection",
        "Gallowbraid, 2000 Humility",
        "Toy Boat, 3000 Paradox Haze on North",
    ],
)
def test_a_small_board_that_blows_up_is_refused(board):
    with pytest.raises(LimitExceeded):
        play(board)


@pytest.mark.parametrize(
    ("board", "ages"),
    [
        ("Mystic Remora age 2", [[3], [4], [5]]),
        ("Glacial Chasm age 2, Solemnity", [[2], [2], [2]]),
        ("Mystic Remora, Doubling Season", [[2], [4], [6]]),
        ("Gallowbraid, Mana Chains on Gallowbraid", [[1, 2], [3, 4], [5, 6]]),
        ("Mystic Remora, Paradox Haze on North", [[1, 2], [3, 4], [5, 6]]),
        ("Mystic Remora, Eon Hub", [[], [], []]),
        ("Old Fogey", [[], [1], []]),
    ],
)
def test_the_coming_payments_follow_the_board(board, ages):
    schedule = coming_payments(new_game(board).state, ["North"], 3)["North"]
    assert [[due.price.times for due in turn] for turn in schedule] == ages


def test_a_source_that_an_earlier_tap_has_destroyed_cannot_pay():
    quake = card(ManaAbility(("R",), then=(Destroy(LAND),)), line="Artifact")
    game = Game(board(real("Mystic Remora", 1), quake, "Island")[0])
    game.do(Begin("North"))
    game.do(Resolve())
    before, payment = game.state, game.decision.cheapest
    taps = sorted(payment.taps)
    with pytest.raises(IllegalMove):
        game.answer(payment._replace(taps=tuple(taps)))
    assert game.state == before

    game.answer(payment._replace(taps=tuple(reversed(taps))))
    assert [each.name for each in game.state.permanents] == ["Mystic Remora", "Home-made"]

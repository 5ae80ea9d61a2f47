"""UPKEEP_GENERATED_BOARDS=20000 compares that many boards, of which CI takes the first few."""

import os
from contextlib import suppress

import pytest

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.model import effect as do
from cumulative_upkeep.model.ability import AtStep, ManaAbility, Target, when
from cumulative_upkeep.model.cost import Sacrifice, mana
from cumulative_upkeep.model.errors import LimitExceeded
from cumulative_upkeep.model.selector import ARTIFACT, CREATURE, TAPPED, THEIRS, THIS, Who
from cumulative_upkeep.model.static import Continuous
from cumulative_upkeep.planner.pruning import ALL, NONE
from cumulative_upkeep.planner.search import OutOfTime

from .generated import fault, generated, planned, searched
from .homemade import board, card, due, each_upkeep, real

BOARDS = int(os.environ.get("UPKEEP_GENERATED_BOARDS", "100"))
BATCH = 50
STEPS = 2_000


@pytest.mark.parametrize("first", range(0, BOARDS, BATCH))
def test_pruning_changes_no_score_on_boards_of_generated_cards(first):
    compared = {}
    for seed in range(first, first + BATCH):
        with suppress(OutOfTime, LimitExceeded):
            compared[seed] = fault(*generated(seed), STEPS)
    assert {seed: wrong for seed, wrong in compared.items() if wrong} == {}
    assert len(compared) > BATCH / 2


def proven_best(state, goal):
    """The planner's score, once the unpruned search has been seen to agree."""
    best, _ = searched(state, goal, NONE)
    assert planned(state, goal) == (best, True)
    return best


def test_a_token_made_in_the_upkeep_pays_for_the_unicorn_which_gains_more_next_turn():
    treasure = card(ManaAbility(("U",), sacrifices=True), line="Artifact").card
    maker = each_upkeep(do.CreateTokens(treasure))
    best = proven_best(*board(maker, "Mystic Remora", "Revered Unicorn", turns=2))
    assert (best.value, best.life) == (1, 22)


def test_under_mana_burn_a_filter_that_wastes_mana_saves_life():
    wasteful = card(ManaAbility(("U",), mana=mana("{2}").symbols), line="Artifact")
    gains = each_upkeep(do.GainLife(1))
    best = proven_best(*board(real("Braid of Fire", 2), wasteful, gains, rules="2006"))
    assert (best.value, best.life) == (1, 20 + 1 - 2)


def test_a_cost_takes_an_untapped_artifact_before_it_is_tapped():
    hungry, taps = due(Sacrifice(ARTIFACT & ~TAPPED)), each_upkeep(do.SetTapped(ARTIFACT, True))
    assert proven_best(*board(hungry, real("Ornithopter", copies=2), taps)).value == 1


def test_a_burden_is_let_go_before_the_trigger_that_wins_the_game():
    wins = each_upkeep(do.LoseLife(20, Who.OPPONENTS))
    assert proven_best(*board(real("Mystic Remora", value=-1), wins)).value == 0


def test_a_mana_vault_that_asks_if_it_is_tapped_leaves_the_lands_to_be_chosen_last():
    lands = [real("Island", copies=3), real("Forest", copies=2)]
    state, goal = board(real("Mystic Remora", 2), "Elephant Grass", "Mana Vault", *lands, turns=3)
    best, complete = searched(state, goal, ALL, 2 * STEPS)
    assert (best.value, best.life, complete) == (5, 18, True)


def test_what_balduvian_fallen_triggers_resolves_before_the_next_payment():
    state, goal = board("Balduvian Fallen", "Mystic Remora", real("Island", copies=2), turns=2)
    assert searched(state, goal, ALL) == searched(state, goal, NONE)


def test_a_swamp_that_arrives_also_makes_cabal_coffers_give_more():
    swamp = each_upkeep(do.CreateTokens(BY_NAME["Swamp"]))
    wasted = each_upkeep(do.May((do.SacrificeThis(),)))
    lands = "Cabal Coffers", real("Swamp", copies=2)
    state, goal = board(real("Mystic Remora", 3), *lands, swamp, wasted)
    best, proven = planned(state, goal)
    assert (best.value, best.life, best.cards, proven) == (1, 20, 0, True)


def test_the_kraken_takes_the_snow_land_before_cold_snap_counts_it():
    lands = "Snow-Covered Island", card(line="Land"), "Forest"
    state, goal = board(real("Polar Kraken", 1, value=2), "Cold Snap", *lands)
    best, proven = planned(state, goal)
    assert (best.value, best.life, best.cards, best.mana, proven) == (3, 20, -2, 0, True)


def test_of_two_upkeeps_on_one_creature_the_dearer_is_paid_first():
    lands = real("Forest", copies=4), "Island"
    best, proven = planned(*board("Arctic Wolves", real("Breath of Dreams", value=2), *lands))
    assert (best.value, best.mana, proven) == (3, 5 - (2 + 2 * 1 + 1), True)


def test_under_mana_burn_a_doomed_permanent_is_paid_for_with_the_mana_that_is_left_over():
    doomed = due(mana("{1}"), when(AtStep("upkeep"), do.SacrificeThis()))
    assert proven_best(*board("Mystic Remora", doomed, "Sol Ring", rules="2006")).life == 20


def test_a_petal_that_is_a_burden_is_used_up_in_response_to_the_last_trigger():
    assert proven_best(*board("Toy Boat", real("Lotus Petal", value=-1))).value == 1


def test_a_target_that_the_same_ability_has_destroyed_is_dealt_no_damage():
    zap = when(AtStep("upkeep"), do.Destroy(THIS), do.DamageTargets(1), target=Target(CREATURE))
    assert proven_best(*board(card(zap, line="Creature"))).cards == -1


def test_a_burden_goes_back_when_the_ability_that_took_it_ends():
    takes = due(mana("{2}"), Continuous(CREATURE & THEIRS, (do.Control(),)))
    state, goal = board(takes, south=[real("Grizzly Bears", value=-1)])
    assert searched(state, goal, ALL) == searched(state, goal, NONE)

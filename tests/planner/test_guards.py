"""Each guard of the pruning has a board on which the planner proves a wrong score without it."""

import sys

import pytest

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.model import effect as do
from cumulative_upkeep.model import static
from cumulative_upkeep.model.ability import (
    AtStep,
    Dies,
    Leaves,
    ManaAbility,
    Target,
    UpkeepPaid,
    YouFlip,
    activated,
    when,
)
from cumulative_upkeep.model.cost import (
    Discard,
    Mill,
    PayLife,
    Repeated,
    Sacrifice,
    Say,
    all_of,
    mana,
)
from cumulative_upkeep.model.selector import (
    AGE_COUNTERS,
    CREATURE,
    LAND,
    TARGET,
    THIS,
    CardsIn,
    Count,
    Unspent,
    Who,
)
from cumulative_upkeep.planner.pruning import GUARDS, NONE

from .generated import planned, searched
from .homemade import board, card, due, each_upkeep, real

MAKES_A_LAND = each_upkeep(do.CreateTokens(BY_NAME["Island"]))
UNTAPS_LANDS = each_upkeep(do.SetTapped(LAND, False))
MAY_BE_WASTED = each_upkeep(do.May((do.SacrificeThis(),)))
"""The search tries "yes" first, so a bound that is too low stops it at a worse line."""
DESTROYS_A_CREATURE = when(Leaves(), do.Destroy(TARGET), target=Target(CREATURE))

WITNESSES = {
    # Resolving an independent trigger first
    "commutes_with_all_others": board(each_upkeep(do.GainLife(Count(LAND))), MAKES_A_LAND),
    "leaves_time_to_tap": board("Toy Boat", real("Lotus Petal", value=-1)),
    "mana_gets_no_cheaper": board(real("Royal Decree", value=0), "Hibernation's End", "Mountain"),
    "needs_no_hindsight": board(
        each_upkeep(do.FlipACoin((do.LoseLife(2),))),
        card(when(YouFlip(won=True), do.SacrificeThis()), value=2),
        due(all_of(PayLife(2), Say("Brr"))),
        life=3,
    ),
    "the_upkeep_is_played_out": board(
        each_upkeep(do.LoseLife(5)), each_upkeep(do.LoseLife(20, Who.OPPONENTS)), min_life=18
    ),
    "is_best_fetched_first": board(
        each_upkeep(do.GainLife(2)), "Mystic Remora", "Flooded Strand", life=1
    ),
    # Leaving out abilities, and the rest of the turn
    "can_only_cost": board("Mystic Remora", "Flooded Strand"),
    "nothing_follows_the_upkeep": board(
        due(PayLife(1), when(AtStep("end"), do.GainLife(3)), value=0)
    ),
    # Deferring mana
    "does_only_what_its_yield_says": board(
        due(PayLife(1)), card(ManaAbility(("U",), then=(do.GainLife(1),)))
    ),
    "nothing_else_looks_at_the_source": board(real("Mystic Remora", 1), "Island", UNTAPS_LANDS),
    "floating_mana_only_pays": board("Island", each_upkeep(do.GainLife(Unspent("U")))),
    "can_be_made_before_it_is_asked_for": board(
        due(mana("{1}"), ManaAbility(("U",), times=AGE_COUNTERS))
    ),
    # Trying one of several equal answers
    "nothing_comes_of_it": board(each_upkeep(do.May((do.LoseLife(1),)))),
    "no_ability_tells_cards_apart": board(
        due(Discard()),
        each_upkeep(do.GainLife(CardsIn("graveyard", selector=CREATURE))),
        hand=["Island", "Grizzly Bears"],
    ),
    "finding_does_no_harm": board(
        card(activated(Sacrifice(THIS), do.Search(LAND)), value=-1),
        card(when(AtStep("end"), do.LoseLife(Count(LAND)))),
    ),
    "commute": board(
        due(mana("{1}"), DESTROYS_A_CREATURE, DESTROYS_A_CREATURE),
        "Grizzly Bears",
        card(when(Dies(CREATURE), do.GainLife(1)), line="Creature"),
    ),
    # Deferring payments
    "nothing_unforeseen_comes_between": board(
        due(PayLife(1), line="Creature"),
        card(when(AtStep("upkeep"), do.Reanimate(), target=Target(graveyard_card=CREATURE))),
        graveyard=["Winding Constrictor"],
    ),
    "has_a_fixed_price": board(
        real("Braid of Fire", 1),
        due(all_of(Repeated(mana("{2}"), Count(LAND)), PayLife(1)), value=0),
        card(line="Land"),
        rules="2006",
    ),
    "are_best_paid_dearest_first": board(
        due(mana("{2}"), *BY_NAME["Illusionary Forces"].upkeeps), "Island", "Thran Dynamo", "Wastes"
    ),
    "will_be_there_to_sacrifice": board(
        due(PayLife(1), when(AtStep("upkeep"), do.GiveControl(THIS, Who.OPPONENTS)))
    ),
    "sets_nothing_off_when_paid": board(
        due(PayLife(1), when(UpkeepPaid(), do.GainLife(2)), value=0)
    ),
    "may_age_at_any_time": board(
        due(PayLife(1), when(AtStep("upkeep"), do.GainLife(AGE_COUNTERS)))
    ),
    "may_pay_life_at_any_time": board(
        due(PayLife(2), static.LifeFloor(1)), each_upkeep(do.DealDamage(2, Who.YOU)), life=3
    ),
    "leaves_quietly": board(real("Revered Unicorn", value=0), "Island"),
    "is_as_good_sacrificed_last": board(
        due(Sacrifice(CREATURE), value=0),
        card(when(Dies(), do.GainLife(1)), line="Creature"),
        card(line="Creature", token=True),
    ),
    # The upper bound
    "each_source_is_tapped_once": board(
        real("Mystic Remora", 1), "Island", UNTAPS_LANDS, MAY_BE_WASTED
    ),
    "life_cannot_rise": board(real("Revered Unicorn", value=0), "Island"),
    "life_runs_out_as_usual": board(
        due(Mill(2), value=0), due(PayLife(2)), "Platinum Angel", life=2
    ),
    "cannot_change_hands": board(
        "Herald of Leshrac", MAY_BE_WASTED, south=[real("Island", value=1)]
    ),
    "the_game_goes_on": board(due(PayLife(1), when(Leaves(), do.LoseLife(20, Who.OPPONENTS)))),
    "must_pay_for_one_more_counter": board("Mystic Remora", "Solemnity", MAY_BE_WASTED),
    "keeps_its_counters": board(real("Mystic Remora", 3, token=True), "Vampire Hexmage", "Island"),
    "is_due_every_turn": board(
        due(mana("{1}"), when(UpkeepPaid(), do.Apply(THIS, (do.LosesAbilities(),), False))),
        real("Mystic Remora", value=1.5),
        "Island",
        turns=2,
    ),
}


def test_each_witness_is_of_a_guard():
    assert set(WITNESSES) <= {guard.__name__ for guard in GUARDS}


@pytest.mark.parametrize("guard", GUARDS, ids=lambda guard: guard.__name__)
def test_without_the_guard_a_worse_plan_is_called_the_best(guard, monkeypatch):
    state, goal = WITNESSES[guard.__name__]
    best, _ = searched(state, goal, NONE)
    assert planned(state, goal) == (best, True)

    monkeypatch.setattr(sys.modules[guard.__module__], guard.__name__, lambda *_, **__: True)
    score, proven = planned(state, goal)
    assert proven and score < best

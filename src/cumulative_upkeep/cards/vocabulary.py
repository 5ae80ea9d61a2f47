"""Phrases that several cards share."""

from ..model.ability import AtStep, CumulativeUpkeep, Keyword, Reminder, Target
from ..model.concern import Concern
from ..model.cost import Cost, mana, one_of
from ..model.effect import Control, Gains
from ..model.selector import (
    AGE_COUNTERS,
    ATTACHED,
    CREATURE,
    PLANESWALKER,
    Is,
    Scaled,
    Selector,
    Who,
)
from ..model.static import Continuous, Enchant

WHITE, BLACK, RED, GREEN = map(Is, "WBRG")
PLAINS, ISLAND, SWAMP, MOUNTAIN, FOREST = map(
    Is, ("Plains", "Island", "Swamp", "Mountain", "Forest")
)

FLYING = Keyword("flying")
TRAMPLE = Keyword("trample")
HASTE = Keyword("haste")
DEFENDER = Keyword("defender")
FIRST_STRIKE = Keyword("first strike")

YOUR_UPKEEP = AtStep("upkeep")
EACH_UPKEEP = AtStep("upkeep", Who.EVERYONE)
YOUR_DRAW_STEP = AtStep("draw")
YOUR_END_STEP = AtStep("end")

A_CREATURE = Target(CREATURE)
AN_OPPONENT = Target(player=Who.OPPONENTS)
DAMAGEABLE = CREATURE | PLANESWALKER | Is("Battle")  # With players, "any target" (CR 115.4).

ENCHANT_CREATURE = Enchant(CREATURE)
CONTROL_ENCHANTED = Continuous(ATTACHED, (Control(),))
ON_PLAYING_A_LAND = (Concern("land-play", Who.YOU),)
LEAVES_FOR_A_LAND = Reminder("sacrificed-on-playing-a-land", concerns=ON_PLAYING_A_LAND)
TWO_PER_AGE = Scaled(AGE_COUNTERS, 2)


def upkeep(cost: Cost | str, *alternatives: str) -> CumulativeUpkeep:
    """`upkeep("{1}")`, `upkeep("{G}", "{W}")` for "or", or `upkeep(PayLife(2))`."""
    if not isinstance(cost, str):
        return CumulativeUpkeep(cost)
    if alternatives:
        return CumulativeUpkeep(one_of(*map(mana, (cost, *alternatives))))
    return CumulativeUpkeep(mana(cost))


def grants_upkeep(to: Selector, cost: Cost | str) -> Continuous:
    return Continuous(to, (Gains(upkeep(cost)),))

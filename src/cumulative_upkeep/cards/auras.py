"""Auras that have or grant cumulative upkeep."""

from ..model import cost
from ..model import effect as do
from ..model.ability import AtStep, Dies, Reminder, activated, when
from ..model.card import define
from ..model.selector import AGE_COUNTERS, ATTACHED, CREATURE, LAND, TARGET, YOURS, Scaled, Who
from ..model.static import Continuous, Enchant
from .vocabulary import (
    A_CREATURE,
    BLACK,
    CONTROL_ENCHANTED,
    ENCHANT_CREATURE,
    GREEN,
    RED,
    TWO_PER_AGE,
    grants_upkeep,
    upkeep,
)

THREE_PER_AGE = Scaled(AGE_COUNTERS, 3)

# fmt: off
CARDS = (
    define("Brand of Ill Omen", "{3}{R}", "Enchantment — Aura",
        ENCHANT_CREATURE, upkeep("{R}"), Reminder("no-creature-spells")),
    define("Decomposition", "{1}{G}", "Enchantment — Aura",
        Enchant(BLACK & CREATURE),
        grants_upkeep(ATTACHED, cost.PayLife(1)),
        when(Dies(ATTACHED), do.LoseLife(2, Who.THAT_PLAYER))),
    define("Glacial Plating", "{2}{W}{W}", "Snow Enchantment — Aura",
        ENCHANT_CREATURE,
        upkeep("{S}"),
        Continuous(ATTACHED, (do.Gets(THREE_PER_AGE, THREE_PER_AGE),))),
    define("Krovikan Whispers", "{3}{U}", "Enchantment — Aura",
        ENCHANT_CREATURE,
        upkeep("{U}", "{B}"),
        CONTROL_ENCHANTED,
        when(Dies(), do.LoseLife(TWO_PER_AGE))),
    define("Maddening Wind", "{2}{G}", "Enchantment — Aura",
        ENCHANT_CREATURE,
        upkeep("{G}"),
        when(AtStep("upkeep", Who.ENCHANTED), do.DealDamage(2, Who.THAT_PLAYER))),
    define("Mana Chains", "{U}", "Enchantment — Aura",
        ENCHANT_CREATURE, grants_upkeep(ATTACHED, "{1}")),
    define("Mind Harness", "{U}", "Enchantment — Aura",
        Enchant((RED | GREEN) & CREATURE), upkeep("{1}"), CONTROL_ENCHANTED),
    define("Mystic Might", "{U}", "Enchantment — Aura",
        Enchant(LAND & YOURS),
        upkeep("{1}{U}"),
        Continuous(ATTACHED, (do.Gains(
            activated(cost.TAP, do.Apply(TARGET, (do.Gets(2, 2),)), target=A_CREATURE)),))),
)

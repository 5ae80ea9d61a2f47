"""Artifacts, creatures and enchantments that make mana."""

from ..model import cost, static
from ..model import effect as do
from ..model.ability import ManaAbility, Reminder, activated, when
from ..model.card import define
from ..model.mana import COLORS, parse_symbols
from ..model.selector import (
    ARTIFACT,
    ATTACHED,
    LAND,
    TAPPED,
    THIS,
    YOURS,
    Condition,
    Count,
    Is,
    Who,
    exists,
)
from .vocabulary import FLYING, YOUR_DRAW_STEP, YOUR_UPKEEP

ONE = parse_symbols("{1}")
THREE_OF_A_COLOR = tuple(color * 3 for color in COLORS)
STAYS_TAPPED = static.DoesNotUntap(THIS)
UNTAP_THIS = do.SetTapped(THIS, False)

# fmt: off
CARDS = (
    define("Arcane Signet", "{2}", "Artifact", ManaAbility(COLORS, limited_to="commander")),
    define("Azorius Signet", "{2}", "Artifact", ManaAbility(("WU",), mana=ONE)),
    define("Dimir Signet", "{2}", "Artifact", ManaAbility(("UB",), mana=ONE)),
    define("Izzet Signet", "{2}", "Artifact", ManaAbility(("UR",), mana=ONE)),
    define("Black Lotus", "{0}", "Artifact", ManaAbility(THREE_OF_A_COLOR, sacrifices=True)),
    define("Coldsteel Heart", "{2}", "Snow Artifact",
        static.EntersTapped(), static.ChooseAsEnters("color"),
        ManaAbility(COLORS, limited_to="chosen")),
    define("Gilded Lotus", "{5}", "Artifact", ManaAbility(THREE_OF_A_COLOR)),
    define("Grim Monolith", "{2}", "Artifact",
        STAYS_TAPPED, ManaAbility(("CCC",)), activated(cost.generic(4), UNTAP_THIS)),
    define("Lotus Petal", "{0}", "Artifact", ManaAbility(COLORS, sacrifices=True)),
    define("Mana Crypt", "{0}", "Artifact",
        when(YOUR_UPKEEP, do.FlipACoin(if_lost=(do.DealDamage(3, Who.YOU),))),
        ManaAbility(("CC",))),
    define("Mana Vault", "{1}", "Artifact",
        STAYS_TAPPED,
        when(YOUR_UPKEEP, do.MayPay(cost.generic(4), then=(UNTAP_THIS,))),
        when(YOUR_DRAW_STEP, do.DealDamage(1, Who.YOU), condition=exists(THIS & TAPPED)),
        ManaAbility(("CCC",))),
    define("Mind Stone", "{2}", "Artifact",
        ManaAbility(("C",)),
        activated(cost.all_of(cost.generic(1), cost.TAP, cost.Sacrifice(THIS)), do.DrawCards())),
    define("Mox Diamond", "{0}", "Artifact",
        static.EntersOnlyIfPaid(cost.Discard(1, LAND)), ManaAbility(COLORS)),
    define("Mox Opal", "{0}", "Legendary Artifact",
        ManaAbility(COLORS, condition=Condition(Count(ARTIFACT & YOURS), least=3))),
    define("Mox Sapphire", "{0}", "Artifact", ManaAbility(("U",))),
    define("Sol Ring", "{1}", "Artifact", ManaAbility(("CC",))),
    define("Talisman of Dominance", "{2}", "Artifact",
        ManaAbility(("C",)), ManaAbility(("U", "B"), damage=1)),
    define("Talisman of Progress", "{2}", "Artifact",
        ManaAbility(("C",)), ManaAbility(("W", "U"), damage=1)),
    define("Thran Dynamo", "{4}", "Artifact", ManaAbility(("CCC",))),

    define("Birds of Paradise", "{G}", "Creature — Bird", FLYING, ManaAbility(COLORS), size=(0, 1)),
    define("Boreal Druid", "{G}", "Snow Creature — Elf Druid", ManaAbility(("C",)), size=(1, 1)),
    define("Fyndhorn Elves", "{G}", "Creature — Elf Druid", ManaAbility(("G",)), size=(1, 1)),
    define("Llanowar Elves", "{G}", "Creature — Elf Druid", ManaAbility(("G",)), size=(1, 1)),
    define("Priest of Titania", "{1}{G}", "Creature — Elf Druid",
        ManaAbility(("G",), times=Count(Is("Elf"))), size=(1, 1)),

    define("Exploration", "{G}", "Enchantment", Reminder("extra-land")),
    define("Wild Growth", "{G}", "Enchantment — Aura",
        static.Enchant(LAND), static.BonusMana(ATTACHED, "G")),
)

"""The tokens that the supported cards create, named as CR 111.4 names them."""

from ..model.ability import Keyword, Leaves, ManaAbility, Mode, Reminder, Triggered
from ..model.card import define
from ..model.effect import DealDamage
from ..model.mana import COLORS
from ..model.selector import CREATURE, YOURS, Who
from .vocabulary import FLYING, HASTE, upkeep

BIRD = define("Bird Token", None, "Creature — Bird", FLYING, size=(1, 1), colors="W")
SURVIVOR = define("Survivor Token", None, "Creature — Survivor", size=(1, 1), colors="R")
TOMBSPAWN = define("Tombspawn", None, "Creature — Zombie", HASTE, size=(2, 2), colors="B")
SPLINTER = define(
    "Splinter Token", None, "Creature — Splinter",
    FLYING,
    upkeep("{G}"),
    Triggered(Leaves(), Mode((DealDamage(1, Who.YOU, CREATURE & YOURS),)), delayed=True),
    size=(1, 1), colors="G",
)  # fmt: skip


# The predefined tokens that make mana (CR 111.10)
_NOT_FOR_SPELLS = ManaAbility(("C",), only_for="nonspell"), Reminder("mana-casts-artifacts")
TREASURE = define(
    "Treasure Token", None, "Artifact — Treasure", ManaAbility(COLORS, sacrifices=True)
)
GOLD = define(
    "Gold Token", None, "Artifact — Gold", ManaAbility(COLORS, taps=False, sacrifices=True)
)
POWERSTONE = define("Powerstone Token", None, "Artifact — Powerstone", *_NOT_FOR_SPELLS)
VIBRANIUM = define(
    "Vibranium Token", None, "Artifact — Vibranium", Keyword("indestructible"), *_NOT_FOR_SPELLS
)

CARDS = (BIRD, SPLINTER, SURVIVOR, TOMBSPAWN, TREASURE, GOLD, POWERSTONE, VIBRANIUM)

"""The tokens that the supported cards create, named as CR 111.4 names them."""

from ..model.ability import Leaves, Mode, Triggered
from ..model.card import define
from ..model.effect import DealDamage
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

CARDS = (BIRD, SPLINTER, SURVIVOR, TOMBSPAWN)

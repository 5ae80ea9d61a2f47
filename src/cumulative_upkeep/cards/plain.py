"""Simple cards for examples."""

from ..model import effect as do
from ..model.ability import Keyword, Reminder
from ..model.card import define
from ..model.selector import CREATURE, YOURS
from ..model.static import Continuous
from .vocabulary import FLYING

CARDS = (
    define("Air Elemental", "{3}{U}{U}", "Creature — Elemental", FLYING, size=(4, 4)),
    define("Craw Wurm", "{4}{G}{G}", "Creature — Wurm", size=(6, 4)),
    define(
        "Darksteel Myr", "{3}", "Artifact Creature — Myr", Keyword("indestructible"), size=(0, 1)
    ),
    define("Grizzly Bears", "{1}{G}", "Creature — Bear", size=(2, 2)),
    define("Hill Giant", "{3}{R}", "Creature — Giant", size=(3, 3)),
    define("Ornithopter", "{0}", "Artifact Creature — Thopter", FLYING, size=(0, 2)),
    define("Savannah Lions", "{W}", "Creature — Cat", size=(2, 1)),
    define("Scathe Zombies", "{2}{B}", "Creature — Zombie", size=(2, 2)),
    define(
        "Glorious Anthem",
        "{1}{W}{W}",
        "Enchantment",
        Continuous(CREATURE & YOURS, (do.Gets(1, 1),)),
    ),
    define("Counterspell", "{U}{U}", "Instant", Reminder("spell")),
    define("Lightning Bolt", "{R}", "Instant", Reminder("spell")),
)

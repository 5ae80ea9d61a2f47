"""When text that is not executed could change a result."""

from typing import Literal

from .selector import ANY, Selector, Who
from .value import Value

Occasion = Literal[
    # A player's step begins. `combat` is all that lies between the first main phase and the end.
    "untap", "upkeep", "draw-step", "main", "combat", "end", "cleanup", "extra-turn",
    # A player's mana: it was paid or short; short; short of a colour; lost as a step ended.
    "mana", "short", "color-short", "unspent",
    # What else happens to a player
    "life-gain", "life-loss", "life-payment", "losing", "draw", "extra-draw", "discard",
    "graveyard", "leaves-graveyard", "search", "shuffle", "coin", "land-play",
    # What happens to a permanent, and for `damage` and `target` to a player too
    "enters", "leaves", "sacrifice", "tapped", "untapped", "phases", "control", "counters",
    "damage", "deals-damage", "combat-damage", "target", "activation", "trigger",
    # What a result looked at
    "toughness", "abilities", "types", "subtypes", "colors", "keywords", "summoning-sickness",
    # A plan gives up a land worth keeping, or says what is castable.
    "land-in-graveyard", "spell-cost",
    # A script activates an ability that is not known.
    "unknown-ability",
    "always",
]  # fmt: skip
"""Something that can come up in a result."""


class Concern(Value):
    """An occasion on which unexecuted text matters."""

    occasion: Occasion
    who: Who = Who.EVERYONE
    """The player whom it is about, or who controls the permanent that it is about."""
    what: Selector = ANY
    """The permanent that it is about. Where it is about none, such a permanent must be there."""

"""What a player owes in their next upkeep, as people give it."""

from dataclasses import replace

from ..catalog.names import find
from ..model import limits
from ..model.card import Card
from ..model.cost import PayMana
from ..model.debt import debt_of, delayed_due
from ..model.errors import InputError
from ..model.mana import Symbols
from .words import sole_card


def debt(name: str, cost: Symbols | None, life: int | None, known: Card | None = None) -> Card:
    """A card's own debt, or under any name, mana to pay or else lose `life` or the game."""
    card = known or (sole_card(name) if cost else find(name)) or Card(name)
    own = debt_of(card)
    if not cost:
        if own is None or life is not None:
            raise InputError("position-no-debt", card=card)
        return card
    for _, amount in cost:
        limits.MANA.check(amount)
    return replace(card, abilities=(delayed_due(PayMana(cost), life),))

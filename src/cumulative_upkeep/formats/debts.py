"""What a player owes in their next upkeep, as people give it."""

from dataclasses import replace

from ..catalog.names import find, suggest
from ..model import limits
from ..model.card import Card
from ..model.cost import PayMana
from ..model.debt import debt_of, delayed_due
from ..model.errors import InputError, Suggestions
from ..model.mana import Symbols
from .words import sole_card


def debt(name: str, cost: Symbols | None, life: int | None, known: Card | None = None) -> Card:
    """A card's own debt, or under any name, mana to pay or else lose `life` or the game."""
    card = known or sole_card(name) or Card(" ".join(name.split()))
    if cost is None:
        if debt_of(card) is None:
            pacts = [found for found in suggest(name) if debt_of(find(found))]
            raise (
                InputError("catalog-misspelt", name=name, nearest=Suggestions(pacts))
                if pacts
                else InputError("position-no-debt", card=card)
            )
        if life is not None:
            raise InputError("position-debt-cost")
        return card
    if not card.name or "X" in dict(cost):
        raise InputError("position-debt-cost")
    for _, amount in cost:
        limits.MANA.check(amount)
    return replace(card, abilities=(delayed_due(PayMana(cost), life),))

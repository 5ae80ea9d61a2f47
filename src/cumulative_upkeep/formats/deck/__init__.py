"""Deck lists, in the forms that deck builders and games export."""

from ...model.deck import Deck, Unknown
from .limits import DECK_BYTES
from .reading import read_cards, read_deck

__all__ = ["DECK_BYTES", "Deck", "Unknown", "read_cards", "read_deck"]

"""Deck lists, in the forms that deck builders and games export."""

from .deck import Deck, Unknown

__all__ = ["Deck", "Unknown"]

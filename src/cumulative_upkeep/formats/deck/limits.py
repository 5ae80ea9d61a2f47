"""How large a deck file may be. All but the number of cards are checked before parsing."""

from ...model.limits import Limit

DECK_BYTES = Limit("deck-bytes", 5_000_000)
DECK_LINES = Limit("deck-lines", 20_000)
"""Lines of a list or a table, elements of XML, entries of JSON."""
DECK_NESTING = Limit("deck-nesting", 50)
DECK_CARDS = Limit("deck-cards", 100_000)

LONGEST_LINE = 500
"""A card and its marks are looked for in this many characters."""

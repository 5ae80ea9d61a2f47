"""How large a deck file may be. Size and nesting are checked before parsing."""

from ...model.limits import Limit

DECK_BYTES = Limit("deck-bytes", 5_000_000)
DECK_LINES = Limit("deck-lines", 20_000)
"""Lines of a list or a table, elements of XML, entries of JSON."""
DECK_UNKNOWN = Limit("deck-unknown", 2_000)
DECK_CONTAINERS = Limit("deck-containers", 200_000)
"""Arrays and objects in JSON."""
DECK_NESTING = Limit("deck-nesting", 50)
DECK_CARDS = Limit("deck-cards", 100_000)

LONGEST_LINE = 300
"""A card and its marks are looked for in this many characters."""

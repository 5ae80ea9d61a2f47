"""How much a card file may hold. Each is far above what the real files need."""

from ...model.limits import Limit

UNPACKED = Limit("import-bytes", 20_000_000_000)
GROWTH = Limit("import-growth", 100)
"""Unpacked bytes for each packed one. Real files have about 8."""
GROWTH_ALLOWANCE = 1_000_000
CARD_ALLOWANCE = 10_000
"""This much may be unpacked at any ratio, at first and then for each different card."""
NESTING = Limit("import-nesting", 32)
VALUE = Limit("import-value", 1_000_000)
"""Bytes in one string or number, or between two of them."""
GAP = Limit("import-gap", 1_500_000)
"""JSON tokens from one card to the next."""
HELD = Limit("import-held", 1_000_000)
"""Characters in the fields of one card that are read."""
CARDS = Limit("import-cards", 150_000)
NAME = Limit("import-name", 300)
"""Characters in a name, a type line or a cost."""
TEXT = Limit("import-text", 5_000)
LISTING = Limit("import-listing", 1_000_000)
"""Bytes in an answer of Scryfall's API."""
FACES = Limit("import-faces", 10)

"""How large a game may grow. docs/limits.md lists these for users."""

from typing import NamedTuple

from .errors import LimitExceeded


class Limit(NamedTuple):
    what: str
    most: int

    def check(self, amount: int) -> int:
        """Return `amount` if it is within the limit."""
        if abs(amount) > self.most:
            raise LimitExceeded("limit-exceeded", what=self.what, most=self.most)
        return amount


PLAYERS = Limit("players", 6)
COUNTERS = Limit("counters", 1_000_000_000)
LIFE = Limit("life", 1_000_000_000)
MANA = Limit("mana", 1_000_000_000)
COPIES = Limit("copies", 10_000_000)
"""Identical permanents in one entry."""
ENTRIES = Limit("entries", 5_000)
"""Permanents that differ, or that have triggered or static abilities."""
ZONE = Limit("zone", 100_000)
STACK = Limit("stack", 10_000)
COINS = Limit("coins", 5_000)
EFFECTS = Limit("effects", 20_000)
"""Static abilities with a continuous effect, times the entries that each must be tried on."""
UPKEEPS = Limit("extra-upkeeps", 20)
DEBTS = Limit("debts", 100)
STEPS = Limit("steps", 10_000)
EVENTS = Limit("events", 500_000)

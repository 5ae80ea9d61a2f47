"""Which sources pay which cost."""

from .check import from_pool, is_valid, life_cost, run_taps
from .listing import ways
from .patience import giving_up
from .solve import cheapest, most_mana, together, with_sources

__all__ = [
    "cheapest", "from_pool", "giving_up", "is_valid", "life_cost", "most_mana", "run_taps",
    "together", "ways", "with_sources",
]  # fmt: skip

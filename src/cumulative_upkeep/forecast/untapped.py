"""What an upkeep payment leaves for the main phase.

A pool counts mana, not permanents. But a Sol Ring is tapped whole, and what the upkeep does not
spend of it empties as the step ends (CR 106.4).
"""

import numpy as np

from .pool import TOTAL, Demand, Ints
from .table import Games


def untapped_after(table: Games, games: Ints, pool: Ints, demand: Demand) -> Ints:
    """The most that the steady sources can still give, once `pool` has paid the upkeep."""
    singles = np.zeros_like(pool)
    lumps = []
    for source in table.setup.steady:
        copies = table.count(table.battlefield, source.kinds, games)
        if not copies.any():
            continue
        each = source.supply * table.strength(source, games)
        if table.setup.is_lump(source):
            lumps += [each * (copies > nth) for nth in range(copies.max())]
        else:
            singles += each * copies
    one, other = (_sparing(order, singles, pool, demand) for order in (lumps, lumps[::-1]))
    return np.where(one[0, TOTAL] >= other[0, TOTAL], one, other)


def _sparing(lumps: list[Ints], singles: Ints, pool: Ints, demand: Demand) -> Ints:
    """Leave each lump in turn untapped if the rest can pay, and then all the singles possible."""
    pain = demand.shortfall(pool[1])
    rest = pool
    for lump in lumps:
        full, painless = rest - lump
        rest = rest - lump * ((demand.shortfall(full) == 0) & (demand.shortfall(painless) <= pain))
    spared = pool - rest + singles
    total = spared[0, TOTAL] - demand.shortfall(rest[0] - singles[0])
    untapped: Ints = np.minimum(spared, total)
    return untapped

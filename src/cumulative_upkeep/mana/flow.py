"""Which mana pays which symbol: a maximum flow, in which mana can be spent only once it exists."""

from collections.abc import Sequence
from typing import NamedTuple

Lot = tuple[int, int, int]
"""A time, kinds of mana as bits, and an amount. A supply has one kind; a demand takes any."""


class Flow(NamedTuple):
    paid: list[dict[int, int]]
    """For each demand, how much it takes of each supply, by index."""
    short: list[int]
    """Demands that together ask for more than they can reach. Empty if all are met."""


def transport(supplies: Sequence[Lot], demands: Sequence[Lot], *, partly: bool = False) -> Flow:
    """Meet the demands in their order, each from the earliest supplies listed.

    It stops at the first demand that cannot be met, unless told to meet them `partly`.
    """
    left = [amount for _, _, amount in supplies]
    reach = [
        [i for i, (made, kind, _) in enumerate(supplies) if kind & kinds and made <= due]
        for due, kinds, _ in demands
    ]
    paid: list[dict[int, int]] = [{} for _ in demands]
    short: list[int] = []
    for demand, (_, _, need) in enumerate(demands):
        for supply in reach[demand]:
            if need and left[supply]:
                amount = paid[demand][supply] = min(need, left[supply])
                left[supply] -= amount
                need -= amount
        while need:
            moved, seen = _reroute(demand, need, reach, paid, left)
            if not moved:
                short = seen
                if partly:
                    break
                return Flow(paid, short)
            need -= moved
    return Flow(paid, short)


def _reroute(
    start: int, need: int, reach: list[list[int]], paid: list[dict[int, int]], left: list[int]
) -> tuple[int, list[int]]:
    """Free some mana for `start` by moving other demands: how much, and the demands tried."""
    gives_up: dict[int, int] = {start: -1}
    taker: dict[int, int] = {}
    queue = [start]
    for demand in queue:
        for supply in reach[demand]:
            if supply in taker:
                continue
            taker[supply] = demand
            if left[supply]:
                path = [supply]
                while taker[path[-1]] != start:
                    path.append(gives_up[taker[path[-1]]])
                swaps = [(paid[taker[new]], gives_up[taker[new]]) for new in path[:-1]]
                moved = min(need, left[supply], *[shares[old] for shares, old in swaps])
                left[supply] -= moved
                for new in path:
                    paid[taker[new]][new] = paid[taker[new]].get(new, 0) + moved
                for shares, old in swaps:
                    shares[old] -= moved
                return moved, queue
            for other in range(start):
                if other not in gives_up and paid[other].get(supply):
                    gives_up[other] = supply
                    queue.append(other)
    return 0, queue

"""Boards too large for brute force, against an integer programme that HiGHS solves."""

from collections import defaultdict
from random import Random

import highspy
import pytest

from cumulative_upkeep import mana
from cumulative_upkeep.model.mana import Bill

from .boards import SOURCES, SYMBOLS, purse
from .brute_force import pays

NAMES = [name for name, yields in SOURCES.items() if not any(way.cost for way in yields)]
FILTERS = [name for name in SOURCES if name not in NAMES]


def least_price(board, bills):
    """Phyrexian symbols paid with life, in thousands, plus life; None if there is no payment.

    Each source that needs mana gets a round, and is fed by earlier rounds only. All activations
    come before the first bill, which loses nothing while life is plentiful.
    """
    model = highspy.Highs()
    model.silent()
    rounds = sum(s.copies for s in board.sources if any(way.cost for way in s.yields))
    change = defaultdict(list)  # By kind of mana: (time, amount).
    price = [0 * model.addIntegral(0, 0)]

    def whole():
        return model.addIntegral(0, 200)

    def pay(symbol, times, purpose, time):
        halves = symbol.split("/")
        parts = [0 * whole()]
        for kind in kinds:
            if pays(kind, halves, purpose):
                parts.append(whole())
                change[kind].append((time, -1 * parts[-1]))
        if "P" in halves:
            parts.append(whole())
            price.append(1002 * parts[-1])
        if "2" in halves:
            parts.append(whole())
            pay("generic", 2 * parts[-1], purpose, time)
        model.addConstr(sum(parts) == times)

    kinds = {kind for s in board.sources for way in s.yields for kind, _ in way.makes}
    shared = defaultdict(list)
    for source in board.sources:
        uses = []
        for way in source.yields:
            for time in range(2, 2 * rounds + 1, 2) if way.cost else [0]:
                uses.append(whole())
                price.append((way.life + way.damage + way.damage_later) * uses[-1])
                for use in way.uses:
                    shared[use].append(uses[-1])
                for symbol, count in way.cost:
                    pay(symbol, count * uses[-1], "ability", time - 1)
                for kind, amount in way.makes:
                    change[kind].append((time, amount * uses[-1]))
        model.addConstr(sum(uses) <= source.copies)
    for use, times in shared.items():
        model.addConstr(sum(times) <= dict(board.limits)[use])
    for bill in bills:
        for symbol, count in bill.symbols:
            pay(symbol, count, bill.purpose, 2 * rounds + 1)
    for amounts in change.values():
        for now in {time for time, _ in amounts}:
            model.addConstr(sum(amount for time, amount in amounts if time <= now) >= 0)
    model.setOptionValue("mip_rel_gap", 0)
    model.minimize(sum(price))
    if model.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
        return None
    return round(model.getObjectiveValue())


@pytest.mark.parametrize("seed", range(40))
def test_a_commander_board_pays_its_bills_for_the_least_life(seed):
    rng = Random(seed)
    board = purse(*rng.choices(NAMES, k=rng.randint(10, 30)), *rng.choices(FILTERS, k=3), life=500)
    count = rng.choice([1, 4])
    bills = [
        Bill(tuple((s, rng.randint(1, 12 // count)) for s in sorted({*rng.sample(SYMBOLS, 2)})))
        for _ in range(count)
    ]
    payments = mana.together(board, bills)
    price = payments and sum(1000 * p.phyrexian + mana.life_cost(p) for p in payments)
    assert price == least_price(board, bills)

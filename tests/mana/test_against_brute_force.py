import os
from collections import Counter
from random import Random

import pytest

from cumulative_upkeep import mana
from cumulative_upkeep.mana.solve import after
from cumulative_upkeep.model.mana import Bill, Payment, Tap, pool_of

from .boards import pool, random_bill, random_purse
from .brute_force import flat, outcomes

BATCHES = range(int(os.environ.get("UPKEEP_MANA_BATCHES", "3")))


def boards(batch, count, kinds, copies=2):
    for seed in range(batch * count, (batch + 1) * count):
        rng = Random(seed)
        purse = random_purse(rng, rng.randint(1, kinds), copies if seed % 2 else 1)
        if sum(source.copies for source in purse.sources) <= kinds + 1:
            yield rng, purse


def taps_of(*payments):
    return flat(((t.source, t.way), t.copies) for payment in payments for t in payment.taps)


def price(phyrexian, life, taps):
    return phyrexian, life, sum(way.is_one_time for _, way in taps), len(taps)


def price_of(bills, payments):
    life = sum(bill.life for bill in bills) + sum(map(mana.life_cost, payments))
    return price(sum(payment.phyrexian for payment in payments), life, taps_of(*payments))


def prices(purse, found):
    return [price(n, purse.life - life, taps) for taps, _, life, n, _ in found]


@pytest.mark.parametrize("batch", BATCHES)
def test_the_cheapest_payment_is_found_whenever_there_is_one(batch):
    for rng, purse in boards(batch, 200, 4):
        bill = random_bill(rng, 2)
        best = min(prices(purse, outcomes(purse, [bill])), default=None)
        payment = mana.cheapest(purse, bill)
        assert (payment and price_of([bill], [payment])) == best, (purse, bill)
        assert payment is None or mana.is_valid(purse, bill, payment), (purse, bill)


@pytest.mark.parametrize("batch", BATCHES)
def test_named_sources_are_all_tapped_for_the_least_life(batch):
    for rng, purse in boards(batch, 100, 4):
        bill = random_bill(rng, 1) if rng.random() < 0.7 else Bill()
        everything = sum(source.copies for source in purse.sources)
        found = [state for state in outcomes(purse, [bill]) if len(state[0]) == everything]
        payment = mana.with_sources(purse, bill)
        best = min(prices(purse, found), default=None)
        assert (payment and price_of([bill], [payment])) == best, (purse, bill)
        assert payment is None or mana.is_valid(purse, bill, payment), (purse, bill)


@pytest.mark.parametrize("batch", BATCHES)
def test_several_bills_are_paid_together_for_the_least_life(batch):
    for rng, purse in boards(batch, 100, 3):
        steps = [random_bill(rng, 1) for _ in range(rng.randint(2, 3))]
        steps = [bill._replace(symbols=bill.symbols[:1]) for bill in steps]
        bills = list(steps)
        if rng.random() < 0.5:
            steps.insert(rng.randrange(len(steps)), pool(rng.choice(["R", "RR", "U"])))
        best = min(prices(purse, outcomes(purse, steps)), default=None)
        payments = mana.together(purse, steps)
        assert (payments and price_of(bills, payments)[:3]) == (best and best[:3]), (purse, steps)
        waiting = list(payments or ())
        for step in steps if payments else ():
            if isinstance(step, Bill):
                assert mana.is_valid(purse, step, waiting[0]), (purse, steps)
                purse = after(purse, step, waiting.pop(0))
            else:
                purse = purse._replace(pool=pool_of(purse.pool + step))


@pytest.mark.parametrize("batch", BATCHES)
def test_the_ways_to_pay_are_exactly_those_that_tap_nothing_needless(batch):
    for rng, purse in boards(batch, 60, 3):
        bill = random_bill(rng, 2)
        found = {(taps, n, spent) for taps, _, _, n, spent in outcomes(purse, [bill])}
        tappings = [(Counter(taps), n) for taps, n in {state[:2] for state in found}]
        needed = [
            (taps, n, spent)
            for taps, n, spent in found
            if not any(m == n and other < Counter(taps) for other, m in tappings)
        ]
        listed = list(mana.ways(purse, bill))
        assert sorted((taps_of(p), p.phyrexian, flat(p.spend)) for p in listed) == sorted(needed)
        assert all(mana.is_valid(purse, bill, payment) for payment in listed)


@pytest.mark.parametrize("batch", BATCHES)
def test_a_payment_from_the_pool_is_valid_only_if_it_matches_the_bill(batch):
    for rng, purse in boards(batch, 300, 3):
        taps = tuple(Tap(s.id, rng.choice(s.yields), s.copies) for s in purse.sources)
        made = [(kind, n * tap.copies) for tap in taps for kind, n in tap.way.makes]
        purse = purse._replace(pool=pool_of([*purse.pool, *made]), sources=())
        bill = random_bill(rng, 1)
        legal = {(spent, n) for _, _, _, n, spent in outcomes(purse, [bill])}
        for _ in range(10):
            spend = pool_of((kind, rng.randint(0, n)) for kind, n in purse.pool)
            n = rng.choice([0, 0, 1])
            valid = mana.is_valid(purse, bill, Payment((), spend, n))
            assert valid == ((flat(spend), n) in legal), (purse, bill, spend)

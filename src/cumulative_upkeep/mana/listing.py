"""Every way to pay a bill that taps nothing needless."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from ..model.mana import PHYREXIAN_LIFE, Bill, Mana, Payment, Pool, Purse, Yield, pool_of
from .check import matches
from .kinds import BIT, USABLE, is_twobrid, owed, size, takes
from .lexmin import Programme, at_least, at_most
from .problem import DUE, Problem
from .search import Solution, best
from .solve import LEVELS, cheapest, payment_of, programme_of


def ways(purse: Purse, bill: Bill) -> Iterator[Payment]:
    """The payments that differ in sources, yields or mana spent, lazily, the cheapest first.

    A tap is needless if some of the other taps pay the bill, with as much life for Phyrexian
    symbols.
    """
    first = cheapest(purse, bill)
    if first is None:
        return
    yield first
    seen = {_identity(first)}
    for payment in _tappings(purse, bill):
        for variant in _spendings(purse, bill, payment):
            if _identity(variant) not in seen:
                seen.add(_identity(variant))
                yield variant


def _identity(payment: Payment) -> object:
    return frozenset(_activations(payment).items()), payment.spend, payment.phyrexian


def _activations(payment: Payment) -> Counter[tuple[int, Yield]]:
    copies: Counter[tuple[int, Yield]] = Counter()
    for tap in payment.taps:
        copies[tap.source, tap.way] += tap.copies
    return copies


def _tappings(purse: Purse, bill: Bill) -> Iterator[Payment]:
    """One payment for each least set of taps, by Lawler's partition of what is left to find."""
    problem = Problem(purse, [bill], tight=True, merge=False)
    taps = [i for i, move in enumerate(problem.moves) if move.is_tap]
    with_life = [i for i, move in enumerate(problem.moves) if not move.is_tap and move.way.life]
    heap: list[tuple[list[int], int, Solution, Programme]] = []
    serial = count()

    def consider(programme: Programme) -> None:
        if solution := best(problem, programme, lasting=LEVELS):
            heappush(heap, (solution.price, next(serial), solution, programme))

    for phyrexian in range(sum(problem.copies[problem.moves[i].group] for i in with_life) + 1):
        whole = programme_of(problem).given(
            [at_most(phyrexian, with_life), at_least(phyrexian, with_life)]
        )
        consider(whole.given([]))
        while heap:
            _, _, solution, programme = heappop(heap)
            counts = solution.counts
            fewer = [at_most(counts[i], [i]) for i in taps]
            fewer.append(at_most(sum(counts[i] for i in taps) - 1, taps))
            if best(problem, whole.given(fewer)) is None:
                yield payment_of(problem, solution)
            for index in taps:
                if counts[index]:
                    consider(programme.given([at_most(counts[index] - 1, [index])]))
                    programme = programme.given([at_least(counts[index], [index])])


def _spendings(purse: Purse, bill: Bill, payment: Payment) -> Iterator[Payment]:
    """The payment, and the others that spend different mana from the same taps."""
    yield payment
    made = [(mana, n * tap.copies) for tap in payment.taps for mana, n in tap.way.makes]
    symbols = owed(bill.symbols)
    pairs = sum(n for symbol, n in symbols if is_twobrid(symbol))
    kinds = USABLE[bill.purpose] if pairs else 0
    for symbol, _ in symbols:
        kinds |= takes(symbol) & USABLE[bill.purpose]
    held = [item for item in pool_of([*purse.pool, *made]) if BIT[item[0]] & kinds]
    least = size(symbols) - payment.phyrexian
    for total in range(least, min(least + pairs, size(tuple(held))) + 1):
        for spend in _parts(held, total):
            if matches(spend, symbols, bill.purpose, payment.phyrexian) and (
                variant := _fed_for(purse, bill, payment, spend)
            ):
                yield variant


def _parts(held: Sequence[tuple[Mana, int]], total: int) -> Iterator[Pool]:
    if not held:
        if not total:
            yield ()
        return
    (mana, amount), *rest = held
    for taken in range(max(total - size(tuple(rest)), 0), min(amount, total) + 1):
        for part in _parts(rest, total - taken):
            yield ((mana, taken), *part) if taken else part


def _fed_for(purse: Purse, bill: Bill, payment: Payment, spend: Pool) -> Payment | None:
    """The same taps, ordered and fed so that this mana is left to spend."""
    if not any(tap.feed for tap in payment.taps):
        return payment._replace(spend=spend)
    due = Bill((), bill.life + PHYREXIAN_LIFE * payment.phyrexian, bill.purpose)
    problem = Problem(purse, [due], tight=True, merge=False)
    problem.demands += [(DUE, BIT[mana], amount) for mana, amount in spend]
    copies = _activations(payment)
    for group, sources in enumerate(problem.groups):
        for way in sources[0].yields:
            same = [i for i, m in enumerate(problem.moves) if (m.group, m.way) == (group, way)]
            wanted = copies[sources[0].id, way]
            problem.rows += [at_most(wanted, same), at_least(wanted, same)]
    solution = best(problem, programme_of(problem))
    return solution and payment_of(problem, solution)._replace(phyrexian=payment.phyrexian)

"""Judging a payment that somebody else has put together."""

from ..model.mana import (
    GENERIC,
    PHYREXIAN_LIFE,
    Bill,
    Mana,
    Payment,
    Pool,
    Purse,
    Symbols,
    Tap,
    Use,
    pool_of,
)
from .flow import transport
from .kinds import BIT, TAKES, USABLE, WORTH, is_phyrexian, is_twobrid, owed, size, takes


def life_cost(payment: Payment) -> int:
    """All the life that a payment costs, paid or lost, beyond what the bill itself asks."""
    taps, _, phyrexian = payment
    return PHYREXIAN_LIFE * phyrexian + sum([tap.way.life_lost * tap.copies for tap in taps])


def run_taps(purse: Purse, taps: tuple[Tap, ...]) -> Pool | None:
    """The pool after these activations, or None if one of them is illegal."""
    after = _activate(purse, taps)
    return None if after is None else pool_of(after[0].items())


def is_valid(purse: Purse, bill: Bill, payment: Payment) -> bool:
    """Whether the payment is legal and pays exactly the bill. It may make mana to spare."""
    taps, spend, phyrexian = payment
    after = _activate(purse, taps)
    if after is None or type(phyrexian) is not int or phyrexian < 0:
        return False
    pool, life = after
    due = bill.life + PHYREXIAN_LIFE * phyrexian
    if due and due > life:  # CR 119.4: anyone can pay 0 life.
        return False
    return _take(pool, spend) and matches(spend, bill.symbols, bill.purpose, phyrexian)


def from_pool(pool: Pool, bill: Bill) -> Pool:
    """The most of the bill that the pool alone covers."""
    held = sorted(pool, key=lambda item: WORTH[item[0]])
    usable = USABLE[bill.purpose]
    demands = sorted(
        [(0, takes(symbol) & usable, count) for symbol, count in owed(bill.symbols)],
        key=lambda demand: demand[1].bit_count(),
    )
    supplies = [(0, BIT[mana], amount) for mana, amount in held]
    flow = transport(supplies, demands, partly=True)
    twobrid = {takes(symbol) & usable for symbol, _ in bill.symbols if is_twobrid(symbol)}
    if twobrid:
        unmet = sum(
            count - sum(paid.values())
            for (_, kinds, count), paid in zip(demands, flow.paid, strict=True)
            if kinds in twobrid
        )
        pairs = min(unmet, sum(count for symbol, count in bill.symbols if is_twobrid(symbol)))
        flow = transport(supplies, [*demands, (0, usable, 2 * pairs)], partly=True)
    return pool_of((held[i][0], amount) for paid in flow.paid for i, amount in paid.items())


def matches(spend: Pool, symbols: Symbols, purpose: str, phyrexian: int = 0) -> bool:
    """Whether this mana, with life for that many Phyrexian symbols, pays them with none over."""
    usable = USABLE[purpose]
    if len(symbols) == 1 and not phyrexian and symbols[0][0] in TAKES:
        symbol, count = symbols[0]
        kinds = TAKES[symbol] & usable
        for mana, amount in spend:
            if not BIT[mana] & kinds:
                return False
            count -= amount
        return not count
    symbols = owed(symbols)
    # Life, and the first mana of a pair that pays a {2/W}, are two more kinds of supply.
    life, pair = 1 << len(BIT), 2 << len(BIT)
    pairs = size(spend) + phyrexian - size(symbols)
    if pairs < 0:
        return False
    supplies = [(0, BIT[mana] & usable, amount) for mana, amount in spend]
    supplies += [(0, life, phyrexian), (0, pair, pairs)]
    demands = [
        (0, takes(symbol) | life * is_phyrexian(symbol) | pair * is_twobrid(symbol), count)
        for symbol, count in symbols
    ]
    demands.append((0, TAKES[GENERIC], 2 * pairs))
    return not transport(supplies, demands).short


def _activate(purse: Purse, taps: tuple[Tap, ...]) -> tuple[dict[Mana, int], int] | None:
    pool = dict(purse.pool)
    life = purse.life
    used: dict[int, int] = {}
    for source_id, way, copies, feed in taps:
        if type(copies) is not int or copies < 1:
            return None
        total = used[source_id] = used.get(source_id, 0) + copies
        for source in purse.sources:
            if source.id == source_id and total <= source.copies and way in source.yields:
                break
        else:
            return None
        if way.cost or feed:
            cost = tuple([(symbol, count * copies) for symbol, count in way.cost])
            if not (_take(pool, feed) and matches(feed, cost, "ability")):
                return None
        life -= (way.life + way.damage) * copies
        if way.life and life + way.damage < 0:  # The last copy's damage comes after its cost.
            return None
        for mana, amount in way.makes:
            pool[mana] = pool.get(mana, 0) + amount * copies
    if purse.limits and any(left < 0 for _, left in limits_after(purse, taps)):
        return None
    return pool, life


def limits_after(purse: Purse, taps: tuple[Tap, ...]) -> tuple[tuple[Use, int], ...]:
    """What these activations leave of the things that several sources share."""
    return tuple(
        (use, most - sum(tap.copies for tap in taps if use in tap.way.uses))
        for use, most in purse.limits
    )


def _take(pool: dict[Mana, int], spend: Pool) -> bool:
    for mana, amount in spend:
        if type(amount) is not int or not 0 < amount <= pool.get(mana, 0):
            return False
        pool[mana] -= amount
    return True

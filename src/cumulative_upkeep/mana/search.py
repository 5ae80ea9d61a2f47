"""The cheapest numbers of moves that can be carried out in some order.

The integer programme lets Signets feed each other in a ring and overlooks when life is paid.
Where its answer cannot be put in order, the search splits the problem so as to rule that out.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from .kinds import size
from .lexmin import Programme, Row, at_least, at_most
from .patience import has_given_up
from .problem import STAGE, Activation, Problem
from .timeline import Order, Timeline, settle

Branch = tuple[list[Row], Order]

PATIENCE = 4
"""After so many splits for the sake of order, only the lasting levels are held to be least."""
LONG_CHAIN = 16
TOO_LONG = 256
LASTING = 3
"""The levels of a price that outlast the turn: Phyrexian symbols, life, sources used up."""


class Solution(NamedTuple):
    price: list[int]
    counts: list[int]
    order: Order


def best(
    problem: Problem, programme: Programme, order: Order = (), *, lasting: int = LASTING
) -> Solution | None:
    """So many levels of the price are sure to be least, and the others nearly always are."""
    newest = count(-1, -1)
    heap: list[tuple[list[int], int, Programme, Order]] = [([], 0, programme, order)]
    splits, levels = 0, None
    while heap and not (splits and has_given_up()):
        _, _, programme, order = heappop(heap)
        counts = programme.solve(partial(_shortage, problem, order))
        if counts is None:
            continue
        price = programme.price
        if heap and price[:levels] > heap[0][0]:
            heappush(heap, (price[:levels], next(newest), programme, order))
            continue
        branches = _life_branches(problem, counts, order)
        if not branches:
            forwards = _complete(problem, counts, order, most=LONG_CHAIN)
            if len(forwards) == len(order) + LONG_CHAIN:
                if wider := _widened(problem, programme, counts, order, forwards[len(order) :]):
                    return wider
                forwards = _complete(problem, counts, forwards)
            stage = _stuck_at(problem, counts, forwards)
            if stage is None:
                return Solution(price, counts, forwards)
            branches = _seed_branches(problem, counts, order) or list(
                _order_branches(problem, counts, order, stage, len(forwards))
            )
            splits += 1
            if splits == PATIENCE:
                levels = lasting
                heap = sorted([(key[:levels], n, p, o) for key, n, p, o in heap])
        for rows, longer in branches:
            heappush(heap, (price[:levels], next(newest), programme.given(rows), longer))
    return None


def _widened(
    problem: Problem, programme: Programme, counts: Sequence[int], order: Order, chain: Order
) -> Solution | None:
    """The fewest taps may have a million Signets feed each other one by one. Tap a few more, so
    that they can go in a few wide batches: if need be, even for more life."""
    _, move, copies = chain[-1]
    left = _unsettled(problem, counts, order)[move]
    growing = copies > max(batch.copies for batch in chain[: LONG_CHAIN // 2])
    if growing or left < 2 * LONG_CHAIN * copies:
        return None
    width = 2 * left // LONG_CHAIN
    settled = counts[move] - left
    no_others = [at_most(counts[i], [i]) for i, other in enumerate(problem.moves) if other.ordered]
    narrower = programme.given([*no_others, at_least(settled + width, [move])])
    wider = best(problem, narrower, settle(order, move, width, last=not problem.tight))
    if wider and wider.price[:LASTING] == programme.price[:LASTING]:
        return wider
    if left < TOO_LONG * copies:
        return None
    return wider or best(problem, programme.given([at_most(settled, [move])]), order)


def _shortage(problem: Problem, order: Order, counts: Sequence[int], scale: int) -> Row | None:
    return Timeline(problem, counts, order, scale).shortage()


def _unsettled(problem: Problem, counts: Sequence[int], order: Order) -> dict[int, int]:
    left = {i: n for i, n in enumerate(counts) if n and problem.moves[i].ordered}
    for _, index, copies in order:
        left[index] -= copies
    return {index: copies for index, copies in left.items() if copies}


def _complete(
    problem: Problem, counts: Sequence[int], order: Order, *, last: bool = False, most: int = -1
) -> Order:
    """Settle the order greedily, in batches as large as can be fed, for as long as that works."""

    def urgency(index: int) -> tuple[int, ...]:
        move = problem.moves[index]
        gain = sum(n for _, n in move.makes) - size(move.way.cost)
        return move.stage, not move.way.life, move.way.uses_up, -gain

    while most and (left := _unsettled(problem, counts, order)):
        most -= 1
        for index in sorted(left, key=urgency):
            if copies := _largest_batch(problem, counts, order, index, left[index], last):
                order = settle(order, index, copies, last=last)
                break
        else:
            break
    return order


def _largest_batch(
    problem: Problem, counts: Sequence[int], order: Order, move: int, copies: int, last: bool
) -> int:
    """A shortage is linear in the size of the batch, so each one tells what size to try next."""
    while copies > 0:
        timeline = Timeline(problem, counts, settle(order, move, copies, last=last))
        shortage = timeline.shortage()
        if shortage is None:
            return copies
        copies += shortage.slack(counts) // timeline.strain()
    return 0


def _harm(move: Activation, stage: int) -> int:
    """The life that a move has taken by the time that the bill of this stage is paid."""
    if move.stage > stage:
        return 0
    return move.way.life + move.way.damage + (move.way.damage_later if move.stage < stage else 0)


def _life_left(problem: Problem, stage: int) -> Row:
    """The life left once this stage's life-paying sources that need no mana are tapped."""
    terms = {
        i: -_harm(move, stage)
        for i, move in enumerate(problem.moves)
        if move.stage < stage or (move.is_tap and move.way.life and not move.ordered)
    }
    return Row(problem.life - sum(bill.life for bill in problem.bills[:stage]), terms)


def _life_branches(problem: Problem, counts: Sequence[int], order: Order) -> list[Branch]:
    """CR 119.4: at each moment, either no life is paid or the player has it."""
    if not problem.tight:
        return []
    for stage, bill in enumerate(problem.bills):
        payers = {i: m for i, m in enumerate(problem.moves) if m.stage == stage and m.way.life}
        taps = [i for i, move in payers.items() if move.is_tap]
        start, terms = _life_left(problem, stage)
        for_taps = Row(start, {**terms, **{i: -payers[i].way.life for i in taps}})
        if not for_taps.holds(counts) and any(counts[i] for i in taps):
            return [([for_taps], order), ([at_most(0, taps)], order)]
        symbols = [i for i, move in payers.items() if not move.is_tap]
        harms = {i: -_harm(move, stage) for i, move in enumerate(problem.moves)}
        for_bill = Row(start - bill.life, harms)
        if not for_bill.holds(counts):
            if bill.life:
                return [([for_bill], order)]
            if any(counts[i] for i in symbols):
                return [([for_bill], order), ([at_most(0, symbols)], order)]
    return []


def _life_for_last(problem: Problem, order: Order) -> Row:
    """The player has the life for the last batch of this order."""
    last = problem.moves[order[-1].move]
    start, terms = _life_left(problem, last.stage)
    batches = [(problem.moves[i], n) for _, i, n in order if problem.moves[i].stage == last.stage]
    lost = sum(_harm(move, last.stage) * n for move, n in batches)
    return Row(start - lost + last.way.damage, terms)


def _stuck_at(problem: Problem, counts: Sequence[int], order: Order) -> int | None:
    """The first stage whose moves this order does not get through."""
    stages = [problem.moves[index].stage for index in _unsettled(problem, counts, order)]
    if problem.tight:
        for place, (_, index, _) in enumerate(order, 1):
            move = problem.moves[index]
            if move.way.life and not _life_for_last(problem, order[:place]).holds(counts):
                stages.append(move.stage)
    return min(stages, default=None)


def _seed_branches(problem: Problem, counts: Sequence[int], order: Order) -> list[Branch]:
    """Of the moves that need certain kinds of mana, the first must get it from elsewhere."""
    used = [move for move, n in zip(problem.moves, counts, strict=True) if n and move.ordered]
    rings = {(move.stage, kinds, n) for move in used for kinds, n in move.needs}
    for _ in range(2):
        rings |= {(s, a | b, min(m, n)) for s, a, m in rings for _, b, n in rings if a & b}
    for stage, kinds, least in sorted(rings):
        moves = {i: move for i, move in enumerate(problem.moves) if move.stage <= stage}
        ring = {
            i
            for i, move in moves.items()
            if move.ordered and sum(n for k, n in move.needs if not k & ~kinds) >= least
        }
        held = sum(n for time, kind, n in problem.income if kind & kinds and time <= stage * STAGE)
        seeds = {
            i: sum(n for kind, n in move.makes if kind & kinds)
            for i, move in moves.items()
            if i not in ring
        }
        seeded = Row(held - least, {i: min(n, least) for i, n in seeds.items() if n})
        if not seeded.holds(counts) and any(counts[i] for i in ring):
            return [([seeded], order), ([at_most(0, ring)], order)]
    return []


def _order_branches(
    problem: Problem, counts: Sequence[int], order: Order, stage: int, reached: int
) -> Iterator[Branch]:
    """Try each move as the next one of this stage, and none, from the end that sticks sooner."""
    backwards = (
        order if problem.tight else _complete(problem, counts, order, last=True, most=reached)
    )
    last = not problem.tight and len(backwards) < reached
    indices = [i for i, move in enumerate(problem.moves) if move.ordered and move.stage == stage]
    settled = {i: sum(batch.copies for batch in order if batch.move == i) for i in indices}
    yield [at_most(sum(settled.values()), indices)], order
    for index in sorted(indices, key=lambda i: counts[i]):
        longer = settle(order, index, 1, last=last)
        rows = [at_least(settled[index] + 1, [index])]
        if problem.tight and problem.moves[index].way.life:
            rows.append(_life_for_last(problem, longer))
        yield rows, longer

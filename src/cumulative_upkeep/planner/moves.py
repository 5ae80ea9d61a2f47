"""What the player can do with priority, less what is no better than something else."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import mana as solver
from ..engine.table import Table
from ..model import action
from ..model.ability import Activated
from ..model.footprint import Aspect
from ..model.mana import Bill, Purse, Source, Tap
from ..model.state import Permanent, StackItem
from .deferred_payments import Deferred, deferred_payments
from .dependence import Access
from .line import Node
from .objects import is_searched
from .pending import Pending
from .pruning import Pruning, guard


class Move(NamedTuple):
    action: action.Action
    item: StackItem | None = None
    only_declining: bool = False
    fodder: tuple[Permanent, ...] = ()
    """Which of these it sacrifices is settled when the upkeep ends."""


def choices(
    node: Node, pending: Pending, sources: Sequence[Source], pruning: Pruning
) -> tuple[list[Move], list[Deferred] | None]:
    """The moves, and the deferred payments if settling them can end the upkeep."""
    table, stack = pending.table, pending.table.stack[::-1]
    if table.over:
        return [], []
    if not node.standing.in_upkeep:
        only = pending.aims.next_action(node.standing, node.state)
        return [Move(only, next(iter(stack), None))], None
    in_any_order = all(item.id in node.unordered for item in stack)
    deferred: dict[int, Deferred] = {}
    if Pruning.DEFERRED_PAYMENTS in pruning and (in_any_order or not node.unordered):
        last_turn = not pending.aims.turns_left(node.standing)
        deferred = deferred_payments(pending, last_turn=last_turn, any_order=in_any_order)
    fodder = {id: deferred.pop(id).fodder for id in [*deferred] if not deferred[id].whole}

    def resolving(item: StackItem) -> Move:
        return Move(action.Resolve(), item, fodder=fodder.get(item.id, ()))

    if in_any_order:
        items = [item for item in stack if item.id not in deferred]
        waiting = {holding.id for holding in node.ledger.holdings} - {each.id for each in sources}
        for item in items if Pruning.INDEPENDENT_FIRST in pruning else ():
            if leaves_time_to_tap(stack, sources) and _goes_first(pending, item, waiting):
                return [resolving(item)], None
        moves = [*map(resolving, items)]
        early = (item for item in stack if item.id in deferred and not deferred[item.id].optional)
        moves += [Move(action.Resolve(), item, only_declining=True) for item in early]
        moves.sort(key=lambda move: bool(move.fodder))  # Sacrificed late, it can still be tapped.
        can_end = not items
    else:
        can_end = all(item.id in deferred and deferred[item.id].optional for item in stack)
        unordered = [item for item in stack if item.id in node.unordered]
        following = unordered if stack[0].id in node.unordered else stack[:1]
        moves = [] if can_end else [*map(resolving, following)]
    if can_end and table.turn.extra_upkeeps:
        moves.append(Move(action.Advance()))
        can_end = False
    if not any(isinstance(item.ability, Activated) for item in stack):
        moves += map(Move, _activations(table, pending.you))
    if stack or moves:
        moves += map(Move, _floats(table, sources, pending.you))
    return moves, [*deferred.values()] if can_end else None


def _goes_first(pending: Pending, item: StackItem, waiting: set[int]) -> bool:
    """The sources that are `waiting` in the ledger serve a bill wherever it comes."""
    own, left_out = pending.roots[pending.table.stack.index(item)], {("mana", id) for id in waiting}
    first = own.access
    others = [r.access for r in pending.roots if r is not own and r.owner not in left_out]
    sources = (r.access for r in pending.roots if r.owner in left_out)
    is_free = (Aspect.MANA, pending.you) not in first.lowers
    return (
        commutes_with_all_others(first, others)
        and (is_free or mana_gets_no_cheaper(Access.union(sources), Access.union(others)))
        and needs_no_hindsight(pending, first, others)
        and the_upkeep_is_played_out(pending)
    )


@guard(Pruning.INDEPENDENT_FIRST)
def leaves_time_to_tap(stack: Sequence[StackItem], sources: Sequence[Source]) -> bool:
    """Another trigger is left to respond to, or no source has to be activated as a move."""
    return len(stack) > 1 or not sources


@guard(Pruning.INDEPENDENT_FIRST)
def commutes_with_all_others(first: Access, others: list[Access]) -> bool:
    """Neither writes what the other looks at, and it spends nothing that the other may bring."""
    return all(map(first.may_precede, others))


@guard(Pruning.INDEPENDENT_FIRST)
def mana_gets_no_cheaper(sources: Access, rest: Access) -> bool:
    """No other trigger changes what tapping these sources leads to, or brings what they need."""
    needs = sources.looks_at | sources.lowers
    return rest.writes.isdisjoint(sources.reads) and rest.raises.isdisjoint(needs)


@guard(Pruning.INDEPENDENT_FIRST)
def needs_no_hindsight(pending: Pending, first: Access, others: list[Access]) -> bool:
    """It spends no life or mana that the player might rather decide on once chance has spoken."""
    life, mana = (Aspect.LIFE, pending.you), (Aspect.MANA, pending.you)
    spends = life in first.lowers or mana in first.lowers
    burns = mana in first.raises and pending.table.edition.mana_burn
    return not ((spends or burns) and any(each.chance for each in others))


@guard(Pruning.INDEPENDENT_FIRST)
def the_upkeep_is_played_out(pending: Pending) -> bool:
    """The game can't be won with triggers still on the stack, and no other upkeep follows."""
    return not (pending.may_end or pending.repeats)


def _activations(table: Table, player: str) -> Iterator[action.Action]:
    for permanent in table.battlefield():
        if permanent.controller == player:
            for nth, ability in enumerate(table.traits(permanent).activated):
                if is_searched(ability):
                    yield action.Activate(permanent.id, nth)


def _floats(table: Table, sources: Iterable[Source], player: str) -> Iterator[action.Action]:
    """Each way to activate one of these sources, fed from the pool."""
    pool = table.players[player].pool
    for source in sources:
        for way in source.yields:
            for feed in solver.ways(Purse(pool), Bill(way.cost, purpose="ability")):
                yield action.TapForMana(player, (Tap(source.id, way, 1, feed.spend),))


def on_top(stack: Sequence[StackItem], items: Sequence[StackItem]) -> list[StackItem]:
    """The stack on which these resolve next, the first one first."""
    ids = {item.id for item in items}
    return [*(item for item in stack if item.id not in ids), *items[::-1]]

"""Which dues need no place of their own in the search for an order.

Mana floats and life counts only at the end, so most payments lose nothing by coming last, and most
permanents gain nothing by leaving early. Those are settled together when the upkeep ends.
"""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ..engine.board import Scope
from ..engine.costs import Paying, cost_footprint, rule_for
from ..engine.counters import forbids_counters, replacers
from ..engine.dues import Due, dues, unit_of
from ..engine.leaving import forbids_sacrifice
from ..engine.owed import Owed
from ..engine.payment import quote
from ..model import pile
from ..model.cost import Cost, Repeated
from ..model.footprint import Aspect
from ..model.mana import GENERIC, Symbols
from ..model.selector import AGE, AGE_COUNTERS, Variable
from ..model.state import Permanent, StackItem
from ..script.choosing import fewest_counters
from .deferred_mana import least_mana
from .dependence import LOWER, RAISE
from .pending import Pending
from .pruning import Pruning, guard

_guard = guard(Pruning.DEFERRED_PAYMENTS)


class Deferred(NamedTuple):
    """The dues of one permanent, which are best paid last."""

    bills: tuple[tuple[StackItem, Symbols], ...]
    """In the order in which they are best paid."""
    permanent: Permanent | None
    """None if it has gone, and nothing is owed."""
    life: int = 0
    sacrifices: int = 0
    fodder: tuple[Permanent, ...] = ()
    """What may be sacrificed."""
    optional: bool = True
    """It is also best declined last. If not, declining is a move of its own."""

    @property
    def symbols(self) -> Symbols:
        return tuple([symbol for _, symbols in self.bills for symbol in symbols])


def deferred_payments(pending: Pending, *, last_turn: bool, any_order: bool) -> dict[int, Deferred]:
    """By the id of each trigger on the stack that is part of one."""
    if not nothing_unforeseen_comes_between(pending):
        return {}
    by_source: dict[int, list[Due]] = {}
    for due in dues(pending.table.stack, pending.you):
        by_source.setdefault(due.item.source.id, []).append(due)
    found = {
        id: deferred
        for id, own in by_source.items()
        if (any_order or len(own) == 1) and (deferred := _deferred(pending, own, last_turn))
    }

    def can_wait(fodder: Permanent, taker: int) -> bool:
        own = found.get(fodder.id)
        is_settled = fodder.id not in by_source or (any_order and own and not own.sacrifices)
        return bool(is_settled) and is_as_good_sacrificed_last(pending, fodder, taker)

    return {
        item.id: deferred
        for id, deferred in found.items()
        if all(can_wait(fodder, id) for fodder in deferred.fodder)
        for item, _ in deferred.bills
    }


def _deferred(pending: Pending, own: list[Due], last_turn: bool) -> Deferred | None:
    table, you = pending.table, pending.you
    permanent = table.permanents.get(own[0].item.source.id)
    if permanent is None:
        gone = Deferred(tuple((due.item, ()) for due in own), None)
        return gone if table.edition.battlefield_clause else None
    own = sorted(own, key=_dearness, reverse=True)
    added = _counters_added(pending, permanent, last_turn)
    if added is None or not (
        has_a_fixed_price(own)
        and can_be_paid_dearest_first(own)
        and will_be_there_to_sacrifice(pending, permanent)
        and sets_nothing_off_when_paid(pending, permanent)
        and may_age_at_any_time(pending, permanent, last_turn)
    ):
        return None
    owed = [Owed().add(due.unit, permanent.age + added * nth) for nth, due in enumerate(own, 1)]
    first = owed[0]
    if first.choices or (first.life and not may_pay_life_at_any_time(pending)):
        return None
    bills = tuple(
        (due.item, () if pending.aims.mana_on_trust else tuple(each.symbols.items()))
        for due, each in zip(own, owed, strict=True)
    )
    quiet = leaves_quietly(pending, permanent, last_turn)
    deferred = Deferred(bills, permanent, first.life, optional=quiet)
    if len(own) > 1 and (first.actions or not quiet):
        return None
    if not first.actions:
        return deferred
    (action, times), *more = first.actions.items()
    menu = rule_for(action).menu(Paying(table, Scope(you, permanent.id), times, "upkeep"))
    if more or first.symbols or not (last_turn and menu and menu.about == "sacrifice"):
        return None
    fodder = tuple(each for each in menu.limits if isinstance(each, Permanent))
    if menu.forced or len(fodder) < len(menu.limits):
        return None
    return deferred._replace(sacrifices=times, fodder=tuple(p for p in fodder if p != permanent))


def _dearness(due: Due) -> tuple[int, bool]:
    """Its mana, and whether it asks for anything but generic mana."""
    owed = Owed().add(due.unit)
    is_special = owed.life or owed.actions or owed.choices or owed.symbols.keys() - {GENERIC}
    return least_mana(tuple(owed.symbols.items())), bool(is_special)


@lru_cache(maxsize=1024)
def _looks_at_the_game(unit: Cost) -> bool:
    return bool(cost_footprint(unit).reads)


def _counters_added(pending: Pending, permanent: Permanent, last_turn: bool) -> int | None:
    """By each of its dues. None if that is a choice that lasts."""
    if forbids_counters(pending.table, permanent, AGE):
        return 0
    added, effects = 1, replacers(pending.table, permanent, AGE, pending.you)
    for at in fewest_counters(effects, added) if effects else ():
        added = effects[at].ability.applied_to(added)
    is_choice = len(effects) > 1
    return (
        None
        if is_choice and not (last_turn and leaves_quietly(pending, permanent, True))
        else added
    )


@_guard
def nothing_unforeseen_comes_between(pending: Pending) -> bool:
    """All that is pending has a footprint, and this is the turn's last upkeep."""
    return not (pending.unknown or pending.repeats)


@_guard
def has_a_fixed_price(own: list[Due]) -> bool:
    """The price depends on the age counters alone."""
    return not any(_looks_at_the_game(due.unit) for due in own)


@_guard
def can_be_paid_dearest_first(own: list[Due]) -> bool:
    """Several dues share the counters (CR 702.24b). All but the dearest ask only generic mana."""
    return not any(_dearness(due)[1] for due in own[1:])


@_guard
def will_be_there_to_sacrifice(pending: Pending, permanent: Permanent) -> bool:
    """The player controls it and may sacrifice it, and nothing pending changes either."""
    id, you = permanent.id, pending.you
    depends_on = {(Aspect.CONTROL, id), *pending.board.rules_on((Aspect.PRESENCE, id))}
    return (
        permanent.controller == you
        and not forbids_sacrifice(pending.table, permanent, you)
        and not pending.writers.of(depends_on, ("dues", id))
    )


@_guard
def sets_nothing_off_when_paid(pending: Pending, permanent: Permanent) -> bool:
    """No ability triggers on the payment."""
    return not pending.board.access((RAISE, (Aspect.PAYMENT, permanent.id))).instances


@_guard
def may_age_at_any_time(pending: Pending, permanent: Permanent, last_turn: bool) -> bool:
    """Nothing pending reads its age counters, adds any, or changes how they are put on.

    In the last turn some may be removed, as long as it has enough for every cost that needs one.
    """
    own, age = ("dues", permanent.id), (Aspect.AGE_COUNTERS, permanent.id)
    ageing = pending.board.access((RAISE, age))
    removals = pending.writes(LOWER, age)
    needed = (pair for pair in removals if not isinstance(pair[1].amount, Variable | None))
    return (
        not pending.readers.of({age}, own)
        and not any(age in root.access.raises for root in pending.roots if root.owner != own)
        and not pending.writers.of(ageing.reads, own)
        and pending.comes_to_nothing(ageing, {age}, own)
        and (
            not removals or (last_turn and sum(pending.total(*p) for p in needed) <= permanent.age)
        )
    )


@_guard
def may_pay_life_at_any_time(pending: Pending) -> bool:
    """No rule on the board looks at the player's life total, or at how it changes."""
    life = Aspect.LIFE, pending.you
    return life not in pending.whole.reads and not pending.board.access((LOWER, life)).reads


@_guard
def leaves_quietly(pending: Pending, permanent: Permanent, last_turn: bool) -> bool:
    """Its leaving costs its own worth and card, and nothing that is pending reads it."""
    id = permanent.id
    own, presence = [("dues", id), ("mana", id)], (Aspect.PRESENCE, id)
    leaving = pending.board.access((LOWER, presence), (LOWER, (Aspect.PAYMENT, id)))
    sources, graveyard = (Aspect.SOURCES, pending.you), (Aspect.GRAVEYARD, permanent.owner)
    is_needed = pending.lookers.of({graveyard}, *own) and not (
        last_turn and has_cards_to_spare(pending)
    )
    return (
        (last_turn or not leaving.instances)
        and (pending.aims.worth(permanent) >= 0 or not pending.may_end)
        and sources not in leaving.raises
        and not is_needed
        and not pending.readers.of({presence}, *own)
        and pending.comes_to_nothing(leaving, {presence, sources, graveyard}, *own)
    )


@_guard
def has_cards_to_spare(pending: Pending) -> bool:
    """Only one due takes cards from graveyards, and it has enough. No library can run short."""
    table, you, instances = pending.table, pending.you, pending.whole.instances
    takers = [each for each, _ in pending.writes(LOWER, (Aspect.GRAVEYARD, you))]
    unit = unit_of(takers[0].text.ability) if len(takers) == 1 else None
    reads = (touch.aspect for each in instances for touch in each.text.does.reads)
    if unit is None or not {Aspect.GRAVEYARD, Aspect.LIBRARY}.isdisjoint(reads):
        return False
    age = pending.amount(AGE_COUNTERS, takers[0])
    return (
        age < inf
        and pending.most(LOWER, (Aspect.LIBRARY, you)) < pile.size(table.players[you].library)
        and not quote(
            table, Scope(you, takers[0].source), Repeated(unit, int(age)), "upkeep"
        ).shortfall
    )


@_guard
def is_as_good_sacrificed_last(pending: Pending, fodder: Permanent, taker: int) -> bool:
    """It is worth keeping and leaves quietly, and nothing else can take it or change what it is."""
    id = fodder.id
    identity = {(aspect, id) for aspect in (Aspect.PRESENCE, Aspect.CONTROL, Aspect.TYPES)}
    depends_on = identity | pending.board.rules_on((Aspect.PRESENCE, id))
    return (
        pending.aims.worth(fodder) >= 0
        and leaves_quietly(pending, fodder, True)
        and not pending.writers.of(depends_on, ("dues", taker), ("dues", id))
    )

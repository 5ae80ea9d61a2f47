"""Which dues need no place of their own in the search for an order.

Mana floats and life counts only at the end, so most payments lose nothing by coming last, and most
permanents gain nothing by leaving early. Those are settled together when the upkeep ends.
"""

from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from ..engine.board import Scope
from ..engine.costs import Paying, cost_footprint, rule_for
from ..engine.counters import forbids_counters, replacers
from ..engine.dues import Due, unit_of, upkeeps
from ..engine.leaving import forbids_sacrifice
from ..engine.owed import Owed
from ..model.cost import Cost
from ..model.footprint import Aspect
from ..model.mana import GENERIC, Symbols
from ..model.selector import AGE, Selector, Variable
from ..model.state import Permanent, StackItem
from .deferred_mana import least_mana
from .dependence import LOWER, RAISE
from .objects import instance_of
from .pending import Pending
from .pruning import Pruning, guard

_guard = guard(Pruning.DEFERRED_PAYMENTS)


class Deferred(NamedTuple):
    """A due that is best paid last."""

    item: StackItem
    permanent: Permanent | None
    """None if it has gone, and nothing is owed."""
    symbols: Symbols = ()
    life: int = 0
    sacrifices: int = 0
    fodder: tuple[Permanent, ...] = ()
    """What may be sacrificed."""
    optional: bool = True
    """It is also best declined last. If not, declining is a move of its own."""
    whole: bool = True
    """If not, it is a move after all, and only the choice among this `fodder` waits."""

    def takes(self, id: int) -> bool:
        return any(p.id <= id < p.id + p.copies for p in self.fodder)


def deferred_payments(
    pending: Pending, later: Pending | None, *, any_order: bool
) -> dict[int, Deferred]:
    """By the id of their trigger. Those of one permanent are in the order to pay them in."""
    if not nothing_unforeseen_comes_between(pending):
        return {}
    owing: dict[int, list[Due]] = {}
    for due in upkeeps(pending.table.stack, pending.you):
        owing.setdefault(due.item.source.id, []).append(due)
    found: dict[int, list[Deferred]] = {}
    for id, own in owing.items():
        own.sort(key=_dearness, reverse=True)
        each = [d for n, due in enumerate(own, 1) if (d := _deferred(pending, due, n, later))]
        together = len(own) > 1 and any_order and are_best_paid_dearest_first(pending, own, each)
        if len(each) == len(own) and (len(own) == 1 or together):
            found[id] = each
    settled = {id for id, own in found.items() if any_order and not own[0].sacrifices}

    def with_what_can_wait(deferred: Deferred) -> Deferred:
        fodder = [p for p in deferred.fodder if _is_done_with(later, pending, p)]
        fodder = [p for p in fodder if is_as_good_sacrificed_last(pending, p, deferred)]
        if all(p in fodder and (p.id in settled or p.id not in owing) for p in deferred.fodder):
            return deferred
        return deferred._replace(fodder=tuple(p for p in fodder if p.id not in owing), whole=False)

    return {d.item.id: with_what_can_wait(d) if d.fodder else d for d in chain(*found.values())}


def _is_done_with(later: Pending | None, now: Pending, permanent: Permanent) -> bool:
    """Whether nothing after this upkeep minds its age, its leaving or what comes of that."""
    if later is None or later.turns:
        return later is None
    leaving = now.board.access((LOWER, (Aspect.PRESENCE, permanent.id))).writes
    own = leaving - {(Aspect.SOURCES, now.you)} | {(Aspect.AGE_COUNTERS, permanent.id)}
    return not later.afterwards.unknown and own.isdisjoint(later.afterwards.looks_at)


def _dearness(due: Due) -> tuple[int, bool]:
    """Its mana, and whether it asks for anything but generic mana."""
    owed = Owed().add(due.unit)
    is_special = owed.life or owed.actions or owed.choices or owed.symbols.keys() - {GENERIC}
    return least_mana(tuple(owed.symbols.items())), bool(is_special)


def _deferred(pending: Pending, due: Due, nth: int, later: Pending | None) -> Deferred | None:
    """For the nth of its permanent's dues."""
    table, you = pending.table, pending.you
    permanent = table.permanents.get(due.item.source.id)
    if permanent is None:
        return Deferred(due.item, None) if table.edition.battlefield_clause else None
    last_turn = _is_done_with(later, pending, permanent)
    if not (
        has_a_fixed_price(due.unit)
        and will_be_there_to_sacrifice(pending, permanent)
        and sets_nothing_off_when_paid(pending, permanent)
        and may_age_at_any_time(pending, permanent, last_turn)
    ):
        return None
    quiet = leaves_quietly(pending, permanent, last_turn)
    effects = replacers(table, permanent, AGE, you)
    if len(effects) > 1:  # The player has an order to choose (CR 616.1).
        return None
    added = effects[0].ability.applied_to(1) if effects else 1
    age = permanent.age + (0 if forbids_counters(table, permanent, AGE) else added * nth)
    owed = Owed().add(due.unit, age)
    if owed.choices or (owed.life and not may_pay_life_at_any_time(pending)):
        return None
    symbols = () if pending.aims.mana_on_trust else tuple(owed.symbols.items())
    deferred = Deferred(due.item, permanent, symbols, owed.life, optional=quiet)
    if not owed.actions:
        return deferred
    (action, times), *more = owed.actions.items()
    menu = rule_for(action).menu(Paying(table, Scope(you, permanent.id), times, "upkeep"))
    if more or owed.symbols or not (last_turn and menu and menu.about == "sacrifice"):
        return None
    fodder = tuple(each for each in menu.limits if isinstance(each, Permanent))
    if menu.forced or len(fodder) < len(menu.limits):
        return None
    return deferred._replace(sacrifices=times, fodder=tuple(p for p in fodder if p != permanent))


@_guard
def nothing_unforeseen_comes_between(pending: Pending) -> bool:
    """All that is pending has a footprint, and this is the turn's last upkeep."""
    return not (pending.unknown or pending.repeats)


@_guard
@lru_cache(maxsize=1024)
def has_a_fixed_price(unit: Cost) -> bool:
    """The price depends on the age counters alone."""
    return not cost_footprint(unit).reads


@_guard
def are_best_paid_dearest_first(pending: Pending, own: list[Due], each: list[Deferred]) -> bool:
    """They share counters (CR 702.24b). The rest are generic, and paying only some is no use."""
    is_plain = all(one.optional and not one.sacrifices for one in each)
    burns = pending.table.edition.mana_burn
    return is_plain and not (burns or any(_dearness(due)[1] for due in own[1:]))


@_guard
def will_be_there_to_sacrifice(pending: Pending, permanent: Permanent) -> bool:
    """The player controls it and may sacrifice it, and nothing pending changes either."""
    id, you = permanent.id, pending.you
    depends_on = {(Aspect.CONTROL, id), *pending.board.rules_on((Aspect.PRESENCE, id))}
    if pending.table.edition.mana_burn:  # To pay before it goes may then save life.
        depends_on.add((Aspect.PRESENCE, id))
    return (
        permanent.controller == you
        and not forbids_sacrifice(pending.table, permanent, you)
        and not pending.changes(depends_on, ("dues", id))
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
        not pending.is_read(age, own)
        and not any(age in root.access.raises for root in pending.roots if root.owner != own)
        and not pending.changes(ageing.reads, own)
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
    return (
        (last_turn or not leaving.instances)
        and (pending.aims.worth(permanent) >= 0 or not pending.may_end)
        and sources not in leaving.raises
        and not pending.looks_at({graveyard}, *own)
        and not pending.is_read(presence, *own)
        and pending.comes_to_nothing(leaving, {presence, sources, graveyard}, *own)
    )


@_guard
def is_as_good_sacrificed_last(pending: Pending, fodder: Permanent, taker: Deferred) -> bool:
    """It is worth keeping, leaves quietly and will still fit, and nothing else can take it."""
    id, instance, unit = fodder.id, instance_of(taker.item), unit_of(taker.item.ability)
    asked = [touch.of for touch in cost_footprint(unit).changes] if unit else []
    fits = partial(pending.board.objects.verdict, it=fodder, instance=instance)
    depends_on = {(Aspect.PRESENCE, id), *pending.board.rules_on((Aspect.PRESENCE, id))}
    return (
        pending.aims.worth(fodder) >= 0
        and all(fits(what) for what in asked if isinstance(what, Selector))
        and leaves_quietly(pending, fodder, True)
        and not pending.changes(depends_on, ("dues", instance.source), ("dues", id))
    )

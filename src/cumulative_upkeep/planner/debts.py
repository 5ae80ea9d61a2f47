"""Which triggers need no place of their own in the search for an order.

Mana floats and life only counts at the end, so most payments lose nothing by coming last, and
most permanents gain nothing by leaving early. Those are settled together, as debts. A trigger
that touches nothing that the others touch goes first. Orders are tried only among the rest.
"""

from typing import NamedTuple, cast

from ..engine.board import Scope
from ..engine.counters import forbids_counters, replacers
from ..engine.leaving import forbids_sacrifice
from ..engine.owed import Owed
from ..engine.stack import mode_of
from ..engine.untracked import unseen_by
from ..model import cost, static
from ..model import effect as do
from ..model.ability import CumulativeUpkeep, Triggered, UpkeepPaid
from ..model.mana import GENERIC, Symbols
from ..model.selector import AGE, THEIRS, THIS, YOURS, CardsIn, Count, CountersOn, Who
from ..model.state import Permanent, StackItem
from ..script.choosing import fewest_counters
from . import reading
from .ledger import least_mana
from .stakes import COUNTER_RULES, ODD_LIFE, Stakes

_CARDS = frozenset({
    cost.Draw, cost.ExileTop, cost.Discard, do.DrawCards, do.ExileAll, do.DiscardCards, do.Search,
    cost.BottomFromGraveyard, CardsIn,
})  # fmt: skip
_THEIR_CREATURES = frozenset({
    cost.OpponentCreates, cost.PutCounters, do.CreateTokens, do.GiveControl, do.Destroy,
    do.DamageTargets,
})  # fmt: skip

_TO_THE_PLAYER = frozenset({cost.GainControl, do.GiveControl, do.DamageTargets})
"""What can bring a permanent under the player's control."""


class Debt(NamedTuple):
    """The cumulative upkeeps of one permanent, which are best paid last."""

    bills: tuple[tuple[StackItem, Symbols], ...]
    """In the order in which they are best paid."""
    permanent: Permanent | None
    """None if it has gone, and nothing is owed."""
    life: int = 0
    sacrifices: int = 0
    fodder: tuple[Permanent, ...] = ()
    optional: bool = True
    """It is also best declined last. If not, declining is a move of its own."""

    @property
    def symbols(self) -> Symbols:
        return tuple([symbol for _, symbols in self.bills for symbol in symbols])


def debts_of(stakes: Stakes) -> dict[int, Debt]:
    """By the id of each trigger on the stack that is part of one."""
    upkeeps: dict[int, list[StackItem]] = {}
    for item in stakes.table.stack[::-1]:
        if isinstance(item.ability, CumulativeUpkeep) and item.controller == stakes.you:
            upkeeps.setdefault(item.source.id, []).append(item)
    debts = {id: debt for id, items in upkeeps.items() if (debt := _debt(stakes, items))}

    def can_wait(permanent: Permanent, taker: int) -> bool:
        triggers = len(debts[permanent.id].bills) if permanent.id in debts else 0
        return (
            stakes.judge.worth(permanent) >= 0
            and stakes.is_quiet(permanent)
            and not stakes.threatened(permanent, but=taker)
            and stakes.pending[permanent.id] == triggers * stakes.any_order
        )

    return {
        item.id: debt
        for id, debt in debts.items()
        if all(can_wait(permanent, id) for permanent in debt.fodder)
        for item, _ in debt.bills
    }


def _debt(stakes: Stakes, items: list[StackItem]) -> Debt | None:
    table, you = stakes.table, stakes.you
    permanent = table.permanents.get(items[0].source.id)
    if permanent is None:
        gone = Debt(tuple((item, ()) for item in items), None)
        return gone if table.edition.battlefield_clause else None
    added = _counters_added(stakes, permanent)
    if added is None or not _can_wait(stakes, permanent):
        return None
    scope = Scope(you, permanent.id)
    units = [(item, cast(CumulativeUpkeep, item.ability).cost) for item in items]
    if len(units) > 1:
        ranked = _dearest_first(stakes, permanent, units)
        if ranked is None:
            return None
        units = ranked
    owed = [Owed().add(unit, permanent.age + added * nth) for nth, (_, unit) in enumerate(units, 1)]
    first = owed[0]
    if first.choices or (first.life and any(kind in table.statics for kind in ODD_LIFE)):
        return None
    bills = tuple(
        (item, () if stakes.judge.mana_on_trust else tuple(each.symbols.items()))
        for (item, _), each in zip(units, owed, strict=True)
    )
    debt = Debt(bills, permanent, first.life, optional=stakes.is_quiet(permanent))
    match list(first.actions.items()):
        case []:
            return debt
        case [(cost.Sacrifice(what), amount)] if stakes.last_turn and not first.symbols:
            if what != THIS and not unseen_by(table, what & YOURS, scope):
                fodder = tuple(
                    each
                    for each in table.select(what & YOURS, scope)
                    if each.id != permanent.id and not forbids_sacrifice(table, each, you)
                )
                return debt._replace(sacrifices=amount, fodder=fodder)
    return None


def _dearest_first(
    stakes: Stakes, permanent: Permanent, units: list[tuple[StackItem, cost.Cost]]
) -> list[tuple[StackItem, cost.Cost]] | None:
    """Several instances share the counters, so the dearest is paid first, if one clearly is."""
    owed = {item.id: Owed().add(unit, 1) for item, unit in units}

    def dearness(unit: tuple[StackItem, cost.Cost]) -> tuple[int, bool]:
        each = owed[unit[0].id]
        return least_mana(tuple(each.symbols.items())), bool(
            each.life or {*each.symbols} - {GENERIC}
        )

    units = sorted(units, key=dearness, reverse=True)
    plain = not any(each.actions or each.choices for each in owed.values())
    if plain and stakes.any_order and stakes.is_quiet(permanent):
        return None if any(dearness(unit)[1] for unit in units[1:]) else units
    return None


def _can_wait(stakes: Stakes, permanent: Permanent) -> bool:
    table = stakes.table
    card = table.traits(permanent)
    wanted = sum(isinstance(part, cost.RemoveCounter) for part, _ in stakes.parts)
    removers = (
        reading.mentions(ability, cost.RemoveCounter, do.RemoveCounters)
        for _, _, ability in stakes.activations
    )
    return not (
        table.turn.extra_upkeeps
        or permanent.controller != stakes.you
        or forbids_sacrifice(table, permanent, stakes.you)
        or any(isinstance(each.when, UpkeepPaid) for each in reading.reactions(card))
        or (reading.age_outlives(card) and stakes.threatened(permanent))
        or (reading.age_sizes(card) and _sizes_a_victim(stakes, permanent))
        # Its new counter may be wanted, or may be taken off again for the sake of later turns.
        or permanent.age < wanted
        or (not stakes.last_turn and any(removers))
    )


def _sizes_a_victim(stakes: Stakes, permanent: Permanent) -> bool:
    return stakes.threatened(stakes.host_of(permanent) or permanent, by_damage=True)


def _counters_added(stakes: Stakes, permanent: Permanent) -> int | None:
    """By each of its upkeeps. None if that may depend on when, or on a choice that lasts."""
    table = stakes.table
    rules = [scope.this for kind in COUNTER_RULES for _, scope in table.active(kind)]
    if not rules:
        return 1
    if any(id in stakes.upkeeps or stakes.threatened(table.permanents[id]) for id in rules):
        return None
    if forbids_counters(table, permanent, AGE):
        return 0
    effects = replacers(table, permanent, AGE, stakes.you)
    if len(effects) > 1 and not stakes.last_turn:
        return None
    added = 1
    for at in fewest_counters(effects, added):
        added = effects[at].ability.applied_to(added)
    return added


def goes_first(stakes: Stakes, item: StackItem) -> bool:
    """Whether a trigger loses nothing by resolving before all of the others."""
    table, id = stakes.table, item.source.id
    others = frozenset[type]().union(
        *(reading.kinds_in(ability) for ability, source in stakes.abilities if source.id != id)
    )
    if isinstance(item.ability, Triggered):
        idle = reading.is_idle(item.ability) or _only_tallies(stakes, item)
        return idle or _only_hurts(stakes, item, others)
    permanent = table.permanents.get(id)
    if (
        permanent is None
        or not isinstance(item.ability, CumulativeUpkeep)
        or stakes.pending[id] > 1
        or table.traits(permanent).statics
        or id in stakes.attached
        or stakes.is_watched(permanent)
        or not _can_wait(stakes, permanent)
        or any(kind in table.statics for kind in COUNTER_RULES)
    ):
        return False
    unit = item.ability.cost
    reactions = reading.reactions(table.traits(permanent))
    if isinstance(unit, cost.AddMana | cost.Say):  # Paying can only help.
        return not (reactions or table.edition.mana_burn) and stakes.judge.worth(permanent) >= 0
    younger = any(
        isinstance(part, cost.RemoveCounter | do.RemoveCounters) and part.kind in (None, AGE)
        for part, _ in stakes.parts
    )
    if younger or stakes.threatened(permanent, but=id) or stakes.may_end:
        return False
    if not all(type(effect) in _CARDS for each in reactions for effect in each.does.effects):
        return False
    match unit:
        case cost.Draw() | cost.ExileTop() | cost.Discard():
            return others.isdisjoint(_CARDS)
        case cost.BottomFromGraveyard(amount):
            return others.isdisjoint(_CARDS) and not stakes.needs_graveyards(amount, permanent)
        case cost.OpponentGainsLife():
            return not reactions
        case cost.PutCounters(on=on) if on == THIS:
            return not reactions and others.isdisjoint((cost.RemoveCounter, do.RemoveCounters))
        case cost.OpponentCreates() | cost.PutCounters():
            taken = any(do.Control in reading.vocabulary(p.card) for p in table.permanents.values())
            mine = isinstance(unit, cost.PutCounters) and THEIRS not in reading.parts(unit)
            return not (reactions or taken or mine) and others.isdisjoint(_THEIR_CREATURES)
    return False


def _only_tallies(stakes: Stakes, item: StackItem) -> bool:
    """Whether it only gives its source counters that nothing looks at before the plan ends."""
    card = item.source.card
    match mode_of(item).effects:
        case (do.AddCounters(kind, on),) if on == THIS and kind != AGE and "/" not in kind:
            reads = (
                isinstance(part, cost.RemoveCounter | do.RemoveCounters | CountersOn)
                and part.kind in (None, kind)
                for ability, _ in stakes.abilities
                for part in reading.parts(ability)
            )
            return stakes.last_turn and not (card.statics or card.mana_abilities or any(reads))
    return False


def _only_hurts(stakes: Stakes, item: StackItem, others: frozenset[type]) -> bool:
    """Whether it costs life and no more, and when it does makes no difference."""
    table = stakes.table
    scope = Scope(item.controller, item.source.id, item)
    others |= {
        kind for each in reading.reactions(item.source.card) for kind in reading.kinds_in(each)
    }
    for effect in mode_of(item).effects:
        match effect:
            case do.DealDamage(amount, Who.YOU | Who.THAT_PLAYER, None) | do.LoseLife(
                amount, Who.YOU
            ):
                counted = table.select(amount.selector, scope) if isinstance(amount, Count) else ()
                if not isinstance(amount, int | Count) or any(
                    p.id in stakes.upkeeps or stakes.threatened(p) for p in counted
                ):
                    return False
            case _:
                return False
    odd = any(kind in table.statics for kind in ODD_LIFE)
    shelter = static.PreventDamage in table.statics and not others.isdisjoint(_TO_THE_PLAYER)
    return not (odd or shelter or stakes.may_end) and (
        do.GainLife not in others or stakes.life_is_ample
    )

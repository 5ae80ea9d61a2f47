"""CR 605.3: activating mana abilities, and spending the mana."""

from collections import Counter

from ..model import event, static
from ..model.errors import IllegalMove
from ..model.mana import Payment, Pool, Yield, pool_of, scaled
from ..model.rules import Rule
from ..model.state import Permanent
from .board import Scope
from .choices import may
from .counters import remove_counters
from .leaving import sacrifice
from .life import Origin, damage_player, pay_life
from .pools import set_pool
from .sources import bonus_mana
from .status import tap
from .table import Table


async def pay_mana(table: Table, scope: Scope, payment: Payment) -> None:
    """Carry out a payment that has been checked."""
    name = scope.you
    taps, spend, _ = payment
    forgone: dict[int, Pool] = {}
    if static.BonusMana in table.statics:
        forgone, spend = await _forgo_bonus(table, scope, payment)
    used: dict[int, int] = {}
    flow = list(table.players[name].pool)
    for at, (source, way, copies, feed) in enumerate(taps):
        taken = used.get(source, 0)
        used[source] = taken + copies
        if source + taken not in table.permanents:  # An earlier activation has taken it away.
            raise IllegalMove("illegal-taps", Rule.MANA_ABILITY, player=name)
        permanent = table.split(source + taken, copies)
        made = scaled(way.makes, copies)
        if at in forgone:
            made = pool_of(made + scaled(forgone[at], -1))
        if feed:
            table.emit(event.PoolChanged(Rule.PAY_MANA, name, feed, "spent"))
        await _activate(table, permanent, way, made)
        flow += made + scaled(feed, -1)
    if spend:
        table.emit(event.PoolChanged(Rule.PAY_MANA, name, spend, "spent"))
    if taps or spend:
        set_pool(table, name, pool_of([*flow, *scaled(spend, -1)]))


async def _activate(table: Table, permanent: Permanent, way: Yield, made: Pool) -> None:
    name, card = permanent.controller, table.traits(permanent)
    ability = card.mana_abilities[way.ability]
    if ability.taps:
        permanent = tap(table, permanent)
    table.emit(event.TappedForMana(Rule.MANA_ABILITY, name, permanent, made))
    if ability.life:
        pay_life(table, name, ability.life * permanent.copies)
    if ability.removes:
        remove_counters(table, permanent.id, ability.removes, 1)
    if ability.sacrifices:
        sacrifice(table, name, [table.permanents[permanent.id]])
    if ability.damage:
        damage_player(table, Origin(card, permanent.id), name, ability.damage * permanent.copies)
    if ability.then:
        from .effects import follow  # Effects ask for payments, so the import must wait.

        await follow(table, Scope(name, permanent.id), ability.then)


async def _forgo_bonus(
    table: Table, scope: Scope, payment: Payment
) -> tuple[dict[int, Pool], Pool]:
    """Offer to turn down optional bonus mana that the payment can do without.

    Return what each tap goes without, and the mana that is then spent.
    """
    flow = [*table.players[scope.you].pool, *scaled(payment.spend, -1)]
    for each in payment.taps:
        flow += scaled(each.way.makes, each.copies) + scaled(each.feed, -1)
    spare, spend = Counter(dict(pool_of(flow))), Counter(dict(payment.spend))
    forgone: dict[int, Pool] = {}
    for at, each in enumerate(payment.taps):
        optional = each.way.bonus and bonus_mana(table, table.permanents[each.source], True)
        for bonus, amount in optional:
            # Any spare mana of its type can stand in for it, and its own is used up first.
            alike = [m for m in (bonus, *spare) if m.type == bonus.type and m.only_for != "spell"]
            alike = [m for m in dict.fromkeys(alike) if m.snow or not bonus.snow]
            left = min(sum(spare[m] for m in alike) // amount, each.copies) * amount
            left = min(left, spare[bonus] + spend[bonus])
            if not left or await may(table, scope, "bonus-mana"):
                continue
            forgone[at] = (*forgone.get(at, ()), (bonus, left))
            for mana in alike:
                taken = min(left, spare[mana])
                spare[mana] -= taken
                spend[mana] += taken
                spend[bonus] -= taken
                left -= taken
    return forgone, pool_of(spend.items())

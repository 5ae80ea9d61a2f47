"""CR 605.3: activating mana abilities, and spending the mana."""

from ..model import event, static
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
    forgone = await _forgone(table, scope, payment) if static.BonusMana in table.statics else {}
    used: dict[int, int] = {}
    flow = list(table.players[name].pool)
    for at, (source, way, copies, feed) in enumerate(taps):
        taken = used.get(source, 0)
        used[source] = taken + copies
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


async def _forgone(table: Table, scope: Scope, payment: Payment) -> dict[int, Pool]:
    """Optional bonus mana that the payment can do without, and that the player turns down."""
    flow = [*table.players[scope.you].pool, *scaled(payment.spend, -1)]
    for each in payment.taps:
        flow += scaled(each.way.makes, each.copies) + scaled(each.feed, -1)
    spare = dict(pool_of(flow))
    forgone = {}
    for at, each in enumerate(payment.taps):
        optional = each.way.bonus and bonus_mana(table, table.permanents[each.source], True)
        copies = min((spare.get(mana, 0) // n for mana, n in optional), default=0)
        if copies and not await may(table, scope, "bonus-mana"):
            forgone[at] = scaled(optional, min(copies, each.copies))
            spare = dict(pool_of([*spare.items(), *scaled(forgone[at], -1)]))
    return forgone

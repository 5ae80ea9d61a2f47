"""Which sources *Pay* taps: those that a plan would, within the seat's limits where it can be."""

from collections import Counter
from collections.abc import Iterator

from ..engine.board import Scope
from ..engine.game import Game, table_of
from ..engine.life import life_lost_to, origin_of
from ..engine.sources import untapped_sources
from ..mana.budget import Budget, Needs, Stock, budget, for_spells
from ..model import effect as do
from ..model.ability import AtStep, Triggered
from ..model.decision import Pay
from ..model.errors import IllegalMove
from ..model.mana import Bill, Payment, Source, Yield
from ..model.selector import TAPPED, THIS, Who, exists
from ..model.state import permanent_behind
from ..planner.aims import SAFE_LIFE
from ..script.mana_policy import Terms, choose_payment, later_steps, terms_of
from .snapshot import Preferences


def preferred_payment(game: Game, decision: Pay, seat: Preferences) -> Payment:
    """It spares the later payments on the stack first, and then the seat's life and open mana."""
    terms = terms_of(decision)
    if decision.on_trust or not (decision.bill.symbols and decision.purse.sources):
        return choose_payment(game, terms)
    later = later_steps(game, terms)
    afterwards = {
        s.id: for_spells(s.yields)
        for s in untapped_sources(game.purse(seat.player, "spell")).sources
    }
    members: dict[Stock, list[Source]] = {}
    for source in decision.purse.sources:
        ways = frozenset((0, _with_later_damage(game, source, way)) for way in source.yields)
        stock = Stock(ways, stays=True, afterwards=afterwards.get(source.id, ()))
        members.setdefault(stock, []).append(source)
    stocks = {stock: sum(each.copies for each in held) for stock, held in members.items()}
    bills = [step for step in (decision.bill, *later) if isinstance(step, Bill)]
    life = game.player(seat.player).life - sum(bill.life for bill in bills)
    steps = (
        decision.purse.pool,
        *(s._replace(life=0) if isinstance(s, Bill) else s for s in (decision.bill, *later)),
    )
    needs = Needs((*steps, Bill()), limits=decision.purse.limits, most_paid=max(0, life))
    for limited in _within_limits(needs, seat, life):
        if found := budget(stocks, limited):
            if found.one_time and (spare := life - max(SAFE_LIFE, seat.min_life)) > found.life:
                found = budget(stocks, limited._replace(most_lost=spare, life_first=False)) or found
            chosen = decision.purse._replace(sources=tuple(_sources(found, members)))
            payment = _from(game, Terms(seat.player, chosen, decision.bill, owed=later))
            if payment and game.accepts(payment):
                return payment
    return choose_payment(game, terms)


def _within_limits(needs: Needs, seat: Preferences, life: int) -> Iterator[Needs]:
    for most_lost in max(0, life - max(1, seat.min_life)), None:
        for reserve in dict.fromkeys((seat.reserve, ())):
            yield needs._replace(most_lost=most_lost, reserve=reserve)


def _with_later_damage(game: Game, source: Source, way: Yield) -> Yield:
    """With what it deals its controller later in the turn for being tapped, as Mana Vault does."""
    table, id = table_of(game), permanent_behind(source.id)
    if id is None or not way.stays_tapped:
        return way
    permanent, damage = table.permanents[id], 0
    for trigger in table.traits(permanent).all(Triggered):
        if isinstance(trigger.when, AtStep) and trigger.condition == exists(THIS & TAPPED):
            for each in trigger.does.effects if trigger.when.step != "upkeep" else ():
                if isinstance(each, do.DealDamage) and each.players is Who.YOU:
                    dealt = table.amount(each.amount, Scope(permanent.controller, id))
                    damage += life_lost_to(table, origin_of(table, id), permanent.controller, dealt)
    return way._replace(damage_later=way.damage_later + damage)


def _sources(found: Budget, members: dict[Stock, list[Source]]) -> Iterator[Source]:
    wanted: Counter[Stock] = Counter()
    for stock, _, copies in found.taps:
        wanted[stock] += copies
    for stock in wanted:
        for source in members[stock]:
            if taken := min(wanted[stock], source.copies):
                wanted[stock] -= taken
                yield source._replace(copies=taken)


def _from(game: Game, terms: Terms) -> Payment | None:
    try:
        return choose_payment(game, terms)
    except IllegalMove:
        return None

"""Permanents entering, and the triggers that `abilities.moment_of` lets the games play."""

import numpy as np

from ..model import effect as do
from ..model.cost import PayMana
from .abilities import Moment
from .kinds import CARD
from .payment import Quote
from .pool import TOTAL, Ints, Mask
from .table import Table


def enter(table: Table, kinds: Ints, games: Ints, tapped: Mask) -> None:
    """Put a permanent onto each of these battlefields. Its mana is there at once, if it can be."""
    setup = table.setup
    table.put(kinds, games)
    table.note("enter", games, kinds)
    is_creature = np.array(["Creature" in kind.card.types for kind in setup.kinds])
    rests = tapped | is_creature[kinds]  # CR 302.6
    table.resting[kinds[rests], games[rests]] += 1
    present = set(np.flatnonzero(np.bincount(kinds)).tolist())
    for source in setup.steady:
        if not (source.way.upkeep_only or present.isdisjoint(source.kinds)):
            making = games[np.isin(kinds, source.kinds, kind="table") & ~rests]
            if source.way in setup.kinds[source.kinds[0]].bonuses:
                making = making[table.pool[0, TOTAL, making] > 0]  # It needs a land left to tap.
            table.pool[:, :, making] += source.supply * table.strength(source, making)
    for kind, effects in setup.triggers["enters"]:
        if kind in present:
            resolve(table, effects, games[kinds == kind])


def trigger(table: Table, moment: Moment, card_in: Mask) -> None:
    """Resolve what triggers in this step: the forecast card's, in the games of `card_in`."""
    for kind, effects in table.setup.triggers[moment]:
        copies = table.battlefield[kind].copy() if kind != CARD else card_in & table.kept
        for nth in range(int(copies.max())):
            resolve(table, effects, np.flatnonzero(copies > nth))


def repeats(games: Ints, times: Ints) -> list[Ints]:
    """For doing something a different number of times in each game: who does it the nth time."""
    return [games[times > nth] for nth in range(times.max(initial=0))]


def resolve(table: Table, effects: tuple[do.Effect, ...], games: Ints) -> None:
    for effect in effects:
        match effect:
            case do.GainLife(amount):
                table.life[games] += table.amount(amount, games)
            case do.LoseLife(amount):
                table.life[games] -= table.amount(amount, games)
            case do.DealDamage(amount):
                table.damage(games, table.amount(amount, games))
            case do.DrawCards(amount):
                for drawing in repeats(games, table.amount(amount, games)):
                    table.draw(drawing)
            case do.DiscardCards():
                for discarding in repeats(games, table.hand.sum(axis=0)[games]):
                    table.discard(discarding)
            case do.SacrificeOne(what):
                table.sacrifice(table.setup.fitting(what), games)
            case do.ReturnOne(what):
                table.bounce(table.setup.fitting(what), games)
            case do.FlipACoin(if_lost):
                lost = table.random.random(len(games)) < 0.5
                table.note("flip", games, 1 - lost)
                resolve(table, if_lost, games[lost])
            case do.SacrificeThis():
                table.lose(games, "itself")
            case do.RemoveCounters(_, str(kind), int(amount)):
                table.counters_of(kind)[games] -= amount
            case do.MayPay(PayMana(symbols), _, otherwise):
                life = table.life[games] - table.setup.least_life
                quote = Quote(table, games, table.setup.sets.demand(symbols), life, "card")
                quote.pay()
                resolve(table, otherwise, games[~quote.payable])
            case do.If(condition, then, otherwise):
                holds = table.holds(condition, games)
                resolve(table, then, games[holds])
                resolve(table, otherwise, games[~holds])

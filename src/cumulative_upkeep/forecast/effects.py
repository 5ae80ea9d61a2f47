"""Permanents entering, and the triggers that `abilities.moment_of` lets the games play."""

from typing import assert_never, cast

import numpy as np

from ..model import effect as do
from .abilities import Moment, PlayedEffect
from .kinds import CARD
from .pool import TOTAL, Ints, Mask
from .table import Games, add, store


def enter(table: Games, kinds: Ints, games: Ints, tapped: Mask) -> None:
    """Put a permanent onto each of these battlefields. Its mana is there at once, if it can be."""
    setup = table.setup
    present = set(np.flatnonzero(np.bincount(kinds)).tolist())
    growing = {
        source: table.strength(source, games)
        for source in setup.steady
        if any(present.intersection(setup.fitting(what)) for what in source.way.counts)
    }
    pool = table.pool.take(games, axis=2)
    add(table.battlefield, kinds, games, 1)
    table.note("enter", games[~tapped], kinds[~tapped])
    table.note("enter-tapped", games[tapped], kinds[tapped])
    is_creature = np.array(["Creature" in kind.card.types for kind in setup.kinds])
    rests = tapped | is_creature[kinds]  # CR 302.6
    add(table.tapped, kinds[tapped], games[tapped], 1)
    add(table.sick, kinds[rests & ~tapped], games[rests & ~tapped], 1)

    for source in setup.steady:
        if source not in growing and present.isdisjoint(source.kinds):
            continue
        strength = table.strength(source, games)
        new = np.zeros(len(games), bool)
        for kind in present.intersection(source.kinds):
            new |= (kinds == kind) & ~rests
        if setup.is_bonus(source):
            new &= pool[0, TOTAL] > 0  # It needs a land left to tap.
        gain = new * strength
        if source in growing:
            # Tolarian Academy counts the new artifact, unless it may have been tapped by now.
            untapped = (growing[source] == 0) | ~table.has_spent[games]
            older = table.count(table.battlefield, source.kinds, games) - new
            older -= table.count(table.tapped, source.kinds, games)
            older -= table.count(table.sick, source.kinds, games)
            gain += np.maximum(older, 0) * untapped * (strength - growing[source])
        pool += source.supply * gain
    store(table.pool, games, pool)

    for kind, effects in setup.triggers["enters"]:
        if kind in present:
            resolve(table, effects, games[kinds == kind])


def trigger(table: Games, moment: Moment, card_in: Mask) -> None:
    """Resolve what triggers in this step: the forecast card's, in the games of `card_in`."""
    for kind, effects in table.setup.triggers[moment]:
        zone = table.tapped if moment == "draw-if-tapped" else table.battlefield
        copies = zone[kind].copy() if kind != CARD else card_in & table.kept
        for nth in range(int(copies.max())):
            resolve(table, effects, np.flatnonzero(copies > nth))


def repeats(games: Ints, times: Ints) -> list[Ints]:
    """For doing something a different number of times in each game: who does it the nth time."""
    return [games[times > nth] for nth in range(times.max(initial=0))]


def resolve(table: Games, effects: tuple[do.Effect, ...], games: Ints) -> None:
    for effect in effects:
        assert isinstance(effect, PlayedEffect)  # `moment_of` lets no other through.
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
                    table.discard(discarding, "discard-all")
            case do.SacrificeOne(what):
                table.sacrifice(table.setup.fitting(what), games, "choose")
            case do.ReturnOne(what):
                table.bounce(table.setup.fitting(what), games, "choose")
            case do.FlipACoin(if_lost):
                lost = table.random.random(len(games)) < 0.5
                table.note("flip", games, 1 - lost)
                resolve(table, if_lost, games[lost])
            case do.SacrificeThis():
                table.lose(games, "itself")
            case do.RemoveCounters(_, kind, removed):
                table.counters_of(cast(str, kind))[games] -= cast(int, removed)
            case do.If(condition, then, otherwise):
                holds = table.holds(condition, games)
                resolve(table, then, games[holds])
                resolve(table, otherwise, games[~holds])
            case _:
                assert_never(effect)

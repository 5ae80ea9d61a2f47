"""CR 608.2c: following the instructions of a resolving ability, in order.

Each module plays one group of effects, and gives their footprints.
"""

from collections.abc import Iterable
from typing import assert_never

from ...model import effect as do
from ...model import footprint as fp
from ...model import limits
from ...model.footprint import UP, Aspect, Footprint
from ...model.selector import Who
from ..board import Scope
from ..choices import may
from ..coins import flip
from ..costs import cost_footprint
from ..payment import optional_cost
from ..table import Table
from . import cards, continuous, permanents, players


async def follow(table: Table, scope: Scope, effects: Iterable[do.Effect]) -> None:
    for effect in effects:
        if table.over:
            return
        if isinstance(effect, do.PlayerEffect):
            await players.follow(table, scope, effect)
        elif isinstance(effect, do.CardEffect):
            await cards.follow(table, scope, effect)
        elif isinstance(effect, do.PermanentEffect):
            await permanents.follow(table, scope, effect)
        elif isinstance(effect, do.ContinuousEffect):
            await continuous.follow(table, scope, effect)
        else:
            await _branch(table, scope, effect)


def effects_footprint(effects: Iterable[do.Effect]) -> Footprint:
    return fp.joined(map(_footprint, effects))


def _footprint(effect: do.Effect) -> Footprint:
    if isinstance(effect, do.PlayerEffect):
        return players.footprint(effect)
    if isinstance(effect, do.CardEffect):
        return cards.footprint(effect)
    if isinstance(effect, do.PermanentEffect):
        return permanents.footprint(effect)
    if isinstance(effect, do.ContinuousEffect):
        return continuous.footprint(effect)
    return _branch_footprint(effect)


async def _branch(table: Table, scope: Scope, effect: do.Branch) -> None:
    match effect:
        case do.May(effects):
            if await may(table, scope):
                await follow(table, scope, effects)
        case do.MayPay(price, then, otherwise):
            await follow(
                table, scope, then if await optional_cost(table, scope, price) else otherwise
            )
        case do.If(condition, then, otherwise):
            await follow(table, scope, then if table.holds(condition, scope) else otherwise)
        case do.FlipACoin(if_lost):
            if not await flip(table, scope):
                await follow(table, scope, if_lost)
        case do.ForEachPlayer(effects):
            outer = scope.that_player
            for scope.that_player in table.apnap():
                await follow(table, scope, effects)
            scope.that_player = outer
        case _:
            assert_never(effect)


def _branch_footprint(effect: do.Branch) -> Footprint:
    match effect:
        case do.May(effects):
            return effects_footprint(effects)
        case do.MayPay(price, then, otherwise):
            return cost_footprint(price) | effects_footprint(then + otherwise)
        case do.If(condition, then, otherwise):
            return fp.reading(condition) | effects_footprint(then + otherwise)
        case do.FlipACoin(if_lost):
            flipped = fp.changes(Aspect.COINS, Who.YOU, UP, 1) | Footprint(chance=True)
            return flipped | effects_footprint(if_lost)
        case do.ForEachPlayer(effects):
            each = effects_footprint(effects)
            theirs = each.replacing(Who.THAT_PLAYER, Who.OPPONENTS).repeated(limits.PLAYERS.most)
            return each.replacing(Who.THAT_PLAYER, Who.YOU) | theirs
        case _:
            assert_never(effect)

"""Effects on life, on damage and on the course of the game."""

from typing import assert_never

from ...model import effect as do
from ...model import event, limits, static
from ...model import footprint as fp
from ...model.decision import Pick
from ...model.footprint import DOWN, UP, Aspect, Footprint
from ...model.rules import Rule
from ...model.selector import TARGET, Amount, Is, IsChosen, Selector, Who
from ...model.state import OnStack, Permanent, Shield
from ..board import Scope
from ..leaving import lose_and_leave
from ..life import damage_permanent, damage_player, gain_life, lose_life, origin_of
from ..pools import make_mana
from ..stack import copy_ability
from ..table import Table
from ..targets import on_stack
from ..turn import end_the_turn
from ..untracked import measure, reach
from ..winning import win


async def follow(table: Table, scope: Scope, effect: do.PlayerEffect) -> None:
    match effect:
        case do.GainLife(amount, who):
            for name in table.whom(who, scope):
                gain_life(table, name, measure(table, amount, scope))
        case do.LoseLife(amount, who):
            for name in table.whom(who, scope):
                lose_life(table, name, measure(table, amount, scope))
        case do.DealDamage(amount, players, permanents):
            origin, dealt = origin_of(table, scope.this), measure(table, amount, scope)
            for name in table.whom(players, scope) if players else ():
                damage_player(table, origin, name, dealt)
            for permanent in reach(table, permanents, scope) if permanents else ():
                damage_permanent(table, origin, permanent.id, dealt)
        case do.DamageTargets(each):
            origin = origin_of(table, scope.this)
            for aim, share in scope.item.targets if scope.item else ():
                dealt = share if each is None else measure(table, each, scope)
                if isinstance(aim, str):
                    damage_player(table, origin, aim, dealt)
                elif isinstance(aim, int) and aim in table.permanents:
                    damage_permanent(table, origin, aim, dealt)
        case do.ShieldYou(prevented):
            _raise_shield(table, scope, prevented, None, None)
        case do.ShieldFromSource(what):
            options = _damage_sources(table, scope, what)
            picked = await table.ask(Pick(scope.you, "shield-source", scope.item, options, True))
            if picked and picked.copies > 1:
                table.single(picked.id)
            if isinstance(what, IsChosen):  # The shield may outlast the permanent that chose.
                what = Is(table.chosen(what.nth, scope) or "")
            _raise_shield(table, scope, None, picked.id if picked else None, what)
        case do.ExtraUpkeep():
            added = limits.UPKEEPS.check(table.turn.extra_upkeeps + 1)
            table.turn = table.turn._replace(extra_upkeeps=added)
            table.emit(event.TimeAdded(Rule.EXTRA_STEP, table.turn.active, "upkeep"))
        case do.EndTheTurn():
            await end_the_turn(table)
        case do.CopyTarget():
            for aim in scope.targets:
                if isinstance(aim, OnStack) and (original := on_stack(table, aim.id)):
                    await copy_ability(table, original, may_retarget=True)
        case do.WinTheGame():
            win(table, scope.you)
        case do.LoseTheGame():
            if by := table.held_by(static.YouCantLose, scope.you):
                table.emit(event.Forbidden(Rule.CANT_WINS, "lose", scope.you, by))
            else:
                lose_and_leave(table, {scope.you: Rule.LOSES_BY_EFFECT})
        case do.MakeMana(makes, amount, only_for):
            times = measure(table, amount, scope)
            make_mana(table, scope, tuple((kind, times) for kind in makes), only_for)
        case _:
            assert_never(effect)


def footprint(effect: do.PlayerEffect) -> Footprint:
    match effect:
        case do.GainLife(amount, who):
            return fp.changes(Aspect.LIFE, who, UP, amount)
        case do.LoseLife(amount, who):
            return fp.changes(Aspect.LIFE, who, DOWN, amount)
        case do.DealDamage(amount, players, permanents):
            return _damage(amount, players, permanents)
        case do.DamageTargets(each):
            return _damage(each, TARGET, TARGET)
        case do.ShieldYou() | do.ShieldFromSource():
            return fp.modifies(Aspect.DAMAGE, Who.YOU)
        case do.ExtraUpkeep():
            return fp.changes(Aspect.STEPS, Who.EVERYONE)
        case do.WinTheGame():
            return fp.changes(Aspect.GAME, Who.EVERYONE)
        case do.LoseTheGame():
            return fp.changes(Aspect.GAME, Who.YOU, DOWN)
        case do.MakeMana(makes, times):
            return fp.changes(Aspect.MANA, Who.YOU, UP, len(makes)).repeated(times)
        case do.EndTheTurn() | do.CopyTarget():
            return fp.ANYTHING
        case _:
            assert_never(effect)


def _damage(
    amount: Amount | None, players: Who | Selector | None, permanents: Selector | None
) -> Footprint:
    victims = (Aspect.LIFE, players), (Aspect.DAMAGE, players), (Aspect.TOUGHNESS, permanents)
    return fp.joined(fp.changes(aspect, of, DOWN, amount) for aspect, of in victims if of)


def _damage_sources(table: Table, scope: Scope, what: Selector) -> tuple[Permanent, ...]:
    """CR 609.7a: the source of an ability on the stack may be chosen even if it has left."""
    pending = filter(None, (table.known(item.source.id) for item in reversed(table.stack)))
    fitting = [p for p in pending if table.fits(what, table.known_traits(p), scope, p)]
    return tuple({p.id: p for p in (*fitting, *table.select(what, scope))}.values())


def _raise_shield(
    table: Table, scope: Scope, amount: int | None, source: int | None, quality: Selector | None
) -> None:
    if by := table.known(scope.this):
        shield, player = Shield(by, amount, source, quality), table.players[scope.you]
        table.seat(player._replace(shields=(*player.shields, shield)))
        table.emit(event.ShieldRaised(Rule.PREVENTION, scope.you, shield))

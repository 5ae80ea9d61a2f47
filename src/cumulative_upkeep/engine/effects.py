"""CR 608.2c: following the instructions of a resolving ability, in order."""

from collections.abc import Iterable
from functools import partial
from itertools import product
from typing import Literal

from ..model import effect as do
from ..model import event, limits, pile
from ..model.ability import Keyword
from ..model.decision import UNTRACKED, Assume, Pick, Word
from ..model.position import Entry
from ..model.rules import Rule
from ..model.selector import TARGET, THIS, YOURS, Is, IsChosen, Selector
from ..model.state import CardIn, OnStack, Permanent, Shield
from . import layers
from .board import Scope
from .choices import (
    arrange,
    color_words,
    land_type_words,
    may,
    pick_cards,
    pick_permanent,
    pick_word,
)
from .coins import flip
from .cost_actions import remove_some
from .counters import put_counters, remove_counters
from .entering import enter
from .leaving import Departure, destroy, forbids_sacrifice, leave, sacrifice
from .life import damage_permanent, damage_player, gain_life, lose_life, origin_of
from .payment import optional_cost
from .stack import copy_ability
from .status import apply_changes, attach, can_attach, set_tapped
from .table import Table
from .targets import on_stack, vet_assumed
from .tokens import create_tokens
from .turn import end_the_turn
from .untracked import measure, reach, trust, unseen_by
from .winning import win
from .zones import add_cards, discard, draw, move_cards, shuffle, take_cards, top_cards


async def follow(table: Table, scope: Scope, effects: Iterable[do.Effect]) -> None:
    for effect in effects:
        if table.over:
            return
        for kind in (_control_flow, _players, _cards, _permanents, _continuous, _game):
            if await kind(table, scope, effect):
                break
        else:
            raise TypeError(f"no rule plays {effect!r}")


async def _control_flow(table: Table, scope: Scope, effect: do.Effect) -> bool:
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
            for scope.that_player in table.apnap():
                await follow(table, scope, effects)
        case _:
            return False
    return True


async def _players(table: Table, scope: Scope, effect: do.Effect) -> bool:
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
                elif isinstance(aim, int):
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
        case _:
            return False
    return True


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


async def _cards(table: Table, scope: Scope, effect: do.Effect) -> bool:
    you = scope.you
    match effect:
        case do.DrawCards(amount, who):
            for name in table.whom(who, scope):
                scope.this_way = draw(table, name, measure(table, amount, scope))
        case do.DiscardCards(number, who):
            for name in table.whom(who, scope):
                await discard(table, scope, name, number)
        case do.PutBackOnTop() if "hand" in table.players[you].untracked:
            trust(table, scope, you, "hand")
        case do.PutBackOnTop():
            if hand := table.players[you].hand:
                where = CardIn(you, "hand", None)
                cards = await pick_cards(table, scope, you, "put-back", where, hand, 1, 1)
                move_cards(table, you, cards, "hand", "library", "put-back", Rule.INSTRUCTION)
        case do.ExileAll(who, libraries):
            zone: Literal["library", "graveyard"] = "library" if libraries else "graveyard"
            for name in table.whom(who, scope):
                if zone in table.players[name].untracked:
                    trust(table, scope, name, zone)
                cards = table.players[name].pile(zone)
                move_cards(table, name, cards, zone, "exile", "exiled", Rule.EXILE)
        case do.Sift(looked_at):
            await _sift(table, scope, looked_at)
        case do.Shuffle():
            await shuffle(table, scope, you)
        case do.Search(what, tapped):
            await _search(table, scope, what, tapped)
        case do.Reanimate(changes):
            for aim in scope.targets:
                if isinstance(aim, CardIn) and aim.card:
                    lasting = _fixed(table, scope, changes)
                    await enter(table, Entry(aim.card), you, source=aim.zone, changes=lasting)
        case _:
            return False
    return True


async def _sift(table: Table, scope: Scope, amount: int) -> None:
    you = scope.you
    top = top_cards(table, you, amount)
    if "library" in table.players[you].untracked:
        trust(table, scope, you, "library")
    elif top:
        where = CardIn(you, "library", None)
        exiled = await pick_cards(table, scope, you, "exile", where, top, 0, pile.size(top))
        move_cards(table, you, exiled, "library", "exile", "exiled", Rule.EXILE)
        kept = await arrange(table, scope, you, pile.without(top, exiled))
        take_cards(table, you, "library", kept)
        add_cards(table, you, "library", kept)


async def _search(table: Table, scope: Scope, what: Selector, tapped: bool) -> None:
    """CR 701.23b: a player need not find what a hidden zone holds."""
    you = scope.you
    player = table.players[you]
    held = pile.tally(player.library)
    options = tuple(CardIn(you, "library", c) for c in held if c and table.fits(what, c, scope))
    unseen = what if None in held or "library" in player.untracked else None
    decision = Pick(you, "search", scope.item, options, optional=True, unseen=unseen)
    found = await table.ask(decision, partial(vet_assumed, table, scope, what))
    assumed = isinstance(found, Assume)
    table.emit(event.Searched(Rule.SEARCH, you, found and found.card, assumed))
    if found:
        take_cards(table, you, "library", ((None if assumed else found.card, 1),))
        await enter(table, Entry(found.card, tapped=tapped), you)
    elif "library" in player.untracked:
        trust(table, scope, you, "library")
    await shuffle(table, scope, you)


async def _permanents(table: Table, scope: Scope, effect: do.Effect) -> bool:
    match effect:
        case do.CreateTokens(token, amount, who):
            for name in table.whom(who, scope):
                create_tokens(table, scope, token, measure(table, amount, scope), name)
        case do.AddCounters(kind, on, amount):
            for permanent in reach(table, on, scope):
                await put_counters(table, scope, permanent.id, kind, measure(table, amount, scope))
        case do.RemoveCounters():
            await _remove_counters(table, scope, effect)
        case do.Destroy(what):
            destroy(table, reach(table, what, scope))
        case do.SacrificeThis():
            sacrifice(table, scope.you, table.select(THIS, scope))
        case do.SacrificeOne(what, who):
            for name in table.whom(who, scope):
                await _sacrifice_one(table, scope, name, what)
        case do.ReturnOne(what):
            options = _own(table, scope, scope.you, what)
            if picked := await pick_permanent(table, scope, scope.you, "return", options):
                leave(table, [Departure(picked.id, "hand", Rule.INSTRUCTION)])
        case do.SetTapped(what, tapped):
            set_tapped(table, reach(table, what, scope), tapped)
        case do.AttachToTarget():
            for this, host in product(table.select(THIS, scope), table.select(TARGET, scope)):
                if can_attach(table, table.traits(this), scope, host):
                    attach(table, this.id, host)
        case _:
            return False
    return True


async def _remove_counters(table: Table, scope: Scope, effect: do.RemoveCounters) -> None:
    scope.this_way = 0
    for permanent in table.select(effect.on, scope):
        if effect.up_to is not None:
            most = table.amount(effect.up_to, scope)
            scope.this_way += await remove_some(table, scope, permanent, effect.kind, 0, most)
            continue
        for kind, held in permanent.counters:
            if effect.kind in (None, kind):
                scope.this_way += remove_counters(table, permanent.id, kind, effect.amount or held)


def _own(table: Table, scope: Scope, name: str, what: Selector) -> list[Permanent | Word]:
    """One player's permanents that fit, and the untracked ones if there may be any."""
    theirs = Scope(name, scope.this)
    unseen = unseen_by(table, what & YOURS, theirs)
    if unseen:
        trust(table, scope, *unseen[0])
    return [*table.select(what & YOURS, theirs), *([UNTRACKED] if unseen else [])]


async def _sacrifice_one(table: Table, scope: Scope, name: str, what: Selector) -> None:
    options = _own(table, scope, name, what)
    bars = {p: forbids_sacrifice(table, p, scope.you) for p in options if isinstance(p, Permanent)}
    allowed = [o for o in options if not (isinstance(o, Permanent) and bars[o])]
    if picked := await pick_permanent(table, scope, name, "sacrifice", allowed):
        sacrifice(table, name, [picked])
    elif bars and not allowed:
        permanent, by = next(iter(bars.items()))
        table.emit(event.Forbidden(Rule.CANT_WINS, "sacrifice", permanent, by))


async def _continuous(table: Table, scope: Scope, effect: do.Effect) -> bool:
    match effect:
        case do.Apply(to, changes, until_end_of_turn):
            fixed = _fixed(table, scope, changes)
            apply_changes(table, reach(table, to, scope), fixed, until_end_of_turn)
        case do.GainOnce(to, ability):
            lacking = [
                p for p in reach(table, to, scope) if ability not in table.traits(p).abilities
            ]
            apply_changes(table, lacking, (do.Gains(ability),))
        case do.GiveControl(what, to, until_end_of_turn):
            given = reach(table, what, scope)
            for name in table.whom(to, scope) if to else table.living():
                if theirs := [table.permanents[p.id] for p in given if to or p.owner == name]:
                    apply_changes(table, theirs, (do.Control(name),), until_end_of_turn)
        case do.ChangeColorWord():
            old = await pick_word(table, scope, "old-color", color_words())
            new = await pick_word(table, scope, "new-color", color_words(without=old))
            apply_changes(table, table.select(TARGET, scope), (do.ReplaceColorWord(old, new),))
        case do.GainLandwalk():
            land_type = await pick_word(table, scope, "land-type", land_type_words())
            landwalk = do.Gains(Keyword("landwalk", land_type))
            apply_changes(table, table.select(THIS, scope), (landwalk,), until_end_of_turn=True)
        case _:
            return False
    return True


def _fixed(table: Table, scope: Scope, changes: Iterable[do.Change]) -> tuple[do.Change, ...]:
    """CR 608.2h: what an effect reads from the game, it reads once."""

    def fix(change: do.Change) -> do.Change:
        match change:
            case do.Gets(power, toughness):
                return do.Gets(measure(table, power, scope), measure(table, toughness, scope))
            case do.Gains(ability) if giver := table.known(scope.this):
                return do.Gains(layers.granted_by(ability, giver))
            case do.ReturnsAtUntap():
                return do.ReturnsAtUntap(scope.you)
        return change

    return tuple(map(fix, changes))


async def _game(table: Table, scope: Scope, effect: do.Effect) -> bool:
    match effect:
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
        case _:
            return False
    return True

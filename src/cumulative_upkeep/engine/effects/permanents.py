"""Effects that make, take, tap and attach permanents, or change their counters."""

from itertools import product
from typing import assert_never

from ...model import effect as do
from ...model import event
from ...model import footprint as fp
from ...model.decision import UNTRACKED, Word
from ...model.footprint import DOWN, UP, Aspect, Footprint
from ...model.rules import Rule
from ...model.selector import ANY, TARGET, THIS, YOURS, ControlledBy, OwnedBy, Selector, Who
from ...model.state import Permanent
from ..board import Scope
from ..choices import pick_permanent
from ..counters import put_counters, remove_counters, remove_some
from ..leaving import Departure, destroy, forbids_sacrifice, leave, sacrifice
from ..status import attach, can_attach, set_tapped
from ..table import Table
from ..tokens import create_tokens
from ..untracked import measure, reach, trust, unseen_by


async def follow(table: Table, scope: Scope, effect: do.PermanentEffect) -> None:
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
            assert_never(effect)


def footprint(effect: do.PermanentEffect) -> Footprint:
    match effect:
        case do.CreateTokens(token, amount, who):
            return fp.produces(token, who, amount)
        case do.AddCounters(kind, on, amount):
            return fp.changes_counters(kind, on, UP, amount)
        case do.RemoveCounters(on, of_kind, number, up_to):
            return fp.changes_counters(of_kind, on, DOWN, number if up_to is None else up_to)
        case do.Destroy(what):
            return fp.changes(Aspect.PRESENCE, what, DOWN)
        case do.SacrificeThis():
            return fp.changes(Aspect.PRESENCE, THIS, DOWN, 1)
        case do.SacrificeOne(what, Who.YOU):
            return fp.changes(Aspect.PRESENCE, what & YOURS, DOWN, 1)
        case do.SacrificeOne(what, who):
            # `what` is read as the one who sacrifices would read it.
            says_you = any(isinstance(atom, ControlledBy | OwnedBy) for atom in what.atoms())
            theirs = (ANY if says_you else what) & ControlledBy(who)
            gone = fp.changes(Aspect.PRESENCE, theirs, DOWN) | fp.reading(*what.atoms())
            return gone | Footprint(chance=True)
        case do.ReturnOne(what):
            gone = fp.changes(Aspect.PRESENCE, what & YOURS, DOWN, 1)
            return gone | fp.changes(Aspect.HAND, Who.EVERYONE, UP, 1)
        case do.SetTapped(what, tapped):
            return fp.changes(Aspect.TAPPED, what, UP if tapped else DOWN)
        case do.AttachToTarget():
            return fp.ANYTHING
        case _:
            assert_never(effect)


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

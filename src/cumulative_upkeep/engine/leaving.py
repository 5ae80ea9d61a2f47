"""Permanents leaving the battlefield, and players leaving the game."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ..model import effect as do
from ..model import event, static
from ..model.ability import CumulativeUpkeep, Dies, Leaves
from ..model.event import Outcome
from ..model.rules import Rule
from ..model.state import Permanent, StackItem, Zone
from . import triggers
from .table import Table
from .winning import lose
from .zones import add_cards, exiles_instead


class Departure(NamedTuple):
    id: int
    to: Zone
    rule: Rule


def leave(table: Table, departures: Iterable[Departure]) -> None:
    """All at once, so that each sees the others go (CR 603.10a)."""
    moves = []
    for id, to, rule in departures:
        permanent = table.permanents[id]
        by = _exiles_instead(table, permanent, to)
        to = "exile" if by else to
        triggers.happened_to(table, Leaves, permanent)
        if to == "graveyard":
            triggers.happened_to(table, Dies, permanent)
        moves.append((permanent, to, rule, by))
    for permanent, to, rule, by in moves:
        if not permanent.token:  # CR 111.7
            add_cards(table, permanent.owner, to, ((permanent.own_card, permanent.copies),))
        table.emit(event.Left(rule, permanent, to))
        if by:
            table.emit(event.Replaced(Rule.REPLACEMENT, by, "exile"))
    if moves:
        table.remove([permanent for permanent, *_ in moves])


def forbids_sacrifice(table: Table, permanent: Permanent, cause: str) -> Permanent | None:
    """`cause` controls the ability that asks for it."""
    by = table.first(
        static.CantBeSacrificed,
        lambda ability, scope: table.matches(ability.what, permanent, scope),
    )
    if by is None and cause != permanent.controller:
        return table.held_by(static.OpponentsCantMakeYouSacrifice, permanent.controller)
    return by


def sacrifice(table: Table, player: str, permanents: Iterable[Permanent]) -> None:
    departures = []
    for permanent in permanents:
        if permanent.controller != player:  # CR 701.21a: only its controller can.
            table.emit(event.Forbidden(Rule.SACRIFICE, "sacrifice", permanent, None))
        elif by := forbids_sacrifice(table, permanent, player):
            table.emit(event.Forbidden(Rule.CANT_WINS, "sacrifice", permanent, by))
        else:
            departures.append(Departure(permanent.id, "graveyard", Rule.SACRIFICE))
    leave(table, departures)


def destroy(table: Table, permanents: Iterable[Permanent]) -> None:
    departures = []
    for permanent in permanents:
        if "indestructible" in table.traits(permanent).keywords:
            table.emit(event.Forbidden(Rule.INDESTRUCTIBLE, "destroy", permanent, permanent))
        else:
            departures.append(Departure(permanent.id, "graveyard", Rule.DESTROY))
    leave(table, departures)


def drop(
    table: Table, item: StackItem, why: Literal["countered", "missed", "ceased"], rule: Rule
) -> None:
    """Record that an ability, now off the stack, will not resolve."""
    if isinstance(item.ability, CumulativeUpkeep):
        outcome = Outcome.MISSED if why == "missed" else Outcome.COUNTERED
        source = table.known(item.source.id) or item.source
        table.emit(event.UpkeepEnded(rule, item.controller, source, outcome, item))
    else:
        table.emit(event.Unresolved(rule, item, why))


def clear_stack(table: Table, rule: Rule, of: str | None = None) -> None:
    """Abilities cease to exist: all of them, or one player's."""
    for item in reversed(table.stack):
        if of in (None, item.controller):
            drop(table, item, "ceased", rule)
    table.stack = [item for item in table.stack if of not in (None, item.controller)]
    table.waiting = [item for item in table.waiting if of not in (None, item.controller)]


def lose_and_leave(table: Table, losers: Mapping[str, Rule]) -> None:
    """A game that ends stays as it was. One that goes on loses their objects (CR 800.4a)."""
    lose(table, losers)
    if table.over:
        return
    for name in losers:
        table.emit(event.PlayerLeft(Rule.LEAVE_GAME, name))
        player = table.players[name]
        table.seat(player._replace(library=(), hand=(), graveyard=(), exile=(), pool=(), owes=()))
    owned = [p for p in table.battlefield() if p.owner in losers]
    for permanent in owned:  # CR 603.6c: it triggers abilities as any other way of leaving does.
        triggers.happened_to(table, Leaves, permanent)
    table.remove(owned)
    table.phased_out = {id: p for id, p in table.phased_out.items() if p.owner not in losers}
    ended = {do.Control(name) for name in losers}
    for held in table.permanents, table.phased_out:
        for id, permanent in held.items():
            effects = tuple(e for e in permanent.effects if ended.isdisjoint(e.changes))
            held[id] = permanent._replace(effects=effects)
    table.restructure()
    left_behind = [p for p in table.battlefield() if p.controller in losers]
    leave(table, [Departure(p.id, "exile", Rule.LEAVE_GAME) for p in left_behind])
    for name in losers:
        clear_stack(table, Rule.LEAVE_GAME, of=name)
    table.missed = [item for item in table.missed if item.controller not in losers]


def _exiles_instead(table: Table, permanent: Permanent, to: Zone) -> Permanent | None:
    if to != "exile" and any(do.ExiledIfItLeaves() in e.changes for e in permanent.effects):
        return permanent
    return exiles_instead(table, permanent.owner, permanent.token) if to == "graveyard" else None

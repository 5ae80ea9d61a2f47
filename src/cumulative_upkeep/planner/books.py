"""Keeping a lazy search's ledger in step with the game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..engine.sources import purse_of
from ..model import event, static
from ..model.decision import Pay
from ..model.mana import Purse, Source
from ..model.rules import Rule
from ..model.selector import AGE
from ..model.state import Permanent, State
from . import reading
from .ledger import Ledger, StandIns
from .line import Node
from .options import Asked
from .stakes import ODD_LIFE, Stakes


def noted(node: Node, stakes: Stakes) -> tuple[Node, list[Source]]:
    """Enter the sources and the pool. The sources that are left must be activated as moves."""
    table, you = stakes.table, stakes.you
    purse = Purse(table.players[you].pool)
    if not node.sources_known:
        purse = purse_of(table, you, "upkeep")
    quiet, loud = [], []
    for source in purse.sources:
        permanent = table.permanents[source.id]
        ways = tuple([way for way in source.yields if stakes.is_loud(permanent, way)])
        if ways:
            loud.append(source._replace(yields=ways))
            source = source._replace(yields=tuple(w for w in source.yields if w not in ways))
        if source.yields:
            quiet.append(source)
    ledger, state = node.ledger.seeing(quiet), node.state
    if purse.pool:
        ledger, state = ledger.adding(purse.pool), with_player(state, you, pool=())
    if ledger.odd_life or any(kind in table.statics for kind in ODD_LIFE):
        life = table.players[you].life
        lowest, highest, floor = ledger.odd_life or (life, life, None)
        floors = [a.life for a, scope in table.active(static.LifeFloor) if scope.you == you]
        odd_life = min(lowest, life), max(highest, life), max(floors, default=floor)
        ledger = ledger._replace(odd_life=odd_life)
    return node._replace(state=state, ledger=ledger, sources_known=not loud), loud


def updated(
    node: Node, asked: Asked, events: Sequence[event.Event], you: str, stand_ins: StandIns | None
) -> Node:
    """Enter what an action promised to pay, and strike out the sources that it needed itself."""
    ledger = node.ledger
    for decision, paid in asked:
        if isinstance(decision, Pay) and decision.player == you and paid and decision.bill.symbols:
            ledger = ledger.adding(decision.bill._replace(life=0))
    for happened in events:
        if isinstance(happened, event.Left) and happened.rule is Rule.SACRIFICE:
            gone = happened.permanent
            ledger = ledger.without(gone.id, gone.copies, only_using_up=True)
            if stand_ins and stand_ins.entry_of(gone.id):
                stand_ins = stand_ins._replace(amount=stand_ins.amount + gone.copies)
                ledger = ledger._replace(stand_ins=stand_ins)
    for permanent in _tapped(events):
        ledger = ledger.without(permanent.id, permanent.copies)
    changed = ledger.steps != node.ledger.steps or any(_changes_sources(e, ledger) for e in events)
    return node._replace(ledger=ledger, sources_known=node.sources_known and not changed)


def _changes_sources(happened: event.Event, ledger: Ledger) -> bool:
    """Whether some source may now be activated in a way that it could not be before."""
    match happened:
        case event.Left(permanent=gone):
            return reading.hampers_mana(gone.card)
        case event.LifeChanged(change=change):
            return change > 0 or ledger.odd_life is not None
        case event.DamageDealt():
            return ledger.odd_life is not None
        case event.CountersChanged(kind=kind):
            return kind != AGE
    return isinstance(
        happened, event.Entered | event.ControlChanged | event.StatusChanged | event.EffectBegan
    )


def _tapped(events: Iterable[event.Event]) -> Iterator[Permanent]:
    for happened in events:
        if isinstance(happened, event.TappedForMana):
            yield happened.permanent
        elif isinstance(happened, event.StatusChanged) and happened.status == "tapped":
            yield from happened.permanents


def with_player(state: State, name: str, **changes: Any) -> State:
    players = tuple(p._replace(**changes) if p.name == name else p for p in state.players)
    return state._replace(players=players)


def on_trust(state: State, name: str) -> State:
    return with_player(state, name, untracked=state.player(name).untracked | {"mana"})

"""What the player can do with priority, less what is no better than something else."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import mana as solver
from ..engine.board import Scope
from ..engine.game import Game
from ..engine.leaving import forbids_sacrifice
from ..engine.table import Table
from ..model import action, cost
from ..model.ability import Activated, CumulativeUpkeep
from ..model.mana import Bill, Purse, Source, Tap
from ..model.position import Entry
from ..model.selector import YOURS
from ..model.state import StackItem, State
from . import reading
from .debts import Debt, debts_of, goes_first
from .goal import Judge
from .ledger import StandIns
from .line import Node
from .prospects import Prospects
from .stakes import Stakes


class Move(NamedTuple):
    action: action.Action
    item: StackItem | None = None
    only_declining: bool = False
    stand_ins: StandIns | None = None
    prospects: Prospects | None = None
    """Of the position that it is made in."""


def next_move(node: Node, table: Table, judge: Judge) -> Move:
    """Between the upkeeps that are planned, the game just goes on."""
    if table.stack:
        return Move(action.Resolve(), table.stack[-1])
    if table.turn.step == "before":
        return Move(action.Begin(judge.player))
    if judge.goal.land and node.land_to_play and table.turn.step == "main":
        return Move(action.Enter(Entry(judge.goal.land), judge.player))
    return Move(action.Advance())


def choices(
    node: Node, stakes: Stakes, sources: Iterable[Source], *, lazy: bool
) -> tuple[list[Move], list[Debt] | None]:
    """The moves within an upkeep, and the debts if it can be ended by settling them."""
    table = stakes.table
    in_any_order = all(item.id in node.loose for item in table.stack)
    debts = debts_of(stakes) if lazy and (in_any_order or not node.loose) else {}
    if in_any_order:
        items = [item for item in table.stack[::-1] if item.id not in debts]
        first = next((item for item in items if lazy and goes_first(stakes, item)), None)
        if first:
            return [Move(action.Resolve(), first)], None
        moves = [
            Move(action.Resolve(), item, stand_ins=_stand_ins(node, stakes, item) if lazy else None)
            for item in items
        ]
        moves += [
            Move(action.Resolve(), item, only_declining=True)
            for item in table.stack[::-1]
            if item.id in debts and not debts[item.id].optional
        ]
        can_end = not items
    else:
        optional = [debt for debt in debts.values() if debt.optional and len(debt.bills) == 1]
        can_end = not node.loose and len(optional) == len(table.stack)
        moves = [] if can_end else [Move(action.Resolve(), item) for item in _next(node, table)]
    if can_end and table.turn.extra_upkeeps and not table.stack:
        moves.append(Move(action.Advance()))
        can_end = False
    if not any(isinstance(item.ability, Activated) for item in table.stack):
        moves += [Move(action.Activate(source.id, nth)) for source, nth, _ in stakes.activations]
    if table.stack:
        moves += [
            Move(action.TapForMana(stakes.you, taps))
            for taps in _floats(table, sources, stakes.you)
        ]
    return moves, list({debt.bills: debt for debt in debts.values()}.values()) if can_end else None


def _stand_ins(node: Node, stakes: Stakes, item: StackItem) -> StandIns | None:
    """For an upkeep that sacrifices permanents, the sources among which the choice can wait."""
    table, judge, ledger = stakes.table, stakes.judge, node.ledger
    unit = item.ability.cost if isinstance(item.ability, CumulativeUpkeep) else None
    if not isinstance(unit, cost.Sacrifice) or not stakes.last_turn:
        return None
    if judge.reserve or ledger.stand_ins:
        return None
    if any(reading.hampers_mana(p.card) and not p.attached_to for p in table.permanents.values()):
        return None
    plain = {h.id for h in ledger.holdings if not any(way.uses_up for _, way in h.offers)}
    among = tuple(
        p
        for p in table.select(unit.what & YOURS, Scope(stakes.you, item.source.id))
        if p.id in plain
        and (p.owner, p.tapped, p.token, judge.worth(p)) == (stakes.you, False, False, 0)
        and not (p.id in stakes.pending or p.id in stakes.attached or p.counters or p.card.statics)
        and not reading.searched_abilities(table.traits(p))
        and stakes.is_quiet(p)
        and not (
            stakes.threatened(p, but=item.source.id) or forbids_sacrifice(table, p, stakes.you)
        )
    )
    return StandIns(item.source.id, among) if len(among) > 1 else None


def _next(node: Node, table: Table) -> list[StackItem]:
    if table.stack[-1].id in node.loose:
        return [item for item in table.stack if item.id in node.loose]
    return table.stack[-1:]


def _floats(table: Table, sources: Iterable[Source], player: str) -> Iterator[tuple[Tap, ...]]:
    """Each way to activate one of these sources, fed from the pool."""
    pool = table.players[player].pool
    for source in sources:
        for way in source.yields:
            feeds = solver.ways(Purse(pool), Bill(way.cost, purpose="ability"))
            yield from ((Tap(source.id, way, 1, feed.spend),) for feed in feeds)


def begins_upkeep(move: Move, game: Game) -> bool:
    return game.turn.step == "upkeep" and isinstance(move.action, action.Begin | action.Advance)


def on_top(state: State, items: Sequence[StackItem]) -> State:
    """The state in which these resolve next, the first one first."""
    ids = {item.id for item in items}
    return state._replace(stack=(*(i for i in state.stack if i.id not in ids), *items[::-1]))

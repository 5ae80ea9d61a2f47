"""What the search works out about one node, before it tries a move there."""

from collections.abc import Hashable
from functools import cached_property

from ..engine.sources import purse_of
from ..engine.table import Table
from ..model.mana import Source
from . import deferred_mana
from .aims import Aims
from .deferred_payments import Deferred
from .dependence import Dependence, outline
from .line import Node
from .moves import Move, choices
from .pending import Pending
from .pruning import Pruning
from .upper_bound import UpperBound

Boards = dict[Hashable, Dependence]


def dependence_of(
    table: Table, aims: Aims, earlier: Dependence | None, known: Boards
) -> Dependence:
    """That of an earlier position is used for as long as it holds."""
    shape = outline(table)
    if earlier and shape <= earlier.outline:
        return earlier
    zones = (p.library + p.hand + p.graveyard for p in table.players.values())
    key = frozenset(shape), frozenset(card for cards in zones for card, _ in cards)
    if key not in known or not known[key].objects.has_seen(table.stack):
        known[key] = Dependence(table, aims.player, aims.goal.land)
    return known[key]


class Analysis:
    def __init__(
        self, node: Node, table: Table, board: Dependence, aims: Aims, pruning: Pruning
    ) -> None:
        self.node = node
        """With its ledger up to date."""
        self.table = table
        self._aims = aims
        self._pruning = pruning
        self.complete = True
        """False if the moves leave out a use of mana that might matter."""
        turns = aims.turns_left(node.standing) + (not node.standing.in_upkeep)
        now = self._now = Pending(table, board, aims) if node.standing.in_upkeep else None
        later = Pending(table, board, aims, turns) if turns else None
        self._sources = self._enter_sources(now, later) if now else []
        self.bound = UpperBound(self.node, now, later, self._sources)
        self.pending = self.bound.pending

    def _enter_sources(self, now: Pending, later: Pending | None) -> list[Source]:
        """Enter in the ledger what can wait, and return the sources that are moves instead."""
        node, table, player = self.node, self.table, self.table.players[now.you]
        if table.over or self._aims.mana_on_trust:
            return []
        if Pruning.DEFERRED_MANA not in self._pruning:
            return list(purse_of(table, now.you, "upkeep").sources)
        if node.sources_known and not player.pool:
            return []
        ledger, sources = deferred_mana.noted(node.ledger, now, later)
        needs_feeding = any(way.cost for source in sources for way in source.yields)
        self.complete = (
            not needs_feeding
            and deferred_mana.floating_mana_only_pays(now, later)
            and deferred_mana.can_be_made_before_it_is_asked_for(now, sources)
        )
        table.seat(player._replace(pool=()))
        state = node.state._replace(players=tuple(table.players.values()))
        self.node = node._replace(state=state, ledger=ledger, sources_known=not sources)
        return sources

    @cached_property
    def choices(self) -> tuple[list[Move], list[Deferred] | None]:
        """The moves, and the deferred payments if settling them can end the upkeep."""
        table, node = self.table, self.node
        if table.over:
            return [], []
        if self._now:
            return choices(node, self._now, self._sources, self._pruning)
        following = self._aims.next_action(node.standing, node.state)
        return [Move(following, table.stack[-1] if table.stack else None)], None

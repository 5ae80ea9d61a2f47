"""The sources that an upkeep may yet take from opponents, at their best."""

from collections.abc import Collection, Iterable
from functools import cached_property

from ..engine.board import Scope
from ..engine.owed import Owed
from ..engine.sources import purse_of
from ..engine.table import Table
from ..model import cost
from ..model.mana import Source
from ..model.state import Permanent
from . import reading
from .ledger import Ledger
from .line import Node
from .stakes import Stakes


class Borrowing:
    """One entry stands in for all that is taken, and can make what any of those could."""

    def __init__(self, node: Node, stakes: Stakes, owed: Iterable[tuple[int, Owed]]) -> None:
        """`owed` is what the upkeeps on the stack ask for, by their permanents' ids."""
        self._node = node
        self._stakes = stakes
        self._you = you = stakes.you
        self._wanted = [
            (amount, stakes.table.select(part.what, Scope(you, id)))
            for id, each in owed
            for part, amount in each.actions.items()
            if isinstance(part, cost.GainControl)
        ]
        self._amount = sum(amount for amount, _ in self._wanted)
        theirs = {p.id: p for _, among in self._wanted for p in among if p.controller != you}
        self.takeable = list(theirs.values())

    @property
    def is_plain(self) -> bool:
        """Whether all that can be taken is good for mana and for nothing else."""
        table, judge = self._stakes.table, self._stakes.judge
        lent = any(p.owner != p.controller for _, among in self._wanted for p in among)
        if lent and len(self._wanted) > 1:  # One may hand back what the other then takes.
            return False
        return not any(map(judge.worth, self.takeable)) and all(
            reading.is_inert(card)
            and reading.has_steady_mana(card)
            and not reading.is_used_up(card)
            for card in map(table.traits, self.takeable)
        )

    @cached_property
    def table(self) -> Table:
        if not self.takeable:
            return self._stakes.table
        state = self._node.state
        stand_in = self._taken(self.takeable[0])._replace(id=state.clock, copies=self._amount)
        return Table(state._replace(permanents=(*state.permanents, stand_in)), [])

    @cached_property
    def ledger(self) -> Ledger:
        return self._node.ledger.seeing(self.sources(()) if self.takeable else ())

    def sources(self, gone: Collection[int]) -> list[Source]:
        """All of the player's, once these permanents have gone."""
        state = self._node.state
        taken = {p.id: self._taken(p) for p in self.takeable}
        permanents = tuple(taken.get(p.id, p) for p in state.permanents if p.id not in gone)
        table = Table(state._replace(permanents=permanents), [])
        sources = purse_of(table, self._you, "upkeep").sources
        ways = {way: None for each in sources if each.id in taken for way in each.yields}
        borrowed = [Source(state.clock, self._amount, tuple(ways))] if taken else []
        return [each for each in sources if each.id not in taken] + borrowed

    def _taken(self, permanent: Permanent) -> Permanent:
        you = self._you
        return permanent._replace(controller=you, default_controller=you, effects=(), tapped=False)

"""Mana that the search has promised, without yet saying which sources make it."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..mana.budget import Offer, most_of
from ..model.mana import GENERIC, Bill, Pool, Source, Symbols
from ..model.state import Permanent


class Holding(NamedTuple):
    """All the ways in which some copies of a source could have been activated so far."""

    id: int
    copies: int
    offers: frozenset[Offer]


class StandIns(NamedTuple):
    """Sources that differ only in their mana. The search sacrificed the first few, and which of
    them really go is settled with the bills."""

    taker: int
    among: tuple[Permanent, ...]
    amount: int = 0

    def entry_of(self, id: int) -> Permanent | None:
        return next((p for p in self.among if p.id <= id < p.id + p.copies), None)


class Ledger(NamedTuple):
    steps: tuple[Bill | Pool, ...] = ()
    holdings: tuple[Holding, ...] = ()
    """In order of id. A source stays here when it has left: it could be tapped in response."""
    odd_life: tuple[int, int, int | None] | None = None
    """Where the timing of life matters: the lowest and highest total, and any floor under it."""
    stand_ins: StandIns | None = None

    @property
    def stage(self) -> int:
        return sum(isinstance(step, Bill) for step in self.steps)

    def adding(self, step: Bill | Pool) -> "Ledger":
        return self._replace(steps=(*self.steps, step))

    def seeing(self, sources: Iterable[Source]) -> "Ledger":
        """Note what can be activated now. An offer that needs no mana is kept at its earliest."""
        stage = self.stage
        holdings = list(self.holdings)
        for id, copies, yields in sources:
            at = carve(holdings, id, copies)
            offers = holdings[at].offers
            known = {way for _, way in offers if not way.cost}
            if new := [(stage, way) for way in yields if way not in known]:
                holdings[at] = Holding(id, copies, offers.union(new))
        return self._replace(holdings=tuple(holdings))

    def without(self, id: int, copies: int, *, only_using_up: bool = False) -> "Ledger":
        """These copies were needed for something else, so they were not activated before."""
        holdings = list(self.holdings)
        at = carve(holdings, id, copies)
        offers = (each for each in holdings[at].offers if only_using_up and not each[1].uses_up)
        holdings[at] = Holding(id, copies, frozenset(offers))
        return self._replace(holdings=tuple(each for each in holdings if each.offers))

    def room(self, symbol: str = GENERIC) -> int:
        """No more of this symbol can be paid on top of the bills so far."""
        room = sum(_most(offers, symbol) * copies for _, copies, offers in self.holdings)
        for step in self.steps:
            if not isinstance(step, Bill):
                room += sum(amount for _, amount in step)
            elif symbol == GENERIC:
                room -= least_mana(step.symbols)
        return room


@lru_cache(1_000)
def _most(offers: frozenset[Offer], symbol: str) -> int:
    return most_of([way for _, way in offers], symbol)


def least_mana(symbols: Symbols) -> int:
    return sum(count for symbol, count in symbols if symbol[-1] != "P")


def carve(holdings: list[Holding], id: int, copies: int) -> int:
    """Give these ids a holding of their own, and return its place. Entries only ever split."""
    at = bisect_right(holdings, id, key=lambda holding: holding.id) - 1
    if at < 0 or id >= holdings[at].id + holdings[at].copies:
        holdings.insert(at + 1, Holding(id, copies, frozenset()))
        return at + 1
    start, size, offers = holdings[at]
    if (start, size) != (id, copies):
        pieces = (start, id - start), (id, copies), (id + copies, start + size - id - copies)
        holdings[at : at + 1] = [Holding(first, n, offers) for first, n in pieces if n > 0]
    return at + (id > start)

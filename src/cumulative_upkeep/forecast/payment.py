"""Paying mana in many games at once.

The pool pays what it can. Where that is not enough, a search over the reserves (Signets, filter
lands, painful and one-time sources) finds the payment that gives up the least.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from .pool import TOTAL, Demand, Ints, Mask, spend
from .setup import LIFE_POINTS, Reserve
from .table import Table, add, store

Purpose = Literal["upkeep", "card", "spell"]
"""One-time mana is kept for the forecast card and its upkeep."""

_ROUNDS = 3
"""How often the search goes through the sources that have a fee."""
_BEAM = 64
"""The most half-finished payments that the search keeps for one game."""


class Offer(NamedTuple):
    """A reserve, and for each game how many are ready and how many times each makes its mana."""

    reserve: Reserve
    ready: Ints
    strength: Ints


@dataclass
class Lines:
    """Lines of play, a column for each. `game` says which of the paying games it belongs to."""

    game: Ints
    pool: Ints
    life: Ints
    damage: Ints
    points: Ints
    used: Ints
    """A row for each offer."""

    def __getitem__(self, which: Ints | Mask) -> "Lines":
        columns = np.flatnonzero(which) if which.dtype == bool else which
        return Lines(*(array.take(columns, axis=-1) for array in vars(self).values()))

    def __len__(self) -> int:
        return len(self.game)

    @staticmethod
    def joined(parts: list["Lines"]) -> "Lines":
        arrays = zip(*(vars(part).values() for part in parts), strict=True)
        return Lines(*(np.concatenate(same, axis=-1) for same in arrays))

    def best(self, rank: Ints, most: int) -> "Lines":
        """For each game, at most this many lines: those of the lowest rank."""
        order = np.lexsort((rank, self.game))
        games = self.game[order]
        return self[order[np.arange(len(games)) - np.searchsorted(games, games) < most]]


def offers(table: Table, games: Ints, purpose: Purpose) -> list[Offer]:
    found = []
    for reserve in table.setup.reserves:
        barred = reserve.main_phase_only if purpose == "upkeep" else reserve.way.upkeep_only
        if barred or (purpose == "spell" and not reserve.lasts):
            continue
        kind = reserve.kind
        if reserve.from_hand:
            ready = table.hand[kind].take(games)
        else:
            ready = (table.battlefield[kind] - table.tapped[kind] - table.sick[kind]).take(games)
        if ready.any():
            strength = table.strength(reserve, games)
            found.append(Offer(reserve, ready * ((ready > 0) & (strength > 0)), strength))
    return found


def ceiling(table: Table, games: Ints, among: list[Offer]) -> Ints:
    """The pool, if every reserve could make all of its alternatives and any mana paid its fee."""
    pool: Ints = table.pool[0].take(games, axis=1)
    gains: dict[tuple[int, int], Ints] = {}
    for reserve, ready, strength in among:
        gain = reserve.supply[0] * strength
        if reserve.fee:
            gain[TOTAL] -= reserve.fee.amounts[TOTAL]
        gain *= ready * (gain > 0)
        gains[reserve.slot] = np.maximum(gains.get(reserve.slot, gain), gain)
    return sum(gains.values(), pool)


def mana_for_spells(table: Table, games: Ints) -> Ints:
    """How much mana is untapped, one-time sources aside."""
    lasting = offers(table, games, "spell")
    without_fees = ceiling(table, games, [o for o in lasting if not o.reserve.fee])[TOTAL]
    return np.where(without_fees > 0, ceiling(table, games, lasting)[TOTAL], 0)


class Quote:
    """The best payment in each of some games. Nothing changes until `pay`."""

    def __init__(
        self, table: Table, games: Ints, demand: Demand, life: Ints, purpose: Purpose
    ) -> None:
        """`life` is the most that each game's mana sources may cost."""
        self.table = table
        self.games = games
        self.demand = demand
        self.spare_life = np.maximum(life, 0)
        self.exposed = ~table.is_shielded(games)
        self.offers = offers(table, games, purpose)
        self.fees = np.zeros(len(games), np.int16)
        for offer in self.offers:
            self.fees += offer.ready * (offer.reserve.fee is not None)
        self.ceiling = ceiling(table, games, self.offers)

        hopeful = np.flatnonzero(demand.shortfall(self.ceiling) == 0)
        start = Lines(
            hopeful,
            table.pool.take(games[hopeful], axis=2),
            life=np.zeros(len(hopeful), np.int32),
            damage=np.zeros(len(hopeful), np.int32),
            points=np.zeros(len(hopeful), np.int32),
            used=np.zeros((len(self.offers), len(hopeful)), np.int16),
        )
        self.lines = self._search(start)
        self.payable: Mask = np.zeros(len(games), bool)
        self.payable[self.lines.game] = True

    def pay(self, where: Mask | None = None) -> Ints:
        """Pay in every game that can, or in those of them `where` it holds. Returns those."""
        table = self.table
        lines = self.lines if where is None else self.lines[where[self.lines.game]]
        games = self.games[lines.game]
        left, pain = spend(lines.pool, self.demand.of(lines.game))
        store(table.pool, games, left)
        table.has_spent[games] |= self.demand.of(lines.game).amounts[TOTAL] > 0
        life = table.life[games]
        table.life[games] -= lines.life
        table.damage(games, lines.damage + pain)
        table.note("life", games, table.life[games] - life)
        for offer, used in zip(self.offers, lines.used, strict=True):
            if used.any():
                _use(table, offer.reserve, games[used > 0], used[used > 0])
        return games

    def _search(self, start: Lines) -> Lines:
        """Let each line go on with none, one or more of each offer in turn, until it pays."""
        paying, open_lines = self._sort(start)
        if not (self.offers and open_lines):
            return paying
        hurts = self._pain(paying) > 0
        settled, finished = paying[~hurts], [paying[hurts]]
        reserves = list(enumerate(offer.reserve for offer in self.offers))
        with_fees = [nth for nth, reserve in reserves if reserve.fee]
        restricted = [nth for nth, reserve in reserves if reserve.way.upkeep_only]
        order = [nth for nth, _ in reserves if nth not in restricted]
        for _ in range(min(max(1, len(with_fees)), _ROUNDS)):
            open_lines = self._go_through(order, open_lines, finished)
            self._go_through(restricted, open_lines, finished)  # Last: it may pay no fee.
            # One source's mana pays another's fee, so where nothing has paid, try other orders.
            unpaid = np.ones(len(self.games), bool)
            unpaid[np.concatenate([lines.game for lines in finished])] = False
            order, open_lines = with_fees, open_lines[unpaid[open_lines.game]]
        lines = Lines.joined(finished)
        return Lines.joined([settled, lines.best(self._price(lines), 1)])

    def _go_through(self, order: Iterable[int], open_lines: Lines, finished: list[Lines]) -> Lines:
        """Add the lines that come to pay to `finished`, and return those that are still open."""
        for nth in order if open_lines else ():
            lines = open_lines
            while lines := self._activate(lines, nth):
                paying, lines = self._sort(lines)
                finished.append(paying)
                open_lines = Lines.joined([open_lines, lines])
            if np.bincount(open_lines.game).max() > _BEAM:
                rank = (self._lack(open_lines) << 32) + self._price(open_lines)
                open_lines = open_lines.best(rank, _BEAM)
        return open_lines

    def _sort(self, lines: Lines) -> tuple[Lines, Lines]:
        """Those that pay, and those to go on with: a reserve may yet spare a pain land."""
        covered = self.demand.of(lines.game).shortfall(lines.pool[0]) == 0
        pays = covered & (self._life_lost(lines) <= self.spare_life[lines.game])
        return lines[pays], lines[~covered | (self._pain(lines) > 0)]

    def _pain(self, lines: Lines) -> Ints:
        return self.demand.of(lines.game).shortfall(lines.pool[1])

    def _life_lost(self, lines: Lines) -> Ints:
        return lines.life + (lines.damage + self._pain(lines)) * self.exposed[lines.game]

    def _price(self, lines: Lines) -> Ints:
        return lines.points + LIFE_POINTS * self._life_lost(lines)

    def _lack(self, lines: Lines) -> Ints:
        """How far a line is from paying without pain."""
        demand = self.demand.of(lines.game)
        gaps = demand.gaps(lines.pool[0]) + demand.gaps(lines.pool[1])
        lack: Ints = gaps.sum(axis=0, dtype=np.int64)
        return lack

    def _activate(self, lines: Lines, nth: int) -> Lines:
        """The lines that can use this offer once more, having done so."""
        reserve, ready, strength = self.offers[nth]
        same_card = [n for n, offer in enumerate(self.offers) if offer.reserve.slot == reserve.slot]
        able = lines.used[same_card].sum(axis=0) < ready[lines.game]
        if reserve.fee:
            able &= reserve.fee.shortfall(lines.pool[0]) == 0
        lines = lines[able]
        if not lines:
            return lines
        lack = self._lack(lines)
        if reserve.fee:
            lines.pool, pain = spend(lines.pool, reserve.fee)
            lines.damage += pain
        lines.pool += reserve.supply * strength[lines.game]
        lines.life += reserve.way.life
        lines.damage += reserve.way.damage
        lines.points += reserve.points
        lines.used[nth] += 1
        # Mana that brings the payment no nearer is of use only for a fee.
        may_feed = self.fees[lines.game] > (reserve.fee is not None)
        return lines[may_feed | (self._lack(lines) < lack)]


def _use(table: Table, reserve: Reserve, games: Ints, copies: Ints) -> None:
    index = reserve.kind
    kind = table.setup.kinds[index]
    table.note(f"use-{reserve.way.uses or 'tap'}", np.repeat(games, copies), index)
    if reserve.from_hand:
        table.hand[index, games] -= copies
        table.graveyard[games] += copies
    elif not reserve.way.uses:
        table.tapped[index, games] += copies
    else:
        add(table.battlefield, index, games, -copies)
        # With its last counter gone, a land that has no other use is sacrificed.
        if reserve.way.uses == "card" or (kind.counters == 1 and len(kind.ways) == 1):
            table.graveyard[games] += copies
        else:
            add(table.battlefield, index + 1, games, copies)
            table.tapped[index + 1, games] += copies

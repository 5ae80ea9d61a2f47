"""Paying mana in many games at once.

The pool pays what it can. Where that is not enough, a search over the reserves (Signets, filter
lands, painful and one-time sources) finds the payment that gives up the least.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from .pool import TOTAL, Demand, Ints, Mask, spend
from .setup import LIFE_POINTS, Reserve
from .table import Table

Purpose = Literal["upkeep", "card", "spell"]
"""One-time mana is kept for the forecast card and its upkeep."""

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
            ready = table.hand[kind][games]
        else:
            ready = (table.battlefield[kind] - table.tapped[kind] - table.resting[kind])[games]
        if ready.any():
            strength = table.strength(reserve, games)
            found.append(Offer(reserve, np.maximum(ready, 0) * (strength > 0), strength))
    return found


def ceiling(table: Table, games: Ints, among: list[Offer]) -> Ints:
    """The pool, if every reserve could make all of its alternatives and any mana paid its fee."""
    pool: Ints = table.pool[0].take(games, axis=1)
    gains: dict[int, Ints] = {}
    for reserve, ready, strength in among:
        gain = reserve.supply[0] * strength
        if reserve.fee:
            gain[TOTAL] -= reserve.fee.amounts[TOTAL]
        gains[reserve.kind] = np.maximum(gains.get(reserve.kind, 0), gain * ready)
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
        enough = self._pays(start)
        self.lines = start[enough]
        if self.offers and not enough.all():
            self.lines = Lines.joined([self.lines, *self._search(start[~enough])])
        self.payable: Mask = np.zeros(len(games), bool)
        self.payable[self.lines.game] = True

    def pay(self, where: Mask | None = None) -> Ints:
        """Pay in every game that can, or in those of them `where` it holds. Returns those."""
        table = self.table
        lines = self.lines if where is None else self.lines[where[self.lines.game]]
        games = self.games[lines.game]
        table.pool[:, :, games], pain = spend(lines.pool, self.demand.of(lines.game))
        table.life[games] -= lines.life
        table.damage(games, lines.damage + pain)
        for offer, used in zip(self.offers, lines.used, strict=True):
            if used.any():
                _use(table, offer.reserve, games[used > 0], used[used > 0])
        return games

    def _life_lost(self, lines: Lines) -> Ints:
        pain = self.demand.of(lines.game).shortfall(lines.pool[1])
        return lines.life + (lines.damage + pain) * self.exposed[lines.game]

    def _pays(self, lines: Lines) -> Mask:
        covered: Mask = self.demand.of(lines.game).shortfall(lines.pool[0]) == 0
        return covered & (self._life_lost(lines) <= self.spare_life[lines.game])

    def _search(self, short: Lines) -> list[Lines]:
        """Let each line go on with none, one or more of each offer in turn, until it pays."""
        finished = []
        for nth in range(len(self.offers)):
            lines = short
            while lines := self._activate(lines, nth):
                pays = self._pays(lines)
                finished.append(lines[pays])
                lines = lines[~pays]
                short = Lines.joined([short, lines])
            if np.bincount(short.game).max() > _BEAM:
                gaps = self.demand.of(short.game).gaps(short.pool[0]).sum(axis=0, dtype=np.int64)
                short = short.best((gaps << 20) + short.points, _BEAM)
        if not finished:
            return []
        lines = Lines.joined(finished)
        return [lines.best(lines.points + LIFE_POINTS * self._life_lost(lines), 1)]

    def _activate(self, lines: Lines, nth: int) -> Lines:
        """The lines that can use this offer once more, having done so."""
        reserve, ready, strength = self.offers[nth]
        same_card = [n for n, offer in enumerate(self.offers) if offer.reserve.kind == reserve.kind]
        able = lines.used[same_card].sum(axis=0) < ready[lines.game]
        if reserve.fee:
            able &= reserve.fee.shortfall(lines.pool[0]) == 0
        lines = lines[able]
        if reserve.fee:
            lines.pool, pain = spend(lines.pool, reserve.fee)
            lines.damage += pain
        lines.pool += reserve.supply * strength[lines.game]
        lines.life += reserve.way.life
        lines.damage += reserve.way.damage
        lines.points += reserve.points
        lines.used[nth] += 1
        return lines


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
        table.put(index, games, -copies)
        # With its last counter gone, a land that has no other use is sacrificed.
        if reserve.way.uses == "card" or (kind.counters == 1 and len(kind.ways) == 1):
            table.graveyard[games] += copies
        else:
            table.put(index + 1, games, copies)
            table.tapped[index + 1, games] += copies

"""Which land to play, and which to fetch."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..cards.vocabulary import LEAVES_FOR_A_LAND
from ..model.cost import PayLife
from ..model.deck import LandSearch
from ..model.selector import AGE, LAND, Condition, Count
from ..model.static import EntersTapped
from .abilities import fetch_of, needed_by
from .effects import enter, repeats
from .kinds import CARD
from .payment import ceiling, offers
from .pool import TOTAL, Ints, Mask
from .selectors import is_known
from .setup import Setup
from .table import Games, add

_FAR = 12
"""How many upkeeps ahead the colours of the lands are balanced for."""


class Drop(NamedTuple):
    """One way to get a land: `played` from the hand, or None; and the `land` that stays."""

    played: int | None
    land: int
    life: int = 0
    tapped: bool = False
    unless: Condition | None = None
    is_fetched: bool = False


class Drops:
    """Some ways to get a land, and the choice between them."""

    def __init__(self, setup: Setup, drops: list[Drop]) -> None:
        self.setup = setup
        # Of two that score the same, the later one is taken.
        self.drops = sorted(drops, key=lambda drop: (-drop.life, setup.lands.index(drop.land)))
        self.played = np.array([drop.played or CARD for drop in self.drops], np.intp)
        self.land = np.array([drop.land for drop in self.drops], np.intp)
        self.life = np.array([drop.life for drop in self.drops], np.intp)
        self.tapped = np.array([drop.tapped for drop in self.drops], bool)
        self.fetched = np.array([drop.is_fetched for drop in self.drops], bool)
        self.sick = np.array(["Creature" in setup.kinds[k].card.types for k in self.land], bool)
        self.gives_one_up = np.array(
            [bool(needed_by(setup.kinds[k].card)) for k in self.land], bool
        )

    @staticmethod
    def from_hand(setup: Setup) -> "Drops":
        drops: list[Drop] = []
        for index in setup.lands:
            kind = setup.kinds[index]
            if kind.offset:
                continue
            drops += _entering(setup, Drop(index, index))
            if kind.back:
                drops += _entering(setup, Drop(index, index + kind.counters + 1))
            if fetch := fetch_of(kind.card):
                search, life = fetch
                for land in _findable(setup, setup.fitting(search.what)):
                    drops += _entering(
                        setup, Drop(index, land, life, search.tapped, is_fetched=True)
                    )
        return Drops(setup, drops)

    @staticmethod
    def from_library(setup: Setup, search: LandSearch) -> "Drops":
        lands = _findable(setup, setup.fitting(search.what))
        drops = (Drop(None, land, tapped=search.tapped, is_fetched=True) for land in lands)
        return Drops(setup, [way for drop in drops for way in _entering(setup, drop)])

    def play(self, table: Games, games: Ints) -> Ints:
        """Put the best land onto the battlefield. Returns the games that had one."""
        drops, games, tapped = self._choose(table, games)
        played = self.played[drops]
        from_hand = played != CARD
        add(table.hand, played[from_hand], games[from_hand], -1)
        table.note("play", games[from_hand], played[from_hand])
        make_way(table, games[from_hand])
        fetched = self.fetched[drops]
        table.graveyard[games[fetched & from_hand]] += 1
        table.note("crack", games[fetched & from_hand], played[fetched & from_hand])
        self._find(table, drops[fetched], games[fetched])
        table.life[games] -= self.life[drops]
        table.note("life", games, -self.life[drops])
        enter(table, self.land[drops], games, tapped)
        return games

    def take_in_hand(self, table: Games, games: Ints) -> None:
        drops, games, _ = self._choose(table, games)
        self._find(table, drops, games)
        table.hand[self.land[drops], games] += 1
        table.note("reveal", games, self.land[drops])

    def _find(self, table: Games, drops: Ints, games: Ints) -> None:
        if games.size:
            table.shuffle(games)
            table.library[self.land[drops], games] -= 1
            table.note("find", games, self.land[drops])

    def _choose(self, table: Games, games: Ints) -> tuple[Ints, Ints, Mask]:
        """For each game that has a drop: the best one, the game, and whether it enters tapped."""
        drops, games = self._possible(table, games)
        tapped = self.tapped[drops]
        for nth, drop in enumerate(self.drops):
            if drop.unless:
                among = slice(*np.searchsorted(drops, (nth, nth + 1)))
                tapped[among] = ~table.holds(drop.unless, games[among])
        # Most games have just one land to play, and nothing to weigh.
        rivals = np.flatnonzero(np.bincount(games)[games] > 1)
        slow = (tapped | self.sick[drops])[rivals]
        score = drops.copy()
        score[rivals] += len(self.drops) * self._score(table, drops[rivals], games[rivals], slow)
        best = np.full(table.size, -1)
        np.maximum.at(best, games, score)
        chosen = np.flatnonzero(best[games] == score)
        return drops[chosen], games[chosen], tapped[chosen]

    def _possible(self, table: Games, games: Ints) -> tuple[Ints, Ints]:
        """Each drop that is possible, in order, with the game in which it is."""
        wanted = np.zeros(table.size, bool)
        wanted[games] = True
        holding = {None: games} | {
            played: np.flatnonzero(wanted & (table.hand[played] > 0))
            for played in {drop.played for drop in self.drops if drop.played}
        }
        findable = {
            land: table.library[land] + table.bottom[land] > 0
            for land in {drop.land for drop in self.drops if drop.is_fetched}
        }
        lowest_life = table.life.min()
        places = []
        for drop, gives_one_up in zip(self.drops, self.gives_one_up, strict=True):
            able = holding[drop.played]
            if drop.is_fetched:
                able = able.compress(findable[drop.land].take(able))
            if drop.life and lowest_life - drop.life < self.setup.least_life:
                able = able[table.life[able] - drop.life >= self.setup.least_life]
            if gives_one_up:
                able = able[table.amount(Count(LAND), able) > 0]
            if "Legendary" in self.setup.kinds[drop.land].card.supertypes:  # CR 704.5j
                able = able[table.battlefield[drop.land][able] == 0]
            places.append(able)
        drops = np.repeat(np.arange(len(places)), np.array([len(able) for able in places], int))
        return drops, np.concatenate([games[:0], *places])

    def _score(self, table: Games, drops: Ints, own: Ints, slow: Mask) -> Ints:
        """How good each drop is in its `own` game."""
        setup = self.setup
        weighing = np.zeros(table.size, bool)
        weighing[own] = True
        games = np.flatnonzero(weighing)
        seats = (np.cumsum(weighing) - 1)[own]
        adds = self._adds(table, drops, own)
        before = table.outlook(games).take(seats, axis=2)
        later = before + adds
        later[:, TOTAL] -= self.gives_one_up[drops]
        waiting = table.waiting[own]

        cost = setup.demands[CARD]
        at_once = adds[0] * ~slow
        casts_it = np.zeros(len(own), bool)
        if setup.options.cast_turn in (None, table.turn) and waiting.any():
            untapped = ceiling(table, games, offers(table, games, "card")).take(seats, axis=1)
            casts_it = waiting & (cost.shortfall(untapped + at_once) == 0)

        # A tapped land is best played in a turn that has no use for its mana.
        in_a_hurry = self._could_cast_more(table, games)[seats]
        timely = np.where(in_a_hurry, at_once[TOTAL] > 0, slow)
        age = table.counters[AGE][own]
        far = setup.upkeep.times(age + _FAR).gaps(later[1]).astype(np.int32)
        new_colors = ((before[0] == 0) & (adds[0] > 0)).sum(axis=0, dtype=np.int8)
        # Each criterion, and how many values it can have. The first one that differs decides.
        criteria = (
            (casts_it, 2),
            (63 - cost.shortfall(later[0]) * waiting, 64),
            (timely & waiting & (adds[0, TOTAL] > 0), 2),
            (255 - setup.upkeep.times(age + 1).shortfall(later[1]), 256),
            (2**20 - 1 - (far * far).sum(axis=0), 2**20),
            (adds[0, TOTAL] > 0, 2),
            (timely, 2),
            (new_colors, 128),
        )
        score = np.zeros(len(own), np.int64)
        for value, size in criteria:
            score *= size
            score += value * (value > 0)
        return score

    def _adds(self, table: Games, drops: Ints, games: Ints) -> Ints:
        """`Setup.outlook` of each drop, with a land such as Serra's Sanctum at today's size."""
        lands = self.land[drops]
        adds = self.setup.outlook.take(lands, axis=2)
        for index in {drop.land for drop in self.drops}:
            kind = self.setup.kinds[index]
            if all(way.times == 1 and not way.condition for way in kind.ways):
                continue
            among = np.flatnonzero(lands == index)
            for layer, ways in zip(adds, (kind.ways, kind.ways_beside), strict=True):
                layer[:, among] = 0
                for way in ways:
                    supply = self.setup.sets.supply(way.mana) * table.times(way, games[among])
                    supply[TOTAL] -= len(way.mana) - way.gain
                    layer[:, among] = np.maximum(layer[:, among], supply)
        return adds

    def _could_cast_more(self, table: Games, games: Ints) -> Mask:
        """Where one more mana is just what a mana spell in hand lacks."""
        one_more = table.pool[0, TOTAL] + 1
        could = np.zeros(table.size, bool)
        if not self.setup.price.life:
            for index in self.setup.spells:
                kind = self.setup.kinds[index]
                if kind.makes_mana:
                    could |= (table.hand[index] > 0) & (one_more == kind.card.mana_value)
        return could[games]


def make_way(table: Games, games: Ints) -> None:
    """Sacrifice the lands that go when another is played."""
    for index in table.setup.where(lambda kind: LEAVES_FOR_A_LAND in kind.card.abilities):
        for having in repeats(games, table.battlefield[index, games]):
            table.sacrifice([index], having)


def _findable(setup: Setup, kinds: list[int]) -> list[int]:
    return [k for k in kinds if k in setup.lands and setup.kinds[k].ways and setup.kinds[k].copies]


def _entering(setup: Setup, drop: Drop) -> Iterator[Drop]:
    """The drop, with what its land's own way of entering makes of it."""
    rules = setup.kinds[drop.land].card.all(EntersTapped)
    unless = rules[0].unless if rules else None
    if drop.tapped or not rules:
        yield drop
    elif isinstance(unless, Condition) and is_known(unless.amount):
        yield drop._replace(unless=unless)
    else:
        yield drop._replace(tapped=True)
        if isinstance(unless, PayLife):
            yield drop._replace(life=drop.life + unless.amount)

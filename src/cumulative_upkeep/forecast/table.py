"""The state of a batch of games, and the small moves that change it.

Every array has a column for each game. A zone has a row for each kind of card, and counts them:
a library has no order, since drawing at random from it is the same as having shuffled it.
"""

from typing import NamedTuple

import numpy as np

from ..model.selector import AGE, Amount, CardsIn, Condition, Count, CountersOn, Scaled
from .kinds import CARD
from .pool import Ints, Mask
from .setup import ManaSource, Setup
from .sources import Way
from .tally import Reason, Tally


class JournalEntry(NamedTuple):
    """One entry of a journal: what happened in which games, and to which kind or how much.

    A journal holds enough for the engine to play the same games again.
    """

    verb: str
    games: list[int]
    values: list[int]


def add(zone: Ints, kinds: Ints | int, games: Ints, copies: Ints | int) -> None:
    """`zone[kinds, games] += copies`, several times faster."""
    np.add.at(zone.reshape(-1), kinds * zone.shape[1] + games, np.asarray(copies, zone.dtype))


def store(pool: Ints, games: Ints, columns: Ints) -> None:
    """`pool[:, :, games] = columns`, several times faster."""
    for layer, new_layer in zip(pool, columns, strict=True):
        for row, new in zip(layer, new_layer, strict=True):
            row[games] = new


class Games:
    """`games` arguments are column numbers, each at most once."""

    def __init__(
        self,
        setup: Setup,
        size: int,
        random: np.random.Generator,
        tally: Tally,
        journal: list[JournalEntry] | None = None,
    ) -> None:
        self.setup = setup
        self.random = random
        self.tally = tally
        self.journal = journal
        self.turn = 0

        def zone() -> Ints:
            return np.zeros((len(setup.kinds), size), np.int16)

        self.library = zone() + np.array([[kind.copies] for kind in setup.kinds], np.int16)
        self.bottom = zone()
        """What a mulligan put under the library, until a shuffle."""
        self.hand = zone()
        self.hand[CARD] = not setup.in_command_zone
        self.battlefield = zone()
        self.tapped = zone()
        """Reserves that were used, and what entered tapped. `pool` accounts for other sources."""
        self.sick = zone()
        self.pool: Ints = np.zeros((2, len(setup.sets.sets), size), np.int16)

        self.number: Ints = np.arange(size)
        self.life: Ints = np.full(size, setup.options.starting_life, np.int64)
        self.graveyard: Ints = np.zeros(size, np.int32)
        self.land_drops: Ints = np.zeros(size, np.int32)
        self.cast_on: Ints = np.zeros(size, np.int32)
        self.counters: dict[str, Ints] = {AGE: np.zeros(size, np.int16)}
        """Those on the forecast card."""
        self.has_spent: Mask = np.zeros(size, bool)
        """Some mana was spent this turn."""
        self.waiting: Mask = np.ones(size, bool)
        """The card is still to be cast."""
        self.kept: Mask = np.zeros(size, bool)
        """The card is on the battlefield, and has upkeeps to come."""

    @property
    def size(self) -> int:
        return len(self.number)

    @property
    def everyone(self) -> Ints:
        return np.arange(self.size)

    def narrow(self, games: Ints) -> None:
        """Forget every other game."""
        for name, column in list(vars(self).items()):
            if isinstance(column, np.ndarray):
                setattr(self, name, column.take(games, axis=-1))
        self.counters = {kind: counts[games] for kind, counts in self.counters.items()}

    def note(self, verb: str, games: Ints, values: Ints | int = 0) -> None:
        if self.journal is not None and games.size:
            each = np.broadcast_to(values, games.shape).tolist()
            self.journal.append(JournalEntry(verb, self.number[games].tolist(), each))

    def lose(self, games: Ints, reason: Reason) -> None:
        """The card goes, or with the game lost, it will never come."""
        self.tally.lost[reason] += int(self.kept[games].sum())
        self.note(f"lost-{reason}", games[self.kept[games]])
        self.kept[games] = self.waiting[games] = False

    # Reading

    def count(self, zone: Ints, kinds: list[int] | tuple[int, ...], games: Ints) -> Ints:
        total = np.zeros(self.size, np.int16)
        for kind in kinds:
            total += zone[kind]
        return total.take(games)

    def counters_of(self, kind: str) -> Ints:
        return self.counters.setdefault(kind, np.zeros(self.size, np.int32))

    def amount(self, amount: Amount, games: Ints) -> Ints:
        match amount:
            case Count(selector):
                return self.count(self.battlefield, self.setup.fitting(selector), games)
            case CardsIn(selector=selector):
                return self.count(self.hand, self.setup.fitting(selector), games)
            case CountersOn(kind):
                return self.counters_of(kind)[games]
            case Scaled(inner, times, plus):
                return self.amount(inner, games) * times + plus
        return np.full(len(games), amount, np.int16)

    def holds(self, condition: Condition, games: Ints) -> Mask:
        amount = self.amount(condition.amount, games)
        most = amount if condition.most is None else condition.most
        return (condition.least <= amount) & (amount <= most)

    def times(self, way: Way, games: Ints) -> Ints:
        """How many times over it makes its mana; 0 where it does not work."""
        times = self.amount(way.times, games)
        return times * self.holds(way.condition, games) if way.condition else times

    def strength(self, source: ManaSource, games: Ints) -> Ints:
        times = self.times(source.way, games)
        if source.beside_card is not None:
            times = times * (self.kept[games] == source.beside_card)
        return times

    def steady_mana(self, games: Ints) -> Ints:
        """The pool of a battlefield that has just untapped."""
        pool = np.zeros((*self.pool.shape[:2], len(games)), np.int16)
        for source in self.setup.steady:
            copies = self.count(self.battlefield, source.kinds, games)
            pool += source.supply * (copies * self.strength(source, games))
        return pool

    def outlook(self, games: Ints) -> Ints:
        """About what each battlefield gives every turn: without the card, and beside it."""
        total = np.zeros((*self.pool.shape[:2], len(games)), np.int16)
        for kinds in self.setup.equal_outlooks:
            each = self.setup.outlook[:, :, kinds[0], None]
            total += each * self.count(self.battlefield, kinds, games)
        return total

    def first_of(self, zone: Ints, order: list[int], games: Ints) -> tuple[Ints, Ints]:
        """For the games whose zone has one of these kinds: the first that it has."""
        found = np.full(len(games), -1)
        undecided = np.arange(len(games))
        for kind in order:
            has = zone[kind][games[undecided]] > 0
            found[undecided[has]] = kind
            undecided = undecided[~has]
            if not undecided.size:
                break
        return found[found >= 0], games[found >= 0]

    # Library and hand

    def library_size(self) -> Ints:
        size: Ints = self.library.sum(axis=0, dtype=np.int16)
        size += self.bottom.sum(axis=0, dtype=np.int16)
        return size

    def shuffle(self, games: Ints) -> None:
        games = games[self.bottom.max(axis=0)[games] > 0]
        self.library[:, games] += self.bottom[:, games]
        self.bottom[:, games] = 0

    def take_top(self, games: Ints) -> tuple[Ints, Ints]:
        """Take a card off each library that has one. Returns the kinds and their games."""
        sizes = self.library.sum(axis=0, dtype=np.int16)
        if not sizes[games].all():
            self.shuffle(games[sizes[games] == 0])
            sizes = self.library.sum(axis=0, dtype=np.int16)
            games = games[sizes[games] > 0]
        depth = np.zeros(self.size, np.int16)
        depth[games] = self.random.random(len(games)) * sizes[games]
        passed = np.zeros(self.size, np.int16)
        for copies in self.library:
            depth -= copies
            passed += depth >= 0
        kinds = passed[games].astype(np.intp)
        add(self.library, kinds, games, -1)
        return kinds, games

    def draw(self, games: Ints, verb: str = "draw") -> None:
        kinds, drew = self.take_top(games)
        add(self.hand, kinds, drew, 1)
        self.note(verb, drew, kinds)
        if len(drew) < len(games):
            self.lose(np.setdiff1d(games, drew), "library")  # CR 704.5b

    def discard(self, games: Ints, verb: str, order: list[int] | None = None) -> None:
        kinds, games = self.first_of(self.hand, order or self.setup.expendable, games)
        add(self.hand, kinds, games, -1)
        self.graveyard[games] += 1
        self.note(verb, games, kinds)

    # Battlefield

    def remove(self, order: list[int], games: Ints, verb: str) -> tuple[Ints, Ints]:
        """Take the first permanent of these kinds off each battlefield."""
        kinds, games = self.first_of(self.battlefield, [k for k in order if k != CARD], games)
        add(self.battlefield, kinds, games, -1)
        self.tapped[kinds, games] = np.maximum(self.tapped[kinds, games] - 1, 0)
        self.note(verb, games, kinds)
        return kinds, games

    def sacrifice(self, order: list[int], games: Ints, verb: str = "sacrifice") -> None:
        self.graveyard[self.remove(order, games, verb)[1]] += 1

    def bounce(self, order: list[int], games: Ints, verb: str) -> None:
        kinds, games = self.remove(order, games, verb)
        offsets = np.array([kind.offset for kind in self.setup.kinds])
        add(self.hand, kinds - offsets[kinds], games, 1)

    # Life

    def is_shielded(self, games: Ints) -> Mask:
        """Where damage can't take the last life."""
        shields = self.setup.prevents_damage or self.setup.life_floor is not None
        return self.kept[games] & shields

    def damage(self, games: Ints, amount: Ints | int) -> None:
        life = self.life[games]
        floor = life if self.setup.prevents_damage else np.minimum(life, self.setup.life_floor or 0)
        hurt = life - amount
        self.life[games] = np.where(self.is_shielded(games), np.maximum(hurt, floor), hurt)

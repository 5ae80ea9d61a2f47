"""A whole upkeep's bills, paid from sources that come, change and go while it lasts.

This is the planner's question. It also settles which permanents are sacrificed to costs, since a
land may be tapped first, and is then no loss to the mana that is left.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..model.mana import COLORS, GENERIC, Bill, Pool, Purse, Source, Symbols, Use, Yield
from .kinds import BIT, MANA_OF, USABLE, flexibility, owed, size, takes
from .lexmin import Programme, Row, at_least, at_most
from .problem import DUE, STAGE, Activation, Problem, readings_of
from .search import best

_NOTHING = Yield(())
_LEVELS, _LASTING = 8, 6
# Mana that is held back is made later, and must not mix with what floats now. It is told apart as
# mana for spells, which no upkeep can use.
_HELD = USABLE["spell"] & ~USABLE["ability"]

Offer = tuple[int, Yield]
"""A way to activate a source, and how many bills come before the moment at which it can be."""


class Stock(NamedTuple):
    """What one permanent can do for the upkeep."""

    offers: frozenset[Offer] = frozenset()
    stays: bool = False
    """It will be on the battlefield afterwards, unless it is used up or sacrificed."""
    worth: int = 0
    is_card: bool = False
    fodder_for: tuple[int, ...] = ()
    """The sacrifices that it can be one of."""
    afterwards: tuple[Yield, ...] = ()
    """How it can be activated when the upkeep is over."""


class Needs(NamedTuple):
    steps: tuple[Bill | Pool, ...]
    """The bills and the income, in order. The last is a bill."""
    sacrifices: tuple[int, ...] = ()
    reserve: Symbols = ()
    """Mana that untapped sources must be able to make afterwards."""
    helped_by: Purse = Purse()
    """Further sources that serve the reserve alone."""
    limits: tuple[tuple[Use, int], ...] = ()
    most_lost: int | None = None
    most_paid: int | None = None
    """Limits on the life that is lost in any way, and on the life that is paid."""
    burn: bool = False
    """Unspent mana costs life."""
    life_counts: bool = True
    life_first: bool = True
    """If not, the one-time sources count before the life."""


class Budget(NamedTuple):
    """What the payments cost, in order of importance, and how they are made."""

    worth: int
    life: int
    one_time: int
    cards: int
    mana: int
    """How much less the sources can make afterwards."""
    colors: int
    """How many colours they can still make."""
    taps: tuple[tuple[Stock, Offer, int], ...]
    fodder: tuple[tuple[Stock, int, int], ...]
    """With the sacrifice that each is for, and how many."""


def budget(stocks: Mapping[Stock, int], needs: Needs) -> Budget | None:
    """The cheapest way to meet the needs from so many of each stock."""
    return _Accounts(stocks, needs).solve()


class _Accounts:
    def __init__(self, stocks: Mapping[Stock, int], needs: Needs) -> None:
        self._needs = needs
        self._problem = problem = Problem(Purse(), needs.steps)
        self._later = len(problem.bills)
        problem.demands += [
            (self._later * STAGE + DUE, takes(symbol) & _HELD, count)
            for symbol, count in owed(needs.reserve)
        ]
        self._prices = [self._price(life=move.way.life, taps=1) for move in problem.moves]
        self._losses = {i: move.way.life for i, move in enumerate(problem.moves)}
        self._taps: dict[int, tuple[Stock, Offer]] = {}
        self._fodder: dict[int, tuple[Stock, int]] = {}
        self._spent: dict[Stock, int] = {}
        """For each stock that makes mana afterwards, the unknown for the copies that don't."""
        costs = (way for stock in stocks for _, way in stock.offers if way.cost)
        self._wanted = {kinds for _, kinds, _ in problem.demands} | {USABLE["ability"]}
        self._wanted |= {kinds for way in costs for each in readings_of(way) for kinds, _ in each}
        for stock, copies in stocks.items():
            self._add_stock(stock, copies)
        self._add_help(needs.helped_by)
        self._colors = self._add_what_is_left(stocks)
        for use, most in needs.limits:
            sharing = [i for i, (_, (_, way)) in self._taps.items() if use in way.uses]
            problem.rows.append(at_most(most, sharing))
        for nth, amount in enumerate(needs.sacrifices):
            given = [i for i, (_, to) in self._fodder.items() if to == nth]
            problem.rows += [at_least(amount, given), at_most(amount, given)]

        bills = sum(size(step.symbols) for step in needs.steps if isinstance(step, Bill))
        self._burnt = sum(n for _, _, n in problem.income) - bills if needs.burn else 0
        if needs.most_lost is not None:
            losses = {i: -life for i, life in self._losses.items() if life}
            problem.rows.append(Row(needs.most_lost - self._burnt, losses))
        if needs.most_paid is not None:
            paid = {i: -problem.moves[i].way.life for i in self._losses}
            problem.rows.append(Row(needs.most_paid, paid))

    def solve(self) -> Budget | None:
        programme = Programme(self._prices, _LEVELS).given(self._problem.rows)
        solution = best(self._problem, programme, lasting=_LASTING)
        if solution is None:
            return None
        worth, first, second, cards, mana, colors, *_ = solution.price
        counts = solution.counts
        return Budget(
            worth,
            self._burnt + sum(life * counts[i] for i, life in self._losses.items()),
            second if self._needs.life_first else first,
            cards,
            mana,
            self._colors - colors,
            tuple((*tap, counts[i]) for i, tap in self._taps.items() if counts[i]),
            tuple((*given, counts[i]) for i, given in self._fodder.items() if counts[i]),
        )

    def _price(
        self,
        gone: Stock | None = None,
        life: int = 0,
        one_time: int = 0,
        mana: int = 0,
        colors: int = 0,
        taps: int = 0,
        use: int = 0,
    ) -> tuple[int, ...]:
        worth, cards = (gone.worth, gone.is_card) if gone and gone.stays else (0, False)
        harm = life * self._needs.life_counts, one_time
        return worth, *harm[:: 1 if self._needs.life_first else -1], cards, mana, colors, taps, use

    def _add(self, price: tuple[int, ...], move: Activation | None = None) -> int:
        self._prices.append(price)
        self._problem.moves.append(move or Activation(0, -1, _NOTHING, (), (), is_tap=False))
        return len(self._prices) - 1

    def _add_stock(self, stock: Stock, copies: int) -> None:
        rows = self._problem.rows
        use = flexibility(Source(0, 1, tuple(way for _, way in stock.offers)))
        taps: list[int] = []
        used_up: list[int] = []
        for move in self._moves(stock):
            way = move.way
            life = way.life_lost + max(0, size(way.makes) - size(way.cost)) * self._needs.burn
            gone = stock if way.uses_up else None
            index = self._add(self._price(gone, life, way.is_one_time, taps=1, use=use), move)
            self._losses[index] = life
            self._taps[index] = stock, (move.stage, way)
            (used_up if way.uses_up else taps).append(index)
        afterwards = stock.afterwards if stock.stays else ()
        held = [self._add(self._price(use=1), move) for move in self._held(afterwards)]
        fodder = []
        for nth in stock.fodder_for:
            fodder.append(self._add(self._price(stock, use=use)))
            self._fodder[fodder[-1]] = stock, nth
        for used in filter(None, ([*taps, *used_up], fodder and [*fodder, *used_up])):
            if not afterwards:
                rows.append(at_most(copies, used))
                continue
            if stock not in self._spent:
                self._spent[stock] = self._add(self._price(mana=most_of(afterwards, GENERIC)))
            rows.append(Row(0, {self._spent[stock]: 1, **dict.fromkeys(used, -1)}))
        if limited := [*held, *([self._spent[stock]] if stock in self._spent else ())]:
            rows.append(at_most(copies, limited))

    def _add_help(self, purse: Purse) -> None:
        held = {
            self._add(self._price(use=1), move): (source, way)
            for source in purse.sources
            for way in source.yields
            for move in self._held([way])
        }
        for source in purse.sources:
            self._problem.rows.append(
                at_most(source.copies, (i for i in held if held[i][0] is source))
            )
        for use, most in purse.limits:
            self._problem.rows.append(at_most(most, (i for i in held if use in held[i][1].uses)))

    def _add_what_is_left(self, stocks: Mapping[Stock, int]) -> int:
        """Price the colours that are lost, and the Signets that nothing is left to feed.

        Returns the number of colours with nothing spent.
        """
        left = {s: n for s, n in stocks.items() if s.stays and s.afterwards}
        free = [stock for stock in left if any(not way.cost for way in stock.afterwards)]

        def unless_one_is_left(among: Sequence[Stock], unknown: int, weight: int = 1) -> Row:
            spent = {self._spent[s]: -weight for s in among if s in self._spent}
            return Row(weight * (sum(left[s] for s in among) - 1), {unknown: 1, **spent})

        for stock in left if free else ():
            if stock not in free:
                if stock not in self._spent:
                    self._spent[stock] = self._add(
                        self._price(mana=most_of(stock.afterwards, GENERIC))
                    )
                self._problem.rows.append(unless_one_is_left(free, self._spent[stock], left[stock]))
        makers = [[s for s in left if color in colors_of(s.afterwards)] for color in COLORS]
        for among in filter(None, makers if free else ()):
            if all(stock in self._spent for stock in among):
                self._problem.rows.append(
                    unless_one_is_left(among, self._add(self._price(colors=1)))
                )
        return sum(map(bool, makers)) * bool(free)

    def _moves(self, stock: Stock) -> Iterator[Activation]:
        """One for each offer that differs in what it can pay, and in when, if that matters."""
        seen = set()
        for stage, way in sorted(stock.offers):
            makes = tuple([(BIT[mana], amount) for mana, amount in way.makes])
            uses = sorted([([bit & kinds > 0 for kinds in self._wanted], n) for bit, n in makes])
            effect = repr(uses), way[1:6], way.uses, stage if way.cost else 0
            if effect not in seen and not any(bit & _HELD for bit, _ in makes):
                seen.add(effect)
                for needs in readings_of(way):
                    yield Activation(stage, -1, way, makes, needs, bool(needs))

    def _held(self, ways: Sequence[Yield]) -> Iterator[Activation]:
        for way in ways if self._needs.reserve else ():
            makes = tuple([(_later(BIT[m]), n) for m, n in way.makes if BIT[m] & USABLE["spell"]])
            for reading in readings_of(way):
                needs = tuple([(_later(kinds), n) for kinds, n in reading])
                yield Activation(self._later, -1, _NOTHING, makes, needs, bool(needs))


def _later(kinds: int) -> int:
    return sum({BIT[m._replace(only_for="spell")] for bit, m in MANA_OF.items() if bit & kinds})


@lru_cache(maxsize=1024)
def for_spells(ways: tuple[Yield, ...]) -> tuple[Yield, ...]:
    """With only the mana that can pay for a spell."""
    usable = (
        w._replace(makes=tuple(m for m in w.makes if BIT[m[0]] & USABLE["spell"])) for w in ways
    )
    return tuple(way for way in usable if way.makes)


def colors_of(ways: Iterable[Yield]) -> set[str]:
    return {mana.type for way in ways for mana, _ in way.makes} - {"C"}


def most_of(ways: Sequence[Yield], symbol: str) -> int:
    """The most that one activation can add to the mana that pays this symbol."""
    kinds = takes(symbol)
    most = 0
    for way in ways:
        made = sum([amount for mana, amount in way.makes if BIT[mana] & kinds])
        most = max(most, made - size(way.cost) if symbol == GENERIC else made)
    return most

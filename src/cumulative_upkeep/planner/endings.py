"""The end of an upkeep: which debts to pay, and what all of its payments then come to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeVar

from ..engine.sources import purse_of
from ..engine.table import Table
from ..mana.budget import Budget, Needs, Stock, budget
from ..model import action
from ..model.decision import Option
from ..model.mana import GENERIC, Bill, Symbols, pool_of
from ..model.state import Permanent, StackItem
from .ceiling import Ceiling, knapsack
from .debts import Debt
from .goal import Judge, Score
from .ledger import Holding, carve, least_mana
from .line import Act, Intent, Node, Settlement, Tapping, likeness

T = TypeVar("T")
Budgets = dict[tuple[frozenset[tuple[Stock, int]], Needs], Budget | None]
_Members = dict[Stock, list[Holding]]


class Ending(NamedTuple):
    score: Score
    """Of this turn alone, and with all the cards given up so far."""
    acts: list[Act]
    settlement: Settlement
    life_for_mana: int


class Endings:
    def __init__(
        self, table: Table, node: Node, debts: Sequence[Debt], judge: Judge, budgets: Budgets
    ) -> None:
        self._table = table
        self._node = node
        self._judge = judge
        self._budgets = budgets
        self._debts = debts
        self._owing = [(debt, debt.permanent) for debt in debts if debt.permanent]
        self._life = table.players[judge.player].life
        self._value = judge.value(table)
        self._last_turn = node.turn == judge.turns or table.over

    def promising(
        self, ceiling: Ceiling, wanted: Callable[[Score], bool]
    ) -> Iterator[frozenset[int]]:
        """The sets of permanents to let go, the most promising first, while any is `wanted`."""
        judge, node = self._judge, self._node
        optional = sorted(
            (pair for pair in self._owing if pair[0].optional),
            key=lambda pair: (-judge.worth(pair[1]), pair[1].name, pair[1].age, pair[1].id),
        )
        rooms = {s: node.ledger.room(s) for debt in self._debts for s, _ in debt.symbols}
        room = node.ledger.room()
        least = judge.least_life(self._table)
        prices = [(least_mana(debt.symbols), judge.worth(p)) for debt, p in optional]
        kept_ids = frozenset(p.id for p in judge.keeps(self._table))
        heap: list[tuple[list[int], int, Score, int, frozenset[int]]] = []
        newest = count(0, -1)

        def consider(decided: int, dropped: frozenset[int]) -> None:
            open_ids = {p.id for _, p in optional[decided:]}
            paid = [d for d, p in self._owing if p.id not in dropped and p.id not in open_ids]
            bill = _total(paid)
            life = self._life - bill.life
            left = room - least_mana(bill.symbols)
            if (
                left < 0
                or (bill.life and life < (least or 0))
                or any(n > rooms[s] for s, n in bill.symbols if s[-1] != "P" and s[0] != "2")
                or not judge.is_new(kept_ids - dropped)
            ):
                return
            gone = [p for _, p in optional[:decided] if p.id in dropped]
            value = self._value - sum(map(judge.worth, gone))
            value += knapsack(prices[decided:], left) - sum(worth for _, worth in prices[decided:])
            cards = node.given_up + sum(map(self._is_card, gone))
            if self._last_turn:
                bound = Score(1, node.banked + value * (judge.turns - node.turn + 1), life, -cards)
            else:
                value += node.banked + ceiling.later(dropped, life)
                bound = Score(1, value, ceiling.most_life(life), -cards)
            heappush(heap, ([-part for part in bound], next(newest), bound, decided, dropped))

        consider(0, frozenset())
        while heap:
            _, _, bound, decided, dropped = heappop(heap)
            if not wanted(bound):
                return
            if decided == len(optional):
                yield dropped
                continue
            debt, permanent = optional[decided]
            consider(decided + 1, dropped | {permanent.id})
            twin = decided and self._alike(optional[decided - 1], (debt, permanent))
            if not (twin and optional[decided - 1][1].id in dropped):
                consider(decided + 1, dropped)

    def _alike(self, one: tuple[Debt, Permanent], other: tuple[Debt, Permanent]) -> bool:
        hosts = {p.attached_to for p in self._table.permanents.values()}
        return (
            likeness(one[1]) == likeness(other[1])
            and (one[0].symbols, one[0][2:4]) == (other[0].symbols, other[0][2:4])
            and self._judge.worth(one[1]) == self._judge.worth(other[1])
            and hosts.isdisjoint((one[1].id, other[1].id))
        )

    def _is_card(self, permanent: Permanent) -> bool:
        return permanent.owner == self._judge.player and not permanent.token

    def _paid(self, dropped: frozenset[int]) -> list[Debt]:
        return [d for d in self._debts if not (d.permanent and d.permanent.id in dropped)]

    def _strands_an_aura(self, dropped: frozenset[int]) -> bool:
        return any(p.attached_to in dropped for _, p in self._owing if p.id not in dropped)

    def without_mana(self, dropped: frozenset[int]) -> Score:
        """The score if mana and sacrifices were free."""
        gone = [p for _, p in self._owing if p.id in dropped]
        return Score(
            1,
            self._value - sum(map(self._judge.worth, gone)),
            self._life - sum(debt.life for debt in self._paid(dropped)),
            -(self._node.given_up + sum(map(self._is_card, gone))),
        )

    def with_pooled_mana(self, dropped: frozenset[int], fleeting: frozenset[int]) -> Score | None:
        """The score if all of the upkeep's bills came last, and the `fleeting` went for free.

        Positions that differ only in the order of their payments share this answer.
        """
        if self._strands_an_aura(dropped):
            return None
        ledger = self._node.ledger
        paid = self._paid(dropped)
        sacrificing = [debt for debt in paid if debt.sacrifices]
        stocks: _Members = {}
        for stock, held in self._stocks(dropped | fleeting, sacrificing).items():
            at_once = stock._replace(offers=frozenset((0, way) for _, way in stock.offers))
            stocks.setdefault(at_once, []).extend(held)
        income = pool_of(n for step in ledger.steps if not isinstance(step, Bill) for n in step)
        bills = (step.symbols for step in ledger.steps if isinstance(step, Bill))
        needs = Needs(
            (income, Bill(_summed([*bills, *(debt.symbols for debt in paid)]))),
            self._sacrifices(sacrificing),
        )
        found = self._budget(stocks, needs)
        return found and _less(self.without_mana(dropped), found)

    def _sacrifices(self, sacrificing: Sequence[Debt]) -> tuple[int, ...]:
        stand_ins = self._node.ledger.stand_ins
        return *(debt.sacrifices for debt in sacrificing), stand_ins.amount if stand_ins else 0

    def ending(self, dropped: frozenset[int]) -> Ending | None:
        """The best way to pay for all but these, if there is one within the limits."""
        judge, node = self._judge, self._node
        paid = self._paid(dropped)
        if self._strands_an_aura(dropped):
            return None
        bill = _total(paid)
        sacrificing = [debt for debt in paid if debt.sacrifices]
        members = self._stocks(dropped, sacrificing)
        stand_ins = node.ledger.stand_ins
        needs = Needs(
            (*node.ledger.steps, bill._replace(life=0)),
            self._sacrifices(sacrificing),
            () if self._table.over else judge.reserve,
            burn=judge.burns(self._table),
        )
        found = self._cheapest(members, needs, self._life - bill.life)
        if found is None:
            return None
        score = _less(self.without_mana(dropped), found)
        given: list[dict[Option, int]] = [{} for _ in needs.sacrifices]
        for nth, holding, copies in _deal(members, found.fodder):
            entry = (stand_ins and stand_ins.entry_of(holding.id)) or self._table.entry_of(
                holding.id
            )
            given[nth][entry] = given[nth].get(entry, 0) + copies
        acts = self._acts(dropped, sacrificing, given)
        bills = (Bill(symbols) for _, symbols in acts if symbols)
        settlement = Settlement(
            (*node.ledger.steps, *bills), _tappings(members, found), stand_ins, given[-1]
        )
        played = [act for act, _ in acts]
        played[:1] = [act._replace(ledger_steps=len(node.ledger.steps)) for act in played[:1]]
        return Ending(score, played, settlement, found.life)

    def _cheapest(self, members: _Members, needs: Needs, life: int) -> Budget | None:
        least = self._judge.least_life(self._table)
        spare = None if least is None else life - least
        lowest, highest, floor = self._node.ledger.odd_life or (life, life, None)
        if self._node.ledger.odd_life:
            needs = needs._replace(most_paid=max(0, highest - (least is not None)))
        found = self._budget(members, needs)
        if found and floor is not None and found.life > (most := max(0, lowest - floor)):
            # Damage stops at the floor, so beyond it more of it costs nothing.
            found = self._budget(members, needs._replace(life_counts=False))
            found = found and found._replace(life=most)
        if found and spare is not None and found.life > spare:
            found = self._budget(members, needs._replace(most_lost=spare))
        return found

    def _budget(self, members: _Members, needs: Needs) -> Budget | None:
        stocks = {stock: sum(each.copies for each in held) for stock, held in members.items()}
        key = frozenset(stocks.items()), needs
        if key not in self._budgets:
            self._budgets[key] = budget(stocks, needs)
        return self._budgets[key]

    def _stocks(self, dropped: frozenset[int], sacrificing: Sequence[Debt]) -> _Members:
        table, judge = self._table, self._judge
        paid_for = [p for _, p in self._owing if p.id not in dropped]
        pinned = {p.id for p in paid_for} | {p.attached_to for p in paid_for}
        fodder = [{p.id for p in debt.fodder} - pinned for debt in sacrificing]
        purse = purse_of(table, judge.player, "spell") if judge.reserve else None
        afterwards = {source.id: source.yields for source in purse.sources} if purse else {}
        holdings = list(self._node.ledger.holdings)
        mine = {p.id: p for p in table.permanents.values() if p.controller == judge.player}
        for p in mine.values():
            if (
                p.tapped
                or p.id in table.mana_sources[judge.player]
                or any(p.id in f for f in fodder)
            ):
                carve(holdings, p.id, p.copies)
        members: _Members = {}
        stand_ins = self._node.ledger.stand_ins
        for holding in holdings:
            stock = Stock(holding.offers)
            if stand_ins and stand_ins.entry_of(holding.id):
                stock = stock._replace(stays=True, fodder_for=(len(sacrificing),))
            elif permanent := mine.get(holding.id):
                fodder_for = tuple(nth for nth, ids in enumerate(fodder) if holding.id in ids)
                stock = stock._replace(fodder_for=fodder_for)
                if holding.id not in dropped:
                    may_go = bool(fodder_for) or any(way.uses_up for _, way in holding.offers)
                    stock = stock._replace(
                        stays=True,
                        tapped=permanent.tapped,
                        worth=judge.worth(permanent) * may_go,
                        is_card=may_go and self._is_card(permanent),
                        afterwards=afterwards.get(holding.id, ()),
                    )
            members.setdefault(stock, []).append(holding)
        return members

    def _acts(
        self, dropped: frozenset[int], sacrificing: list[Debt], given: Sequence[dict[Option, int]]
    ) -> list[tuple[Act, Symbols]]:
        """Mana is paid first, while every source is there; then sacrifices; then the rest goes."""

        def act(debt: Debt, item: StackItem) -> Act:
            intents = [Intent("upkeep", item, is_paid(debt))]
            if debt in sacrificing:
                intents.append(Intent("sacrifice", item, given[sacrificing.index(debt)]))
            return Act(action.Resolve(), item, tuple(intents))

        def is_paid(debt: Debt) -> bool:
            return debt.permanent is not None and debt.permanent.id not in dropped

        def rank(debt: Debt) -> tuple[object, ...]:
            """Generic costs come late, so that any mana which is left over can pay them."""
            kinds = {symbol for symbol, _ in debt.symbols}
            phase = bool(debt.sacrifices) if is_paid(debt) else 2
            fussy = not debt.life, "S" not in kinds, GENERIC in kinds, kinds == {GENERIC}
            return phase, *fussy, any("/" in kind for kind in kinds), _source(debt).id

        debts = list(self._debts)
        if self._node.loose:
            debts = _as_a_script_can(sorted(debts, key=rank))
        return [
            (act(debt, item), symbols if is_paid(debt) else ())
            for debt in debts
            for item, symbols in debt.bills
        ]


def _source(debt: Debt) -> Permanent:
    return debt.bills[0][0].source


def _as_a_script_can(debts: list[Debt]) -> list[Debt]:
    """A script can name permanents that share a name only in the order of their listing."""
    namesakes: dict[str, list[Debt]] = {}
    for debt in sorted(debts, key=lambda debt: _source(debt).id, reverse=True):
        namesakes.setdefault(_source(debt).handle or _source(debt).name, []).append(debt)
    return [namesakes[_source(debt).handle or _source(debt).name].pop() for debt in debts]


def _total(debts: Sequence[Debt]) -> Bill:
    return Bill(_summed(debt.symbols for debt in debts), sum(debt.life for debt in debts))


def _summed(costs: Iterable[Symbols]) -> Symbols:
    total: Counter[str] = Counter()
    for symbols in costs:
        for symbol, amount in symbols:
            total[symbol] += amount
    return tuple(sorted(total.items()))


def _less(score: Score, found: Budget) -> Score:
    _, value, life, cards, _ = score
    return Score(1, value - found.worth, life - found.life, cards - found.cards, -found.tapped)


def _deal(
    members: _Members, shares: Iterable[tuple[Stock, T, int]]
) -> Iterator[tuple[T, Holding, int]]:
    """Hand each share of a stock to the first of its copies that have none yet."""
    left = {stock: [(each, each.copies) for each in held] for stock, held in members.items()}
    for stock, what, copies in shares:
        while copies:
            holding, free = left[stock].pop(0)
            taken = min(copies, free)
            yield what, holding, taken
            copies -= taken
            if taken < free:
                left[stock].insert(0, (holding, free - taken))


def _tappings(members: _Members, found: Budget) -> tuple[Tapping, ...]:
    # Fodder is dealt from the front, so that the copies which are tapped are those sacrificed.
    taps = sorted(found.taps, key=lambda tap: tap[1][1].uses_up)
    return tuple(
        Tapping(held.id, held.copies, copies, offer) for offer, held, copies in _deal(members, taps)
    )

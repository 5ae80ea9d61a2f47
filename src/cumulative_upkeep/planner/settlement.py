"""The end of an upkeep: which deferred payments to make, and what they all come to."""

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
from ..model.mana import GENERIC, Bill, Symbols
from ..model.state import Permanent, StackItem
from .aims import Aims, Score
from .deferred_mana import Holding, carve, least_mana
from .deferred_payments import Deferred
from .line import Act, Intent, Node, Settlement, Tapping, likeness
from .upper_bound import UpperBound, knapsack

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
        self, table: Table, node: Node, payments: Sequence[Deferred], aims: Aims, budgets: Budgets
    ) -> None:
        self._table = table
        self._node = node
        self._aims = aims
        self._budgets = budgets
        self._payments = payments
        self._owing = [(payment, payment.permanent) for payment in payments if payment.permanent]
        self._life = table.players[aims.player].life
        self._value = aims.value(table)
        self._last_turn = not aims.turns_left(node.standing) or table.over

    def promising(
        self, upper_bound: UpperBound, wanted: Callable[[Score], bool]
    ) -> Iterator[frozenset[int]]:
        """The sets of permanents to let go, the most promising first, while any is `wanted`."""
        aims, node = self._aims, self._node
        optional = sorted(
            (pair for pair in self._owing if pair[0].optional),
            key=lambda pair: (-aims.worth(pair[1]), pair[1].name, pair[1].age, pair[1].id),
        )
        rooms = {s: node.ledger.room(s) for payment in self._payments for s, _ in payment.symbols}
        room = node.ledger.room()
        least = aims.least_life(self._table)
        prices = [(least_mana(payment.symbols), aims.worth(p)) for payment, p in optional]
        kept_ids = frozenset(p.id for p in aims.keeps(self._table))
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
                or not aims.is_new(kept_ids - dropped)
            ):
                return
            gone = [p for _, p in optional[:decided] if p.id in dropped]
            value = self._value - sum(map(aims.worth, gone))
            value += knapsack(prices[decided:], left) - sum(worth for _, worth in prices[decided:])
            bound = Score(1, value, life, -node.standing.given_up - sum(map(aims.is_card, gone)))
            if self._last_turn:
                bound = aims.total(node.standing, bound)
            else:
                value += node.standing.banked + upper_bound.later(dropped, life)
                bound = bound._replace(value=value, life=upper_bound.most_life(life))
            heappush(heap, ([-part for part in bound], next(newest), bound, decided, dropped))

        consider(0, frozenset())
        while heap:
            _, _, bound, decided, dropped = heappop(heap)
            if not wanted(bound):
                return
            if decided == len(optional):
                yield dropped
                continue
            payment, permanent = optional[decided]
            consider(decided + 1, dropped | {permanent.id})
            twin = decided and self._alike(optional[decided - 1], (payment, permanent))
            if not (twin and optional[decided - 1][1].id in dropped):
                consider(decided + 1, dropped)

    def _alike(self, one: tuple[Deferred, Permanent], other: tuple[Deferred, Permanent]) -> bool:
        hosts = {p.attached_to for p in self._table.permanents.values()}
        return (
            likeness(one[1]) == likeness(other[1])
            and (one[0].symbols, one[0][2:4]) == (other[0].symbols, other[0][2:4])
            and self._aims.worth(one[1]) == self._aims.worth(other[1])
            and hosts.isdisjoint((one[1].id, other[1].id))
        )

    def _paid(self, dropped: frozenset[int]) -> list[Deferred]:
        return [d for d in self._payments if not (d.permanent and d.permanent.id in dropped)]

    def ending(self, dropped: frozenset[int]) -> Ending | None:
        """The best way to pay for all but these, if there is one within the limits."""
        aims, node = self._aims, self._node
        paid = self._paid(dropped)
        bill = _total(paid)
        sacrificing = [payment for payment in paid if payment.sacrifices]
        members = self._stocks(dropped, sacrificing)
        needs = Needs(
            (*node.ledger.steps, bill._replace(life=0)),
            tuple(payment.sacrifices for payment in sacrificing),
            () if self._table.over else aims.reserve,
            burn=aims.burns(self._table),
        )
        found = self._cheapest(members, needs, self._life - bill.life)
        if found is None:
            return None
        gone = [p for _, p in self._owing if p.id in dropped]
        score = Score(
            1,
            value=self._value - sum(map(aims.worth, gone)) - found.worth,
            life=self._life - bill.life - found.life,
            cards=-(node.standing.given_up + sum(map(aims.is_card, gone)) + found.cards),
            untapped=-found.tapped,
        )
        given: list[dict[Option, int]] = [{} for _ in sacrificing]
        for nth, holding, copies in _deal(members, found.fodder):
            entry = self._table.entry_of(holding.id)
            given[nth][entry] = given[nth].get(entry, 0) + copies
        acts = self._acts(dropped, sacrificing, given)
        bills = (Bill(symbols) for _, symbols in acts if symbols)
        settlement = Settlement((*node.ledger.steps, *bills), _tappings(members, found))
        played = [act for act, _ in acts]
        played[:1] = [act._replace(ledger_steps=len(node.ledger.steps)) for act in played[:1]]
        return Ending(score, played, settlement, found.life)

    def _cheapest(self, members: _Members, needs: Needs, life: int) -> Budget | None:
        least = self._aims.least_life(self._table)
        spare = None if least is None else life - least
        lowest, highest, floor = self._node.ledger.life or (life, life, None)
        if self._node.ledger.life:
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

    def _stocks(self, dropped: frozenset[int], sacrificing: Sequence[Deferred]) -> _Members:
        table, aims = self._table, self._aims
        pinned = {p.id for _, p in self._owing if p.id not in dropped}
        fodder = [{p.id for p in payment.fodder} - pinned for payment in sacrificing]
        purse = purse_of(table, aims.player, "spell") if aims.reserve else None
        afterwards = {source.id: source.yields for source in purse.sources} if purse else {}
        holdings = list(self._node.ledger.holdings)
        mine = {p.id: p for p in table.permanents.values() if p.controller == aims.player}
        for p in mine.values():
            if (
                p.tapped
                or p.id in table.mana_sources[aims.player]
                or any(p.id in f for f in fodder)
            ):
                carve(holdings, p.id, p.copies)
        members: _Members = {}
        for holding in holdings:
            stock = Stock(holding.offers)
            if permanent := mine.get(holding.id):
                fodder_for = tuple(nth for nth, ids in enumerate(fodder) if holding.id in ids)
                stock = stock._replace(fodder_for=fodder_for)
                if holding.id not in dropped:
                    may_go = bool(fodder_for) or any(way.uses_up for _, way in holding.offers)
                    stock = stock._replace(
                        stays=True,
                        tapped=permanent.tapped,
                        worth=aims.worth(permanent) * may_go,
                        is_card=may_go and aims.is_card(permanent),
                        afterwards=afterwards.get(holding.id, ()),
                    )
            members.setdefault(stock, []).append(holding)
        return members

    def _acts(
        self,
        dropped: frozenset[int],
        sacrificing: list[Deferred],
        given: Sequence[dict[Option, int]],
    ) -> list[tuple[Act, Symbols]]:
        """Mana is paid first, while every source is there; then sacrifices; then the rest goes."""

        def act(payment: Deferred, item: StackItem) -> Act:
            intents = [Intent("upkeep", item, is_paid(payment))]
            if payment in sacrificing:
                intents.append(Intent("sacrifice", item, given[sacrificing.index(payment)]))
            spares = is_paid(payment) and not payment.sacrifices
            return Act(action.Resolve(), item, tuple(intents), spares_sources=spares)

        def is_paid(payment: Deferred) -> bool:
            return payment.permanent is not None and payment.permanent.id not in dropped

        def rank(payment: Deferred) -> tuple[object, ...]:
            """Generic costs come late, so that any mana which is left over can pay them."""
            kinds = {symbol for symbol, _ in payment.symbols}
            phase = bool(payment.sacrifices) if is_paid(payment) else 2
            fussy = not payment.life, "S" not in kinds, GENERIC in kinds, kinds == {GENERIC}
            return phase, *fussy, any("/" in kind for kind in kinds), _source(payment).id

        payments = list(self._payments)
        if self._node.unordered:
            payments = _as_a_script_can(sorted(payments, key=rank))
        return [
            (act(payment, item), symbols if is_paid(payment) else ())
            for payment in payments
            for item, symbols in payment.bills
        ]


def _source(payment: Deferred) -> Permanent:
    return payment.bills[0][0].source


def _as_a_script_can(payments: list[Deferred]) -> list[Deferred]:
    """A script can name permanents that share a name only in the order of their listing."""
    namesakes: dict[str, list[Deferred]] = {}
    for payment in sorted(payments, key=lambda payment: _source(payment).id, reverse=True):
        namesakes.setdefault(_source(payment).handle or _source(payment).name, []).append(payment)
    return [
        namesakes[_source(payment).handle or _source(payment).name].pop() for payment in payments
    ]


def _total(payments: Sequence[Deferred]) -> Bill:
    return Bill(
        _summed(payment.symbols for payment in payments), sum(payment.life for payment in payments)
    )


def _summed(costs: Iterable[Symbols]) -> Symbols:
    total: Counter[str] = Counter()
    for symbols in costs:
        for symbol, amount in symbols:
            total[symbol] += amount
    return tuple(sorted(total.items()))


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

"""A close bound on the last upkeep: whether any line from a position can beat a score.

For each set of permanents that could go, the others are paid for from the real sources, and all
that is hard to foresee turns out well. The bound reaches down to the permanents left tapped, so
lines that could only tie are cut too.

What it does not count can only do harm: a source that is lost is no longer tapped, but it is a
card given up, and that weighs more.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import combinations

from ..engine.board import Scope
from ..engine.owed import Owed
from ..model import cost, static
from ..model import effect as do
from ..model.ability import CumulativeUpkeep
from ..model.mana import GENERIC
from ..model.selector import THIS, YOURS, Selector, Who
from ..model.state import Permanent, StackItem
from . import reading
from .borrowing import Borrowing
from .ceiling import PLENTY, Ceiling
from .debts import Debt
from .endings import Budgets, Endings
from .foresight import is_foreseeable
from .goal import FAILURE, Score
from .ledger import least_mana
from .lifeline import Lifeline
from .line import Node
from .stakes import Stakes
from .volleys import Volley, volleys

_MOST_TRACKED = 12
"""The sets of more permanents than this take longer to bound than to search."""
_MOST_CHANGERS = 3


class Prospects:
    """For a lazy search's position in which every source is in the ledger."""

    def __init__(
        self,
        node: Node,
        stakes: Stakes,
        ceiling: Ceiling,
        budgets: Budgets,
        tick: Callable[[], None],
    ) -> None:
        """`tick` is called before each slow step, and may raise to end the search."""
        self._tick = tick
        self._node = node
        self._stakes = stakes
        self._ceiling = ceiling
        self._budgets = budgets
        self._table = stakes.table
        self._judge = stakes.judge
        self._you = stakes.you
        self._bounds: dict[tuple[frozenset[int], int], Score] = {}
        self._endings: dict[frozenset[int], Endings] = {}

    def may_beat(self, score: Score, without: int | None = None) -> bool:
        """`without` is a permanent whose cumulative upkeep the lines in question decline."""
        if score == FAILURE or not self._applies:
            return True
        return all(
            any(
                self._bound(dropped, volley.to_player(dropped)) > score
                for dropped in self._sets(score.value, without)
                if volley.spares(dropped)
            )
            for volley in self._volleys
        )

    @cached_property
    def _applies(self) -> bool:
        return (
            is_foreseeable(self._stakes)
            and len(self._tracked) <= _MOST_TRACKED
            and self._ceiling.prices_hold
            and self._lifeline.is_known
            and self._borrowing.is_plain
        )

    @cached_property
    def _volleys(self) -> list[Volley]:
        return volleys(self._stakes, self._tracked)

    def _sets(self, value: int, without: int | None) -> Iterator[frozenset[int]]:
        """Those whose going leaves this much value, and mana enough for the rest."""
        prices = self._prices
        spare = self._node.banked + self._judge.value(self._table) - value
        open_sets = [(0, spare, self._room, frozenset[int]())]
        while open_sets:
            at, spare, room, dropped = open_sets.pop()
            if spare < 0 or room < 0:
                continue
            if at == len(prices):
                yield dropped
                continue
            id, worth, mana = prices[at]
            open_sets.append((at + 1, spare - worth, room, dropped | {id}))
            if id != without:
                open_sets.append((at + 1, spare, room - mana, dropped))

    def _bound(self, dropped: frozenset[int], damage: int) -> Score:
        if (dropped, damage) not in self._bounds:
            self._tick()
            self._bounds[dropped, damage] = self._at_best(dropped, damage)
        return self._bounds[dropped, damage]

    def _at_best(self, dropped: frozenset[int], damage: int) -> Score:
        if not self._judge.is_new(self._at_stake - dropped):
            return FAILURE
        endings = self._endings_without(frozenset())
        score = self._lifeline.applied_to(endings.without_mana(dropped), dropped, damage)
        changers = dropped & self._changers
        if score > FAILURE and len(changers) <= _MOST_CHANGERS:
            endings = self._endings_without(changers)
            paid = endings.with_pooled_mana(dropped, self._fleeting(dropped))
            if paid is None:
                return FAILURE
            # To save life, another way to pay may give up value. This one still bounds it.
            score = self._lifeline.applied_to(paid, dropped, damage, may_fail=False)
        return score._replace(value=self._node.banked + score.value)

    # What may go

    @cached_property
    def _upkeeps(self) -> dict[int, list[tuple[StackItem, Owed]]]:
        """The least that each trigger asks for, by the player's permanent that it is of."""
        table, you = self._table, self._you
        upkeeps: dict[int, list[tuple[StackItem, Owed]]] = {}
        for item in table.stack:
            permanent = table.permanents.get(item.source.id)
            mine = permanent and permanent.controller == item.controller == you
            if permanent and mine and isinstance(item.ability, CumulativeUpkeep):
                owed = Owed().add(item.ability.cost, permanent.age + 1)
                upkeeps.setdefault(permanent.id, []).append((item, owed))
        return upkeeps

    @cached_property
    def _tracked(self) -> list[Permanent]:
        """Those that owe something, or whose going may do some good. The dearest come first."""
        table = self._table
        found = [
            p
            for p in table.permanents.values()
            if p.controller == self._you
            and (
                p.id in self._upkeeps
                or table.traits(p).statics
                or reading.reactions(table.traits(p))
            )
        ]
        return sorted(found, key=lambda p: (-self._judge.worth(p), p.id))

    @cached_property
    def _changers(self) -> set[int]:
        """Once one of these has gone, the sources may make what the ledger does not know."""
        table = self._table

        def changes(permanent: Permanent) -> bool:
            host = self._stakes.host_of(permanent)
            card = table.traits(permanent)
            if host and reading.only_steals(card):
                return not reading.is_inert(table.traits(host))
            return reading.hampers_mana(card)

        return {permanent.id for permanent in filter(changes, self._tracked)}

    @cached_property
    def _at_stake(self) -> frozenset[int]:
        return frozenset(p.id for p in self._judge.keeps(self._table))

    def _fleeting(self, dropped: frozenset[int]) -> frozenset[int]:
        """The permanents that may go without costing a card, and so may not be left tapped."""
        table = self._borrowing.table
        kept = {debt.permanent.id: debt for debt in self._debts if debt.permanent}
        kept = {id: debt for id, debt in kept.items() if id not in dropped}
        threats = [
            (selector, this)
            for selector, ability, this in self._stakes.threats
            if this not in kept
            or not (
                reading.is_farewell(ability)
                or (isinstance(ability, CumulativeUpkeep) and kept[this].sacrifices)
            )
        ]
        return frozenset(
            p.id
            for p in table.permanents.values()
            if p.controller == self._you
            and (p.token or p.owner != self._you)
            and p.id not in kept
            and (
                p.id in self._stakes.attached
                or p.attached_to is not None
                or "Creature" in table.traits(p).words
                or any(reading.may_fit(what, p, table.traits(p), this) for what, this in threats)
            )
        )

    # What is owed

    @cached_property
    def _borrowing(self) -> Borrowing:
        owed = ((id, each) for id, upkeeps in self._upkeeps.items() for _, each in upkeeps)
        return Borrowing(self._node, self._stakes, owed)

    @cached_property
    def _lifeline(self) -> Lifeline:
        return Lifeline(self._stakes, self._tracked)

    def _endings_without(self, changers: frozenset[int]) -> Endings:
        """A source may be tapped before these go, between them, or after."""
        if changers not in self._endings:
            table, ledger = self._borrowing.table, self._borrowing.ledger
            for size in range(1, len(changers) + 1):
                for gone in combinations(changers, size):
                    ledger = ledger.seeing(self._borrowing.sources(gone))
            node = self._node._replace(ledger=ledger)
            self._endings[changers] = Endings(table, node, self._debts, self._judge, self._budgets)
        return self._endings[changers]

    @cached_property
    def _prices(self) -> list[tuple[int, int, int]]:
        return [
            (debt.permanent.id, self._judge.worth(debt.permanent), least_mana(debt.symbols))
            for debt in self._debts
            if debt.permanent
        ]

    @cached_property
    def _room(self) -> int:
        """Most changers leave the amount of mana as it is."""
        cards = (self._table.traits(self._table.permanents[id]) for id in self._changers)
        if all(reading.keeps_the_amount(card) for card in cards):
            return self._borrowing.ledger.room()
        return PLENTY

    @cached_property
    def _debts(self) -> list[Debt]:
        debts = list(map(self._debt, self._tracked))
        return debts + self._forced_sacrifice({p.id for debt in debts for p in debt.fodder})

    def _debt(self, permanent: Permanent) -> Debt:
        upkeeps = self._upkeeps.get(permanent.id, [])
        bills = [(item, tuple(owed.symbols.items())) for item, owed in upkeeps]
        # Each further instance finds at least one more counter (CR 702.24b).
        costing = [item for item, symbols in bills if least_mana(symbols)]
        bills += [(item, ((GENERIC, nth),)) for nth, item in enumerate(costing) if nth]
        debt = Debt(tuple(bills), permanent, sum(owed.life for _, owed in upkeeps))
        match [action for _, owed in upkeeps for action in owed.actions.items()]:
            case [(cost.Sacrifice(what), amount)] if what != THIS:
                if (fodder := self._fodder(what, permanent.id)) is not None:
                    return debt._replace(sacrifices=amount, fodder=fodder)
        return debt

    def _forced_sacrifice(self, taken: set[int]) -> list[Debt]:
        """One trigger's, if its victims can't all have gone in a way that is counted already."""
        table = self._borrowing.table
        if static.OpponentsCantMakeYouSacrifice in table.statics:
            return []
        for item in table.stack:
            match reading.sure_effects(item):
                case [do.SacrificeOne(what, who)] if who is not Who.TARGET and table.means(
                    who, self._you, Scope(item.controller, item.source.id, item)
                ):
                    fodder = self._fodder(what, item.source.id)
                    if fodder and not any(
                        p.id in taken or reading.is_used_up(table.traits(p)) for p in fodder
                    ):
                        return [Debt((), None, sacrifices=1, fodder=fodder)]
        return []

    def _fodder(self, what: Selector, this: int) -> tuple[Permanent, ...] | None:
        """None if others may yet arrive, or come to fit."""
        table, scope = self._borrowing.table, Scope(self._you, this)
        tokens = (
            part.token
            for ability, _ in self._stakes.abilities
            for part in reading.parts(ability)
            if isinstance(part, do.CreateTokens)
        )
        takeable = self._borrowing.takeable
        if (
            not reading.goes_by_words(what)
            or any(table.fits(what, token, scope) for token in tokens)
            or len({table.fits(what, self._table.traits(p), scope) for p in takeable}) > 1
            or any(
                table.fits(what, card, scope) != table.fits(what, table.permanents[id].card, scope)
                for id, card in table.changed.items()
            )
        ):
            return None
        return tuple(table.select(what & YOURS, scope))

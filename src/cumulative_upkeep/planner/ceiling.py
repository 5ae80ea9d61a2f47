"""Bounds: what no line from a position can do better than."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from ..engine.owed import Owed
from ..engine.sources import purse_of
from ..engine.table import Table
from ..mana.budget import most_of
from ..model import cost, static
from ..model import effect as do
from ..model.ability import (
    Activated,
    CumulativeUpkeep,
)
from ..model.card import Card
from ..model.mana import GENERIC, Source
from ..model.state import Permanent
from . import reading
from .goal import Judge, Score
from .harm import HURTS, may_win
from .ledger import least_mana
from .line import Node
from .stakes import COUNTER_RULES, ODD_LIFE

PLENTY = 10**30
_CHANGES_PRICES = frozenset(
    {*COUNTER_RULES, cost.RemoveCounter, static.CantBeSacrificed, do.LosesAbilities, do.WinTheGame}
    | {static.WinInsteadOfEmptyDraw}
)
_ADDS_MANA = frozenset({cost.GainControl, do.SetTapped, do.SetLandType, do.GiveControl})
_ADDS_MANA_LATER = frozenset({static.KeepMana, static.LostManaTurnsColorless, do.ExtraUpkeep})
_MOVES_CONTROL = frozenset({cost.GainControl, do.GiveControl, do.Control})


def knapsack(items: Iterable[tuple[int, int]], room: int) -> int:
    """The greatest worth of items, each a (weight, worth), that fit."""
    items = [item for item in items if item[0] <= room and item[1] > 0]
    if sum(weight for weight, _ in items) <= room:
        return sum(worth for _, worth in items)
    front = [(0, 0)]
    for weight, worth in items:
        grown = [(w + weight, v - worth) for w, v in front if w + weight <= room]
        merged, front = sorted(front + grown), []
        for pair in merged:
            if not front or pair[1] < front[-1][1]:
                front.append(pair)
    return -front[-1][1]


class _Rent(NamedTuple):
    """A permanent's worth, and what each of its age counters surely costs or brings."""

    id: int
    worth: int
    age: int
    due: bool
    mana: int
    life: int
    income: int


class Ceiling:
    """Every turn is bounded on its own, by the amount of mana and of life, whatever its colour."""

    def __init__(self, table: Table, node: Node, judge: Judge, unnoted: Iterable[Source]) -> None:
        """`unnoted` are the sources that can be activated and are not in the ledger."""
        self._unnoted = unnoted
        self._table = table
        self._node = node
        self._judge = judge
        self._you = judge.player
        self._cards = {table.traits(p): None for p in table.permanents.values()}
        self._cards |= {
            p.card: None for p in (*table.phased_out.values(), *table.permanents.values())
        }
        self._words = set[type]().union(*map(reading.vocabulary, self._cards))
        self._words.update(
            type(part)
            for item in table.stack
            if not isinstance(item.ability, CumulativeUpkeep)
            for part in reading.parts(item.ability)
        )
        if judge.goal.land and node.turn < judge.turns:
            self._words |= reading.vocabulary(judge.goal.land)
        self._later: dict[tuple[frozenset[int], int], int] = {}

    def score(self) -> Score:
        node = self._node
        life = self._table.players[self._you].life
        room = self._room_now()
        value = node.banked + self._turn(0, (), life, room) + self.later((), life)
        bound = Score(1, value, self.most_life(life), -node.given_up)
        return self._with_ties(bound, room) if node.turn == self._judge.turns else bound

    def _with_ties(self, bound: Score, room: int) -> Score:
        """A line that does reach this value must pay life for it, and let some cards go."""
        if not self._node.in_upkeep or not self._words.isdisjoint(_MOVES_CONTROL | {*ODD_LIFE}):
            return bound
        rents = [rent for rent in self._rents if rent.due and rent.worth >= 0]
        room += sum(rent.income * (rent.age + 1) for rent in self._rents if rent.due)
        # Value, life and cards are the digits of one number.
        a_life = len(rents) + 1
        a_value = a_life * (sum(rent.life * (rent.age + 1) for rent in rents) + 2)
        items = [
            (mana * (age + 1), worth * a_value - life * (age + 1) * a_life + 1)
            for _, worth, age, _, mana, life, _ in rents
        ]
        best = knapsack(items, max(room, 0))
        value = (best + a_value - a_life) // a_value
        life, kept = divmod(best - value * a_value, a_life)
        others = sum(rent.worth for rent in self._rents if not rent.due and rent.worth > 0)
        if self._node.banked + value + others != bound.value:
            return bound
        cards = all(self._is_card(self._table.permanents[rent.id]) for rent in rents)
        if bound.life == PLENTY or not cards:
            return bound if bound.life == PLENTY else bound._replace(life=bound.life + life)
        return bound._replace(life=bound.life + life, cards=bound.cards - len(rents) + kept)

    def _is_card(self, permanent: Permanent) -> bool:
        return permanent.owner == self._you and not permanent.token

    def most_life(self, life: int) -> int:
        return PLENTY if do.GainLife in self._words else life

    def later(self, dropped: Collection[int], life: int) -> int:
        """The most value that the turns after this one can keep."""
        key = frozenset(dropped), life
        if key not in self._later:
            turns = range(1, self._judge.turns - self._node.turn + 1)
            self._later[key] = sum(self._turn(k, dropped, life, self._room(k)) for k in turns)
        return self._later[key]

    def _turn(self, ahead: int, dropped: Collection[int], life: int, room: int) -> int:
        free, for_mana, for_life = 0, [], []
        for id, worth, age, due, mana, paid, income in self._rents:
            if id in dropped:
                continue
            counters = age + due + ahead if due or ahead else 0
            room += income * counters
            if mana:
                for_mana.append((mana * counters, worth))
            elif paid:  # Life does not come back, so every turn from the next one on counts.
                first = age + due + 1 if ahead else counters
                for_life.append((paid * (counters - first + 1) * (first + counters) // 2, worth))
            else:
                free += max(worth, 0)
        if do.GainLife in self._words or not self._words.isdisjoint(ODD_LIFE):
            life = PLENTY
        spare = life - max(1, self._judge.goal.min_life or 0)
        return free + knapsack(for_mana, max(room, 0)) + knapsack(for_life, max(spare, 0))

    @cached_property
    def _rents(self) -> list[_Rent]:
        table, judge = self._table, self._judge
        upkeeps = [item for item in table.stack if isinstance(item.ability, CumulativeUpkeep)]
        due = {item.source.id for item in upkeeps} if self._node.in_upkeep else None
        anyones = not self._words.isdisjoint(_MOVES_CONTROL)
        rents = []
        for p in (*table.permanents.values(), *table.phased_out.values()):
            if p.controller != self._you and not anyones:
                continue
            worth = judge.worth(p) * p.copies
            own = p.card.upkeeps
            if own and self.prices_hold and not p.phased_out and "phasing" not in p.card.keywords:
                owed = Owed().add(own[0].cost, 1)
                mana = 0 if judge.mana_on_trust else least_mana(tuple(owed.symbols.items()))
                waits = due is None or any(
                    i.source.id == p.id and i.ability == own[0] for i in upkeeps
                )
                rents.append(_Rent(p.id, worth, p.age, waits, mana, owed.life, _income(owed)))
            elif worth > 0:
                rents.append(_Rent(p.id, worth, 0, False, 0, 0, 0))
        return rents

    @cached_property
    def prices_hold(self) -> bool:
        """Whether a permanent can be kept only by paying for one more counter each turn."""
        table = self._table
        looks_ahead = self._judge.turns > self._node.turn or not self._node.in_upkeep
        turns = self._judge.turns - self._node.turn + 1 + (not self._node.in_upkeep)
        removes = any(
            reading.mentions(ability, do.RemoveCounters)
            for card in self._cards
            for _, ability in reading.searched_abilities(card)
        ) or any(isinstance(item.ability, Activated) for item in table.stack)
        return not (
            removes
            or not self._words.isdisjoint(_CHANGES_PRICES)
            or (looks_ahead and not self._words.isdisjoint((static.SkipUpkeep, do.SetLandType)))
            # A game that is won ends with every permanent kept.
            or (not self._words.isdisjoint(HURTS) and may_win(table, self._you, turns))
        )

    def _room_now(self) -> int:
        if not self._node.in_upkeep:
            return self._room(0)
        table, ledger = self._table, self._node.ledger
        if not self._mana_is_known:
            return PLENTY
        others = sum(most_of(each.yields, GENERIC) * each.copies for each in self._unnoted)
        pool = sum(amount for _, amount in table.players[self._you].pool)
        return ledger.room() + others + pool + self._fetches

    def _room(self, ahead: int) -> int:
        land = self._judge.goal.land
        lands = ahead + self._node.land_to_play if land else 0
        if not self._mana_is_known or not self._words.isdisjoint(_ADDS_MANA_LATER):
            return PLENTY
        if self._table.phased_out or (lands and not self._makes_one(land)):
            return PLENTY
        return self._untapped_room + lands + self._fetches - least_mana(self._judge.reserve)

    @cached_property
    def _untapped_room(self) -> int:
        state = self._node.state
        ready = tuple(p._replace(tapped=False, summoning_sick=False) for p in state.permanents)
        purse = purse_of(Table(state._replace(permanents=ready), []), self._you, "upkeep")
        pool = sum(amount for _, amount in purse.pool)
        return pool + sum(most_of(each.yields, GENERIC) * each.copies for each in purse.sources)

    @cached_property
    def _fetches(self) -> int:
        table = self._table
        on_stack = sum(reading.mentions(item.ability, do.Search) for item in table.stack)
        return on_stack + sum(
            p.copies
            for p in table.permanents.values()
            if p.controller == self._you and reading.searched_abilities(p.card)
        )

    @cached_property
    def _mana_is_known(self) -> bool:
        """Whether the sources can't grow, but for one mana for each fetch and each land played."""
        table = self._table
        if not self._words.isdisjoint(_ADDS_MANA) or table.turn.extra_upkeeps:
            return False
        library = [card for card, _ in table.players[self._you].library if card]
        arrivals = do.Search in self._words or do.CreateTokens in self._words
        counting = any(
            ability.condition or not isinstance(ability.times, int)
            for card in self._cards
            for ability in card.mana_abilities
        )
        if counting and (arrivals or self._judge.goal.land):
            return False
        if do.Search in self._words and library:
            fetching = all(
                do.Search not in reading.vocabulary(c) or c.activated for c in self._cards
            )
            return fetching and all(map(self._makes_one, library))
        granted = any(
            _income(Owed().add(ability.cost, 1))
            for card in self._cards
            for ability in card.upkeeps[1:]
        )
        return not granted and (do.Search not in self._words or self._makes_one(None))

    def _makes_one(self, card: Card | None) -> bool:
        if not self._words.isdisjoint((static.BonusMana, static.DoubleYourMana)):
            return False
        return card is None or (
            not (card.statics or card.upkeeps or reading.searched_abilities(card))
            and all(a.times == 1 and len(max(a.makes, key=len)) == 1 for a in card.mana_abilities)
        )


def _income(owed: Owed) -> int:
    actions: list[tuple[object, int]] = [*owed.actions.items()]
    actions += [(part, n) for either, n in owed.choices for part in reading.parts(either)]
    adding = ((part.symbols, n) for part, n in actions if isinstance(part, cost.AddMana))
    return sum(amount * times for symbols, times in adding for _, amount in symbols)

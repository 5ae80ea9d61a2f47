"""What no line from a position can do better than.

Each turn is bounded on its own, as a knapsack on the amounts of mana and of life.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from math import inf
from typing import NamedTuple

from ..engine.dues import unit_of, upkeeps
from ..engine.owed import Owed
from ..engine.sources import purse_of, untapped_sources
from ..engine.table import Table
from ..mana.budget import most_of
from ..model import pile
from ..model.cost import Cost
from ..model.footprint import Aspect
from ..model.mana import COLORS, GENERIC, Source
from ..model.state import Permanent
from .aims import FAILURE, SAFE_LIFE, WIN, Score
from .deferred_mana import least_mana, most_offered
from .dependence import RAISE
from .line import Node
from .pending import Pending
from .pruning import Pruning, guard

PLENTY = 10**30
_guard = guard(Pruning.UPPER_BOUND)


def knapsack(items: Iterable[tuple[int, int]], room: float) -> tuple[int, int]:
    """The greatest worth of items, each a (weight, worth), that fit, and its least weight."""
    items = [item for item in items if item[0] <= room and item[1] > 0]
    if sum(weight for weight, _ in items) <= room:
        return sum(worth for _, worth in items), sum(weight for weight, _ in items)
    front = [(0, 0)]
    for weight, worth in _in_bundles(items):
        grown = [(w + weight, v - worth) for w, v in front if w + weight <= room]
        merged, front = sorted(front + grown), []
        for pair in merged:
            if not front or pair[1] < front[-1][1]:
                front.append(pair)
    return -front[-1][1], front[-1][0]


def _in_bundles(items: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Equal items in bundles of 1, 2, 4 and so on, from which any number of them can be made."""
    for (weight, worth), left in Counter(items).items():
        size = 1
        while left:
            yield weight * size, worth * size
            left -= size
            size = min(2 * size, left)


class _Keepable(NamedTuple):
    """A permanent's worth, and what it surely costs for each of its age counters."""

    id: int
    worth: int
    age: int | None = 0
    """None if its counters may be removed, so that only the new one is sure."""
    mana: int = 0
    life: int = 0
    is_priced: bool = False
    """It goes unless that is paid."""


class UpperBound:
    def __init__(
        self, node: Node, now: Pending | None, later: Pending | None, others: Iterable[Source]
    ) -> None:
        """`now` is the upkeep under way, and `later` reaches to the plan's last.

        The `others` are the sources that can be activated and are not in the ledger.
        """
        pending = later or now
        assert pending
        self._node, self.now, self.pending, self._others = node, now, pending, others
        self.later_on = later
        self._table, self._aims = pending.table, pending.aims
        self._due = {d.item.source.id: d.unit for d in upkeeps(self._table.stack, pending.you)}
        self._later_life: dict[tuple[frozenset[int], int], int] = {}
        self._later: dict[tuple[frozenset[int], int], int] = {}

    def score(self, to_beat: Score, declining: int | None = None) -> Score:
        """Of all lines, or of those that decline this permanent's due."""
        life = self._table.players[self._aims.player].life
        gone = [e.id for e in self._kept_now if e.id == declining and e.is_priced]
        items = [each for each in self._kept_now if each.id not in gone]
        standing = self._node.standing
        if not the_game_goes_on(self.pending):
            return WIN
        value, mana, paid = standing.banked + self.later(gone, life), 0, 0
        if self.now:
            if not self._aims.is_new(frozenset(each.id for each in items)):
                return FAILURE
            kept, mana, paid = self._most_kept(items, 1, self._room_now - self._held_back, life)
            value += kept + self._buried
        elif standing.past_upkeep:
            value += self._aims.value(self._table) + self.gains
        paid += self._later_life.get((frozenset(gone), life), 0)
        most = self.with_what_may_come(standing.score(value, life - paid, left=(PLENTY, 0)))
        if self.now and most[:-2] == to_beat[:-2] and self._is_all_the_mana():
            left = max(0, min(self._room_now + self._beyond_the_room - mana, PLENTY))
            return most._replace(mana=int(left), colors=len(COLORS))
        return most

    def _is_all_the_mana(self) -> bool:
        """Whether what this upkeep leaves is what will be counted."""
        later, sources = self.later_on, (Aspect.SOURCES, self._aims.player)
        return not (later and (later.turns or sources in later.afterwards.raises))

    @cached_property
    def _beyond_the_room(self) -> int:
        """What the sources can make for spells alone."""
        purse = untapped_sources(purse_of(self._table, self._aims.player, "spell"))
        return self._node.ledger.seeing(s for s in self._others if s.id > 0).beyond(purse.sources)

    @cached_property
    def _held_back(self) -> int:
        """The part of the reserve that would otherwise pay."""
        reserve = least_mana(self._aims.reserve)
        return reserve and max(0, reserve - self._beyond_the_room)

    def with_what_may_come(self, score: Score) -> Score:
        """With the life that may be gained, and the cards that may come back."""
        pending, life = self.pending, PLENTY
        if not pending.unknown:
            more = (
                0 if life_cannot_rise(pending) else pending.most(RAISE, (Aspect.LIFE, pending.you))
            )
            life = int(min(score.life + more, PLENTY))
        cards = 0 if pending.unknown or self._aims.replays_lands else score.cards
        return score._replace(safe_life=min(life, SAFE_LIFE), life=life, cards=cards)

    @cached_property
    def _buried(self) -> int:
        """The most value that may come back from the graveyard."""
        aims, cards = self._aims, pile.tally(self._table.players[self._aims.player].graveyard)
        return sum(
            max(0, aims.worth(p)) * cards.get(card, 0) for card, p in aims.replayable.items()
        )

    @cached_property
    def gains(self) -> int:
        """The most by which the value can rise between the upkeep and the end of its turn."""
        aims = self._aims
        return self._buried + sum(
            abs(aims.worth(p)) * p.copies
            for p in self._candidates
            if aims.worth(p) < 0 or p.controller != aims.player or p.card in aims.replayable
        )

    def later(self, dropped: Collection[int], life: int) -> int:
        """The most value that the upkeeps after the present one can keep."""
        key = frozenset(dropped), life
        if self.pending.turns and key not in self._later:
            items = [each for each in self._kept_later if each.id not in dropped]
            turns = range(1, self.pending.turns + 1)
            each = [self._most_kept(items, ahead, self._room_later(ahead), life) for ahead in turns]
            self._later[key] = sum(value + self._buried for value, _, _ in each)
            self._later_life[key] = each[-1][2]
        return self._later.get(key, 0)

    def _most_kept(
        self, items: list[_Keepable], upkeeps: int, room: float, life: int
    ) -> tuple[int, int, int]:
        """The value after so many upkeeps, and the least mana and life that it takes.

        Mana comes back for each upkeep, and life does not.
        """
        free, for_mana, for_life = 0, [], []
        for _, worth, age, mana, paid, _ in items:
            ages = [1] * upkeeps if age is None else range(age + 1, age + upkeeps + 1)
            if mana:
                for_mana.append((mana * ages[-1], worth))
            elif paid:
                for_life.append((paid * sum(ages), worth))
            else:
                free += max(worth, 0)
        spare = life - max(1, self._aims.goal.min_life or 0) if self._life_is_plain else inf
        (by_mana, mana), (by_life, paid) = (
            knapsack(for_mana, max(room, 0)),
            knapsack(for_life, max(spare, 0)),
        )
        return free + by_mana + by_life, mana, paid

    @cached_property
    def _life_is_plain(self) -> bool:
        return life_cannot_rise(self.pending) and life_runs_out_as_usual(self.pending)

    # What may be kept

    @cached_property
    def _candidates(self) -> list[Permanent]:
        everything = (*self._table.permanents.values(), *self._table.phased_out.values())
        return [
            p
            for p in everything
            if p.controller == self._aims.player or not cannot_change_hands(self.pending, p)
            if p.id in self._due or self._aims.is_at_stake(p)
        ]

    @cached_property
    def _kept_now(self) -> list[_Keepable]:
        now, due = self.now, self._due
        return [self._keepable(p, now, due.get(p.id)) for p in self._candidates] if now else []

    @cached_property
    def _kept_later(self) -> list[_Keepable]:
        def unit(p: Permanent) -> Cost | None:
            own = next(filter(None, map(unit_of, p.card.abilities)), None)
            has_it = p.card.upkeeps[:1] == self._table.traits(p).upkeeps[:1]
            return own if has_it and is_due_every_turn(self.pending, p) else None

        return [self._keepable(p, self.pending, unit(p)) for p in self._candidates]

    def _keepable(self, permanent: Permanent, pending: Pending, unit: Cost | None) -> _Keepable:
        worth = self._aims.worth(permanent) * permanent.copies
        is_priced = (
            cannot_change_hands(self.pending, permanent)
            and permanent.card not in self._aims.replayable
            and (Aspect.STEPS, pending.you) not in pending.whole.writes
            and must_pay_for_one_more_counter(pending, permanent)
        )
        if unit is None or not is_priced:
            return _Keepable(permanent.id, worth)
        owed = Owed().add(unit)
        mana = 0 if self._aims.mana_on_trust else least_mana(tuple(owed.symbols.items()))
        ages_first = pending is not self.now and self.now is not None and permanent.id in self._due
        age = permanent.age + ages_first if keeps_its_counters(pending, permanent) else None
        return _Keepable(permanent.id, worth, age, mana, owed.life, True)

    # The most mana

    @cached_property
    def _room_now(self) -> float:
        now = self.now or self.pending
        pool = sum(amount for _, amount in self._table.players[now.you].pool)
        income = sum(now.total(*each) for each in now.income)
        ledger = self._node.ledger
        growth = _growth(now, {id: most_offered(offers) for id, _, offers in ledger.holdings})
        return ledger.room() + _most_mana(self._others) + pool + income + growth

    def _room_later(self, ahead: int) -> float:
        pending, land = self.pending, self.pending.board.objects.land
        lands = ahead - 1 + (self.now is not None or self._node.standing.land_to_play)
        return self._room_each_turn + (lands * _most_from(pending, land) if land and lands else 0)

    @cached_property
    def _room_each_turn(self) -> float:
        pending, state = self.pending, self._node.state
        ready = tuple(p._replace(tapped=False, summoning_sick=False) for p in state.permanents)
        purse = purse_of(Table(state._replace(permanents=ready), []), pending.you, "upkeep")
        income = sum(
            pending.amount(write.amount, instance)
            if instance in pending.board.at_steps
            else pending.total(instance, write)
            for instance, write in pending.income
        )
        growth = _growth(pending, {id: most_of(ways, GENERIC) for id, _, ways in purse.sources})
        return _most_mana(purse.sources) + income + growth - least_mana(self._aims.reserve)


def _most_mana(sources: Iterable[Source]) -> int:
    return sum(most_of(each.yields, GENERIC) * each.copies for each in sources)


def _most_from(pending: Pending, id: int) -> float:
    """The most mana that one such permanent makes."""
    mana = Aspect.MANA, pending.you
    if (Aspect.SOURCES, pending.you) in pending.board.governed:
        return inf
    amounts = (
        pending.amount(write.amount, instance)
        for instance in pending.board.mana_abilities.get(id, ())
        for write in pending.board.writes(instance)
        if (write.use, write.variable) == (RAISE, mana)
    )
    return max(amounts, default=0)


def _growth(pending: Pending, counted: Mapping[int, int]) -> float:
    """The most that new and changed sources can bring, beyond what is `counted` for one copy."""
    if not each_source_is_tapped_once(pending):
        return inf
    growth, hand = 0.0, (Aspect.HAND, pending.you)
    for id, inputs in pending.board.mana_inputs.items():
        if hand in inputs and (pending.turns or hand in pending.whole.raises):
            return inf
        if id < 0 and (arrivals := pending.most(RAISE, (Aspect.PRESENCE, id))):
            growth += arrivals * _most_from(pending, id)
        elif id > 0 and not inputs.isdisjoint(pending.whole.writes):
            more = max(0, _most_from(pending, id) - counted.get(id, 0))
            growth += pending.board.objects.all[id].copies * more
    return growth


@_guard
def each_source_is_tapped_once(pending: Pending) -> bool:
    """Nothing pending untaps a source, brings one back, or starts a rule that adds to its mana."""
    whole, sources, ids = pending.whole, (Aspect.SOURCES, pending.you), pending.board.mana_inputs
    return not (
        pending.unknown
        or (sources in whole.raises and sources in pending.board.governed)
        or any((Aspect.TAPPED, id) in whole.lowers for id in ids)
        or any((Aspect.PRESENCE, id) in whole.raises for id in ids if id > 0)
    )


@_guard
def life_cannot_rise(pending: Pending) -> bool:
    return not pending.unknown and (Aspect.LIFE, pending.you) not in pending.whole.raises


@_guard
def life_runs_out_as_usual(pending: Pending) -> bool:
    """No rule on the board lets the player live on with none."""
    return (Aspect.LIFE, pending.you) not in pending.board.modified


@_guard
def cannot_change_hands(pending: Pending, permanent: Permanent) -> bool:
    return not pending.unknown and (Aspect.CONTROL, permanent.id) not in pending.whole.writes


@_guard
def the_game_goes_on(pending: Pending) -> bool:
    """Nothing pending can win the game."""
    return not pending.may_end


@_guard
def must_pay_for_one_more_counter(pending: Pending, permanent: Permanent) -> bool:
    """Nothing keeps age counters off it, or saves it from being sacrificed."""
    age, presence = (Aspect.AGE_COUNTERS, permanent.id), (Aspect.PRESENCE, permanent.id)
    return pending.board.modified.isdisjoint((age, presence))


@_guard
def keeps_its_counters(pending: Pending, permanent: Permanent) -> bool:
    return (Aspect.AGE_COUNTERS, permanent.id) not in pending.whole.lowers


@_guard
def is_due_every_turn(pending: Pending, permanent: Permanent) -> bool:
    """It can't lose the ability or phase out, no upkeep is skipped, and no mana is carried over."""
    id, whole, you = permanent.id, pending.whole, pending.you
    return (
        whole.writes.isdisjoint({(Aspect.ABILITIES, id), (Aspect.TYPES, id)})
        and (Aspect.PRESENCE, id) not in whole.raises
        and pending.board.modified.isdisjoint({(Aspect.STEPS, you), (Aspect.UNSPENT_MANA, you)})
    )

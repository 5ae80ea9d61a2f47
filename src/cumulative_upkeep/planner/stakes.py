"""Which of the choices on the stack can wait until everything else has resolved.

Mana floats and life only counts at the end, so most payments lose nothing by coming last, and
most permanents gain nothing by leaving early. Those are settled together, as debts. The search
tries orders only among the rest.
"""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from ..engine.board import Scope
from ..engine.counters import forbids_counters, replacers
from ..engine.leaving import forbids_sacrifice
from ..engine.owed import Owed
from ..engine.table import Table
from ..engine.untracked import unseen_by
from ..model import cost, pile, static
from ..model import effect as do
from ..model.ability import Ability, Activated, CumulativeUpkeep, Dies, Leaves, UpkeepPaid
from ..model.mana import Symbols, Yield
from ..model.selector import AGE, THIS, YOURS, CardsIn, Count, Selector, Unspent
from ..model.state import Permanent, StackItem
from ..script.choosing import fewest_counters
from . import reading
from .goal import Judge

ODD_LIFE = (static.LifeFloor, static.YouCantLose, static.YourLifeCantChange)
"""With these about, it matters when life is paid."""
COUNTER_RULES = (static.ModifyCounters, static.CantGetCounters)


class Debt(NamedTuple):
    """A cumulative upkeep that is best paid last."""

    item: StackItem
    permanent: Permanent | None
    """None if it has gone, and nothing is owed."""
    symbols: Symbols = ()
    life: int = 0
    sacrifices: int = 0
    fodder: tuple[Permanent, ...] = ()
    optional: bool = True
    """It is also best declined last. If not, declining is a move of its own."""


class Stakes:
    def __init__(self, table: Table, judge: Judge, *, last_turn: bool, any_order: bool) -> None:
        self._table = table
        self._judge = judge
        self._you = judge.player
        self._last_turn = last_turn
        self._any_order = any_order
        self._pending = Counter(item.source.id for item in table.stack)
        self._upkeeps = Counter(i.source.id for i in table.stack if _is_upkeep(i))
        self._quiet: dict[int, bool] = {}

    @cached_property
    def activations(self) -> list[tuple[Permanent, int, Ability]]:
        table = self._table
        return [
            (permanent, nth, ability)
            for permanent in table.battlefield()
            if permanent.controller == self._you
            for nth, ability in reading.searched_abilities(table.traits(permanent))
        ]

    @cached_property
    def _abilities(self) -> list[tuple[Ability, Permanent]]:
        """All that may yet resolve in this upkeep, with its source."""
        table = self._table
        coming: list[tuple[Ability, Permanent]] = [(i.ability, i.source) for i in table.stack]
        coming += [(ability, source) for source, _, ability in self.activations]
        anything_goes = any(reading.victims(ability) for ability, _ in coming)
        anything_goes |= any(reading.mentions(each, cost.FlipCoins) for each, _ in coming)
        for permanent in table.permanents.values():
            if anything_goes or permanent.id in self._upkeeps:
                coming += [(each, permanent) for each in reading.reactions(table.traits(permanent))]
        return coming

    @cached_property
    def _parts(self) -> list[tuple[object, Permanent]]:
        watched = Count, CardsIn, cost.BottomFromGraveyard, cost.RemoveCounter, do.RemoveCounters
        return [
            (part, source)
            for ability, source in self._abilities
            for part in reading.parts(ability)
            if isinstance(part, (*watched, do.SetTapped))
        ]

    @cached_property
    def _threats(self) -> list[tuple[Selector, Ability, int]]:
        return [
            (selector, ability, source.id)
            for ability, source in self._abilities
            for selector in reading.victims(ability)
        ]

    def _threatened(self, permanent: Permanent, but: StackItem | None = None) -> bool:
        """Whether something may take it away. What sacrifices itself does so by choice."""
        card = self._table.traits(permanent)
        return any(
            reading.may_fit(selector, permanent, card, this)
            for selector, ability, this in self._threats
            if not (but and (ability, this) == (but.ability, but.source.id))
            and not (selector == THIS and isinstance(ability, Activated))
        )

    # Leaving

    def is_quiet(self, permanent: Permanent) -> bool:
        """Whether its leaving costs its own worth, sets nothing off, and is best left to last."""
        if permanent.id not in self._quiet:
            self._quiet[permanent.id] = (
                reading.leaves_quietly(self._table.traits(permanent))
                and not self._is_watched(permanent)
                and all(map(self._goes_with_its_host, self._attached.get(permanent.id, ())))
            )
        return self._quiet[permanent.id]

    @cached_property
    def _attached(self) -> dict[object, list[Permanent]]:
        attached: dict[object, list[Permanent]] = {}
        for permanent in self._table.permanents.values():
            if permanent.attached_to is not None:
                attached.setdefault(permanent.attached_to, []).append(permanent)
        return attached

    def _goes_with_its_host(self, aura: Permanent) -> bool:
        return aura.controller == self._you and aura.id in self._upkeeps and self.is_quiet(aura)

    def _is_watched(self, permanent: Permanent) -> bool:
        table = self._table
        for kind in (Dies, Leaves):
            for ability, id in table.watchers.get(kind, ()):
                scope = Scope(table.permanents[id].controller, id)
                if table.matches(ability.when.what, permanent, scope):
                    if not reading.is_idle(ability):
                        return True
        for part, source in self._parts:
            match part:
                case Count(selector):
                    if reading.may_fit(selector, permanent, table.traits(permanent), source.id):
                        return True
                case CardsIn("graveyard", _, selector) if not permanent.token:
                    if reading.may_fit(selector, permanent, permanent.card, source.id):
                        return True
                case cost.BottomFromGraveyard(amount) if not permanent.token:
                    if source.id != permanent.id and self._needs_graveyards(amount, source):
                        return True
        return False

    def _needs_graveyards(self, amount: int, source: Permanent) -> bool:
        """Whether one more card there may help: to pay, or to fill a library that runs out."""
        table = self._table
        if source.id not in table.permanents:
            return False
        due = {
            id: table.permanents[id].age + n
            for id, n in self._upkeeps.items()
            if id in table.permanents
        }
        batches = sum(pile.size(player.graveyard) // amount for player in table.players.values())
        rivals = sum(isinstance(part, cost.BottomFromGraveyard) for part, _ in self._parts)
        takers = {
            id: age
            for id, age in due.items()
            if not reading.vocabulary(table.traits(table.permanents[id])).isdisjoint(_TAKES_CARDS)
        }
        return (
            batches < due.get(source.id, 1)
            or rivals > 1
            or not self._last_turn
            or static.ModifyCounters in table.statics
            or pile.size(table.players[self._you].library) <= 2 * sum(takers.values()) + 1
        )

    # Paying

    def debt(self, item: StackItem) -> Debt | None:
        table = self._table
        debt = self._plain_debt(item)
        if debt is None or not debt.sacrifices:
            return debt
        pending = {other.source.id: other for other in table.stack}
        for permanent in debt.fodder:
            other = pending.get(permanent.id)
            if (
                self._judge.worth(permanent) < 0
                or not self.is_quiet(permanent)
                or self._threatened(permanent, but=item)
                or (other and not (self._any_order and self._plain_debt(other)))
                or self._pending[permanent.id] > 1
            ):
                return None
        return debt

    def _plain_debt(self, item: StackItem) -> Debt | None:
        table = self._table
        if not isinstance(item.ability, CumulativeUpkeep) or item.controller != self._you:
            return None
        permanent = table.permanents.get(item.source.id)
        if permanent is None:
            return Debt(item, None) if table.edition.battlefield_clause else None
        age = self._age_when_due(permanent)
        if age is None or not self._can_wait(permanent):
            return None
        scope = Scope(self._you, permanent.id, item)
        owed = Owed().add(table, scope, item.ability.cost, age)
        if owed.choices or (owed.life and any(kind in table.statics for kind in ODD_LIFE)):
            return None
        symbols = () if self._judge.mana_on_trust else tuple(owed.symbols.items())
        debt = Debt(item, permanent, symbols, owed.life, optional=self.is_quiet(permanent))
        match list(owed.actions.items()):
            case []:
                return debt
            case [(cost.Sacrifice(what), amount)] if self._last_turn and not symbols:
                if what != THIS and not unseen_by(table, what & YOURS, scope):
                    fodder = tuple(
                        each
                        for each in table.select(what & YOURS, scope)
                        if each.id != permanent.id and not forbids_sacrifice(table, each, self._you)
                    )
                    return debt._replace(sacrifices=amount, fodder=fodder)
        return None

    def _can_wait(self, permanent: Permanent) -> bool:
        table = self._table
        card = table.traits(permanent)
        removers = [
            p for p, _ in self._parts if isinstance(p, cost.RemoveCounter | do.RemoveCounters)
        ]
        wanting = sum(isinstance(part, cost.RemoveCounter) for part in removers)
        return not (
            table.turn.extra_upkeeps
            or permanent.controller != self._you
            or self._upkeeps[permanent.id] > 1
            or forbids_sacrifice(table, permanent, self._you)
            or any(isinstance(each.when, UpkeepPaid) for each in reading.reactions(card))
            or (reading.age_matters(card) and self._threatened(permanent))
            # Its new counter may be wanted, or may be taken off again for the sake of later turns.
            or permanent.age < wanting
            or (not self._last_turn and any(map(_removes_counters, self.activations)))
        )

    def _age_when_due(self, permanent: Permanent) -> int | None:
        """None if that may depend on when it is due, or on a choice that lasts."""
        table = self._table
        rules = [scope.this for kind in COUNTER_RULES for _, scope in table.active(kind)]
        if not rules:
            return permanent.age + 1
        if any(id in self._upkeeps or self._threatened(table.permanents[id]) for id in rules):
            return None
        if forbids_counters(table, permanent, AGE):
            return permanent.age
        effects = replacers(table, permanent, AGE, self._you)
        if len(effects) > 1 and not self._last_turn:
            return None
        added = 1
        for at in fewest_counters(effects, added):
            added = effects[at].ability.applied_to(added)
        return permanent.age + added

    def goes_first(self, item: StackItem) -> bool:
        """Whether a trigger loses nothing by resolving before all of the others."""
        table = self._table
        if not isinstance(item.ability, CumulativeUpkeep):
            return reading.is_idle(item.ability)
        permanent = table.permanents.get(item.source.id)
        return (
            permanent is not None
            and isinstance(item.ability.cost, cost.AddMana | cost.Say)
            and self._upkeeps[permanent.id] == 1
            and self._judge.worth(permanent) >= 0
            and self.is_quiet(permanent)
            and self._can_wait(permanent)
            and not (table.edition.mana_burn or any(k in table.statics for k in COUNTER_RULES))
        )

    # Mana

    @property
    def pool_matters(self) -> bool:
        """Whether floating mana does more than pay: it lasts, or sizes a creature in danger."""
        table = self._table
        lasts = static.KeepMana in table.statics or static.LostManaTurnsColorless in table.statics
        return (lasts and not self._last_turn) or any(
            Unspent in reading.vocabulary(p.card) and self._threatened(p)
            for p in map(table.permanents.__getitem__, table.sizing)
        )

    def is_loud(self, source: Permanent, way: Yield) -> bool:
        """Whether activating it does more than make mana and cost life, worth or a card."""
        table = self._table
        if way.uses_up and not (self.is_quiet(source) and self._judge.worth(source) >= 0):
            return True
        ability = table.traits(source).mana_abilities[way.ability]
        if not self._last_turn and (way.uses_up or ability.then or self._stays_tapped(source)):
            return True
        return any(
            (ability.removes and isinstance(part, cost.RemoveCounter))
            or (isinstance(part, do.SetTapped) and (this.id == source.id or part.what != THIS))
            for part, this in self._parts
        )

    def _stays_tapped(self, source: Permanent) -> bool:
        table = self._table
        return bool(table.first(static.DoesNotUntap, lambda a, s: table.matches(a.what, source, s)))


_TAKES_CARDS = frozenset({cost.Draw, cost.ExileTop, do.DrawCards, do.Search})


def _is_upkeep(item: StackItem) -> bool:
    return isinstance(item.ability, CumulativeUpkeep)


def _removes_counters(activation: tuple[Permanent, int, Ability]) -> bool:
    return reading.mentions(activation[2], cost.RemoveCounter, do.RemoveCounters)

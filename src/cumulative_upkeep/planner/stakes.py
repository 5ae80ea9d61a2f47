"""What may still happen in an upkeep, and to which permanents."""

from collections import Counter
from functools import cached_property

from ..engine.board import Scope
from ..engine.table import Table
from ..model import cost, pile, static
from ..model import effect as do
from ..model.ability import Ability, Activated, CumulativeUpkeep, Dies, Leaves, Triggered
from ..model.mana import Yield
from ..model.selector import AGE, THIS, CardsIn, Count, Selector, Unspent
from ..model.state import Permanent, StackItem
from . import reading
from .goal import Judge
from .harm import HURTS, Harm, may_win

ODD_LIFE = (static.LifeFloor, static.YouCantLose, static.YourLifeCantChange)
"""With these about, it matters when life is paid."""
COUNTER_RULES = (static.ModifyCounters, static.CantGetCounters)


class Stakes:
    def __init__(self, table: Table, judge: Judge, *, last_turn: bool, any_order: bool) -> None:
        self.table = table
        self.judge = judge
        self.you = judge.player
        self.last_turn = last_turn
        self.any_order = any_order
        self.pending = Counter(item.source.id for item in table.stack)
        self.upkeeps = Counter(i.source.id for i in table.stack if _is_upkeep(i))
        self._quiet: dict[int, bool] = {}
        self._outlasts: dict[int, bool] = {}

    @cached_property
    def activations(self) -> list[tuple[Permanent, int, Ability]]:
        table = self.table
        return [
            (permanent, nth, ability)
            for permanent in table.battlefield()
            if permanent.controller == self.you
            for nth, ability in reading.searched_abilities(table.traits(permanent))
        ]

    @cached_property
    def abilities(self) -> list[tuple[Ability, Permanent]]:
        """All that may yet resolve in this upkeep, with its source."""
        table = self.table
        coming: list[tuple[Ability, Permanent]] = [(i.ability, i.source) for i in table.stack]
        coming += [(ability, source) for source, _, ability in self.activations]
        waiting = [
            (each, permanent)
            for permanent in table.permanents.values()
            for each in reading.reactions(table.traits(permanent))
        ]

        def may_trigger(ability: Triggered, source: Permanent) -> bool:
            if source.id in self.upkeeps or ability.when not in (Dies(), Leaves()):
                return True
            return any(
                reading.may_fit(selector, source, table.traits(source), by.id)
                for other, by in coming
                for selector in reading.victims(other)
            )

        while more := [pair for pair in waiting if may_trigger(*pair)]:
            coming += more
            waiting = [pair for pair in waiting if pair not in more]
        return coming

    @cached_property
    def parts(self) -> list[tuple[object, Permanent]]:
        watched = Count, CardsIn, cost.BottomFromGraveyard, cost.RemoveCounter, do.RemoveCounters
        return [
            (part, source)
            for ability, source in self.abilities
            for part in reading.parts(ability)
            if isinstance(part, (*watched, do.SetTapped))
        ]

    @cached_property
    def threats(self) -> list[tuple[Selector, Ability, int]]:
        return [
            (selector, ability, source.id)
            for ability, source in self.abilities
            for selector in reading.victims(ability)
        ]

    def threatened(
        self, permanent: Permanent, but: int | None = None, *, by_damage: bool = False
    ) -> bool:
        """Whether an ability of any permanent `but` one may take it away."""
        threats = self.aimed_at(permanent, but, by_damage=by_damage)
        if not threats or not all(map(reading.only_wounds, threats)):
            return bool(threats)
        if permanent.id not in self._outlasts:
            self._outlasts[permanent.id] = bool(self._harm and self._harm.outlasts(permanent))
        return not self._outlasts[permanent.id]

    def aimed_at(
        self, permanent: Permanent, but: int | None = None, *, by_damage: bool = False
    ) -> list[Ability]:
        """The abilities that could take it away, if it were weak enough."""
        card = self.table.traits(permanent)
        return [
            ability
            for selector, ability, this in self.threats
            if this != but
            and (not by_damage or reading.weakens(ability))
            and not (selector == THIS and isinstance(ability, Activated))
            and reading.may_fit(selector, permanent, card, this)
        ]

    @cached_property
    def _harm(self) -> Harm | None:
        """None where counters may come and go in other ways than by one upkeep."""
        table = self.table
        odd = (
            table.turn.extra_upkeeps
            or any(kind in table.statics for kind in COUNTER_RULES)
            or any(
                isinstance(part, cost.RemoveCounter | do.RemoveCounters | do.AddCounters)
                and (part.kind in (None, AGE) or "/" in part.kind)
                for ability, _ in self.abilities
                for part in reading.parts(ability)
            )
        )
        return None if odd else Harm(table, self.abilities, self.upkeeps)

    @cached_property
    def life_is_ample(self) -> bool:
        """Whether the player outlives all that may resolve, even if every gain comes last."""
        life = self.table.players[self.you].life
        return bool(self._harm and self._harm.to_player(self.you) < life)

    @cached_property
    def may_end(self) -> bool:
        """Whether the game may be won before all of the triggers have resolved."""
        hurting = any(reading.mentions(ability, *HURTS) for ability, _ in self.abilities)
        return hurting and may_win(self.table, self.you, 1)

    # Leaving

    def is_quiet(self, permanent: Permanent) -> bool:
        """Whether its leaving costs its own worth, sets nothing off, and is best left to last."""
        if permanent.id not in self._quiet:
            self._quiet[permanent.id] = (
                reading.leaves_quietly(self.table.traits(permanent))
                and not self.is_watched(permanent)
                and all(map(self._goes_with_its_host, self.attached.get(permanent.id, ())))
            )
        return self._quiet[permanent.id]

    @cached_property
    def attached(self) -> dict[object, list[Permanent]]:
        attached: dict[object, list[Permanent]] = {}
        for permanent in self.table.permanents.values():
            if permanent.attached_to is not None:
                attached.setdefault(permanent.attached_to, []).append(permanent)
        return attached

    def host_of(self, permanent: Permanent) -> Permanent | None:
        host = permanent.attached_to
        return self.table.permanents.get(host) if isinstance(host, int) else None

    def _goes_with_its_host(self, aura: Permanent) -> bool:
        return aura.controller == self.you and aura.id in self.upkeeps and self.is_quiet(aura)

    def is_watched(self, permanent: Permanent) -> bool:
        table = self.table
        for kind in (Dies, Leaves):
            for ability, id in table.watchers.get(kind, ()):
                scope = Scope(table.permanents[id].controller, id)
                others = id != permanent.id and not reading.is_idle(ability)
                if others and table.matches(ability.when.what, permanent, scope):
                    return True
        for part, source in self.parts:
            match part:
                case Count(selector):
                    if reading.may_fit(selector, permanent, table.traits(permanent), source.id):
                        return True
                case CardsIn("graveyard", _, selector) if not permanent.token and self._counts(
                    source
                ):
                    if reading.may_fit(selector, permanent, permanent.card, source.id):
                        return True
                case cost.BottomFromGraveyard(amount) if not permanent.token:
                    if source.id != permanent.id and self.needs_graveyards(amount, source):
                        return True
        return False

    def _counts(self, source: Permanent) -> bool:
        """Whether what an ability makes of a graveyard can matter. Tokens must have a use."""
        own = [ability for ability, its in self.abilities if its.id == source.id]
        if not all(
            reading.mentions(each, do.CreateTokens)
            for each in own
            if reading.mentions(each, CardsIn)
        ):
            return True
        words = frozenset[type]().union(
            *(
                reading.vocabulary(p.card)
                for p in self.table.permanents.values()
                if p.id != source.id
            )
        )
        watching = any(each.when.what != THIS for each, _ in self.table.watchers.get(Dies, ()))
        return watching or not words.isdisjoint((cost.Sacrifice, do.SacrificeOne, Count))

    def needs_graveyards(self, amount: int, source: Permanent) -> bool:
        """Whether one more card there may help: to pay, or to fill a library that runs out."""
        table = self.table
        if source.id not in table.permanents:
            return False
        due = {
            id: table.permanents[id].age + n
            for id, n in self.upkeeps.items()
            if id in table.permanents
        }
        batches = sum(pile.size(player.graveyard) // amount for player in table.players.values())
        rivals = sum(isinstance(part, cost.BottomFromGraveyard) for part, _ in self.parts)
        takers = {
            id: age
            for id, age in due.items()
            if not reading.vocabulary(table.traits(table.permanents[id])).isdisjoint(_TAKES_CARDS)
        }
        return (
            batches < due.get(source.id, 1)
            or rivals > 1
            or not self.last_turn
            or static.ModifyCounters in table.statics
            or pile.size(table.players[self.you].library) <= 2 * sum(takers.values()) + 1
        )

    # Mana

    @property
    def pool_matters(self) -> bool:
        """Whether floating mana does more than pay: it lasts, or sizes a creature in danger."""
        table = self.table
        lasts = static.KeepMana in table.statics or static.LostManaTurnsColorless in table.statics
        return (lasts and not self.last_turn) or any(
            Unspent in reading.vocabulary(p.card) and self.threatened(p)
            for p in map(table.permanents.__getitem__, table.sizing)
        )

    def is_loud(self, source: Permanent, way: Yield) -> bool:
        """Whether activating it does more than make mana and cost life, worth or a card."""
        table = self.table
        if self.last_turn and not (way.uses_up or self.parts):
            return False
        if way.uses_up and not (self.is_quiet(source) and self.judge.worth(source) >= 0):
            return True
        ability = table.traits(source).mana_abilities[way.ability]
        if not self.last_turn and (way.uses_up or ability.then or self._stays_tapped(source)):
            return True
        return any(
            (ability.removes and isinstance(part, cost.RemoveCounter))
            or (isinstance(part, do.SetTapped) and (this.id == source.id or part.what != THIS))
            for part, this in self.parts
        )

    def _stays_tapped(self, source: Permanent) -> bool:
        table = self.table
        return bool(table.first(static.DoesNotUntap, lambda a, s: table.matches(a.what, source, s)))


_TAKES_CARDS = frozenset({cost.Draw, cost.ExileTop, do.DrawCards, do.Search})


def _is_upkeep(item: StackItem) -> bool:
    return isinstance(item.ability, CumulativeUpkeep)

"""The most life that the triggers of an upkeep can leave, given which permanents go."""

from collections.abc import Collection, Sequence
from functools import cached_property

from ..engine.board import Scope
from ..model import cost, static
from ..model import effect as do
from ..model.ability import CumulativeUpkeep, Triggered
from ..model.selector import Amount, Count, Selector, Who
from ..model.state import Permanent, StackItem
from . import reading
from .ceiling import PLENTY
from .goal import FAILURE, Score
from .harm import at_age
from .stakes import Stakes


class Lifeline:
    def __init__(self, stakes: Stakes, tracked: Sequence[Permanent]) -> None:
        """`tracked` holds each of the player's permanents that has a static or a reaction."""
        self._stakes = stakes
        self._table = table = stakes.table
        self._tracked = {permanent.id: permanent for permanent in tracked}
        self._floor = max((each.life for each, _ in table.active(static.LifeFloor)), default=None)

    @property
    def is_known(self) -> bool:
        """Whether life behaves as usual, and all that may be gained can be told in advance."""
        odd = static.YouCantLose, static.YourLifeCantChange
        return self._gains is not None and not any(kind in self._table.statics for kind in odd)

    def applied_to(
        self, score: Score, dropped: Collection[int], damage: int, *, may_fail: bool = True
    ) -> Score:
        """A score that counts only the payments, with what triggers and more `damage` do to it."""
        gained = sum(n for id, n in (self._gains or {}).items() if id is None or id in dropped)
        lost = self._sure_loss + sum(self._farewell_losses.get(id, 0) for id in dropped)
        life = score.life - lost - damage
        if self._floor is not None and life <= self._floor:  # Some of the damage may not count.
            return Score(1, score.value, PLENTY)
        if may_fail and life + gained < max(1, self._stakes.judge.goal.min_life or 0):
            return FAILURE
        return score._replace(life=life + gained)

    @cached_property
    def _gains(self) -> dict[int | None, int] | None:
        """At most, by the permanent that must go for it. None if there is no telling."""
        stakes, table = self._stakes, self._table
        gains: dict[int | None, int] = {}
        for ability, source in stakes.abilities:
            for part in reading.parts(ability):
                if not isinstance(part, do.GainLife):
                    continue
                stacked = any((i.ability, i.source) == (ability, source) for i in table.stack)
                if not (reading.is_farewell(ability) and (stacked or source.id in self._tracked)):
                    return None
                age = (table.known(source.id) or source).age + stakes.upkeeps[source.id]
                amount = at_age(part.amount, age)
                if amount is None or part not in reading.effects_of(ability):
                    return None
                key = None if stacked else source.id
                gains[key] = gains.get(key, 0) + amount
        return gains

    @cached_property
    def _farewell_losses(self) -> dict[int, int]:
        """At least, for each permanent that goes."""
        table = self._table
        if static.ExileInsteadOfGraveyard in table.statics:
            return {}
        return {
            id: sum(
                at_age(effect.amount, self._least_age(permanent)) or 0
                for ability in table.traits(permanent).all(Triggered)
                if reading.is_farewell(ability) and not (ability.condition or ability.does.target)
                for effect in ability.does.effects
                if isinstance(effect, do.LoseLife) and effect.who is Who.YOU
            )
            for id, permanent in self._tracked.items()
            if permanent.owner == permanent.controller
        }

    def _least_age(self, permanent: Permanent) -> int:
        """When it goes. What can go only by its own upkeep gets that counter first."""
        stakes, table = self._stakes, self._table
        host = stakes.host_of(permanent)
        exposed = (
            "Creature" in table.traits(permanent).words
            or stakes.threatened(permanent)
            or (host and (stakes.threatened(host) or host.id in {*table.sizing, *stakes.upkeeps}))
        )
        return permanent.age + (not exposed and permanent.id in stakes.upkeeps)

    @cached_property
    def _sure_loss(self) -> int:
        """To the triggers that are on the stack."""
        table, you = self._table, self._stakes.you
        lost = 0
        for item in table.stack:
            scope = Scope(item.controller, item.source.id, item)
            for effect in reading.sure_effects(item):
                match effect:
                    case do.DealDamage() if static.PreventDamage in table.statics and any(
                        each.players for each, _ in table.active(static.PreventDamage)
                    ):
                        continue
                    case do.LoseLife(amount, who) | do.DealDamage(amount, Who() as who):
                        if table.means(who, you, scope) and not table.players[you].shields:
                            lost += self._least(amount, item, scope)
        return lost

    def _least(self, amount: Amount, item: StackItem, scope: Scope) -> int:
        if isinstance(amount, Count):
            return self._least_left(amount.selector, scope)
        return at_age(amount, (self._table.known(item.source.id) or item.source).age) or 0

    def _least_left(self, selector: Selector, scope: Scope) -> int:
        """How many of the permanents that fit are sure to be there for the whole upkeep."""
        table, stakes = self._table, self._stakes
        counted = [
            p
            for p in table.select(selector, scope)
            if p.owner == p.controller
            and p.id not in table.changed
            and p.id not in stakes.upkeeps
            and p.attached_to is None
            and "Creature" not in p.card.words
            and not reading.is_used_up(p.card)
        ]
        left = sum(p.copies for p in counted)
        for what, ability, this in stakes.threats:
            if any(reading.may_fit(what, p, p.card, this) for p in counted):
                unit = ability.cost if isinstance(ability, CumulativeUpkeep) else None
                if not (isinstance(unit, cost.Sacrifice) and this in table.permanents):
                    return 0
                left -= unit.amount * (table.permanents[this].age + stakes.upkeeps[this])
        return max(0, left)

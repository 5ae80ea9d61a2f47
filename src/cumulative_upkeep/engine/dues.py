"""What is due in an upkeep: each ability on the stack that says "pay this, or else that".

Cumulative upkeep, echo, a Pact and the Tabernacle's toll are all dues. `owed`, the default answers,
the planner and the tracker ask here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import effect as do
from ..model import footprint as fp
from ..model.ability import Ability, AtStep, CumulativeUpkeep, Triggered
from ..model.cost import Cost, Repeated
from ..model.footprint import DOWN, UP, Aspect, Footprint
from ..model.selector import AGE, AGE_COUNTERS, THIS
from ..model.state import StackItem
from ..model.value import parts_within
from .costs import cost_footprint

AGEING = fp.changes_counters(AGE, THIS, UP, 1)
"""What a cumulative upkeep does before it asks for payment."""
DECLINING = fp.changes(Aspect.PAYMENT, THIS, DOWN, 1) | fp.changes(Aspect.PRESENCE, THIS, DOWN, 1)


class Due(NamedTuple):
    item: StackItem
    unit: Cost
    """What is owed: for a cumulative upkeep, once for each age counter."""
    otherwise: tuple[do.Effect, ...] = (do.SacrificeThis(),)

    @property
    def is_cumulative(self) -> bool:
        return isinstance(self.item.ability, CumulativeUpkeep)

    @property
    def times(self) -> int:
        """How often the unit will be asked for, unless something changes the age counters."""
        return self.item.source.age + 1 if self.is_cumulative else 1

    @property
    def is_fatal(self) -> bool:
        """Whether it says "or lose the game"."""
        return do.LoseTheGame() in self.otherwise


def unit_of(ability: Ability | None) -> Cost | None:
    """What a cumulative upkeep asks for each age counter. None for any other ability."""
    return ability.cost if isinstance(ability, CumulativeUpkeep) else None


def due_of(item: StackItem | None) -> Due | None:
    if item is None:
        return None
    if isinstance(ability := item.ability, CumulativeUpkeep):
        return Due(item, ability.cost)
    if isinstance(ability, Triggered) and isinstance(ability.when, AtStep):
        for effect in ability.does.effects if ability.when.step == "upkeep" else ():
            if isinstance(effect, do.MayPay) and effect.otherwise:
                return Due(item, effect.cost, effect.otherwise)
    return None


def is_cumulative(item: StackItem | None) -> bool:
    return item is not None and isinstance(item.ability, CumulativeUpkeep)


def asks_for_payment(item: StackItem) -> bool:
    """Whether it is a due, or a trigger that offers something for a price."""
    is_offer = isinstance(item.ability, Triggered) and any(
        parts_within(item.ability.does, do.MayPay)
    )
    return is_offer or is_cumulative(item)


def is_debt(item: StackItem) -> bool:
    """Whether it is what a player `owes`, and so no ability of a permanent."""
    ability = item.ability
    return isinstance(ability, Triggered) and ability.delayed and isinstance(ability.when, AtStep)


def dues(stack: Sequence[StackItem], player: str | None = None) -> list[Due]:
    """Those of one player or of all, the first to resolve first."""
    found = map(due_of, reversed(stack))
    return [due for due in found if due and player in (None, due.item.controller)]


def upkeeps(stack: Sequence[StackItem], player: str | None = None) -> list[Due]:
    """The cumulative upkeeps among them."""
    return [due for due in dues(stack, player) if due.is_cumulative]


def paying(unit: Cost) -> Footprint:
    return cost_footprint(Repeated(unit, AGE_COUNTERS)) | fp.changes(Aspect.PAYMENT, THIS, UP, 1)

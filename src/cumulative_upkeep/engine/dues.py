"""What is due in an upkeep: each ability on the stack that says "pay this, or else that".

`owed`, the default answers, the planner and the tracker all ask here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import footprint as fp
from ..model.ability import Ability, CumulativeUpkeep, Giver
from ..model.cost import Cost, Repeated
from ..model.footprint import DOWN, UP, Aspect, Footprint
from ..model.selector import AGE, AGE_COUNTERS, THIS
from ..model.state import StackItem
from .costs import cost_footprint

AGEING = fp.changes_counters(AGE, THIS, UP, 1)
"""What a due does before it asks for payment."""
DECLINING = fp.changes(Aspect.PAYMENT, THIS, DOWN, 1) | fp.changes(Aspect.PRESENCE, THIS, DOWN, 1)


class Due(NamedTuple):
    """`unit` is owed once for each age counter, or else the permanent is sacrificed."""

    item: StackItem
    unit: Cost
    granted_by: Giver | None


def unit_of(ability: Ability | None) -> Cost | None:
    """What an ability will ask for once it is due. None if it never is."""
    return ability.cost if isinstance(ability, CumulativeUpkeep) else None


def due_of(item: StackItem | None) -> Due | None:
    if item is not None and isinstance(ability := item.ability, CumulativeUpkeep):
        return Due(item, ability.cost, ability.granted_by)
    return None


def dues(stack: Sequence[StackItem], player: str | None = None) -> list[Due]:
    """Those of one player or of all, the first to resolve first."""
    found = map(due_of, reversed(stack))
    return [due for due in found if due and player in (None, due.item.controller)]


def paying(unit: Cost) -> Footprint:
    return cost_footprint(Repeated(unit, AGE_COUNTERS)) | fp.changes(Aspect.PAYMENT, THIS, UP, 1)

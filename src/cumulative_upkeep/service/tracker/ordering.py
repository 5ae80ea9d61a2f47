"""The order of an upkeep's triggers: last turn's is proposed, and stands once play goes on."""

from collections.abc import Sequence
from typing import cast
from zlib import crc32

from ...model.ability import CumulativeUpkeep
from ...model.decision import Decision, Order
from ...model.state import StackItem
from ...script.choosing import default_place
from .snapshot import Habit


def is_upkeep(item: StackItem) -> bool:
    return isinstance(item.ability, CumulativeUpkeep)


def to_order(decision: Decision | None) -> Sequence[StackItem]:
    """The triggers, if this is the question of their order and a cumulative upkeep is one."""
    if isinstance(decision, Order) and decision.about == "triggers":
        items = cast(Sequence[StackItem], decision.items)
        if any(map(is_upkeep, items)):
            return items
    return ()


def key(item: StackItem) -> str:
    """What makes it the same trigger from one turn to the next."""
    return f"{item.source.listed}:{crc32(repr(item.ability).encode()):x}"


def proposal(items: Sequence[StackItem], habit: Habit) -> tuple[int, ...]:
    """The answer that keeps the player's last order, with new triggers after the old."""
    places = {name: place for place, name in enumerate(habit.order)}

    def rank(at: int) -> tuple[object, ...]:
        return places.get(key(items[at]), len(places)), default_place(items[at])

    return tuple(sorted(range(len(items)), key=rank))

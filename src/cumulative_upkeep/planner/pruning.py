"""The rules by which the search leaves lines out. docs/planner.md argues for each."""

from collections.abc import Callable
from enum import Flag, auto
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., bool])


class Pruning(Flag):
    """Each can be switched off, so that tests can compare with and without."""

    OPEN_ORDER = auto()
    """Choose which trigger resolves next as the upkeep goes, and not the whole order at first."""
    DEFERRED_MANA = auto()
    """Take the player's mana on trust, and choose the sources when the upkeep ends."""
    DEFERRED_PAYMENTS = auto()
    """Settle last, and together, the dues that gain nothing by coming early."""
    INDEPENDENT_FIRST = auto()
    """Resolve at once a trigger that commutes with all that is pending."""
    EQUAL_ANSWERS = auto()
    """Of the answers that come to the same, try one."""
    USELESS_ABILITIES = auto()
    """Leave out the activated abilities that can change no aim for the better."""
    QUIET_TURN = auto()
    """Score the last turn when its upkeep ends, if nothing can happen after that."""
    TRANSPOSITIONS = auto()
    """Search a position once, however it was reached."""
    UPPER_BOUND = auto()
    """Leave a position whose upper bound is no better than a line already found."""


NONE = Pruning(0)
ALL = ~NONE
RELAXATIONS = Pruning.OPEN_ORDER | Pruning.DEFERRED_MANA
"""These can overrate a line. Deferring payments, and resolving one first, need deferred mana."""

GUARDS: dict[Callable[..., bool], Pruning] = {}


def guard(rule: Pruning) -> Callable[[F], F]:
    """Mark one precondition of a rule. Tests have a board on which it fails to hold, for each."""

    def mark(precondition: F) -> F:
        GUARDS[precondition] = rule
        return precondition

    return mark

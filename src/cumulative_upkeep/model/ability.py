"""Triggered, activated and mana abilities, and those that are only declared."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from .cost import Cost
from .effect import Effect
from .mana import Symbols
from .selector import THIS, Amount, Condition, Selector, Who
from .value import Value

if TYPE_CHECKING:
    from .card import Card

Step = Literal["before", "untap", "upkeep", "draw", "main", "end", "cleanup"]
"""`before` is a position whose first turn has not begun; `main` runs on through combat."""


class Ability(Value):
    """One ability of a card."""


class Giver(NamedTuple):
    """The permanent that granted an ability. It may be long gone."""

    id: int
    card: Card
    handle: str | None


class CumulativeUpkeep(Ability):
    cost: Cost
    granted_by: Giver | None = None


class AtStep(Value):
    step: Step
    whose: Who = Who.YOU
    first_only: bool = False
    """Only the turn's first such step."""
    if_new: bool = False
    """Only the first time after the permanent changed hands or entered (echo, CR 702.30a)."""


class Enters(Value):
    what: Selector = THIS


class Leaves(Value):
    what: Selector = THIS


class Dies(Value):
    """It goes from the battlefield to a graveyard, whatever its type."""

    what: Selector = THIS


class BecomesTapped(Value):
    what: Selector = THIS


class UpkeepPaid(Value):
    """The source's own cumulative upkeep."""

    by: Who = Who.EVERYONE


class UpkeepUnpaid(Value):
    """The source's own cumulative upkeep."""


class YouFlip(Value):
    won: bool


Trigger = AtStep | Enters | Leaves | Dies | BecomesTapped | UpkeepPaid | UpkeepUnpaid | YouFlip
"""The event that a triggered ability waits for."""


class Target(Value):
    """What an ability may target: any of the kinds that are given."""

    permanent: Selector | None = None
    player: Who | None = None
    graveyard_card: Selector | None = None
    """A card in your own graveyard."""
    trigger: bool = False
    """A triggered ability of yours on the stack."""
    divide: Amount | None = None
    """Any number of targets share this amount (CR 601.2d)."""
    opponent_chooses: bool = False


class Mode(Value):
    """Up to two targets, and the instructions that follow."""

    effects: tuple[Effect, ...]
    target: Target | None = None
    second: Target | None = None


class Triggered(Ability):
    when: Trigger
    does: Mode
    condition: Condition | None = None
    """An intervening "if" (CR 603.4)."""
    delayed: bool = False
    """Set up by the effect that created this token (CR 603.7), and so no ability of the token's."""


class Activated(Ability):
    cost: Cost
    modes: tuple[Mode, ...]
    timing: Literal["any", "your-turn", "once-a-turn", "sorcery"] = "any"


class ManaAbility(Ability):
    """CR 605.1a. It taps its source, or sacrifices it, or both."""

    makes: tuple[str, ...]
    """The alternatives, each a run of types: `("W", "U")` is one or the other, `("WU",)` both."""
    times: Amount = 1
    limited_to: Literal["commander", "chosen"] | None = None
    """Only the alternatives among the commander's colours, or the colour chosen on entering."""
    only_for: Literal["", "upkeep", "spell"] = ""
    condition: Condition | None = None
    taps: bool = True
    sacrifices: bool = False
    mana: Symbols = ()
    life: int = 0
    removes: str | None = None
    """A counter of this kind is part of the cost."""
    damage: int = 0
    """Dealt to you as it resolves."""
    then: tuple[Effect, ...] = ()


EXECUTED_KEYWORDS = frozenset({"haste", "hexproof", "shroud", "indestructible", "phasing"})


class Keyword(Ability):
    """A keyword in lower case. Those outside `EXECUTED_KEYWORDS` are reminders."""

    name: str
    detail: str = ""
    """What completes it, such as rampage's number or landwalk's type."""


class Reminder(Ability):
    """An ability that matters only to casting or combat. `topic` names its message."""

    topic: str
    amount: Amount | None = None


class NotExecuted(Ability):
    """Rules text that the engine does not play.

    `text` is a home-made card's line. `mana` marks a mana ability that was not understood.
    """

    text: str = ""
    mana: bool = False


def when(
    trigger: Trigger,
    *effects: Effect,
    target: Target | None = None,
    condition: Condition | None = None,
) -> Triggered:
    return Triggered(trigger, Mode(effects, target), condition)


def activated(
    cost: Cost,
    *effects: Effect,
    target: Target | None = None,
    timing: Literal["any", "your-turn", "once-a-turn", "sorcery"] = "any",
) -> Activated:
    return Activated(cost, (Mode(effects, target),), timing)

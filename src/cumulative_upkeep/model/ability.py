"""Triggered, activated and mana abilities, and those that are only declared."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from .concern import Concern
from .cost import Cost
from .effect import Effect
from .mana import Restriction, Symbols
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


class LastCounterRemoved(Value):
    """The source loses its last counter of this kind (vanishing, CR 702.63a)."""

    kind: str


Trigger = (
    AtStep | Enters | Leaves | Dies | BecomesTapped | UpkeepPaid | UpkeepUnpaid | YouFlip
    | LastCounterRemoved
)  # fmt: skip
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
    """Set up by a spell, or by what created this token, and so no ability of it (CR 603.7)."""
    granted_by: Giver | None = None


class Activated(Ability):
    cost: Cost
    modes: tuple[Mode, ...]
    timing: Literal["any", "your-turn", "once-a-turn", "sorcery"] = "any"


Limitation = Literal["commander", "chosen", "unseen", "producible", "their-colors", "each-color"]
"""A mana ability may be held to the commander's colours; the colour chosen on entering; what
something out of sight allows; what the permanents `among` could produce (CR 106.7); or their
colours. With `each-color` it makes one mana of each of their colours."""


class ManaAbility(Ability):
    """CR 605.1a."""

    makes: tuple[str, ...]
    """The alternatives, each a run of types: `("W", "U")` is one or the other, `("WU",)` both."""
    times: Amount = 1
    limited_to: Limitation | None = None
    only_for: Restriction = ""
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
    among: Selector | None = None
    taps_other: Selector | None = None
    """Tapping one of your untapped permanents that fits is part of the cost."""
    sacrifices_other: Selector | None = None
    from_hand: bool = False
    """It is activated by exiling its card from your hand."""
    discards_hand: bool = False
    as_instant: bool = False
    """It can't be activated in the middle of a payment (CR 602.5e)."""

    @property
    def is_repeatable(self) -> bool:
        """Whether its source is still ready once it has been activated."""
        return not (self.taps or self.sacrifices or self.from_hand)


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
    concerns: tuple[Concern, ...] = ()


EXTRA_LAND, LANDS_FROM_GRAVEYARD = Reminder("extra-land"), Reminder("lands-from-graveyard")
"""The engine counts no land drops. Plans and forecasts do."""


class NotExecuted(Ability):
    """Rules text that the engine does not play.

    `text` is a home-made card's line. `mana` marks a mana ability that was not understood.
    """

    text: str = ""
    mana: bool = False
    concerns: tuple[Concern, ...] | None = None
    """When it could change a result. None is text that nobody has looked at: it always could."""
    form: Literal["other", "activated", "trigger", "upkeep-trigger"] = "other"
    zone: Literal["battlefield", "hand", "graveyard", "exile"] = "battlefield"
    """Where its card must be (CR 113.6)."""
    reported_as: str = ""
    """The verb of the table action that does what it does, if there is one."""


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

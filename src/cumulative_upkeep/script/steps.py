"""A script's steps as values. docs/scenarios.md gives their meaning and their YAML."""

from dataclasses import KW_ONLY, field
from typing import Literal

from ..model.action import Action
from ..model.card import Card
from ..model.decision import Assume, Word
from ..model.mana import Symbols
from ..model.value import Value


class Name(Value):
    """What a script wrote: a handle, a player, a card, a colour or a land type.

    `text` is tried as a handle and as a player. `card` is the card or token that it names, and
    `color` the colour letter, if it does. `copies` is the 2 of `2 Island`.
    """

    text: str
    card: Card | None = None
    color: str | None = None
    copies: int = 1


class TriggerName(Value):
    card: Name
    granted_by: Name | None = None
    other: bool = False


class SourceName(Value):
    """A mana source, and if given, the mana that it is to make and the mana that pays for that."""

    card: Name
    mana: Symbols | None = None
    feed: Symbols | None = None


class ChooseX(Value):
    x: int


class Chooser(Value):
    """`{opponent: South}`: the opponent who is to make a choice."""

    player: str


class Shares(Value):
    """Targets and their amounts."""

    shares: tuple[tuple[Name, int], ...]


Choice = bool | Name | TriggerName | Word | ChooseX | Chooser | Shares | Assume | None
"""`Word` is `{mode: 1}` or `{counter: age}`; `Assume` is `{assume: Island}`; None is an unnamed
card, or finding nothing."""

Using = Name | Symbols | tuple[Name, ...] | int
"""One counter's choice: an object or a player, mana, several cards, or the nth "or" option."""


class Step(Value):
    _: KW_ONLY
    choose: tuple[Choice, ...] = ()
    flips: tuple[bool, ...] = ()
    """For each coin that this step flips, whether it is won."""
    line: int | None = field(default=None, compare=False)


class Upkeep(Step):
    player: str
    order: tuple[TriggerName, ...] = ()


class Settle(Step):
    """`pay` or `decline`."""

    trigger: TriggerName
    pay: bool
    sources: tuple[SourceName, ...] | None = None
    using: tuple[Using, ...] | None = None
    replacements: tuple[Name, ...] = ()
    spending: Symbols | None = None


class ResolveStack(Step):
    """None is all."""

    amount: int | None = None


class Until(Step):
    step: Literal["draw", "main", "end"]


class TapMana(Step):
    sources: tuple[SourceName, ...]
    by: str | None = None


class ActivateAbility(Step):
    """`ability` counts from 1. Without it, the first ability that can be activated."""

    permanent: Name
    sources: tuple[SourceName, ...] | None = None
    ability: int | None = None
    spending: Symbols | None = None


class Report(Step):
    """A table action, with names where it takes ids. `table_actions` says which those are."""

    action: Action
    sources: tuple[SourceName, ...] | None = None

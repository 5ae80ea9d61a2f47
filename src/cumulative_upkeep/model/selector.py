"""The words with which a card points at objects and players, and counts them."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from typing import Literal

from .value import Value


class Who(StrEnum):
    """Players, as an ability's controller sees them."""

    YOU = "you"
    OPPONENTS = "opponents"
    EVERYONE = "everyone"
    THAT_PLAYER = "that-player"
    """The player whom the trigger was about, or whose turn it is within `ForEachPlayer`."""
    TARGET = "target"
    """The targeted player, or the controller of the targeted permanent."""
    ENCHANTED = "enchanted"
    """The enchanted player, or the controller of the enchanted permanent."""


class Selector(Value):
    """A description that an object fits or does not. Combine them with `&`, `|` and `~`."""

    def __and__(self, other: Selector) -> Selector:
        return And((*self.parts, other) if isinstance(self, And) else (self, other))

    def __or__(self, other: Selector) -> Selector:
        return Or((*self.parts, other) if isinstance(self, Or) else (self, other))

    def __invert__(self) -> Selector:
        return Not(self)

    def atoms(self) -> list[Selector]:
        """What it is made of, less every "and", "or" and "not"."""
        if isinstance(self, And | Or):
            return [atom for part in self.parts for atom in part.atoms()]
        return self.part.atoms() if isinstance(self, Not) else [self]

    def verdict(self, test: Callable[[Selector], bool | None]) -> bool | None:
        """Whether it holds, by a test of its atoms. None is "that depends"."""
        if isinstance(self, Not):
            found = self.part.verdict(test)
            return None if found is None else not found
        if isinstance(self, And | Or):
            decisive, verdicts = isinstance(self, Or), {part.verdict(test) for part in self.parts}
            return decisive if decisive in verdicts else None if None in verdicts else not decisive
        return test(self)


class And(Selector):
    parts: tuple[Selector, ...]


class Or(Selector):
    parts: tuple[Selector, ...]


class Not(Selector):
    part: Selector


class Is(Selector):
    """Has this type, supertype, subtype or colour: `Creature`, `Snow`, `Island`, `G`."""

    word: str


class IsChosen(Selector):
    """Has the nth colour or land type that was chosen for the ability's source."""

    nth: int = 0


class Has(Selector):
    """Has this keyword: `flying`, `cumulative upkeep`."""

    keyword: str


class ControlledBy(Selector):
    who: Who


class OwnedBy(Selector):
    who: Who


class ManaValue(Selector):
    """Has exactly this mana value, or with `or_less`, at most this."""

    amount: Amount
    or_less: bool = False


class Role(Selector):
    """Stands in this relation to the ability, or has this status."""

    name: Literal["any", "this", "attached", "target", "it", "tapped", "made-by-this"]


ANY = Role("any")
THIS = Role("this")
ATTACHED = Role("attached")
"""What the source enchants or equips."""
TARGET = Role("target")
IT = Role("it")
"""The object that is being tested or changed."""
TAPPED = Role("tapped")
MADE_BY_THIS = Role("made-by-this")

CREATURE = Is("Creature")
LAND = Is("Land")
ARTIFACT = Is("Artifact")
ENCHANTMENT = Is("Enchantment")
PLANESWALKER = Is("Planeswalker")
SNOW = Is("Snow")
BASIC = Is("Basic")
YOURS = ControlledBy(Who.YOU)
THEIRS = ControlledBy(Who.OPPONENTS)

AGE = "age"


class CountersOn(Value):
    kind: str = AGE
    of: Role = THIS


class Count(Value):
    """The number of permanents that fit."""

    selector: Selector


class CardsIn(Value):
    zone: Literal["hand", "graveyard"]
    who: Who = Who.YOU
    selector: Selector = ANY


class Scaled(Value):
    """`amount` × `times` + `plus`."""

    amount: Amount
    times: int = 1
    plus: int = 0


class ManaSpent(Value):
    """How much mana of these types went into the payment that triggered the ability."""

    types: str


class Unspent(Value):
    """How much mana of this type is in your pool."""

    type: str


class ColorsAmong(Value):
    """The number of colours among the permanents that fit."""

    selector: Selector


class Opponents(Value):
    """The number of your opponents."""


class Smaller(Value):
    first: Amount
    second: Amount


class Variable(Value):
    """`x` as announced; `this-way`: how many the last effect did; `mana-value`: that of `IT`."""

    name: Literal["x", "this-way", "mana-value"]


Amount = (
    int | CountersOn | Count | CardsIn | Scaled | ManaSpent | Unspent | Variable | ColorsAmong
    | Opponents | Smaller
)  # fmt: skip

AGE_COUNTERS = CountersOn()
X = Variable("x")
THIS_WAY = Variable("this-way")


class Condition(Value):
    """An amount lies within these bounds."""

    amount: Amount
    least: int = 0
    most: int | None = None


def exists(selector: Selector) -> Condition:
    return Condition(Count(selector), least=1)

"""What a cost, an effect or an ability can read, change and produce, without playing it.

A footprint may claim too much, but never too little. The engine declares one beside each behaviour.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum, auto
from functools import reduce
from typing import NamedTuple, assert_never

from . import selector as s
from .ability import Ability
from .card import Card
from .selector import AGE, ANY, IT, Amount, Condition, Selector, Who
from .value import Value, substituted


class Aspect(IntEnum):
    """One side of a player or of a permanent."""

    # Of a player
    LIFE = auto()
    DAMAGE = auto()
    """The damage dealt to them, which changes their life as well."""
    MANA = auto()
    SOURCES = auto()
    """What their mana sources can make."""
    HAND = auto()
    LIBRARY = auto()
    LIBRARY_ORDER = auto()
    GRAVEYARD = auto()
    EXILE = auto()
    COINS = auto()
    """The coins that they flip."""
    STEPS = auto()
    """Which steps they get."""
    UNSPENT_MANA = auto()
    """What becomes of it as a step ends."""
    GAME = auto()
    """Whether they have won or lost."""
    # Of a permanent
    PRESENCE = auto()
    """Whether it is on the battlefield."""
    CONTROL = auto()
    TYPES = auto()
    ABILITIES = auto()
    KEYWORDS = auto()
    """Abilities that do nothing within a step, but that a selector can ask for."""
    TOUGHNESS = auto()
    """Less the damage marked on it. Power is no aspect, since nothing that is played reads it."""
    TAPPED = auto()
    UNTAPPING = auto()
    """What becomes of it in an untap step."""
    AGE_COUNTERS = auto()
    OTHER_COUNTERS = auto()
    PAYMENT = auto()
    """Its cumulative upkeep being paid (up) or not (down)."""


OF_A_DAMAGED_PLAYER = Aspect.LIFE, Aspect.DAMAGE
"""With `TARGET`, these are of the target itself, if that is a player."""


class Direction(IntEnum):
    UP = auto()
    DOWN = auto()
    EITHER = auto()


UP, DOWN, EITHER = Direction
ANY_SUBTYPE = "*"
"""Among the types that come and go, it stands for whichever subtypes a land has."""


class Touch(NamedTuple):
    """An aspect of these players, or of the permanents that fit."""

    aspect: Aspect
    of: Who | Selector
    direction: Direction = EITHER
    amount: Amount | None = None
    """The most by which it changes, or the most permanents that it takes. None is all there is."""
    kinds: tuple[str, ...] = ()
    """The kind of counter, or the types that come and go."""
    cards: Selector = ANY
    """In a zone, the cards that count."""
    only_helps: bool = False
    """What modifies it only ever spares that player damage, or gives them more mana."""


class Product(NamedTuple):
    """Permanents that arrive for these players: a token, or cards that fit from their library."""

    what: Card | Selector
    to: Who
    amount: Amount | None = 1


class Grant(NamedTuple):
    to: Selector
    ability: Ability


class Footprint(Value):
    """Join two with `|`."""

    reads: tuple[Touch, ...] = ()
    """What its result depends on, besides which objects there are for it to change."""
    changes: tuple[Touch, ...] = ()
    modifies: tuple[Touch, ...] = ()
    """Where it replaces, prevents or forbids the changes that others make."""
    produces: tuple[Product, ...] = ()
    grants: tuple[Grant, ...] = ()
    chance: bool = False
    """A coin or another player has a say."""
    unknown: bool = False
    """It may do anything at all."""

    def __or__(self, other: "Footprint") -> "Footprint":
        return Footprint(
            self.reads + other.reads,
            self.changes + other.changes,
            self.modifies + other.modifies,
            self.produces + other.produces,
            self.grants + other.grants,
            self.chance or other.chance,
            self.unknown or other.unknown,
        )

    def may_change(self, aspect: Aspect, direction: Direction = EITHER) -> bool:
        return self.unknown or any(
            touch.aspect is aspect
            and (direction is EITHER or touch.direction in (direction, EITHER))
            for touch in self.changes
        )

    def replacing(self, old: Who | Selector, new: Who | Selector) -> "Footprint":
        """The same, with one word for players or permanents in the place of another."""

        def swapped(touches: tuple[Touch, ...]) -> tuple[Touch, ...]:
            return tuple(touch._replace(of=substituted(touch.of, old, new)) for touch in touches)

        return replace(
            self,
            reads=swapped(self.reads),
            changes=swapped(self.changes),
            modifies=swapped(self.modifies),
            produces=tuple(p._replace(to=substituted(p.to, old, new)) for p in self.produces),
            grants=tuple(g._replace(to=substituted(g.to, old, new)) for g in self.grants),
        )

    def repeated(self, times: Amount) -> "Footprint":
        """The same, up to so many times over."""

        def total(amount: Amount | None) -> Amount | None:
            if isinstance(amount, int):
                return s.Scaled(times, amount)
            return s.Scaled(amount, times) if amount and isinstance(times, int) else None

        amounts = [each.amount for each in self.changes] + [each.amount for each in self.produces]
        return reading(times) | replace(
            self,
            changes=tuple(touch._replace(amount=total(touch.amount)) for touch in self.changes),
            produces=tuple(each._replace(amount=total(each.amount)) for each in self.produces),
            unknown=self.unknown or any(each and total(each) is None for each in amounts),
        )


NOTHING = Footprint()
ANYTHING = Footprint(unknown=True)


def joined(footprints: Iterable[Footprint]) -> Footprint:
    return reduce(Footprint.__or__, footprints, NOTHING)


def reads(aspect: Aspect, of: Who | Selector, cards: Selector = ANY) -> Footprint:
    return Footprint(reads=(Touch(aspect, of, cards=cards),)) | reading(of, cards)


def changes(
    aspect: Aspect,
    of: Who | Selector,
    direction: Direction = EITHER,
    amount: Amount | None = None,
    kinds: tuple[str, ...] = (),
) -> Footprint:
    return Footprint(changes=(Touch(aspect, of, direction, amount, kinds),)) | reading(of, amount)


def modifies(aspect: Aspect, of: Who | Selector, direction: Direction = EITHER) -> Footprint:
    return Footprint(modifies=(Touch(aspect, of, direction),)) | reading(of)


def helps_with(aspect: Aspect, of: Who) -> Footprint:
    return Footprint(modifies=(Touch(aspect, of, only_helps=True),)) | reading(of)


def produces(what: Card | Selector, to: Who, amount: Amount = 1) -> Footprint:
    return Footprint(produces=(Product(what, to, amount),)) | reading(to, amount)


def moves_cards(source: Aspect, to: Aspect, of: Who, amount: Amount | None) -> Footprint:
    return changes(source, of, DOWN, amount) | changes(to, of, UP, amount)


def counter_aspects(kind: str | None) -> tuple[Aspect, ...]:
    """None is any kind of counter."""
    if kind is None:
        return Aspect.AGE_COUNTERS, Aspect.OTHER_COUNTERS
    return (Aspect.AGE_COUNTERS if kind == AGE else Aspect.OTHER_COUNTERS,)


def changes_counters(
    kind: str | None, on: Selector, direction: Direction, amount: Amount | None
) -> Footprint:
    """With the toughness that goes with them (CR 122.1a)."""
    kinds = (kind,) if kind else ()
    total = joined(changes(each, on, direction, amount, kinds) for each in counter_aspects(kind))
    if kind is None or "/" in kind:
        grows = kind is not None and ("/+" in kind) == (direction is UP)
        total |= changes(Aspect.TOUGHNESS, on, UP if grows else DOWN)
    return total


def reading(*parts: Who | Selector | Amount | Condition | None) -> Footprint:
    """What it takes to work out these amounts, conditions and descriptions."""
    return joined(map(_reading, parts))


def _reading(part: Who | Selector | Amount | Condition | None) -> Footprint:
    match part:
        case Who.TARGET | Who.ENCHANTED:
            return reads(Aspect.CONTROL, s.TARGET if part is Who.TARGET else s.ATTACHED)
        case None | int() | Who() | s.Variable("x" | "mana-value"):
            return NOTHING
        case Selector():
            return joined(_reading_atom(atom, part) for atom in part.atoms())
        case Condition(amount) | s.Scaled(amount):
            return _reading(amount)
        case s.CountersOn(kind, of):
            return reads(counter_aspects(kind)[0], ANY if of == IT else s.THIS)
        case s.Smaller(first, second):
            return reading(first, second)
        case s.Opponents():
            return reads(Aspect.GAME, Who.OPPONENTS)
        case s.Count(selector) | s.ColorsAmong(selector):
            return reads(Aspect.PRESENCE, selector)
        case s.CardsIn(zone, who, selector):
            return reads(Aspect.HAND if zone == "hand" else Aspect.GRAVEYARD, who, selector)
        case s.ManaSpent() | s.Unspent():
            return reads(Aspect.MANA, Who.YOU)
        case s.Variable():  # How many cards were drawn, or counters removed.
            counters = (reads(aspect, ANY) for aspect in counter_aspects(None))
            return joined(counters) | reads(Aspect.LIBRARY, Who.EVERYONE)
        case _:
            assert_never(part)


def _reading_atom(atom: Selector, whole: Selector) -> Footprint:
    """Types and control are not listed: whoever names a permanent depends on those."""
    match atom:
        case s.ManaValue(amount):
            return reading(amount)
        case s.ControlledBy(who) | s.OwnedBy(who):
            return reading(who)
        case s.Has():
            return Footprint((Touch(Aspect.KEYWORDS, whole), Touch(Aspect.ABILITIES, whole)))
        case s.Role("tapped"):
            return Footprint((Touch(Aspect.TAPPED, whole),))
        case s.Is() | s.IsChosen() | s.Role():
            return NOTHING
    return ANYTHING

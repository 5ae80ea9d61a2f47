"""A card's characteristics. Continuous effects turn one such value into another."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from .ability import Ability, Activated, CumulativeUpkeep, Keyword, ManaAbility, Triggered
from .cost import PayMana, mana
from .effect import BecomeCopy
from .mana import BASIC_LAND_TYPES, COLORS
from .static import AsEnters, EntersAsCopy, Static

SUPERTYPES = frozenset({"Basic", "Legendary", "Snow", "World"})
PERMANENT_TYPES = frozenset(
    {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
)
INTRINSIC_MANA = {subtype: ManaAbility((kind,)) for subtype, kind in BASIC_LAND_TYPES.items()}

A = TypeVar("A", bound=Ability)


@dataclass(frozen=True)
class Card:
    """A card or a token. A creature whose size the engine can't work out has None for it."""

    name: str
    mana_cost: PayMana | None = None
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    abilities: tuple[Ability, ...] = ()
    """The mana abilities of basic land types are among them (CR 305.6)."""
    front_value: int = 0
    """For a back face, the mana value of its front (CR 712.8e)."""

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def all(self, kind: type[A]) -> tuple[A, ...]:
        """Its abilities of one kind."""
        return tuple(ability for ability in self.abilities if isinstance(ability, kind))

    @property
    def mana_value(self) -> int:
        return self.mana_cost.mana_value if self.mana_cost else self.front_value

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    @cached_property
    def words(self) -> frozenset[str]:
        """Everything that `Is` can ask about."""
        return frozenset(self.supertypes + self.types + self.subtypes + self.colors)

    @cached_property
    def keywords(self) -> frozenset[str]:
        names = {keyword.name for keyword in self.all(Keyword)}
        return frozenset(names | {"cumulative upkeep"} if self.upkeeps else names)

    @cached_property
    def upkeeps(self) -> tuple[CumulativeUpkeep, ...]:
        return self.all(CumulativeUpkeep)

    @cached_property
    def triggers(self) -> tuple[CumulativeUpkeep | Triggered, ...]:
        return self.upkeeps + self.all(Triggered)

    @cached_property
    def statics(self) -> tuple[Static, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Static))

    @cached_property
    def as_enters(self) -> tuple[AsEnters, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, AsEnters))

    @cached_property
    def mana_abilities(self) -> tuple[ManaAbility, ...]:
        """Those that it has on the battlefield."""
        return tuple(ability for ability in self.all(ManaAbility) if not ability.from_hand)

    @cached_property
    def hand_mana_abilities(self) -> tuple[ManaAbility, ...]:
        return tuple(ability for ability in self.all(ManaAbility) if ability.from_hand)

    @cached_property
    def stands_alone(self) -> bool:
        """Whether the rules must tell its copies apart, so that they can't share an entry."""
        repeats = any(ability.is_repeatable for ability in self.mana_abilities)
        is_unique = "Legendary" in self.words or "World" in self.words
        return bool(self.triggers or self.statics) or repeats or is_unique

    @cached_property
    def activated(self) -> tuple[Activated, ...]:
        return self.all(Activated)


def copy_by(copier: Card, original: Card) -> Card:
    """The values that a permanent has once it copies another (CR 707.2, 707.9, 712.8e)."""
    besides = next(iter(copier.all(EntersAsCopy)), EntersAsCopy())
    kept = [a for a in copier.activated if any(BecomeCopy() in mode.effects for mode in a.modes)]
    return replace(
        original,
        types=tuple(dict.fromkeys(original.types + besides.types)),
        subtypes=tuple(dict.fromkeys(original.subtypes + besides.subtypes)),
        abilities=(*original.abilities, *besides.abilities, *kept),
        front_value=0,
    )


def define(
    name: str,
    cost: str | None,
    type_line: str,
    *abilities: Ability,
    size: tuple[int | None, int | None] = (None, None),
    colors: str | None = None,
) -> Card:
    """Build a card the way it is printed: `define("Island", None, "Basic Land — Island")`."""
    left, _, right = type_line.partition("—")
    subtypes = tuple(right.split())
    mana_cost = mana(cost) if cost else None
    if colors is None:  # CR 202.2
        colors = "".join(symbol for symbol, _ in mana_cost.symbols) if mana_cost else ""
    return Card(
        name,
        mana_cost,
        supertypes=tuple(word for word in left.split() if word in SUPERTYPES),
        types=tuple(word for word in left.split() if word not in SUPERTYPES),
        subtypes=subtypes,
        colors=tuple(color for color in COLORS if color in colors),
        power=size[0],
        toughness=size[1],
        abilities=(*(INTRINSIC_MANA[s] for s in subtypes if s in INTRINSIC_MANA), *abilities),
    )

"""What a card's abilities can do, read from their values and never from its name."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache

from ..model import cost, static
from ..model import effect as do
from ..model.ability import (
    Ability,
    Activated,
    AtStep,
    BecomesTapped,
    CumulativeUpkeep,
    Dies,
    Enters,
    Leaves,
    Target,
    Triggered,
    UpkeepPaid,
    YouFlip,
)
from ..model.card import Card
from ..model.selector import (
    ATTACHED,
    CREATURE,
    THIS,
    And,
    CountersOn,
    Is,
    Not,
    Or,
    OwnedBy,
    Role,
    Selector,
    Who,
)
from ..model.state import Permanent, StackItem

_KEPT = 2_000
_HARMLESS = (
    static.BonusMana,
    static.DoesNotUntap,
    static.Enchant,
    static.LifeFloor,
    static.PreventDamage,
    static.Protection,
)
"""Static abilities that nobody gains by ending in the middle of their own upkeep."""


def _walk(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        for each in value:
            yield from _walk(each)
    elif is_dataclass(value) and not isinstance(value, Card):
        yield value
        for field in fields(value):
            yield from _walk(getattr(value, field.name))


@lru_cache(_KEPT)
def parts(ability: Ability | cost.Cost) -> tuple[object, ...]:
    """Every cost, effect, selector and amount within an ability."""
    return tuple(_walk(ability))


def mentions(ability: Ability, *kinds: type) -> bool:
    return not kinds_in(ability).isdisjoint(kinds)


def is_searched(ability: Activated) -> bool:
    """The planner fetches and removes counters, and activates nothing else."""
    return mentions(ability, do.Search, do.RemoveCounters, cost.RemoveCounter)


@lru_cache(_KEPT)
def searched_abilities(card: Card) -> tuple[tuple[int, Activated], ...]:
    return tuple((nth, each) for nth, each in enumerate(card.activated) if is_searched(each))


@lru_cache(_KEPT)
def vocabulary(card: Card) -> frozenset[type]:
    """The kinds of value in the abilities that can act during a plan."""
    acting: list[Ability] = [*card.triggers, *card.statics, *card.mana_abilities]
    acting += [ability for _, ability in searched_abilities(card)]
    entering = (a for a in acting if isinstance(a, Triggered) and a.when == Enters())
    return frozenset(type(part) for a in set(acting) - set(entering) for part in parts(a))


def is_idle(ability: Ability) -> bool:
    """Whether a triggered ability changes nothing that a plan is judged by."""

    def idle(effect: do.Effect) -> bool:
        if isinstance(effect, do.Apply):
            return all(isinstance(c, do.Gets) and c.toughness == 0 for c in effect.changes)
        return isinstance(effect, do.GainLandwalk | do.Shuffle)

    return isinstance(ability, Triggered) and all(map(idle, ability.does.effects))


def is_pain(item: StackItem) -> bool:
    """A trigger on tapping, whose damage the mana solver has counted already."""
    return isinstance(item.ability, Triggered) and isinstance(item.ability.when, BecomesTapped)


@lru_cache(_KEPT)
def reactions(card: Card) -> tuple[Triggered, ...]:
    """The triggered abilities that an upkeep's own events can set off."""
    return tuple(
        ability
        for ability in card.all(Triggered)
        if not (isinstance(ability.when, AtStep | Enters) or is_idle(ability))
        and ability.when != BecomesTapped()
    )


@lru_cache(_KEPT)
def leaves_quietly(card: Card) -> bool:
    """Whether, by its own text, nothing comes of its leaving and nothing is gained by it."""

    def harmless(ability: static.Static) -> bool:
        if not isinstance(ability, static.Continuous):
            return isinstance(ability, _HARMLESS)
        return all(
            (isinstance(change, do.Gains) and isinstance(change.ability, CumulativeUpkeep))
            or (isinstance(change, do.Gains) and isinstance(change.ability, Activated))
            or (isinstance(change, do.Gets) and change.toughness == 0)
            or (isinstance(change, do.Gets | do.BaseSize) and ability.affects == THIS)
            for change in ability.changes
        )

    loud = [each for each in reactions(card) if not isinstance(each.when, UpkeepPaid)]
    return not loud and all(map(harmless, card.statics))


@lru_cache(_KEPT)
def hampers_mana(card: Card) -> bool:
    """Whether a source may have a better way to make mana once this has gone."""

    def harmless(ability: static.Static) -> bool:
        if not isinstance(ability, static.Continuous):
            return isinstance(ability, _HARMLESS)
        return all(isinstance(c, do.Gets | do.BaseSize | do.Gains) for c in ability.changes)

    punishes = any(isinstance(each.when, BecomesTapped) for each in reactions(card))
    return punishes or not all(map(harmless, card.statics))


@lru_cache(_KEPT)
def age_outlives(card: Card) -> bool:
    """Whether its counters change what happens when it goes."""
    going = [each for each in reactions(card) if isinstance(each.when, Dies | Leaves)]
    return any(mentions(ability, CountersOn) for ability in going)


@lru_cache(_KEPT)
def age_sizes(card: Card) -> bool:
    return any(mentions(ability, CountersOn) for ability in card.statics)


def weakens(ability: Ability) -> bool:
    """Whether toughness can be a defence against it."""
    return mentions(ability, do.DealDamage, do.DamageTargets, cost.PutCounters, do.AddCounters)


@lru_cache(_KEPT)
def kinds_in(ability: Ability) -> frozenset[type]:
    return frozenset(map(type, parts(ability)))


@lru_cache(_KEPT)
def victims(ability: Ability) -> tuple[Selector, ...]:
    """The permanents that an ability may take from their controller."""
    found: list[Selector] = []
    for part in parts(ability):
        match part:
            case cost.Sacrifice(what) | do.SacrificeOne(what) | do.ReturnOne(what):
                found.append(what)
            case do.Destroy(what) | do.GiveControl(what):
                found.append(what)
            case do.DealDamage(permanents=Selector() as what):
                found.append(what)
            case Target(permanent=Selector() as what) if mentions(ability, do.DamageTargets):
                found.append(what)
            case cost.PutCounters(kind, on) | do.AddCounters(kind, on) if "/-" in kind:
                found.append(on & CREATURE)
            case do.SacrificeThis():
                found.append(THIS)
    return tuple(found)


def may_fit(selector: Selector, permanent: Permanent, card: Card, this: int) -> bool:
    """False only if the permanent can't fit, whatever is targeted or counted."""
    match selector:
        case Is(word):
            return word in card.words
        case And(selectors):
            return all(may_fit(each, permanent, card, this) for each in selectors)
        case Or(selectors):
            return any(may_fit(each, permanent, card, this) for each in selectors)
        case Role("this"):
            return permanent.id == this
        case Role("made-by-this"):
            return permanent.made_by == this
        case Not(OwnedBy(Who.YOU)):
            return permanent.owner != permanent.controller
    return True


def is_farewell(ability: Ability) -> bool:
    """Whether it triggers when its own permanent leaves."""
    return isinstance(ability, Triggered) and ability.when in (Dies(), Leaves())


def is_at_a_step(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and isinstance(ability.when, AtStep)


@lru_cache(_KEPT)
def mirrors_a_loss(ability: Triggered, card: Card) -> bool:
    """Whether a won flip does just what the card does for a lost one, with one's own target."""
    mode = ability.does
    theirs = replace(mode, target=mode.target and replace(mode.target, opponent_chooses=True))
    won = [each for each in card.all(Triggered) if each.when == YouFlip(won=True)]
    lost = [each for each in card.all(Triggered) if each.when == YouFlip(won=False)]
    return won == [ability] and [(each.does, each.condition) for each in lost] == [(theirs, None)]


@lru_cache(_KEPT)
def only_wounds(ability: Ability) -> bool:
    """Whether damage and counters are its only ways to take a permanent."""
    taking = cost.Sacrifice, do.SacrificeOne, do.SacrificeThis, do.ReturnOne, do.GiveControl
    return not mentions(ability, do.Destroy, *taking)


def effects_of(ability: Ability) -> tuple[do.Effect, ...]:
    """A triggered ability's instructions, without those nested in them."""
    return ability.does.effects if isinstance(ability, Triggered) else ()


def sure_effects(item: StackItem) -> tuple[do.Effect, ...]:
    """Those of a trigger that has no condition and no target to lose."""
    ability = item.ability
    sure = isinstance(ability, Triggered) and not (ability.condition or ability.does.target)
    return effects_of(ability) if sure else ()


def is_inert(card: Card) -> bool:
    """Whether it does nothing in an upkeep, unless to make mana."""
    return not (card.statics or card.upkeeps or reactions(card) or searched_abilities(card))


@lru_cache(_KEPT)
def has_steady_mana(card: Card) -> bool:
    """Whether what it makes does not depend on the rest of the board or on counters."""
    return not any(
        each.condition or each.removes or not isinstance(each.times, int)
        for each in card.mana_abilities
    )


def acts_alike(card: Card, other: Card) -> bool:
    """Whether the two do the same in an upkeep, mana and upkeep triggers apart."""
    return card is other or (
        (card.statics, reactions(card), searched_abilities(card))
        == (other.statics, reactions(other), searched_abilities(other))
    )


def is_used_up(card: Card) -> bool:
    """Whether making mana can cost it its place on the battlefield."""
    return any(each.sacrifices or each.then for each in card.mana_abilities)


@lru_cache(_KEPT)
def only_steals(card: Card) -> bool:
    """Whether it is an Aura that changes nothing but who controls its host."""
    return BecomesTapped not in vocabulary(card) and all(
        isinstance(each, static.Enchant)
        or (
            isinstance(each, static.Continuous)
            and (each.affects, each.changes) == (ATTACHED, (do.Control(),))
        )
        for each in card.statics
    )


def keeps_the_amount(card: Card) -> bool:
    """Whether no source makes more mana once this has gone."""
    return all(isinstance(each, (static.ProducesInstead, *_HARMLESS)) for each in card.statics)


def only_borrowed(selector: Selector) -> bool:
    """Whether it never fits a permanent that the player owns."""
    return isinstance(selector, And) and Not(OwnedBy(Who.YOU)) in selector.parts


def goes_by_words(selector: Selector) -> bool:
    """Whether types and colours alone decide what fits."""
    if isinstance(selector, And | Or):
        return all(map(goes_by_words, selector.parts))
    return isinstance(selector, Is)

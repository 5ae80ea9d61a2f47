"""What mana a card makes, read from its abilities."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import product
from operator import or_
from typing import Literal

from ..model.ability import ManaAbility, Triggered
from ..model.card import Card
from ..model.effect import Apply, ReturnsAtUntap
from ..model.mana import MANA_TYPES, Symbols
from ..model.selector import ATTACHED, LAND, THIS, Amount, Condition, Count, Selector, exists
from ..model.static import BonusMana, DoesNotUntap, ProducesInstead
from ..model.value import Value
from .abilities import tapping_damage
from .selectors import counted_by, fits, is_known

Types = int
"""A set of mana types, as bits. Mana from a snow source has the bit of `S` too."""

_BITS = {kind: 1 << nth for nth, kind in enumerate((*MANA_TYPES, "S"))}
ANY_TYPE = sum(_BITS.values())

Untaps = Literal["always", "never", "before-the-card", "returns"]
"""What the untap step does with a tapped source. `returns`: it goes back to the hand."""


def accepted_by(symbol: str) -> Types:
    """The types that pay a symbol. `{B/P}` and `{2/B}` are always paid with their colour."""
    return sum(_BITS.get(half, 0) for half in symbol.split("/")) or ANY_TYPE


class Way(Value):
    """One way to get mana from a card."""

    mana: tuple[Types, ...]
    times: Amount = 1
    condition: Condition | None = None
    fee: Symbols = ()
    life: int = 0
    damage: int = 0
    uses: Literal["", "counter", "card"] = ""
    upkeep_only: bool = False
    painless: tuple[Types, ...] | None = None
    """For a pain land, the part of `mana` that does not deal 1 damage."""

    @property
    def is_free(self) -> bool:
        """It costs nothing, and may be spent on anything."""
        return not (self.fee or self.life or self.damage or self.uses or self.upkeep_only)

    @property
    def counts(self) -> list[Selector]:
        """The permanents on whose number it depends."""
        amounts = (self.times, *([self.condition.amount] if self.condition else ()))
        return [what for what in map(counted_by, amounts) if what]

    @property
    def gain(self) -> int:
        return len(self.mana) - sum(count for _, count in self.fee)


class Colors(Value):
    """What the abilities that name no colour of their own may make."""

    commander: str
    chosen: str
    """The colours in the order of how much the deck wants them."""


def is_understood(ability: ManaAbility) -> bool:
    """Mana that is only for some spells is not, since nothing says which."""
    return (
        ability.only_for in ("", "upkeep")
        and ability.limited_to in (None, "commander", "chosen")
        and not (ability.is_repeatable or ability.discards_hand)
        and not (ability.taps_other or ability.sacrifices_other)
        and is_known(ability.times)
        and (ability.condition is None or is_known(ability.condition.amount))
    )


def is_fixed(bonus: BonusMana) -> bool:
    return not bonus.pick


def ways_of(card: Card, colors: Colors, beside: Card | None = None) -> tuple[Way, ...]:
    """The ways in which a permanent makes mana, with `beside` on the battlefield too."""
    snow = _BITS["S"] if "Snow" in card.supertypes else 0
    instead = _produced_instead(card, beside)
    triggers = card.all(Triggered) + (beside.all(Triggered) if beside else ())
    damage = sum(tapping_damage(trigger, card) for trigger in triggers)
    ways = [
        Way(
            tuple((instead or types) | snow for types in mana),
            ability.times,
            ability.condition,
            ability.mana,
            ability.life,
            ability.damage + damage,
            "card" if ability.sacrifices else "counter" if ability.removes else "",
            ability.only_for == "upkeep",
        )
        for ability in filter(is_understood, card.mana_abilities)
        for mana in choices(_alternatives(ability, colors), flexible=ability.times == 1)
    ]
    return _with_pain_folded(_merged(ways))


def bonuses_of(card: Card) -> Iterator[Way]:
    """The mana that a permanent adds to that of the lands."""
    for bonus in filter(is_fixed, card.all(BonusMana)):
        mana = tuple(_BITS[kind] for kind in bonus.makes)
        way = Way(mana, upkeep_only=bonus.only_for == "upkeep")
        if bonus.tapped == ATTACHED:
            yield replace(way, condition=exists(LAND))
        elif is_known(Count(bonus.tapped)):
            yield replace(way, times=Count(bonus.tapped))


def untapping(card: Card, beside: Card) -> Untaps:
    if DoesNotUntap(THIS) in card.abilities:
        return "never"
    after_tapping = (effect for ability in card.mana_abilities for effect in ability.then)
    if any(isinstance(e, Apply) and ReturnsAtUntap() in e.changes for e in after_tapping):
        return "returns"
    if any(fits(static.what, card) for static in beside.all(DoesNotUntap)):
        return "before-the-card"
    return "always"


def choices(alternatives: tuple[str, ...], *, flexible: bool = True) -> list[tuple[Types, ...]]:
    """The alternatives, as one where each mana can be chosen apart from the others.

    "WW, WU or UU" is two mana of white or blue. "WWW or UUU" stays two alternatives.
    """
    if flexible and len({len(run) for run in alternatives}) == 1:
        places = [set(place) for place in zip(*alternatives, strict=True)]
        offered = {tuple(sorted(run)) for run in alternatives}
        if all(tuple(sorted(run)) in offered for run in product(*places)):
            return [tuple(sum(_BITS[kind] for kind in place) for place in places)]
    return [tuple(_BITS[kind] for kind in run) for run in alternatives]


def _alternatives(ability: ManaAbility, colors: Colors) -> tuple[str, ...]:
    if ability.limited_to == "commander":
        return tuple(run for run in ability.makes if run[0] in colors.commander)
    if ability.limited_to == "chosen":
        return tuple(run for color in colors.chosen for run in ability.makes if run[0] == color)[:1]
    return ability.makes


def _produced_instead(card: Card, beside: Card | None) -> Types:
    """A land that fits several rows has the choice (CR 616.1)."""
    rows = (row for static in beside.all(ProducesInstead) for row in static.rows) if beside else ()
    return reduce(or_, (_BITS[kind] for what, kind in rows if fits(what, card)), 0)


def _merged(ways: list[Way]) -> list[Way]:
    """Join the ways to make a single mana that differ only in its type."""
    single: dict[Way, Types] = {}
    others = []
    for way in dict.fromkeys(ways):
        if len(way.mana) == 1 and way.times == 1:
            terms = replace(way, mana=())
            single[terms] = single.get(terms, 0) | way.mana[0]
        else:
            others.append(way)
    return [*(replace(terms, mana=(types,)) for terms, types in single.items()), *others]


def _with_pain_folded(ways: list[Way]) -> tuple[Way, ...]:
    match sorted(ways, key=lambda way: way.damage):
        case [Way((free,)) as first, Way((painful,)) as second] if (first, second) == (
            Way((free,)),
            Way((painful,), damage=1),
        ):
            return (Way((free | painful,), painless=(free,)),)
    return tuple(ways)

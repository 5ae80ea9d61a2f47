"""A deck as the games see it: the kinds of card that matter, and a heap of those that don't."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ..model import cost
from ..model.ability import EXTRA_LAND, ManaAbility, NotExecuted
from ..model.card import INTRINSIC_MANA, Card, define
from ..model.deck import Deck, Facts, FactsOf, LandSearch
from ..model.effect import AddTypes, Gains, MakeMana, Search
from ..model.mana import BASIC_LAND_TYPES, COLORS, Symbols
from ..model.selector import LAND, Selector
from ..model.static import (
    BonusMana,
    Continuous,
    DoubleYourMana,
    EntersOnlyIfPaid,
    EntersTapped,
    EntersWithCounters,
)
from ..model.value import Value, parts_within
from .abilities import enchanted_land, fetch_of
from .options import KINDS
from .price import Price
from .selectors import fits
from .sources import (
    Colors,
    Untaps,
    Way,
    bonuses_of,
    choices,
    is_fixed,
    is_understood,
    untapping,
    ways_of,
)

CARD = 0
"""The kind of the one copy that is forecast."""
BLANK = 1
"""The kind of every card that is never played, the card's other copies among them."""

DISCARD_A_LAND = EntersOnlyIfPaid(cost.Discard(1, LAND))
_ANY_BASIC = define("", None, "Basic Land — " + " ".join(BASIC_LAND_TYPES))


class Kind(Value):
    card: Card
    copies: int = 0
    """How many start in the library."""
    ways: tuple[Way, ...] = ()
    ways_beside: tuple[Way, ...] = ()
    """Its ways while the forecast card is on the battlefield."""
    bonuses: tuple[Way, ...] = ()
    ritual: Way | None = None
    untaps: Untaps = "always"
    extra_lands: int = 0
    search: LandSearch | None = None
    counters: int = 0
    """Those that its mana uses up. The same card with one less is the next kind."""
    back: "Kind | None" = None
    """The other land that it can be played as."""
    offset: int = 0
    """For a worn card or a back face: how many kinds earlier the card is as a hand holds it."""

    @property
    def is_land(self) -> bool:
        return "Land" in self.card.types

    @property
    def cost(self) -> Symbols:
        return self.card.mana_cost.symbols if self.card.mana_cost else ()

    @property
    def makes_mana(self) -> bool:
        return bool(self.ways or self.bonuses or self.ritual or self.extra_lands or self.search)

    @property
    def stays(self) -> bool:
        """A spell that becomes a permanent, and is not sacrificed for a land at once."""
        return self.card.is_permanent and not (self.search and fetch_of(self.card))

    @property
    def gives_at_once(self) -> int:
        """At most how much mana a spell gives back in the turn in which it is cast."""
        lands = self.extra_lands
        if self.search and not self.search.tapped:
            lands += self.search.amount
        waits = "Creature" in self.card.types or EntersTapped() in self.card.abilities  # CR 302.6
        ways = () if waits else self.ways + self.bonuses
        return lands + max((way.gain for way in ways), default=0)


def kinds_of(deck: Deck, card: Card, price: Price, facts: FactsOf) -> tuple[Kind, ...]:
    """`CARD`, `BLANK`, and the rest. One copy of `card` is taken out of the main deck."""
    colors = _colors(deck, card)
    others = [
        _kind(other, facts(other.name), n, card, colors)
        for other, n in deck.main
        if not other.upkeeps
    ]
    counted = [
        price.sacrificed,
        *(what for kind in others for way in kind.ways for what in way.counts),
    ]
    played = [kind for kind in others if _is_played(kind, list(dict.fromkeys(counted)))]
    KINDS.check(len(played))
    library = sum(n for _, n in deck.main) - (card in dict(deck.main))
    return (
        Kind(card, bonuses=tuple(bonuses_of(card))),
        Kind(Card(""), library - sum(kind.copies for kind in played)),
        *chain.from_iterable(map(_with_its_forms, played)),
    )


def not_understood(deck: Deck, facts: FactsOf) -> list[Card]:
    """The cards of the main deck with a way to make mana that the games do not use.

    A land with no other, such as Exotic Orchard, is played as one that makes {C}. Urborg makes
    its own mana, and gives none to other lands.
    """

    def puzzles(card: Card) -> bool:
        if _has_unread_mana(card) or _has_hurdle(card) or any(_granted_mana(card)):
            return True
        if card.hand_mana_abilities or not all(map(is_fixed, card.all(BonusMana))):
            return True
        if card.all(DoubleYourMana) or any(parts_within(card.activated, MakeMana)):
            return True
        if "Land" not in card.types and card.mana_abilities and not _can_be_cast(card):
            return True
        if _searches_for_a_land(card) and not fetch_of(card):
            return True
        if "Land" in card.types and not (card.mana_abilities or fetch_of(card)):
            return bool(card.all(NotExecuted))  # Its unread text may well find a land.
        return not all(map(is_understood, card.mana_abilities))

    return [card for card, _ in deck.main if puzzles(facts(card.name).back_land or card)]


def _kind(card: Card, known: Facts, copies: int, beside: Card, colors: Colors) -> Kind:
    if known.back_land is None:
        return _face(card, known, copies, beside, colors)
    if "Land" not in card.types:
        return _face(known.back_land, Facts(), copies, beside, colors)
    back = _face(known.back_land, Facts(), 0, beside, colors)
    return replace(_face(card, known, copies, beside, colors), back=back)


def _face(card: Card, known: Facts, copies: int, beside: Card, colors: Colors) -> Kind:
    ritual = None
    if known.ritual and card.mana_cost:
        ritual = Way(choices((known.ritual,))[0], fee=card.mana_cost.symbols, uses="card")
    search = known.land_search
    fetch = fetch_of(card) if "Land" not in card.types else None
    if fetch and not fetch[1] and fits(fetch[0].what, _ANY_BASIC):
        search = LandSearch(fetch[0].what, tapped=fetch[0].tapped)
    gains_land = search and search.amount + search.to_hand > search.sacrifices
    is_unread = _has_unread_mana(card) or any(a.only_for != "spell" for a in card.mana_abilities)
    if "Land" in card.types and is_unread and not any(map(is_understood, card.mana_abilities)):
        card = replace(card, abilities=(*card.abilities, ManaAbility(("C",))))
    own = (ability for affects, ability in _granted_mana(card) if fits(affects, card))
    card = replace(card, abilities=(*card.abilities, *own))
    removed = {ability.removes for ability in card.mana_abilities}
    return Kind(
        card,
        copies,
        ways_of(card, colors),
        ways_of(card, colors, beside),
        tuple(bonuses_of(card)),
        ritual,
        untapping(card, beside),
        known.extra_lands or card.abilities.count(EXTRA_LAND),
        search if gains_land and "Land" not in card.types else None,
        sum(entry.amount for entry in card.all(EntersWithCounters) if entry.kind in removed),
    )


def _has_unread_mana(card: Card) -> bool:
    return any(ability.mana for ability in card.all(NotExecuted))


def _granted_mana(card: Card) -> Iterator[tuple[Selector, ManaAbility]]:
    """The mana abilities that it gives, outright or with a land type (CR 305.6), and to what."""
    for static in card.all(Continuous):
        for change in static.changes:
            match change:
                case Gains(ManaAbility() as ability):
                    yield static.affects, ability
                case AddTypes(subtypes=subtypes):
                    for land_type in sorted(INTRINSIC_MANA.keys() & subtypes):
                        yield static.affects, INTRINSIC_MANA[land_type]


def _searches_for_a_land(card: Card) -> bool:
    effects = (effect for ability in card.activated for effect in ability.modes[0].effects)
    return any(isinstance(effect, Search) and fits(effect.what, _ANY_BASIC) for effect in effects)


def _can_be_cast(card: Card) -> bool:
    if card.mana_cost is None or "X" in dict(card.mana_cost.symbols):
        return False
    return "Aura" not in card.subtypes or enchanted_land(card) is not None


def _has_hurdle(card: Card) -> bool:
    return any(ability != DISCARD_A_LAND for ability in card.all(EntersOnlyIfPaid))


def _is_played(kind: Kind, counted: list[Selector | None]) -> bool:
    card = kind.card
    if _has_hurdle(card):
        return False
    if kind.is_land:
        return True
    if not _can_be_cast(card):
        return False
    is_counted = card.is_permanent and any(what and fits(what, card) for what in counted)
    return kind.makes_mana or is_counted


def _with_its_forms(kind: Kind) -> Iterator[Kind]:
    """The kind, one for each number of counters that it can have left, and its back face."""
    yield kind
    for worn in range(1, kind.counters + 1):
        yield replace(kind, copies=0, counters=kind.counters - worn, back=None, offset=worn)
    if kind.back:
        yield replace(kind.back, counters=0, offset=kind.counters + 1)


def _colors(deck: Deck, card: Card) -> Colors:
    # A legal deck has no colour outside its commander's identity, and seldom leaves one out.
    cards = (*deck.commanders, *(other for other, _ in deck.main))
    identity = "".join(dict.fromkeys(color for other in cards for color in other.colors))
    wanted = dict.fromkeys((*card.colors, *identity, *COLORS))
    return Colors(commander=identity or "".join(card.colors), chosen="".join(wanted))


def leads_to_mana(kind: Kind) -> bool:
    """Whether it counts as a land in an opening hand."""
    return kind.is_land and (kind.makes_mana or fetch_of(kind.card) is not None)

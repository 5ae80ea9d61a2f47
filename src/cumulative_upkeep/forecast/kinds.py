"""A deck as the games see it: the kinds of card that matter, and a heap of those that don't."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ..catalog.names import LandSearch, facts
from ..formats.deck import Deck
from ..model import cost
from ..model.ability import NotExecuted
from ..model.card import Card
from ..model.mana import COLORS, Symbols
from ..model.selector import LAND, Selector
from ..model.static import EntersOnlyIfPaid, EntersTapped, EntersWithCounters
from .abilities import EXTRA_LAND, enchanted_land, fetch_of
from .options import KINDS
from .price import Price
from .selectors import counted_by, fits
from .sources import Colors, Untaps, Way, bonuses_of, choices, is_understood, untapping, ways_of

CARD = 0
"""The kind of the one copy that is forecast."""
BLANK = 1
"""The kind of every card that is never played, the card's other copies among them."""

DISCARD_A_LAND = EntersOnlyIfPaid(cost.Discard(1, LAND))


@dataclass(frozen=True)
class Kind:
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
    worn: int = 0
    """How many it has lost: the card as it is printed is this many kinds back."""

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
    def gives_at_once(self) -> int:
        """At most how much mana a spell gives back in the turn in which it is cast."""
        lands = self.extra_lands
        if self.search and not self.search.tapped:
            lands += self.search.amount
        waits = "Creature" in self.card.types or EntersTapped() in self.card.abilities  # CR 302.6
        ways = () if waits else self.ways + self.bonuses
        return lands + max((way.gain for way in ways), default=0)


def kinds_of(deck: Deck, card: Card, price: Price) -> tuple[Kind, ...]:
    """`CARD`, `BLANK`, and the rest. One copy of `card` is taken out of the main deck."""
    colors = _colors(deck, card)
    others = [_kind(other, n, card, colors) for other, n in deck.main if not other.upkeeps]
    counted = [price.sacrificed, *(s for kind in others for s in _counted_by(kind))]
    played = [kind for kind in others if _is_played(kind, list(dict.fromkeys(counted)))]
    KINDS.check(len(played))
    library = sum(n for _, n in deck.main) - (card in dict(deck.main))
    return (
        Kind(card, bonuses=tuple(bonuses_of(card))),
        Kind(Card(""), library - sum(kind.copies for kind in played)),
        *chain.from_iterable(map(_as_it_wears, played)),
    )


def not_understood(deck: Deck) -> list[Card]:
    """The cards of the main deck with a way to make mana that the games do not use."""

    def puzzles(card: Card) -> bool:
        unread = any(ability.mana for ability in card.all(NotExecuted))
        return unread or not all(map(is_understood, card.mana_abilities)) or _has_hurdle(card)

    return [card for card, _ in deck.main if puzzles(facts(card.name).back_land or card)]


def _kind(card: Card, copies: int, beside: Card, colors: Colors) -> Kind:
    known = facts(card.name)
    if known.back_land:
        return replace(_kind(known.back_land, copies, beside, colors), search=None)
    ritual = None
    if known.ritual and card.mana_cost:
        ritual = Way(choices((known.ritual,))[0], fee=card.mana_cost.symbols, uses="card")
    search = known.land_search
    gains_land = search and search.amount + search.to_hand > search.sacrifices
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


def _counted_by(kind: Kind) -> Iterator[Selector | None]:
    for way in kind.ways:
        yield counted_by(way.times)
        yield counted_by(way.condition.amount) if way.condition else None


def _has_hurdle(card: Card) -> bool:
    return any(ability != DISCARD_A_LAND for ability in card.all(EntersOnlyIfPaid))


def _is_played(kind: Kind, counted: list[Selector | None]) -> bool:
    card = kind.card
    if _has_hurdle(card):
        return False
    if kind.is_land:
        return True
    if card.mana_cost is None or "X" in dict(kind.cost):
        return False
    if "Aura" in card.subtypes and not enchanted_land(card):
        return False
    is_counted = card.is_permanent and any(what and fits(what, card) for what in counted)
    return kind.makes_mana or is_counted


def _as_it_wears(kind: Kind) -> Iterator[Kind]:
    """One kind for each number of counters that it can have left."""
    yield kind
    for worn in range(1, kind.counters + 1):
        yield replace(kind, copies=0, counters=kind.counters - worn, worn=worn)


def _colors(deck: Deck, card: Card) -> Colors:
    # A legal deck has no colour outside its commander's identity, and seldom leaves one out.
    cards = (*deck.commanders, *(other for other, _ in deck.main))
    identity = "".join(dict.fromkeys(color for other in cards for color in other.colors))
    wanted = dict.fromkeys((*card.colors, *identity, *COLORS))
    return Colors(commander=identity or "".join(card.colors), chosen="".join(wanted))


def leads_to_mana(kind: Kind) -> bool:
    """Whether it counts as a land in an opening hand."""
    return kind.is_land and (kind.makes_mana or fetch_of(kind.card) is not None)

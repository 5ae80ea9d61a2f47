"""The cards that people pick from when they add a permanent."""

from ..cards import UPKEEP_CARDS
from ..catalog.names import find, search
from ..explain.phrases import phrase
from ..explain.voice import Voice
from ..formats.deck import Deck
from ..formats.results import FORMAT, Json
from ..model.ability import AtStep, Triggered
from ..model.card import Card
from ..model.debt import debt_of
from ..model.decision import Word
from ..model.mana import BASIC_LAND_TYPES, COLORS
from ..model.static import ChooseAsEnters, EntersAsCopy
from ..model.value import parts_within
from ..service.cards import describe_card
from ..service.deck import upkeep_cards


def by_letters(text: str | None, voice: Voice, most: int) -> Json:
    """As `upkeep cards --json`, with what a form needs to know about each card."""
    cards = UPKEEP_CARDS if text is None else [find(name) for name in search(text, most)]
    return {"format": FORMAT, "cards": [_pickable(card, voice) for card in cards]}


def from_deck(deck: Deck, voice: Voice) -> list[Json]:
    """A deck's permanents, those with cumulative upkeep first."""
    counted = (*deck.main, *deck.sideboard, *((card, 1) for card in deck.commanders))
    first = dict(upkeep_cards(counted))
    cards = {card for card, _ in counted if card.is_permanent}
    ordered = sorted(cards, key=lambda card: (card not in first, voice.card(card)))
    return [_pickable(card, voice) for card in ordered]


def _pickable(card: Card, voice: Voice) -> Json:
    chooses = [
        [
            {"word": word, "text": phrase(Word(ability.kind, word), voice)}
            for word in (COLORS if ability.kind == "color" else BASIC_LAND_TYPES)
        ]
        for ability in card.all(ChooseAsEnters)
        for _ in range(ability.amount)
    ]
    extra = {"name": voice.card(card), "permanent": card.is_permanent, "chooses": chooses}
    return describe_card(card, voice) | extra | {"asks": _asks(card)}


def _asks(card: Card) -> list[str]:
    """The keys of the command `add` that matter for it, or `owe` if that is its command."""
    limits = {ability.limited_to for ability in card.mana_abilities}
    matters = {
        "makes": limits & {"unseen", "producible"},
        "echo": any(step.if_new for step in parts_within(card.all(Triggered), AtStep)),
        "copy_of": card.all(EntersAsCopy),
        "owe": debt_of(card),
    }
    return [key for key, does in matters.items() if does]

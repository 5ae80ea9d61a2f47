"""The deck that is forecast: its edits, its size, and the cards to ask about."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from ..model.card import Card
from ..model.deck import Counted, Deck
from ..model.errors import InputError
from .options import CARDS, SMALLEST_DECK

Zone = Literal["command", "main", "sideboard", "added"]


def edited(deck: Deck, add: Counted = (), remove: Counted = ()) -> Deck:
    """Take `remove` out of the main deck, and put `add` in: from the sideboard, if it is there."""
    main = Counter(dict(deck.main))
    for card, count in remove:
        if main[card] < count:
            raise InputError("forecast-not-in-deck", card=card, count=count, held=main[card])
        main[card] -= count
    sideboard = Counter(dict(deck.sideboard))
    for card, count in add:
        main[card] += count
        sideboard[card] -= count
    return replace(deck, main=tuple((+main).items()), sideboard=tuple((+sideboard).items()))


def main_size(deck: Deck) -> int:
    return sum(count for _, count in deck.main)


def check_size(deck: Deck) -> None:
    size = CARDS.check(main_size(deck) + len(deck.commanders))
    if size < SMALLEST_DECK:
        raise InputError("forecast-deck-small", cards=size, least=SMALLEST_DECK)


def upkeep_cards(deck: Deck) -> list[Card]:
    """The cards that have the keyword themselves, in any zone, each once."""
    cards = (*deck.commanders, *(card for card, _ in deck.main + deck.sideboard))
    return sorted({card for card in cards if card.upkeeps}, key=lambda card: card.name)


def zone_of(deck: Deck, card: Card) -> Zone:
    if card in deck.commanders:
        return "command"
    if card in dict(deck.main):
        return "main"
    return "sideboard" if card in dict(deck.sideboard) else "added"

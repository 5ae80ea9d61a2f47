"""Short ways to ask for a forecast."""

from cumulative_upkeep.catalog.names import find
from cumulative_upkeep.forecast.options import Options
from cumulative_upkeep.formats.deck import read_deck
from cumulative_upkeep.service.forecast import forecast
from cumulative_upkeep.service.voices import voice


def deck_of(cards, size=60):
    """`"24 Island, 4 Sol Ring"`, filled up with a spell that is never cast."""
    lines = cards.split(", ")
    rest = size - sum(int(line.split()[0]) for line in lines)
    return read_deck("\n".join([*lines, *([f"{rest} Duress"] if rest else [])]))


def result(deck, card=None, language="en", **options):
    deck = deck_of(deck) if isinstance(deck, str) else deck
    options = Options(**{"games": 4000} | options)
    return forecast(deck, options, voice(language), card=card and find(card))


def lasting(deck, card=None, **options):
    (only,) = result(deck, card, **options)["cards"]
    return only

"""The definitions of the supported cards."""

from . import auras, creatures, interactions, lands, mana_sources, noncreatures, plain, tokens

UPKEEP_CARDS = tuple(
    sorted((*auras.CARDS, *creatures.CARDS, *noncreatures.CARDS), key=lambda card: card.name)
)
"""Every card whose text names cumulative upkeep."""

COMPANIONS = {
    "interaction": interactions.CARDS,
    "mana": (*lands.CARDS, *mana_sources.CARDS),
    "plain": plain.CARDS,
}
TOKENS = {card.name: card for card in tokens.CARDS}
BY_NAME = {card.name: card for group in (UPKEEP_CARDS, *COMPANIONS.values()) for card in group}

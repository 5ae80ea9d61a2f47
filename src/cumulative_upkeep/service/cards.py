"""Which cards are there, and how much of each is played?"""

from ..cards import BY_NAME, TOKENS, UPKEEP_CARDS
from ..catalog.names import find, search
from ..explain.costs import cost_text, symbols_text
from ..explain.voice import Voice
from ..formats.results import FORMAT, Json, ability_json
from ..model.card import Card

MOST_FOUND = 50


def list_cards(voice: Voice, *, companions: bool = False, text: str | None = None) -> Json:
    """The cards with cumulative upkeep; or all defined cards; or any with `text` in a name."""
    if text is not None:
        cards = [find(name) for name in search(text, MOST_FOUND)]
    else:
        cards = [BY_NAME[name] for name in sorted(BY_NAME)] if companions else list(UPKEEP_CARDS)
    return {"format": FORMAT, "cards": [describe_card(card, voice) for card in cards]}


def describe_card(card: Card, voice: Voice) -> Json:
    """A card's characteristics, and each ability as executed, reminder or not executed."""
    abilities = {r["text"]: r for r in (ability_json(card, a, voice) for a in card.abilities)}
    return {
        "card": card.name,
        "mana_cost": symbols_text(card.mana_cost.symbols) if card.mana_cost else None,
        "supertypes": list(card.supertypes),
        "types": list(card.types),
        "subtypes": list(card.subtypes),
        "colors": list(card.colors),
        "power": card.power,
        "toughness": card.toughness,
        "defined": card.name in BY_NAME or card.name in TOKENS,
        "cumulative_upkeep": [cost_text(upkeep.cost) for upkeep in card.upkeeps],
        "abilities": [{"status": row["status"], "text": row["text"]} for row in abilities.values()],
    }

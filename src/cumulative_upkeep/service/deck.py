"""What a deck list holds."""

from dataclasses import fields, is_dataclass
from typing import Any

from ..explain.messages import Language
from ..formats.deck import Deck, Unknown
from ..formats.deck.deck import Counted
from ..model.ability import CumulativeUpkeep
from ..model.card import Card
from .voices import voice


def describe(deck: Deck) -> dict[str, Any]:
    """The result of `upkeep deck --json`."""
    return {
        "main": sum(count for _, count in deck.main),
        "sideboard": sum(count for _, count in deck.sideboard),
        "commanders": [card.name for card in deck.commanders],
        "cumulative_upkeep": {
            "main": {card.name: count for card, count in upkeep_cards(deck.main)},
            "sideboard": {card.name: count for card, count in upkeep_cards(deck.sideboard)},
        },
        "unknown": [
            {
                "line": line.line,
                "text": line.text,
                "count": line.count,
                "suggestions": list(line.suggestions),
            }
            for line in deck.unknown
        ],
    }


def upkeep_cards(cards: Counted) -> list[tuple[Card, int]]:
    """Those that have cumulative upkeep or grant it, by name."""
    found = [(card, count) for card, count in cards if _holds_upkeep(card.abilities)]
    return sorted(found, key=lambda pair: pair[0].name)


def _holds_upkeep(part: object) -> bool:
    if isinstance(part, tuple):
        return any(map(_holds_upkeep, part))
    if is_dataclass(part) and not isinstance(part, CumulativeUpkeep):
        return any(_holds_upkeep(getattr(part, field.name)) for field in fields(part))
    return isinstance(part, CumulativeUpkeep)


def warnings(deck: Deck, language: Language = "en") -> list[str]:
    """One sentence for each line that could not be placed."""
    return [_warning(line, language) for line in deck.unknown]


def _warning(line: Unknown, language: Language) -> str:
    words = voice(language)
    if not line.suggestions:
        return words.say("deck-unknown", line=str(line.line), text=line.text)
    names = " / ".join(map(words.card_name, line.suggestions))
    return words.say("deck-unknown-close", line=str(line.line), text=line.text, names=names)

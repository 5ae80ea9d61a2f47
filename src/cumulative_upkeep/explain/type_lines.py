"""A card's type line, as it is printed in each language."""

from ..model.card import Card
from .lexicon import ADJECTIVES, NOUNS, agreeing, capitalized, series, type_name
from .messages import Language
from .nouns import type_noun

_GERMAN_PREFIXES = {"Basic": "Standard", "World": "Welt"}
_GERMAN_ENDINGS = ("er", "e", "es")
"""Of an adjective with no article before it, by gender."""


def type_line(card: Card, language: Language) -> str:
    """`Basic Snow Land — Island`, `Créature-artefact : golem`, `Verschneites Standardland`."""
    types = [word for word in card.types if word in NOUNS]
    if not types or language not in ("fr", "de"):
        return _joined(" ".join((*card.supertypes, *card.types)), " — ", " ".join(card.subtypes))
    head = type_noun(types, language)
    untranslated = [word for word in card.types if word not in types]
    subtypes = [type_name(word, language) for word in card.subtypes]
    adjectives = {
        word: agreeing(language, f"adjective-{word}", head, False)
        for word in card.supertypes
        if word in ADJECTIVES
    }
    if language == "fr":
        kind = " ".join((head.one, *untranslated, *adjectives.values()))
        return _joined(kind, " : ", series(subtypes or [""], "and", language))
    prefix = "".join(text for word, text in _GERMAN_PREFIXES.items() if adjectives.pop(word, ""))
    kind = " ".join((*adjectives.values(), *untranslated, (prefix + head.one).capitalize()))
    return _joined(kind.replace("~", _GERMAN_ENDINGS[head.gender]), " — ", ", ".join(subtypes))


def _joined(kind: str, dash: str, subtypes: str) -> str:
    return capitalized(kind + dash + subtypes if subtypes else kind)

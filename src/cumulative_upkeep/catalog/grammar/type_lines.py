"""Type lines: `Artifact Creature — Golem`, `Créature-artefact : golem`, `Artefaktkreatur`."""

import re

from ...explain.lexicon import CARD_TYPES, SPELL_TYPES
from ...explain.messages import LANGUAGES, Language
from ...model.card import SUPERTYPES
from .descriptions import Word, placed_terms
from .refusal import Refusal
from .vocabulary import fold, terms

_DASH = re.compile(r"[—–:]|\s-+|-+\s|--")
_WORD = re.compile(r"[^\s,-]+")
_JOINTS = frozenset({"et", "de", "du"})
_OLD_AURA = re.compile(r"enchant(?:er)? .+|(?:kreaturen|land|artefakt)verzauberung")


def read_type_line(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its supertypes and types, and its subtypes, in English. A made-up subtype stays as it is."""
    if _OLD_AURA.fullmatch(fold(text.replace(":", " "))):
        return ("Enchantment",), ("Aura",)
    left, *right = _DASH.split(text, maxsplit=1)
    words = [(word[0], word.start()) for word in _WORD.finditer(left)]
    refusals = []
    for language in LANGUAGES:
        try:
            types, subtypes = _types([w for w in words if fold(w[0]) not in _JOINTS], language)
        except Refusal as refusal:
            refusals.append(refusal.place)
        else:
            return types, (*subtypes, *_subtypes("".join(right), language))
    raise Refusal("type", max(refusals)).marked_in(text)


def _types(words: list[Word], language: Language) -> tuple[tuple[str, ...], list[str]]:
    supertypes, types, subtypes = set(), set(), []
    for term, place in placed_terms(words, language):
        if term and term.word in SUPERTYPES:
            supertypes.add(term.word)
        elif term and term.kind == "type":
            types.add(term.word)
        elif term and term.kind == "subtype":
            subtypes.append(term.word)
        else:
            raise Refusal("type", place)
    if not types:
        return (), subtypes
    return (*sorted(supertypes), *sorted(types, key=(*CARD_TYPES, *SPELL_TYPES).index)), subtypes


def _subtypes(text: str, language: Language) -> list[str]:
    known = terms(language)
    names = []
    for part in re.split(r",| et ", text):
        for word in [part] if fold(part) in known else part.split():
            term = known.get(fold(word))
            names.append(term.word if term and term.kind == "subtype" else word.strip())
    return names

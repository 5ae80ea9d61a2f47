"""From words such as "green or white creature" to a selector."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...explain import lexicon
from ...explain.messages import Language
from ...model import selector as s
from ...model.selector import Selector
from .refusal import Refusal
from .vocabulary import Term, fold, read_terms, terms

OR = "|"
"""Stands for the word "or" among a description's words."""

Word = tuple[str, int]
"""A word and its place."""

_COLORLESS = s.Not(s.Or(tuple(map(s.Is, "WUBRG"))))
_STATES = {"tapped": s.TAPPED, "untapped": ~s.TAPPED, "colorless": _COLORLESS}
_ORDER = (*lexicon.ADJECTIVES, *_STATES, None, *lexicon.CARD_TYPES, *lexicon.SPELL_TYPES)


class Description(NamedTuple):
    parts: tuple[Selector, ...]
    """All of these hold, in one order whatever the language's."""
    is_card: bool
    other: bool


def placed_terms(words: Sequence[Word], language: Language) -> list[tuple[Term | None, int]]:
    """The terms that these words are. None stands for "or"."""
    found: list[tuple[Term | None, int]] = []
    rest = list(words)
    while rest:
        word, place = rest.pop(0)
        if word == OR:
            found.append((None, place))
        elif rest and (pair := terms(language).get(fold(f"{word} {rest[0][0]}"))):
            found.append((pair, place))
            del rest[0]
        elif read := read_terms(fold(word), language):
            found += [(term, place) for term in read if term.kind != "filler"]
        else:
            raise Refusal("word", place)
    return found


def describe(words: Sequence[Word], language: Language) -> Description:
    found = placed_terms(words, language)
    kinds = {term.kind for term, _ in found if term}
    if kinds.isdisjoint({"type", "subtype", "permanent", "card"}):
        raise Refusal("unreadable", words[-1][1])
    groups = _groups(found)
    choices = [group for group in groups if len(group) > 1]
    if any(term.kind != "adjective" for group in choices for term, _ in group) and len(groups) > 1:
        # "A green creature or land": is the land green?
        raise Refusal("ambiguous", next(place for term, place in found if term is None))
    groups.sort(key=lambda group: _rank(*group[0]))
    parts = tuple(any_of(_selector(*choice) for choice in group) for group in groups)
    return Description(parts, "card" in kinds and "permanent" not in kinds, "other" in kinds)


def _groups(found: Sequence[tuple[Term | None, int]]) -> list[list[tuple[Term, bool]]]:
    """Each term, and whether it is negated, together with those that "or" joins to it."""
    groups: list[list[tuple[Term, bool]]] = []
    negated = joined = joinable = False
    for term, place in found:
        if term and term.word:
            if joined and (term.kind == "adjective") != (groups[-1][0][0].kind == "adjective"):
                raise Refusal("ambiguous", place)
            if not joined:
                groups.append([])
            groups[-1].append((term, negated))
            negated, joined, joinable = False, False, True
        elif negated or (term is None and (joined or not joinable)):
            raise Refusal("unreadable", place)
        elif term is None:
            joined = True
        elif term.kind == "not":
            negated = True
        elif term.kind == "card":
            continue  # "Artifact cards or land cards" is one choice.
        elif joined:
            raise Refusal("ambiguous", place)
        else:
            joinable = False
    if negated or joined:
        raise Refusal("unreadable", found[-1][1])
    return groups


def _rank(term: Term, negated: bool) -> tuple[bool, int]:
    return negated and term.kind != "adjective", _ORDER.index(
        term.word if term.word in _ORDER else None
    )


def _selector(term: Term, negated: bool) -> Selector:
    selector = _STATES.get(term.word) or s.Is(term.word)
    return ~selector if negated else selector


def any_of(options: Iterable[Selector]) -> Selector:
    flat = [part for o in options for part in (o.parts if isinstance(o, s.Or) else (o,))]
    return flat[0] if len(flat) == 1 else s.Or(tuple(flat))


def all_of(parts: Iterable[Selector]) -> Selector:
    distinct = tuple(dict.fromkeys(part for part in parts if part != s.ANY))
    if len(distinct) > 1:
        return s.And(distinct)
    return distinct[0] if distinct else s.ANY

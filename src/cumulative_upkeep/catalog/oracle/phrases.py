"""Numbers, descriptions of permanents, and conditions."""

import operator
import re
from collections.abc import Iterable
from functools import reduce

from ...model import selector as s
from ...model.card import PERMANENT_TYPES, SUPERTYPES
from ...model.mana import COLOR_NAMES
from ...model.selector import ANY, THIS, Condition, Is, Selector

_NUMBERS = {"a": 1, "an": 1} | {
    word: value
    for value, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
NUMBER = rf"(?:{'|'.join(_NUMBERS)}|[0-9]{{1,3}})\b"
COUNTER = r"(?:[a-z]+|[+-]\d/[+-]\d)"

_ADJECTIVES: dict[str, Selector] = {
    **{word.lower(): Is(word) for word in PERMANENT_TYPES | SUPERTYPES},
    **{word: Is(color) for color, word in COLOR_NAMES.items()},
    "tapped": s.TAPPED,
    "untapped": ~s.TAPPED,
    "other": ~THIS,
    "another": ~THIS,
}
_SINGULARS = {"Plains": "Plains", "Locus": "Locus", "Urza's": "Urza's", "Elves": "Elf"}
_NO_SUBTYPES = frozenset({
    "Attacking", "Blocking", "Colorless", "Commander", "Enchanted", "Equipped", "Face-down",
    "Historic", "Modified", "Monocolored", "Multicolored", "Outlaw", "Permanent", "Token",
})  # fmt: skip
"""They have a capital only when they begin a sentence."""


class Unread(Exception):
    """The words fit no pattern."""


def number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def selector(text: str) -> Selector:
    """`basic land`, `other Islands you control`, `a Plains or an Island`."""
    if re.fullmatch(r"(?:[Ee]nchanted|[Ee]quipped) \w+", text):
        return s.ATTACHED
    if match := re.fullmatch(r"(.+) (you control|an opponent controls|with defender)", text):
        qualities = {"you control": s.YOURS, "with defender": s.Has("defender")}
        return selector(match[1]) & qualities.get(match[2], s.THEIRS)
    first, *others = options = [
        re.sub(r"^an? ", "", option).split() for option in re.split(r",? or |, ", text)
    ]
    if not all(options):
        raise Unread
    if not others:
        return _all_of(first)
    if all(len(option) == 1 for option in options):
        return _any_of(option[0] for option in options)
    if first[0] == "basic" and len(first) == 2 and all(len(other) == 1 for other in others):
        return _word("basic") & _any_of(option[-1] for option in options)
    *colors, noun = (word for option in options for word in option)
    if set(colors) <= set(COLOR_NAMES.values()):  # "red or green creature"
        return _any_of(colors) & _all_of([noun])
    raise Unread  # Which of the words go together?


def _any_of(words: Iterable[str]) -> Selector:
    return reduce(operator.or_, map(_word, words))


def _all_of(words: list[str]) -> Selector:
    parts = [_word(word) for word in words if word not in ("permanent", "permanents")]
    return reduce(operator.and_, parts) if parts else ANY


def _word(word: str) -> Selector:
    for form in (word.lower(), word.lower().removesuffix("s")):
        if form in _ADJECTIVES:
            return _ADJECTIVES[form]
    if word.startswith("non"):
        return ~_word(word[3:].removeprefix("-"))
    if word in _SINGULARS:
        return Is(_SINGULARS[word])
    irregular = word.endswith(("ies", "ves", "us", "ss", "xes", "hes")) and word != "Caves"
    word = word.removesuffix("s")
    if irregular or word in _NO_SUBTYPES or not re.fullmatch(r"[A-Z][a-z]+(-[A-Z][a-z]+)?", word):
        raise Unread
    return Is(word)


def amount(text: str) -> s.Amount:
    """What follows "for each" or "the number of"."""
    if match := re.fullmatch(rf"({COUNTER}) counters? on ~", text):
        return s.CountersOn(match[1])
    if match := re.fullmatch(r"(?:(.+) )?cards? in your (hand|graveyard)", text):
        fits = selector(match[1]) if match[1] else ANY
        return s.CardsIn("hand" if match[2] == "hand" else "graveyard", selector=fits)
    if match := re.fullmatch(r"(.+) on the battlefield|(.+ you control.*)", text):
        return s.Count(selector(match[1] or match[2]))
    raise Unread


def condition(text: str) -> Condition:
    """`you control two or more basic lands`."""
    if match := re.fullmatch(rf"you control ({NUMBER}) or (more|fewer) (.+)", text):
        count, bound = s.Count(selector(match[3]) & s.YOURS), number(match[1])
        return Condition(count, least=bound) if match[2] == "more" else Condition(count, most=bound)
    if match := re.fullmatch(r"you control (an? .+|another .+)", text):
        return s.exists(selector(match[1]) & s.YOURS)
    if match := re.fullmatch(rf"there are ({NUMBER}) or more (.+)", text):
        return Condition(amount(match[2]), least=number(match[1]))
    raise Unread


def opposite(held: Condition) -> Condition:
    if held.most is None:
        return Condition(held.amount, most=held.least - 1)
    return Condition(held.amount, least=held.most + 1)

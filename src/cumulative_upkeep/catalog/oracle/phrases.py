"""Numbers, descriptions of permanents, and conditions."""

import operator
import re
from collections.abc import Iterable
from functools import reduce

from ...model import selector as s
from ...model.card import PERMANENT_TYPES, SUPERTYPES
from ...model.mana import COLOR_NAMES
from ...model.selector import ANY, THIS, Condition, Is, Selector, Who
from .patterns import Unread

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
_QUALITIES: dict[str, Selector] = {
    "you control": s.YOURS,
    "your team controls": s.YOURS,
    "an opponent controls": s.THEIRS,
    "your opponents control": s.THEIRS,
    "that player controls": s.ControlledBy(Who.THAT_PLAYER),
    "with defender": s.Has("defender"),
    "with flying": s.Has("flying"),
}
_PLAYERS = {
    "you": Who.YOU,
    "that player": Who.THAT_PLAYER,
    "each player": Who.EVERYONE,
    "players": Who.EVERYONE,
    "each opponent": Who.OPPONENTS,
    "your opponents": Who.OPPONENTS,
    "enchanted player": Who.ENCHANTED,
}
PLAYERS = f"(?i:{'|'.join(_PLAYERS)})"
_SINGULARS = {
    "Plains": "Plains", "Locus": "Locus", "Pegasus": "Pegasus", "Urza's": "Urza's", "Elves": "Elf",
    "Zombies": "Zombie", "Faeries": "Faerie", "Allies": "Ally", "Dwarves": "Dwarf", "Mice": "Mouse",
    "Wolves": "Wolf", "Fungi": "Fungus", "Oxen": "Ox", "Heroes": "Hero",
}  # fmt: skip
_NO_SUBTYPES = frozenset({
    "Attacking", "Blocking", "Colorless", "Commander", "Enchanted", "Equipped", "Face-down",
    "Historic", "Modified", "Monocolored", "Multicolored", "Outlaw", "Permanent", "Token",
    "An", "Her", "His", "Premium", "Target", "That", "You",
})  # fmt: skip
"""They have a capital only when they begin a sentence."""


def number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def selector(text: str) -> Selector:
    """`basic land`, `other Islands you control`, `a Plains or an Island`."""
    if re.fullmatch(r"(?:[Ee]nchanted|[Ee]quipped) \w+", text):
        return s.ATTACHED
    if text == "~":
        return THIS
    if match := re.fullmatch(rf"(.+) ({'|'.join(_QUALITIES)})", text):
        return selector(match[1]) & _QUALITIES[match[2]]
    first, *others = options = [
        re.sub(r"^an? ", "", option).split() for option in re.split(r",? or |, ", text)
    ]
    if not all(options):
        raise Unread
    if not others:
        return _all_of(first)
    if all(len(option) == 1 for option in options):
        return _any_of(option[0] for option in options)
    if first[0] in ("basic", "legendary") and len(first) == 2 and all(len(o) == 1 for o in others):
        return _word(first[0]) & _any_of(option[-1] for option in options)
    *colors, noun = (word for option in options for word in option)
    if set(colors) <= set(COLOR_NAMES.values()):  # "red or green creature"
        return _any_of(colors) & _all_of([noun])
    raise Unread  # Which of the words go together?


def group(text: str) -> Selector:
    """All that a plural stands for: in `artifacts and creatures`, a permanent need not be both."""
    if re.fullmatch(r"[A-Z][\w-]*[^s]", text):
        raise Unread  # A name or a pronoun.
    return selector(re.sub(r"^(?:[Aa]ll|[Ee]ach) ", "", text).replace(" and ", " or "))


def players(text: str) -> Who:
    if (who := _PLAYERS.get(text.lower())) is None:
        raise Unread
    return who


def _any_of(words: Iterable[str]) -> Selector:
    return reduce(operator.or_, map(_word, words))


def _all_of(words: list[str]) -> Selector:
    parts = [_word(word) for word in words if word.lower() not in ("permanent", "permanents")]
    return reduce(operator.and_, parts) if parts else ANY


def _word(word: str) -> Selector:
    for form in (word.lower(), word.lower().removesuffix("s")):
        if form in _ADJECTIVES:
            return _ADJECTIVES[form]
    if word.lower().startswith("non"):
        return ~_word(word[3:].removeprefix("-"))
    if word in _SINGULARS:
        return Is(_SINGULARS[word])
    irregular = word.endswith(("ies", "ves", "us", "ss", "xes", "hes", "ed")) and word != "Caves"
    word = word.removesuffix("s")
    if irregular or word in _NO_SUBTYPES or not re.fullmatch(r"[A-Z][a-z]+(-[A-Z][a-z]+)?", word):
        raise Unread
    return Is(word)


def amount(text: str) -> s.Amount:
    """What follows "for each" or "the number of"."""
    if match := re.fullmatch(rf"({COUNTER}) counters? on ~", text):
        return s.CountersOn(match[1])
    if match := re.fullmatch(r"colors? among (.+)", text):
        return s.ColorsAmong(selector(match[1]))
    if re.fullmatch(r"cards? in that player's hand", text):
        return s.CardsIn("hand", Who.THAT_PLAYER)
    if match := re.fullmatch(r"(?:(.+) )?cards? in your (hand|graveyard)", text):
        fits = selector(match[1]) if match[1] else ANY
        return s.CardsIn("hand" if match[2] == "hand" else "graveyard", selector=fits)
    if match := re.fullmatch(
        r"(.+) on the battlefield|(.+ (?:you control|that player controls).*)", text
    ):
        return s.Count(selector(match[1] or match[2]))
    raise Unread


def condition(text: str) -> Condition:
    """`you control two or more basic lands`."""
    if match := re.fullmatch(rf"you control ({NUMBER}) or (more|fewer) (.+)", text):
        count, bound = s.Count(selector(match[3]) & s.YOURS), number(match[1])
        return Condition(count, least=bound) if match[2] == "more" else Condition(count, most=bound)
    if match := re.fullmatch(r"you control (an? .+) and (an? .+)", text):
        first, second = (s.Count(selector(each) & s.YOURS) for each in match.groups())
        return Condition(s.Smaller(first, second), least=1)
    if match := re.fullmatch(rf"you have ({NUMBER}) or more opponents", text):
        return Condition(s.Opponents(), least=number(match[1]))
    if match := re.fullmatch(rf"~ has ({NUMBER})(?: or more|(?<=a)|(?<=an)) (.+) on it", text):
        return Condition(amount(f"{match[2]} on ~"), least=number(match[1]))
    if match := re.fullmatch(r"~ is (tapped|untapped)", text):
        return s.exists(THIS & _ADJECTIVES[match[1]])
    if text == "you have no cards in hand":
        return Condition(s.CardsIn("hand"), most=0)
    if match := re.fullmatch(r"you control (an? .+|another .+)", text):
        return s.exists(selector(match[1]) & s.YOURS)
    if match := re.fullmatch(rf"there are ({NUMBER}) or more (.+)", text):
        return Condition(amount(match[2]), least=number(match[1]))
    raise Unread


def opposite(held: Condition) -> Condition:
    if held.most is None:
        return Condition(held.amount, most=held.least - 1)
    return Condition(held.amount, least=held.most + 1)

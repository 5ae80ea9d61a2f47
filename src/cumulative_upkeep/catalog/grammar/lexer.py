"""Text to tokens, each of which keeps its place."""

import re
from collections.abc import Iterator, Mapping

from lark import Token

from ...explain.messages import Language
from . import vocabulary
from .lines import QUOTATION
from .refusal import NUMBERS, Refusal
from .vocabulary import fold

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_DASH = "[-‐‑–−]"
_BARE = r"(?:[WUBRGC2]/[WUBRGP](?:/P)?|[WUBRGCS])"
_PIECES = re.compile(
    rf"""
      (?P<space>\s+)
    | (?P<SIZE>(?:\+|{_DASH})?[0-9]{{1,9}}/(?:\+|{_DASH})?[0-9]{{1,9}}(?![0-9]){_DASH}?)
    | (?P<SYMBOLS>\{{[^{{}}]*\}} | \((?:[0-9]+|{_BARE})\)
        | {_BARE}+(?!{_LETTER}|['’/]) | (?<=[0-9])[wubrgcs]+\b
        | (?:[wubrg2]/[wubrgp]|[wubrg]{{1,2}}|(?P<color>[wubrg])(?P=color)+)\b(?!['’/]))
    | (?P<NUMBER>[1-9][0-9]{{0,2}}(?:[,.\ \u00a0\u202f][0-9]{{3}})+(?![0-9])
        | [0-9]+(?![0-9]|[.,][0-9]))
    | (?P<QUOTED>{QUOTATION})
    | (?P<word>(?i:qu|[dln])['’](?={_LETTER}|\s)
        | {_LETTER}+(?:(?:{_DASH}|['’]){_LETTER}+)*(?:(?<=s)['’])?)
    | (?P<sign>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_GERMAN_ENDING = re.compile(r"(?<=...)(?:karten?|marken?|spielsteine?)$", re.IGNORECASE)
_BEFORE_A_NAME = frozenset({
    "on", "from", "sacrifice", "sur", "de", "d'", "le", "la", "l'", "sacrifiez", "sacrifie",
    "sacrifier", "auf", "von", "vom", "opfere", "der", "die", "das", "den", "dem",
})  # fmt: skip


def tokens(
    text: str, language: Language, literals: Mapping[str, str], name: str | None
) -> Iterator[Token]:
    """`literals` names the terminal for each word of the grammar. `name` is the card's own."""
    names = [name, name.partition(",")[0]] if name else []
    place, previous = 0, ""
    while piece := _PIECES.match(text, place):
        kind, word, start, place = piece.lastgroup or "", piece[0], place, piece.end()
        if kind == "space":
            continue
        own = next((n for n in names if n and _starts_with(text, start, n)), None)
        if own and previous in _BEFORE_A_NAME and fold(word) not in literals.keys() - {"the"}:
            place = start + len(own)
            yield Token("SELF", own, start)
        elif kind == "word":
            yield from _words(word, start, language, literals)
        elif kind == "sign":
            sign = "-" if re.fullmatch(_DASH, word) else word
            if sign not in literals:
                raise Refusal("unreadable", start)
            yield Token(literals[sign], word, start)
        elif kind == "NUMBER":
            digits = re.sub(r"\D", "", word)
            yield Token(kind, str(NUMBERS.check(int(digits))), start)
        else:
            yield Token(kind, word, start)
        previous = fold(word)


def _starts_with(text: str, start: int, name: str) -> bool:
    end = start + len(name)
    return fold(text[start:end]) == fold(name) and not text[end : end + 1].isalnum()


def _words(
    word: str, start: int, language: Language, literals: Mapping[str, str]
) -> Iterator[Token]:
    """One word, or the parts of a compound that the grammar knows only in parts."""
    folded = fold(re.sub(_DASH, "-", word))
    if folded in literals:
        yield Token(literals[folded], word, start)
    elif folded in vocabulary.numbers(language) and not (start and word == "Elf"):  # Or eleven.
        yield Token("NUMBER_WORD", vocabulary.numbers(language)[folded], start)
    elif " " in folded and folded not in vocabulary.terms(language):
        for part in re.finditer(f"(?:(?!{_DASH}).)+", word):
            yield from _words(part[0], start + part.start(), language, literals)
    elif language == "de" and (ending := _GERMAN_ENDING.search(word)):
        yield Token("WORD", word[: ending.start()], start)
        yield Token(literals[fold(ending[0])], ending[0], start + ending.start())
    else:
        yield Token("WORD", word, start)

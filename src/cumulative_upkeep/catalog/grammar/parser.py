"""The lark parser of each language."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

from lark import Lark, Token, UnexpectedInput
from lark.exceptions import VisitError
from lark.lexer import Lexer

from ...explain.messages import LANGUAGES, Language
from .lexer import tokens
from .refusal import BRACKETS, COST, Refusal
from .values import Values
from .vocabulary import fold, spellings

Start = Literal["whole", "whole_group"]


class _Ready(Lexer):
    """Hands lark the tokens that `lexer.tokens` makes."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, ready: Iterator[Token]) -> Iterator[Token]:  # type: ignore[override]
        return ready


@cache
def _parser(language: Language) -> tuple[Lark, dict[str, str]]:
    """The parser, and the name of the terminal for each spelling of each of its words."""
    folder = files(__package__)
    grammar = "\n".join(
        (folder / f"{part}.lark").read_text(encoding="utf-8") for part in ("common", language)
    )
    # Words that differ only in an accent are one word to the lexer, so they must be one here.
    literals = {
        spelling: fold(word) or word
        for word in re.findall(r'"([^"\s]+)"', grammar)
        for spelling in (spellings(word) if word[0].isalpha() else {word})
    }
    grammar = re.sub(r'"([^"\s]+)"', lambda word: f'"{fold(word[1]) or word[1]}"', grammar)
    lark = Lark(grammar, start=list(get_args(Start)), lexer=_Ready, ambiguity="explicit")
    names = {terminal.pattern.value: terminal.name for terminal in lark.terminals}
    return lark, {form: names[word] for form, word in literals.items() if word in names}


def parse(text: str, start: Start, first: Language, name: str | None) -> Any:
    """Read `text` in the first language that can, or refuse it in the one that it is most like."""
    COST.check(len(text))
    BRACKETS.check(text.count("["))
    refusals: dict[Language, Refusal] = {}
    for language in sorted(LANGUAGES, key=lambda language: language != first):
        try:
            return _parse(text, start, language, name)
        except Refusal as refusal:
            refusals[language] = refusal
    raise refusals[max(refusals, key=lambda language: _likeness(text, language))]


def _likeness(text: str, language: Language) -> int:
    _, literals = _parser(language)
    return sum(len(word) for word in re.findall(r"[^\W\d]+", fold(text)) if word in literals)


def _parse(text: str, start: Start, language: Language, name: str | None) -> Any:
    lark, literals = _parser(language)
    try:
        tree = lark.parse(tokens(text, language, literals, name), start)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        if token is None or token.start_pos is None:
            raise Refusal("unfinished", len(text)) from None
        raise Refusal("unreadable", token.start_pos) from None
    if any(tree.find_data("_ambig")):
        raise Refusal("ambiguous", 0)
    try:
        return Values(language, named=name is not None).transform(tree)
    except VisitError as error:
        raise error.orig_exc from None

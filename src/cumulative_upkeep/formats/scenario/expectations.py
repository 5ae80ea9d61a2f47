"""A scenario's `expect`, as a flat list of things to compare."""

from collections.abc import Iterator
from typing import Any

from ...model.mana import MANA_TYPES
from ...model.pile import size, tally
from ..words import color_of
from . import shapes
from .fields import unknown
from .names import Names, on_line
from .positions import read_counters
from .tree import Document, line_of
from .values import Expectation, Expected


def read_expectations(
    expect: shapes.Expect, names: Names, document: Document
) -> Iterator[Expectation]:
    if expect.refused is not None:
        yield Expectation(None, "refused", expect.refused, document.line("expect", "refused"))
    if expect.outcomes is not None:
        outcomes = tuple(expect.outcomes)
        yield Expectation(None, "outcomes", outcomes, document.line("expect", "outcomes"))
    for name, player in expect.players.items():
        who = names.player(name)
        for key, given in player:
            if given is not None:
                with on_line(line := document.line("expect", "players", name, key)):
                    yield Expectation(who, key, _expected(key, given, names), line)
    for name, permanent in expect.permanents.items():
        subject = names.permanent(name)
        gone = isinstance(permanent, str)
        yield Expectation(subject, "gone", gone, line_of(name))
        for key, given in () if isinstance(permanent, str) else permanent:
            if given is not None:
                with on_line(line := document.line("expect", "permanents", name, key)):
                    yield Expectation(subject, key, _expected(key, given, names), line)
    for nth, rule in enumerate(expect.cites):
        yield Expectation(None, "cites", str(rule).strip(), document.line("expect", "cites", nth))


def _expected(key: str, given: Any, names: Names) -> Expected:
    match key:
        case "graveyard" | "exile":
            pile = names.pile(given)
            if isinstance(given, int):
                return size(pile)
            # Unnamed cards go by the empty name.
            return tuple((card.name if card else "", n) for card, n in tally(pile).items())
        case "pool":
            return tuple((_mana_type(word), amount) for word, amount in given.items() if amount)
        case "controls":
            return tuple((names.card(name).name, amount) for name, amount in given.items())
        case "counters":
            return tuple(read_counters(given).items())
        case "controller":
            return names.player(given)
    plain: int | bool = given
    return plain


def _mana_type(word: str) -> str:
    letter = color_of(word)
    if letter is None:
        raise unknown("key", word, MANA_TYPES)
    return letter

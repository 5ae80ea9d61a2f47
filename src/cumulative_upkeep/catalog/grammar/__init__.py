"""Read cumulative upkeep from card text in English, French or German, old printings included.

What cannot be read raises InputError with the place marked. `name` is the card's own name, by
which its text may refer to it.
"""

from typing import NamedTuple

from ...explain.messages import Language
from ...model.cost import Cost
from ...model.errors import InputError
from ...model.selector import Selector
from .lines import KEYWORD, mentions, without_reminders
from .refusal import TEXT, Refusal

__all__ = ["Instance", "find_upkeeps", "own_upkeeps", "read_cost", "read_group", "read_upkeeps"]


class Instance(NamedTuple):
    """One instance of the keyword, at `text[start:end]`."""

    cost: Cost
    own: bool
    """False for one that the card grants."""
    start: int
    end: int


def find_upkeeps(text: str, name: str | None = None) -> tuple[Instance, ...]:
    """Every instance in a card's text, with its place."""
    TEXT.check(len(text))
    plain = without_reminders(text)
    return tuple(
        Instance(_read(text, plain, m.cost, m.end, m.language, name), m.own, m.start, m.end)
        for m in mentions(plain)
    )


def read_upkeeps(text: str, name: str | None = None) -> tuple[Cost, ...]:
    """The cost of every instance in a text, whether the card has it or grants it."""
    return tuple(instance.cost for instance in find_upkeeps(text, name))


def own_upkeeps(text: str, name: str | None = None) -> tuple[Cost, ...]:
    """The cost of each instance that the card itself has. Those that it grants are not read."""
    TEXT.check(len(text))
    plain = without_reminders(text)
    return tuple(
        _read(text, plain, m.cost, m.end, m.language, name) for m in mentions(plain) if m.own
    )


def read_cost(text: str, name: str | None = None) -> Cost:
    """One cost, with or without the keyword before it."""
    TEXT.check(len(text))
    plain = without_reminders(text)
    if not KEYWORD.search(plain):
        return _read(text, plain, 0, len(plain.rstrip(". \t\n")), "en", name)
    costs = read_upkeeps(text, name)
    if len(costs) != 1:
        raise InputError("grammar-not-one", count=len(costs))
    return costs[0]


def read_group(text: str, name: str | None = None) -> Selector:
    """The permanents that a phrase stands for: `green creatures you control`."""
    from .parser import parse

    try:
        group: Selector = parse(text, "whole_group", "en", name)
    except Refusal as refusal:
        raise refusal.marked_in(text) from None
    return group


def _read(
    text: str, plain: str, start: int, end: int, language: Language, name: str | None
) -> Cost:
    from .parser import parse

    try:
        if not plain[start:end].strip():
            raise Refusal("no-cost", 0)
        cost: Cost = parse(plain[start:end], "whole", language, name)
    except Refusal as refusal:
        raise refusal.marked_in(text, start) from None
    return cost

"""A deck, and the lines of its file that are not part of it."""

from ...model.card import Card
from ...model.value import value

Counted = tuple[tuple[Card, int], ...]
"""Each card once, with its number of copies, in the file's order."""


@value
class Unknown:
    """A line that could not be placed. `count` is None unless the line gives a usable one."""

    line: int
    text: str
    count: int | None = None
    suggestions: tuple[str, ...] = ()


@value
class Deck:
    """`main` does not hold the commanders. A companion is in `sideboard`."""

    main: Counted = ()
    sideboard: Counted = ()
    commanders: tuple[Card, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    title: str | None = None
    left_out: int = 0
    """How many cards count nowhere: the maybeboard, tokens, planes and the like."""

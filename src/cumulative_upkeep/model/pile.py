"""A hand, library, graveyard or exile, stored as runs of equal cards."""

from collections.abc import Iterable

from . import limits
from .card import Card

Pile = tuple[tuple[Card | None, int], ...]
"""Top first. None is an unnamed card."""


def pile_of(runs: Iterable[tuple[Card | None, int]]) -> Pile:
    merged: list[tuple[Card | None, int]] = []
    for card, amount in runs:
        if merged and merged[-1][0] == card:
            merged[-1] = (card, merged[-1][1] + amount)
        elif amount:
            merged.append((card, amount))
    limits.ZONE.check(size(merged))
    return tuple(merged)


def unnamed(amount: int) -> Pile:
    return pile_of([(None, amount)])


def size(pile: Iterable[tuple[Card | None, int]]) -> int:
    return sum([amount for _, amount in pile])


def tally(pile: Pile) -> dict[Card | None, int]:
    """How many there are of each card, in the order of first appearance."""
    totals: dict[Card | None, int] = {}
    for card, amount in pile:
        totals[card] = totals.get(card, 0) + amount
    return totals


def cut(pile: Pile, amount: int) -> tuple[Pile, Pile]:
    """The top `amount` cards, or all there are, and the rest."""
    for at, (card, run) in enumerate(pile):
        if amount < run:
            top = (*pile[:at], (card, amount)) if amount else pile[:at]
            return top, ((card, run - amount), *pile[at + 1 :])
        amount -= run
    return pile, ()


def without(pile: Pile, cards: Pile) -> Pile:
    """What is left after taking out the topmost copies of these cards."""
    wanted = tally(cards)
    rest = []
    for card, run in pile:
        taken = min(run, wanted.get(card, 0))
        if taken:
            wanted[card] -= taken
        rest.append((card, run - taken))
    return pile_of(rest)

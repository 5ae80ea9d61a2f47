"""Selectors and amounts, for a game in which every permanent is yours."""

from ..model.card import Card
from ..model.selector import (
    ANY,
    THIS,
    Amount,
    And,
    CardsIn,
    ControlledBy,
    Count,
    CountersOn,
    Has,
    Is,
    Not,
    Or,
    OwnedBy,
    Scaled,
    Selector,
    Who,
)

YOU_AMONG = frozenset({Who.YOU, Who.EVERYONE, Who.THAT_PLAYER})
"""The words that mean you, during your own turn."""


def fits(selector: Selector, card: Card) -> bool:
    match selector:
        case Is(word):
            return word in card.words
        case Has(keyword):
            return keyword in card.keywords
        case And(parts):
            return all(fits(part, card) for part in parts)
        case Or(parts):
            return any(fits(part, card) for part in parts)
        case Not(part):
            return not fits(part, card)
        case ControlledBy(who) | OwnedBy(who):
            return who in YOU_AMONG
    return selector == ANY


def is_printed(selector: Selector) -> bool:
    """Whether the card alone tells if it fits."""
    match selector:
        case And(parts) | Or(parts):
            return all(map(is_printed, parts))
        case Not(part):
            return part == THIS or is_printed(part)
    return selector == ANY or isinstance(selector, Is | Has | ControlledBy | OwnedBy)


def is_known(amount: Amount, *, counters: bool = False) -> bool:
    """Whether the games can work it out. They track counters only on the forecast card."""
    match amount:
        case Count(selector) | CardsIn("hand", Who.YOU, selector):
            return is_printed(selector)
        case Scaled(inner):
            return is_known(inner, counters=counters)
        case CountersOn(of=of):
            return counters and of == THIS
    return isinstance(amount, int)


def counted_by(amount: Amount) -> Selector | None:
    """The permanents that an amount grows with."""
    match amount:
        case Count(selector):
            return selector
        case Scaled(inner):
            return counted_by(inner)
    return None

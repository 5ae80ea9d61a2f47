"""Costs: a few kinds that compose into every printed cumulative upkeep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .mana import GENERIC, MANA_TYPES, Symbols, parse_symbols
from .selector import ANY, THIS, Amount, Selector
from .value import value

if TYPE_CHECKING:
    from .card import Card


class Cost:
    __slots__ = ()


@value
class PayMana(Cost):
    symbols: Symbols

    @property
    def mana_value(self) -> int:
        """CR 202.3: X counts as 0, and a hybrid symbol as its larger half."""
        weights = {"X": 0}
        return sum(
            count * weights.get(symbol, 2 if symbol[0] == "2" else 1)
            for symbol, count in self.symbols
        )


def mana(text: str) -> PayMana:
    """`mana("{1}{U}")`."""
    return PayMana(parse_symbols(text))


@value
class PayLife(Cost):
    amount: int


@value
class AddMana(Cost):
    symbols: Symbols


@value
class Sacrifice(Cost):
    what: Selector
    amount: int = 1


@value
class Discard(Cost):
    amount: int = 1
    what: Selector = ANY


@value
class Draw(Cost):
    amount: int = 1


@value
class ExileTop(Cost):
    """Exile cards from the top of your library."""

    amount: int = 1


@value
class BottomFromGraveyard(Cost):
    """Return this many cards, all from one graveyard, to the bottom of that player's library."""

    amount: int = 2


@value
class PutCounters(Cost):
    """Put `amount` counters on one permanent that fits."""

    kind: str
    on: Selector = THIS
    amount: int = 1


@value
class RemoveCounter(Cost):
    """Remove a counter, of any kind if `kind` is None, from one permanent that fits."""

    on: Selector = THIS
    kind: str | None = None


@value
class GainControl(Cost):
    """Gain control of permanents that fit, and that you don't control."""

    what: Selector
    amount: int = 1


@value
class FlipCoins(Cost):
    amount: int = 1


@value
class OpponentGainsLife(Cost):
    amount: int = 1


@value
class OpponentCreates(Cost):
    token: Card
    amount: int = 1


@value
class Say(Cost):
    """Paid aloud, so the engine takes the player's word."""

    words: str


@value
class TapThis(Cost):
    pass


@value
class AllOf(Cost):
    parts: tuple[Cost, ...]


@value
class OneOf(Cost):
    """A choice, made anew each time the cost is repeated."""

    options: tuple[Cost, ...]

    @property
    def symbol(self) -> str | None:
        """`W/U` for "{W} or {U}": a choice between single mana pays like a hybrid symbol."""
        types = []
        for option in self.options:
            match option:
                case PayMana(((kind, 1),)) if kind in MANA_TYPES:
                    types.append(kind)
                case _:
                    return None
        return "/".join(types)


@value
class Repeated(Cost):
    """`unit`, once for each of `times`. It is never spelled out, however large `times` is."""

    unit: Cost
    times: Amount


TAP = TapThis()


def all_of(*parts: Cost) -> AllOf:
    return AllOf(parts)


def one_of(*options: Cost) -> OneOf:
    return OneOf(options)


def generic(amount: int) -> PayMana:
    return PayMana(((GENERIC, amount),) if amount else ())

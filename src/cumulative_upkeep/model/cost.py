"""Costs: a few kinds that compose into every printed cumulative upkeep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .mana import GENERIC, MANA_TYPES, Symbols, parse_symbols
from .selector import ANY, THIS, Amount, Selector
from .value import Value

if TYPE_CHECKING:
    from .card import Card


class PayMana(Value):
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


class PayLife(Value):
    amount: int


class AddMana(Value):
    symbols: Symbols


class Sacrifice(Value):
    what: Selector
    amount: int = 1


class Discard(Value):
    amount: int = 1
    what: Selector = ANY


class Draw(Value):
    amount: int = 1


class ExileTop(Value):
    """Exile cards from the top of your library."""

    amount: int = 1


class Mill(Value):
    amount: int = 1


class BottomFromGraveyard(Value):
    """Return this many cards, all from one graveyard, to the bottom of that player's library."""

    amount: int = 2


class PutCounters(Value):
    """Put `amount` counters on one permanent that fits."""

    kind: str
    on: Selector = THIS
    amount: int = 1


class RemoveCounter(Value):
    """Remove a counter, of any kind if `kind` is None, from one permanent that fits."""

    on: Selector = THIS
    kind: str | None = None


class GainControl(Value):
    """Gain control of permanents that fit, and that you don't control."""

    what: Selector
    amount: int = 1


class FlipCoins(Value):
    amount: int = 1


class OpponentGainsLife(Value):
    amount: int = 1


class OpponentCreates(Value):
    token: Card
    amount: int = 1


class Say(Value):
    """Paid aloud, so the engine takes the player's word."""

    words: str


class TapThis(Value):
    pass


class AllOf(Value):
    parts: tuple[Cost, ...]


class OneOf(Value):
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


class Repeated(Value):
    """`unit`, once for each of `times`. It is never spelled out, however large `times` is."""

    unit: Cost
    times: Amount


ActionCost = (
    AddMana | Sacrifice | Discard | Draw | ExileTop | BottomFromGraveyard | PutCounters
    | RemoveCounter | GainControl | FlipCoins | OpponentGainsLife | OpponentCreates | Say
    | TapThis | Mill
)  # fmt: skip
"""The costs that are paid by doing something. `engine.costs` has the behaviour of each."""
Cost = PayMana | PayLife | AllOf | OneOf | Repeated | ActionCost

TAP = TapThis()


def all_of(*parts: Cost) -> AllOf:
    return AllOf(parts)


def one_of(*options: Cost) -> OneOf:
    return OneOf(options)


def generic(amount: int) -> PayMana:
    return PayMana(((GENERIC, amount),) if amount else ())

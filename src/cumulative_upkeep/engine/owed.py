"""A price, sorted into its mana, its life and its actions, without spelling out the repeats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from ..model import cost
from ..model.mana import GENERIC
from ..model.selector import X
from .board import Scope
from .table import Table

# Actions that others might make impossible come first.
_FIRST = (cost.TapThis, cost.RemoveCounter, cost.PutCounters)
_LAST = (cost.Sacrifice, cost.Draw)


class Owed:
    __slots__ = ("actions", "choices", "life", "symbols")

    def __init__(self) -> None:
        self.symbols: dict[str, int] = {}
        self.life = 0
        self.actions: dict[cost.Cost, int] = {}
        """How often each action is due."""
        self.choices: list[tuple[cost.OneOf, int]] = []
        """The "or"s that are more than a choice of colour."""

    def add(self, table: Table, scope: Scope, part: cost.Cost, times: int) -> Self:
        if times <= 0:
            return self
        match part:
            case cost.PayMana(symbols):
                for symbol, amount in symbols:
                    if symbol == "X":
                        symbol, amount = GENERIC, amount * table.amount(X, scope)
                    if amount:
                        self.symbols[symbol] = self.symbols.get(symbol, 0) + amount * times
            case cost.PayLife(amount):
                self.life += amount * times
            case cost.AllOf(parts):
                for each in parts:
                    self.add(table, scope, each, times)
            case cost.OneOf() if part.symbol:
                self.symbols[part.symbol] = self.symbols.get(part.symbol, 0) + times
            case cost.OneOf():
                self.choices.append((part, times))
            case cost.Repeated(unit, amount):
                self.add(table, scope, unit, times * table.amount(amount, scope))
            case (
                cost.Sacrifice()
                | cost.Discard()
                | cost.GainControl()
                | cost.Draw()
                | cost.ExileTop()
                | cost.FlipCoins()
            ) if part.amount != 1:
                self.add(table, scope, replace(part, amount=1), times * part.amount)
            case _:
                self.actions[part] = self.actions.get(part, 0) + times
        return self

    def having_chosen(self, table: Table, scope: Scope, counts: Sequence[int]) -> "Owed":
        """What is owed once the first open choice is shared out among its options."""
        chosen = Owed()
        chosen.symbols, chosen.life = dict(self.symbols), self.life
        chosen.actions, chosen.choices = dict(self.actions), self.choices[1:]
        for option, times in zip(self.choices[0][0].options, counts, strict=True):
            chosen.add(table, scope, option, times)
        return chosen

    def in_order(self) -> list[tuple[cost.Cost, int]]:
        """CR 601.2h lets the parts be paid in any order."""
        return sorted(
            self.actions.items(),
            key=lambda due: isinstance(due[0], _LAST) - isinstance(due[0], _FIRST),
        )

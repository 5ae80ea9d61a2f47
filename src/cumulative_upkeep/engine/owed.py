"""A price, sorted into its mana, its life and its actions, without spelling out the repeats."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from ..model import cost
from ..model.mana import GENERIC
from ..model.selector import Amount, X
from .costs import rule_for


def _fixed(amount: Amount) -> int:
    return amount if isinstance(amount, int) else 0


class Owed:
    __slots__ = ("_evaluate", "actions", "choices", "life", "symbols")

    def __init__(self, evaluate: Callable[[Amount], int] = _fixed) -> None:
        """`evaluate` works out X and other amounts. By default they count as 0."""
        self._evaluate = evaluate
        self.symbols: dict[str, int] = {}
        self.life = 0
        self.actions: dict[cost.ActionCost, int] = {}
        """How often each single action is due."""
        self.choices: list[tuple[cost.OneOf, int]] = []
        """The "or"s that are more than a choice of colour."""

    def add(self, part: cost.Cost, times: int = 1) -> Self:
        if times <= 0:
            return self
        match part:
            case cost.PayMana(symbols):
                for symbol, amount in symbols:
                    if symbol == "X":
                        symbol, amount = GENERIC, amount * self._evaluate(X)
                    if amount:
                        self.symbols[symbol] = self.symbols.get(symbol, 0) + amount * times
            case cost.PayLife(amount):
                self.life += amount * times
            case cost.Repeated(unit, repeats):
                self.add(
                    unit, times * (repeats if type(repeats) is int else self._evaluate(repeats))
                )
            case cost.AllOf(parts):
                for each in parts:
                    self.add(each, times)
            case cost.OneOf():
                if either := part.symbol:
                    self.symbols[either] = self.symbols.get(either, 0) + times
                else:
                    self.choices.append((part, times))
            case _:
                action, amount = rule_for(part).unit()
                if amount:
                    self.actions[action] = self.actions.get(action, 0) + amount * times
        return self

    def having_chosen(self, counts: Sequence[int]) -> "Owed":
        """What is owed once the first open choice is shared out among its options."""
        chosen = copy(self)
        chosen.symbols, chosen.actions = dict(self.symbols), dict(self.actions)
        chosen.choices = self.choices[1:]
        for option, times in zip(self.choices[0][0].options, counts, strict=True):
            chosen.add(option, times)
        return chosen

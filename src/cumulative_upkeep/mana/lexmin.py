"""A small exact integer programme: the lexicographic dual simplex, with Gomory's cuts.

Its work depends on the number of unknowns and on their coefficients, not on the size of the
constants: a million Islands cost what ten do. Constraints can be added to a solved programme.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import gcd
from typing import NamedTuple, Self


class Row(NamedTuple):
    """The constraint `constant + sum(coefficient * unknown) >= 0`."""

    constant: int
    terms: Mapping[int, int]

    def slack(self, values: Sequence[int]) -> int:
        return self.constant + sum(k * values[i] for i, k in self.terms.items())

    def holds(self, values: Sequence[int]) -> bool:
        return self.slack(values) >= 0


def at_most(limit: int, unknowns: Iterable[int]) -> Row:
    return Row(limit, dict.fromkeys(unknowns, -1))


def at_least(limit: int, unknowns: Iterable[int]) -> Row:
    return Row(-limit, dict.fromkeys(unknowns, 1))


Separator = Callable[[Sequence[int], int], Row | None]
"""Given the unknowns as numerators over a denominator, a constraint that they break."""


class Programme:
    """Finds the whole, non-negative unknowns whose total price is least.

    Prices are tuples, compared in order; the first number of a price that is not zero must be
    positive. Ties go to the solution with the least of the last unknown, and so on backwards.
    """

    def __init__(self, prices: Sequence[Sequence[int]], levels: int) -> None:
        size = len(prices)
        self._levels = levels
        self._size = size
        self._rows: list[Row] = []
        # The tableau, by columns: each holds the levels of the price, then the unknowns, last
        # first. Columns are replaced and never changed, so that copies may share them.
        self._columns = [
            [*price, *[0] * (size - 1 - i), 1, *[0] * i] for i, price in enumerate(prices)
        ]
        self._point = [0] * (levels + size)
        self._scale = 1

    def given(self, rows: Iterable[Row]) -> Self:
        """A copy with more constraints, which resumes from where this one stands."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other._rows = [*self._rows, *rows]
        return other

    @property
    def price(self) -> list[int]:
        """The total price, once solved."""
        return [value // self._scale for value in self._point[: self._levels]]

    def solve(self, separate: Separator) -> list[int] | None:
        """The best solution that `separate` accepts. It is asked at every vertex."""
        while True:
            scale = self._scale
            values = self._point[: self._levels - 1 : -1]
            row = self._broken(values)
            if row is None and (row := separate(values, scale)):
                self._rows.append(row)
            if row is not None:
                if not self._pivot(*self._in_tableau(row)):
                    return None
            elif scale == 1 or (cut := self._gomory_cut()) is None:
                return [value // scale for value in values]
            elif not self._pivot(*cut):
                return None

    def _broken(self, values: Sequence[int]) -> Row | None:
        if min(values, default=0) < 0:
            return Row(0, {values.index(min(values)): 1})
        for row in self._rows:
            slack = row.constant * self._scale
            for i, k in row.terms.items():
                slack += k * values[i]
            if slack < 0:
                return row
        return None

    def _in_tableau(self, row: Row) -> tuple[int, list[int]]:
        last = self._levels + self._size - 1
        slack = row.constant * self._scale
        slopes = [0] * self._size
        for i, k in row.terms.items():
            at = last - i
            slack += k * self._point[at]
            slopes = [s + k * column[at] for s, column in zip(slopes, self._columns, strict=True)]
        return slack, slopes

    def _gomory_cut(self) -> tuple[int, list[int]] | None:
        """Cutting at the first fraction, and no other, is what makes the method end."""
        scale = self._scale
        for at, value in enumerate(self._point):
            if value % scale:
                return -(-value % scale), [column[at] % scale for column in self._columns]
        return None

    def _pivot(self, slack: int, slopes: Sequence[int]) -> bool:
        """Move to the cheapest vertex that makes up the negative `slack`, if there is one."""
        columns = self._columns
        best, pivot = -1, 0
        for j, slope in enumerate(slopes):
            if slope > 0 and (best < 0 or _is_cheaper(columns[j], slope, columns[best], pivot)):
                best, pivot = j, slope
        if best < 0:
            return False
        along = columns[best]
        table = [
            [pivot * a - slope * b for a, b in zip(column, along, strict=True)]
            if slope or pivot != 1
            else column
            for column, slope in zip([*columns, self._point], [*slopes, slack], strict=True)
        ]
        table[best] = [self._scale * b for b in along]
        scale = common = self._scale * pivot
        for column in table:
            if common == 1:
                break
            common = gcd(common, *column)
        if common > 1:
            table = [[a // common for a in column] for column in table]
        *self._columns, self._point = table
        self._scale = scale // common
        return True


def _is_cheaper(column: list[int], slope: int, other: list[int], other_slope: int) -> bool:
    if slope == other_slope:
        return column < other
    for a, b in zip(column, other, strict=True):
        if a * other_slope != b * slope:
            return a * other_slope < b * slope
    return False

"""When mana is made and needed, for given numbers of each move and a partly settled order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .flow import Flow, Lot, transport
from .kinds import MANA_OF, WORTH
from .lexmin import Row
from .problem import DUE, STAGE, UNSETTLED, Activation, Problem


class Batch(NamedTuple):
    """Copies of an ordered move, at a settled time after the start of their stage."""

    time: int
    move: int
    copies: int


Order = tuple[Batch, ...]
"""The batches in the order in which they were settled, from either end of a stage inwards."""


def settle(order: Order, move: int, copies: int, *, last: bool = False) -> Order:
    """Put a batch before all unsettled moves, or after them."""
    step = 2 * len(order) + 2
    return (*order, Batch(DUE - step if last else step, move, copies))


def times(move: Activation, place: int | None = None) -> tuple[int, int]:
    """When a move needs its mana and when it makes it, given its batch's time.

    Until it has one it may, hopefully, be fed by what it makes.
    """
    start = move.stage * STAGE
    if place is not None:
        return start + place, start + place + 1
    if move.ordered:
        return start + UNSETTLED, start + UNSETTLED
    return start + DUE, start


class Timeline:
    """The supplies and demands, and the flow between them. `counts` are over `scale`."""

    def __init__(
        self, problem: Problem, counts: Sequence[int], order: Order = (), scale: int = 1
    ) -> None:
        self._problem = problem
        self._order = order
        self._wanted: dict[int, int] = {}
        made: dict[tuple[int, int], int] = {}
        needed: dict[tuple[int, int], int] = {}
        for time, kinds, amount in problem.demands:
            needed[time, kinds] = needed.get((time, kinds), 0) + amount * scale
        batches = [(problem.moves[i], None, count) for i, count in enumerate(counts) if count]
        for move, place, count in [*batches, *self._settled(scale)]:
            due, ready = times(move, place)
            for kind, amount in move.makes:
                made[ready, kind] = made.get((ready, kind), 0) + amount * count
            for kinds, amount in move.needs:
                needed[due, kinds] = needed.get((due, kinds), 0) + amount * count
        self.supplies: list[Lot] = [(time, kind, n * scale) for time, kind, n in problem.income]
        self.supplies += sorted(
            [(time, kind, n) for (time, kind), n in made.items() if n],
            key=lambda lot: WORTH[MANA_OF[lot[1]]],
        )
        self.demands: list[Lot] = sorted(
            [(time, kinds, n) for (time, kinds), n in needed.items() if n],
            key=lambda lot: (lot[0], lot[1].bit_count()),
        )
        self.flow: Flow = transport(self.supplies, self.demands)

    def _settled(self, scale: int) -> Iterator[tuple[Activation, int | None, int]]:
        for place, index, copies in self._order:
            move = self._problem.moves[index]
            yield move, place, copies * scale
            yield move, None, -copies * scale

    def shortage(self) -> Row | None:
        """If the flow falls short, Hall's condition for it: some demands, and all that only
        their mana can meet, need as much of that mana to be made in time."""
        if not self.flow.short:
            return None
        problem, wanted = self._problem, self._wanted_from
        constant = sum(n for time, kind, n in problem.income if kind & wanted(time))
        constant -= sum(n for time, kinds, n in problem.demands if not kinds & ~wanted(time))
        constant += sum(self._balance(move, place) * n for move, place, n in self._settled(1))
        terms = {i: k for i, move in enumerate(problem.moves) if (k := self._balance(move))}
        return Row(constant, terms)

    def strain(self) -> int:
        """How much each copy in the newest batch adds to the shortage."""
        place, index, _ = self._order[-1]
        move = self._problem.moves[index]
        return self._balance(move) - self._balance(move, place)

    def _balance(self, move: Activation, place: int | None = None) -> int:
        due, ready = times(move, place)
        total = 0
        for kind, amount in move.makes:
            if kind & self._wanted_from(ready):
                total += amount
        for kinds, amount in move.needs:
            if not kinds & ~self._wanted_from(due):
                total -= amount
        return total

    def _wanted_from(self, time: int) -> int:
        """The kinds that the demands which fall short could use, if made at this time."""
        wanted = self._wanted.get(time)
        if wanted is None:
            wanted = 0
            for index in self.flow.short:
                due, kinds, _ = self.demands[index]
                if due >= time:
                    wanted |= kinds
            self._wanted[time] = wanted
        return wanted

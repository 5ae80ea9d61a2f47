"""When mana is made and needed, for given numbers of each move and a partly settled order."""

from collections.abc import Iterator, Sequence

from .flow import Flow, Lot, transport
from .kinds import MANA_OF, WORTH
from .lexmin import Row
from .problem import DUE, STAGE, UNSETTLED, Move, Problem

Order = tuple[tuple[int, int], ...]
"""Batches of ordered moves, first one first: a move's index and how many copies."""


def times(move: Move, place: int | None = None) -> tuple[int, int]:
    """When a move needs its mana and when it makes it, given its place in the order.

    Until it has a place it may, hopefully, be fed by what it makes.
    """
    start = move.stage * STAGE
    if place is not None:
        return start + 2 * place + 1, start + 2 * place + 2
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

    def _settled(self, scale: int) -> Iterator[tuple[Move, int | None, int]]:
        for place, (index, copies) in enumerate(self._order):
            move = self._problem.moves[index]
            yield move, place, copies * scale
            yield move, None, -copies * scale

    def shortage(self) -> Row | None:
        """If the flow falls short, Hall's condition for it: some demands, and all that only
        their mana can meet, need as much of that mana to be made in time."""
        if not self.flow.short:
            return None
        short = [self.demands[index] for index in self.flow.short]
        wanted: dict[int, int] = {}

        def wanted_from(time: int) -> int:
            if time not in wanted:
                wanted[time] = 0
                for due, kinds, _ in short:
                    if due >= time:
                        wanted[time] |= kinds
            return wanted[time]

        def balance(move: Move, place: int | None = None) -> int:
            due, ready = times(move, place)
            useful = wanted_from(ready)
            total = 0
            for kind, amount in move.makes:
                if kind & useful:
                    total += amount
            for kinds, amount in move.needs:
                if not kinds & ~wanted_from(due):
                    total -= amount
            return total

        problem = self._problem
        constant = sum(n for time, kind, n in problem.income if kind & wanted_from(time))
        constant -= sum(n for time, kinds, n in problem.demands if not kinds & ~wanted_from(time))
        constant += sum(balance(move, place) * n for move, place, n in self._settled(1))
        terms = {i: k for i, move in enumerate(problem.moves) if (k := balance(move))}
        return Row(constant, terms)

"""A purse and its bills, set out as unknowns: how often each thing is done, and at which bill."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.mana import PHYREXIAN_LIFE, Bill, Pool, Purse, Source, Yield
from .flow import Lot
from .kinds import BIT, USABLE, WORTH, is_phyrexian, is_twobrid, owed, takes
from .lexmin import Row, at_least, at_most

# A stage is one bill, with the activations made for it. Within it, time runs: mana abilities that
# need no mana; those that do, of which the first and the last may have a settled order; the bill.
STAGE = 1 << 40
UNSETTLED = STAGE // 2
DUE = STAGE - 1

Amounts = tuple[tuple[int, int], ...]
"""Kinds of mana as bits, with amounts."""


class Activation(NamedTuple):
    """An unknown: an activation, or paying a symbol the other way, with life or two mana."""

    stage: int
    group: int
    """Moves of one group share its copies."""
    way: Yield
    makes: Amounts
    needs: Amounts
    """Negative for a symbol that is paid the other way."""
    ordered: bool = False
    """Its place among the stage's activations matters."""
    is_tap: bool = True


class Problem:
    """The unknowns, and the limits on them that are known from the start.

    Mana floats, so a source might as well be tapped for the first bill, or as soon as there is
    income to feed it. `split` tells the first bill's activations from the later ones. `tight`
    is for when life may run out: every activation then has its own bill.
    """

    def __init__(
        self,
        purse: Purse,
        steps: Sequence[Bill | Pool],
        *,
        split: bool = False,
        tight: bool = False,
        everything: bool = False,
        merge: bool = True,
    ) -> None:
        self.life = max(purse.life, 0)
        self.tight = tight
        self.bills: list[Bill] = []
        self.income: list[Lot] = _lots(purse.pool, 0)
        self.demands: list[Lot] = []
        self.moves: list[Activation] = []
        self.rows: list[Row] = []
        self.groups: list[list[Source]] = _groups(purse.sources, merge)
        self.copies = [sum(source.copies for source in group) for group in self.groups]
        for step in steps:
            if isinstance(step, Bill):
                self._add_bill(step)
            else:
                self.income += _lots(step, len(self.bills) * STAGE)
        self._add_taps(split, prune=merge)
        members: list[list[int]] = [[] for _ in self.copies]
        for index, move in enumerate(self.moves):
            members[move.group].append(index)
        for group, indices in enumerate(members):
            self.rows.append(at_most(self.copies[group], indices))
            if everything and group < len(self.groups):
                self.rows.append(at_least(self.copies[group], indices))
        for use, most in purse.limits:
            sharing = [index for index, move in enumerate(self.moves) if use in move.way.uses]
            self.rows.append(at_most(most, sharing))

    def _add_bill(self, bill: Bill) -> None:
        stage = len(self.bills)
        self.bills.append(bill)
        usable = USABLE[bill.purpose]
        for symbol, count in owed(bill.symbols):
            kinds = takes(symbol) & usable
            self.demands.append((stage * STAGE + DUE, kinds, count))
            if is_phyrexian(symbol):
                way, needs = Yield((), life=PHYREXIAN_LIFE), [(kinds, -1)]
            elif is_twobrid(symbol):
                way, needs = Yield(()), [(kinds, -1), (usable, 2)]
            else:
                continue
            self.moves.append(
                Activation(stage, len(self.copies), way, (), tuple(needs), is_tap=False)
            )
            self.copies.append(count)

    def _add_taps(self, split: bool, prune: bool) -> None:
        every = range(len(self.bills))
        early = every if self.tight else every[: 1 + split]
        fed = sorted({*early, *(time // STAGE for time, _, _ in self.income)} & {*every})
        ways = [
            (group, way, needs)
            for group, sources in enumerate(self.groups)
            for way in dict.fromkeys(sources[0].yields)
            for needs in readings_of(way)
        ]
        wanted = {kinds for _, kinds, _ in self.demands}
        wanted |= {kinds for move in self.moves for kinds, _ in move.needs}
        wanted |= {kinds for _, _, needs in ways for kinds, _ in needs}
        # Damage can wait until life has been paid, unless paying life itself has to wait.
        awkward = self.tight and any(way.life and (needs or way.damage) for _, way, needs in ways)
        made = {BIT[mana] for _, way, _ in ways for mana, _ in way.makes}
        uses = {bit: tuple([bit & kinds > 0 for kinds in wanted]) for bit in made}
        seen = set()
        for group, way, needs in sorted(ways, key=lambda entry: (entry[0], _worth(entry[1]))):
            makes = tuple([(BIT[mana], amount) for mana, amount in way.makes])
            effect = (
                group,
                needs,
                way[2:6],
                way.uses,
                *sorted([(uses[bit], n) for bit, n in makes]),
            )
            if prune and effect in seen:
                continue
            seen.add(effect)
            ordered = bool(needs) or (awkward and way.damage > 0)
            for stage in fed if needs else early:
                self.moves.append(Activation(stage, group, way, makes, needs, ordered))


def _worth(way: Yield) -> int:
    return sum([WORTH[mana] * amount for mana, amount in way.makes])


def _lots(pool: Pool, time: int) -> list[Lot]:
    return [(time, BIT[mana], n) for mana, n in sorted(pool, key=lambda item: WORTH[item[0]])]


def _groups(sources: Sequence[Source], merge: bool) -> list[list[Source]]:
    groups: dict[object, list[Source]] = {}
    for source in sources:
        if source.copies:
            groups.setdefault(source.yields if merge else source.id, []).append(source)
    return list(groups.values())


def readings_of(way: Yield) -> Iterator[Amounts]:
    """Each set of single mana that pays for an activation: a {2/W} has two readings."""
    usable = USABLE["ability"]
    readings: list[Amounts] = [()]
    for symbol, count in owed(way.cost):
        kinds = takes(symbol) & usable
        readings = [
            (*reading, (kinds, count - pairs), (usable, 2 * pairs))
            for reading in readings
            for pairs in range(count + 1 if is_twobrid(symbol) else 1)
        ]
    for reading in readings:
        yield tuple([need for need in reading if need[1]])

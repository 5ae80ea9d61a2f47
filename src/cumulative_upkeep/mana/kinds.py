"""Kinds of mana as bits, and the kinds that each symbol takes."""

from collections.abc import Sequence
from itertools import product
from typing import get_args

from ..model.mana import GENERIC, MANA_TYPES, Mana, Pool, Restriction, Source, Symbols, Yield

KINDS = tuple(
    mana
    for mana in map(Mana._make, product(MANA_TYPES, (False, True), get_args(Restriction)))
    if mana.only_for != "generic" or mana.type == "C"
)
BIT = {mana: 1 << place for place, mana in enumerate(KINDS)}
MANA_OF = {bit: mana for mana, bit in BIT.items()}

WORTH = {
    mana: (1 if mana.only_for else 8) * (1 + mana.snow + 2 * (mana.type != "C")) for mana in KINDS
}
"""How useful a mana is to keep. The least useful is spent first."""

USABLE = {  # CR 106.6
    purpose: sum(
        BIT[mana]
        for mana in KINDS
        if mana.only_for in ("", "generic", purpose, "nonspell" * (purpose != "spell"))
    )
    for purpose in ("upkeep", "ability", "effect", "spell")
}
_TYPED = [mana for mana in KINDS if mana.only_for != "generic"]
TAKES = {
    GENERIC: sum(BIT.values()),
    "S": sum(BIT[mana] for mana in KINDS if mana.snow),  # CR 107.4h
    **{kind: sum(BIT[mana] for mana in _TYPED if mana.type == kind) for kind in MANA_TYPES},
}


def takes(symbol: str) -> int:
    """The kinds of which one mana pays this symbol."""
    kinds = TAKES.get(symbol, 0)
    if not kinds:
        for half in symbol.split("/"):
            kinds |= TAKES.get(half, 0)
    return kinds


def is_phyrexian(symbol: str) -> bool:
    return symbol.endswith("/P")


def is_twobrid(symbol: str) -> bool:
    """Two mana of any type pay it too (CR 107.4e)."""
    return symbol.startswith("2/")


def owed(symbols: Symbols) -> Symbols:
    """The symbols that ask for something. An X that nobody has chosen is 0."""
    return tuple([(symbol, count) for symbol, count in symbols if count and symbol != "X"])


def size(amounts: Pool | Symbols) -> int:
    return sum([count for _, count in amounts])


def flexibility(source: Source) -> int:
    """How useful a source is to keep untapped."""
    yields = source.yields
    if len(yields) == 1 == len(yields[0].makes):
        return WORTH[yields[0].makes[0][0]]
    return sum([WORTH[mana] for mana in {mana for way in yields for mana, _ in way.makes}])


def best_for(ways: Sequence[Yield], symbols: Sequence[str]) -> list[Yield]:
    """Those that no other way beats, on the same terms, for paying these symbols."""

    def uses(way: Yield) -> list[tuple[int, str, set[str]]]:
        return [(n, m.only_for, {s for s in symbols if BIT[m] & takes(s)}) for m, n in way.makes]

    def serves_for(way: Yield, other: Yield) -> bool:
        pairs = zip(uses(way), uses(other), strict=False)
        is_alike = way._replace(makes=(), bonus=()) == other._replace(makes=(), bonus=())
        is_alike &= len(way.makes) == len(other.makes)
        return is_alike and all(mine[:2] == its[:2] and mine[2] >= its[2] for mine, its in pairs)

    best: list[Yield] = []
    for way in ways:
        if not any(serves_for(other, way) for other in best):
            best = [*(other for other in best if not serves_for(way, other)), way]
    return best

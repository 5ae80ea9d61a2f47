"""Kinds of mana as bits, and the kinds that each symbol takes."""

from itertools import product
from typing import get_args

from ..model.mana import GENERIC, MANA_TYPES, Mana, Pool, Restriction, Source, Symbols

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

"""Asking a player, in the forms that several rules share."""

from collections.abc import Iterable, Sequence

from ..model import pile
from ..model.decision import About, Distribute, Order, Pick, Word, YesNo
from ..model.mana import COLORS
from ..model.pile import Pile
from ..model.state import CardIn, Permanent
from .board import Scope
from .table import Table

MOST_TOLD_APART = 100
"""How many copies of one entry, or cards of one pile, a question offers one by one."""


async def may(table: Table, scope: Scope, about: About = "may") -> bool:
    return bool(await table.ask(YesNo(scope.you, about, scope.item)))


async def pick_word(table: Table, scope: Scope, about: About, options: Iterable[Word]) -> str:
    word: Word = await table.ask(Pick(scope.you, about, scope.item, tuple(options)))
    return word.text


async def pick_permanent(
    table: Table, scope: Scope, player: str, about: About, options: Sequence[Permanent | Word]
) -> Permanent | None:
    """None if there is nothing to pick, or the player picks something untracked."""
    if not options:
        return None
    picked = await table.ask(Pick(player, about, scope.item, tuple(options)))
    return table.single(picked.id) if isinstance(picked, Permanent) else None


async def pick_cards(
    table: Table,
    scope: Scope | None,
    chooser: str,
    about: About,
    where: CardIn,
    cards: Pile,
    least: int,
    most: int,
) -> Pile:
    """Some of these cards, which are in `where`'s zone."""
    held = pile.tally(cards)
    options = tuple(where._replace(card=card) for card in held)
    item = scope.item if scope else None
    counts = await table.ask(
        Distribute(chooser, about, item, options, tuple(held.values()), least, most)
    )
    return pile.pile_of(zip(held, counts, strict=True))


async def arrange(table: Table, scope: Scope, owner: str, cards: Pile) -> Pile:
    """CR 401.4: cards that go to one end of a library together go in their owner's order."""
    if len(pile.tally(cards)) < 2:
        return cards
    if pile.size(cards) <= MOST_TOLD_APART:
        cards = tuple((card, 1) for card, amount in cards for _ in range(amount))
    items = tuple(CardIn(owner, "library", card) for card, _ in cards)
    order = await table.ask(Order(owner, "library", scope.item, items))
    return pile.pile_of(cards[at] for at in order)


def one_by_one(entries: Iterable[Permanent], most: int) -> list[Permanent]:
    """Entries as single permanents, for a question that may treat their copies differently."""
    return [
        entry if entry.copies == 1 else entry._replace(id=entry.id + nth, copies=1)
        for entry in entries
        for nth in range(min(entry.copies, most, MOST_TOLD_APART))
    ]


def color_words(without: str = "") -> list[Word]:
    return [Word("color", color) for color in COLORS if color != without]


def land_type_words(among: Iterable[str]) -> list[Word]:
    return [Word("land-type", name) for name in among]

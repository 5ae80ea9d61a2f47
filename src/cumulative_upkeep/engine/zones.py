"""Cards outside the battlefield: drawing, discarding, milling, exiling, shuffling."""

from random import Random
from typing import Any, Literal

from ..model import event, pile, static
from ..model.decision import Shuffle
from ..model.pile import Pile
from ..model.rules import Rule
from ..model.state import CardIn, Permanent, Zone
from .board import Scope
from .choices import pick_cards
from .table import Table
from .untracked import trust
from .winning import cannot_lose, win

How = Literal["drew", "discarded", "milled", "exiled", "bottomed", "put-back", "not-entered"]


def set_pile(table: Table, name: str, zone: Zone, cards: Pile) -> None:
    changes: dict[str, Any] = {zone: cards}
    table.seat(table.players[name]._replace(**changes))


def add_cards(table: Table, name: str, zone: Zone, cards: Pile, bottom: bool = False) -> None:
    held = table.players[name].pile(zone)
    set_pile(table, name, zone, pile.pile_of(held + cards if bottom else cards + held))


def take_cards(table: Table, name: str, zone: Zone, cards: Pile) -> None:
    set_pile(table, name, zone, pile.without(table.players[name].pile(zone), cards))


def exiles_instead(table: Table, owner: str, token: bool = False) -> Permanent | None:
    """The permanent, if any, that keeps this player's card or token out of the graveyard."""
    return table.first(
        static.ExileInsteadOfGraveyard,
        lambda ability, scope: (
            (ability.tokens_too or not token) and table.means(ability.whose, owner, scope)
        ),
    )


def move_cards(
    table: Table, name: str, cards: Pile, source: Zone | None, to: Zone, how: How, rule: Rule
) -> None:
    if not cards:
        return
    if source:
        take_cards(table, name, source, cards)
    by = exiles_instead(table, name) if to == "graveyard" else None
    to = "exile" if by else to
    add_cards(table, name, to, cards, bottom=how in ("drew", "bottomed"))
    table.emit(event.CardsMoved(rule, name, cards, how, source, to))
    if by:
        table.emit(event.Replaced(Rule.REPLACEMENT, by, "exile"))


def top_cards(table: Table, name: str, amount: int) -> Pile:
    return pile.cut(table.players[name].library, amount)[0]


def draws_left(table: Table, name: str) -> tuple[int, Permanent] | None:
    """How many more cards the player may draw this turn, if a permanent limits that."""
    drawn = table.players[name].drawn_this_turn
    caps = [
        (max(0, ability.cards - drawn), table.permanents[scope.this])
        for ability, scope in table.active(static.DrawLimit)
    ]
    return min(caps, default=None)


def skips_draw(table: Table, name: str) -> Permanent | None:
    return table.first(static.SkipDraw, lambda skip, scope: table.means(skip.who, name, scope))


def loses_by_drawing(table: Table, name: str) -> bool:
    """Whether their next draw step would lose the game (CR 704.5b)."""
    player, cap = table.players[name], draws_left(table, name)
    if player.library or "library" in player.untracked or (cap and not cap[0]):
        return False
    if skips_draw(table, name):
        return False
    return not (cannot_lose(table, name) or table.held_by(static.WinInsteadOfEmptyDraw, name))


def draw(table: Table, name: str, amount: int, rule: Rule = Rule.DRAW) -> int:
    """Return how many cards were really drawn."""
    cap = draws_left(table, name)
    allowed = min(amount, cap[0]) if cap else amount
    cards = top_cards(table, name, allowed)
    if "library" in table.players[name].untracked:
        cards = pile.pile_of([*cards, (None, allowed - pile.size(cards))])
    drawn = pile.size(cards)
    move_cards(table, name, cards, "library", "hand", "drew", rule)
    player = table.players[name]
    table.seat(player._replace(drawn_this_turn=player.drawn_this_turn + drawn))
    if drawn < allowed:
        if by := table.held_by(static.WinInsteadOfEmptyDraw, name):
            table.emit(event.Replaced(Rule.REPLACEMENT, by, "draw", allowed - drawn, 0))
            win(table, name)
        else:
            table.seat(table.players[name]._replace(drew_from_nothing=True))
            table.emit(event.DrewFromNothing(Rule.EMPTY_LIBRARY, name))
    elif cap and allowed < amount:
        table.emit(event.Forbidden(Rule.DRAW_LIMIT, "draw", name, cap[1]))
    return drawn


async def discard(
    table: Table, scope: Scope, name: str, amount: int | None, rule: Rule = Rule.DISCARD
) -> None:
    """The player chooses. None is the whole hand."""
    if "hand" in table.players[name].untracked:
        trust(table, scope, name, "hand")
        return
    cards = table.players[name].hand
    if amount is not None and (amount := min(amount, pile.size(cards))):
        hand = CardIn(name, "hand", None)
        cards = await pick_cards(table, scope, name, "discard", hand, cards, amount, amount)
    if amount != 0:
        move_cards(table, name, cards, "hand", "graveyard", "discarded", rule)


async def shuffle(table: Table, scope: Scope, name: str) -> None:
    library = table.players[name].library
    if len(library) > 1:
        seed = await table.ask(Shuffle(name, "shuffle", scope.item))
        cards = [card for card, amount in library for _ in range(amount)]
        Random(seed).shuffle(cards)
        set_pile(table, name, "library", pile.pile_of((card, 1) for card in cards))
    table.emit(event.Shuffled(Rule.SHUFFLE, name))

"""Carrying out the actions in a cost, once the whole cost is known to be payable."""

from ..model import cost, event, pile, static
from ..model import effect as do
from ..model.decision import UNTRACKED, Distribute, Option, Word
from ..model.errors import IllegalMove
from ..model.mana import Mana, Purpose, pool_of
from ..model.rules import Rule
from ..model.selector import THEIRS, THIS, YOURS
from ..model.state import CardIn, Permanent
from .board import Scope
from .choices import arrange, pick_cards
from .coins import flip
from .counters import put_counters, remove_counters, replacers
from .leaving import sacrifice
from .life import gain_life
from .menus import Menu, enough_for, feasible_answer, menu_for
from .owed import Owed
from .pools import add_mana
from .status import apply_changes, set_tapped
from .table import Table
from .tokens import create_tokens
from .untracked import trust, unseen_by
from .zones import draw, move_cards, top_cards


async def carry_out(table: Table, scope: Scope, owed: Owed, purpose: Purpose) -> None:
    due = owed.in_order()
    for at, (part, times) in enumerate(due):
        menu = menu_for(table, scope, part, times, purpose)
        if menu is None:
            await _without_choice(table, scope, part, times)
            continue
        later = [m for each in due[at + 1 :] if (m := menu_for(table, scope, *each, purpose))]
        picked = await _choose(table, scope, part, menu, later, purpose)
        if picked.pop(UNTRACKED, 0):
            _trust(table, scope, part)
        await _with_choices(table, scope, part, picked, purpose)


async def _choose(
    table: Table, scope: Scope, part: cost.Cost, menu: Menu, later: list[Menu], purpose: Purpose
) -> dict[Option, int]:
    """CR 702.24a: each counter's choice is its own, and they are all asked at once."""
    options = tuple(menu.limits)
    if THIS in (getattr(part, "on", None), getattr(part, "what", None)):
        return dict.fromkeys(options, menu.total)
    rivals = [other for other in later if menu.used_up and other.about == menu.about]

    def vet(counts: tuple[int, ...]) -> None:
        if not enough_for(rivals, dict(zip(options, counts, strict=True))):
            raise IllegalMove("illegal-pays-twice", Rule.NEEDS_RESOURCES)

    decision = Distribute(
        scope.you,
        menu.about,
        scope.item,
        options,
        tuple(menu.limits.values()),
        menu.total,
        menu.total,
        per_counter=purpose == "upkeep",
        feasible=feasible_answer(menu, rivals) if rivals else None,
    )
    counts = await table.ask(decision, vet)
    return {option: count for option, count in zip(options, counts, strict=True) if count}


def _trust(table: Table, scope: Scope, part: cost.Cost) -> None:
    match part:
        case cost.Sacrifice(what):
            unseen = unseen_by(table, what & YOURS, scope)
        case cost.GainControl(what):
            unseen = unseen_by(table, what & THEIRS, scope)
        case cost.PutCounters(on=what):
            unseen = unseen_by(table, what, scope)
        case _:
            unseen = [(scope.you, "hand")]
    trust(table, scope, *unseen[0])


async def _without_choice(table: Table, scope: Scope, part: cost.Cost, times: int) -> None:
    you = scope.you
    match part:
        case cost.TapThis():
            set_tapped(table, table.select(THIS, scope), True)
        case cost.AddMana(symbols):
            this = table.known(scope.this)
            snow = this is not None and "Snow" in table.known_traits(this).words
            add_mana(
                table, you, pool_of((Mana(kind, snow), n * times) for kind, n in symbols), this
            )
        case cost.Draw():
            if "library" in table.players[you].untracked:
                trust(table, scope, you, "library")
            draw(table, you, times)
        case cost.ExileTop() if "library" in table.players[you].untracked:
            trust(table, scope, you, "library")
        case cost.ExileTop():
            cards = top_cards(table, you, times)
            move_cards(table, you, cards, "library", "exile", "exiled", Rule.EXILE)
        case cost.FlipCoins():
            await flip(table, scope, times)
        case cost.Say(words):
            table.emit(event.Said(Rule.PAY_COST, you, words, times))


async def _with_choices(
    table: Table, scope: Scope, part: cost.Cost, picked: dict[Option, int], purpose: Purpose
) -> None:
    you = scope.you
    permanents = [(p, n) for p, n in picked.items() if isinstance(p, Permanent)]
    players = [(name, n) for name, n in picked.items() if isinstance(name, str)]
    match part:
        case cost.Sacrifice():
            sacrifice(table, you, [table.split(p.id, n) for p, n in permanents])
        case cost.GainControl():
            apply_changes(table, [table.split(p.id, n) for p, n in permanents], (do.Control(you),))
        case cost.PutCounters(kind, _, amount):
            for permanent, times in permanents:
                if purpose == "upkeep" and replacers(table, permanent, kind, you):
                    table.emit(event.Reading(Rule.MODIFIED_COST, "cost-is-one-event"))
                await put_counters(
                    table, scope, table.single(permanent.id).id, kind, amount * times
                )
        case cost.RemoveCounter(_, kind):
            for permanent, times in permanents:
                await remove_some(table, scope, table.single(permanent.id), kind, times, times)
        case cost.Discard():
            cards = pile.pile_of((c.card, n) for c, n in picked.items() if isinstance(c, CardIn))
            move_cards(table, you, cards, "hand", "graveyard", "discarded", Rule.DISCARD)
        case cost.BottomFromGraveyard(amount):
            for name, times in players:
                await _bottom(table, scope, name, amount * times)
        case cost.OpponentGainsLife(amount):
            for name, times in players:
                gain_life(table, name, amount * times)
        case cost.OpponentCreates(token, amount):
            for name, times in players:
                if table.held_by(static.DoubleYourTokens, name):
                    table.emit(event.Reading(Rule.MODIFIED_COST, "cost-is-one-event"))
                create_tokens(table, scope, token, amount * times, name)


async def remove_some(
    table: Table, scope: Scope, permanent: Permanent, kind: str | None, least: int, most: int
) -> int:
    """The player chooses which kinds of counter go. Return how many did."""
    held = {each: n for each, n in permanent.counters if n and kind in (None, each)}
    if not held:
        return 0
    options = tuple(Word("counter", each) for each in held)
    most = min(most, sum(held.values()))
    counts = await table.ask(
        Distribute(
            scope.you, "counter-kind", scope.item, options, tuple(held.values()), least, most
        )
    )
    return sum(
        remove_counters(table, permanent.id, *each) for each in zip(held, counts, strict=True)
    )


async def _bottom(table: Table, scope: Scope, name: str, amount: int) -> None:
    player = table.players[name]
    if "graveyard" in player.untracked:
        trust(table, scope, name, "graveyard")
        return
    where = CardIn(name, "graveyard", None)
    amount = min(amount, pile.size(player.graveyard))
    cards = await pick_cards(
        table, scope, scope.you, "bottom", where, player.graveyard, amount, amount
    )
    cards = await arrange(table, scope, name, cards)
    move_cards(table, name, cards, "graveyard", "library", "bottomed", Rule.PAY_COST)

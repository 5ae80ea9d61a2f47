"""Cards entering the battlefield, with the replacement effects that shape how (CR 614.12)."""

from dataclasses import replace
from itertools import product
from typing import assert_never

from ..model import cost, event, limits, static
from ..model import effect as do
from ..model.ability import Enters
from ..model.decision import UNTRACKED, Option, Pick
from ..model.mana import BASIC_LAND_TYPES
from ..model.position import Entry
from ..model.rules import Rule
from ..model.state import Applied, Permanent, Zone
from . import triggers
from .board import Scope
from .choices import color_words, land_type_words, pick_word
from .counters import put_counters
from .payment import optional_cost
from .setup import permanent_of
from .status import can_attach, may_be_on_unseen
from .table import Table
from .zones import move_cards, take_cards


async def enter(
    table: Table,
    entry: Entry,
    controller: str,
    *,
    source: Zone | None = None,
    host: int | str | None = None,
    listed: int | None = None,
    changes: tuple[do.Change, ...] = (),
) -> None:
    """`source` is the owner's zone that it comes from; None for a spell."""
    card, values = entry.card, entry.copy_of or entry.card
    if entry.copies > 1 and (values.as_enters or "Aura" in values.words):
        limits.ENTRIES.check(len(table.permanents) + entry.copies)
        for _ in range(entry.copies):
            await enter(table, replace(entry, copies=1), controller, source=source, host=host)
        return
    id = table.tick(entry.copies)
    scope = Scope(controller, id)
    permanent = permanent_of(entry, id, controller, id if listed is None else listed)
    admitted, host = await _admit(table, scope, permanent, host)
    if not admitted:
        if source == "hand":
            take_cards(table, permanent.owner, source, ((card, 1),))
        if source in (None, "hand") and not entry.token:
            cards = ((card, 1),)
            move_cards(
                table, permanent.owner, cards, None, "graveyard", "not-entered", Rule.AS_ENTERS
            )
        return
    if source:
        take_cards(table, permanent.owner, source, ((card, entry.copies),))
    effects = (Applied(id, changes),) if changes else ()
    permanent = permanent._replace(
        attached_to=host, effects=effects, counters=(), summoning_sick=True, new_since_upkeep=True
    )
    table.emit(event.Entered(Rule.NEW_OBJECT, table.put(permanent)))
    if changes:
        table.emit(event.EffectBegan(Rule.CONTINUOUS_EFFECT, permanent, changes, False))
    limits.ENTRIES.check(len(table.permanents))
    table.restructure()
    arrivals = [p.id for p in table.battlefield() if id <= p.id < id + entry.copies]
    abilities = table.traits(permanent).as_enters
    for ability in abilities:
        await _as_it_enters(table, scope, ability)
    # The counters that an entry lists stand in for the card's own of that kind.
    counters = {a.kind: a.amount for a in abilities if isinstance(a, static.EntersWithCounters)}
    for arrival, (kind, amount) in product(arrivals, (counters | dict(entry.counters)).items()):
        await put_counters(table, scope, arrival, kind, amount, Rule.AS_ENTERS, arrivals)
    for arrival in arrivals:
        triggers.happened_to(table, Enters, table.permanents[arrival])


async def _admit(
    table: Table, scope: Scope, permanent: Permanent, host: int | str | None
) -> tuple[bool, int | str | None]:
    """Whether it enters at all, and what it is attached to if it does."""
    card = permanent.card
    for ability in card.all(static.EntersOnlyIfPaid):
        if not await optional_cost(table, scope, ability.cost):
            return False, None
    given = table.single(host) if isinstance(host, int) else host
    if "Aura" not in card.words:
        return True, host if can_attach(table, card, scope, given) else None
    if given is None:  # CR 303.4f: the player chooses, and it is not a target.
        options: list[Option] = [
            each
            for each in (*table.battlefield(), *table.apnap())
            if isinstance(each, Permanent | str) and can_attach(table, card, scope, each)
        ]
        if may_be_on_unseen(table, card, scope):
            options.append(UNTRACKED)
        if options:
            picked = await table.ask(Pick(scope.you, "attach", None, tuple(options)))
            if isinstance(picked, Permanent):
                return True, table.single(picked.id).id
            return True, None if picked == UNTRACKED else picked
    elif can_attach(table, card, scope, given):
        return True, host
    table.emit(event.Forbidden(Rule.AURA_CANT_ENTER, "enter", card, None))
    return False, None


async def _as_it_enters(table: Table, scope: Scope, ability: static.AsEnters) -> None:
    permanent = table.permanents[scope.this]
    match ability:
        case static.EntersWithCounters() | static.EntersOnlyIfPaid() | static.EntersAsCopy():
            pass  # `enter` sees to these, after or before the others.
        case static.EntersTapped(unless):
            if permanent.tapped:
                return
            if isinstance(unless, cost.Cost):
                spared = await optional_cost(table, scope, unless)
            else:
                spared = unless is not None and table.holds(unless, scope)
            if not spared:  # It does not become tapped, so nothing triggers (CR 603.2e).
                tapped = table.put(table.permanents[scope.this]._replace(tapped=True))
                table.emit(event.StatusChanged(Rule.AS_ENTERS, (tapped,), "tapped"))
        case static.ChooseAsEnters(kind, amount):
            chosen = list(permanent.chosen)
            while len(chosen) < amount:
                land_types = land_type_words(t for t in BASIC_LAND_TYPES if t not in chosen)
                options = color_words() if kind == "color" else land_types
                chosen.append(await pick_word(table, scope, kind, options))
            table.put(permanent._replace(chosen=tuple(chosen)))
            table.restructure()
        case _:
            assert_never(ability)

"""Which text was not executed, and could have changed a result."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from ..model import event as e
from ..model.ability import Ability, Keyword, NotExecuted, Reminder
from ..model.card import Card
from ..model.concern import Concern, Occasion
from ..model.cost import Cost
from ..model.selector import AGE, ANY, THIS, CountersOn, Who
from ..model.state import LastKnown, Permanent, State, Zone, stand_in
from ..model.static import EntersAsCopy
from ..model.value import parts_within
from .board import Scope
from .occasions import Occurrence, by_being_there, occurrences, running_short
from .production import depends_on_unseen, is_assumed_generic
from .table import Table

Cause = Literal[
    "other", "activated", "trigger", "upkeep-trigger", "unseen", "counters", "copy", "mana"
]
"""The form of the unexecuted text; what the position does not say about a mana source; or that it
has mana which a forecast does not use."""
Taken = Literal["counters", "host", "generic", "copy"]

_ZONES: tuple[Zone, ...] = ("hand", "graveyard", "exile")
_WHEN_SHORT = (Concern("short", Who.YOU),)
_ON_DEALING_DAMAGE = Keyword("lifelink"), Keyword("deathtouch")


class Doubt(NamedTuple):
    card: Card
    cause: Cause
    occasion: Occasion
    source: int
    """The id of the permanent, or 0 for a card in another zone."""
    reported_as: str = ""


class Presumed(NamedTuple):
    permanent: Permanent
    what: Taken
    host: Card | None


class _Watch(NamedTuple):
    """One concern of one card."""

    concern: Concern
    holder: Permanent
    cause: Cause
    reported_as: str = ""


def doubts(
    start: State,
    events: Sequence[e.Event],
    unpaid: Iterable[tuple[str, Cost]] = (),
    more: Iterable[Occurrence] = (),
) -> list[Doubt]:
    """One for each card, in the order in which they came up.

    `unpaid` are costs that the events don't show to be out of reach, each with its player. `more`
    is what else came up.
    """
    table = Table(start, [])
    watches = [*_elsewhere(table), *chain(*(_watches(table, p) for p in table.battlefield()))]
    found: dict[str, Doubt] = {}

    def check(happened: Iterable[Occurrence]) -> None:
        for occurrence in happened if watches else ():
            for watch in watches:
                card = watch.holder.card
                if card.name not in found and _applies(table, watch, occurrence):
                    concern, holder, cause, verb = watch
                    found[card.name] = Doubt(card, cause, concern.occasion, holder.id, verb)

    short = list(unpaid)
    check(more)
    check(each for p in table.battlefield() for each in by_being_there(table, p))
    check(each for player, part in short for each in running_short(table, player, part))
    for before, event in zip([None, *events], events, strict=False):
        if table.departed and not isinstance(event, e.Left | e.Replaced):
            # What leaves together sees the others go (CR 603.10a), and then no more.
            watches[:] = [watch for watch in watches if watch.holder.id not in table.departed]
            table.departed.clear()
        for arrival in _follow(table, event):
            # What enters brings its counters, so their lack is no gap in the position.
            watches += [watch for watch in _watches(table, arrival) if watch.cause != "counters"]
            check(by_being_there(table, arrival))
        watches += _put_in_a_graveyard(event)
        if watches:
            check(occurrences(table, event, before))
    check(each for player, part in short for each in running_short(table, player, part))
    return list(found.values())


def assumptions(state: State) -> list[Presumed]:
    """What is taken for granted about the permanents, each thing once for a card."""
    table = Table(state, [])
    found = {}
    for permanent in table.battlefield():
        on = permanent.attached_to
        host = table.known(on) if isinstance(on, int) else None
        holds: dict[Taken, object] = {
            "counters": "counters" in permanent.assumed and permanent.counters,
            "host": "host" in permanent.assumed and host,
            "generic": is_assumed_generic(table, permanent),
            "copy": permanent.card.all(EntersAsCopy) and not permanent.copier,
        }
        for what in filter(holds.get, holds):
            found[permanent.card, what] = Presumed(permanent, what, host and host.card)
    return list(found.values())


def _applies(table: Table, watch: _Watch, occurrence: Occurrence) -> bool:
    concern = watch.concern
    if concern.occasion != occurrence.occasion or watch.holder.id in table.phased_out:
        return False
    holder = table.known(watch.holder.id) or watch.holder
    scope = Scope(holder.controller, holder.id)
    if not table.means(concern.who, occurrence.player, scope):
        return False
    if permanent := occurrence.permanent:
        return table.fits(concern.what, table.known_traits(permanent), scope, permanent)
    is_about_a_player = concern.occasion in ("damage", "target")
    return concern.what == ANY or (
        not is_about_a_player and bool(table.select(concern.what, scope))
    )


def _follow(table: Table, event: e.Event) -> list[Permanent]:
    """Keep the battlefield as the events leave it, and return what has new abilities."""
    match event:
        case e.StepBegan(step=step):
            table.turn = table.turn._replace(step=step)
        case e.Entered(_, permanent) | e.BecameCopy(_, permanent):
            table.put(permanent)
            table.restructure()
            return [permanent]
        case e.ControlChanged(_, permanent) | e.Attached(_, permanent):
            table.put(permanent)
        case e.StatusChanged(_, permanents, "phased-out"):
            table.phased_out |= {p.id: p for p in permanents}
        case e.StatusChanged(_, permanents, "phased-in"):
            known = [table.phased_out.pop(p.id, p) for p in permanents]
            return [table.put(permanent) for permanent in known]
        case e.Left(_, permanent) if permanent.id in table.permanents:
            return _leave(table, permanent)
    return []


def _leave(table: Table, permanent: Permanent) -> list[Permanent]:
    """What it took abilities from gets them back."""
    changed = [*table.changed]
    table.split(permanent.id, permanent.copies)
    table.departed[permanent.id] = LastKnown(permanent, table.traits(permanent))
    del table.permanents[permanent.id]
    if not (changed and permanent.card.statics):
        return []
    table.restructure()
    return [table.permanents[id] for id in changed if id in table.permanents]


def _watches(table: Table, permanent: Permanent) -> Iterator[_Watch]:
    card = table.traits(permanent)
    for ability in card.abilities:
        if not isinstance(ability, NotExecuted):
            yield from (_Watch(concern, permanent, "other") for concern in _concerns(ability))
        elif ability.zone == "battlefield":
            is_its_own = ability in parts_within(permanent.own_card.abilities, NotExecuted)
            holder = permanent._replace(card=permanent.own_card) if is_its_own else permanent
            yield from _unexecuted(ability, holder, (Concern("always"),))
    if "Land" in card.words and card.all(EntersAsCopy) and not permanent.copier:
        yield _Watch(Concern("short", Who.YOU), permanent, "copy")
    conditions = tuple(ability.condition for ability in card.mana_abilities)
    if not all(permanent.counters_of(each.kind) for each in parts_within(conditions, CountersOn)):
        yield _Watch(Concern("color-short", Who.YOU), permanent, "counters")
    if depends_on_unseen(table, permanent):
        yield _Watch(Concern("color-short", Who.YOU), permanent, "unseen")
    if not all(map(permanent.counters_of, _counters_needed(card))):
        yield _Watch(Concern("short", Who.YOU), permanent, "counters")


def _concerns(ability: Ability) -> tuple[Concern, ...]:
    if ability in _ON_DEALING_DAMAGE:
        return (Concern("deals-damage", what=THIS),)
    return ability.concerns if isinstance(ability, Reminder) else ()


def _counters_needed(card: Card) -> set[str]:
    """The kinds that its mana abilities remove or count."""
    counted = parts_within(tuple(ability.times for ability in card.mana_abilities), CountersOn)
    removed = {ability.removes for ability in card.mana_abilities if ability.removes}
    return (removed | {amount.kind for amount in counted}) - {AGE}


def _unexecuted(
    ability: NotExecuted, holder: Permanent, unknown: tuple[Concern, ...]
) -> list[_Watch]:
    concerns = unknown if ability.concerns is None else ability.concerns
    return [_Watch(concern, holder, ability.form, ability.reported_as) for concern in concerns]


def _put_in_a_graveyard(event: e.Event) -> Iterator[_Watch]:
    match event:
        case e.CardsMoved(player=name, cards=cards, to="graveyard"):
            buried = [card for card, _ in cards if card]
        case e.Left(_, permanent, "graveyard"):
            name, buried = permanent.owner, [permanent.own_card]
        case _:
            return
    for card in buried:
        for ability in card.all(NotExecuted):
            if ability.zone == "graveyard":
                yield from _unexecuted(ability, stand_in(0, card, name), ())


def _elsewhere(table: Table) -> Iterator[_Watch]:
    """The cards outside the battlefield that work from where they are (CR 113.6)."""
    for name, player in table.players.items():
        for zone in _ZONES:
            for card in dict.fromkeys(card for card, _ in player.pile(zone) if card):
                is_instant = zone == "hand" and "Instant" in card.types
                for ability in card.all(NotExecuted):
                    if ability.zone == zone or (is_instant and ability.concerns is None):
                        yield from _unexecuted(ability, stand_in(0, card, name), _WHEN_SHORT)

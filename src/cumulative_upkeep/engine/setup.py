"""From a position as people list it to the first `State`."""

from collections.abc import Iterable

from ..model import effect as do
from ..model import limits
from ..model.ability import Triggered
from ..model.card import Card, copy_by
from ..model.debt import debt_of
from ..model.errors import InputError
from ..model.position import Entry, Position
from ..model.rules import Rule
from ..model.state import Permanent, State, Turn
from .board import Scope
from .status import can_attach, phase
from .table import Table


def permanent_of(entry: Entry, id: int, controller: str, listed: int) -> Permanent:
    for card in (entry.card, entry.copy_of or entry.card):
        if not card.is_permanent:
            raise InputError("position-not-a-permanent", card=card)
    limits.COPIES.check(entry.copies)
    counters = tuple(sorted((k, limits.COUNTERS.check(n)) for k, n in entry.counters if n))
    return Permanent(
        id,
        copy_by(entry.card, entry.copy_of) if entry.copy_of else entry.card,
        owner=entry.owner or controller,
        controller=controller,
        default_controller=controller,
        timestamp=id,
        listed=listed,
        copies=entry.copies,
        handle=entry.handle,
        counters=counters,
        tapped=entry.tapped,
        token=entry.token,
        chosen=entry.chosen,
        new_since_upkeep=entry.echo,
        makes=entry.makes,
        copier=entry.copy_of and entry.card,
        assumed=entry.assumed,
    )


def check_debts(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    limits.DEBTS.check(len(cards))
    for card in cards:
        if debt_of(card) is None:
            raise InputError("position-no-debt", card=card)
    return cards


def new_state(position: Position) -> State:
    """The permanents are already there: nothing triggers, and none is summoning sick."""
    players = tuple(seat.player for seat in position.seats)
    names = [player.name for player in players]
    if len(set(names)) != len(names) or len(names) < 2:
        raise InputError("position-players")
    limits.PLAYERS.check(len(names))
    for player in players:
        check_debts(player.owes)

    listed: list[tuple[Entry, Permanent]] = []
    clock = 1
    entries = [(entry, seat.player.name) for seat in position.seats for entry in seat.battlefield]
    limits.ENTRIES.check(len(entries))
    for nth, (entry, controller) in enumerate(entries):
        if entry.owner not in (None, *names):
            raise InputError("position-unknown-player", player=entry.owner)
        if entry.copies > 0:
            listed.append((entry, permanent_of(entry, clock, controller, nth)))
            clock += entry.copies
    permanents = tuple(permanent for _, permanent in listed)
    turn = Turn(names[0], names[0])
    # The clock also numbers what is listed later, so it starts past every listed entry.
    table = Table(State(players, permanents, turn, clock + len(entries), position.edition), [])

    for entry, permanent in listed:
        if entry.attached_to is not None:
            for id in range(permanent.id, permanent.id + entry.copies):
                host = _host(table, table.single(id), entry.attached_to)
                table.put(table.permanents[id]._replace(attached_to=host))
    tokens = [p for p in table.battlefield() if p.token]
    makers = {
        card: next((p.id for p in permanents if _creates(p.card, card)), None)
        for card in {token.card for token in tokens}
    }
    for token in tokens:
        table.put(token._replace(made_by=makers[token.card]))
    table.restructure()
    phased_out = {permanent.listed for entry, permanent in listed if entry.phased_out}
    if phased_out:
        leaving = [p for p in table.battlefield() if p.listed in phased_out]
        phase(table, leaving, [], Rule.PHASING)

    state = table.freeze()
    settled = (
        p._replace(summoning_sick=False, new_since_upkeep=entries[p.listed][0].echo)
        for p in state.permanents
    )
    return state._replace(permanents=tuple(settled))


def _creates(card: Card, token: Card) -> bool:
    """A listed token counts as made by the first permanent whose trigger makes its like."""

    def among(effects: Iterable[do.Effect]) -> bool:
        return any(
            among(effect.effects)
            if isinstance(effect, do.ForEachPlayer)
            else isinstance(effect, do.CreateTokens) and effect.token == token
            for effect in effects
        )

    return any(among(ability.does.effects) for ability in card.all(Triggered))


def _host(table: Table, attached: Permanent, name: str) -> int | str:
    """Of several that have the name, the first that the Aura may enchant, its own side first."""
    others = [p for p in table.battlefield() if p.id != attached.id]
    named = [p for p in others if p.handle == name]
    if not named and name in table.players:
        return name
    named = named or [p for p in others if name in p.names]
    if not named:
        raise InputError("position-no-host", card=attached.card, host=name)
    scope = Scope(attached.controller, attached.id)
    host = min(
        named,
        key=lambda p: (
            not can_attach(table, attached.card, scope, p),
            p.controller != attached.controller,
        ),
    )
    return table.single(host.id).id

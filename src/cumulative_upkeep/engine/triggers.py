"""CR 603.2: noticing the events that abilities wait for."""

from ..model import ability as a
from ..model import limits
from ..model.ability import CumulativeUpkeep, Step, Triggered
from ..model.debt import debt_of
from ..model.mana import Pool
from ..model.state import Permanent, StackItem, stand_in
from .board import Scope
from .table import Table


def step_began(table: Table, step: Step) -> None:
    active = table.turn.active
    for ability, id in table.watchers.get(a.AtStep, ()):
        source = table.permanents[id]
        if type(ability) is CumulativeUpkeep:
            if step == "upkeep" and source.controller == active:
                table.waiting.append(StackItem(table.tick(), ability, source, active))
            continue
        when: a.AtStep = ability.when
        if (
            when.step == step
            and table.means(when.whose, active, Scope(source.controller, id))
            and (table.turn.upkeeps_begun == 1 or not when.first_only)
            and (source.new_since_upkeep or not when.if_new)
        ):
            _trigger(table, ability, source, active)
    if step == "upkeep" and (player := table.players[active]).owes:
        table.seat(player._replace(owes=()))  # CR 603.7b: each triggers only once.
        for card in player.owes:
            if debt := debt_of(card):
                _trigger(table, debt, stand_in(table.tick(), card, active), active)


def happened_to(table: Table, kind: type[a.Trigger], permanent: Permanent) -> None:
    """It enters, leaves, dies or becomes tapped. Call it before it leaves (CR 603.10a)."""
    for ability, id in table.watchers.get(kind, ()):
        source = table.permanents[id]
        if table.matches(ability.when.what, permanent, Scope(source.controller, id)):
            _trigger(table, ability, source, permanent.controller, times=permanent.copies)


def upkeep_settled(table: Table, id: int, player: str, paid: bool, spent: Pool | None) -> None:
    """Once for the whole cost, however many counters there are."""
    if (source := table.permanents.get(id)) is None:
        return
    for ability in table.traits(source).triggers:
        if not isinstance(ability, Triggered):
            continue
        match ability.when:
            case a.UpkeepPaid(by) if paid and table.means(by, player, Scope(source.controller, id)):
                _trigger(table, ability, source, player, spent=spent)
            case a.UpkeepUnpaid() if not paid:
                _trigger(table, ability, source, player)


def last_counter_removed(table: Table, permanent: Permanent, kind: str) -> None:
    for ability, id in table.watchers.get(a.LastCounterRemoved, ()):
        if id == permanent.id and ability.when.kind == kind:
            _trigger(table, ability, permanent, permanent.controller)


def coin_flipped(table: Table, player: str, won: bool) -> None:
    for ability, id in table.watchers.get(a.YouFlip, ()):
        source = table.permanents[id]
        if source.controller == player and ability.when.won == won:
            _trigger(table, ability, source, player)


def _trigger(
    table: Table,
    ability: Triggered,
    source: Permanent,
    that_player: str,
    times: int = 1,
    spent: Pool | None = (),
) -> None:
    if not table.holds(ability.condition, Scope(source.controller, source.id)):  # CR 603.4
        return
    limits.STACK.check(len(table.stack) + len(table.waiting) + times)
    # CR 603.7e: a delayed trigger stays with the player who created the token, and so owns it.
    you = source.owner if ability.delayed else source.controller
    for _ in range(times):
        table.waiting.append(StackItem(table.tick(), ability, source, you, that_player, spent))

"""The rule itself."""

from ..model import cost, event
from ..model.event import Outcome
from ..model.rules import Rule
from ..model.selector import AGE
from ..model.state import StackItem
from . import triggers
from .board import Scope
from .counters import put_counters
from .leaving import sacrifice
from .payment import offer
from .table import Table


async def cumulative_upkeep(table: Table, item: StackItem, unit: cost.Cost) -> None:
    """CR 702.24a. `you` controls the ability, and may no longer control the permanent."""
    you, this = item.controller, item.source.id
    scope = Scope(you, this, item)
    rule = Rule.CUMULATIVE_UPKEEP

    if this in table.permanents:
        await put_counters(table, scope, this, AGE, 1, rule)
        permanent = table.permanents[this]
        if (instances := len(table.traits(permanent).upkeeps)) > 1:
            table.emit(event.CountersShared(Rule.SHARED_COUNTERS, permanent, instances))
    else:
        permanent = table.known(this) or item.source
        if table.edition.battlefield_clause:  # CR 603.4: the "if" is checked again now.
            table.emit(event.Unresolved(Rule.INTERVENING_IF, item, "condition"))
            table.emit(event.UpkeepEnded(rule, you, permanent, Outcome.GONE, item))
            return
        table.emit(event.LastKnownUsed(Rule.LAST_KNOWN, permanent))

    price = cost.Repeated(unit, permanent.age)  # CR 702.24b: all of the counters count.
    table.emit(event.UpkeepDue(rule, you, permanent, price))
    outcome, spent = await offer(table, scope, price, "upkeep")
    table.emit(event.UpkeepEnded(rule, you, permanent, outcome, item))

    paid = outcome is Outcome.PAID
    triggers.upkeep_settled(table, this, you, paid, spent)
    if not paid and this in table.permanents:
        sacrifice(table, you, [table.permanents[this]])

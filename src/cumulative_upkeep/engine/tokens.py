"""CR 111: creating tokens."""

from ..model import event, limits, static
from ..model.ability import Enters
from ..model.card import Card
from ..model.rules import Rule
from ..model.state import Permanent
from . import triggers
from .board import Scope
from .table import Table


def create_tokens(table: Table, scope: Scope, card: Card, amount: int, player: str) -> None:
    if amount <= 0:
        return
    for _, held in table.active(static.DoubleYourTokens):
        if held.you == player:
            by = table.permanents[held.this]
            table.emit(event.Replaced(Rule.REPLACEMENT, by, "tokens", amount, amount * 2))
            amount = limits.COPIES.check(amount * 2)
    id = table.tick(limits.COPIES.check(amount))
    tokens = Permanent(
        id, card, player, player, player, timestamp=id, listed=id, copies=amount, token=True,
        summoning_sick=True, new_since_upkeep=True, made_by=scope.this,
    )  # fmt: skip
    table.emit(event.Entered(Rule.CREATE, table.put(tokens)))
    limits.ENTRIES.check(len(table.permanents))
    table.restructure()
    for entry in table.battlefield():
        if id <= entry.id:
            triggers.happened_to(table, Enters, entry)

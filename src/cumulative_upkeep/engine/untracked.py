"""What a selector or an amount might reach among the things that the engine can't see."""

from functools import partial

from ..model import event
from ..model import selector as s
from ..model.card import PERMANENT_TYPES
from ..model.mana import BASIC_LAND_TYPES
from ..model.rules import Rule
from ..model.selector import Amount, Selector
from ..model.state import Permanent, Unseen
from .board import Scope
from .table import Table

_LAND_WORDS = frozenset({"Land", "Basic", *BASIC_LAND_TYPES})
_SHARED_WORDS = frozenset({"Snow", "Legendary"})
_KINDS: tuple[Unseen, ...] = ("creatures", "lands")


def unseen_by(table: Table, selector: Selector, scope: Scope) -> list[tuple[str, Unseen]]:
    """Each player who may have untracked permanents that fit, and their kind."""
    return [
        (name, kind)
        for name in table.living()
        for kind in _KINDS
        if kind in table.players[name].untracked
        and selector.verdict(partial(_might_fit, table, scope, name, kind)) is not False
    ]


def covers_unseen(
    table: Table, selector: Selector, scope: Scope, unseen: tuple[str, Unseen]
) -> bool:
    """Whether all of one player's untracked permanents of a kind fit, whatever they are."""
    return selector.verdict(partial(_might_fit, table, scope, *unseen)) is True


def trust(table: Table, scope: Scope, player: str, what: Unseen) -> None:
    table.emit(event.OnTrust(Rule.INSTRUCTION, player, what, table.known(scope.this)))


def reach(table: Table, selector: Selector, scope: Scope) -> list[Permanent]:
    """The permanents that an effect applies to, noting that it may apply to unseen ones too."""
    for player, what in unseen_by(table, selector, scope):
        trust(table, scope, player, what)
    return table.select(selector, scope)


def measure(table: Table, amount: Amount, scope: Scope) -> int:
    """An effect's amount, noting that what is unseen may add to it."""
    match amount:
        case s.Count(selector) | s.ColorsAmong(selector):
            reach(table, selector, scope)
        case s.CardsIn(zone, who):
            for player in table.whom(who, scope):
                if zone in table.players[player].untracked:
                    trust(table, scope, player, zone)
        case s.ManaSpent() if scope.item and scope.item.spent is None:
            trust(table, scope, scope.you, "mana")
    return table.amount(amount, scope)


def _might_fit(
    table: Table, scope: Scope, player: str, kind: Unseen, atom: Selector
) -> bool | None:
    """Whether one of this player's unseen creatures or lands fits; None if it depends."""
    match atom:
        case s.Is("Creature"):
            return kind == "creatures"
        case s.Is("Land"):
            return kind == "lands"
        case s.Is(word) if word in PERMANENT_TYPES:
            # Someone who enters neither creatures nor lands has not entered the rest either.
            sparse = table.players[player].untracked.issuperset(_KINDS)
            return None if sparse and kind == "creatures" else False
        case s.Is(word):
            possible = word in _SHARED_WORDS or (word in _LAND_WORDS) == (kind == "lands")
            return None if possible else False
        case s.ControlledBy(who) | s.OwnedBy(who):
            return table.means(who, player, scope)
        case s.Role(name):
            return name == "any"
    return None

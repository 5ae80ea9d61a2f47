"""How each table action is written: as a step of a scenario file, and as a tracker's command.

The file reader, its schema, the script runner and the tracker's commands all follow from this.
"""

from enum import Enum, auto
from typing import Any, NamedTuple, get_args

from ..model import action


class Kind(Enum):
    """What an argument of an action is. A script holds a name wherever the action has an id."""

    PERMANENT = auto()
    PERMANENTS = auto()
    PLAYER = auto()
    ACTOR = auto()
    """A player. A script that names none means the active one."""
    PLAYER_OR_NONE = auto()
    VICTIM = auto()
    """A player or a permanent."""
    DAMAGE_SOURCE = auto()
    TRIGGER = auto()
    ENTRY = auto()
    CHANGE = auto()
    AMOUNT = auto()
    COUNTERS = auto()
    MANA = auto()
    PRICE = auto()
    CARDS = auto()


class Argument(NamedTuple):
    kind: Kind
    in_a_file: str
    """Its keys in a step. With none, it is the value of the step's verb."""
    in_a_command: str
    """Its keys in a command. With none, it has its default."""


class TableAction(NamedTuple):
    kind: type[action.Action]
    verbs: tuple[str, ...]
    """With several, the verb is the action's first field."""
    about: str
    arguments: tuple[Argument, ...]
    """For its other fields, in their order."""
    is_paid_for: bool = False
    """A step may name the sources, under `with`."""

    def build(self, verb: str, values: list[Any]) -> action.Action:
        kind: Any = self.kind
        built: action.Action = kind(verb, *values) if len(self.verbs) > 1 else kind(*values)
        return built


_PERMANENT = Argument(Kind.PERMANENT, "", "permanent")
_PLAYER = Argument(Kind.PLAYER, "", "player")
_ACTOR = Argument(Kind.ACTOR, "by", "player")

# fmt: off
TABLE_ACTIONS = (
    # The tracker has `add` for this, which can also play on to its player's turn.
    TableAction(action.Enter, ("enter",), "This permanent enters.",
        (Argument(Kind.ENTRY, "", ""), Argument(Kind.ACTOR, "for", ""))),
    TableAction(action.Affect, get_args(action.Verb), "This happens to a permanent.",
        (_PERMANENT,)),
    TableAction(action.Give, ("give",), "Give a permanent `to` a player.",
        (_PERMANENT, Argument(Kind.PLAYER, "to", "to"))),
    TableAction(action.ChangeCounters, ("counters",), "Change the counters on a permanent.",
        (_PERMANENT, Argument(Kind.COUNTERS, "add remove", "change kind"),
            Argument(Kind.PLAYER_OR_NONE, "by", ""))),
    TableAction(action.Proliferate, ("proliferate",), "Proliferate, choosing these permanents.",
        (Argument(Kind.PERMANENTS, "", "permanents"), _ACTOR)),
    TableAction(action.ChangeLife, ("life",), "`change` a player's life total.",
        (_PLAYER, Argument(Kind.CHANGE, "change", "change"))),
    TableAction(action.Damage, ("damage",), "Deal an `amount` of damage to a player or permanent.",
        (Argument(Kind.VICTIM, "", "to"), Argument(Kind.AMOUNT, "amount", "amount"),
            Argument(Kind.DAMAGE_SOURCE, "source", ""))),
    TableAction(action.AddMana, ("add_mana",), "Add mana to a pool.",
        (_ACTOR, Argument(Kind.MANA, "", "mana"))),
    TableAction(action.Spend, ("spend",), "Pay mana, as for a spell.",
        (_ACTOR, Argument(Kind.PRICE, "", "mana")), is_paid_for=True),
    TableAction(action.MoveCards, ("draw", "discard", "mill"), "A player does so with `cards`.",
        (_PLAYER, Argument(Kind.CARDS, "cards", "cards"))),
    TableAction(action.ExtraTurn, ("extra_turn",), "A player takes an extra turn after this one.",
        (_PLAYER,)),
    TableAction(action.Concede, ("concede",), "A player concedes.",
        (_PLAYER,)),
    TableAction(action.AffectTrigger, ("stifle", "copy", "miss", "late"),
        "Counter, copy or forget a trigger, or put a forgotten one on the stack late.",
        (Argument(Kind.TRIGGER, "", "item"),)),
)
# fmt: on
BY_VERB = {verb: each for each in TABLE_ACTIONS for verb in each.verbs}
BY_KIND = {each.kind: each for each in TABLE_ACTIONS}

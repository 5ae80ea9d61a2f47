"""What people can tell a table. These classes are also the API's description of its commands."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...model import limits
from ...model.action import Verb
from ...model.state import Unseen
from .snapshot import NAME_LENGTH, PERMANENTS

_LARGEST = 2**53

Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH.most, examples=["North"])]
Words = Annotated[str, Field(min_length=1, max_length=200)]
Id = Annotated[int, Field(ge=0, le=_LARGEST)]
Ids = Annotated[list[Id], Field(max_length=PERMANENTS.most)]
Amount = Annotated[int, Field(ge=0, le=limits.COUNTERS.most)]
Change = Annotated[int, Field(ge=-limits.COUNTERS.most, le=limits.COUNTERS.most)]
Worth = Annotated[float, Field(ge=0, le=1_000_000, allow_inf_nan=False)]


class Given(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class NewTable(Given):
    players: Annotated[
        list[Name],
        Field(min_length=2, max_length=limits.PLAYERS.most, examples=[["North", "South"]]),
    ]
    """In turn order."""
    life: Annotated[int, Field(ge=1, le=limits.LIFE.most)] = 20
    advice: bool = True
    """False is no-advice mode."""
    rules: Literal["current", "2009", "2006"] = "current"


class Stamped(Given):
    version: Id
    """The table's version on which the command was made. Any other is refused with 409."""
    request: Annotated[str, Field(min_length=1, max_length=64)] | None = None
    """Any text that is new to this table. Sent again, the command takes effect only once."""


class Upkeep(Stamped):
    """Play on to this player's next upkeep. Triggers on the way wait to be dealt with first."""

    do: Literal["upkeep"]
    player: Name


class PlayOn(Stamped):
    """Play on to this turn's main phase, or to its end step."""

    do: Literal["main-phase", "end-turn"]


class Settle(Stamped):
    """Pay or let go the topmost cumulative upkeep, or pay all of its player's."""

    do: Literal["pay", "let-go", "pay-all"]


class Resolve(Stamped):
    """Resolve the top of the stack, or all down to a cumulative upkeep. Every choice is asked."""

    do: Literal["resolve", "resolve-all"]


class Reorder(Stamped):
    """Change the order of the triggers, while `order_open`."""

    do: Literal["order"]
    items: Ids
    """Their ids, the first to resolve first."""


class Reply(Stamped):
    """Answer the open question, as its `kind` says."""

    do: Literal["answer"]
    answer: Id | Ids | Words
    """A number, a list of numbers, or a card's name where the question has `takes_card`."""


class Flip(Stamped):
    """Have the server flip the coins that are asked about."""

    do: Literal["flip"]


class Homemade(Given):
    type: Words
    text: Annotated[str, Field(max_length=2_000)] = ""
    """One ability a line, in English, French or German."""
    pt: Words | None = None


class Add(Stamped):
    """Put a permanent on the table."""

    do: Literal["add"]
    player: Name
    card: Annotated[Words, Field(examples=["Mystic Remora"])]
    """Its name in any of the three languages."""
    count: Annotated[int, Field(ge=1, le=100)] = 1
    age: Amount = 0
    already_there: bool = False
    """Nothing triggers on its entering."""
    own_turn: bool = False
    """It is this player's turn by now: play on to that first, unless the table is there."""
    attached_to: Id | Name | None = None
    chosen: Annotated[list[Words], Field(max_length=5)] = []
    """The colours or land types that were chosen as it entered."""
    token: bool = False
    homemade: Homemade | None = None


class Affect(Stamped):
    """Something happens to a permanent."""

    do: Verb
    permanent: Id


class Give(Stamped):
    do: Literal["give"]
    permanent: Id
    to: Name


class Counters(Stamped):
    do: Literal["counters"]
    permanent: Id
    change: Change
    kind: Name = "age"


class Proliferate(Stamped):
    do: Literal["proliferate"]
    player: Name
    permanents: Ids


class Activate(Stamped):
    do: Literal["activate"]
    permanent: Id
    ability: Id = 0
    """Its place in the permanent's `activated`."""


class Life(Stamped):
    do: Literal["life"]
    player: Name
    change: Change


class Damage(Stamped):
    do: Literal["damage"]
    to: Id | Name
    """A permanent or a player."""
    amount: Amount


class Mana(Stamped):
    """Add mana to a pool, or spend some on a spell."""

    do: Literal["add-mana", "spend"]
    player: Name
    mana: Annotated[Words, Field(examples=["{B}{B}{B}"])]


class Cards(Stamped):
    do: Literal["draw", "discard", "mill"]
    player: Name
    cards: Annotated[int, Field(ge=1, le=1_000)] = 1


class ForPlayer(Stamped):
    do: Literal["extra-turn", "concede"]
    player: Name


class AffectTrigger(Stamped):
    """Counter, copy or forget an ability on the stack, or put a `missed` one there late."""

    do: Literal["stifle", "copy", "miss", "late"]
    item: Id


class SetValue(Stamped):
    """What keeping a permanent is worth, for advice."""

    do: Literal["value"]
    permanent: Id
    value: Worth


class SetSeat(Stamped):
    """Change what is given, and leave the rest."""

    do: Literal["seat"]
    player: Name
    untracked: Annotated[list[Unseen], Field(max_length=6)] | None = None
    """What the tracker takes this player's word for."""
    min_life: Amount | None = None
    """The least life that advice leaves."""
    reserve: Annotated[str, Field(max_length=200, examples=["{U}{U}"])] | None = None
    """The mana that advice leaves untapped."""


class SetAdvice(Stamped):
    """Switch no-advice mode. It is recorded in the history, and undo passes over it."""

    do: Literal["advice"]
    allowed: bool


class Travel(Stamped):
    do: Literal["undo", "redo"]


TableAction = (
    Affect | Give | Counters | Proliferate | Activate | Life | Damage | Mana | Cards | ForPlayer
    | AffectTrigger
)  # fmt: skip
Play = (
    Upkeep | PlayOn | Settle | Resolve | Reorder | Reply | Flip | Add | TableAction | SetValue
    | SetSeat
)  # fmt: skip
Command = Annotated[Play | SetAdvice | Travel, Field(discriminator="do")]

"""What an ability does when it resolves, and the lasting changes that it can leave behind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cost import Cost
from .mana import Restriction
from .selector import THIS, Amount, Condition, Selector, Who
from .value import Value

if TYPE_CHECKING:
    from .ability import Ability
    from .card import Card


# The parts of a continuous effect (CR 613)


class Control(Value):
    """Layer 2. None stands for the controller of the static ability."""

    player: str | None = None


class ReplaceColorWord(Value):
    """Layer 3."""

    old: str
    new: str


class AddTypes(Value):
    """Layer 4. A basic land type brings its mana ability (CR 305.6)."""

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()


class SetLandType(Value):
    """Layer 4, CR 305.7. A number stands for that choice of the ability's source."""

    land_type: str | int


class Gains(Value):
    """Layer 6."""

    ability: Ability


class LosesAbilities(Value):
    """Layer 6."""


class BaseSize(Value):
    """Layer 7b, or 7a when it is characteristic-defining."""

    power: Amount
    toughness: Amount
    defining: bool = False


class Gets(Value):
    """Layer 7c."""

    power: Amount
    toughness: Amount


class ExiledIfItLeaves(Value):
    """A replacement effect, not an ability: losing abilities does not end it."""


class ReturnsAtUntap(Value):
    """It goes back to its owner's hand in that player's next untap step."""

    player: str | None = None


Change = (
    Control | ReplaceColorWord | AddTypes | SetLandType | Gains | LosesAbilities | BaseSize | Gets
    | ExiledIfItLeaves | ReturnsAtUntap
)  # fmt: skip


# The instructions of a resolving ability


class GainLife(Value):
    amount: Amount
    who: Who = Who.YOU


class LoseLife(Value):
    amount: Amount
    who: Who = Who.YOU


class DealDamage(Value):
    """The source deals this much to each of these players and permanents."""

    amount: Amount
    players: Who | None = None
    permanents: Selector | None = None


class DamageTargets(Value):
    """Each target is dealt `amount`, or with None its share of the division."""

    amount: Amount | None = None


class DrawCards(Value):
    amount: Amount = 1
    who: Who = Who.YOU


class DiscardCards(Value):
    """None discards the whole hand."""

    amount: int | None = 1
    who: Who = Who.YOU


class PutBackOnTop(Value):
    """A card goes from your hand to the top of your library."""


class ExileAll(Value):
    """Empty these players' libraries, or else their graveyards, into exile."""

    who: Who
    libraries: bool


class Sift(Value):
    """Of the top cards of your library, exile any and reorder the rest."""

    amount: int


class Shuffle(Value):
    pass


class Search(Value):
    """Fetch a card that fits from your library onto the battlefield, then shuffle."""

    what: Selector
    tapped: bool = False


class Reanimate(Value):
    """The targeted card returns to the battlefield, with these changes for good."""

    changes: tuple[Change, ...] = ()


class CreateTokens(Value):
    token: Card
    amount: Amount = 1
    who: Who = Who.YOU


class AddCounters(Value):
    kind: str
    on: Selector = THIS
    amount: Amount = 1


class RemoveCounters(Value):
    """`amount` of them, the controller's choice of `up_to` that many, or all. None is any kind."""

    on: Selector
    kind: str | None = None
    amount: int | None = None
    up_to: Amount | None = None


class Destroy(Value):
    what: Selector


class SacrificeThis(Value):
    pass


class SacrificeOne(Value):
    what: Selector
    who: Who = Who.YOU


class ReturnOne(Value):
    """One of your permanents that fits goes back to its owner's hand."""

    what: Selector


class SetTapped(Value):
    what: Selector
    tapped: bool


class Apply(Value):
    """Start a continuous effect on the permanents that fit now (CR 611.2c)."""

    to: Selector
    changes: tuple[Change, ...]
    until_end_of_turn: bool = True


class GainOnce(Value):
    """The permanents that lack this ability gain it for good."""

    to: Selector
    ability: Ability


class GiveControl(Value):
    """None gives each permanent to its owner."""

    what: Selector
    to: Who | None
    until_end_of_turn: bool = False


class AttachToTarget(Value):
    pass


class ChangeColorWord(Value):
    """Choose two colour words, and swap the first for the second in the target's text."""


class GainLandwalk(Value):
    """Choose a land type; the source has that landwalk for the turn."""


class ShieldYou(Value):
    """Prevent the next `amount` damage to you this turn."""

    amount: int


class ShieldFromSource(Value):
    """Prevent the next damage to you this turn from one chosen source that fits."""

    what: Selector


class ExtraUpkeep(Value):
    pass


class EndTheTurn(Value):
    pass


class CopyTarget(Value):
    pass


class WinTheGame(Value):
    pass


class LoseTheGame(Value):
    pass


class MakeMana(Value):
    """Add this run of types, so many times."""

    makes: str
    times: Amount = 1
    only_for: Restriction = ""


class BecomeCopy(Value):
    """The source becomes a copy of the target, and keeps this ability (CR 707.9a)."""


class FlipACoin(Value):
    if_lost: tuple[Effect, ...]


class May(Value):
    effects: tuple[Effect, ...]


class MayPay(Value):
    """CR 118.12: "you may pay; if you do", and "unless you pay"."""

    cost: Cost
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


class If(Value):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


class ForEachPlayer(Value):
    effects: tuple[Effect, ...]


# Each group has a module in `engine.effects`.
PlayerEffect = (
    GainLife | LoseLife | DealDamage | DamageTargets | ShieldYou | ShieldFromSource | ExtraUpkeep
    | EndTheTurn | CopyTarget | WinTheGame | LoseTheGame | MakeMana
)  # fmt: skip
CardEffect = (
    DrawCards | DiscardCards | PutBackOnTop | ExileAll | Sift | Shuffle | Search | Reanimate
)
PermanentEffect = (
    CreateTokens | AddCounters | RemoveCounters | Destroy | SacrificeThis | SacrificeOne
    | ReturnOne | SetTapped | AttachToTarget
)  # fmt: skip
ContinuousEffect = Apply | GainOnce | GiveControl | ChangeColorWord | GainLandwalk | BecomeCopy
Branch = May | MayPay | If | FlipACoin | ForEachPlayer
Effect = Branch | PlayerEffect | CardEffect | PermanentEffect | ContinuousEffect

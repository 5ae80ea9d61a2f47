"""What an ability does when it resolves, and the lasting changes that it can leave behind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cost import Cost
from .selector import THIS, Amount, Condition, Selector, Who
from .value import value

if TYPE_CHECKING:
    from .ability import Ability
    from .card import Card


# The parts of a continuous effect (CR 613)


@value
class Control:
    """Layer 2. None stands for the controller of the static ability."""

    player: str | None = None


@value
class ReplaceColorWord:
    """Layer 3."""

    old: str
    new: str


@value
class AddTypes:
    """Layer 4. A basic land type brings its mana ability (CR 305.6)."""

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()


@value
class SetLandType:
    """Layer 4, CR 305.7. A number stands for that choice of the ability's source."""

    land_type: str | int


@value
class Gains:
    """Layer 6."""

    ability: Ability


@value
class LosesAbilities:
    """Layer 6."""


@value
class BaseSize:
    """Layer 7b, or 7a when it is characteristic-defining."""

    power: Amount
    toughness: Amount
    defining: bool = False


@value
class Gets:
    """Layer 7c."""

    power: Amount
    toughness: Amount


@value
class ExiledIfItLeaves:
    """A replacement effect, not an ability: losing abilities does not end it."""


@value
class ReturnsAtUntap:
    """It goes back to its owner's hand in that player's next untap step."""

    player: str | None = None


Change = (
    Control | ReplaceColorWord | AddTypes | SetLandType | Gains | LosesAbilities | BaseSize | Gets
    | ExiledIfItLeaves | ReturnsAtUntap
)  # fmt: skip


# The instructions of a resolving ability


@value
class GainLife:
    amount: Amount
    who: Who = Who.YOU


@value
class LoseLife:
    amount: Amount
    who: Who = Who.YOU


@value
class DealDamage:
    """The source deals this much to each of these players and permanents."""

    amount: Amount
    players: Who | None = None
    permanents: Selector | None = None


@value
class DamageTargets:
    """Each target is dealt `amount`, or with None its share of the division."""

    amount: Amount | None = None


@value
class DrawCards:
    amount: Amount = 1
    who: Who = Who.YOU


@value
class DiscardCards:
    """None discards the whole hand."""

    amount: int | None = 1
    who: Who = Who.YOU


@value
class PutBackOnTop:
    """A card goes from your hand to the top of your library."""


@value
class ExileAll:
    """Empty these players' libraries, or else their graveyards, into exile."""

    who: Who
    libraries: bool


@value
class Sift:
    """Of the top cards of your library, exile any and reorder the rest."""

    amount: int


@value
class Shuffle:
    pass


@value
class Search:
    """Fetch a card that fits from your library onto the battlefield, then shuffle."""

    what: Selector
    tapped: bool = False


@value
class Reanimate:
    """The targeted card returns to the battlefield, with these changes for good."""

    changes: tuple[Change, ...] = ()


@value
class CreateTokens:
    token: Card
    amount: Amount = 1
    who: Who = Who.YOU


@value
class AddCounters:
    kind: str
    on: Selector = THIS
    amount: Amount = 1


@value
class RemoveCounters:
    """`amount` of them, the controller's choice of `up_to` that many, or all. None is any kind."""

    on: Selector
    kind: str | None = None
    amount: int | None = None
    up_to: Amount | None = None


@value
class Destroy:
    what: Selector


@value
class SacrificeThis:
    pass


@value
class SacrificeOne:
    what: Selector
    who: Who = Who.YOU


@value
class ReturnOne:
    """One of your permanents that fits goes back to its owner's hand."""

    what: Selector


@value
class SetTapped:
    what: Selector
    tapped: bool


@value
class Apply:
    """Start a continuous effect on the permanents that fit now (CR 611.2c)."""

    to: Selector
    changes: tuple[Change, ...]
    until_end_of_turn: bool = True


@value
class GainOnce:
    """The permanents that lack this ability gain it for good."""

    to: Selector
    ability: Ability


@value
class GiveControl:
    """None gives each permanent to its owner."""

    what: Selector
    to: Who | None
    until_end_of_turn: bool = False


@value
class AttachToTarget:
    pass


@value
class ChangeColorWord:
    """Choose two colour words, and swap the first for the second in the target's text."""


@value
class GainLandwalk:
    """Choose a land type; the source has that landwalk for the turn."""


@value
class ShieldYou:
    """Prevent the next `amount` damage to you this turn."""

    amount: int


@value
class ShieldFromSource:
    """Prevent the next damage to you this turn from one chosen source that fits."""

    what: Selector


@value
class ExtraUpkeep:
    pass


@value
class EndTheTurn:
    pass


@value
class CopyTarget:
    pass


@value
class WinTheGame:
    pass


@value
class FlipACoin:
    if_lost: tuple[Effect, ...]


@value
class May:
    effects: tuple[Effect, ...]


@value
class MayPay:
    """CR 118.12: "you may pay; if you do", and "unless you pay"."""

    cost: Cost
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


@value
class If:
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@value
class ForEachPlayer:
    effects: tuple[Effect, ...]


# Each group has a module in `engine.effects`.
PlayerEffect = (
    GainLife | LoseLife | DealDamage | DamageTargets | ShieldYou | ShieldFromSource | ExtraUpkeep
    | EndTheTurn | CopyTarget | WinTheGame
)  # fmt: skip
CardEffect = (
    DrawCards | DiscardCards | PutBackOnTop | ExileAll | Sift | Shuffle | Search | Reanimate
)
PermanentEffect = (
    CreateTokens | AddCounters | RemoveCounters | Destroy | SacrificeThis | SacrificeOne
    | ReturnOne | SetTapped | AttachToTarget
)  # fmt: skip
ContinuousEffect = Apply | GainOnce | GiveControl | ChangeColorWord | GainLandwalk
Branch = May | MayPay | If | FlipACoin | ForEachPlayer
Effect = Branch | PlayerEffect | CardEffect | PermanentEffect | ContinuousEffect

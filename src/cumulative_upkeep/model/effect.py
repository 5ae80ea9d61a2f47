"""What an ability does when it resolves, and the lasting changes that it can leave behind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cost import Cost
from .selector import THIS, Amount, Condition, Selector, Who
from .value import value

if TYPE_CHECKING:
    from .ability import Ability
    from .card import Card


class Change:
    """One part of a continuous effect (CR 613)."""

    __slots__ = ()


@value
class Control(Change):
    """Layer 2. None stands for the controller of the static ability."""

    player: str | None = None


@value
class ReplaceColorWord(Change):
    """Layer 3."""

    old: str
    new: str


@value
class AddTypes(Change):
    """Layer 4. A basic land type brings its mana ability (CR 305.6)."""

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()


@value
class SetLandType(Change):
    """Layer 4, CR 305.7. A number stands for that choice of the ability's source."""

    land_type: str | int


@value
class Gains(Change):
    """Layer 6."""

    ability: Ability


@value
class LosesAbilities(Change):
    """Layer 6."""


@value
class BaseSize(Change):
    """Layer 7b, or 7a when it is characteristic-defining."""

    power: Amount
    toughness: Amount
    defining: bool = False


@value
class Gets(Change):
    """Layer 7c."""

    power: Amount
    toughness: Amount


@value
class ExiledIfItLeaves(Change):
    """A replacement effect, not an ability: losing abilities does not end it."""


@value
class ReturnsAtUntap(Change):
    """It goes back to its owner's hand in that player's next untap step."""

    player: str | None = None


class Effect:
    """One instruction of a resolving ability."""

    __slots__ = ()


@value
class GainLife(Effect):
    amount: Amount
    who: Who = Who.YOU


@value
class LoseLife(Effect):
    amount: Amount
    who: Who = Who.YOU


@value
class DealDamage(Effect):
    """The source deals this much to each of these players and permanents."""

    amount: Amount
    players: Who | None = None
    permanents: Selector | None = None


@value
class DamageTargets(Effect):
    """Each target is dealt `amount`, or with None its share of the division."""

    amount: Amount | None = None


@value
class DrawCards(Effect):
    amount: Amount = 1
    who: Who = Who.YOU


@value
class DiscardCards(Effect):
    """None discards the whole hand."""

    amount: int | None = 1
    who: Who = Who.YOU


@value
class PutBackOnTop(Effect):
    """A card goes from your hand to the top of your library."""


@value
class ExileAll(Effect):
    """Empty these players' libraries, or else their graveyards, into exile."""

    who: Who
    libraries: bool


@value
class Sift(Effect):
    """Of the top cards of your library, exile any and reorder the rest."""

    amount: int


@value
class Shuffle(Effect):
    pass


@value
class Search(Effect):
    """Fetch a card that fits from your library onto the battlefield, then shuffle."""

    what: Selector
    tapped: bool = False


@value
class Reanimate(Effect):
    """The targeted card returns to the battlefield, with these changes for good."""

    changes: tuple[Change, ...] = ()


@value
class CreateTokens(Effect):
    token: Card
    amount: Amount = 1
    who: Who = Who.YOU


@value
class AddCounters(Effect):
    kind: str
    on: Selector = THIS
    amount: Amount = 1


@value
class RemoveCounters(Effect):
    """`amount` of them, the controller's choice of `up_to` that many, or all. None is any kind."""

    on: Selector
    kind: str | None = None
    amount: int | None = None
    up_to: Amount | None = None


@value
class Destroy(Effect):
    what: Selector


@value
class SacrificeThis(Effect):
    pass


@value
class SacrificeOne(Effect):
    what: Selector
    who: Who = Who.YOU


@value
class ReturnOne(Effect):
    """One of your permanents that fits goes back to its owner's hand."""

    what: Selector


@value
class SetTapped(Effect):
    what: Selector
    tapped: bool


@value
class Apply(Effect):
    """Start a continuous effect on the permanents that fit now (CR 611.2c)."""

    to: Selector
    changes: tuple[Change, ...]
    until_end_of_turn: bool = True


@value
class GainOnce(Effect):
    """The permanents that lack this ability gain it for good."""

    to: Selector
    ability: Ability


@value
class GiveControl(Effect):
    """None gives each permanent to its owner."""

    what: Selector
    to: Who | None
    until_end_of_turn: bool = False


@value
class AttachToTarget(Effect):
    pass


@value
class ChangeColorWord(Effect):
    """Choose two colour words, and swap the first for the second in the target's text."""


@value
class GainLandwalk(Effect):
    """Choose a land type; the source has that landwalk for the turn."""


@value
class ShieldYou(Effect):
    """Prevent the next `amount` damage to you this turn."""

    amount: int


@value
class ShieldFromSource(Effect):
    """Prevent the next damage to you this turn from one chosen source that fits."""

    what: Selector


@value
class ExtraUpkeep(Effect):
    pass


@value
class EndTheTurn(Effect):
    pass


@value
class CopyTarget(Effect):
    pass


@value
class WinTheGame(Effect):
    pass


@value
class FlipACoin(Effect):
    if_lost: tuple[Effect, ...]


@value
class May(Effect):
    effects: tuple[Effect, ...]


@value
class MayPay(Effect):
    """CR 118.12: "you may pay; if you do", and "unless you pay"."""

    cost: Cost
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


@value
class If(Effect):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@value
class ForEachPlayer(Effect):
    effects: tuple[Effect, ...]

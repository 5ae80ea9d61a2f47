"""Static abilities: continuous effects, prohibitions, replacements, and ways to enter."""

from typing import Literal

from .ability import Ability
from .cost import Cost
from .effect import Change
from .selector import Condition, Selector, Who
from .value import value


class Static(Ability):
    """It applies for as long as its permanent is on the battlefield."""

    __slots__ = ()


@value
class Continuous(Static):
    affects: Selector
    changes: tuple[Change, ...]


@value
class Enchant(Static):
    """None enchants a player."""

    what: Selector | None


@value
class Protection(Static):
    quality: Selector


@value
class DoesNotUntap(Static):
    what: Selector


@value
class SkipUpkeep(Static):
    who: Who
    condition: Condition | None = None


# Prohibitions (CR 614.17). A cost that includes a forbidden event can't be paid.


@value
class CantGetCounters(Static):
    what: Selector
    kind: str | None = None


@value
class CantBeSacrificed(Static):
    what: Selector


@value
class OpponentsCantMakeYouSacrifice(Static):
    pass


@value
class NoLifeOrCreaturesForAbilities(Static):
    """Nobody may pay life or sacrifice a creature for a spell or an activated ability."""


@value
class YourLifeCantChange(Static):
    pass


@value
class YouCantLose(Static):
    """Nor can your opponents win."""


@value
class YouHaveHexproof(Static):
    pass


@value
class DrawLimit(Static):
    """The most cards that any player may draw in a turn."""

    cards: int


# Replacement and prevention effects (CR 614, 615). A replaced cost still counts as paid.


@value
class ModifyCounters(Static):
    on: Selector
    times: int = 1
    plus: int = 0
    halved: bool = False
    kind: str | None = None
    put_by: Who = Who.EVERYONE

    def applied_to(self, amount: int) -> int:
        """Once no counter is left there is no event to modify (CR 614.7)."""
        if amount <= 0:
            return 0
        return amount // 2 if self.halved else max(0, amount * self.times + self.plus)


@value
class DoubleYourTokens(Static):
    pass


@value
class ExileInsteadOfGraveyard(Static):
    whose: Who
    tokens_too: bool


@value
class NoLifeGain(Static):
    pass


@value
class WinInsteadOfEmptyDraw(Static):
    pass


@value
class FlipTwoKeepOne(Static):
    pass


@value
class PreventDamage(Static):
    """To these players and permanents; from any source, or from those that fit."""

    players: Who | None = None
    permanents: Selector | None = None
    source: Selector | None = None


@value
class LifeFloor(Static):
    """Damage takes you no lower than this."""

    life: int


@value
class ProducesInstead(Static):
    """Tapped for mana, a permanent that fits a row makes that row's type."""

    rows: tuple[tuple[Selector, str], ...]


@value
class DoubleYourMana(Static):
    pass


@value
class BonusMana(Static):
    """A triggered mana ability (CR 605.1b), listed here since it never uses the stack."""

    tapped: Selector
    makes: str
    only_for: Literal["", "upkeep"] = ""
    optional: bool = False


@value
class KeepMana(Static):
    """Unspent mana stays, of one type or (None) of all."""

    who: Who
    type: str | None = None


@value
class LostManaTurnsColorless(Static):
    pass


class AsEnters(Ability):
    """It modifies how its own permanent enters (CR 614.1c)."""

    __slots__ = ()


@value
class EntersTapped(AsEnters):
    unless: Cost | Condition | None = None


@value
class EntersWithCounters(AsEnters):
    kind: str
    amount: int


@value
class ChooseAsEnters(AsEnters):
    kind: Literal["color", "land-type"]
    amount: int = 1


@value
class EntersOnlyIfPaid(AsEnters):
    """Otherwise the card goes to the graveyard."""

    cost: Cost

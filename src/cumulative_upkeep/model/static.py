"""Static abilities: continuous effects, prohibitions, replacements, and ways to enter."""

from typing import Literal

from .ability import Ability
from .cost import Cost
from .effect import Change
from .selector import Condition, Selector, Who
from .value import value


@value
class Continuous(Ability):
    affects: Selector
    changes: tuple[Change, ...]


@value
class Enchant(Ability):
    """None enchants a player."""

    what: Selector | None


@value
class Protection(Ability):
    quality: Selector


@value
class DoesNotUntap(Ability):
    what: Selector


@value
class SkipUpkeep(Ability):
    who: Who
    condition: Condition | None = None


# Prohibitions (CR 614.17). A cost that includes a forbidden event can't be paid.


@value
class CantGetCounters(Ability):
    what: Selector
    kind: str | None = None


@value
class CantBeSacrificed(Ability):
    what: Selector


@value
class OpponentsCantMakeYouSacrifice(Ability):
    pass


@value
class NoLifeOrCreaturesForAbilities(Ability):
    """Nobody may pay life or sacrifice a creature for a spell or an activated ability."""


@value
class YourLifeCantChange(Ability):
    pass


@value
class YouCantLose(Ability):
    """Nor can your opponents win."""


@value
class YouHaveHexproof(Ability):
    pass


@value
class DrawLimit(Ability):
    """The most cards that any player may draw in a turn."""

    cards: int


# Replacement and prevention effects (CR 614, 615). A replaced cost still counts as paid.


@value
class ModifyCounters(Ability):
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
class DoubleYourTokens(Ability):
    pass


@value
class ExileInsteadOfGraveyard(Ability):
    whose: Who
    tokens_too: bool


@value
class NoLifeGain(Ability):
    pass


@value
class WinInsteadOfEmptyDraw(Ability):
    pass


@value
class FlipTwoKeepOne(Ability):
    pass


@value
class PreventDamage(Ability):
    """To these players and permanents; from any source, or from those that fit."""

    players: Who | None = None
    permanents: Selector | None = None
    source: Selector | None = None


@value
class LifeFloor(Ability):
    """Damage takes you no lower than this."""

    life: int


@value
class ProducesInstead(Ability):
    """Tapped for mana, a permanent that fits a row makes that row's type."""

    rows: tuple[tuple[Selector, str], ...]


@value
class DoubleYourMana(Ability):
    pass


@value
class BonusMana(Ability):
    """A triggered mana ability (CR 605.1b), listed here since it never uses the stack."""

    tapped: Selector
    makes: str
    only_for: Literal["", "upkeep"] = ""
    optional: bool = False


@value
class KeepMana(Ability):
    """Unspent mana stays, of one type or (None) of all."""

    who: Who
    type: str | None = None


@value
class LostManaTurnsColorless(Ability):
    pass


Static = (
    Continuous | Enchant | Protection | DoesNotUntap | SkipUpkeep | CantGetCounters
    | CantBeSacrificed | OpponentsCantMakeYouSacrifice | NoLifeOrCreaturesForAbilities
    | YourLifeCantChange | YouCantLose | YouHaveHexproof | DrawLimit | ModifyCounters
    | DoubleYourTokens | ExileInsteadOfGraveyard | NoLifeGain | WinInsteadOfEmptyDraw
    | FlipTwoKeepOne | PreventDamage | LifeFloor | ProducesInstead | DoubleYourMana | BonusMana
    | KeepMana | LostManaTurnsColorless
)  # fmt: skip
"""Each applies for as long as its permanent is on the battlefield."""


# What modifies how its own permanent enters (CR 614.1c)


@value
class EntersTapped(Ability):
    unless: Cost | Condition | None = None


@value
class EntersWithCounters(Ability):
    kind: str
    amount: int


@value
class ChooseAsEnters(Ability):
    kind: Literal["color", "land-type"]
    amount: int = 1


@value
class EntersOnlyIfPaid(Ability):
    """Otherwise the card goes to the graveyard."""

    cost: Cost


AsEnters = EntersTapped | EntersWithCounters | ChooseAsEnters | EntersOnlyIfPaid

"""Effects that leave a lasting change on permanents (CR 611.2)."""

from collections.abc import Iterable
from itertools import product
from typing import assert_never

from ...model import effect as do
from ...model import footprint as fp
from ...model.ability import EXECUTED_KEYWORDS, CumulativeUpkeep, Keyword
from ...model.card import INTRINSIC_MANA
from ...model.footprint import EITHER, UP, Aspect, Footprint
from ...model.mana import BASIC_LAND_TYPES, LAND_TYPES
from ...model.selector import TARGET, THIS, Amount, Scaled, Selector
from .. import layers
from ..board import Scope
from ..choices import color_words, land_type_words, pick_word
from ..status import apply_changes, become_copy
from ..table import Table
from ..untracked import measure, reach


async def follow(table: Table, scope: Scope, effect: do.ContinuousEffect) -> None:
    match effect:
        case do.Apply(to, changes, until_end_of_turn):
            lasting = fixed(table, scope, changes)
            apply_changes(table, reach(table, to, scope), lasting, until_end_of_turn)
        case do.GainOnce(to, ability):
            lacking = [
                p for p in reach(table, to, scope) if ability not in table.traits(p).abilities
            ]
            apply_changes(table, lacking, (do.Gains(ability),))
        case do.GiveControl(what, to, until_end_of_turn):
            given = reach(table, what, scope)
            for name in table.whom(to, scope) if to else table.living():
                if theirs := [table.permanents[p.id] for p in given if to or p.owner == name]:
                    apply_changes(table, theirs, (do.Control(name),), until_end_of_turn)
        case do.ChangeColorWord():
            old = await pick_word(table, scope, "old-color", color_words())
            new = await pick_word(table, scope, "new-color", color_words(without=old))
            apply_changes(table, table.select(TARGET, scope), (do.ReplaceColorWord(old, new),))
        case do.BecomeCopy():
            for this, original in product(table.select(THIS, scope), table.select(TARGET, scope)):
                become_copy(table, this, original.card)
        case do.GainLandwalk():
            land_type = await pick_word(table, scope, "land-type", land_type_words(LAND_TYPES))
            landwalk = do.Gains(Keyword("landwalk", land_type))
            apply_changes(table, table.select(THIS, scope), (landwalk,), until_end_of_turn=True)
        case _:
            assert_never(effect)


def footprint(effect: do.ContinuousEffect) -> Footprint:
    match effect:
        case do.Apply(to, changes):
            return fp.joined(change_footprint(change, to) for change in changes)
        case do.GainOnce(to, ability):
            return change_footprint(do.Gains(ability), to)
        case do.GiveControl(what, to):
            return change_footprint(do.Control(), what) | fp.reading(to)
        case do.GainLandwalk():
            return fp.changes(Aspect.KEYWORDS, THIS)
        case do.ChangeColorWord() | do.BecomeCopy():
            return fp.ANYTHING
        case _:
            assert_never(effect)


def change_footprint(change: do.Change, on: Selector) -> Footprint:
    """Of one part of a continuous effect, whether a static ability or a resolved one makes it."""
    match change:
        case do.Control():
            return fp.changes(Aspect.CONTROL, on)
        case do.AddTypes(types, subtypes):
            return _retyping(on, types + subtypes)
        case do.SetLandType():  # CR 305.7: it loses whatever land types and abilities it had.
            retyped = _retyping(on, (fp.ANY_SUBTYPE, *BASIC_LAND_TYPES))
            return retyped | change_footprint(do.LosesAbilities(), on)
        case do.Gains(ability):
            idle = isinstance(ability, Keyword) and ability.name not in EXECUTED_KEYWORDS
            waits = idle or isinstance(ability, CumulativeUpkeep)
            gained = fp.changes(Aspect.KEYWORDS if waits else Aspect.ABILITIES, on, UP)
            return gained | Footprint(grants=(fp.Grant(on, ability),))
        case do.LosesAbilities():
            return fp.changes(Aspect.ABILITIES, on)
        case do.Gets(_, 0):
            return fp.NOTHING
        case do.Gets(_, toughness):
            return fp.changes(Aspect.TOUGHNESS, on, UP if _grows(toughness) else EITHER, toughness)
        case do.BaseSize(_, toughness, defining):
            grows = defining and isinstance(toughness, Scaled) and toughness.plus > 0
            direction = UP if grows and _grows(toughness) else EITHER
            return fp.changes(Aspect.TOUGHNESS, on, direction, toughness)
        case do.ExiledIfItLeaves():
            return fp.modifies(Aspect.PRESENCE, on)
        case do.ReturnsAtUntap():
            return fp.changes(Aspect.UNTAPPING, on)
        case do.ReplaceColorWord():
            return fp.ANYTHING
        case _:
            assert_never(change)


def _retyping(on: Selector, words: tuple[str, ...]) -> Footprint:
    """A basic land type brings its mana ability (CR 305.6)."""
    grants = tuple(fp.Grant(on, INTRINSIC_MANA[word]) for word in words if word in INTRINSIC_MANA)
    return fp.changes(Aspect.TYPES, on, kinds=words) | Footprint(grants=grants)


def _grows(amount: Amount) -> bool:
    """Whether it is never negative, and never falls when what it counts rises."""
    if isinstance(amount, Scaled):
        return amount.times >= 0 and _grows(amount.amount)
    return not isinstance(amount, int) or amount >= 0


def fixed(table: Table, scope: Scope, changes: Iterable[do.Change]) -> tuple[do.Change, ...]:
    """CR 608.2h: what an effect reads from the game, it reads once."""

    def fix(change: do.Change) -> do.Change:
        match change:
            case do.Gets(power, toughness):
                return do.Gets(measure(table, power, scope), measure(table, toughness, scope))
            case do.Gains(ability) if giver := table.known(scope.this):
                return do.Gains(layers.granted_by(ability, giver))
            case do.ReturnsAtUntap():
                return do.ReturnsAtUntap(scope.you)
        return change

    return tuple(map(fix, changes))

"""Which of the player's activated abilities could change an aim."""

from copy import copy
from functools import lru_cache
from itertools import chain

from ..engine.dues import unit_of
from ..engine.effects import effects_footprint
from ..engine.footprints import footprint
from ..engine.owed import Owed
from ..engine.table import Table
from ..model.ability import Activated
from ..model.cost import Sacrifice
from ..model.footprint import DOWN, Aspect
from ..model.selector import Who
from ..model.value import parts_within
from .aims import Aims, Spare
from .dependence import LOWER, Access, Dependence, Variable
from .objects import Instance, step_of, text_of
from .pending import Pending, Root
from .pruning import Pruning, guard

_SPENT = Aspect.LIFE, Aspect.DAMAGE, Aspect.MANA, Aspect.SOURCES
_MAY_END = Aspect.LIFE, Aspect.LIBRARY, Aspect.GAME


@lru_cache(maxsize=1024)
def is_for_life(ability: Activated) -> bool:
    """Whether all that it does is to gain the player life, or spare them damage."""
    does = effects_footprint(effect for mode in ability.modes for effect in mode.effects)
    touches = does.changes + does.modifies
    gains = all(t.aspect is Aspect.LIFE and t.direction is not DOWN for t in does.changes)
    is_own = all(t.aspect in (Aspect.LIFE, Aspect.DAMAGE) and t.of is Who.YOU for t in touches)
    return bool(touches) and gains and is_own and not (does.unknown or does.produces)


def is_shield(ability: Activated) -> bool:
    """Whether all that it does is to spare the player damage."""
    return is_for_life(ability) and bool(footprint(ability).modifies)


def may_be_spared(ability: Activated, spare: Spare) -> bool:
    """Whether it gains life, and what goes anyway may pay for it."""
    owed = Owed().add(ability.cost)
    takes_permanents = all(
        isinstance(each, Sacrifice) and spare.permanents for each in owed.actions
    )
    is_paid = takes_permanents and sum(owed.symbols.values()) <= spare.mana
    return is_paid and not footprint(ability).modifies


def worth_searching(aims: Aims, table: Table, pruning: Pruning) -> dict[Activated, bool]:
    """Each with whether it `has_side_effects`. It also sets `aims.most_damage`.

    The table stands at the beginning of the upkeep.
    """
    player, every = table.players[aims.player], copy(aims)
    cards = [p.card for p in (*table.battlefield(), *table.phased_out.values())]
    cards += [*map(table.traits, table.battlefield())]
    cards += [card for card, _ in player.library + player.graveyard if card]
    every.activates = frozenset(parts_within(tuple(card.abilities for card in cards), Activated))
    if not every.activates or Pruning.USELESS_ABILITIES not in pruning:
        return dict.fromkeys(every.activates, True)
    # What a shield does is not followed, and would make anything seem possible.
    shields = {each for each in every.activates if is_shield(each)}
    every.activates -= shields
    pending = Pending(table, Dependence(table, every), every, aims.turns - 1)
    own = (table.traits(p).activated for p in table.battlefield() if p.controller == aims.player)
    may_win = (Aspect.GAME, aims.player) in pending.board.governed
    is_hurt = pending.unknown or (Aspect.DAMAGE, aims.player) in pending.whole.writes
    if not (pending.unknown or may_win):
        aims.most_damage = pending.most(LOWER, (Aspect.DAMAGE, aims.player))
    found = {each: may_win for each in chain(*own) if each in shields and (may_win or is_hurt)}
    for each in pending.board.activations:
        if isinstance(ability := each.text.ability, Activated) and not (
            (not pending.repeats and _acts_later(each, aims)) or can_only_cost(pending, each)
        ):
            found[ability] = found.get(ability) or has_side_effects(pending, each)
    return found


@guard(Pruning.USELESS_ABILITIES)
def can_only_cost(pending: Pending, instance: Instance) -> bool:
    """It brings nothing that is scored, and changes nothing that another ability minds."""
    you, access = pending.you, pending.board.access(instance)
    gains = {(aspect, you) for aspect in (*_SPENT, Aspect.STEPS)} & access.raises
    changes_hands = any(aspect is Aspect.CONTROL for aspect, _ in access.writes)
    return not (access.unknown or gains or changes_hands or has_side_effects(pending, instance))


def _acts_later(instance: Instance, aims: Aims) -> bool:
    """Whether it only prepares something for an upkeep that lies beyond the plan."""
    does = instance.text.does
    waits = all(step_of(Instance(text_of(each), 0, None)) == "upkeep" for _, each in does.grants)
    prepares = all(
        t.aspect in (Aspect.ABILITIES, Aspect.OTHER_COUNTERS, Aspect.TAPPED) for t in does.changes
    )
    return aims.turns == 1 and bool(does.grants) and waits and prepares and not does.unknown


def has_side_effects(pending: Pending, instance: Instance) -> bool:
    """Whether it may help by what it takes or changes, other than through life."""
    you, access, objects = pending.you, pending.board.access(instance), pending.board.objects.all
    gone = {id for aspect, id in access.lowers if aspect is Aspect.PRESENCE}
    burns = pending.table.edition.mana_burn and (Aspect.MANA, you) in access.lowers
    ends = any(
        aspect in _MAY_END and (aspect, who) != (Aspect.LIFE, you) for aspect, who in access.writes
    )
    if (
        burns
        or (ends and pending.may_end)
        or any(pending.aims.worth(objects[id]) < 0 for id in objects.keys() & gone)
    ):
        return True
    writes = access.writes - {(Aspect.LIFE, you), (Aspect.DAMAGE, you)}
    # Having less to choose from never helps, and an ability that is gained does nothing by itself.
    brings = {
        v for v in access.raises if v[0] is not Aspect.ABILITIES or not instance.text.does.grants
    }
    granted = [grant.ability for grant in instance.text.does.grants]
    for root in pending.roots:
        other = root.owner if isinstance(root.owner, Instance) else None
        if other == instance or root.is_mana_ability:
            continue
        if (
            other
            and (other.source in gone or other.text.ability in granted)
            and not isinstance(other.text.ability, Activated)
        ):
            return True
        if (writes - _dearer(pending, root, access)) & root.access.reads or (
            brings - _dearer(pending, root, access)
        ) & writes & root.access.looks_at:
            return True
    return False


def _dearer(pending: Pending, root: Root, access: Access) -> set[Variable]:
    """The age of a due that does nothing but cost mana or life, if this only adds to it."""
    (due, *_), others = root.facts, root.access.instances
    if not (isinstance(due, Instance) and (unit := unit_of(due.text.ability)) and others == {due}):
        return set()
    owed = Owed().add(unit)
    age: set[Variable] = {(Aspect.AGE_COUNTERS, due.source)}
    return set() if owed.actions or owed.choices else age - access.lowers

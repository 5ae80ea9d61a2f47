"""CR 106: which mana one activation makes, with every effect on it worked out."""

from functools import lru_cache
from itertools import product
from math import prod

from ..model import limits, static
from ..model.ability import ManaAbility, NotExecuted
from ..model.mana import COLORS, Mana, Pool, Restriction, pool_of
from ..model.state import Permanent
from .board import Scope
from .table import Table
from .untracked import covers_unseen, unseen_by

_UNKNOWN = "?"
"""In a run of types, a mana whose type is not known. It pays only generic costs."""


def produced(table: Table, permanent: Permanent, ability: ManaAbility) -> list[Pool]:
    """The mana of each alternative, after the replacement effects (CR 106.12b)."""
    scope = Scope(permanent.controller, permanent.id)
    runs = _runs(table, permanent, ability, frozenset()) if ability.limited_to else ability.makes
    times = ability.times if type(ability.times) is int else table.amount(ability.times, scope)
    if ability.taps and static.DoubleYourMana in table.statics:
        multipliers = table.active(static.DoubleYourMana)
        times *= prod(more.times for more, held in multipliers if held.you == scope.you)
    if ability.taps and static.ProducesInstead in table.statics:
        runs = _replaced(table, permanent, runs)
    snow = "Snow" in table.traits(permanent).words  # CR 107.4h
    return pools(runs, times, snow, ability.only_for)


@lru_cache(maxsize=1024)
def pools(runs: tuple[str, ...], times: int, snow: bool, only_for: Restriction) -> list[Pool]:
    if not limits.MANA.check(times):
        return [()] if runs else []
    return [pool_of((_mana(kind, snow, only_for), times) for kind in run) for run in runs]


def _mana(kind: str, snow: bool, only_for: Restriction) -> Mana:
    if kind == _UNKNOWN:
        return Mana("C", snow, only_for or "generic")
    return Mana(kind, snow, only_for)


def _replaced(table: Table, permanent: Permanent, runs: tuple[str, ...]) -> tuple[str, ...]:
    """CR 616.1: the player orders the effects, so any one of them can have the last word."""
    instead = [
        kind
        for changer, held in table.active(static.ProducesInstead)
        for lands, kind in changer.rows
        if table.matches(lands, permanent, held)
    ]
    return tuple(kind * len(run) for run in runs for kind in instead) if instead else runs


def _runs(
    table: Table, permanent: Permanent, ability: ManaAbility, asking: frozenset[int]
) -> tuple[str, ...]:
    """The alternatives that are open. `asking` are the permanents that wait for this answer."""
    if ability.limited_to is None:
        return ability.makes
    if permanent.makes is not None:
        is_one_mana = ability.limited_to != "each-color"
        return tuple(dict.fromkeys("".join(permanent.makes))) if is_one_mana else permanent.makes
    if ability.limited_to == "commander":
        commander = table.players[permanent.controller].commander_colors
        return tuple(run for run in ability.makes if run[0] in commander)
    kinds = _kinds_seen(table, permanent, ability, asking)
    runs = tuple(run for run in ability.makes if run[0] in kinds)
    if not runs and _is_hidden(table, permanent, ability, asking):
        return (_UNKNOWN,)
    return ("".join(runs),) if runs and ability.limited_to == "each-color" else runs


def _kinds_seen(
    table: Table, permanent: Permanent, ability: ManaAbility, asking: frozenset[int]
) -> set[str]:
    if ability.among is None:
        return set(permanent.chosen) if ability.limited_to == "chosen" else set()
    others = table.select(ability.among, Scope(permanent.controller, permanent.id))
    if ability.limited_to != "producible":
        return {color for other in others for color in table.traits(other).colors}
    asking |= {permanent.id}  # CR 106.7: sources that only look at each other make nothing.
    return {
        kind
        for other in others
        if other.id not in asking
        for its in table.traits(other).mana_abilities
        if _would_make_mana(table, other, its)
        for run in _replaced(table, other, _runs(table, other, its, asking | _alike(others, other)))
        for kind in run
    }


def _alike(permanents: list[Permanent], other: Permanent) -> set[int]:
    """Asking these too would add nothing, and take time that grows with their factorial."""
    return {each.id for each in permanents if each.card == other.card}


def _would_make_mana(table: Table, permanent: Permanent, ability: ManaAbility) -> bool:
    """CR 106.7 ignores costs and limits on activating, but not a choice made on resolution."""
    scope = Scope(permanent.controller, permanent.id)
    abilities = table.traits(permanent).mana_abilities
    is_a_case = any(
        other.condition and ability.condition and other.condition.amount == ability.condition.amount
        for other in abilities
        if other is not ability
    )
    holds = not is_a_case or table.holds(ability.condition, scope)
    return holds and table.amount(ability.times, scope) > 0


def _is_hidden(
    table: Table, permanent: Permanent, ability: ManaAbility, asking: frozenset[int] = frozenset()
) -> bool:
    """Whether something that the ability looks at is out of sight."""
    if ability.limited_to in (None, "commander") or permanent.makes is not None:
        return False
    if ability.among is None:
        return ability.limited_to == "unseen" or not permanent.chosen
    scope = Scope(permanent.controller, permanent.id)
    if any(name == scope.you for name, _ in unseen_by(table, ability.among, scope)):
        return True
    seen = table.select(ability.among, scope)
    return any(
        covers_unseen(table, ability.among, scope, (name, "lands"))
        and all(each.controller != name for each in seen)
        for name in table.living()
        if name != scope.you
    ) or any(
        _may_make_more(table, other, asking | {permanent.id} | _alike(seen, other))
        for other in seen
        if ability.limited_to == "producible" and other.id not in asking | {permanent.id}
    )


def _may_make_more(table: Table, land: Permanent, asking: frozenset[int]) -> bool:
    """Whether it could produce other mana than is known."""
    card = table.traits(land)
    unread = card.all(NotExecuted)
    is_unread = any(a.mana or any(c.occasion == "mana" for c in a.concerns or ()) for a in unread)
    is_blank = card.all(static.EntersAsCopy) and not land.copier
    hidden = (_is_hidden(table, land, its, asking) for its in card.mana_abilities)
    return bool(is_unread or is_blank) or any(hidden)


def depends_on_unseen(table: Table, permanent: Permanent) -> bool:
    """Whether it may make other mana than the board shows."""
    card = table.traits(permanent)
    unchosen = not permanent.chosen and permanent.makes is None
    return any(_is_hidden(table, permanent, ability) for ability in card.mana_abilities) or (
        unchosen and any(bonus.pick == "chosen" for bonus in card.all(static.BonusMana))
    )


def is_assumed_generic(table: Table, permanent: Permanent) -> bool:
    """Whether nothing at all is known of the mana that one of its abilities makes."""
    abilities = table.traits(permanent).mana_abilities
    runs = (_runs(table, permanent, ability, frozenset()) for ability in abilities)
    return (_UNKNOWN,) in runs if abilities else depends_on_unseen(table, permanent)


def bonuses(
    table: Table, permanent: Permanent, made: Pool, only_optional: bool = False
) -> list[Pool]:
    """Each set of mana that triggered mana abilities can add to what it `made` (CR 605.1b).

    The trigger's source makes it, so the land's type changers don't touch it.
    """
    totals: list[Pool] = [()]
    for ability, scope in table.active(static.BonusMana):
        if (ability.optional or not only_optional) and table.matches(
            ability.tapped, permanent, scope
        ):
            source = table.permanents[scope.this]
            snow = "Snow" in table.traits(source).words
            more = pools(_bonus_runs(ability, source, made), 1, snow, ability.only_for) or [()]
            totals = list(dict.fromkeys(pool_of(a + b) for a, b in product(totals, more)))
    return totals


def _bonus_runs(ability: static.BonusMana, source: Permanent, made: Pool) -> tuple[str, ...]:
    match ability.pick:
        case "any":
            return tuple(ability.makes)
        case "same":
            return tuple(_UNKNOWN if m.only_for == "generic" else m.type for m, _ in made)
        case "chosen" if source.makes is not None:
            return tuple("".join(source.makes))
        case "chosen":
            return tuple(color for color in source.chosen if color in COLORS) or (_UNKNOWN,)
    return (ability.makes,)

"""CR 613: continuous effects, in layers, by timestamp and dependency.

Layers 2 to 6 are worked out whenever the battlefield changes. Layer 7 depends on counters and
mana, which change all the time, so it is only prepared here and worked out by `size`.
"""

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import NamedTuple, assert_never

from ..model import effect as do
from ..model import limits
from ..model.ability import Ability, CumulativeUpkeep, Giver, Triggered
from ..model.card import INTRINSIC_MANA
from ..model.selector import Is
from ..model.state import Permanent
from ..model.static import Continuous
from ..model.value import substituted
from .board import Board, Scope

_SIZE_COUNTER = re.compile(r"([+-][0-9]{1,9})/([+-][0-9]{1,9})")


class Sizing(NamedTuple):
    change: do.BaseSize | do.Gets
    scope: Scope


class _Effect:
    """A static ability's effect, or one that a resolved ability left on a permanent."""

    def __init__(
        self, timestamp: int, changes: tuple[do.Change, ...], on: int, static: Continuous | None
    ) -> None:
        self.timestamp = timestamp
        self.changes = changes
        self.source = on
        self.static = static
        self.locked = None if static else [on]

    def scope(self, board: Board) -> Scope:
        return Scope(board.permanents[self.source].controller, self.source)

    def affected(self, board: Board) -> list[int]:
        """CR 613.6: once it has begun to apply, it keeps to the same permanents."""
        if self.locked is not None:
            return self.locked
        source = board.permanents[self.source]
        if self.static is None or self.static not in board.traits(source).statics:
            return []
        return [p.id for p in board.select(self.static.affects, self.scope(board))]

    def apply(self, board: Board, layer: "_Layer") -> list[int]:
        affected, scope = self.affected(board), self.scope(board)
        for change in self.changes:
            if isinstance(change, layer):
                for id in affected:
                    _change(board, board.permanents[id], change, scope)
        return affected


_Layer = tuple[type[do.Change], ...]
_CONTROL: _Layer = (do.Control,)
_TEXT: _Layer = (do.ReplaceColorWord,)
_TYPE: _Layer = (do.AddTypes, do.SetLandType)
_ABILITY: _Layer = (do.Gains, do.LosesAbilities)


def apply_layers(board: Board) -> dict[int, list[Sizing]]:
    """Set every controller and `board.changed`, and return each permanent's layer 7."""
    board.changed = {}
    sources = []
    for permanent in list(board.permanents.values()):
        if permanent.controller != permanent.default_controller:
            board.permanents[permanent.id] = permanent._replace(
                controller=permanent.default_controller
            )
        if permanent.effects or permanent.card.statics:
            sources.append(permanent)
    effects = _gather(board, sources)
    if not effects:
        return {}
    limits.EFFECTS.check(sum(e.static is not None for e in effects) * len(board.permanents))
    _apply_layer(board, effects, _CONTROL)
    if _apply_layer(board, effects, _TEXT):
        effects = _gather(board, sources)
    _apply_layer(board, effects, _TYPE)
    _apply_layer(board, effects, _ABILITY)

    sizing: dict[int, list[Sizing]] = {}
    parts = [(c, e) for e in effects for c in e.changes if isinstance(c, do.BaseSize | do.Gets)]
    for change, effect in sorted(parts, key=lambda part: _sublayer(part[0])):
        step = Sizing(change, effect.scope(board))
        for id in effect.affected(board):
            sizing.setdefault(id, []).append(step)
    return sizing


def size(board: Board, permanent: Permanent, sizing: Iterable[Sizing]) -> tuple[int, int] | None:
    """Power and toughness; None for a noncreature, or where the card's own text sets them."""
    card = board.traits(permanent)
    if "Creature" not in card.words:
        return None
    power, toughness, more_power, more_toughness = card.power, card.toughness, 0, 0
    for change, scope in sizing:
        first = board.amount(change.power, scope, permanent)
        alike = change.toughness == change.power
        second = first if alike else board.amount(change.toughness, scope, permanent)
        if isinstance(change, do.BaseSize):
            power, toughness = first, second
        else:
            more_power, more_toughness = more_power + first, more_toughness + second
    if power is None or toughness is None:
        return None
    for kind, amount in permanent.counters:
        if counter := _SIZE_COUNTER.fullmatch(kind):  # CR 122.1a
            more_power += int(counter[1]) * amount
            more_toughness += int(counter[2]) * amount
    return power + more_power, toughness + more_toughness


def _sublayer(change: do.BaseSize | do.Gets) -> str:
    if isinstance(change, do.Gets):
        return "c"
    return "a" if change.defining else "b"


def _gather(board: Board, sources: list[Permanent]) -> list[_Effect]:
    effects = []
    for source in sorted(sources):
        for ability in board.traits(source).statics:
            if isinstance(ability, Continuous):
                effects.append(_Effect(source.timestamp, ability.changes, source.id, ability))
        effects += [_Effect(e.timestamp, e.changes, source.id, None) for e in source.effects]
    return sorted(effects, key=attrgetter("timestamp"))


def _apply_layer(board: Board, effects: list[_Effect], layer: _Layer) -> bool:
    waiting = [e for e in effects if any(isinstance(change, layer) for change in e.changes)]
    found = bool(waiting)
    while waiting:
        effect = _next_to_apply(board, waiting, layer)  # CR 613.8c: decided anew each time.
        waiting.remove(effect)
        if affected := effect.apply(board, layer):
            effect.locked = affected
    return found


def _next_to_apply(board: Board, waiting: list[_Effect], layer: _Layer) -> _Effect:
    """CR 613.8b: the oldest effect that waits for no other. A loop of them waits for nothing."""
    if len(waiting) == 1 or waiting[0].static is None:
        return waiting[0]
    # Granting an ability never changes what another effect does, so those are not tried.
    causes = [e for e in waiting if not _only_grants(e, layer)]

    @cache
    def after(cause: _Effect) -> Board:
        trial = copy(board)
        trial.permanents, trial.changed = dict(board.permanents), dict(board.changed)
        cause.apply(trial, layer)
        return trial

    @cache
    def depends_on(effect: _Effect) -> set[_Effect]:
        def outcome(on: Board) -> tuple[list[int], str]:
            return effect.affected(on), effect.scope(on).you

        if effect.static is None or not causes:
            return set()
        now = outcome(board)
        return {c for c in causes if c is not effect and outcome(after(c)) != now}  # CR 613.8a

    def leads_to(start: _Effect, goal: _Effect) -> bool:
        seen, frontier = {start}, {start}
        while frontier and goal not in seen:
            frontier = {cause for effect in frontier for cause in depends_on(effect)} - seen
            seen |= frontier
        return goal in seen

    return next(e for e in waiting if all(leads_to(cause, e) for cause in depends_on(e)))


def _only_grants(effect: _Effect, layer: _Layer) -> bool:
    return all(isinstance(c, do.Gains) for c in effect.changes if isinstance(c, layer))


def _change(board: Board, permanent: Permanent, change: do.Change, scope: Scope) -> None:
    card = board.traits(permanent)
    match change:
        case do.Control(player):
            board.permanents[permanent.id] = permanent._replace(controller=player or scope.you)
            return
        case do.ReplaceColorWord(old, new):
            card = replace(card, abilities=substituted(card.abilities, Is(old), Is(new)))
        case do.AddTypes(types, subtypes):
            added = tuple(subtype for subtype in subtypes if subtype not in card.subtypes)
            card = replace(
                card,
                types=tuple(dict.fromkeys(card.types + types)),
                subtypes=card.subtypes + added,
                abilities=(
                    *card.abilities,
                    *(INTRINSIC_MANA[s] for s in added if s in INTRINSIC_MANA),
                ),
            )
        case do.SetLandType(named):
            land_type = board.chosen(named, scope) if isinstance(named, int) else named
            if land_type is None or land_type not in INTRINSIC_MANA:
                return
            # CR 305.7. Only a land that is also a creature has subtypes that are not land types.
            kept = [
                s for s in card.subtypes if s not in INTRINSIC_MANA and "Creature" in card.words
            ]
            card = replace(
                card, subtypes=(land_type, *kept), abilities=(INTRINSIC_MANA[land_type],)
            )
        case do.Gains(ability):
            granted = granted_by(ability, board.permanents[scope.this], scope.this == permanent.id)
            card = replace(card, abilities=(*card.abilities, granted))
        case do.LosesAbilities():
            card = replace(card, abilities=tuple(a for a in card.all(Triggered) if a.delayed))
        case do.BaseSize() | do.Gets() | do.ExiledIfItLeaves() | do.ReturnsAtUntap():
            return  # `size`, `leaving` and the untap step look these up.
        case _:
            assert_never(change)
    board.changed[permanent.id] = card


def granted_by(ability: Ability, giver: Permanent, own: bool = False) -> Ability:
    """Mark a triggered ability with its giver, so that people can tell the instances apart."""
    if isinstance(ability, CumulativeUpkeep) and ability.granted_by is None:
        return CumulativeUpkeep(ability.cost, Giver(giver.id, giver.card, giver.handle))
    if isinstance(ability, Triggered) and ability.granted_by is None and not own:
        return replace(ability, granted_by=Giver(giver.id, giver.card, giver.handle))
    return ability

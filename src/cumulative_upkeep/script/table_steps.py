"""From a table action that a script gives with names, to the one with ids."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..engine.game import Game
from ..model import action, limits
from ..model.card import Card
from ..model.errors import IllegalMove
from ..model.position import Entry
from ..model.rules import Rule
from ..model.state import Permanent
from . import steps
from .naming import is_called, permanent_called, permanents_called, topmost_trigger
from .table_actions import BY_KIND, Operand


def actions_for(game: Game, named: Any) -> Iterator[action.Action]:
    """One for each copy that it names, each looked up in the game that the one before it left."""
    arguments = BY_KIND[type(named)].named_arguments()
    given = [(each.kind, name, getattr(named, name)) for name, each in arguments.items()]
    players = [
        it for kind, _, it in given if it and kind in (Operand.ACTOR, Operand.PLAYER_OR_NONE)
    ]
    playing = (name for name in (game.turn.active, *game.players) if not game.player(name).lost)
    acting = players[0] if players else next(playing)
    copies = max([it.copies for kind, _, it in given if kind is Operand.PERMANENT], default=1)
    newest = game.state.clock

    def usable(permanent: Permanent) -> bool:
        return (copies == 1 or permanent.id < newest) and _has_an_effect(game, named, permanent)

    def looked_up(kind: Operand, it: Any) -> Any:
        match kind:
            case Operand.PERMANENT:
                return permanent_called(game, it, acting, usable).id
            case Operand.PERMANENTS:
                return _with_counters(game, it, acting)
            case Operand.ACTOR:
                return acting
            case Operand.VICTIM:
                return it.text if it.text in game.players else looked_up(Operand.PERMANENT, it)
            case Operand.DAMAGE_SOURCE:
                return it and _damage_source(game, it)
            case Operand.TRIGGER:
                return _trigger(game, named.verb, it)
        return it

    for _ in range(limits.ENTRIES.check(copies)):
        what = replace(named, **{name: looked_up(kind, it) for kind, name, it in given})
        if isinstance(what, action.Enter):
            what = replace(what, attached_to=_host(game, what.entry, acting))
        yield what


def _has_an_effect(game: Game, named: action.Action, permanent: Permanent) -> bool:
    """Of several permanents with one name, a step means the first on which it has one."""
    match named:
        case action.Affect("sacrifice"):
            return not _kept_by_attachment(game, permanent)
        case action.Affect("tap" | "untap" as verb):
            return permanent.tapped != (verb == "tap")
        case action.Give(to=player):
            return permanent.controller != player
        case action.ChangeCounters(amounts=amounts):
            return all(amount > 0 or permanent.counters_of(kind) for kind, amount in amounts)
    return True


def _trigger(game: Game, verb: str, name: steps.TriggerName) -> int:
    among = game.state.missed if verb == "late" else game.stack
    item = topmost_trigger(game, name, among)
    item = item or topmost_trigger(game, replace(name, other=True), among)
    if item is None:
        key = "script-not-missed" if verb == "late" else "script-no-trigger"
        raise IllegalMove(key, Rule.TRIGGER_ON_STACK, name=name.card)
    return item.id


def _kept_by_attachment(game: Game, permanent: Permanent) -> bool:
    if all(each.attached_to != permanent.id for each in game.state.permanents):
        return False
    trial = game.copy()
    trial.do(action.Affect("sacrifice", permanent.id))
    return any(each.id == permanent.id for each in trial.state.permanents)


def _host(game: Game, entry: Entry, acting: str) -> int | str | None:
    text = entry.attached_to
    if text is None or text in game.players:
        return text
    return permanent_called(game, steps.Name(text, Card(text)), acting).id


def _with_counters(
    game: Game, names: Iterable[steps.Name], acting: str
) -> tuple[tuple[int, int], ...]:
    """No permanent is chosen twice. One with no counter may be named, and gets none."""
    chosen: Counter[int] = Counter()
    for name in names:
        wanted = name.copies
        for permanent in sorted(
            permanents_called(game, name, acting), key=lambda p: not p.counters
        ):
            more = min(wanted, permanent.copies - chosen[permanent.id])
            chosen[permanent.id] += more
            wanted -= more
        if wanted:
            raise IllegalMove("script-used-twice", Rule.PROLIFERATE, name=name)
    return tuple((+chosen).items())


def _damage_source(game: Game, name: steps.Name) -> int | Card:
    if name.card and not any(is_called(name, p) for p in game.state.permanents):
        return name.card
    return permanent_called(game, name, game.turn.active).id

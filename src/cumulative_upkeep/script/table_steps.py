"""The steps that report what happened at the table, as the engine's actions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..engine.game import Game
from ..model import action, limits
from ..model.card import Card
from ..model.errors import IllegalMove
from ..model.mana import GENERIC, MANA_TYPES, Mana, Pool, Symbols, pool_of
from ..model.position import Entry
from ..model.rules import Rule
from ..model.state import Permanent
from . import steps
from .naming import called, permanent_called, permanents_called, topmost_trigger


def actions_for(game: Game, step: steps.Step) -> Iterator[action.Action]:
    """Lazily, so that each name is looked up in the game that the last action left."""
    active = game.turn.active
    match step:
        case steps.Enter(entry, player):
            seats = (name for name in (active, *game.players) if not game.player(name).lost)
            player = player or next(seats)
            yield action.Enter(entry, player, _host(game, entry, player))
        case steps.Affect(verb, name):
            limits.ENTRIES.check(name.copies)
            newest = game.state.clock

            def usable(permanent: Permanent) -> bool:
                if name.copies > 1 and permanent.id >= newest:
                    return False
                if verb == "sacrifice":
                    return not _kept_by_attachment(game, permanent)
                return permanent.tapped != (verb == "tap") or verb not in ("tap", "untap")

            for _ in range(name.copies):
                yield action.Affect(verb, permanent_called(game, name, active, usable).id)
        case steps.Give(name, to):
            for _ in range(limits.ENTRIES.check(name.copies)):
                given = permanent_called(game, name, active, lambda p: p.controller != to)
                yield action.Give(given.id, to)
        case steps.Counters(name, amounts, by):
            changed = permanent_called(
                game,
                name,
                by or active,
                lambda p: all(n > 0 or p.counters_of(k) for k, n in amounts),
            )
            yield action.ChangeCounters(changed.id, amounts, by)
        case steps.Proliferate(names, by):
            yield action.Proliferate(_with_counters(game, names, by or active), by or active)
        case steps.Life(player, change):
            yield action.ChangeLife(player, change)
        case steps.Damage(to, amount, source):
            victim = to.text if to.text in game.players else permanent_called(game, to, active).id
            yield action.Damage(victim, amount, _damage_source(game, source) if source else None)
        case steps.AddMana(symbols, by):
            yield action.AddMana(by or active, _as_mana(symbols))
        case steps.MoveCards(verb, player, cards):
            yield action.MoveCards(verb, player, cards)
        case steps.ExtraTurn(player):
            yield action.ExtraTurn(player)
        case steps.Concede(player):
            yield action.Concede(player)
        case steps.AffectTrigger(verb, trigger):
            among = game.state.missed if verb == "late" else game.stack
            item = topmost_trigger(game, trigger, among)
            if item is None and verb in ("miss", "late"):
                item = topmost_trigger(game, replace(trigger, other=True), among)
            if item is None:
                key = "script-not-missed" if verb == "late" else "script-no-trigger"
                raise IllegalMove(key, Rule.TRIGGER_ON_STACK, name=trigger.card)
            yield action.AffectTrigger(verb, item.id)
        case _:
            raise TypeError(f"not a table action: {step!r}")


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
    if name.card and not any(called(name, p.handle, p.card) for p in game.state.permanents):
        return name.card
    return permanent_called(game, name, game.turn.active).id


def _as_mana(symbols: Symbols) -> Pool:
    """CR 106.10: a generic symbol adds colourless mana."""
    for symbol, _ in symbols:
        if symbol not in (GENERIC, *MANA_TYPES):
            raise IllegalMove("script-not-mana", Rule.MANA_POOL, symbol=f"{{{symbol}}}")
    return pool_of((Mana("C" if symbol == GENERIC else symbol), n) for symbol, n in symbols)

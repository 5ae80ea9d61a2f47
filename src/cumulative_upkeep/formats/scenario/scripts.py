"""A scenario's steps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, assert_never

from ...model import limits
from ...model.decision import Assume, Word
from ...model.errors import InputError
from ...model.mana import MANA_TYPES, Mana, pool_of
from ...model.state import State
from ...script import steps
from ...script.steps import Name, SourceName, TriggerName
from ...script.table_actions import BY_VERB, Operand
from ..words import counter_kind
from . import shapes
from .fields import shown, text, whole
from .names import Names, mana, on_line
from .positions import read_counters, read_debt, read_entry

_UNNAMED = Name("")


def read_script(script: Iterable[object], start: State) -> list[steps.Step]:
    """Steps that are already parsed, for a game that is set up."""
    cards = [*(p.card for p in start.permanents), *(c for p in start.players for c in p.owes)]
    names = Names((p.name for p in start.players), {card.name: card for card in cards})
    names.handles = dict.fromkeys(p.handle for p in start.permanents if p.handle)
    return [read_step(shapes.Step.model_validate(step), names, None) for step in script]


def read_step(step: shapes.Step, names: Names, line: int | None) -> steps.Step:
    with on_line(line):
        return replace(
            _action(step, names),
            choose=tuple(_choice(item, names) for item in step.choose),
            flips=tuple(
                f == "win" if isinstance(f, str) else f.call == f.lands for f in step.flips
            ),
            line=line,
        )


def _action(step: shapes.Step, names: Names) -> steps.Step:
    verb = step.verb
    sources = None if step.sources is None else _sources(step.sources, names)
    if form := BY_VERB.get(verb):
        values = {
            name: _argument(kind, names, *map(step.given, keys.split() or [verb]))
            for name, (kind, keys, _) in form.named_arguments().items()
        }
        return steps.Report(form.build(verb, values), sources)
    spending = None if step.spending is None else mana(step.spending)
    what: Any = getattr(step, verb)
    match verb:
        case "upkeep":
            order = tuple(name for item in step.order for name in _triggers(item, names))
            return steps.Upkeep(names.player(what), order)
        case "pay" | "decline":
            using = None if step.using is None else tuple(_using(u, names) for u in step.using)
            order_of_effects = _permanents(step.replacements, names)
            trigger = _trigger(what, names)
            return steps.Settle(trigger, verb == "pay", sources, using, order_of_effects, spending)
        case "resolve":
            return steps.ResolveStack(None if what == "all" else what)
        case "until":
            return steps.Until(what)
        case "mana":
            return steps.TapMana(_sources(what, names), names.optional_player(step.given("by")))
        case "activate":
            return steps.ActivateAbility(names.permanent(what), sources, step.ability, spending)
    raise AssertionError(verb)


def _argument(kind: Operand, names: Names, given: Any, *more: Any) -> Any:
    """One argument of a table action, from the values of its keys."""
    match kind:
        case Operand.PERMANENT:
            return names.permanent(given)
        case Operand.PERMANENTS:
            return _permanents(given, names)
        case Operand.PLAYER:
            return names.player(given)
        case Operand.ACTOR | Operand.PLAYER_OR_NONE:
            return names.optional_player(given)
        case Operand.VICTIM:
            return names.anything(given)
        case Operand.DAMAGE_SOURCE:
            return None if given is None else names.permanent(given)
        case Operand.TRIGGER:
            return _trigger(given, names)
        case Operand.ENTRY:
            entry = read_entry(given, names)
            whole(entry.copies, limits.COPIES, least=1)
            return entry
        case Operand.DEBT:
            return read_debt(given, names)
        case Operand.CHANGE | Operand.AMOUNT | Operand.COUNT | Operand.TRUTH | Operand.ZONE:
            return given
        case Operand.COUNTERS:
            removed = ((each, -amount) for each, amount in read_counters(*more).items())
            return *read_counters(given).items(), *removed
        case Operand.MANA:
            if any(symbol not in MANA_TYPES for symbol, _ in mana(given)):
                raise InputError("scenario-add-mana", mana=shown(given))
            return pool_of((Mana(symbol), amount) for symbol, amount in mana(given))
        case Operand.PRICE:
            return mana(given)
        case Operand.CARDS:
            return whole(given, limits.ZONE) if isinstance(given, int) else names.pile(given)
        case _:
            assert_never(kind)


def _permanents(items: Iterable[str], names: Names) -> tuple[Name, ...]:
    return tuple(names.permanent(item, several=True) for item in items)


def _trigger(item: str | shapes.NamedTrigger, names: Names) -> TriggerName:
    if isinstance(item, str):
        return TriggerName(names.permanent(item))
    giver = None if item.granted_by is None else names.permanent(item.granted_by)
    return TriggerName(names.permanent(item.card), giver, item.other)


def _triggers(item: str | shapes.NamedTrigger, names: Names) -> list[TriggerName]:
    """In an order, `2 Mystic Remora` names the next two triggers."""
    if not isinstance(item, str):
        return [_trigger(item, names)]
    name = names.permanent(item, several=True)
    return [TriggerName(replace(name, copies=1))] * limits.STACK.check(name.copies)


def _sources(items: Iterable[str | shapes.NamedSource], names: Names) -> tuple[SourceName, ...]:
    sources = []
    for item in items:
        if isinstance(item, str):
            sources.append(SourceName(names.permanent(item, several=True)))
        else:
            name = names.permanent(item.card, several=True)
            name = replace(name, copies=name.copies * item.count)
            made, feed = (None if text is None else mana(text) for text in (item.mana, item.feed))
            sources.append(SourceName(name, made, feed))
    return tuple(sources)


def _using(item: str | int | list[str | int | None] | None, names: Names) -> steps.Using:
    match item:
        case None:
            return _UNNAMED
        case list():
            return tuple(_card_of_several(card, names) for card in item)
        case int():
            return whole(item, limits.STEPS, least=1)
        case _ if item.lstrip().startswith("{"):
            return mana(item)
    return names.anything(item, several=True)


def _card_of_several(item: str | int | None, names: Names) -> Name:
    if isinstance(item, str):
        return names.anything(item, several=True)
    return replace(_UNNAMED, copies=1 if item is None else whole(item, limits.ZONE, least=1))


def _choice(item: str | int | dict[str, str | int | None] | None, names: Names) -> steps.Choice:
    if item is None or isinstance(item, bool):
        return item
    if item in ("win", "lose"):  # Which of several coins counts.
        return Name(str(item))
    if not isinstance(item, dict):
        return names.anything(text(item), several=True)
    match sorted(item.items()):
        case [("card", card), ("from", giver)]:
            return TriggerName(names.permanent(text(card)), names.permanent(text(giver)))
        case [("card", card), ("other", bool(other))]:
            return TriggerName(names.permanent(text(card)), other=other)
        case [("mode", mode)]:
            return Word("mode", str(whole(mode, limits.STEPS, least=1)))
        case [("counter", kind)]:
            return Word("counter", counter_kind(text(kind)))
        case [("x", x)]:
            return steps.ChooseX(whole(x, limits.COUNTERS))
        case [("assume", card)]:
            return Assume(names.card(text(card)))
        case [("opponent", player)]:
            return steps.Chooser(names.player(text(player)))
    shares = ((names.anything(key), whole(share, limits.COUNTERS)) for key, share in item.items())
    return steps.Shares(tuple(shares))

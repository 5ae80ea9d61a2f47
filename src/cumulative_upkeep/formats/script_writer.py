"""Script steps as a scenario file has them. It writes the steps that a plan is made of."""

import json
from collections.abc import Iterable
from typing import cast

from ..model.action import Enter
from ..model.decision import Assume, Word
from ..model.mana import Symbols
from ..model.position import Entry
from ..script import steps
from ..script.steps import Name, SourceName, TriggerName
from .results import Json


def script_json(script: Iterable[steps.Step]) -> list[Json]:
    return [step_json(step) for step in script]


def script_yaml(script: Iterable[Json]) -> str:
    """A `script:` key to put in a file. Values are in flow style, of which JSON is a part."""
    lines = ["script:"]
    for step in script:
        for nth, (key, value) in enumerate(step.items()):
            lines.append(f"  {' ' if nth else '-'} {key}: {json.dumps(value, ensure_ascii=False)}")
    return "\n".join(lines)


def step_json(step: steps.Step) -> Json:
    written = _action(step)
    written["choose"] = [_choice(choice) for choice in step.choose]
    written["flips"] = ["win" if won else "lose" for won in step.flips]
    return {key: value for key, value in written.items() if value is not None and value != []}


def _action(step: steps.Step) -> Json:
    match step:
        case steps.Upkeep(player, order):
            return {"upkeep": player, "order": [_trigger(name) for name in order]}
        case steps.Settle(trigger, pay, sources, using, replacements):
            return {
                "pay" if pay else "decline": _trigger(trigger),
                "with": _sources(sources or ()),
                "using": [_using(choice) for choice in using or ()],
                "replacements": [_name(name) for name in replacements],
            }
        case steps.ResolveStack(amount):
            return {"resolve": "all" if amount is None else amount}
        case steps.Until(until):
            return {"until": until}
        case steps.TapMana(sources, by):
            return {"mana": _sources(sources), "by": by}
        case steps.ActivateAbility(permanent, sources, ability):
            return {
                "activate": _name(permanent),
                "with": _sources(sources or ()),
                "ability": ability,
            }
        case steps.Report(Enter(entry)) if entry == Entry(entry.card):
            return {"enter": entry.card.name}  # A plan's land is the active player's.
    raise ValueError(f"not a step of a plan: {step!r}")


def _name(name: Name) -> str:
    return name.text if name.copies == 1 else f"{name.copies} {name.text}"


def _trigger(name: TriggerName) -> str | Json:
    if name.granted_by:
        return {"card": _name(name.card), "from": _name(name.granted_by)}
    return {"card": _name(name.card), "other": True} if name.other else _name(name.card)


def _sources(names: Iterable[SourceName]) -> list[str | Json]:
    return [
        {"card": _name(name.card), "mana": _mana(name.mana)} if name.mana else _name(name.card)
        for name in names
    ]


def _mana(symbols: Symbols) -> str:
    return "".join(f"{{{symbol}}}" * count for symbol, count in symbols)


def _using(choice: steps.Using) -> object:
    if isinstance(choice, int):
        return choice
    if isinstance(choice, Name):
        return _name(choice) if choice.text else None
    if choice and isinstance(choice[0], Name):
        return [_using(name) for name in choice]
    return _mana(cast(Symbols, choice))


def _choice(choice: steps.Choice) -> object:
    match choice:
        case Name():
            return _name(choice) if choice.text else None
        case Word("mode", mode):
            return {"mode": int(mode)}
        case Word(kind, text):
            return {kind: text}
        case steps.ChooseX(x):
            return {"x": x}
        case steps.Chooser(player):
            return {"opponent": player}
        case steps.Shares(shares):
            return {_name(name): amount for name, amount in shares}
        case Assume(card):
            return {"assume": card.name}
    return choice

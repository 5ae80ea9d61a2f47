"""Abilities in our own compact words, generated from their values.

A value is worded by the message that bears its tag in `codec.tags`, such as `ability-GainLife`.
`_slots` turns each of its fields into that message's arguments, which are named for its keys.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args

from ..codec import layout_of
from ..model import ability as a
from ..model import effect as do
from ..model import selector as s
from ..model import static
from ..model.ability import Ability
from ..model.card import Card
from ..model.cost import AllOf, Cost, PayLife, RemoveCounter, Sacrifice
from . import lexicon, nouns
from .costs import cost_text, symbols_text
from .lexicon import capitalized, keyword_name, sentence, series, type_name
from .messages import Language, message

Status = Literal["executed", "reminder", "not-executed"]
Slots = dict[str, str | int]

_CASES: tuple[nouns.Case, ...] = get_args(nouns.Case)
_FORMULAS = get_args(s.Amount)[1:]
_SELECTS: dict[tuple[type, str], nouns.Kind] = {
    (do.Search, "what"): "card",
    (a.Target, "graveyard_card"): "card",
    (do.ShieldFromSource, "what"): "source",
    (static.Protection, "quality"): "source",
    (static.PreventDamage, "source"): "source",
}
"""The selectors that are about something other than permanents."""


def status(ability: Ability) -> Status:
    """Whether the engine plays it, only shows it, or does not know it."""
    match ability:
        case a.NotExecuted():
            return "not-executed"
        case a.Reminder():
            return "reminder"
        case a.Keyword(name) if name not in a.EXECUTED_KEYWORDS:
            return "reminder"
    return "executed"


def describe(ability: Ability, language: Language = "en", amount: int | None = None) -> str:
    """One ability. `amount` is a reminder's current number; without it the formula is shown."""
    match ability:
        case a.NotExecuted(text) if text:
            return text
        case a.Keyword():
            return capitalized(_text(ability, language))
        case a.Reminder(topic) if amount is not None:
            ability = a.Reminder(topic, amount)
    text = capitalized(nouns.closed(_text(ability, language)))
    return text if isinstance(ability, a.CumulativeUpkeep) and text.endswith("}") else text + "."


def describe_change(change: do.Change, language: Language = "en") -> str:
    """What a permanent undergoes, to follow its name: `gets +1/+1`."""
    return nouns.closed(_text(change, language))


def describe_selector(selector: s.Selector, language: Language = "en") -> str:
    """`a creature you control`, in the nominative."""
    return nouns.closed(nouns.things(selector, language, case="nominative"))


def message_key(kind: type) -> str:
    """The key of the message that words values of this class."""
    return f"ability-{layout_of(kind).tag.partition('.')[2]}"


def _text(value: Any, language: Language) -> str:
    match value:
        case a.CumulativeUpkeep(cost):
            words = cost_text(cost, language)
            form = "mana" if words.startswith("{") else "action"
            return message(language, "ability-CumulativeUpkeep", cost=words, form=form)
        case a.Keyword(name, detail):
            completion = detail
            if detail[:1].isalpha():
                types = s.And(tuple(map(s.Is, detail.split())))
                completion = f"({describe_selector(types, language)})"
            return f"{keyword_name(name, language)} {completion}".strip()
        case s.Condition(amount, least, most):
            return _condition(amount, least, most, language)
        case a.Reminder(topic):
            key = f"reminder-{topic}"
        case _:
            key = message_key(type(value))
    letters: dict[s.Amount, str] = {}
    slots = {
        name: slot
        for field, part in layout_of(type(value)).parts(value)
        for name, slot in _slots(value, field, part, language, letters)
    }
    text = sentence(language, key, **(slots | _extras(value, slots, language)))
    for amount, letter in letters.items():
        text += f" ({letter} = {nouns.formula(amount, language)})"
    return text


def _slots(
    owner: object, name: str, value: Any, language: Language, letters: dict[s.Amount, str]
) -> Iterator[tuple[str, str | int]]:
    """A field's arguments: `name` to select a variant by, and `name_…` for each form of words."""
    match value:
        case None | ():
            yield name, "none"
        case bool():
            yield name, "yes" if value else "no"
        case int():
            yield from ((name, value), (f"{name}_text", str(value)))
        case s.Variable("x"):
            yield from ((name, 2), (f"{name}_text", "X"))
        case _ if isinstance(value, _FORMULAS):
            # It is worded as a plural, by a letter that is explained afterwards.
            yield from (
                (name, 2),
                (f"{name}_text", letters.setdefault(value, "NM"[len(letters) % 2])),
            )
        case s.Who():
            yield name, str(value)
            for case in _CASES:
                yield f"{name}_{case[:3]}", nouns.players(value, language, case)
        case s.Selector():
            yield name, "some"
            kind: nouns.Kind = _SELECTS.get((type(owner), name), "permanent")
            for quantity in (nouns.A, nouns.EACH):
                for case in _CASES:
                    words = nouns.things(value, language, quantity, case, kind=kind)
                    yield f"{name}_{quantity.determiner}_{case[:3]}", words
        case str():
            yield name, value
        case _ if isinstance(value, Cost):
            yield name, _cost(value, language)
        case (first, *_) if isinstance(first, do.Effect):
            yield name, _steps(value, language)
        case (first, *_) if isinstance(first, do.Change):
            yield name, series([_text(change, language) for change in value], "and", language)
        case (a.Mode(), *_):
            yield name, message(language, "ability-or-mode").join(_text(m, language) for m in value)
        case _ if isinstance(value, Ability | a.Trigger | a.Target | a.Mode | s.Condition):
            yield name, _text(value, language)


def _extras(value: object, slots: Slots, language: Language) -> Slots:
    """The arguments that are not one field's alone."""
    match value:
        case a.Target():
            kinds = [
                slots.get("permanent_a_nom"),
                value.player and message(language, "word-one-of", who=value.player),
                value.graveyard_card and sentence(language, "ability-buried", **slots),
                value.trigger and message(language, "ability-stacked"),
            ]
            return {"kinds": " / ".join(str(kind) for kind in kinds if kind)}
        case a.ManaAbility():
            return _mana_ability(value, language)
        case do.Gets():
            return {
                f"{size}_text": _signed(slots[f"{size}_text"]) for size in ("power", "toughness")
            }
        case do.AddTypes(types, subtypes):
            return {"types": ", ".join(type_name(word, language) for word in types + subtypes)}
        case do.SetLandType(land_type):
            if isinstance(land_type, int):
                return {"nth": land_type + 1, "land_type": "chosen"}
            return {"name": type_name(land_type, language)}
        case do.ReplaceColorWord(old, new):
            return {"old": _color(old, language), "new": _color(new, language)}
        case do.DealDamage() | static.PreventDamage():
            victims = [slots.get("players_dat"), slots.get("permanents_each_dat")]
            named = [str(each) for each in victims if each] or [message(language, "phrase-nothing")]
            return {"victims": series(named, "and", language)}
        case do.CreateTokens(token, amount):
            return {"tokens": _tokens(token, _quantity(amount, slots["amount_text"]), language)}
        case do.AddCounters(kind, _, amount) | static.EntersWithCounters(kind, amount):
            quantity = _quantity(amount, slots["amount_text"])
            return {"counters": nouns.counters(kind, language, quantity)}
        case do.RemoveCounters(_, of_kind, number, up_to):
            count = up_to if number is None else number
            text = slots.get("amount_text") or slots.get("up_to_text") or ""
            quantity = nouns.EACH if count is None else _quantity(count, text)
            return {"counters": nouns.counters(of_kind, language, quantity)}
        case static.CantGetCounters(kind=of_kind) | static.ModifyCounters(kind=of_kind):
            extras: Slots = {"counters": nouns.counters(of_kind, language, nouns.ALL)}
            if isinstance(value, static.ModifyCounters):
                extras["result"] = (
                    "⌊N ÷ 2⌋" if value.halved else nouns.linear("N", value.times, value.plus)
                )
            return extras
        case static.ProducesInstead(rows):
            swaps = [
                f"{describe_selector(selector, language)} → {_mana(kind)}"
                for selector, kind in rows
            ]
            return {"rows": ", ".join(swaps)}
        case a.LastCounterRemoved(kind):
            return {"counters": nouns.counters(kind, language, nouns.ALL)}
        case static.BonusMana(makes=types, pick="any"):
            return {"mana": series([_mana(kind) for kind in types], "or", language)}
        case (
            static.BonusMana(makes=types)
            | static.KeepMana(type=str() as types)
            | do.MakeMana(types)
        ):
            return {"mana": _mana(types)}
        case static.EntersTapped(unless):
            return {"form": "cost" if isinstance(unless, Cost) else slots["unless"]}
        case do.Gains(ability):
            return {"form": "keyword" if isinstance(ability, a.Keyword) else "quoted"}
    return {}


def _steps(effects: Sequence[do.Effect], language: Language) -> str:
    return message(language, "ability-then").join(_text(effect, language) for effect in effects)


def _cost(cost: Cost, language: Language) -> str:
    """A cost within a sentence, its parts listed as before an activated ability's colon."""
    parts = cost.parts if isinstance(cost, AllOf) else (cost,)
    texts = [cost_text(part, language) for part in parts]
    return ", ".join(text[:1].lower() + text[1:] for text in texts)


def _mana_ability(ability: a.ManaAbility, language: Language) -> Slots:
    tapped = ability.taps_other and nouns.things(~s.TAPPED & ability.taps_other & s.YOURS, language)
    price = [
        ability.mana and symbols_text(ability.mana),
        ability.taps and "{T}",
        ability.life and _cost(PayLife(ability.life), language),
        ability.removes and _cost(RemoveCounter(kind=ability.removes), language),
        tapped and message(language, "ability-cost-taps-other", what=tapped),
        ability.discards_hand and message(language, "ability-cost-discards-hand"),
        ability.from_hand and message(language, "ability-cost-from-hand"),
        ability.sacrifices_other and _cost(Sacrifice(ability.sacrifices_other), language),
        ability.sacrifices and _cost(Sacrifice(s.THIS), language),
    ]
    joint: Literal["and", "or"] = "and" if ability.limited_to == "each-color" else "or"
    return {
        "among_all": nouns.things(ability.among or s.ANY, language, nouns.ALL),
        "price": ", ".join(str(part) for part in price if part) or "{0}",
        "makes": series([_mana(run) for run in ability.makes], joint, language),
    }


def _condition(amount: s.Amount, least: int, most: int | None, language: Language) -> str:
    if least == 1 and most is None and isinstance(amount, s.Count):
        what = describe_selector(amount.selector, language)
        return message(language, "ability-exists", what=what)
    if least == 1 and most is None and isinstance(amount, s.Smaller):
        both = [_condition(each, 1, None, language) for each in (amount.first, amount.second)]
        return series(both, "and", language)
    formula = nouns.closed(nouns.formula(amount, language))
    if most is None:
        return f"{formula} ≥ {least}"
    if least == most:
        return f"{formula} = {most}"
    return f"{least} ≤ {formula} ≤ {most}"


def _tokens(token: Card, quantity: nouns.Quantity, language: Language) -> str:
    text = nouns.tokens(token, language, quantity)
    others = [ability for ability in token.abilities if not isinstance(ability, a.Keyword)]
    return text + "".join(f" [{_text(ability, language)}]" for ability in others)


def _quantity(amount: s.Amount, text: str | int) -> nouns.Quantity:
    return nouns.A if amount == 1 else nouns.Quantity("number", str(text), plural=True)


def _color(color: str, language: Language) -> str:
    return lexicon.row(language, f"adjective-{color}")[0].replace("~", "")


def _signed(number: str | int) -> str:
    return str(number) if str(number).startswith("-") else f"+{number}"


def _mana(types: str) -> str:
    return "".join(f"{{{kind}}}" for kind in types)

"""Mana abilities (CR 605)."""

import re
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from ...model import effect as do
from ...model.ability import Ability, ManaAbility, NotExecuted
from ...model.errors import InputError
from ...model.mana import COLORS, parse_symbols
from ...model.selector import THIS, YOURS, Condition, CountersOn, Who
from ...model.static import BonusMana
from .phrases import COUNTER, NUMBER, Unread, amount, condition, number, opposite, selector

RUN = r"(?:\{[WUBRGC]\}){1,20}"
MOST_COMBINED = 3
"""The ways to combine more mana than this are too many to list."""

_ADDS = r"\b[Aa]dds? (?:\{|[^.]{0,60}\bmana\b|[^.]{0,30}\{[WUBRGC]\})"
_BESIDE_THE_POINT = re.compile(
    r"(?:If|When) (?:that|this) mana is spent (?:on|to cast) .+"
    r"|(?:If|When) you (?:spend this mana to|next) cast .+"
    r"|Draw a card at the beginning of the next turn's upkeep"
    r"|This mana can't be spent to cast .+"
)
"""Further sentences that change neither the mana nor its price."""


def looks_like_mana_ability(line: str) -> bool:
    """CR 605.1: it could add mana, has no target, and is no loyalty ability."""
    if re.search(r"\b(?:[Cc]reates?|emblem)\b[^\"]*\"", line):
        line = line.partition('"')[0]  # The quoted ability is another object's.
    if re.search(r"\btap(?:s|ped)?\b[^.]* for (?:mana|\{C\})", line):
        return re.search(rf"{_ADDS}|\bproduces\b", line) is not None
    cost, _, effect = line.partition(": ")
    loyalty = re.fullmatch(r"\[?[+−-]?[0-9X]+\]?", cost)
    targets = re.search(r"\b[Tt]arget\b", effect)
    return not loyalty and not targets and re.search(_ADDS, effect) is not None


def run_of(symbols: str) -> str:
    """`{B}{B}` is `BB`."""
    return re.sub("[{}]", "", symbols)


def mana_abilities(line: str) -> list[Ability]:
    """What one line says. It raises `Unread` unless all that bears on the mana is understood."""
    if match := re.fullmatch(
        rf"Whenever (?:(.+) is tapped|(you|a player) taps? (.+)) for mana, "
        rf"(?:its controller adds|that player adds|add) an additional ({RUN})\.",
        line,
    ):
        tapped = selector(match[1] or match[3])
        return [BonusMana(tapped & YOURS if match[2] == "you" else tapped, run_of(match[4]))]
    match = re.fullmatch(r"([^:]+): Add (.+)\.", line)
    if not match:
        raise Unread
    made, *riders = match[2].split(". ")
    abilities = [_making(_costing(match[1]), made)]
    rest: list[Ability] = []
    for rider in riders:
        if _BESIDE_THE_POINT.fullmatch(rider):
            rest.append(NotExecuted())
        elif re.fullmatch(r"Spend this mana only to cast (?!.*\b(?:pay|costs?)\b).+", rider):
            # Which spells is not kept. What matters here is that it pays no upkeep (CR 106.6).
            abilities = [replace(ability, only_for="spell") for ability in abilities]
            rest.append(NotExecuted())
        elif _is_unread_bonus(made, rider):
            rest.append(NotExecuted(mana=True))
        else:
            abilities = [new for ability in abilities for new in _with_rider(ability, rider)]
    return [*abilities, *rest]


def _is_unread_bonus(made: str, rider: str) -> bool:
    """More of the same mana on a condition that we can't test. The plain amount is still sure."""
    match = re.fullmatch(rf"If (.+), add (?:{re.escape(made)}){{2,}} instead", rider)
    try:
        if match:
            condition(match[1])
    except Unread:
        return True
    return False


def _costing(cost: str) -> ManaAbility:
    ability = ManaAbility((), taps=False)
    for part in cost.replace(" and sacrifice it", ", Sacrifice ~").split(", "):
        if part == "{T}":
            ability = replace(ability, taps=True)
        elif part == "Sacrifice ~":
            ability = replace(ability, sacrifices=True)
        elif match := re.fullmatch(rf"Pay ({NUMBER}) life", part):
            ability = replace(ability, life=number(match[1]))
        elif match := re.fullmatch(rf"Remove an? ({COUNTER}) counter from ~", part):
            ability = replace(ability, removes=match[1])
        elif "X" in part:
            raise Unread
        else:
            try:
                ability = replace(ability, mana=parse_symbols(part))
            except InputError:
                raise Unread from None
    if not (ability.taps or ability.sacrifices):
        raise Unread  # A source is used once in a payment, and this could be used again.
    return ability


def _making(ability: ManaAbility, text: str) -> ManaAbility:
    if match := re.fullmatch(r"(\{.\}|one mana of the chosen color) for each (.+)", text):
        return replace(_making(ability, match[1]), times=amount(match[2]))
    if match := re.fullmatch(r"an amount of (\{.\}) equal to the number of (.+)", text):
        return replace(_making(ability, match[1]), times=amount(match[2]))
    if match := re.fullmatch(r"X mana of any one color, where X is the number of (.+)", text):
        return replace(ability, makes=COLORS, times=amount(match[1]))
    if re.fullmatch(rf"{RUN}(?:(?:, {RUN}){{0,8}},? or {RUN})?", text):
        return replace(ability, makes=tuple(map(run_of, re.findall(RUN, text))))
    if text == "one mana of any color in your commander's color identity":
        return replace(ability, makes=COLORS, limited_to="commander")
    if text == "one mana of the chosen color":
        return replace(ability, makes=COLORS, limited_to="chosen")
    if text == "two mana of different colors":
        return replace(ability, makes=tuple(map("".join, combinations(COLORS, 2))))
    if match := re.fullmatch(rf"(one) mana of any color|({NUMBER}) mana of any one color", text):
        return replace(ability, makes=tuple(c * number(match[1] or match[2]) for c in COLORS))
    match = re.fullmatch(
        rf"({NUMBER}) mana in any combination of (?:colors|\{{([WUBRG])\}} and/or \{{([WUBRG])\}})",
        text,
    )
    if match and number(match[1]) <= MOST_COMBINED:
        colors = (match[2], match[3]) if match[2] else COLORS
        mixes = combinations_with_replacement(colors, number(match[1]))
        return replace(ability, makes=tuple(map("".join, mixes)))
    raise Unread


def either_or_chosen(line: str) -> list[str]:
    """A line that offers a colour or the chosen one, as the two abilities that it amounts to."""
    match = re.fullmatch(rf"(\{{T\}}: Add )({RUN}) or (one mana of the chosen color\.)", line)
    return [f"{match[1]}{match[2]}.", match[1] + match[3]] if match else [line]


def _with_rider(ability: ManaAbility, rider: str) -> list[ManaAbility]:
    """The ability as a further sentence changes it. "Instead" splits it into cases."""
    if match := re.fullmatch(rf"~ deals ({NUMBER}) damage to you", rider):
        return [replace(ability, damage=number(match[1]))]
    if ability.condition is None:
        if match := re.fullmatch(r"Activate only if (.+)", rider):
            return [replace(ability, condition=condition(match[1]))]
        if match := re.fullmatch(rf"If (.+), (?:add ({RUN}) instead|instead add (.+))", rider):
            held = condition(match[1])
            better = _making(replace(ability, condition=held), match[2] or match[3])
            return [replace(ability, condition=opposite(held)), better]
    return [replace(ability, then=(*ability.then, _effect(rider)))]


def _effect(sentence: str) -> do.Effect:
    if sentence == "Draw a card":
        return do.DrawCards()
    if match := re.fullmatch(rf"(You gain|Each opponent gains) ({NUMBER}) life", sentence):
        return do.GainLife(number(match[2]), Who.YOU if match[1] == "You gain" else Who.OPPONENTS)
    if match := re.fullmatch(rf"Put an? ({COUNTER}) counter on ~", sentence):
        return do.AddCounters(match[1], THIS)
    if match := re.fullmatch(rf"If there are no ({COUNTER}) counters on ~, sacrifice it", sentence):
        return do.If(Condition(CountersOn(match[1]), most=0), (do.SacrificeThis(),))
    raise Unread

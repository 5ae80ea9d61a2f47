"""Mana abilities (CR 605)."""

import re
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from ...model import effect as do
from ...model.ability import Ability, Limitation, ManaAbility
from ...model.errors import InputError
from ...model.mana import COLORS, MANA_TYPES, parse_symbols
from ...model.selector import THIS, YOURS, Condition, CountersOn, Selector, Who
from ...model.static import BonusMana
from .patterns import Unread
from .phrases import COUNTER, NUMBER, amount, condition, group, number, opposite, selector
from .unread import HARMLESS, unread

RUN = r"(?:\{[WUBRGC]\}){1,20}"
MOST_COMBINED = 3
"""The ways to combine more mana than this are too many to list."""

_BESIDE_THE_POINT = re.compile(
    r"(?:If|When) (?:that|this) mana is spent (?:on|to cast) .+"
    r"|(?:If|When) you (?:spend this mana to|next) cast .+"
    r"|Draw a card at the beginning of the next turn's upkeep"
)
"""Further sentences that change neither the mana nor its price."""
_LOOKS_AT: dict[str, tuple[Limitation, tuple[str, ...]]] = {
    r"one mana of any color that (.+) could produce": ("producible", COLORS),
    r"one mana of any type that (.+) could produce": ("producible", MANA_TYPES),
    r"one mana of any color among (.+)": ("their-colors", COLORS),
    r"one mana of any of (~)'s colors": ("their-colors", COLORS),
    r"one mana of each color among (.+)": ("each-color", COLORS),
}
_OUT_OF_SIGHT = r"one mana of (?:any of the exiled cards?'s? colors|~'s last noted type)"


def run_of(symbols: str) -> str:
    """`{B}{B}` is `BB`."""
    return re.sub("[{}]", "", symbols)


def mana_abilities(line: str) -> list[Ability]:
    """What one line says. It raises `Unread` unless all that bears on the mana is understood."""
    if match := re.fullmatch(
        r"Whenever (?:(.+) is tapped|(you|a player) taps? (.+)) for mana, "
        r"(?:its controller adds|that player adds|add) (.+)\.",
        line,
    ):
        tapped = selector(match[1] or match[3])
        return list(_bonuses(tapped & YOURS if match[2] == "you" else tapped, match[4]))
    line = re.sub(
        r"For (each color among .+), add one mana of that color", r"Add one mana of \1", line
    )
    match = re.fullmatch(r"([^:]+): Add (.+)\.", line)
    if not match:
        raise Unread
    made, *riders = match[2].split(". ")
    abilities = [_making(_costing(match[1]), made)]
    rest: list[Ability] = []
    for rider in riders:
        if _BESIDE_THE_POINT.fullmatch(rider):
            rest.append(unread(rider + "."))
        elif re.fullmatch(r"Spend this mana only to cast (?!.*\b(?:pay|costs?)\b).+", rider):
            # Which spells is not kept. What matters here is that it pays no upkeep (CR 106.6).
            abilities = [replace(ability, only_for="spell") for ability in abilities]
            rest.append(HARMLESS)
        elif re.fullmatch(r"This mana can't be spent to cast .+", rider):
            rest.append(HARMLESS)
        elif _is_unread_bonus(made, rider):
            rest.append(unread(line))
        else:
            abilities = [new for ability in abilities for new in _with_rider(ability, rider)]
    return [*abilities, *rest]


def _bonuses(tapped: Selector, text: str) -> list[BonusMana]:
    if match := re.fullmatch(rf"an additional ({RUN})", text):
        return [BonusMana(tapped, run_of(match[1]))]
    if text == "an additional one mana of the chosen color":
        return [BonusMana(tapped, "".join(COLORS), pick="chosen")]
    if re.fullmatch(r"one mana of any type that (?:land|permanent) produced", text):
        return [BonusMana(tapped, "".join(MANA_TYPES), pick="same")]
    if match := re.fullmatch(
        r"an additional (?:(one) mana of any color|(two) mana in any combination of colors)", text
    ):
        return [BonusMana(tapped, "".join(COLORS), pick="any")] * number(match[1] or match[2])
    raise Unread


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
    if re.fullmatch(r"Exile (?:~|this card) from your hand", cost):
        return ManaAbility((), taps=False, from_hand=True)
    ability = ManaAbility((), taps=False)
    for part in cost.replace(" and sacrifice it", ", Sacrifice ~").split(", "):
        ability = _with_cost(ability, part)
    bounds = ability.taps_other, ability.sacrifices_other, ability.removes, ability.life
    if (ability.taps_other and ability.sacrifices_other) or (
        ability.is_repeatable and not any(bounds)
    ):
        raise Unread  # The solver needs a bound on the activations, and one helper for each.
    return ability


def _with_cost(ability: ManaAbility, part: str) -> ManaAbility:
    if part == "{T}":
        return replace(ability, taps=True)
    if part == "Sacrifice ~":
        return replace(ability, sacrifices=True)
    if part == "Discard your hand":
        return replace(ability, discards_hand=True)
    if match := re.fullmatch(r"Sacrifice (an? .+|another .+)", part):
        return replace(ability, sacrifices_other=selector(match[1]))
    if match := re.fullmatch(r"Tap (an|another) untapped (.+) you control", part):
        what = selector(match[2])
        return replace(ability, taps_other=what if match[1] == "an" else what & ~THIS)
    if match := re.fullmatch(rf"Pay ({NUMBER}) life", part):
        return replace(ability, life=number(match[1]))
    if match := re.fullmatch(rf"Remove an? ({COUNTER}) counter from ~", part):
        return replace(ability, removes=match[1])
    if "X" in part:
        raise Unread
    try:
        return replace(ability, mana=parse_symbols(part))
    except InputError:
        raise Unread from None


def _making(ability: ManaAbility, text: str) -> ManaAbility:
    if match := re.fullmatch(r"(\{.\}|one mana of the chosen color) for each (.+)", text):
        return replace(_making(ability, match[1]), times=amount(match[2]))
    if match := re.fullmatch(r"an amount of (\{.\}) equal to the number of (.+)", text):
        return replace(_making(ability, match[1]), times=amount(match[2]))
    if match := re.fullmatch(r"X mana of any one color, where X is the number of (.+)", text):
        return replace(ability, makes=COLORS, times=amount(match[1]))
    if ability.from_hand and not re.fullmatch(RUN, text):
        raise Unread
    if re.fullmatch(rf"{RUN}(?:(?:, {RUN}){{0,8}},? or {RUN})?", text):
        return replace(ability, makes=tuple(map(run_of, re.findall(RUN, text))))
    if text == "one mana of any color in your commander's color identity":
        return replace(ability, makes=COLORS, limited_to="commander")
    if text == "one mana of the chosen color":
        return replace(ability, makes=COLORS, limited_to="chosen")
    if re.fullmatch(_OUT_OF_SIGHT, text):
        return replace(ability, makes=COLORS, limited_to="unseen")
    for pattern, (limited_to, makes) in _LOOKS_AT.items():
        if match := re.fullmatch(pattern, text):
            return replace(ability, makes=makes, limited_to=limited_to, among=group(match[1]))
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
    if rider == "Activate only as an instant":
        return [replace(ability, as_instant=True)]
    if ability.from_hand or ability.is_repeatable:
        raise Unread  # The engine follows a further sentence once for each permanent.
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

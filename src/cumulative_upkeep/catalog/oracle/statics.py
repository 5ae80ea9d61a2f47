"""Static abilities: what changes, replaces, prevents or forbids something."""

import re
from functools import partial

from ...model import effect as do
from ...model import static
from ...model.ability import Ability
from ...model.mana import BASIC_LAND_TYPES, COLOR_NAMES
from ...model.selector import (
    ANY,
    ARTIFACT,
    ATTACHED,
    CREATURE,
    ENCHANTMENT,
    LAND,
    THEIRS,
    THIS,
    Amount,
    Scaled,
    Who,
)
from .patterns import Match, Patterns, Unread
from .phrases import COUNTER, NUMBER, PLAYERS, amount, condition, group, number, players, selector
from .unread import HARMLESS

STATICS = Patterns[list[Ability]]()
_reads = STATICS.reads

_BASIC_TYPE = "|".join(BASIC_LAND_TYPES)
_COLOR_OF = {name: color for color, name in COLOR_NAMES.items()}
_TO_EXILE = r"graveyard from anywhere, (?:exile it instead|instead exile it)"
# A gap is one word wide: a longer one would let a clause that we don't play pass unread.
_PLAIN: dict[str, tuple[Ability, ...]] = {
    r"If you would draw a card \w+ your library has no cards \w+ it, you win \w+ game instead": (
        static.WinInsteadOfEmptyDraw(),
    ),
    r"If a player would gain life, \w+ player gains no life instead": (static.NoLifeGain(),),
    r"Your life total can't change": (static.YourLifeCantChange(),),
    r"You can't lose \w+ game and your opponents can't win \w+ game": (static.YouCantLose(),),
    r"You have hexproof": (static.YouHaveHexproof(),),
    r"Damage can't be prevented": (static.DamageCantBePrevented(),),
    r"Damage that would reduce your life \w+ to less than 1 reduces \w+ to 1 instead": (
        static.LifeFloor(1),
    ),
    r"Each player can't draw more \w+ one card each turn": (static.DrawLimit(1),),
    r"Spells and abilities your opponents \w+ can't cause \w+ to sacrifice permanents": (
        static.OpponentsCantMakeYouSacrifice(),
    ),
    r"Players can't pay life or sacrifice creatures to cast \w+ or activate abilities": (
        static.NoLifeOrCreaturesForAbilities(),
    ),
    r"If an effect would create one \w+ more tokens under your control, "
    r"\w+ creates twice that many \w+ those tokens instead": (static.DoubleYourTokens(),),
    r"If you would flip a coin, instead flip two \w+ and ignore one": (static.FlipTwoKeepOne(),),
    r"If you would lose unspent mana, \w+ mana becomes colorless instead": (
        static.LostManaTurnsColorless(),
    ),
    r"Counters can't be put on artifacts, creatures, enchantments, or lands": (
        static.CantGetCounters(ARTIFACT | CREATURE | ENCHANTMENT | LAND),
    ),
    r"If an opponent would put one \w+ more counters on a permanent or player, "
    r"\w+ put half that many \w+ each of those kinds \w+ counters on that permanent or player "
    r"instead, rounded down": (static.ModifyCounters(ANY, halved=True, put_by=Who.OPPONENTS),),
    r"~ can't have counters put on it": (static.CantGetCounters(THIS),),
    rf"If a card would be put into an opponent's {_TO_EXILE}": (
        static.ExileInsteadOfGraveyard(Who.OPPONENTS, tokens_too=False),
    ),
    rf"If a card or token would be put into a {_TO_EXILE}": (
        static.ExileInsteadOfGraveyard(Who.EVERYONE, tokens_too=True),
    ),
    rf"If a card or token would be put into your {_TO_EXILE}": (
        static.ExileInsteadOfGraveyard(Who.YOU, tokens_too=True),
    ),
    r"You control enchanted \w+": (static.Continuous(ATTACHED, (do.Control(),)),),
}
for _sentence, _abilities in _PLAIN.items():
    _reads(rf"{_sentence}\.")(partial(lambda found, _: list(found), _abilities))


# Steps


@_reads(r"(?:Skip your|Players skip their) (upkeep|draw) steps?(?: if (.+))?\.")
def _skips(match: Match) -> list[Ability]:
    who = Who.YOU if match[0].startswith("Skip") else Who.EVERYONE
    if match[1] == "upkeep":
        return [static.SkipUpkeep(who, condition(match[2]) if match[2] else None)]
    if match[2]:
        raise Unread
    return [static.SkipDraw(who)]


@_reads(
    r"(.+) (?:doesn't|don't) untap during "
    r"(?:your|its controller's|their controllers') untap steps?\."
)
def _stays_tapped(match: Match) -> list[Ability]:
    if "your" in match[0].split()[-3:] and match[1] != "~":
        raise Unread
    return [static.DoesNotUntap(group(match[1]))]


# Mana


@_reads(r"(You|Players) don't lose unspent (?:(\w+) )?mana as steps and phases end\.")
def _keeps_mana(match: Match) -> list[Ability]:
    if match[2] and match[2] not in _COLOR_OF:
        raise Unread
    return [static.KeepMana(players(match[1]), _COLOR_OF.get(match[2]))]


@_reads(
    r"If you tap a permanent for mana, it produces "
    r"(twice|three times) as much of that mana instead\."
)
def _multiplies_mana(match: Match) -> list[Ability]:
    return [static.DoubleYourMana(2 if match[1] == "twice" else 3)]


@_reads(r"Activated abilities of (.+) can't be activated( unless they're mana abilities)?\.")
def _stops_abilities(match: Match) -> list[Ability]:
    return [static.CantActivate(group(match[1]), spares_mana=bool(match[2]))]


@_reads(r"During your turn, your opponents can't cast spells or activate abilities of (.+)\.")
def _stops_abilities_on_your_turn(match: Match) -> list[Ability]:
    return [static.CantActivate(group(match[1]) & THEIRS, on_your_turn=True), HARMLESS]


# Life, damage and counters


@_reads(rf"({PLAYERS}) can't gain life\.")
def _no_life_gain(match: Match) -> list[Ability]:
    return [static.CantGainLife(players(match[1]))]


@_reads(r"Prevent all damage that would be dealt to (?:(you)|(?!.* by )(.+))\.")
def _prevents(match: Match) -> list[Ability]:
    return [
        static.PreventDamage(Who.YOU) if match[1] else static.PreventDamage(None, group(match[2]))
    ]


@_reads(
    rf"If (?:one or more (?:({COUNTER}) )?counters would be put"
    r"|(an effect|you) would put one or more counters)"
    r" on (.+?)(?: or player| or on yourself)?, (?:it puts |put )?(twice )?that many"
    rf"(?: (plus|minus) ({NUMBER}))? (?:of (?:each of those kinds of|those) |{COUNTER} )counters "
    r"(?:are put )?on (?:it|that \w+)(?: or player)? instead\."
)
def _modifies_counters(match: Match) -> list[Ability]:
    kind, by, on, twice, sign, more = match.groups()
    plus = (-1 if sign == "minus" else 1) * number(more) if more else 0
    put_by = Who.YOU if by == "you" else Who.EVERYONE
    return [static.ModifyCounters(selector(on), 2 if twice else 1, plus, kind=kind, put_by=put_by)]


# Types, abilities and sizes


@_reads(
    rf"(.+) (?:are|is an?) ({_BASIC_TYPE})s?"
    r"( in addition to (?:its|their) other (?:land )?types)?\."
)
def _land_type(match: Match) -> list[Ability]:
    lands = group(match[1])
    if not re.search(rf"\b(?:[Ll]and|{_BASIC_TYPE})s?\b", match[1]):
        raise Unread
    change = do.AddTypes(subtypes=(match[2],)) if match[3] else do.SetLandType(match[2])
    return [static.Continuous(lands, (change,))]


@_reads(
    r"(Lands you control|Enchanted land) (?:are|is) every basic land type "
    r"in addition to .+ other types\."
)
def _every_land_type(match: Match) -> list[Ability]:
    return [static.Continuous(group(match[1]), (do.AddTypes(subtypes=tuple(BASIC_LAND_TYPES)),))]


@_reads(r"(.+) loses? all abilities(?: and ha(?:ve|s) base power and toughness ([0-9])/([0-9]))?\.")
def _loses_abilities(match: Match) -> list[Ability]:
    size = (do.BaseSize(int(match[2]), int(match[3])),) if match[2] else ()
    return [static.Continuous(group(match[1]), (do.LosesAbilities(), *size))]


@_reads(r"(.+?) gets? ([+-][0-9]{1,2})/([+-][0-9]{1,2})(?: for each (.+))?\.")
def _gets(match: Match) -> list[Ability]:
    def total(change: str) -> Amount:
        if not (match[4] and int(change)):
            return int(change)
        if int(change) < 0 or match[1] != "~":  # An amount is never negative (CR 107.1b).
            raise Unread
        return amount(match[4]) if int(change) == 1 else Scaled(amount(match[4]), int(change))

    return [static.Continuous(group(match[1]), (do.Gets(total(match[2]), total(match[3])),))]

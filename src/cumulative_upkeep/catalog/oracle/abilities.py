"""A permanent's rules text, line by line, as the abilities that the engine plays."""

import re
from contextlib import suppress
from itertools import chain

from ...model import ability as a
from ...model import cost, static
from ...model import effect as do
from ...model.ability import Ability, Keyword, ManaAbility, NotExecuted, activated, when
from ...model.card import PERMANENT_TYPES
from ...model.errors import InputError
from ...model.mana import BASIC_LAND_TYPES, COLOR_NAMES
from ...model.selector import ANY, LAND, THIS, CardsIn, Condition, Is
from .mana import either_or_chosen, mana_abilities
from .patterns import Match, Patterns, Unread
from .phrases import COUNTER, NUMBER, condition, group, number, opposite, selector
from .statics import STATICS
from .triggers import TRIGGERS, debt
from .unread import HARMLESS, unread, unread_spell

KEYWORDS = a.EXECUTED_KEYWORDS | {
    "banding", "deathtouch", "defender", "double strike", "fear", "first strike", "flanking",
    "flash", "flying", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
}  # fmt: skip
_PHRASES: dict[str, Ability] = {
    **{name: Keyword(name) for name in KEYWORDS},
    **{f"{kind.lower()}walk": Keyword("landwalk", kind) for kind in BASIC_LAND_TYPES},
    **{
        f"protection from {name}": static.Protection(Is(color))
        for color, name in COLOR_NAMES.items()
    },
}
_BASIC_TYPE = "|".join(BASIC_LAND_TYPES)
_ITSELF = r"\b[Tt]his (?:artifact|creature|enchantment|land|permanent|spell|token|[A-Z][a-z]+)\b"
_BEFORE_A_NAME = (
    r"((?m:^)|[.,:—] |\b(?:[Aa]s|[Ii]f|on|to|by|When|Whenever|from|cast|[Ss]acrifice|have|and|or) )"
)
_AS_A_SUBJECT = r" (?:enters|gets|deals|has|doesn't|dies|is|attacks|leaves|becomes)\b|\."
_GATE = re.compile(r"LEVEL \d|STATION \d|\d+\+ \||.*: Level \d")
"""What follows holds only from some level on (CR 711, 716, 721)."""

LONGEST_LINE = 400
"""No pattern fits a longer one, and a made-up one could nest without end."""

_ABILITY_WORD = re.compile(
    r"^(?:Alliance|Constellation|Converge|Coven|Delirium|Domain|Eerie|Enrage|Ferocious|Formidable"
    r"|Hellbent|Imprint|Landfall|Magecraft|Metalcraft|Morbid|Raid|Revolt|Threshold|Vivid) — "
)
"""These mean nothing by themselves (CR 207.2c). Other words before a dash may be keywords."""
_CHAPTER = re.compile(r"[IV]+(?:, [IV]+)* — ")

_LINES = Patterns[list[Ability]]()
_reads = _LINES.reads


def rules_lines(name: str, text: str) -> list[str]:
    """The lines in today's wording, without reminder text, and with `~` for the card itself."""
    text = re.sub(r" ?\([^()]*\)", "", text).replace("’", "'").replace("\xa0", " ")
    text = re.sub("[“”]", '"', text).replace("\n•", " •")
    text = re.sub(r"\b(enters?) the battlefield", r"\1", text)
    whole = name.removeprefix("A-").partition(" (")[0]
    titled = whole.partition(",")[0]
    short = re.split(r" of | the |(?<=s) (?=[A-Z])", titled)[0]  # A last "s" is no plural here.
    for own in filter(None, dict.fromkeys((name, whole, titled, short))):
        if own in text:
            # Only as a subject or an object: a card may be named "Forest" or "Wall of Ice".
            after = _AS_A_SUBJECT if own == short != titled else r"[ .,:]|'s "
            text = re.sub(rf"{_BEFORE_A_NAME}{re.escape(own)}(?={after})", r"\1~", text)
    lines = (line.strip() for line in re.sub(_ITSELF, "~", text).splitlines())
    return [_ABILITY_WORD.sub("", line) for line in lines if line]


def read_abilities(type_line: str, lines: list[str]) -> tuple[Ability, ...]:
    """The text that is not executed comes last."""
    words = type_line.split()
    found: list[Ability] = []
    if "Instant" in words or "Sorcery" in words:
        for line in lines:
            with suppress(Unread):
                found.append(debt(line))
        return (*found, *unread_spell(lines, "Instant" in words)) if lines else ()
    gated = "Room" in words  # Its doors may be locked (CR 709.5).
    chooses = any(re.search(r"As (?:~|it) enters, choose a color", line) for line in lines)
    for line in chain.from_iterable(map(either_or_chosen, lines)):
        gated = gated or _GATE.match(line) is not None
        read = [unread(line)] if gated or len(line) > LONGEST_LINE else _read_line(line)
        found += [unread(line)] if any(map(_needs_choice, read)) and not chooses else read
    if "Aura" in words and not any(isinstance(ability, static.Enchant) for ability in found):
        found = [static.Enchant(ANY), *found]
    if any(map(_CHAPTER.match, lines)):
        found = [static.EntersWithCounters("lore", 1), *found]  # CR 714.3a
    flags = dict.fromkeys(ability for ability in found if isinstance(ability, NotExecuted))
    return (*(ability for ability in found if ability not in flags), *flags)


def _needs_choice(ability: Ability) -> bool:
    is_bonus = isinstance(ability, static.BonusMana) and ability.pick == "chosen"
    return is_bonus or (isinstance(ability, ManaAbility) and ability.limited_to == "chosen")


def _read_line(line: str) -> list[Ability]:
    for read in (_LINES.read, mana_abilities, STATICS.read, TRIGGERS.read, _keywords):
        with suppress(Unread):
            return read(line)
    return [unread(line)]


def _keywords(line: str) -> list[Ability]:
    if re.search(r'[.:"—•|]', line):
        raise Unread
    first, *others = parts = re.split("[,;] ", line)
    if others:
        return [each for part in parts for each in _read_line(part[:1].upper() + part[1:])]
    return [] if first == "Devoid" else [_PHRASES.get(first.lower()) or unread(first)]


@_reads(r"((?:[\w ]+[,;] )*)([Cc]umulative upkeep\b.*)")
def _cumulative_upkeep(match: Match) -> list[Ability]:
    from ..grammar import own_upkeeps  # Few cards need it, and it is slow to load.

    before = re.split("[,;] ", match[1].lower())[:-1]
    if any(len(part.split()) > 3 for part in before):
        raise Unread  # A sentence, not a list of keywords.
    line, after = match[2].replace("~", "this permanent"), ""
    if mana_cost := re.fullmatch(r"([^—]+?\})[,;] ([a-z].*)", line):
        line, after = mana_cost.groups()
    try:
        upkeeps: list[Ability] = [*map(a.CumulativeUpkeep, own_upkeeps(line))]
    except InputError:
        upkeeps = []
    keywords = [_PHRASES.get(part) or unread(part) for part in before]
    # An upkeep that can't be read keeps its words, so that nobody takes the card to have none.
    return keywords + (upkeeps or [NotExecuted(line)]) + (_read_line(after) if after else [])


@_reads(r"You may play (an|two) additional lands? on each of your turns\.")
def _extra_lands(match: Match) -> list[Ability]:
    return [a.EXTRA_LAND] * number(match[1])


@_reads(r"You may play lands from your graveyard\.")
def _lands_from_the_graveyard(_: Match) -> list[Ability]:
    return [a.LANDS_FROM_GRAVEYARD]


@_reads(r"Enchant ([^.]+)")
def _enchant(match: Match) -> list[Ability]:
    if match[1] in ("player", "opponent"):
        return [static.Enchant(None)]
    return [static.Enchant(selector(match[1]))]


@_reads(r"~ enters tapped\.(?: (.+))?")
def _enters_tapped(match: Match) -> list[Ability]:
    return [static.EntersTapped(), *(_read_line(match[1]) if match[1] else [])]


@_reads(r"~ enters tapped (unless|if) (.+)\.|If (.+), ~ enters tapped\.")
def _may_enter_tapped(match: Match) -> list[Ability]:
    try:
        held = condition(match[2] or match[3])
    except Unread:
        # A guess in the player's favour would promise mana that may not be there.
        return [*[static.EntersTapped()] * (match[1] == "unless"), unread(match[0])]
    return [static.EntersTapped(unless=held if match[1] == "unless" else opposite(held))]


@_reads(
    rf"As ~ enters, you may (?:pay ({NUMBER}) life|reveal (.+) card from your hand)\. "
    r"If you don't, (?:it|~) enters tapped\."
)
def _enters_untapped_at_a_price(match: Match) -> list[Ability]:
    if match[1]:
        return [static.EntersTapped(unless=cost.PayLife(number(match[1])))]
    return [
        static.EntersTapped(unless=Condition(CardsIn("hand", selector=selector(match[2])), least=1))
    ]


@_reads(rf"~ enters (tapped (?:and )?)?with ({NUMBER}) ({COUNTER}) counters? on it\.")
def _enters_with_counters(match: Match) -> list[Ability]:
    counters = static.EntersWithCounters(match[3], number(match[2]))
    return [static.EntersTapped(), counters] if match[1] else [counters]


@_reads(r"~ enters tapped and doesn't untap during your untap step\.")
def _enters_and_stays_tapped(_: Match) -> list[Ability]:
    return [static.EntersTapped(), static.DoesNotUntap(THIS)]


@_reads(r"~ enters tapped (?:with|and) .+|.+\. ~ enters tapped unless .+")
def _enters_tapped_and_more(match: Match) -> list[Ability]:
    return [static.EntersTapped(), unread(match[0])]


@_reads(r"As (?:~|it) enters, choose a color( other than \w+)?\.")
def _chooses_a_color(match: Match) -> list[Ability]:
    return (
        [static.ChooseAsEnters("color"), HARMLESS] if match[1] else [static.ChooseAsEnters("color")]
    )


@_reads(
    rf"If ~ would enter, sacrifice ({NUMBER}) (.+) instead\. If you do, put ~ onto the "
    r"battlefield\. If you don't, put it into its owner's graveyard\."
)
def _enters_for_a_sacrifice(match: Match) -> list[Ability]:
    return [static.EntersOnlyIfPaid(cost.Sacrifice(selector(match[2]), number(match[1])))]


@_reads(r"When ~ enters, sacrifice (a|two|three) lands?\.")
def _sacrifices_lands(match: Match) -> list[Ability]:
    return [when(a.Enters(), *[do.SacrificeOne(LAND)] * number(match[1]))]


@_reads(
    r"(?:((?:\{[0-9WUBRGC]\})+), )?(\{T\}, )?(Pay 1 life, )?Sacrifice ~: Search your library for "
    rf"(an? (?:basic )?(?:(?:land|{_BASIC_TYPE})(?:,? or |, )?)+) card(?:,| and) "
    r"put (?:it|that card) onto the battlefield( tapped)?(?:, then|\. Then) shuffle\.( Then .+)?"
)
def _fetches_a_land(match: Match) -> list[Ability]:
    mana, taps, life, what, tapped, more = match.groups()
    parts: list[cost.Cost] = [cost.mana(mana)] if mana else []
    parts += [part for given, part in ((taps, cost.TAP), (life, cost.PayLife(1))) if given]
    price = cost.all_of(*parts, cost.Sacrifice(THIS))
    fetch = activated(price, do.Search(selector(what), tapped=bool(tapped)))
    return [fetch, unread(match[0])] if more else [fetch]


@_reads(r'I — ~ gains "(\{T\}: Add [^"]+)"')
def _first_chapter_makes_mana(match: Match) -> list[Ability]:
    """A Saga on the battlefield is past its first chapter as soon as anyone asks about mana."""
    return mana_abilities(match[1])


@_reads(r"You may have ~ enter (tapped )?as a copy of [^.,]+(?:, except (.+?))?\.?")
def _enters_as_a_copy(match: Match) -> list[Ability]:
    rest, words, abilities = match[2] or "", [], []
    if added := re.match(
        r"it's an? ([\w ]+) in addition to its other (?:creature )?types(?: and |$)", rest
    ):
        rest, words = rest[added.end() :], [word.capitalize() for word in added[1].split()]
    if has := re.fullmatch(r'it has (?:"([^"]+?)\.?"|([a-z]+))', rest):
        abilities = _read_line(f"{has[1]}." if has[1] else has[2])
    elif rest:
        abilities = [NotExecuted()]  # How the copy differs is not understood.
    abilities += [static.EntersTapped()] * bool(match[1])
    types = tuple(word for word in words if word in PERMANENT_TYPES)
    return [static.EntersAsCopy(types, tuple(w for w in words if w not in types), tuple(abilities))]


@_reads(r'([\w -]+?) (?:has|have) (?:(\w+) and )?"([^"]+?)\.?"\.?')
def _grants(match: Match) -> list[Ability]:
    granted = [*(_keywords(match[2]) if match[2] else ()), *_read_line(match[3] + ".")]
    kinds = ManaAbility | a.CumulativeUpkeep | a.Triggered | Keyword
    useful = [each for each in granted if isinstance(each, kinds)]
    if all(isinstance(each, Keyword) for each in useful) or any(map(_needs_choice, useful)):
        raise Unread
    effect = static.Continuous(group(match[1]), tuple(map(do.Gains, useful)))
    rest = [each for each in granted if each not in useful]
    return [effect, *(each if each == HARMLESS else unread(match[0]) for each in rest)]

"""A permanent's rules text, line by line, as the abilities that the engine plays."""

import re
from collections.abc import Callable
from itertools import chain

from ...model import ability as a
from ...model import cost, static
from ...model import effect as do
from ...model.ability import Ability, Keyword, ManaAbility, NotExecuted, activated, when
from ...model.errors import InputError
from ...model.mana import BASIC_LAND_TYPES, COLOR_NAMES
from ...model.selector import ANY, LAND, THIS, CardsIn, Condition, Is
from .mana import either_or_chosen, looks_like_mana_ability, mana_abilities
from .phrases import COUNTER, NUMBER, Unread, condition, number, opposite, selector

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
_GATE = re.compile(r"LEVEL \d|STATION \d|\d+\+ \||.*: Level \d")
"""What follows holds only from some level on (CR 711, 716, 721)."""

LONGEST_LINE = 400
"""No pattern fits a longer one, and a made-up one could nest without end."""

Reader = Callable[[re.Match[str]], list[Ability]]
_PATTERNS: list[tuple[re.Pattern[str], Reader]] = []


def rules_lines(name: str, text: str) -> list[str]:
    """The lines in today's wording, without reminder text, and with `~` for the card itself."""
    text = re.sub(r" ?\([^()]*\)", "", text).replace("’", "'").replace("\xa0", " ")
    text = re.sub("[“”]", '"', text)
    text = re.sub(r"\b(enters?) the battlefield", r"\1", text)
    for own in (name, name.removeprefix("A-"), name.removeprefix("A-").partition(",")[0]):
        if own in text:
            # Only where it is a subject or an object: a card may be named "Forest" or "Flash".
            before = r"(?:^|(?<=\. )|(?<=, )|(?<=As )|(?<=If )|(?<=on )|(?<=When )|(?<=from )"
            before += r"|(?<=cast )|(?<=acrifice ))"
            text = re.sub(rf"{before}{re.escape(own)}(?=[ .,:])", "~", text, flags=re.MULTILINE)
    lines = (line.strip() for line in re.sub(_ITSELF, "~", text).splitlines())
    return [re.sub(r"^(?:Metalcraft|Threshold) — ", "", line) for line in lines if line]


def read_abilities(type_line: str, lines: list[str]) -> tuple[Ability, ...]:
    """They end with one `NotExecuted` for all other text, and one for unread mana abilities."""
    words = type_line.split()
    if "Instant" in words or "Sorcery" in words:
        return (NotExecuted(),) if lines else ()
    found: list[Ability] = []
    gated = "Room" in words  # Its doors may be locked (CR 709.5).
    for line in chain.from_iterable(map(either_or_chosen, lines)):
        gated = gated or _GATE.match(line) is not None
        found += [_unread(line)] if gated or len(line) > LONGEST_LINE else _read_line(line)
    if not any(isinstance(ability, static.ChooseAsEnters) for ability in found):
        found = [NotExecuted(mana=True) if _needs_choice(each) else each for each in found]
    if "Aura" in words and not any(isinstance(ability, static.Enchant) for ability in found):
        found = [static.Enchant(ANY), *found, NotExecuted()]
    flags = [flag for flag in (NotExecuted(), NotExecuted(mana=True)) if flag in found]
    return (*(ability for ability in found if ability not in flags), *flags)


def _needs_choice(ability: Ability) -> bool:
    return isinstance(ability, ManaAbility) and ability.limited_to == "chosen"


def _unread(line: str) -> NotExecuted:
    return NotExecuted(mana=looks_like_mana_ability(line))


def _read_line(line: str) -> list[Ability]:
    try:
        for pattern, read in _PATTERNS:
            if match := pattern.fullmatch(line):
                return read(match)
        return mana_abilities(line)
    except Unread:
        return [_unread(line)]


def _reads(pattern: str) -> Callable[[Reader], Reader]:
    """Register the reader of the lines that fit. The first pattern that fits a line decides."""

    def register(read: Reader) -> Reader:
        _PATTERNS.append((re.compile(pattern), read))
        return read

    return register


@_reads(r"((?:[\w ]+[,;] )*)([Cc]umulative upkeep\b.*)")
def _cumulative_upkeep(match: re.Match[str]) -> list[Ability]:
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
    keywords = [_PHRASES.get(part, NotExecuted()) for part in before]
    # An upkeep that can't be read keeps its words, so that nobody takes the card to have none.
    return keywords + (upkeeps or [NotExecuted(line)]) + (_read_line(after) if after else [])


@_reads(r"Enchant ([^.]+)")
def _enchant(match: re.Match[str]) -> list[Ability]:
    if match[1] in ("player", "opponent"):
        return [static.Enchant(None)]
    return [static.Enchant(selector(match[1]))]


@_reads(r'[^.:"—•|]+')
def _keywords(match: re.Match[str]) -> list[Ability]:
    parts = re.split("[,;] ", match[0].lower())
    return [_PHRASES.get(part, NotExecuted()) for part in parts if part != "devoid"]


@_reads(r"~ enters tapped\.(?: (.+))?")
def _enters_tapped(match: re.Match[str]) -> list[Ability]:
    return [static.EntersTapped(), *(_read_line(match[1]) if match[1] else [])]


@_reads(r"~ enters tapped (unless|if) (.+)\.|If (.+), ~ enters tapped\.")
def _may_enter_tapped(match: re.Match[str]) -> list[Ability]:
    try:
        held = condition(match[2] or match[3])
    except Unread:
        # A guess in the player's favour would promise mana that may not be there.
        return [static.EntersTapped(), NotExecuted()] if match[1] == "unless" else [NotExecuted()]
    return [static.EntersTapped(unless=held if match[1] == "unless" else opposite(held))]


@_reads(
    rf"As ~ enters, you may (?:pay ({NUMBER}) life|reveal (.+) card from your hand)\. "
    r"If you don't, (?:it|~) enters tapped\."
)
def _enters_untapped_at_a_price(match: re.Match[str]) -> list[Ability]:
    if match[1]:
        return [static.EntersTapped(unless=cost.PayLife(number(match[1])))]
    return [
        static.EntersTapped(unless=Condition(CardsIn("hand", selector=selector(match[2])), least=1))
    ]


@_reads(rf"~ enters (tapped )?with ({NUMBER}) ({COUNTER}) counters? on it\.")
def _enters_with_counters(match: re.Match[str]) -> list[Ability]:
    counters = static.EntersWithCounters(match[3], number(match[2]))
    return [static.EntersTapped(), counters] if match[1] else [counters]


@_reads(r"~ enters tapped and doesn't untap during your untap step\.")
def _enters_and_stays_tapped(_: re.Match[str]) -> list[Ability]:
    return [static.EntersTapped(), static.DoesNotUntap(THIS)]


@_reads(r"~ enters tapped (?:with|and) .+|.+\. ~ enters tapped unless .+")
def _enters_tapped_and_more(_: re.Match[str]) -> list[Ability]:
    return [static.EntersTapped(), NotExecuted()]


@_reads(r"As (?:~|it) enters, choose a color( other than \w+)?\.")
def _chooses_a_color(match: re.Match[str]) -> list[Ability]:
    return (
        [static.ChooseAsEnters("color"), NotExecuted()]
        if match[1]
        else [static.ChooseAsEnters("color")]
    )


@_reads(
    rf"If ~ would enter, sacrifice ({NUMBER}) (.+) instead\. If you do, put ~ onto the "
    r"battlefield\. If you don't, put it into its owner's graveyard\."
)
def _enters_for_a_sacrifice(match: re.Match[str]) -> list[Ability]:
    return [static.EntersOnlyIfPaid(cost.Sacrifice(selector(match[2]), number(match[1])))]


@_reads(r"When ~ enters, return a land you control to its owner's hand\.")
def _bounces_a_land(_: re.Match[str]) -> list[Ability]:
    return [when(a.Enters(), do.ReturnOne(LAND))]


@_reads(r"When ~ enters, sacrifice (a|two|three) lands?\.")
def _sacrifices_lands(match: re.Match[str]) -> list[Ability]:
    return [when(a.Enters(), *[do.SacrificeOne(LAND)] * number(match[1]))]


@_reads(r"(?:~|(Enchanted \w+)) doesn't untap during (?:your|its controller's) untap step\.")
def _stays_tapped(match: re.Match[str]) -> list[Ability]:
    return [static.DoesNotUntap(selector(match[1]) if match[1] else THIS)]


@_reads(
    r"(?:((?:\{[0-9WUBRGC]\})+), )?(\{T\}, )?(Pay 1 life, )?Sacrifice ~: Search your library for "
    rf"(an? (?:basic )?(?:(?:land|{_BASIC_TYPE})(?:,? or |, )?)+) card(?:,| and) "
    r"put (?:it|that card) onto the battlefield( tapped)?(?:, then|\. Then) shuffle\.( Then .+)?"
)
def _fetches_a_land(match: re.Match[str]) -> list[Ability]:
    mana, taps, life, what, tapped, more = match.groups()
    parts: list[cost.Cost] = [cost.mana(mana)] if mana else []
    parts += [part for given, part in ((taps, cost.TAP), (life, cost.PayLife(1))) if given]
    price = cost.all_of(*parts, cost.Sacrifice(THIS))
    fetch = activated(price, do.Search(selector(what), tapped=bool(tapped)))
    return [fetch, NotExecuted()] if more else [fetch]


@_reads(rf"Each land is an? ({_BASIC_TYPE}) in addition to its other land types\.")
def _adds_a_land_type(match: re.Match[str]) -> list[Ability]:
    return [static.Continuous(LAND, (do.AddTypes(subtypes=(match[1],)),))]


@_reads(r'(?:All |Each )?([\w -]+?) (?:has|have) "([^"]+?)\.?"\.?')
def _grants(match: re.Match[str]) -> list[Ability]:
    granted = _read_line(match[2] + ".")
    useful = [each for each in granted if isinstance(each, ManaAbility | a.CumulativeUpkeep)]
    if not useful or any(map(_needs_choice, useful)):
        raise Unread
    effect = static.Continuous(selector(match[1]), tuple(map(do.Gains, useful)))
    return [effect] if useful == granted else [effect, NotExecuted()]

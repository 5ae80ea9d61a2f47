"""What a line that no pattern reads could touch, told by its telltale words.

The lists err on the side of doubt: a line with no known word in it could touch anything.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from ...model.ability import NotExecuted
from ...model.concern import Concern, Occasion
from ...model.selector import ANY, ATTACHED, THEIRS, THIS, YOURS, Selector, Who
from . import telltales as words
from .patterns import Unread
from .phrases import group

HARMLESS = NotExecuted(concerns=())

Where = Literal["battlefield", "hand", "graveyard", "exile"]

_ALWAYS = Concern("always")
_MAKES_MANA = Concern("short", Who.YOU)
_ADDS = r"\b[Aa]dds? (?:\{|[^.]{0,60}\bmana\b|[^.]{0,30}\{[WUBRGC]\})"
_YOUR_OWN = re.compile(
    r"(?:abilities|[Aa]bility) (?:of [\w' ]+ you control|you activate)|^[\w ]+ you control with "
)
_QUOTED = re.compile(r'"([^"]*)"')
_LABEL = re.compile(r"^(?:(?!When|At )[^.:\"•]{1,40} — |\d+\+ \| |\w+—(?=When|At ))")
"""An ability word, a keyword or a level, after which the ability proper begins."""
_EVENT = re.compile(r"(?:When|Whenever|At) (.+?), (?!(?:[\w-]+, )*(?:or|and|and/or) |[\w-]+, )(.*)")
_FIRST_CLAUSE = re.compile(r"(?:When|Whenever|At) (.+?), (.*)")
_CONDITION = re.compile(
    r"^(?:As long as|During) .+?, (?!or |and )| (?:as long as|for each|unless) .+"
)


def unread(line: str) -> NotExecuted:
    """A permanent card's line, with the occasions on which it could change a result."""
    mana = _is_mana_ability(line)
    if re.match(r"[IV]+(?:, [IV]+)* — ", line):  # CR 714.3: a Saga gets lore counters.
        chapters = Concern("main", Who.YOU), Concern("counters", what=THIS)
        return NotExecuted(concerns=chapters + _grants_activated(line), form="trigger")
    if re.match(words.NO_PART_OF_PLAY, line):
        return HARMLESS
    text = _LABEL.sub("", line)
    if trigger := _EVENT.fullmatch(text) or _FIRST_CLAUSE.fullmatch(text):
        event, effect = trigger.groups()
        concerns = () if re.fullmatch(words.ONLY_LOOKS, effect) else _trigger_concerns(event)
        return NotExecuted(
            mana=mana,
            concerns=_distinct((*concerns, *[Concern("mana", _whose(event))] * mana)),
            form="upkeep-trigger" if re.search(r"\bupkeep", event) else "trigger",
            zone=_zone(text),
            reported_as=_table_action(effect),
        )
    cost, colon, effect = text.partition(": ")
    if colon and '"' not in cost:
        is_slow = re.search(words.NOT_IN_AN_UPKEEP, text)
        concerns = (_MAKES_MANA,) if re.search(words.FINDS_MANA, effect) and not is_slow else ()
        return NotExecuted("", mana, concerns, "activated", _zone(text), _table_action(effect))
    if not re.search(r'[."]$', text) or re.match(r"[A-Z][\w -]+—\S", text):
        return _keyword(text)
    return NotExecuted(mana=mana, concerns=_distinct(_static_concerns(text)), zone=_zone(text))


def unread_spell(lines: list[str], is_instant: bool) -> list[NotExecuted]:
    """A spell matters where it lies by a keyword or a trigger, or as an instant that makes mana."""
    found = [each for each in map(unread, lines) if each.zone != "battlefield" and each.concerns]
    if is_instant and any(re.search(words.FINDS_MANA, line) for line in lines):
        found.append(NotExecuted(concerns=(_MAKES_MANA,), zone="hand", reported_as="add_mana"))
    return found or [HARMLESS]


def _is_mana_ability(line: str) -> bool:
    """CR 605.1: it could add mana, has no target, and is no loyalty ability."""
    if re.search(r"\b(?:[Cc]reates?|emblem|become)\b[^\"]*\"", line):
        line = line.partition('"')[0]  # The quoted ability is another object's.
    if re.search(r"\btap(?:s|ped)?\b[^.]* for (?:mana|\{C\})", line):
        return re.search(rf"{_ADDS}|\bproduces\b", line) is not None
    cost, _, effect = line.partition(": ")
    loyalty = re.fullmatch(r"\[?[+−-]?[0-9X]+\]?", cost)
    targets = re.search(r"\b[Tt]arget\b", effect)
    return not loyalty and not targets and re.search(_ADDS, effect) is not None


def _distinct(concerns: Iterable[Concern]) -> tuple[Concern, ...]:
    return tuple(dict.fromkeys(concerns))


def _zone(text: str) -> Where:
    """CR 113.6: where the card must be."""
    text = _QUOTED.sub("", text)
    if re.search(
        r"Discard (?:this card|~)[^.]*:|(?:Put|Exile|Reveal) (?:this card|~) from your hand", text
    ):
        return "hand"
    if re.search(
        r"(?:this card|~) (?:is|would be) put into \w+ graveyard from (?!the battle)", text
    ):
        return "graveyard"
    if re.search(r"(?:this card|~) (?:from|is (?:the only [\w ]+ )?in) your graveyard", text):
        return "battlefield" if re.search(r"When(?:ever)? ~", text) else "graveyard"
    return "exile" if re.search(r"this card is (?:suspended|exiled)", text) else "battlefield"


def _table_action(effect: str) -> str:
    found = ((re.search(pattern, effect, re.I), verb) for verb, pattern in words.ACTIONS.items())
    return min(((match.start(), verb) for match, verb in found if match), default=(0, ""))[1]


def _keyword(text: str) -> NotExecuted:
    name = text.lower()
    if re.match(words.ACTIVATED_KEYWORDS, name):
        return NotExecuted(concerns=(), form="activated")
    for pattern, (zone, *concerns) in words.KEYWORDS.items():
        if re.match(pattern, name):
            return NotExecuted(concerns=tuple(concerns), zone=zone)
    return HARMLESS


def _whose(text: str) -> Who:
    """The players whom a clause can be about, if it begins by saying."""
    if re.search(
        r"\b(?:a|each|any) player|\band (?:at|when|whenever)\b|\byou or\b|. your opponents while",
        text,
    ):
        return Who.EVERYONE
    if re.match(
        r"(?:If |Skip |the beginning of (?:each of |combat on )?)?(?:[Yy]ou|[Yy]our)\b(?! opp)",
        text,
    ):
        return Who.YOU
    is_about_others = re.search(r"opponent|player|n't control|^All |^Each ", text)
    if re.match(r"Untap [\w ]+ you control ", text) or (
        _YOUR_OWN.search(text) and not is_about_others
    ):
        return Who.YOU
    if "each other player's" in text:
        return Who.OPPONENTS
    if re.match(r"[\w ]+ you control (?:are|is|have|has|don't) ", text):
        return Who.YOU
    opponents = r"(?:If |the beginning of )?(?:[Aa]n opponent|[Ee]ach opponent|[Yy]our opponents)\b"
    return Who.OPPONENTS if re.match(opponents, text) else Who.EVERYONE


def _subject(text: str) -> Selector:
    """Permanents among which are all that the words can mean."""
    text = re.sub(r"^(?:If |As |one or more )", "", text.strip())
    if re.fullmatch(r"~(?:'s| enters or)?", text):
        return THIS
    if re.fullmatch(r"(?:[Ee]nchanted|[Ee]quipped) \w+", text):
        return ATTACHED
    try:
        return group(text)
    except Unread:
        pass
    if narrowed := re.fullmatch(r"(.+ you control) with [^~,]+", text):
        return _subject(narrowed[1])
    if re.search(r"\b(?:or|and)\b|[~,]", text):
        return YOURS if text.endswith(" you control") and text.count("control") == 1 else ANY
    noun = re.match(r"(?:[\w-]+ ){0,3}?([Cc]reature|[Ll]and|[Aa]rtifact|[Ee]nchantment)s?\b", text)
    what = group(noun[1].lower()) if noun else ANY
    if re.search(r"(?:an opponent controls|your opponents control|you don't control)$", text):
        return what & THEIRS
    return what & YOURS if text.endswith(" you control") else what


def _found(text: str, telltales: dict[str, tuple[Occasion, ...]]) -> Iterator[Concern]:
    """A pattern's group `what`, or else the words before it, name the permanents in question."""
    for pattern, occasions in telltales.items():
        for match in re.finditer(pattern, text):
            named = match.groupdict()
            subject = named["what"] or "" if named else text[: match.start()]
            what = THIS if subject == "it" and text.startswith("~ ") else _subject(subject)
            for occasion in occasions:
                if occasion in words.OF_PERMANENTS:
                    yield Concern(occasion, what=what)
                else:
                    yield Concern(occasion, _whose(text))


def _trigger_concerns(event: str) -> tuple[Concern, ...]:
    found = tuple(_found(event, words.EVENTS))
    if found or re.search(words.EVENTS_NOT_PLAYED, event):
        return found
    return (_ALWAYS,)  # A state trigger, most likely (CR 603.8).


def _grants_activated(line: str) -> tuple[Concern, ...]:
    is_granted = re.search(r'(?:has|have|gains?) [^."]*(?:"[^"]*: |activated abilities)', line)
    return (Concern("unknown-ability"),) if is_granted else ()


def _static_concerns(line: str) -> Iterator[Concern]:
    bare = _QUOTED.sub('""', line)
    yield from _grants_activated(line)
    for quoted in _QUOTED.findall(line):
        holder = re.match(
            r"(.+?) (?:ha(?:s|ve)|gets?|gains?|loses?|is|are) ", _CONDITION.sub("", bare)
        )
        yield from _granted(
            unread(quoted.rstrip(",.") + "."), _subject(holder[1]) if holder else ANY
        )
    for sentence in re.split(r"(?<=\.) ", bare):
        sentence = _CONDITION.sub("", sentence)
        if re.search(words.SPELL_COST, sentence):
            yield Concern("spell-cost", _casters(sentence))
        if re.search(words.ONLY_SPELLS, sentence) and not re.search(r"abilit", sentence):
            continue
        found = [*_found(sentence, words.STATICS)]
        is_known = found or '""' in sentence or re.search(words.STATICS_NOT_PLAYED, sentence)
        yield from found if is_known else [_ALWAYS]


def _casters(sentence: str) -> Who:
    yours, theirs = (re.search(rf"\b{who} casts?\b", sentence) for who in ("you", "opponents?"))
    return Who.EVERYONE if bool(yours) == bool(theirs) else Who.YOU if yours else Who.OPPONENTS


def _granted(ability: NotExecuted, holders: Selector) -> Iterator[Concern]:
    """The concerns of an ability that other permanents have, as the card that grants it sees it."""
    for concern in ability.concerns or ():
        if concern.what == THIS or concern.occasion not in words.OF_PERMANENTS:
            is_yours = concern.who is Who.YOU and YOURS in getattr(holders, "parts", ())
            yield Concern(concern.occasion, Who.YOU if is_yours else Who.EVERYONE, holders)
        else:
            yield Concern(concern.occasion)

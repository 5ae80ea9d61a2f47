"""Cards that players make up, typed in English, French or German."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..explain.messages import LANGUAGES
from ..model.ability import Ability, CumulativeUpkeep, Keyword, ManaAbility, NotExecuted
from ..model.card import Card, define
from ..model.cost import AddMana, OneOf
from ..model.effect import Gains
from ..model.errors import InputError
from ..model.mana import COLORS
from ..model.selector import ANY
from ..model.static import Continuous, Enchant
from .grammar import Instance, find_upkeeps, lines, read_cost, read_group
from .grammar.refusal import TEXT
from .grammar.type_lines import read_type_line
from .grammar.vocabulary import fold, terms
from .oracle.abilities import read_abilities, rules_lines

_SIZE = re.compile(r"(-?[0-9]{1,9}|[0-9+]*\*[0-9+]*)/(-?[0-9]{1,9}|[0-9+]*\*[0-9+]*)")
_ENCHANT = re.compile(
    r"(?:enchant |enchanter\s*:?\s*|verzaubert )(?:(?:une?|eine?n?) )?(.+)"
    r"|(kreaturen|land|artefakt)verzauberung",
    re.IGNORECASE,
)
_PLAYER = frozenset({"player", "opponent", "joueur", "adversaire", "spieler", "gegner"})
_HAS = re.compile(rf"(.+?)\s+(?:has|have|a|ont|hat|haben)\s+[{lines.QUOTES}]?\s*", re.IGNORECASE)
_TAPS_FOR = re.compile(r"\{T\}\s*:\s*(.+)", re.IGNORECASE)
_ENGLISH = re.compile(r"\b(?:the|you|your|each|this|when|whenever|can't|target|creatures)\b", re.I)
"""Only English text can be told to be harmless. Any other may touch anything."""
_PUNCTUATION = f" \t\u00a0\u202f.,;{lines.QUOTES}"


def homemade(
    name: str,
    *,
    type: str,
    pt: str | None = None,
    colors: Iterable[str] | None = None,
    cost: str | None = None,
    text: str = "",
) -> Card:
    """Build a card from what a player types. `text` has one ability a line.

    A cumulative upkeep that cannot be read is refused. Any other line that the engine does not
    play is kept, as `NotExecuted`.
    """
    TEXT.check(max(len(text), len(type)))
    types, subtypes = read_type_line(type)
    if not types:
        raise InputError("grammar-no-type", card=name)
    abilities = [ability for line in _lines(text) for ability in _abilities(line, name)]
    enchants = any(isinstance(ability, Enchant) for ability in abilities)
    if "Aura" in subtypes and not enchants:
        abilities.insert(0, Enchant(ANY))
    elif enchants and "Aura" not in subtypes:
        subtypes = (*subtypes, "Aura")
    return define(
        name,
        _mana_cost(cost) if cost else None,
        f"{' '.join(types)} — {' '.join(subtypes)}",
        *abilities,
        size=_size(pt) if pt else (None, None),
        colors=None if colors is None else "".join(map(_color, colors)),
    )


def _mana_cost(text: str) -> str:
    """Braces may be left out: `2U`."""
    return text if "{" in text else re.sub(r"[0-9]+(?![0-9/])|\S(?:/\S)*", r"{\g<0>}", text)


def _size(text: str) -> tuple[int | None, int | None]:
    """A star is a size that the engine can't work out."""
    size = _SIZE.fullmatch("".join(text.split()).replace("−", "-"))
    if not size:
        raise InputError("grammar-size", text=text)
    power, toughness = (None if "*" in half else int(half) for half in size.groups())
    return power, toughness


def _color(word: str) -> str:
    if word.strip("{}").upper() in COLORS:
        return word.strip("{}").upper()
    for language in LANGUAGES:
        term = terms(language).get(fold(word))
        if term and term.word in (*COLORS, "colorless"):
            return term.word if term.word in COLORS else ""
    raise InputError("grammar-color", text=word)


def _lines(text: str) -> Iterator[str]:
    """Without reminder text. A cost that was wrapped after its dash stays with its keyword."""
    plain = lines.without_reminders(text)
    for mention in lines.mentions(plain):
        joined = plain[mention.start : mention.cost].replace("\n", " ")
        plain = plain[: mention.start] + joined + plain[mention.cost :]
    for line in plain.split("\n"):
        if line.strip(_PUNCTUATION):
            yield re.sub(r"\s*\.(?: +\.)+| +\.", ".", line).strip()


def _abilities(line: str, name: str) -> Iterator[Ability]:
    instances = find_upkeeps(line, name)
    if len(instances) == 1 and not instances[0].own and (grant := _grant(line, instances[0], name)):
        yield grant
        return
    done = 0
    for instance in instances:
        if instance.own:
            yield from _other(line[done : instance.start].strip(_PUNCTUATION), name)
            yield CumulativeUpkeep(instance.cost)
            done = instance.end
    yield from _other(line[done:].lstrip(_PUNCTUATION) if done else line, name)


def _grant(line: str, instance: Instance, name: str) -> Continuous | None:
    """`Green creatures have "Cumulative upkeep {1}."`"""
    opening = _HAS.fullmatch(line, endpos=instance.start)
    if not opening or line[instance.end :].strip(_PUNCTUATION):
        return None
    try:
        return Continuous(read_group(opening[1], name), (Gains(CumulativeUpkeep(instance.cost)),))
    except InputError:
        return None


def _other(text: str, name: str) -> list[Ability]:
    """Anything but a cumulative upkeep."""
    bare = text.rstrip(". ")
    if not bare:
        return []
    if known := _keyword(bare) or _enchant(bare) or _mana_ability(bare):
        return [known]
    listed = [part.strip() for part in re.split("[,;]", bare)]
    if len(listed) > 1 and all(map(lines.starts_with_keyword, listed)):
        return [ability for part in listed for ability in _other(part, name)]
    # The card index reads today's English, where a sentence ends in a full stop.
    sentence = text if lines.starts_with_keyword(text) or text.endswith('"') else bare + "."
    read = read_abilities("", rules_lines(name, sentence))
    unread = [ability for ability in read if isinstance(ability, NotExecuted)]
    executed = [ability for ability in read if ability not in unread]
    if executed and not unread:
        return executed
    if len(unread) == 1 and _ENGLISH.search(text):
        return [*executed, replace(unread[0], text=text)]
    return [*executed, NotExecuted(text, mana=any(ability.mana for ability in unread))]


def _keyword(text: str) -> Keyword | None:
    word, _, number = text.rpartition(" ")
    if number.isdecimal() and lines.keyword(word.rstrip(" :")) == "rampage":
        return Keyword("rampage", number)
    name = lines.keyword(text)
    return Keyword(name) if name else None


def _enchant(text: str) -> Enchant | None:
    if not (found := _ENCHANT.fullmatch(text)):
        return None
    host = found[1] or found[2]
    try:
        return Enchant(None if fold(host) in _PLAYER else read_group(host))
    except InputError:
        return None


def _mana_ability(text: str) -> ManaAbility | None:
    """`{T}: Add {W} or {U}`, in any of the languages."""
    if not (found := _TAPS_FOR.fullmatch(text)):
        return None
    try:
        effect = read_cost(found[1])
    except InputError:
        return None
    options = effect.options if isinstance(effect, OneOf) else (effect,)
    runs = [option.symbols for option in options if isinstance(option, AddMana)]
    if len(runs) < len(options) or lines.KEYWORD.search(text):
        return None
    return ManaAbility(tuple("".join(kind * count for kind, count in run) for run in runs))

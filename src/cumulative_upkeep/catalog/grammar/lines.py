"""Where in a card's text the keyword stands, how far its cost runs, and whose it is."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...explain import lexicon
from ...explain.messages import LANGUAGES, Language
from . import vocabulary
from .refusal import COST, MENTIONS
from .vocabulary import fold

KEYWORD = re.compile(
    r"\b(?:(?P<en>cumulative[\s-]+upkeep)"
    r"|(?P<fr>(?:co[uû]t\s+d['’])?entretien\s+cumulatif)"
    r"|(?P<de>kumulative[nr]?\s+versorgung(?:skosten)?))(?![^\W\d])",
    re.IGNORECASE,
)
_CURLY = r"«[^«»\n]*»|“[^“”\n]*”|„[^„“”\"\n]*[“”\"]|»[^«»\n]*«|‘[^‘’\n]*’|(?<!\w)'[^'\n]*'"
QUOTATION = rf"\"[^\"\n]*\"|{_CURLY}"
QUOTES = '"“”„«»'

_SEPARATOR = re.compile(r"[^\S\n]*(?:(?P<sign>(?::[^\S\n]*)?[-‐‑‒–—―−\x96\x97]+|:)\s*)?")
_REMINDER = re.compile(r"\(+(?:(?:[^()]|\([^()]*\))*+\)+|[^()\n]*+$)", re.MULTILINE)
_SHORTEST_REMINDER = 25
# Before 1999 a token's size came in a sentence of its own.
_FULL_STOP = r"\.(?![0-9]|\s+(?:Treat this token|Behandle diesen Spielstein)\b)"
_WITH = re.compile(r"\b(?:with|avec|mit)\b", re.IGNORECASE)
_OTHER_KEYWORDS = re.compile(
    r"(?:snow covered |legendary |nonbasic )?\w*(?:walk|cycling|tarnung)\b"
    r"|(?:schutz vor|verblassen|verschwinden|abwehr|evanescence|disparition|parade|traversee)\b"
)


class Mention(NamedTuple):
    """The keyword at `start`, and its cost from `cost` up to `end`."""

    language: Language
    start: int
    cost: int
    end: int
    own: bool
    """It is an ability of this card, not one that the card grants."""


def without_reminders(text: str) -> str:
    """Blank out reminder text (CR 207.2a), so that all else keeps its place."""

    def blank(found: re.Match[str]) -> str:
        is_sentence = found[0].rstrip(") ").endswith(".")
        if not is_sentence and len(found[0]) < _SHORTEST_REMINDER:
            return found[0]
        return ".".ljust(len(found[0]))

    return _REMINDER.sub(blank, re.sub("[\r\u200b\ufeff]", " ", text))


def mentions(text: str) -> Iterator[Mention]:
    """Each instance in a text without reminders. Talk about the keyword is passed over."""
    done = 0
    for nth, found in enumerate(KEYWORD.finditer(text), 1):
        MENTIONS.check(nth)
        if found.start() < done:
            continue
        before = text[: found.start()].rpartition("\n")[2]
        separator = _SEPARATOR.match(text, found.end())
        assert separator
        quoted = sum(map(before.count, QUOTES)) % 2 == 1 or bool(re.search(r"\B['‘]$", before))
        own = not before.strip(f"{QUOTES}'‘ \t\u00a0") if quoted else _opens_an_ability(before)
        cost = separator.end()
        done = _end_of_cost(text, cost, quoted)
        if own or (done > cost and (quoted or separator["sign"] or text[cost] in "{0123456789")):
            language = next(language for language in LANGUAGES if found[language])
            yield Mention(language, found.start(), cost, done, own)
        else:
            done = found.end()


def _opens_an_ability(before: str) -> bool:
    """Nothing but other keywords stands between the last sentence and this place."""
    *listed, last = re.split("[,;]", before.rpartition(".")[2].lstrip(" \t•*-"))
    return all(map(starts_with_keyword, listed)) and (not last.strip() or bool(keyword(last)))


def _end_of_cost(text: str, start: int, quoted: bool) -> int:
    inner, closer = (_CURLY, rf"|[{QUOTES}]|['’](?!\w)") if quoted else (QUOTATION, "")
    stops = re.compile(rf"(?P<inner>{inner})|(?P<list>[,;])|\n|{_FULL_STOP}{closer}|$")
    # Twice the limit is far enough to see that a cost is too long.
    for stop in stops.finditer(text, start, start + 2 * COST.most):
        if stop["inner"]:
            continue
        following = text[stop.end() : stop.end() + 60].partition("\n")[0]
        if stop["list"] and _WITH.search(text, start, stop.start()):
            continue  # The keywords that follow may be a token's.
        if not stop["list"] or starts_with_keyword(following) or not following.strip(f"{QUOTES} "):
            return start + len(text[start : stop.start()].rstrip())
    raise AssertionError("the end of the text is a stop")


def keyword(text: str) -> str | None:
    """The English name of the keyword that this is, if the lexicon has it."""
    folded = fold(text)
    return next(filter(None, (vocabulary.keywords(one).get(folded) for one in LANGUAGES)), None)


@cache
def _keyword_names() -> re.Pattern[str]:
    names = {name for language in LANGUAGES for name in vocabulary.keywords(language)}
    names |= {*map(fold, lexicon.all_keywords()), "kumulativer versorgung"}
    return re.compile(rf"(?:{'|'.join(map(re.escape, names))})\b|{_OTHER_KEYWORDS.pattern}")


def starts_with_keyword(text: str) -> bool:
    return _keyword_names().match(fold(text)) is not None

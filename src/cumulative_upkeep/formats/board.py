"""A battlefield in one line: `Mystic Remora age 2, Braid of Fire age 1, 3 Island`."""

import re
from dataclasses import replace

from ..catalog.names import find, translate
from ..model import limits
from ..model.card import Card
from ..model.errors import InputError
from ..model.limits import Limit
from ..model.position import Entry, Position, Seat
from ..model.rules import CURRENT, Edition
from ..model.selector import AGE, LAND
from ..model.state import Player, Unseen
from ..model.static import Enchant
from ..script.steps import Upkeep
from .scenario.values import WORTH, Scenario
from .words import counted, is_token, opponent_of, sole_card

BOARD_LENGTH = Limit("board-length", 10_000)
PLAYER = "North"
OPPONENT = opponent_of(PLAYER)

_NUMBER = r"\s*[:=]?\s*([-+]?[0-9]{1,40}(?:\.[0-9]{1,9})?)"
_TRAILING = {
    key: re.compile(rf" \(?{pattern}\)?$", re.IGNORECASE)
    for key, pattern in {
        "age": rf"(?:age|âge|alter){_NUMBER}",
        "value": rf"(?:value|valeur|wert){_NUMBER}",
        "tapped": r"(tapped|engag[ée]e?s?|getappt)",
    }.items()
}
_ON = re.compile(r" (?:on|sur|auf) ", re.IGNORECASE)
_MOST_COMMAS = 3
_LONGEST_ITEM = 400


def read_board(text: str, life: int = 20) -> Scenario:
    """North's battlefield and upkeep, facing South's empty one."""
    BOARD_LENGTH.check(len(text))
    entries = read_entries(text)
    if not entries:
        raise InputError("board-empty")
    return Scenario(
        position_of(entries, Player(PLAYER, limits.LIFE.check(life))), (Upkeep(PLAYER),)
    )


def position_of(entries: list[Entry], player: Player, edition: Edition = CURRENT) -> Position:
    """A lone player's position, in which no Aura is lost for want of something to enchant."""
    battlefield = list(entries)
    unseen: set[Unseen] = set()
    for nth, entry in enumerate(entries):
        host = entry.attached_to
        if host is None and "Aura" in entry.card.subtypes:
            targets = [enchant.what for enchant in entry.card.all(Enchant)]
            if None in targets:
                battlefield[nth] = replace(entry, attached_to=player.name)
            else:
                unseen.add("lands" if LAND in targets else "creatures")
        elif host and host not in (PLAYER, OPPONENT, *_names(battlefield)):
            battlefield.append(_listing(find(host)))
    seat = Seat(player._replace(untracked=player.untracked | unseen), tuple(battlefield))
    return Position((seat, Seat(Player(opponent_of(player.name)))), edition)


def _names(entries: list[Entry]) -> set[str | None]:
    return {name for entry in entries for name in (entry.card.name, entry.handle)}


def read_entries(text: str) -> list[Entry]:
    entries = []
    for row in re.split(r"[;\n]", text):
        parts = [" ".join(part.split()) for part in row.split(",") if part.strip()]
        while parts:
            taken, entry = _first(parts)
            entries.append(entry)
            parts = parts[taken:]
    return entries


def _first(parts: list[str]) -> tuple[int, Entry]:
    """The first entry, and how many parts it takes, since a name may have commas of its own."""
    for taken in range(min(len(parts), _MOST_COMMAS + 1), 0, -1):
        if entry := _entry(", ".join(parts[:taken])):
            return taken, entry
    hosts = [right for left, right in _cuts(parts[0]) if _counted_card(_peel(left)[0])[1]]
    name = _peel(hosts[0])[0] if hosts else counted(_peel(parts[0])[0])[1]
    find(name)  # It words the error, with the nearest names.
    raise InputError("catalog-unknown", name=parts[0][:80])


def _cuts(text: str) -> list[tuple[str, str]]:
    """Each way to read the text as an Aura `on` its host."""
    return [(text[: on.start()], text[on.end() :]) for on in _ON.finditer(text[:_LONGEST_ITEM])]


def _entry(text: str) -> Entry | None:
    for left, right in [(text, ""), *_cuts(text)]:
        name, marks = _peel(left)
        host_name, host_marks = _peel(right)
        copies, card = (1, named) if (named := _card(name)) else _counted_card(name)
        host = _host(host_name) if right else None
        if card and (host or not right):
            return _marked(_listing(card, copies, host), marks + host_marks)
    return None


def _peel(text: str) -> tuple[str, list[tuple[str, str]]]:
    """A name, and the `age 2`, `value 3` and `tapped` after it."""
    marks: list[tuple[str, str]] = []
    while len(marks) <= len(_TRAILING):
        found = [(key, m) for key, pattern in _TRAILING.items() if (m := pattern.search(text))]
        if not found:
            break
        key, mark = found[0]
        marks.append((key, mark[1]))
        text = text[: mark.start()]
    return text, marks


def _marked(entry: Entry, marks: list[tuple[str, str]]) -> Entry:
    keys = [key for key, _ in marks]
    for key, given in marks:
        if keys.count(key) > 1:
            raise InputError("board-twice", word=key)
        if key == "tapped":
            entry = replace(entry, tapped=True)
        elif key == "value":
            WORTH.check(int(float(given)))
            entry = replace(entry, value=float(given) if "." in given else int(given))
        elif "." in given or int(given) < 0:
            raise InputError("board-number", text=f"{key} {given}", least=0)
        elif limits.COUNTERS.check(int(given)):
            entry = replace(entry, counters=((AGE, int(given)),))
    return entry


def _counted_card(text: str) -> tuple[int, Card | None]:
    copies, name = counted(text)
    card = _card(name)
    if card and copies < 1:
        raise InputError("board-number", text=text, least=1)
    return (limits.COPIES.check(copies), card) if card else (1, None)


def _card(name: str) -> Card | None:
    card = sole_card(name)  # A tie is reported by `find`, if nothing else fits.
    if card and "," in name:
        # Names match without punctuation, but "Forest, Bear" is not Forest Bear.
        spellings = [translate(card.name, language) for language in ("en", "fr", "de")]
        return card if any("," in spelling for spelling in spellings) else None
    return card


def _host(name: str) -> str | None:
    if name.capitalize() in (PLAYER, OPPONENT):
        return name.capitalize()
    card = _card(name)
    return card.name if card else None


def _listing(card: Card, copies: int = 1, host: str | None = None) -> Entry:
    if not card.is_permanent:
        raise InputError("scenario-not-permanent", card=card)
    return Entry(card, copies, token=is_token(card), attached_to=host)

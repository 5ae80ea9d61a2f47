"""The small words around card names, in English, French and German."""

import re
from collections.abc import Iterable
from functools import cache

from ..cards import TOKENS
from ..catalog.names import fold, lookup
from ..explain.lexicon import COUNTERS, row
from ..explain.messages import Language
from ..model.ability import ManaAbility
from ..model.card import Card
from ..model.errors import InputError
from ..model.mana import COLORS
from ..model.static import BonusMana
from ..model.value import parts_within

_COLORS = {
    "W": "w white blanc blanche weiss",
    "U": "u blue bleu bleue blau",
    "B": "b black noir noire schwarz",
    "R": "r red rouge rot",
    "G": "g green vert verte grün gruen",
    "C": "c colorless colourless incolore farblos",
}
_LAND_TYPES = {
    "Plains": "plains plaine ebene",
    "Island": "island île insel",
    "Swamp": "swamp marais sumpf",
    "Mountain": "mountain montagne gebirge",
    "Forest": "forest forêt wald",
}
_SEVERAL_LANDS = {
    "Plains": "plaines ebenen",
    "Island": "islands îles inseln",
    "Swamp": "swamps sümpfe suempfe",
    "Mountain": "mountains montagnes",
    "Forest": "forests forêts wälder waelder",
}
_COUNTED = re.compile(r"\s*([-+]?[0-9]{1,40})\s*[x×]?\s+(\S.*)", re.DOTALL | re.IGNORECASE)


def _by_word(spellings: dict[str, str]) -> dict[str, str]:
    return {fold(word): meant for meant, words in spellings.items() for word in words.split()}


_COLOR_OF = _by_word(_COLORS)
_LAND_TYPE_OF = _by_word(_LAND_TYPES)
_LAND_OF_PLURAL = _by_word(_SEVERAL_LANDS)


def color_of(text: str) -> str | None:
    """`U` for `blue`, `bleu`, `blau`, `U` or `{U}`."""
    return _COLOR_OF.get(fold(text.strip().removeprefix("{").removesuffix("}")))


def alternatives(card: Card, given: Iterable[str]) -> tuple[str, ...]:
    """What a source makes, each as a run of types: `U` for `blue`, and `GU` for `{G}{U}`."""
    runs = []
    for text in given:
        run = color_of(text) or re.sub(r"[{}\s]", "", text).upper()
        if not re.fullmatch("[WUBRGC]{1,20}", run):
            raise InputError("position-makes", text=text[:40])
        if not set(run) <= _possible_mana(card):
            raise InputError("position-cannot-make", card=card, text=text[:40])
        runs.append(run)
    return tuple(dict.fromkeys(runs))


def _possible_mana(card: Card) -> set[str]:
    made = (run for ability in parts_within(card.abilities, ManaAbility) for run in ability.makes)
    is_open = any(bonus.pick for bonus in card.all(BonusMana))
    return set("".join(made)) | set(COLORS if is_open else ())


def land_type_of(text: str) -> str | None:
    return _LAND_TYPE_OF.get(fold(text))


def counter_kind(text: str) -> str:
    """A kind of counter as the engine spells it."""
    kind = " ".join(re.sub("[−–]", "-", text).lower().split())
    word = re.sub("(?<=.)marken?$", "", fold(kind))
    return kind if kind in COUNTERS else _translated_counters().get(word, kind)


@cache
def _translated_counters() -> dict[str, str]:
    languages: tuple[Language, ...] = ("fr", "de")
    return {
        fold(word.removesuffix(link)): kind
        for language in languages
        for kind in COUNTERS
        for word in row(language, f"counter-{kind}")
        for link in ("", "s", "n")[: 1 if language == "fr" else None]  # As in "Ladungsmarke".
    }


def singular(name: str) -> str:
    """`Island` for `Islands`, `îles` or `Inseln`. Any other name stays as it is."""
    return _LAND_OF_PLURAL.get(fold(name), name)


def counted(text: str) -> tuple[int, str]:
    """`3 Island`, `3x Island` and `3 Islands` as 3 and `Island`. Any other text is there once."""
    found = _COUNTED.fullmatch(text)
    return (int(found[1]), singular(found[2])) if found else (1, text)


def sole_card(name: str) -> Card | None:
    """The card of this name, or None if there is none or there are several."""
    try:
        return lookup(name)
    except InputError:
        return None


def is_token(card: Card) -> bool:
    """Whether a name stands for something that exists only as a token."""
    return TOKENS.get(card.name) == card


def opponent_of(player: str) -> str:
    """The name of the opponent that a lone player gets."""
    return "North" if player.casefold() == "south" else "South"

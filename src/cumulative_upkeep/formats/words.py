"""The small words around card names, in English, French and German."""

import re

from ..cards import TOKENS
from ..catalog.names import fold, lookup
from ..model.card import Card
from ..model.errors import InputError
from ..model.selector import AGE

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


def land_type_of(text: str) -> str | None:
    return _LAND_TYPE_OF.get(fold(text))


def counter_kind(text: str) -> str:
    """A kind of counter as the engine spells it."""
    kind = " ".join(re.sub("[−–]", "-", text).lower().split())
    return AGE if kind in ("âge", "alter") else kind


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

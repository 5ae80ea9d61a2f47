"""The differences of spelling that do not tell two names apart."""

import re
import unicodedata

_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "ł": "l", "ı": "i"} | dict.fromkeys("‐‑‒–—−", "-")
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_QUOTES = re.compile(r"""['’‘‚‛`´ʼ′"“”„«»®™]""")
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_SLASHES = re.compile(r" ?/+ ?")
_PUNCTUATION = re.compile(r"[^\w+]+")


def punctuated(text: str) -> str:
    """A name without its capitals, accents and quotation marks."""
    letters = _INVISIBLE.sub("", unicodedata.normalize("NFKD", _QUOTES.sub("", text)))
    return _SLASHES.sub(" // ", " ".join(letters.casefold().translate(_LETTERS).split()))


def fold(text: str) -> str:
    """A name without its punctuation either: `Lim-Dûl's Vault` is `lim duls vault`."""
    return _PUNCTUATION.sub(" ", punctuated(text)).strip()


def keys(name: str) -> set[str]:
    """What the name may fold to when it is typed, since `oe` can stand for `ö`."""
    return {fold(name), fold(name.lower().translate(_UMLAUTS))}

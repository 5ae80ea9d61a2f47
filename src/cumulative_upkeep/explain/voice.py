"""Who is being spoken to: a language, and the names that cards have in it."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..model.card import Card
from ..model.value import Value
from .messages import Language, message

_VOWELS = frozenset("aeiouàâäéèêëîïôöùûüæœ")


@lru_cache(maxsize=4096, typed=True)  # A long game says the same things again and again.
def _worded(language: Language, key: str, /, **arguments: str | int | float) -> str:
    text = message(language, key, **arguments)
    if language == "fr":
        for argument in arguments.values():
            if isinstance(argument, str) and argument[:1].lower() in _VOWELS:
                # "de Aboroth" is "d'Aboroth", which a message can't know beforehand.
                text = re.sub(rf"\b(d|qu)e (?={re.escape(argument[:40])})", r"\1'", text)
    return text


class Voice(Value):
    language: Language = "en"
    card_name: Callable[[str], str] = str
    """Turns a card's English name into the one that it has in this language."""

    def say(self, key: str, /, **arguments: str | int | float) -> str:
        """Word one message."""
        return _worded(self.language, key, **arguments)

    def card(self, card: Card | None) -> str:
        """A card's name. None is an unnamed card."""
        return self.card_name(card.name) if card else self.say("phrase-unnamed", count=1)

    def suggested(self, names: Iterable[str]) -> str:
        """Cards to choose from, by both names, since we can't know which one was misspelt."""
        pairs = ((self.card_name(name), name) for name in names)
        return " / ".join(name if own == name else f"{own} ({name})" for own, name in pairs)

    def join(self, parts: Iterable[str]) -> str:
        """`A, B and C`."""
        *rest, last = list(parts) or [self.say("phrase-nothing")]
        return self.say("phrase-and", rest=", ".join(rest), last=last) if rest else last

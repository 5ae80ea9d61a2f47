"""A language, together with the card names that go with it."""

from functools import cache, partial

from ..catalog.names import translate
from ..explain.messages import Language
from ..explain.voice import Voice


@cache
def voice(language: Language = "en") -> Voice:
    """The voice that explains in `language`, and names cards as they are printed in it."""
    return Voice(language, card_name=partial(translate, language=language))

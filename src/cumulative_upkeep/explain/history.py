"""How the keyword works, and how it came to."""

from .messages import Language
from .pages import Page, page

_OUTLINE = (
    ("how", ("no-doubling", "stop-paying", "owl-keeper")),
    ("paying", ("white-or-blue", "sacrifice-twice", "braid-of-fire")),
    ("stack", ("triggered-ability", "zedruu", "blinked-remora")),
    ("counters", ("two-instances", "proliferate", "new-controller", "solemnity")),
    ("ice-age", ()),
    ("sixth-edition", ()),
    ("coldsnap", ("arctic-nishoba",)),
    ("mana-burn", ("mana-burn", "braid-mana-empties")),
    ("today", ()),
)


def rules_page(language: Language = "en") -> Page:
    return page(language, "rules", _OUTLINE)

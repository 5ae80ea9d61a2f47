"""What happens when someone forgets the trigger."""

from .messages import Language
from .pages import Page, page

_OUTLINE = (
    ("first", ()),
    ("kitchen", ("forgotten",)),
    ("regular", ()),
    ("competitive", ()),
    ("devices", ()),
    ("sources", ()),
)


def missed_page(language: Language = "en") -> Page:
    return page(language, "missed", _OUTLINE)

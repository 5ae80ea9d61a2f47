"""A page of prose: titled sections of paragraphs."""

from collections.abc import Iterable
from typing import NamedTuple

from .messages import Language, message


class Section(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    examples: tuple[str, ...] = ()
    """The names of bundled examples that show it."""


class Page(NamedTuple):
    title: str
    sections: tuple[Section, ...]


def page(language: Language, area: str, outline: Iterable[tuple[str, tuple[str, ...]]]) -> Page:
    """A section's message is its title, and then one paragraph a line."""
    sections = []
    for topic, examples in outline:
        title, *paragraphs = message(language, f"{area}-{topic}").split("\n")
        sections.append(Section(title, tuple(paragraphs), examples))
    return Page(message(language, f"{area}-title"), tuple(sections))

"""The two pages of prose: the rule with its history, and a forgotten trigger."""

from typing import Any

from ..explain.history import rules_page
from ..explain.missed import missed_page
from ..explain.pages import Page
from ..explain.voice import Voice


def rules(voice: Voice) -> dict[str, Any]:
    return _as_json(rules_page(voice.language))


def missed(voice: Voice) -> dict[str, Any]:
    return _as_json(missed_page(voice.language))


def _as_json(page: Page) -> dict[str, Any]:
    sections = [
        {"title": title, "paragraphs": list(paragraphs), "examples": list(examples)}
        for title, paragraphs, examples in page.sections
    ]
    return {"title": page.title, "sections": sections}

"""The two pages of prose: the rule with its history, and a forgotten trigger.

An outline gives each section's topic, and the bundled examples that show it.
"""

from typing import Any

from ..explain.voice import Voice

_RULES = {
    "how": ("no-doubling", "stop-paying", "owl-keeper"),
    "paying": ("white-or-blue", "sacrifice-twice", "braid-of-fire"),
    "stack": ("triggered-ability", "zedruu", "blinked-remora"),
    "counters": ("two-instances", "proliferate", "new-controller", "solemnity"),
    "ice-age": (),
    "sixth-edition": (),
    "coldsnap": ("arctic-nishoba",),
    "mana-burn": ("mana-burn", "braid-mana-empties"),
    "today": (),
}
_MISSED = {
    "first": (),
    "kitchen": ("forgotten",),
    "regular": (),
    "competitive": (),
    "devices": (),
    "sources": (),
}


def rules(voice: Voice) -> dict[str, Any]:
    return _page("rules", _RULES, voice)


def missed(voice: Voice) -> dict[str, Any]:
    return _page("missed", _MISSED, voice)


def _page(area: str, outline: dict[str, tuple[str, ...]], voice: Voice) -> dict[str, Any]:
    """A section's message is its title, and then one paragraph a line."""
    sections = []
    for topic, examples in outline.items():
        title, *paragraphs = voice.say(f"{area}-{topic}").split("\n")
        sections.append({"title": title, "paragraphs": paragraphs, "examples": list(examples)})
    return {"title": voice.say(f"{area}-title"), "sections": sections}

"""What a result is unsure of, and what it takes for granted."""

from collections.abc import Iterable

from ..engine.doubts import Doubt, Presumed
from ..model.concern import Occasion
from . import phrases
from .voice import Voice

_TOPICS: dict[str, tuple[Occasion, ...]] = {
    "step": ("untap", "upkeep", "draw-step", "main", "combat", "end", "cleanup", "extra-turn"),
    "short": ("short", "color-short"),
    "mana": ("mana", "unspent", "summoning-sickness"),
    "life": ("life-gain", "life-loss", "life-payment", "damage", "deals-damage", "combat-damage"),
    "losing": ("losing",),
    "cards": (
        "draw",
        "extra-draw",
        "discard",
        "graveyard",
        "leaves-graveyard",
        "search",
        "shuffle",
    ),
    "coin": ("coin",),
    "spells": ("spell-cost",),
    "moves": (
        "enters",
        "leaves",
        "sacrifice",
        "phases",
        "control",
        "land-play",
        "land-in-graveyard",
    ),
    "tapping": ("tapped", "untapped"),
    "counters": ("counters",),
    "stack": ("target", "activation", "trigger"),
    "traits": ("toughness", "abilities", "types", "subtypes", "colors", "keywords"),
}
_TOPIC_OF = {occasion: topic for topic, occasions in _TOPICS.items() for occasion in occasions}


def doubt_text(doubt: Doubt, voice: Voice) -> str:
    if doubt.cause in ("unseen", "counters", "upkeep-trigger", "mana", "copy"):
        return voice.say(f"doubt-{doubt.cause}")
    topic = _TOPIC_OF.get(doubt.occasion, "anything")
    if topic == "short":
        return voice.say("doubt-short")
    key = "doubt-trigger" if doubt.cause == "trigger" else "doubt-text"
    return voice.say(key, topic=voice.say("doubt-topic", topic=topic))


def naming(doubts: Iterable[Doubt], voice: Voice) -> list[str]:
    """The sentence that a summary ends with, if there is any doubt."""
    names = [voice.card(doubt.card) for doubt in doubts]
    return [voice.say("doubt-summary", cards=voice.join(names), count=len(names))] if names else []


def assumption_text(assumed: Presumed, voice: Voice) -> str:
    permanent, what, host = assumed
    counters = [phrases.counters(kind, amount, voice) for kind, amount in permanent.counters]
    return voice.say(
        f"doubt-assumed-{what}",
        counters=voice.join(counters) if counters else "",
        host=voice.card(host),
    )

"""The Fluent messages. A key's first word names its file: `deck-empty` is in `deck.ftl`."""

from functools import cache
from importlib.resources import files
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource

Language = Literal["en", "fr", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "fr", "de")
_LONG = 400


@cache
def _bundle(language: Language, area: str) -> FluentBundle:
    # One bundle for each file, so that a command parses only the messages that it needs.
    bundle = FluentBundle([language], use_isolating=False)
    text = (files(__package__) / "locales" / language / f"{area}.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(text))
    return bundle


def has_message(language: Language, key: str) -> bool:
    return _bundle(language, key.partition("-")[0]).has_message(key)


def message(language: Language, key: str, /, **arguments: str | int | float) -> str:
    """Word one message. A missing message or argument is a bug, and raises LookupError."""
    bundle = _bundle(language, key.partition("-")[0])
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"{language}: {key} has no value")
    # Fluent refuses long arguments, such as a list of many cards, so those are put in afterwards.
    long = {name: v for name, v in arguments.items() if isinstance(v, str) and len(v) > _LONG}
    text, errors = bundle.format_pattern(
        pattern, arguments | {name: f"\0{name}\0" for name in long}
    )
    if errors:
        raise LookupError(f"{language}: {key}: {errors[0]}")
    for name, argument in long.items():
        text = str(text).replace(f"\0{name}\0", argument)
    return str(text)

"""The kinds of value that a scenario's keys take, each with its check and its JSON Schema."""

import math
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic_core.core_schema import CoreSchema, no_info_plain_validator_function

from ...model import limits
from ...model.errors import InputError
from ...model.limits import Limit
from .tree import line_of
from .values import DIGITS, NAME_LENGTH, TEXT_LENGTH, WORTH

T = TypeVar("T")

_DECIMAL = re.compile(r"\s*[-+]?[0-9]{1,40}(\.[0-9]{1,40})?\s*")
_WHOLE = re.compile(r"\s*[-+]?[0-9]{1,40}\s*")


def shown(value: object) -> str:
    """A value as a message quotes it."""
    match value:
        case None | bool():
            return {None: "null", True: "true", False: "false"}[value]
        case dict():
            return "{…}"
        case list() | tuple():
            return "[…]"
        case int() if abs(value) >= 10**DIGITS.most:
            return "…"
    text = " ".join(str(value).split())
    return text if len(text) <= 60 else f"{text[:60]}…"


def unknown(what: str, word: object, known: Iterable[str]) -> InputError:
    """The error for a key, step, word or player that is not among the known ones."""
    by_case = {name.casefold(): name for name in known}
    close = get_close_matches(shown(word).casefold(), by_case, n=1)
    return InputError(
        "scenario-unknown",
        what=what,
        name=shown(word),
        close="yes" if close else "no",
        names=by_case[close[0]] if close else ", ".join(by_case.values()),
    ).at(line=line_of(word))


def wrong(wanted: str, value: object) -> InputError:
    return InputError("scenario-wrong-kind", wanted=wanted, got=shown(value))


class Checked:
    """Field metadata: our own check in the place of pydantic's, and the schema that says so."""

    def __init__(self, check: Callable[[Any], object], **schema: object) -> None:
        self.check = check
        self.schema = schema

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return no_info_plain_validator_function(self.check)

    def __get_pydantic_json_schema__(self, core: object, handler: object) -> dict[str, object]:
        return dict(self.schema)


def whole(value: object, limit: Limit | None, least: int | None = 0) -> int:
    if isinstance(value, str) and _WHOLE.fullmatch(value):
        value = int(value)
    if isinstance(value, float | Decimal) and math.isfinite(value) and value == int(value):
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise wrong("number", value)
    if least is not None and value < least:
        raise InputError("scenario-too-small", least=least, got=shown(value))
    return limit.check(value) if limit else value


def number(limit: Limit | None, least: int | None = 0) -> Checked:
    lowest = {} if least is None else {"minimum": least}
    highest = {"maximum": limit.most} if limit else {}
    return Checked(lambda value: whole(value, limit, least), type="integer", **lowest, **highest)


def text(value: object, limit: Limit = NAME_LENGTH) -> str:
    """Text, or a number that was meant as text, as in `id: 1` and `cites: [704.5]`."""
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        return shown(value)
    if not isinstance(value, str) or (limit is NAME_LENGTH and not value.strip()):
        raise wrong("text", value)
    limit.check(len(value))
    return value


def word(value: object, words: tuple[str, ...]) -> str:
    given = shown(value).casefold().removesuffix(".0")
    if given not in words:
        raise unknown("word", value, words)
    return given


def one_of(*words: str) -> Checked:
    spellings = [*words, *(int(name) for name in words if name.isdigit())]
    return Checked(lambda value: word(value, words), enum=spellings)


def _truth(value: object) -> bool:
    truth = {"true": True, "yes": True, "false": False, "no": False}.get(shown(value).lower())
    if truth is None:
        raise wrong("truth", value)
    return truth


def _worth(value: object) -> float:
    if isinstance(value, str) and _DECIMAL.fullmatch(value):
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal) or value != value:
        raise wrong("decimal", value)
    if not -WORTH.most <= value <= WORTH.most:
        WORTH.check(WORTH.most + 1)  # The value itself may be infinite.
    return int(value) if value == int(value) else float(value)


def anything(*types: str) -> Checked:
    """A plain value whose meaning is settled when names are looked up."""
    return Checked(
        lambda value: value if value is None or isinstance(value, int) else text(value),
        type=list(types),
    )


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def at_most(limit: Limit) -> pydantic.BeforeValidator:
    """A limit on the length of a list or mapping, checked before its items are."""

    def check(value: object) -> object:
        if isinstance(value, dict | list | tuple):
            limit.check(len(value))
        return value

    return pydantic.BeforeValidator(check)


def _is_mapping(value: object) -> str:
    return "<mapping>" if isinstance(value, dict) else "<plain>"


def _is_list(value: object) -> str:
    return "<list>" if isinstance(value, list | tuple) else "<plain>"


# A union is told apart by the form of its value, so that an error speaks of one member only.
PLAIN, LIST, MAPPING = pydantic.Tag("<plain>"), pydantic.Tag("<list>"), pydantic.Tag("<mapping>")
TAGS = frozenset({PLAIN.tag, LIST.tag, MAPPING.tag, "[key]"})
PLAIN_OR_MAPPING = pydantic.Discriminator(_is_mapping)
PLAIN_OR_LIST = pydantic.Discriminator(_is_list)

Words = Annotated[str, Checked(text, type=["string", "number"])]
Prose = Annotated[str, Checked(lambda value: text(value, TEXT_LENGTH), type=["string", "number"])]
Truth = Annotated[bool, Checked(_truth, type="boolean")]
Worth = Annotated[float, Checked(_worth, type="number")]
Amount = Annotated[int, number(limits.COUNTERS)]
Cards = Annotated[int, number(limits.ZONE)]
Life = Annotated[int, number(limits.LIFE, least=None)]
Nth = Annotated[int, number(limits.STEPS, least=1)]
Plain = Annotated[T, PLAIN]
Keyed = Annotated[T, MAPPING]
Several = Annotated[list[T], pydantic.Field(fail_fast=True), pydantic.BeforeValidator(_listed)]
"""A list. One item may stand for a list of one."""


class Shape(pydantic.BaseModel):
    """A mapping with known keys. A key with no value counts as left out."""

    model_config = pydantic.ConfigDict(
        extra="forbid", use_attribute_docstrings=True, defer_build=True
    )

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def check_keys(cls, given: dict[Any, Any]) -> None:
        known = cls.known_keys()
        for key in given:
            if key not in known:
                raise unknown("key", key, known)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _only_known_keys(cls, given: object) -> object:
        given = {} if given is None else given
        if not isinstance(given, dict):
            raise wrong("mapping", given)
        cls.check_keys(given)
        return {key: value for key, value in given.items() if value is not None}

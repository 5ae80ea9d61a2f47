"""Where the keyword, or any other part, stands in a card's definition."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

from ..model.ability import CumulativeUpkeep

T = TypeVar("T")


def upkeeps_within(part: object) -> Iterator[CumulativeUpkeep]:
    """Each instance in some abilities, with those that they give to other permanents or tokens."""
    return parts_within(part, CumulativeUpkeep)


def parts_within(part: object, kind: type[T]) -> Iterator[T]:
    """The outermost values of this kind, however deep they lie."""
    if isinstance(part, kind):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from parts_within(each, kind)
    elif is_dataclass(part):
        yield from parts_within(tuple(getattr(part, field.name) for field in fields(part)), kind)

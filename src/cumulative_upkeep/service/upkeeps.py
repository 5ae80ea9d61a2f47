"""Where the keyword stands in a card's definition."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from ..model.ability import CumulativeUpkeep


def upkeeps_within(part: object) -> Iterator[CumulativeUpkeep]:
    """Each instance in some abilities, with those that they give to other permanents or tokens."""
    if isinstance(part, CumulativeUpkeep):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from upkeeps_within(each)
    elif is_dataclass(part):
        yield from upkeeps_within(tuple(getattr(part, field.name) for field in fields(part)))

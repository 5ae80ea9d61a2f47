"""The one decorator behind every frozen value."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """Make a class an immutable, hashable dataclass."""
    return dataclass(frozen=True, slots=True)(cls)

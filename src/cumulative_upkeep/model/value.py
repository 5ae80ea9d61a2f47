"""The base class of every frozen value, and two ways to go through one."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass in this package is an immutable, hashable dataclass."""

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith("cumulative_upkeep."):  # A program decorates its own.
            # Hundreds are made at every start, so none gets a generated docstring or `__repr__`.
            cls.__doc__ = cls.__doc__ or cls.__name__
            dataclass(frozen=True, repr=False)(cls)

    def __repr__(self: Any) -> str:
        parts = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
        return f"{type(self).__name__}({', '.join(parts)})"


def substituted(whole: Any, old: object, new: object) -> Any:
    """A value with `new` wherever it has `old`. A card is no `Value`, and stays as it is."""
    if type(whole) is type(old) and whole == old:
        return new
    if type(whole) is tuple:
        return tuple(substituted(part, old, new) for part in whole)
    if not issubclass(type(whole), Value):
        return whole
    parts = {f.name: substituted(getattr(whole, f.name), old, new) for f in fields(whole)}
    return replace(whole, **parts)


def parts_within(part: object, kind: type[T]) -> Iterator[T]:
    """The outermost values of this kind, however deep they lie."""
    if isinstance(part, kind):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from parts_within(each, kind)
    elif is_dataclass(part):
        yield from parts_within(tuple(getattr(part, field.name) for field in fields(part)), kind)

"""The one decorator behind every frozen value."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """Make a class an immutable, hashable dataclass."""
    # Hundreds are made at every start, so none is given a generated docstring or `__repr__`.
    cls.__doc__ = cls.__doc__ or cls.__name__
    cls.__repr__ = _repr  # type: ignore[method-assign]
    return dataclass(frozen=True, slots=True, repr=False)(cls)


def substituted(whole: Any, old: object, new: object) -> Any:
    """A `value` with `new` wherever it has `old`. A card is no `value`, and stays as it is."""
    if type(whole) is type(old) and whole == old:
        return new
    if type(whole) is tuple:
        return tuple(substituted(part, old, new) for part in whole)
    if is_dataclass(whole) and not isinstance(whole, type) and type(whole).__repr__ is _repr:
        parts = {f.name: substituted(getattr(whole, f.name), old, new) for f in fields(whole)}
        return replace(whole, **parts)
    return whole


def _repr(self: Any) -> str:
    parts = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({', '.join(parts)})"

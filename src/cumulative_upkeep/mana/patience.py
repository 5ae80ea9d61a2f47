"""Putting Signets and filters in order can take very long, so a caller may set a limit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LIMITS: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("limits", default=())


@contextmanager
def giving_up(when: Callable[[], bool]) -> Iterator[None]:
    """Within this, once `when` holds, a payment that is hard to order counts as impossible."""
    token = _LIMITS.set((*_LIMITS.get(), when))
    try:
        yield
    finally:
        _LIMITS.reset(token)


def has_given_up() -> bool:
    return any(when() for when in _LIMITS.get())

"""A list of patterns, each with the function that reads the text which fits it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

T = TypeVar("T")
Match = re.Match[str]


class Unread(Exception):
    """The words fit no pattern."""


class Patterns(Generic[T]):
    def __init__(self) -> None:
        self._readers: list[tuple[re.Pattern[str], Callable[[Match], T]]] = []

    def reads(self, pattern: str) -> Callable[[Callable[[Match], T]], Callable[[Match], T]]:
        """Register the reader of the texts that fit whole. It may still raise `Unread`."""

        def register(read: Callable[[Match], T]) -> Callable[[Match], T]:
            self._readers.append((re.compile(pattern), read))
            return read

        return register

    def read(self, text: str) -> T:
        """What the first pattern that can read the text makes of it."""
        for pattern, read in self._readers:
            if match := pattern.fullmatch(text):
                with suppress(Unread):
                    return read(match)
        raise Unread

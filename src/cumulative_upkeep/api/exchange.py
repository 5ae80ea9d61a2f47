"""What passes between a host and the application."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ..explain.messages import LANGUAGES, Language
from ..model.value import Value

Load = Literal["command", "question", "search"]
"""The kinds of work that may take long. A plan or a forecast is a search."""


class Request(NamedTuple):
    method: str
    path: str
    query: Sequence[tuple[str, str]] = ()
    body: bytes = b""

    @property
    def language(self) -> Language:
        asked = dict(self.query).get("lang")
        return next((language for language in LANGUAGES if language == asked), "en")


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    headers: tuple[tuple[str, str], ...] = ()
    changed: str | None = None
    """A table that has changed."""
    awaits: tuple[str, int] | None = None
    """The caller would rather wait so many seconds for this table to change, and then ask again."""


def _here(_load: Load, work: Callable[[], Any]) -> Any:
    return work()


class Host(Value):
    """What a host decides for the application."""

    advice: bool = True
    """False refuses plans and forecasts to everyone, at a table or not."""
    run: Callable[[Load, Callable[[], Any]], Any] = _here
    """Does work that may take long, and returns its result. Both can be pickled."""
    clock: Callable[[], float] = time.monotonic
    """Seconds, to keep a command within its time."""
    now: Callable[[], float] = time.time
    """Seconds since 1970, for a table's history."""


JSON = (("Content-Type", "application/json"),)


def json_bytes(content: object) -> bytes:
    # Half of a surrogate pair can arrive in JSON, and UTF-8 has no bytes for it.
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def json_reply(content: object, status: int = 200, *headers: tuple[str, str]) -> Reply:
    return Reply(status, json_bytes(content), JSON + headers)

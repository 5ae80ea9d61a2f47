"""Waking the phones that wait for a table to change."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary


class Changes:
    def __init__(self) -> None:
        self._next: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        """Each table's next change, for as long as somebody waits for it."""

    async def wait(self, table: str, seconds: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._next.setdefault(table, asyncio.Event()).wait()

    def announce(self, table: str) -> None:
        if changed := self._next.pop(table, None):
            changed.set()

    def release_all(self) -> None:
        for changed in self._next.values():
            changed.set()

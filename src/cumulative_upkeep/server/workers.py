"""Processes for the work that may take long, so that it never holds the server's interpreter.

`concurrent.futures` can't stop a job that overruns, and that is the point of these.
"""

import asyncio
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..explain.messages import Language
from ..explain.voice import Voice
from ..formats.errors import error_json
from ..model.errors import IllegalMove, InputError, LimitExceeded, UpkeepError
from ..service.voices import voice

P = ParamSpec("P")
R = TypeVar("R")

MOST_WAITING = 16
_METERED = hasattr(signal, "setitimer")
_PATIENCE = 6 if _METERED else 1
"""A worker yields to everything else, so on a busy machine its seconds pass this much slower."""


class Busy(InputError):
    """Too many requests are waiting for a worker."""


class Refused(Exception):
    """A job's `UpkeepError`, worded in the worker, since its details may not survive pickling."""

    def __init__(self, report: dict[str, Any], illegal: bool) -> None:
        super().__init__(report, illegal)
        self.report, self.illegal = report, illegal


def _work(pipe: Connection, niceness: int) -> None:
    """A worker's life. It ends with the pipe, so it can't outlive the server by more than a job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            seconds, (job, language, arguments, keywords) = pipe.recv()
            if _METERED:  # The signal ends the process once it has computed for so long.
                signal.setitimer(signal.ITIMER_PROF, seconds)
            try:
                result = job(voice(language), *arguments, **keywords)
            except UpkeepError as error:
                result = Refused(error_json(error, voice(language)), isinstance(error, IllegalMove))
            except Exception:
                result = RuntimeError(traceback.format_exc())
            pipe.send(result)


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, niceness), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, request: object, seconds: int) -> object:
        try:
            self.pipe.send((seconds, request))
            if self.pipe.poll(seconds * _PATIENCE):
                return self.pipe.recv()
        except (EOFError, OSError):
            self.process.join(1)
            if not (_METERED and self.process.exitcode == -signal.SIGPROF):
                raise Busy("server-interrupted") from None
        raise LimitExceeded("server-too-long", seconds=seconds)

    def stop(self) -> None:
        self.process.kill()
        self.process.join(1)


class Workers:
    """Up to `size` processes, each started when it is first needed."""

    def __init__(self, size: int, seconds: int, niceness: int = 0) -> None:
        self._niceness = niceness
        self.seconds = seconds
        self._turn = asyncio.Semaphore(size)
        self._waiting = 0
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()

    async def run(
        self,
        job: Callable[Concatenate[Voice, P], R],
        language: Language,
        /,
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> R:
        await self._wait_for_a_turn()
        try:
            worker = self._take()
            try:
                request = (job, language, arguments, keywords)
                result = await asyncio.to_thread(worker.ask, request, self.seconds)
            except BaseException:
                self._all.discard(worker)
                worker.stop()
                raise
            self._idle.append(worker)
        finally:
            self._turn.release()
        if isinstance(result, Exception):
            raise result
        return cast(R, result)

    async def _wait_for_a_turn(self) -> None:
        if self._waiting >= MOST_WAITING:
            raise Busy("server-busy")
        self._waiting += 1
        try:
            async with asyncio.timeout(self.seconds):
                await self._turn.acquire()
        except TimeoutError:
            raise Busy("server-busy") from None
        finally:
            self._waiting -= 1

    def _take(self) -> _Worker:
        while self._idle:
            if (worker := self._idle.pop()).process.is_alive():
                return worker
            self._all.discard(worker)
        worker = _Worker(self._niceness)
        self._all.add(worker)
        return worker

    def stop(self) -> None:
        for worker in self._all:
            worker.stop()

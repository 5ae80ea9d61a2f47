"""Processes for the work that may take long, so that it never holds the server's interpreter.

`concurrent.futures` can't stop a job that overruns, and that is the point of these.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from ..api.refusals import Busy
from ..model.errors import LimitExceeded

R = TypeVar("R")

MOST_WAITING = 16
_METERED = hasattr(signal, "setitimer")
_PATIENCE = 6 if _METERED else 1
"""A worker yields to everything else, so on a busy machine its seconds pass this much slower."""


def _work(pipe: Connection, niceness: int) -> None:
    """A worker's life. It ends with the pipe, so it can't outlive the server by more than a job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            seconds, work = pipe.recv()
            if _METERED:  # The signal ends the process once it has computed for so long.
                signal.setitimer(signal.ITIMER_PROF, seconds)
            try:
                result = work()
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
        self._turn = threading.Semaphore(size)
        self._queue = threading.Semaphore(MOST_WAITING)
        self._lock = threading.Lock()
        self._stopped = False
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()

    def run(self, work: Callable[[], R]) -> R:
        """Wait for a worker, and for its result."""
        self._wait_for_a_turn()
        try:
            worker = self._take()
            try:
                result = worker.ask(work, self.seconds)
            except BaseException:
                with self._lock:
                    self._all.discard(worker)
                worker.stop()
                raise
            self._idle.append(worker)
        finally:
            self._turn.release()
        if isinstance(result, RuntimeError):
            raise result
        return cast(R, result)

    def _wait_for_a_turn(self) -> None:
        if not self._queue.acquire(blocking=False):
            raise Busy("server-busy")
        try:
            if not self._turn.acquire(timeout=self.seconds):
                raise Busy("server-busy")
        finally:
            self._queue.release()

    def _take(self) -> _Worker:
        with self._lock:
            if self._stopped:
                raise Busy("server-interrupted")
            while self._idle:
                if (worker := self._idle.pop()).process.is_alive():
                    return worker
                self._all.discard(worker)
            worker = _Worker(self._niceness)
            self._all.add(worker)
            return worker

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for worker in self._all:
                worker.stop()

"""Low-priority worker processes, which keep long computations off the server's interpreter lock."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from queue import LifoQueue
from threading import Lock

from cas_timex.batch.executors import exit_with_parent
from cas_timex.core.errors import CasTimexError


class WorkerError(CasTimexError):
    """A worker process ended without a result."""


class WorkerProcess:
    """One process that starts on first use, restarts after a crash and exits with the server.

    Each has its own executor, because a crash fails all pending calls of a `ProcessPoolExecutor`.
    """

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._is_closed = False
        self._lock = Lock()

    def call_function[Result](self, function: Callable[[], Result]) -> Result:
        """Return `function()`, computed in the process. Raise WorkerError if the process dies."""
        try:
            return self._submit_call(function).result()
        except BrokenExecutor:
            self.stop_process()
            raise WorkerError(
                "The worker process was killed or crashed, possibly for lack of memory. "
                "Send the request again, or split its documents."
            ) from None

    def stop_process(self) -> None:
        """Kill the process, which releases its memory. The next call starts a new one."""
        with self._lock:
            if self._executor:
                self._executor.kill_workers()
            self._executor = None

    def close(self) -> None:
        """Kill the process and refuse further calls."""
        self._is_closed = True
        self.stop_process()

    def _submit_call[Result](self, function: Callable[[], Result]) -> Future[Result]:
        with self._lock:
            if self._is_closed:
                raise WorkerError("The server is shutting down.")
            if self._executor:
                try:
                    return self._executor.submit(function)
                except BrokenExecutor:  # The process died while idle.
                    self._executor.shutdown()
            self._executor = ProcessPoolExecutor(1, get_context("spawn"), _initialize_worker, (self._niceness,))
            return self._executor.submit(function)


class WorkerPool:
    """Up to `size` workers. The most recently used is preferred, so sequential requests start only one process."""

    def __init__(self, size: int, niceness: int) -> None:
        self._workers = [WorkerProcess(niceness) for _ in range(size)]
        self._idle_workers: LifoQueue[WorkerProcess] = LifoQueue()
        for worker in self._workers:
            self._idle_workers.put(worker)

    @contextmanager
    def acquire_worker(self) -> Iterator[WorkerProcess]:
        """Block until a worker is idle, and reserve it for the block."""
        worker = self._idle_workers.get()
        try:
            yield worker
        finally:
            self._idle_workers.put(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def configure_process() -> None:
    """Apply the process-wide settings of the server and its workers."""
    # Adapted models contain words from private documents.
    os.umask(0o077)
    # Workers start with `python -c`, which would otherwise import modules from the working directory.
    os.environ["PYTHONSAFEPATH"] = "1"


def _initialize_worker(niceness: int) -> None:
    exit_with_parent()
    configure_process()
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(niceness)

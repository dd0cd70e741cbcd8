"""Running batches on this machine: in the command's process, or in a process pool."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from cas_timex.core.errors import CasTimexError

#: Enough pending batches that one slow batch does not leave the other workers idle.
BATCHES_PER_WORKER = 4
RESUME_REMEDY = "Files finished in an output directory are kept: run again with --resume."
WORKER_DIED_MESSAGE = f"A worker process died, perhaps for lack of memory. {RESUME_REMEDY}"


class OrderedMap(Protocol):
    """Like the built-in `map`: results are in order, and `arguments` are read only a bounded distance ahead."""

    def __call__[Argument, Value](
        self, function: Callable[[Argument], Value], arguments: Iterable[Argument], /
    ) -> Iterator[Value]: ...


def map_in_process[Argument, Value](
    function: Callable[[Argument], Value], arguments: Iterable[Argument]
) -> Iterator[Value]:
    return map(partial(call_with_gc_paused, function), arguments)


@contextmanager
def start_process_pool(process_count: int) -> Iterator[OrderedMap]:
    """Yield a map over `process_count` workers. On Linux they share the models that this process has loaded."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # With forkserver, the default, each worker imports the libraries and loads the models again. Forking is safe
    # because the command has one thread. Freezing keeps the collector from writing to the shared pages.
    gc.freeze()
    context = get_context("fork" if sys.platform == "linux" else None)
    pool = ProcessPoolExecutor(process_count, context, initializer=exit_with_parent)
    buffer_size = process_count * BATCHES_PER_WORKER
    try:
        yield lambda function, arguments: pool.map(
            partial(call_with_gc_paused, function), arguments, buffersize=buffer_size
        )
    except BrokenProcessPool:
        raise CasTimexError(WORKER_DIED_MESSAGE) from None
    finally:
        pool.shutdown(cancel_futures=True)


def call_with_gc_paused[Argument, Value](function: Callable[[Argument], Value], argument: Argument) -> Value:
    """Call `function` without the cycle collector, which would spend a fifth of a batch's time on live annotations.

    The setting is process-wide, so this is only for processes that the command owns, and not for a cluster's.
    """
    gc.disable()
    try:
        return function(argument)
    finally:
        gc.enable()


def exit_with_parent() -> None:
    """Make the worker exit without a traceback on Ctrl-C, and when its parent is killed."""
    from multiprocessing import parent_process

    def wait_for_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, signal.SIG_DFL)
    threading.Thread(target=wait_for_parent, daemon=True).start()

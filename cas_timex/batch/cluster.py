"""Running batches on a Dask cluster."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from cas_timex.batch.executors import BATCHES_PER_WORKER, RESUME_REMEDY, WORKER_DIED_MESSAGE, OrderedMap
from cas_timex.core.errors import CasTimexError, SetupError

_CONNECT_TIMEOUT_SECONDS = 10
_WORKER_TIMEOUT_SECONDS = 60
_POLL_INTERVAL_SECONDS = 1


@contextmanager
def connect_to_cluster(
    address: str,
    worker_count: int | None,
    on_message: Callable[[str], None],
    worker_timeout: float = _WORKER_TIMEOUT_SECONDS,
) -> Iterator[OrderedMap]:
    """Yield a map over the workers of the scheduler at `address`.

    `worker_count` limits the pending batches; None means the current number of workers. When the cluster has no worker,
    `on_message` is called, and the map fails after `worker_timeout` seconds.
    """
    try:
        import distributed
    except ImportError:
        raise SetupError("--scheduler needs Dask. Install cas-timex with the extra [dask].") from None
    dask: Any = distributed
    # Dask logs a traceback for each dropped connection, even one that it recovers from, and each cancelled batch.
    for name in ("distributed", "distributed.client", "tornado.application", "asyncio", "concurrent.futures"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        dask.comm.get_address_host_port(address)
        client = dask.Client(address, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except OSError, ValueError:
        raise SetupError(f"No Dask scheduler answers at {address}. Give its address, as tcp://HOST:8786.") from None
    with client:
        try:
            yield _ClusterMap(client, address, worker_count, on_message, worker_timeout)
        except dask.KilledWorker:
            raise CasTimexError(WORKER_DIED_MESSAGE) from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise CasTimexError(f"The connection to the Dask scheduler was lost. {RESUME_REMEDY}") from None


@dataclass(frozen=True)
class _ClusterMap:
    """Dask's own map has no bound on pending tasks, and waits forever when the scheduler or all workers are gone."""

    client: Any
    address: str
    worker_count: int | None
    on_message: Callable[[str], None]
    worker_timeout: float

    def __call__[Argument, Value](
        self, function: Callable[[Argument], Value], arguments: Iterable[Argument], /
    ) -> Iterator[Value]:
        # With pure=False, Dask does not hash each batch to find duplicates.
        executor = self.client.get_executor(pure=False)
        buffer_size = (self.worker_count or self._wait_for_workers()) * BATCHES_PER_WORKER
        pending: deque[Any] = deque()
        for argument in arguments:
            pending.append(executor.submit(function, argument))
            if len(pending) >= buffer_size:
                yield self._wait_for_result(pending.popleft())
        while pending:
            yield self._wait_for_result(pending.popleft())

    def _wait_for_result(self, future: Any) -> Any:
        while True:
            try:
                return future.result(_POLL_INTERVAL_SECONDS)
            except TimeoutError:
                if future.done():
                    return future.result()
            self._wait_for_workers()

    def _wait_for_workers(self) -> int:
        """Return the number of workers as soon as there is one."""
        if count := self._count_workers():
            return count
        remedy = f"Start one with: dask worker {self.address}"
        self.on_message(f"The Dask scheduler has no workers; waiting {self.worker_timeout:g} seconds. {remedy}")
        deadline = time.monotonic() + self.worker_timeout
        while not (count := self._count_workers()):
            if time.monotonic() > deadline:
                raise CasTimexError(f"No worker joined the Dask scheduler at {self.address}. {RESUME_REMEDY}")
            time.sleep(_POLL_INTERVAL_SECONDS)
        return count

    def _count_workers(self) -> int:
        if self.client.status != "running":
            raise CancelledError
        return len(self.client.nthreads())

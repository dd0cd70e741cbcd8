"""The queue of training runs. They execute one at a time, each in a new low-priority process."""

import logging
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Lock
from typing import IO

from cas_timex.server.adaptation import adapt_models
from cas_timex.server.config import ServerConfig
from cas_timex.server.store import ModelVersionStore
from cas_timex.server.workers import WorkerProcess

MAX_PENDING_RUNS = 64
#: Higher than that of the request workers, whose clients are waiting.
_NICENESS = 10
_logger = logging.getLogger(__name__)


class TrainingQueue:
    """Holds at most one pending run per model. Request bodies wait in unnamed temporary files."""

    def __init__(self) -> None:
        self._pending: dict[frozenset[ModelVersionStore], tuple[ServerConfig, IO[bytes]]] = {}
        self._run_count = 0
        self._is_closed = False
        self._lock = Lock()
        self._scheduler = ThreadPoolExecutor(1, "training")
        self._worker = WorkerProcess(_NICENESS)

    def __len__(self) -> int:
        """Return the number of pending and active runs."""
        return self._run_count

    def submit_run(self, stores: frozenset[ModelVersionStore], config: ServerConfig, body: bytes) -> bool:
        """Queue the /train request `body`, replacing a pending one for `stores`. Return False if the queue is full."""
        body_file = tempfile.TemporaryFile()  # noqa: SIM115  The code that removes it from `_pending` closes it.
        body_file.write(body)
        with self._lock:
            if stores in self._pending:
                self._pending[stores][1].close()
            elif len(self._pending) >= MAX_PENDING_RUNS:
                body_file.close()
                return False
            else:
                self._run_count += 1
                self._scheduler.submit(self._execute_run, stores)
            self._pending[stores] = config, body_file
        return True

    def close(self) -> None:
        """Discard the unfinished runs. INCEpTION sends all documents again with its next /train request."""
        self._is_closed = True
        self._scheduler.shutdown(wait=False, cancel_futures=True)
        self._worker.close()

    def _execute_run(self, stores: frozenset[ModelVersionStore]) -> None:
        with self._lock:
            config, body_file = self._pending.pop(stores)
        try:
            with body_file:
                body_file.seek(0)
                self._worker.call_function(partial(adapt_models, config, body_file.read()))
        except Exception as error:
            if not self._is_closed:
                directories = ", ".join(str(store.directory) for store in stores)
                cause = f"{type(error).__name__}: {error}"
                _logger.error("Training failed for %s, so the previous model stays in use. %s", directories, cause)
        finally:
            self._worker.stop_process()
            with self._lock:
                self._run_count -= 1

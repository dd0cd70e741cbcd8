"""Choosing the process for a request: the server itself for a small one, a worker for a large one."""

import os
import re
from collections.abc import Callable
from functools import partial

from flask import Request

from cas_timex.batch.executors import call_with_gc_paused
from cas_timex.server.config import ServerConfig
from cas_timex.server.workers import WorkerPool

#: The cost of a request is the number of text characters that take equally long to tag. This is about 0.2 s.
_MAX_INLINE_COST = 30_000
#: Reading and writing this many bytes of XML takes as long as tagging one character.
_XML_BYTES_PER_CHARACTER = 20
#: The document text of XMI inside a JSON string.
_SOFA_STRING = re.compile(rb'sofaString=\\"[^"]*')
_MAX_WORKER_COUNT = 4
#: Low enough for a large request to meet its timeout on a machine that also runs other programs.
_NICENESS = 5


class RequestDispatcher:
    """Runs the same handler in either process, so the response does not depend on the choice."""

    def __init__(self) -> None:
        self._pool = WorkerPool(min(os.process_cpu_count() or 1, _MAX_WORKER_COUNT), _NICENESS)

    def run_handler[Result](
        self, handler: Callable[[ServerConfig, bytes], Result], config: ServerConfig, request: Request, *, is_xmi: bool
    ) -> Result:
        """Return `handler(config, body)` for the body of `request`, which holds XMI if `is_xmi`, else plain text."""
        if _is_small(request, is_xmi):
            return handler(config, request.get_data())
        with self._pool.acquire_worker() as worker:
            # Until this point, the HTTP server keeps a large body in a temporary file instead of in memory.
            return worker.call_function(partial(call_with_gc_paused, partial(handler, config), request.get_data()))

    def close(self) -> None:
        self._pool.close()


def _is_small(request: Request, is_xmi: bool) -> bool:
    body_size = request.content_length or 0
    if not is_xmi:
        return body_size <= _MAX_INLINE_COST
    max_text_size = _MAX_INLINE_COST - body_size // _XML_BYTES_PER_CHARACTER
    return max_text_size >= 0 and sum(map(len, _SOFA_STRING.findall(request.get_data()))) <= max_text_size

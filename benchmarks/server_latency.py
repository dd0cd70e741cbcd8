"""The latency of a small /predict request, on an idle server and while four large requests run.

python -m benchmarks.server_latency
"""

import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tests.inception_client import Project, Server, start_server

_LARGE_REQUEST_COUNT = 4
_LARGE_DOCUMENT_CHARACTERS = 100_000
_IDLE_SAMPLE_COUNT = 15
_SAMPLE_INTERVAL_SECONDS = 0.2


class Latency(NamedTuple):
    """Wall-clock times of the small request. The first two are medians."""

    idle_seconds: float
    loaded_seconds: float
    max_loaded_seconds: float

    @property
    def ratio(self) -> float:
        return self.loaded_seconds / self.idle_seconds


def measure_latency(directory: Path) -> Latency:
    """Measure a new server, which writes its log to `directory`. Starting its worker processes is part of the load."""
    small_body, large_body = _create_body(100), _create_body(_LARGE_DOCUMENT_CHARACTERS)
    with start_server(directory / "latency") as server, ThreadPoolExecutor(_LARGE_REQUEST_COUNT) as clients:
        idle_times = [_time_request(server, small_body) for _ in range(_IDLE_SAMPLE_COUNT)]
        large_requests = [clients.submit(server.post, "/predict", large_body) for _ in range(_LARGE_REQUEST_COUNT)]
        loaded_times = []
        while not any(request.done() for request in large_requests):
            time.sleep(_SAMPLE_INTERVAL_SECONDS)
            loaded_times.append(_time_request(server, small_body))
        for request in large_requests:
            request.result()
    return Latency(statistics.median(idle_times), statistics.median(loaded_times), max(loaded_times))


def _create_body(character_count: int) -> bytes:
    """Return a /predict request for a text of `character_count` characters with two time expressions per sentence."""
    text = "".join(
        f"The committee met in March {1900 + index % 120} and reviewed the accounts for {2 + index} days. "
        for index in range(character_count // 50)
    )
    project = Project()
    document = project.create_document(text[:character_count], "2024-03-13")
    return json.dumps(project.create_request(document=document)).encode()


def _time_request(server: Server, body: bytes) -> float:
    start_time = time.perf_counter()
    server.post("/predict", body)
    return time.perf_counter() - start_time


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        latency = measure_latency(Path(directory))
    print(
        f"Idle: {latency.idle_seconds:.3f} s. Under load: {latency.loaded_seconds:.3f} s ({latency.ratio:.1f}x), "
        f"at most {latency.max_loaded_seconds:.3f} s."
    )


if __name__ == "__main__":
    main()

"""Time the library in a new process, so that no cache holds the text, and print the result as JSON.

The baseline's interpreter also runs this script, so what it runs uses only the documented API.
"""

import json
import statistics
import sys
import time
import warnings
from pathlib import Path

import cas_timex

# Enough text to detect its language, whose models then load.
_WARM_UP_CHARACTERS = 1000


def _load_warm_pipeline() -> cas_timex.Pipeline:
    """Return the default pipeline after a first call, since engines load some models on first use."""
    pipeline = cas_timex.Pipeline()
    pipeline.tag("We met last Friday.", "2024-03-13")
    return pipeline


def measure_throughput(documents: list[cas_timex.Document]) -> object:
    """Return the CPU seconds of `Pipeline.tag_all`."""
    pipeline = _load_warm_pipeline()
    start_time = time.process_time()
    for _ in pipeline.tag_all(documents):
        pass
    return time.process_time() - start_time


def measure_latency(documents: list[cas_timex.Document]) -> object:
    """Return the median and 99th percentile of warm `tag()` calls, over the `documents` with a time expression."""
    _load_warm_pipeline()
    durations = []
    for document in documents:
        start_time = time.perf_counter()
        if cas_timex.tag(document.text, document.dct):
            durations.append(time.perf_counter() - start_time)
    return statistics.median(durations[1:]), statistics.quantiles(durations[1:], n=100, method="inclusive")[-1]


def measure_engines(documents: list[cas_timex.Document]) -> object:
    """Return the CPU seconds of each engine."""
    # The baseline has neither function, and does not take this measurement.
    from cas_timex.core.batching import split_into_batches
    from cas_timex.pipeline.pipeline import run_engine

    pipeline = _load_warm_pipeline()
    pipeline.tag(documents[0].text[:_WARM_UP_CHARACTERS], documents[0].dct)
    cpu_seconds = {engine.name: 0.0 for engine in pipeline.engines}
    for batch in split_into_batches(documents, lambda document: len(document.text)):
        cases = [pipeline.to_cas(document) for document in batch]
        for cas in cases:
            pipeline.prepare(cas)
        for engine in pipeline.engines:
            start_time = time.process_time()
            run_engine(engine, cases)
            cpu_seconds[engine.name] += time.process_time() - start_time
    return cpu_seconds


if __name__ == "__main__":
    warnings.simplefilter("ignore", cas_timex.MissingDctWarning)
    measure = {"throughput": measure_throughput, "latency": measure_latency, "engines": measure_engines}[sys.argv[1]]
    records = map(json.loads, Path(sys.argv[2]).read_bytes().splitlines())
    print(json.dumps(measure([cas_timex.Document(**record) for record in records])))

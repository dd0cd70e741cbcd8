"""One run over many documents: read lazily, tag in batches, and write in input order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cas_timex.batch.executors import OrderedMap
from cas_timex.batch.job import Job
from cas_timex.batch.outputs import Output, OutputTarget
from cas_timex.batch.worker import DocumentResult, tag_batch
from cas_timex.core.batching import split_into_batches
from cas_timex.formats.files import InputFile
from cas_timex.formats.reading import iter_sources
from cas_timex.formats.source import ReadOptions, Source


class TaggingTask(NamedTuple):
    source: Source
    target: OutputTarget
    #: The number of bytes of all the input up to the end of `source`.
    end_offset: int = 0


class RunCallbacks(NamedTuple):
    on_error: Callable[[str], None]
    on_warning: Callable[[Warning | str], None]
    #: Receives the number of input bytes that are done.
    on_progress: Callable[[int], None]


class RunCounts(NamedTuple):
    document_count: int
    failure_count: int


def iter_tasks(files: Iterable[InputFile], read_options: ReadOptions, output: Output) -> Iterator[TaggingTask]:
    """Yield a task for each document of `files` that `output` needs."""
    file_offset = 0
    for file in files:
        for target, source in output.route_sources(file, iter_sources(file, read_options)):
            yield TaggingTask(source, target, file_offset + source.position)
        file_offset += file.get_size()


def run_tasks(
    job: Job, tasks: Iterable[TaggingTask], ordered_map: OrderedMap, output: Output, callbacks: RunCallbacks
) -> RunCounts:
    document_count = failure_count = 0
    pending_batches: deque[list[TaggingTask]] = deque()

    def iter_source_batches() -> Iterator[list[Source]]:
        for batch in split_into_batches(tasks, lambda task: task.source.size):
            pending_batches.append(batch)
            yield [task.source for task in batch]

    def iter_results() -> Iterator[tuple[OutputTarget, DocumentResult]]:
        nonlocal document_count, failure_count
        for results, diagnostics in ordered_map(partial(tag_batch, job), iter_source_batches()):
            batch = pending_batches.popleft()
            for diagnostic in diagnostics:
                callbacks.on_warning(diagnostic)
            for task, result in zip(batch, results, strict=True):
                document_count += 1
                for message in task.source.warnings:
                    callbacks.on_warning(message)
                if result.error is not None:
                    failure_count += 1
                    callbacks.on_error(result.error)
                yield task.target, result
            callbacks.on_progress(batch[-1].end_offset)

    for target, group in groupby(iter_results(), key=itemgetter(0)):
        output.write_results(target, map(itemgetter(1), group))
    output.write_empty_results()
    return RunCounts(document_count, failure_count)

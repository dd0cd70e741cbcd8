"""Writing results to standard output or to one file."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Protocol

from cas_timex.batch.worker import DocumentResult
from cas_timex.core.atomic import open_atomic_file, report_write_errors
from cas_timex.formats.files import InputFile
from cas_timex.formats.source import Source
from cas_timex.formats.writers import Format


class OutputTarget(NamedTuple):
    """A file in an output directory. The default value stands for the only output of a run."""

    name: str = ""
    #: This field and the following ones are those of `ManifestEntry`.
    origin: str | None = None
    input_path: str | None = None
    input_name: str | None = None


class Output(Protocol):
    def route_sources(self, file: InputFile, sources: Iterator[Source]) -> Iterator[tuple[OutputTarget, Source]]:
        """Yield each of the `sources` of `file` that needs tagging, with the target of its result."""

    def write_results(self, target: OutputTarget, results: Iterable[DocumentResult]) -> None: ...

    def write_empty_results(self) -> None:
        """Write the targets that received no document. Called once, at the end of a run."""


class SingleOutput:
    """All results in the file `path`, or on standard output if `path` is None."""

    def __init__(self, path: Path | None, format_: Format) -> None:
        self._path = path
        self._format = format_
        self._is_written = False

    def route_sources(self, file: InputFile, sources: Iterator[Source]) -> Iterator[tuple[OutputTarget, Source]]:
        return ((OutputTarget(), source) for source in sources)

    def write_results(self, target: OutputTarget, results: Iterable[DocumentResult]) -> None:
        self._is_written = True
        if not self._format.supports_multiple_documents and not (
            results := [result for result in results if result.error is None]
        ):
            return
        if self._path:
            write_result_file(self._path, self._format, results, write_if_all_failed=not self._path.is_file())
            return
        # Bytes, so that neither the locale nor the platform's line endings change the output.
        for text in _render_results(self._format, results):
            with report_write_errors("standard output"):
                sys.stdout.buffer.write(text.encode())
                sys.stdout.buffer.flush()

    def write_empty_results(self) -> None:
        if not self._is_written:
            self.write_results(OutputTarget(), [])


class _AllDocumentsFailedError(Exception):
    """Aborts an atomic write."""


def write_result_file(
    path: Path,
    format_: Format,
    results: Iterable[DocumentResult],
    write_if_all_failed: bool = False,
    before_replace: Callable[[str, bool], None] = lambda _digest, _is_complete: None,
) -> None:
    """Write `results` to `path` atomically. By default, `path` is left as it is if every document failed.

    `before_replace` receives the SHA-256 digest of the new content, and whether every document succeeded.
    """
    outcomes: set[bool] = set()
    digest = sha256()

    def track_outcome(result: DocumentResult) -> DocumentResult:
        outcomes.add(result.error is None)
        return result

    with suppress(_AllDocumentsFailedError), open_atomic_file(path) as stream:
        for data in map(str.encode, _render_results(format_, map(track_outcome, results))):
            stream.write(data)
            digest.update(data)
        if outcomes == {False} and not write_if_all_failed:
            raise _AllDocumentsFailedError
        before_replace(digest.hexdigest(), False not in outcomes)


def _render_results(format_: Format, results: Iterable[DocumentResult]) -> Iterator[str]:
    yield format_.header()
    yield from (result.output for result in results)
    yield format_.footer()

"""Writing results to a directory: which files need tagging, and which may be replaced."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from cas_timex.batch.job import Job
from cas_timex.batch.manifest import ManifestEntry, OutputManifest, is_unrecorded_result
from cas_timex.batch.names import ResultNamer
from cas_timex.batch.outputs import OutputTarget, write_result_file
from cas_timex.batch.protection import ProtectedInputs
from cas_timex.batch.typesystem_file import extend_typesystem_file
from cas_timex.batch.worker import DocumentResult
from cas_timex.core.atomic import report_write_errors
from cas_timex.core.errors import SetupError
from cas_timex.formats.files import OUTPUT_MARKER, STANDARD_INPUT, InputFile
from cas_timex.formats.kinds import get_file_kind
from cas_timex.formats.selection import TYPESYSTEM_NAME
from cas_timex.formats.source import Source
from cas_timex.formats.writers import FORMATS
from cas_timex.pipeline.fingerprint import compute_file_digest

# The kinds of file that hold one document, whose id is the file's name.
_SINGLE_DOCUMENT_KINDS = ("text", "xml", "eml", "html", "markdown", "docx", "pdf")


@dataclass(frozen=True, slots=True)
class ReplacementPolicy:
    #: Skip a result that was made from the same input, options, model and lexicon.
    resume: bool = False
    #: Replace a file that no run wrote, or that was edited afterwards.
    overwrite: bool = False


class DirectoryOutput:
    """A file for each input file or, in a format that holds one document, for each document."""

    def __init__(
        self,
        directory: Path,
        job: Job,
        inputs: ProtectedInputs,
        policy: ReplacementPolicy,
        on_warning: Callable[[str], None],
    ) -> None:
        self._directory = directory
        self._job = job
        self._format = FORMATS[job.format_name]
        self._inputs = inputs
        self._policy = policy
        self._on_warning = on_warning
        self._manifest = OutputManifest(directory)
        self._names = self._create_namer()
        self._descriptor_hashes: set[int] = set()
        self._empty_targets: list[OutputTarget] = []
        #: Whether `resume` has skipped a result.
        self.has_skipped = False

    def prepare_directory(self, files: Sequence[InputFile]) -> None:
        """Create the directory. Before that, raise SetupError for each conflict that the names of `files` show."""
        names = self._create_namer()
        for file in files:
            name = names.allocate_name(self._get_input_path(file), _escape_surrogates(file.name))
            self._inputs.check_output_path(self._directory / name)
            is_name_known = (
                self._format.supports_multiple_documents or get_file_kind(file.path) in _SINGLE_DOCUMENT_KINDS
            )
            if is_name_known and not self._policy.overwrite and self._is_user_file(name):
                self._needs_tagging(OutputTarget(name, _index_origin(self._compute_origin(file))))
        if self._format.needs_typesystem:
            self._inputs.check_output_path(self._directory / TYPESYSTEM_NAME)
        with report_write_errors(str(self._directory)):
            is_new = not self._directory.is_dir() or not any(self._directory.iterdir())
            self._directory.mkdir(parents=True, exist_ok=True)
            if is_new and self._inputs.find_input_directory(self._directory):
                (self._directory / OUTPUT_MARKER).touch()

    def route_sources(self, file: InputFile, sources: Iterator[Source]) -> Iterator[tuple[OutputTarget, Source]]:
        origin, input_path = self._compute_origin(file), self._get_input_path(file)
        if not self._format.supports_multiple_documents:
            for index, source in enumerate(sources):
                target = self._allocate_target(input_path, str(source.id), _index_origin(origin, index))
                if self._needs_tagging(target):
                    yield target, source
            return
        target = self._allocate_target(input_path, file.name, _index_origin(origin))
        if self._needs_tagging(target):
            is_empty = True
            for source in sources:
                is_empty = False
                yield target, source
            if is_empty and (self._directory / target.name).is_file():
                self._empty_targets.append(target)

    def write_results(self, target: OutputTarget, results: Iterable[DocumentResult]) -> None:
        def add_entry(content_digest: str, is_complete: bool) -> None:
            origin = target.origin if is_complete else None
            entry = ManifestEntry(target.name, content_digest, origin, target.input_path, target.input_name)
            self._manifest.add_entry(entry)

        results = map(self._declare_types, results)
        write_result_file(self._directory / target.name, self._format, results, before_replace=add_entry)

    def write_empty_results(self) -> None:
        for target in self._empty_targets:
            self.write_results(target, [])

    def _create_namer(self) -> ResultNamer:
        return ResultNamer(self._directory, self._format.extension, self._manifest.list_latest_entries())

    def _get_input_path(self, file: InputFile) -> str:
        """Return the `ManifestEntry.input_path` of `file`. It is relative, so both can be moved together."""
        if file.path == STANDARD_INPUT or not Path(file.path).is_file():
            return STANDARD_INPUT
        path = os.path.relpath(Path(file.path).resolve(), self._directory.resolve())
        return _escape_surrogates(path)

    def _allocate_target(self, input_path: str, input_name: str, origin: str | None) -> OutputTarget:
        had_conflict, input_name = self._names.first_conflict, _escape_surrogates(input_name)
        name = self._names.allocate_name(input_path, input_name, origin)
        if not had_conflict and (conflict := self._names.first_conflict):
            self._on_warning(
                f"{self._directory / conflict} is the result of another input, and is kept. The new result is {name}."
            )
        return OutputTarget(name, origin, input_path, input_name)

    def _needs_tagging(self, target: OutputTarget) -> bool:
        """Return False if `resume` skips `target`. Raise SetupError if writing it would destroy a user's file."""
        path = self._directory / target.name
        self._inputs.check_output_path(path)
        if not path.is_file():
            return True
        can_skip = self._policy.resume and target.origin is not None
        if can_skip and any(
            entry.origin == target.origin for entry in self._manifest.find_current_entries(target.name)
        ):
            self.has_skipped = True
            return False
        if self._policy.overwrite or not self._is_user_file(target.name):
            return True
        entries = self._manifest.get_entries(target.name)
        if can_skip and entries and entries[-1].origin == target.origin:
            self._on_warning(f"{path}: this result was edited, and is kept. --overwrite replaces it.")
            self.has_skipped = True
            return False
        cause = "was edited after cas-timex wrote it" if entries else "was not written by cas-timex"
        raise SetupError(
            f"{path}: this file {cause}, and the results would overwrite it. "
            "Choose another --output, or give --overwrite."
        )

    def _is_user_file(self, name: str) -> bool:
        path = self._directory / name
        if not path.is_file() or not path.stat().st_size:
            return False
        if self._manifest.get_entries(name):
            return not self._manifest.find_current_entries(name)
        return not is_unrecorded_result(path)

    def _compute_origin(self, file: InputFile) -> str | None:
        """Return a digest of everything that the results of `file` depend on, or None if it cannot be read twice."""
        if file.path == STANDARD_INPUT or not Path(file.path).is_file():
            return None
        job = self._job
        paths = filter(None, [Path(file.path), job.read_options.typesystem or file.find_typesystem()])
        try:
            digests = list(map(compute_file_digest, paths))
        except OSError:
            # The reader reports the error as that of the document.
            return None
        read_options = replace(job.read_options, typesystem=None)
        parts = (file.name, digests, job.fingerprint, read_options, job.format_name, job.include_text)
        return sha256(ascii(parts).encode()).hexdigest()

    def _declare_types(self, result: DocumentResult) -> DocumentResult:
        """Extend TypeSystem.xml before `result` is written, so that it can read every file in the directory."""
        if result.typesystem is not None and hash(result.typesystem) not in self._descriptor_hashes:
            extend_typesystem_file(self._directory / TYPESYSTEM_NAME, result.typesystem)
            self._descriptor_hashes.add(hash(result.typesystem))
        return result


def _escape_surrogates(name: str) -> str:
    """Replace the unpaired surrogates of an undecodable `name`, which JSON in UTF-8 cannot hold."""
    return name.encode(errors="replace").decode()


def _index_origin(file_origin: str | None, document_index: int = 0) -> str | None:
    """`document_index` distinguishes the documents of one file that have equal ids."""
    return file_origin and f"{file_origin}:{document_index}"

"""Processing one batch, in any process: parse, tag and render."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from cas_timex.batch.job import Job, load_pipeline
from cas_timex.cas.access import Cas, TypeSystem, text_of
from cas_timex.cas.record import set_document_name
from cas_timex.cas.serialization import write_typesystem
from cas_timex.core.document import Document
from cas_timex.core.errors import CasTimexError, InputError, SetupError
from cas_timex.formats.parsing import add_location, parse_source
from cas_timex.formats.source import Source
from cas_timex.formats.writers import FORMATS, Tagged
from cas_timex.pipeline import Pipeline


class DocumentResult(NamedTuple):
    #: The document in the output format, or the format's error record.
    output: str
    error: str | None = None
    #: The type system descriptor, if the output format needs one.
    typesystem: str | None = None


class BatchResult(NamedTuple):
    results: list[DocumentResult]
    diagnostics: list[Warning]


def tag_batch(job: Job, sources: Sequence[Source]) -> BatchResult:
    """Return one result for each of `sources`. Only a SetupError, which would affect every document, is raised."""
    pipeline = load_pipeline(job.pipeline_spec)
    if job.fingerprint and job.fingerprint != pipeline.fingerprint:
        raise SetupError(
            "The workers differ in their version of cas-timex, their model or their lexicon. "
            "Give every worker the same files, and run again."
        )
    return _tag_with_isolated_failures(job, pipeline, sources)


def _tag_with_isolated_failures(job: Job, pipeline: Pipeline, sources: Sequence[Source]) -> BatchResult:
    try:
        return _tag_sources(job, pipeline, sources)
    except SetupError:
        raise
    except Exception as error:
        if len(sources) == 1:
            return BatchResult([_make_failure(job, sources[0], error)], [])
    # An engine may have left any CAS of the batch incomplete, so each is parsed again from its source.
    retries = [_tag_with_isolated_failures(job, pipeline, [source]) for source in sources]
    return BatchResult(
        [retry.results[0] for retry in retries], [diagnostic for retry in retries for diagnostic in retry.diagnostics]
    )


def _tag_sources(job: Job, pipeline: Pipeline, sources: Sequence[Source]) -> BatchResult:
    results: dict[int, DocumentResult] = {}
    loaded: dict[int, tuple[Document, Cas]] = {}
    for index, source in enumerate(sources):
        try:
            loaded[index] = _load_source(job, pipeline, source)
        except InputError as error:
            results[index] = _make_failure(job, source, error)
    diagnostics: list[Warning] = [UserWarning(text) for document, _ in loaded.values() for text in document.warnings]
    diagnostics += chain.from_iterable(pipeline.run_engines([cas for _, cas in loaded.values()]))
    format_ = FORMATS[job.format_name]
    for index, (document, cas) in loaded.items():
        tagged = Tagged(
            sources[index].id, pipeline.from_cas(cas, document), cas, job.has_one_document, job.include_text
        )
        descriptor = _serialize_typesystem(cas.typesystem) if format_.needs_typesystem else None
        results[index] = DocumentResult(format_.write(tagged), typesystem=descriptor)
    return BatchResult([results[index] for index in range(len(sources))], diagnostics)


def _load_source(job: Job, pipeline: Pipeline, source: Source) -> tuple[Document, Cas]:
    parsed = parse_source(source, job.read_options, pipeline.declare_types)
    if isinstance(parsed, Document):
        return parsed, pipeline.to_cas(parsed)
    try:
        pipeline.prepare(parsed)
    except SetupError as error:
        # Another CAS may have the annotations that this one lacks, so the run continues.
        raise InputError(str(error)) from None
    set_document_name(parsed, str(source.id))
    return Document(str(source.id), text_of(parsed)), parsed


@lru_cache(maxsize=4)
def _serialize_typesystem(typesystem: TypeSystem) -> str:
    return write_typesystem([typesystem])


def _make_failure(job: Job, source: Source, error: Exception) -> DocumentResult:
    cause = str(error)
    if not isinstance(error, CasTimexError):
        cause = f"tagging failed ({type(error).__name__}: {cause[:300]}). Please report this, with the document."
    message = add_location(cause, source.location)
    return DocumentResult(FORMATS[job.format_name].write_error(source.id, message), message)

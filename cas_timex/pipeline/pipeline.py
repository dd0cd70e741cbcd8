"""Running engines in order over documents."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

from cas_timex.analysis.dct import Dct, is_missing_dct, normalize_dct
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.cas import TIMEX, Cas, has_annotations, new_cas
from cas_timex.cas.access import TypeSystem
from cas_timex.cas.diagnostics import pop_diagnostics
from cas_timex.cas.provenance import find_edits, read_snapshot, write_snapshot
from cas_timex.cas.record import (
    declare_language,
    get_assigned_types,
    get_document_time,
    get_executed_engines,
    get_language,
    record_run,
    set_document_name,
    set_document_time,
    set_language,
)
from cas_timex.cas.relations import read_periods
from cas_timex.cas.sections import write_sections
from cas_timex.cas.timexes import add_timex, read_timexes
from cas_timex.cas.types import declare_descriptor, load_bundled_descriptor
from cas_timex.core.batching import split_into_batches
from cas_timex.core.document import Document, Timexes
from cas_timex.core.errors import InputError, SetupError
from cas_timex.core.limits import check_document_size
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.core.settings import DEFAULT_PIPELINE, Settings
from cas_timex.language import Language, load_option_language, select_language
from cas_timex.pipeline.engine import Engine
from cas_timex.pipeline.fingerprint import compute_digest, compute_engine_fingerprints, compute_language_fingerprint
from cas_timex.pipeline.hooks import find_engine_classes
from cas_timex.pipeline.invalidation import remove_rejected_timexes
from cas_timex.pipeline.language_change import compute_layer_checksums, list_unedited_layers, update_language
from cas_timex.pipeline.preparation import update_cas
from cas_timex.pipeline.validation import (
    check_document,
    check_engine_options,
    check_requirements,
    list_input_requirements,
    normalize_anchors,
)

_PACKAGE_DIRECTORY = f"{Path(__file__).parent.parent}{os.sep}"


class Pipeline:
    """A sequence of engines with their models loaded. It is thread-safe and can be pickled.

    `engines` lists engine names; without it, `pipeline` names a registered sequence. The other keywords are the
    fields of `Settings`.
    """

    def __init__(
        self, engines: str | Sequence[str] | None = None, pipeline: str = DEFAULT_PIPELINE, **options: Any
    ) -> None:
        settings = Settings(**options)
        classes = find_engine_classes(engines, pipeline)
        self._input_requirements = list_input_requirements(classes)
        check_engine_options(settings)
        language = None if settings.language is None else load_option_language(settings.language).code
        self.settings = replace(settings, anchors=normalize_anchors(settings.anchors, settings), language=language)
        self._dct = None if is_missing_dct(settings.dct) else self._normalize_dct(settings.dct or None)
        self.engines = tuple(engine(self.settings) for engine in classes)
        self._engine_fingerprints = compute_engine_fingerprints([engine.name for engine in classes], self.settings)
        self._descriptors = [load_bundled_descriptor(), *filter(None, (engine.descriptor() for engine in self.engines))]
        self._declared_in: WeakSet[TypeSystem] = WeakSet()
        self.typesystem = TypeSystem()
        self.declare_types(self.typesystem)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the release, the engines, the options and the contents of the model and lexicon files."""
        language_digest = compute_language_fingerprint(self.settings)
        return compute_digest(self._engine_fingerprints, self._dct, self.settings.language, language_digest)

    def __reduce__(self) -> tuple[Callable[[], Pipeline], tuple[()]]:
        """Pickle the constructor's arguments, so that the receiving process loads the models itself."""
        return partial(type(self), [engine.name for engine in self.engines], **asdict(self.settings)), ()

    def tag(self, text: str, dct: Dct | None = None) -> Timexes:
        """Return the time expressions of `text`, whose creation time is `dct`."""
        # A date in words is parsed once the language of `text` is known.
        document = Document("", text, dct if isinstance(dct, str) and dct else self._normalize_dct(dct))
        ((tagged, diagnostics),) = self._tag_batch([check_document(document)])
        _issue_warnings(diagnostics)
        return Timexes(tagged)

    def tag_all(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield each of `documents` with its time expressions, in order. Batching makes it faster than `tag`."""
        for tagged, diagnostics in self.tag_with_diagnostics(documents):
            _issue_warnings(diagnostics)
            yield tagged

    def tag_with_diagnostics(self, documents: Iterable[Document]) -> Iterator[tuple[Document, list[Warning]]]:
        """Like `tag_all`, but yield the diagnostics of each document instead of issuing them as warnings."""
        if isinstance(documents, str | bytes) or not isinstance(documents, Iterable):
            raise InputError(f"documents is of type {type(documents).__name__}. Give a list of Document objects.")
        for batch in split_into_batches(map(check_document, documents), lambda document: len(document.text)):
            yield from self._tag_batch(batch)

    def _tag_batch(self, batch: list[Document]) -> list[tuple[Document, list[Warning]]]:
        cases = [self.to_cas(document) for document in batch]
        # No caller sees these CASes, so they need no snapshot.
        for cas in cases:
            self.prepare(cas)
        self._run_remaining_engines(cases)
        return [
            (self.from_cas(cas, document), pop_diagnostics(cas)) for cas, document in zip(cases, batch, strict=True)
        ]

    def process(self, cas: Cas, dct: Dct | None = None) -> None:
        """Annotate the current view of `cas` in place. `dct` overrides the pipeline's option."""
        self.process_batch([cas], dct)

    def process_batch(self, batch: Sequence[Cas], dct: Dct | None = None) -> None:
        for diagnostics in self.run_engines(batch, dct):
            _issue_warnings(diagnostics)

    def run_engines(self, batch: Sequence[Cas], dct: Dct | None = None) -> list[list[Warning]]:
        """Like `process_batch`, but return the diagnostics of each CAS instead of issuing them as warnings."""
        for cas in batch:
            self.prepare(cas, dct)
        snapshots = [read_snapshot(cas) for cas in batch]
        edits = list(map(find_edits, batch, snapshots, strict=True))
        skipped = [get_executed_engines(cas) for cas in batch]
        layers = [list_unedited_layers(cas, item.fingerprints) for cas, item in zip(batch, snapshots, strict=True)]
        try:
            self._run_remaining_engines(batch)
        finally:
            for cas, snapshot, cas_edits, earlier, keys in zip(batch, snapshots, edits, skipped, layers, strict=True):
                if names := get_executed_engines(cas)[len(earlier) :]:
                    fingerprints = snapshot.fingerprints | {name: self._engine_fingerprints[name] for name in names}
                    write_snapshot(cas, fingerprints | compute_layer_checksums(cas, keys), cas_edits)
        return [pop_diagnostics(cas) for cas in batch]

    def _run_remaining_engines(self, batch: Sequence[Cas]) -> None:
        executed = [get_executed_engines(cas) for cas in batch]
        for engine in self.engines:
            run_engine(engine, [cas for cas, names in zip(batch, executed, strict=True) if engine.name not in names])

    def declare_types(self, typesystem: TypeSystem) -> None:
        """Add the engines' types. Call it before loading XMI: cassis cannot add a feature to a type in use."""
        if typesystem not in self._declared_in:
            for descriptor in self._descriptors:
                declare_descriptor(typesystem, descriptor)
            self._declared_in.add(typesystem)

    def prepare(self, cas: Cas, dct: Dct | None = None) -> None:
        """Add the types, the language and `dct`, and remove outdated results. Raise SetupError if input is missing."""
        if not isinstance(cas, Cas):
            raise InputError(f"cas is of type {type(cas).__name__}. Give a cassis Cas, or call tag for a str.")
        self.declare_types(cas.typesystem)
        has_outdated_results = update_language(cas, self.settings.language, self._engine_fingerprints)
        has_outdated_results |= update_cas(
            cas, self._normalize_dct(dct, get_language(cas)) or self._dct, self.settings, self._engine_fingerprints
        )
        try:
            check_requirements(
                self._input_requirements, lambda name: name in get_assigned_types(cas) or has_annotations(cas, name)
            )
        except SetupError as error:
            if has_outdated_results:
                raise SetupError(f"The new creation time or options invalidate the earlier results. {error}") from None
            raise

    def _normalize_dct(self, dct: Dct | None, language: Language | None = None) -> str | None:
        if dct is None or is_missing_dct(dct):
            return None
        return normalize_dct(dct, self.settings.day_first, self.settings, language)

    def to_cas(self, document: Document) -> Cas:
        """Return a new CAS with the text, name, language, creation time, anchors and time expressions of `document`."""
        check_document_size(document.text, document.id or "text")
        cas = new_cas(document.text, self.typesystem)
        set_document_name(cas, str(document.id))
        language = select_language(document.text, self.settings.language, document.language)
        set_language(cas, language)
        if document.language:
            declare_language(cas, document.language)
        if not is_missing_dct(document.dct) and (dct := self._normalize_dct(document.dct or None, language)):
            set_document_time(cas, dct, document.dct_source or "document")
        anchors = normalize_anchors(document.anchors, self.settings, language)
        write_sections(cas, [Section(0, 0, SectionKind.ANCHOR, to_xml_safe(name), date) for name, date in anchors])
        for timex in document.timexes:
            add_timex(cas, timex)
        return cas

    def from_cas(self, cas: Cas, document: Document) -> Document:
        """Return `document` with the language, the creation time and the time expressions of `cas`."""
        dct, source = get_document_time(cas) or (None, None)
        timexes = read_timexes(cas, document.text)
        return replace(
            document,
            dct=dct,
            language=get_language(cas).code,
            dct_source=source,
            periods=read_periods(cas, document.text, timexes),
            timexes=timexes,
            scheme=self.settings.scheme,
        )


def run_engine(engine: Engine, batch: Sequence[Cas]) -> None:
    """Run `engine` on each CAS of `batch` that needs it, and record the run in all of them."""
    engine.process_batch([cas for cas in batch if engine.is_needed(cas)])
    creates_timexes = engine.creates_type(TIMEX)
    for cas in batch:
        if creates_timexes:
            remove_rejected_timexes(cas)
        record_run(cas, engine.name, engine.assigns)


def _issue_warnings(diagnostics: Iterable[Warning]) -> None:
    for diagnostic in diagnostics:
        warnings.warn(diagnostic, stacklevel=2, skip_file_prefixes=(_PACKAGE_DIRECTORY,))

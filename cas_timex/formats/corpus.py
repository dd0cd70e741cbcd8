"""Reading annotated documents, for training and evaluation."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from cas_timex.analysis.dct import normalize_document_dct
from cas_timex.cas.access import TypeSystem, text_of
from cas_timex.cas.foreign import find_language_tag, read_annotated_document
from cas_timex.cas.types import declare_descriptor, load_bundled_descriptor
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.settings import Settings
from cas_timex.formats.files import InputFile, find_files
from cas_timex.formats.parsing import parse_source, prefix_error_location
from cas_timex.formats.reading import iter_sources
from cas_timex.formats.source import ReadOptions


def read_corpus(
    paths: Iterable[str | Path], layer: str | None = None, day_first: bool | None = None, **reading: Any
) -> Iterator[Document]:
    """Yield the documents in `paths` with their gold time expressions. The first invalid one raises InputError.

    `layer` names the CAS type that holds the annotations, and `day_first` disambiguates a DCT such as 03/04/2024.
    The other keywords are `encoding`, `typesystem`, `view` and `language`, in which a DCT in words is read.
    TIMEX2 has no types but SET, so its other mentions have the type None.
    """
    options = ReadOptions(gold=True, **reading)
    settings = Settings(language=options.language)
    for file in find_files(paths, annotated_only=True):
        _emit_warnings(file.warnings)
        for source in iter_sources(file, options):
            _emit_warnings(source.warnings)
            parsed = parse_source(source, options, _declare_bundled_types)
            with prefix_error_location(source.location):
                document = (
                    parsed
                    if isinstance(parsed, Document)
                    else read_annotated_document(parsed, str(source.id), layer, day_first, settings)
                )
                dct = normalize_document_dct(document.dct, document, day_first, settings) if document.dct else None
            yield replace(document, dct=dct)


def read_single_document(path: Path) -> Document:
    """Return the text and the DCT of the file at `path`, which must hold exactly one document."""
    options = ReadOptions()
    sources = list(islice(iter_sources(InputFile(str(path), str(path)), options), 2))
    if len(sources) != 1:
        raise InputError(f"{path}: it does not hold exactly one document. Give the text of one.")
    parsed = parse_source(sources[0], options, _declare_bundled_types)
    return (
        parsed
        if isinstance(parsed, Document)
        else Document(str(path), text_of(parsed), language=find_language_tag(parsed))
    )


def _emit_warnings(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)


def _declare_bundled_types(typesystem: TypeSystem) -> None:
    declare_descriptor(typesystem, load_bundled_descriptor())

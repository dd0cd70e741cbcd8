"""The document-level annotations of a CAS: its name, its creation time and the engines that have run."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from cas_timex.cas.access import Annotation, Cas, add, find_first, select, text_of
from cas_timex.cas.types import DOCUMENT_ANNOTATION, DOCUMENT_TIME, PROCESSING
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.language import DEFAULT_LANGUAGE, Language, load_language


class DocumentTime(NamedTuple):
    value: str
    #: document, option, name or dateline.
    source: str


def get_document_time(cas: Cas) -> DocumentTime | None:
    for annotation in select(cas, DOCUMENT_TIME):
        if annotation.value:
            return DocumentTime(annotation.value, annotation.source or "document")
    return None


def set_document_time(cas: Cas, value: str, source: str) -> None:
    annotation = _get_or_add(cas, DOCUMENT_TIME)
    annotation.value, annotation.source = value, source


def _get_or_add(cas: Cas, type_name: str) -> Annotation:
    return find_first(cas, type_name) or add(cas, type_name, begin=0, end=0)


def get_processing_feature(cas: Cas, feature: str) -> str:
    """Return the value of `feature` in the Processing annotation of `cas`, or "" if it is unset."""
    return getattr(find_first(cas, PROCESSING), feature, None) or ""


def set_processing_feature(cas: Cas, feature: str, value: str) -> None:
    setattr(_get_or_add(cas, PROCESSING), feature, to_xml_safe(value))


def get_document_name(cas: Cas) -> str | None:
    return get_processing_feature(cas, "documentName") or None


def set_document_name(cas: Cas, name: str) -> None:
    """Record the file name or id that the document came under, unless an earlier process did."""
    record = _get_or_add(cas, PROCESSING)
    record.documentName = record.documentName or to_xml_safe(name)


def get_language(cas: Cas) -> Language:
    """Return the language in which the engines read `cas`."""
    return load_language(get_processing_feature(cas, "language") or DEFAULT_LANGUAGE)


def set_language(cas: Cas, language: Language) -> None:
    set_processing_feature(cas, "language", language.code)


def list_declared_languages(cas: Cas) -> list[str | None]:
    """Return UIMA's `documentLanguage` as it is written, once for each DocumentAnnotation."""
    return [annotation.get("language") for annotation in select(cas, DOCUMENT_ANNOTATION)]


def declare_language(cas: Cas, tag: str) -> None:
    """Set the `documentLanguage` of a new CAS to `tag`."""
    add(cas, DOCUMENT_ANNOTATION, begin=0, end=len(text_of(cas)), language=to_xml_safe(tag))


def get_executed_engines(cas: Cas) -> list[str]:
    return get_processing_feature(cas, "engines").split()


def get_assigned_types(cas: Cas) -> list[str]:
    """Return the types that the executed engines assign, even if they added no instance."""
    return get_processing_feature(cas, "types").split()


def record_run(cas: Cas, engine: str, assigns: Iterable[str]) -> None:
    record = _get_or_add(cas, PROCESSING)
    record.engines = f"{record.engines} {engine}" if record.engines else engine
    record.types = _merge_names(record.types or "", tuple(assigns))


@lru_cache(maxsize=256)
def _merge_names(names: str, additions: tuple[str, ...]) -> str:
    return " ".join(dict.fromkeys([*names.split(), *additions]))


def remove_run_records(cas: Cas, engines: Container[str], assigns: Container[str]) -> None:
    for record in select(cas, PROCESSING):
        record.engines = " ".join(name for name in (record.engines or "").split() if name not in engines)
        record.types = " ".join(name for name in (record.types or "").split() if name not in assigns)

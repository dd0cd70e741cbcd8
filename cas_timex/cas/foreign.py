"""Reading a document's creation time, name and time expressions from other tools' types."""

import re
import warnings
from collections.abc import Callable, Iterator

from cas_timex.analysis.dct import normalize_document_dct
from cas_timex.cas.access import Annotation, Cas, get_feature_ranges, is_subtype, list_types_in_use, select, text_of
from cas_timex.cas.record import (
    DocumentTime,
    get_document_name,
    get_document_time,
    get_processing_feature,
    list_declared_languages,
    set_document_name,
    set_document_time,
)
from cas_timex.cas.timex_layer import Layer, normalize_feature_name
from cas_timex.cas.timexes import is_system_annotation
from cas_timex.cas.types import ANNOTATION, DKPRO, DOCUMENT_ANNOTATION, STRING, TIMEX
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.settings import Settings
from cas_timex.language.tags import parse_language_tag

HEIDELTIME = "de.unihd.dbs.uima.types.heideltime."
CTAKES = "org.apache.ctakes.typesystem.type."
CAS_METADATA = "de.tudarmstadt.ukp.clarin.webanno.api.type.CASMetadata"

#: The features that name a document, best first. INCEpTION puts the user's name in DocumentMetaData.documentId.
_NAMES = (
    (CAS_METADATA, "sourceDocumentName"),
    (DKPRO + "metadata.type.DocumentMetaData", "documentTitle"),
    (CTAKES + "structured.DocumentID", "documentID"),
)
#: What a feature or key that holds the creation time is called, once in lower case without underscores.
_DCT_NAME = re.compile(r"dct|date|(doc|document|(doc|document)?creation|publication|pub)(time|date)")
_METADATA_LAYER = re.compile(r"meta_?data$|^(meta|dct|document)$|^doc(ument)?_?(time|date|info)$", re.IGNORECASE)
_TIMEX_LAYER = re.compile(r"timex\d?$|^time(_?(mention|expression))?$|^temporal_?expression$", re.IGNORECASE)


def copy_foreign_metadata(cas: Cas, day_first: bool | None = None, settings: Settings | None = None) -> None:
    """Copy the creation time and the name from other tools' types into ours, unless ours already have them."""
    if not _list_foreign_types(cas):
        return
    if name := find_foreign_name(cas):
        set_document_name(cas, name)
    if get_document_time(cas) is None and (dct := find_foreign_dct(cas, day_first, settings)):
        set_document_time(cas, *dct)


def read_annotated_document(
    cas: Cas,
    name: str,
    layer: str | Layer | None = None,
    day_first: bool | None = None,
    settings: Settings | None = None,
) -> Document:
    """Return the text, creation time and time expressions of a CAS. Without `layer`, the layer is found by its name."""
    if isinstance(layer, str):
        layer = Layer.from_typesystem(cas.typesystem, layer)
    if layer is None and (layer := _find_timex_layer(cas)) and _is_tagger_output(cas, layer.name):
        warnings.warn("A document has only a tagger's annotations, and they are taken as right.", stacklevel=2)
    dct, source = get_document_time(cas) or find_foreign_dct(cas, day_first, settings) or (None, None)
    timexes = tuple(layer.read_timexes(cas)) if layer else ()
    return Document(name, text_of(cas), dct, timexes, source, language=find_language_tag(cas))


def find_language_tag(cas: Cas) -> str | None:
    """Return the language in which `cas` was read or, if none is recorded, the one that it declares."""
    tags = get_processing_feature(cas, "language"), *list_declared_languages(cas)
    return next((tag for tag in tags if tag and parse_language_tag(tag)), None)


def find_foreign_name(cas: Cas) -> str | None:
    names = (structure.get(feature) for type_name, feature in _NAMES for structure in select(cas, type_name))
    return next(filter(None, names), None) or get_document_name(cas)


def _find_timex_layer(cas: Cas) -> Layer | None:
    """Return the layer that people annotated, in preference to what a tagger has added."""
    names = [
        name
        for name in list_types_in_use(cas)
        if _TIMEX_LAYER.search(_get_short_name(name))
        and not name.startswith(DKPRO)
        and is_subtype(cas.typesystem, name, ANNOTATION)
    ]
    best = min(names, key=lambda name: (_is_tagger_output(cas, name), name != TIMEX, name), default=None)
    return Layer.from_typesystem(cas.typesystem, best) if best else None


def _is_tagger_output(cas: Cas, name: str) -> bool:
    return name.startswith(HEIDELTIME) or (name == TIMEX and all(map(is_system_annotation, select(cas, TIMEX))))


def _list_foreign_types(cas: Cas) -> list[str]:
    return [name for name in list_types_in_use(cas) if not name.startswith("cas_timex.")]


def find_foreign_dct(cas: Cas, day_first: bool | None, settings: Settings | None = None) -> DocumentTime | None:
    for type_name in sorted(_list_foreign_types(cas), key=lambda name: (name not in _DCT_READERS, name)):
        reader = _DCT_READERS.get(type_name)
        values = map(reader, select(cas, type_name)) if reader else _read_metadata_layer_dates(cas, type_name)
        for value in values:
            # "N/A" and "unknown" are how people leave a field empty.
            if value and any(character.isdigit() for character in value):
                try:
                    document = Document("", text_of(cas), language=find_language_tag(cas))
                    dct = normalize_document_dct(_insert_hyphens(value.strip()), document, day_first, settings)
                    return DocumentTime(dct, "document")
                except InputError as error:
                    raise InputError(f"{_get_short_name(type_name)}: {error}") from None
    return None


def _read_metadata_layer_dates(cas: Cas, type_name: str) -> Iterator[str | None]:
    """Yield the dates on a document-level layer, such as E3C's METADATA or one made in INCEpTION."""
    ranges = get_feature_ranges(cas.typesystem, type_name)
    has_no_span = "sofa" in ranges and "begin" not in ranges
    short_name = _get_short_name(type_name)
    if has_no_span or _METADATA_LAYER.search(short_name) or is_subtype(cas.typesystem, type_name, DOCUMENT_ANNOTATION):
        # The generic names are the weakest evidence, so they come last.
        for feature in sorted(ranges, key=lambda feature: normalize_feature_name(feature) in ("date", "value")):
            if ranges[feature] == STRING and _DCT_NAME.fullmatch(
                normalize_feature_name(short_name if feature == "value" else feature)
            ):
                yield from (structure.get(feature) for structure in select(cas, type_name))


def _read_ctakes_date(metadata: Annotation) -> str | None:
    if original := metadata.get("sourceData.sourceOriginalDate"):
        return re.sub(r"^(\d{8})1200$", r"\1", original)
    parts = [str(metadata.get(f"sourceData.sourceCreationDate.{part}")) for part in ("year", "month", "day")]
    created = "-".join(part.zfill(2) for part in parts)
    # Lacking a date, cTAKES copies the revision date here, and that is the file's modification time.
    revised = metadata.get("sourceData.sourceRevisionDate") or ""
    return created if all(map(str.isdigit, parts)) and not revised.startswith(created) else None


def _read_dkpro_field(field: Annotation) -> str | None:
    return field.value if _DCT_NAME.fullmatch(normalize_feature_name(field.key or "")) else None


_DCT_READERS: dict[str, Callable[[Annotation], str | None]] = {
    HEIDELTIME + "Dct": lambda dct: dct.get("value"),
    CTAKES + "structured.Metadata": _read_ctakes_date,
    DKPRO + "metadata.type.MetaDataStringField": _read_dkpro_field,
}


def _insert_hyphens(date: str) -> str:
    return re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", date)


def _get_short_name(type_name: str) -> str:
    return type_name.rpartition(".")[2]

"""Setting the language of an input CAS, and removing the results that another language gave."""

from collections.abc import Collection, Iterable, Mapping
from zlib import crc32

import msgspec

from cas_timex.cas import CANDIDATE, DEPENDENCY, POS, SENTENCE, TOKEN, Cas, has_annotations, remove, select, text_of
from cas_timex.cas.access import get_feature_ranges, list_types_in_use, read_table
from cas_timex.cas.provenance import find_edits, read_snapshot, write_snapshot
from cas_timex.cas.record import (
    get_executed_engines,
    get_language,
    get_processing_feature,
    list_declared_languages,
    remove_run_records,
    set_language,
)
from cas_timex.cas.types import DOCUMENT_TIME
from cas_timex.language import select_language
from cas_timex.pipeline.hooks import get_installed_engines
from cas_timex.pipeline.invalidation import find_dated_engines, invalidate_results

#: The types of each syntax layer, with the feature that holds their label. A snapshot has the checksum of a layer,
#: under its key, only while engines wrote all of it.
SYNTAX_LAYERS: dict[str, dict[str, str | None]] = {
    TOKEN: {SENTENCE: None, TOKEN: None},
    POS: {POS: "PosValue", DEPENDENCY: "DependencyType"},
}


def update_language(cas: Cas, option: str | None, engine_names: Collection[str]) -> bool:
    """Record the language in which `engine_names` read `cas`. Return True if another one's results were removed."""
    executed = get_executed_engines(cas)
    recorded, declared = get_processing_feature(cas, "language"), list_declared_languages(cas)
    # A chain of processes keeps the language of its first one. A new run follows the document again.
    is_new_run = any(name in executed for name in engine_names)
    language = select_language(text_of(cas), option, *([*declared, recorded] if is_new_run else [recorded, *declared]))
    is_changed = bool(executed) and language is not get_language(cas)
    if is_changed:
        _remove_results(cas)
    set_language(cas, language)
    return is_changed


def list_unedited_layers(cas: Cas, checksums: Mapping[str, str]) -> list[str]:
    """Return the keys of the syntax layers that are empty, or still have their checksum in `checksums`."""
    return [
        key
        for key, types in SYNTAX_LAYERS.items()
        if not any(has_annotations(cas, name) for name in types) or checksums.get(key) == _compute_checksum(cas, key)
    ]


def compute_layer_checksums(cas: Cas, keys: Iterable[str]) -> dict[str, str]:
    return {key: _compute_checksum(cas, key) for key in keys}


def _compute_checksum(cas: Cas, key: str) -> str:
    columns: list[object] = []
    for type_name, feature in SYNTAX_LAYERS[key].items():
        table = read_table(cas, type_name)
        columns += table.begins, table.ends, list(table.get_column(feature)) if feature else None
    return f"{crc32(msgspec.msgpack.encode(columns)):x}"


def _remove_results(cas: Cas) -> None:
    """Remove what the engines wrote. Tokens and parses stay if they came with the input or were edited."""
    snapshot = read_snapshot(cas)
    edits, layers = find_edits(cas, snapshot), list_unedited_layers(cas, snapshot.fingerprints)
    if POS not in layers:
        layers = []
    elif _has_foreign_token_references(cas):
        layers = [POS]
    syntax_types = {name for key in layers for name in SYNTAX_LAYERS[key]}
    outdated_types, installed = {CANDIDATE, DOCUMENT_TIME, *syntax_types}, get_installed_engines()
    executed = get_executed_engines(cas)
    names = find_dated_engines(cas, executed)
    names.update(name for name in executed if outdated_types.intersection(installed[name].assigns))
    # The syntax annotations are removed below, so their engines need not identify them.
    syntax_engines = {name for name in names if syntax_types.issuperset(installed[name].assigns)}
    invalidate_results(cas, names - syntax_engines, edits)
    remove_run_records(cas, syntax_engines, syntax_types)
    for type_name in syntax_types:
        for annotation in select(cas, type_name):
            remove(cas, annotation)
    for token in select(cas, TOKEN) if layers else ():
        token.pos = None
    write_snapshot(cas, snapshot.fingerprints, edits)


def _has_foreign_token_references(cas: Cas) -> bool:
    """Return True if a token refers to a type in use other than POS, or a type other than Dependency to a token."""
    names = [name for name in list_types_in_use(cas) if name not in (TOKEN, POS, DEPENDENCY)]
    token_ranges = get_feature_ranges(cas.typesystem, TOKEN).values()
    return any(name in token_ranges or TOKEN in get_feature_ranges(cas.typesystem, name).values() for name in names)

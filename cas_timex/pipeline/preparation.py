"""Setting the creation time of an input CAS, and deciding which of its earlier results are still valid."""

from collections.abc import Mapping

from cas_timex.algebra.parsing import parse_range
from cas_timex.analysis.dct import normalize_dct
from cas_timex.cas import Cas
from cas_timex.cas.foreign import find_foreign_dct
from cas_timex.cas.provenance import find_edits, read_snapshot, write_snapshot
from cas_timex.cas.record import (
    DocumentTime,
    get_document_time,
    get_executed_engines,
    get_language,
    set_document_time,
)
from cas_timex.core.errors import InputError
from cas_timex.core.settings import Settings
from cas_timex.pipeline.invalidation import (
    find_changed_engines,
    find_dated_engines,
    find_replaced_engines,
    invalidate_results,
)
from cas_timex.pipeline.language_change import SYNTAX_LAYERS


def update_cas(cas: Cas, dct: str | None, settings: Settings, fingerprints: Mapping[str, str]) -> bool:
    """Apply `dct` unless the document has its own, and remove outdated results. Return True if there were any.

    `fingerprints` has an item for each engine that is about to run, in order.
    """
    stored = _normalize_document_time(cas, settings)
    if not (executed := get_executed_engines(cas)):
        # No engine has run, so a stored time came with the input, whatever source it names.
        if dct and not stored:
            set_document_time(cas, *_select_document_time(cas, dct, settings))
        return False
    snapshot = read_snapshot(cas)
    if stored and stored.value != snapshot.dct:
        # A person has set it since.
        stored = DocumentTime(stored.value, "document")
    time = _select_document_time(cas, dct, settings) if dct and not (stored and stored.source == "document") else stored
    is_redated = (time and time.value) != snapshot.dct
    outdated = find_replaced_engines(cas, fingerprints) | (
        find_dated_engines(cas, fingerprints) if is_redated else set()
    )
    changed = find_changed_engines(cas, fingerprints, snapshot.fingerprints)
    edits = find_edits(cas, snapshot)
    if outdated or changed:
        try:
            invalidate_results(cas, outdated | changed, edits)
        except InputError:
            # Release 0.1 recorded no options. Results that cannot be redone are kept unless the caller asks for others.
            has_default_options = settings == Settings(dct=settings.dct, engine_options=settings.engine_options)
            if outdated or snapshot.fingerprints.keys() >= set(executed) or not has_default_options:
                raise
    if time and time.source in ("document", "option"):
        set_document_time(cas, *time)
    remaining = get_executed_engines(cas)
    if is_redated or remaining != executed:
        kept_keys = {*remaining, *SYNTAX_LAYERS}
        write_snapshot(cas, {key: value for key, value in snapshot.fingerprints.items() if key in kept_keys}, edits)
    return remaining != executed


def _normalize_document_time(cas: Cas, settings: Settings) -> DocumentTime | None:
    """Return the stored creation time, rewritten in ISO 8601 if another program wrote it in another format."""
    stored = get_document_time(cas)
    if stored and parse_range(stored.value) is None:
        try:
            value = normalize_dct(stored.value, settings.day_first, settings, get_language(cas))
        except InputError as error:
            raise InputError(f"DocumentTime: {error}") from None
        stored = DocumentTime(value, stored.source)
        set_document_time(cas, *stored)
    return stored


def _select_document_time(cas: Cas, dct: str, settings: Settings) -> DocumentTime:
    return find_foreign_dct(cas, settings.day_first, settings) or DocumentTime(dct, "option")

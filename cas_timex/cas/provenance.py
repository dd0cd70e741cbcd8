"""A snapshot of what the engines wrote to a CAS, against which a person's later edits are detected."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from cas_timex.algebra.values import Recurrence
from cas_timex.analysis.occupancy import SpanOccupancy
from cas_timex.cas.access import Annotation, Cas, read_table, select, text_of
from cas_timex.cas.candidates import parse_readings
from cas_timex.cas.record import get_document_time, get_executed_engines, get_processing_feature, set_processing_feature
from cas_timex.cas.timexes import is_system_annotation
from cas_timex.cas.types import CANDIDATE, INTERPRETATION, SECTION, TIMEX
from cas_timex.core.document import Span
from cas_timex.core.errors import CasTimexError, InputError

#: An annotation as its begin, its end and the values of its compared features.
type Row = tuple[int | str | None, ...]

_COMPARED_FEATURES = {
    TIMEX: ("timexType", "value", "mod", "quant", "freq"),
    SECTION: ("kind", "name", "value", "level"),
}


class Snapshot(msgspec.Struct):
    """The content of `Processing.snapshot`."""

    #: The fingerprint with which each engine ran.
    fingerprints: dict[str, str] = {}
    dct: str | None = None
    timexes: list[Row] = []
    sections: list[Row] = []


class Edits(msgspec.Struct):
    """The difference between a CAS and its snapshot. A changed annotation is both added and removed."""

    added: set[Row] = set()
    removed_timexes: list[Row] = []


def read_snapshot(cas: Cas) -> Snapshot:
    """Return the stored snapshot. Release 0.1 stored none, so for its output one is reconstructed."""
    serialized = get_processing_feature(cas, "snapshot")
    if not serialized:
        return _reconstruct_snapshot(cas) if get_executed_engines(cas) else Snapshot()
    try:
        return msgspec.json.decode(serialized, type=Snapshot)
    except msgspec.MsgspecError as error:
        raise InputError(f"Processing.snapshot is damaged ({error}). Tag the original input again.") from None


def write_snapshot(cas: Cas, fingerprints: dict[str, str], edits: Edits) -> None:
    """Store the current results as they would be without `edits`, so that those stay detectable."""
    timexes = [get_row(timex, TIMEX) for timex in select(cas, TIMEX) if is_system_annotation(timex)]
    document_time = get_document_time(cas)
    snapshot = Snapshot(
        fingerprints,
        document_time.value if document_time else None,
        [*(row for row in timexes if row not in edits.added), *edits.removed_timexes],
        [row for row in _read_section_rows(cas) if row not in edits.added],
    )
    set_processing_feature(cas, "snapshot", msgspec.json.encode(snapshot).decode())


def find_edits(cas: Cas, snapshot: Snapshot) -> Edits:
    """Return the changes made to the Timex3 and Section annotations of `cas` since `snapshot`."""
    added = set(_read_section_rows(cas)).difference(snapshot.sections)
    if not get_executed_engines(cas):
        return Edits(added)
    timexes = select(cas, TIMEX)
    rows = {get_row(timex, TIMEX) for timex in timexes}
    system_rows = {get_row(timex, TIMEX) for timex in timexes if is_system_annotation(timex)}
    return Edits(added | system_rows.difference(snapshot.timexes), [row for row in snapshot.timexes if row not in rows])


def get_row(annotation: Annotation, type_name: str) -> Row:
    """Return the row of a Timex3 or Section. Editors write an unset feature as "" or 0, so those count as None."""
    values = (getattr(annotation, feature, None) or None for feature in _COMPARED_FEATURES[type_name])
    return annotation.begin, annotation.end, *values


def _read_section_rows(cas: Cas) -> Iterable[Row]:
    table = read_table(cas, SECTION)
    columns = ([value or None for value in table.get_column(feature)] for feature in _COMPARED_FEATURES[SECTION])
    return zip(table.begins, table.ends, *columns, strict=True)


def _reconstruct_snapshot(cas: Cas) -> Snapshot:
    """Derive a snapshot from the best Interpretation of each span, and from the readings of the Candidates."""
    best = [interpretation for interpretation in select(cas, INTERPRETATION) if not interpretation.rank]
    timexes = {(timex.begin, timex.end): timex for timex in select(cas, TIMEX) if is_system_annotation(timex)}
    readings = {(candidate.begin, candidate.end): candidate.readings for candidate in select(cas, CANDIDATE)}
    rows: list[Row] = []
    for interpretation in best:
        span: Span = interpretation.begin, interpretation.end
        modifiers = get_row(timexes[span], TIMEX)[4:] if span in timexes else ()
        # Without readings, any modifier counts as an edit, so that none is lost.
        is_unedited = modifiers in (_list_possible_modifiers(readings.get(span) or "") or [(None, None, None)])
        rows.append((*get_row(interpretation, TIMEX)[:4], *(modifiers if is_unedited else ())))
    resolved = SpanOccupancy(len(text_of(cas)), [(item.begin, item.end) for item in best])
    rows += [get_row(timex, TIMEX) for span, timex in timexes.items() if resolved.is_span_free(*span)]
    document_time = get_document_time(cas)
    return Snapshot({}, document_time.value if document_time else None, rows, list(_read_section_rows(cas)))


def _list_possible_modifiers(serialized_readings: str) -> list[Row]:
    """Return the (mod, quant, freq) of each reading; none if the readings do not parse."""
    modifiers: list[Row] = []
    with suppress(CasTimexError):
        for reading in parse_readings(serialized_readings):
            value = reading.meaning.example
            modifiers.append((reading.meaning.mod, *(value[1:3] if isinstance(value, Recurrence) else (None, None))))
    return modifiers

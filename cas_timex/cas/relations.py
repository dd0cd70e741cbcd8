"""Period, Event and RecurrenceRule annotations.

INCEpTION cannot show a type that has a reference feature, so each names its time expressions by a key: the begin
offset and the value, as in "12=2024-03-01". An annotation no longer applies once a person has changed one of them.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from cas_timex.cas.access import Cas, add_all, has_annotations, read_table
from cas_timex.cas.types import EVENT, PERIOD, RECURRENCE_RULE
from cas_timex.core.document import Bounds, Excerpt, Period, Timex

#: The features of each type. The first holds the keys, and is unset on a person's annotation.
RELATION_FEATURES = {
    PERIOD: ("timexes", "intervalStart", "intervalEnd", "startTimex", "endTimex"),
    EVENT: ("timex",),
    RECURRENCE_RULE: ("timex", "rrule"),
}

#: The begin, the end, and a value for each of the type's features.
type RelationRow = tuple[int, int, *tuple[str | None, ...]]


def format_timex_key(begin: int, value: str | None) -> str:
    return f"{begin}={''.join((value or '').split())}"


def write_relations(cas: Cas, type_name: str, rows: list[RelationRow]) -> None:
    if rows:
        begins, ends, *values = zip(*sorted(rows, key=lambda row: row[:2]), strict=True)
        columns = dict(zip(RELATION_FEATURES[type_name], values, strict=True))
        add_all(cas, type_name, zip(begins, ends, strict=True), **columns)


def _read_rows(cas: Cas, type_name: str) -> Iterator[tuple[Any, ...]]:
    if has_annotations(cas, type_name):
        table = read_table(cas, type_name)
        yield from zip(table.begins, table.ends, *map(table.get_column, RELATION_FEATURES[type_name]), strict=True)


def read_events(cas: Cas, text: str) -> dict[str, Excerpt]:
    """Return the event of each time expression that has one, by its key."""
    return {key: Excerpt(begin, end, text[begin:end]) for begin, end, key in _read_rows(cas, EVENT)}


def read_rules(cas: Cas) -> dict[str, str]:
    """Return the recurrence rule of each time expression that has one, by its key."""
    return {key: rule for _, _, key, rule in _read_rows(cas, RECURRENCE_RULE)}


def read_periods(cas: Cas, text: str, timexes: Sequence[Timex]) -> tuple[Period, ...]:
    """Return the periods of `cas` whose time expressions are all among `timexes`."""
    rows = list(_read_rows(cas, PERIOD))
    ids = {format_timex_key(timex.begin, timex.value): timex.id or "" for timex in timexes} if rows else {}
    periods = []
    for begin, end, keys, interval_start, interval_end, start_key, end_key in rows:
        timex_ids = tuple(ids.get(key, "") for key in (keys or "").split())
        if all(timex_ids) and (interval_start or interval_end):
            bounds = Bounds(interval_start or None, interval_end or None)
            periods.append(Period(begin, end, text[begin:end], bounds, timex_ids, ids.get(start_key), ids.get(end_key)))
    return tuple(periods)

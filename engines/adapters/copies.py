"""Which time expressions have a copy in another type, and which annotations are such copies."""

from cas_timex.cas import Annotation, Cas, select
from cas_timex.cas.provenance import Row, read_snapshot
from cas_timex.cas.timexes import read_timexes
from cas_timex.core.document import Timex


def find_uncopied_timexes(cas: Cas, *target_types: str) -> list[Timex]:
    """Return the time expressions whose span has no annotation of a target type yet, from any tool."""
    occupied = {(annotation.begin, annotation.end) for name in target_types for annotation in select(cas, name)}
    return [timex for timex in read_timexes(cas) if (timex.begin, timex.end) not in occupied]


def find_copies(cas: Cas, type_name: str, value_feature: str) -> list[Annotation]:
    """Return the annotations of `type_name` that have the span and the value of a time expression."""
    originals: set[Row] = {(timex.begin, timex.end, timex.value or None) for timex in read_timexes(cas)}
    # A person may have edited or deleted a time expression after it was copied.
    originals.update((begin, end, value) for begin, end, _, value, *_ in read_snapshot(cas).timexes)
    return [
        copy for copy in select(cas, type_name) if (copy.begin, copy.end, copy.get(value_feature) or None) in originals
    ]

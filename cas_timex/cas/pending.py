"""Which Timex3 annotations an engine may give a value."""

from cas_timex.cas import TIMEX, Annotation, Cas, select
from cas_timex.cas.record import get_assigned_types
from cas_timex.cas.timexes import is_system_annotation


def split_pending_timexes(cas: Cas) -> tuple[list[Annotation], list[Annotation]]:
    """Return the Timex3 annotations that need a value, and the others.

    A person's span gets a value only if no engine has searched for spans, since values are then what was asked for.
    """
    spans_are_given = TIMEX not in get_assigned_types(cas)
    pending: list[Annotation] = []
    others: list[Annotation] = []
    for timex in select(cas, TIMEX):
        (pending if not timex.value and (spans_are_given or is_system_annotation(timex)) else others).append(timex)
    return pending, others

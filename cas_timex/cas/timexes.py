"""Converting time expressions between a CAS and `Timex` values."""

from collections import defaultdict
from collections.abc import Mapping

from cas_timex.analysis.occupancy import SpanOccupancy
from cas_timex.cas.access import Annotation, Cas, add, select, text_of
from cas_timex.cas.layers import Segmentation, read_segmentation
from cas_timex.cas.relations import format_timex_key, read_events, read_rules
from cas_timex.cas.types import INTERPRETATION, TIMEX
from cas_timex.core.document import Alternative, Anchor, Excerpt, Interval, Span, Timex

_DOCUMENT_TIME_OFFSET = -1
# A sentence is cut this far from its time expression, so that the output stays linear in the input.
_MAX_CONTEXT_CHARACTERS = 1500


def is_system_annotation(annotation: Annotation) -> bool:
    """Engines give every Timex3 a confidence above zero. Java writes 0.0 where a person left it unset."""
    return bool(getattr(annotation, "confidence", None))


def read_occupancy(cas: Cas) -> SpanOccupancy:
    """Return the characters that the Timex3 annotations of `cas` cover."""
    return SpanOccupancy(len(text_of(cas)), [(timex.begin, timex.end) for timex in select(cas, TIMEX)])


def group_interpretations(cas: Cas) -> dict[Span, list[Annotation]]:
    """Return the Interpretation annotations of each span, the best first."""
    readings: dict[Span, list[Annotation]] = defaultdict(list)
    for reading in sorted(select(cas, INTERPRETATION), key=lambda reading: reading.rank):
        readings[reading.begin, reading.end].append(reading)
    return readings


def find_interpretations(timex: Annotation, groups: Mapping[Span, list[Annotation]]) -> list[Annotation]:
    """Return those of `groups` that belong to the Timex3 `timex`; none if a person has corrected its value since."""
    readings = groups.get((timex.begin, timex.end), [])
    return readings if readings and readings[0].value == timex.value else []


def read_timexes(cas: Cas, text: str | None = None) -> tuple[Timex, ...]:
    """Return every Timex3 in offset order. `text` is the original text, of which `cas` holds an XML-safe copy."""
    if not (annotations := select(cas, TIMEX)):
        return ()
    text = text_of(cas) if text is None else text
    groups, events, rules = group_interpretations(cas), read_events(cas, text), read_rules(cas)
    segmentation = read_segmentation(cas)
    timexes = []
    for number, annotation in enumerate(annotations, 1):
        begin, end, key = annotation.begin, annotation.end, format_timex_key(annotation.begin, annotation.value)
        best, *others = find_interpretations(annotation, groups) or [None]
        timex = Timex(
            begin,
            end,
            text[begin:end],
            annotation.timexType,
            annotation.value,
            getattr(annotation, "mod", None),
            getattr(annotation, "quant", None),
            getattr(annotation, "freq", None),
            getattr(annotation, "confidence", None) or None,
            Interval(best.intervalStart, best.intervalEnd) if best and best.intervalStart else None,
            _read_anchor(best) if best and best.anchorValue else None,
            best.explanation if best else None,
            tuple(Alternative(r.timexType, r.value, r.probability, r.explanation) for r in others if r),
            id=f"t{number}",
            sentence=_read_sentence(segmentation, text, begin, end),
            event=events.get(key),
            rrule=rules.get(key),
            zone=getattr(best, "zone", None) or None,
        )
        timexes.append(timex)
    return tuple(timexes)


def _read_sentence(segmentation: Segmentation, text: str, begin: int, end: int) -> Excerpt | None:
    """Return the sentence that contains the span from `begin` to `end`, or None if the CAS has no tokens."""
    if not (indexes := segmentation.find_sentences(begin, end)):
        return None
    tokens = segmentation.tokens
    first = tokens.begins[segmentation.get_token_rows(indexes[0]).start]
    last = tokens.ends[segmentation.get_token_rows(indexes[-1]).stop - 1]
    first = min(begin, max(first, begin - _MAX_CONTEXT_CHARACTERS))
    last = max(end, min(last, end + _MAX_CONTEXT_CHARACTERS))
    return Excerpt(first, last, text[first:last])


def _read_anchor(reading: Annotation) -> Anchor:
    span = None if reading.anchorBegin == _DOCUMENT_TIME_OFFSET else (reading.anchorBegin, reading.anchorEnd)
    return Anchor(reading.anchorValue, span, reading.anchorDirection)


def add_timex(cas: Cas, timex: Timex) -> Annotation:
    annotation = add(cas, TIMEX, begin=timex.begin, end=timex.end)
    fill_timex(cas, annotation, timex)
    return annotation


def clear_timex(annotation: Annotation) -> None:
    for feature in ("timexType", "value", "mod", "quant", "freq", "confidence"):
        setattr(annotation, feature, None)


def fill_timex(cas: Cas, annotation: Annotation, timex: Timex, logical_form: str | None = None) -> None:
    """Copy `timex` to the Timex3 `annotation`, and add an Interpretation for it and for each alternative."""
    annotation.timexType, annotation.value, annotation.mod = timex.type, timex.value, timex.mod
    annotation.quant, annotation.freq, annotation.confidence = timex.quant, timex.freq, timex.confidence
    if not (timex.explanation or timex.interval or timex.anchor or timex.alternatives):
        return
    ranked = [(timex.type, timex.value, timex.confidence, timex.explanation), *timex.alternatives]
    best, *_ = [
        add(
            cas,
            INTERPRETATION,
            begin=timex.begin,
            end=timex.end,
            rank=rank,
            timexType=type_,
            value=value,
            probability=probability,
            explanation=explanation,
        )
        for rank, (type_, value, probability, explanation) in enumerate(ranked)
    ]
    best.zone, best.logicalForm = timex.zone, logical_form
    if timex.interval:
        best.intervalStart, best.intervalEnd = timex.interval
    if timex.anchor:
        best.anchorValue, span, best.anchorDirection = timex.anchor
        best.anchorBegin, best.anchorEnd = span or (_DOCUMENT_TIME_OFFSET, _DOCUMENT_TIME_OFFSET)

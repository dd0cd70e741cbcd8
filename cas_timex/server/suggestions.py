"""Adding suggestions to the CAS of a /predict request."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from cas_timex.cas import SENTENCE, TOKEN, Cas, add, remove, select
from cas_timex.cas.access import remove_other_types
from cas_timex.cas.foreign import CAS_METADATA, find_foreign_name, read_annotated_document
from cas_timex.cas.types import DOCUMENT_ANNOTATION
from cas_timex.core.document import Document, Span, Timex
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.core.settings import Settings
from cas_timex.pipeline import Pipeline
from cas_timex.server.span_alignment import align_to_layer, find_overlapping
from cas_timex.server.task import RecommenderTask

_PREDICTED = "inception_internal_predicted"
#: Below this probability, an alternative reading costs the annotator more time than it saves.
_MIN_ALTERNATIVE_PROBABILITY = 0.05
_MAX_READINGS = 3


def extract_document(cas: Cas, task: RecommenderTask, settings: Settings) -> Document:
    """Return the text of `cas` with its name, its DCT and the annotator's time expressions.

    The request's tokens and sentences are not used, because Java's segmenter splits dates.
    """
    for annotation in select(cas, task.layer.name):
        if annotation.get(_PREDICTED):
            remove(cas, annotation)
    return read_annotated_document(cas, find_foreign_name(cas) or "", task.layer, settings.day_first, settings)


def add_suggestions(cas: Cas, task: RecommenderTask, pipeline: Pipeline) -> None:
    """Add the suggestions of `pipeline` to `cas`, and remove the types that INCEpTION does not need to read them."""
    document = extract_document(cas, task, pipeline.settings)
    confirmed = tuple(timex for timex in document.timexes if timex.value)
    tagged = _tag_document(pipeline, document, confirmed)
    suggestions = [timex for timex in tagged.timexes if timex.confidence]
    if "type" in task.layer.features:
        suggestions += _suggest_types(pipeline, document, [timex for timex in confirmed if not timex.type])
    suggestions = align_to_layer(
        sorted(suggestions, key=attrgetter("begin")), cas, task.anchoring_mode, task.cross_sentence
    )
    remove_other_types(cas, (TOKEN, SENTENCE, DOCUMENT_ANNOTATION, CAS_METADATA, task.layer.name))
    suggested_spans: set[Span] = set()
    for timex in sorted(_align_to_annotations(suggestions, document), key=lambda timex: -(timex.confidence or 0)):
        is_first_for_span = (timex.begin, timex.end) not in suggested_spans
        suggested_spans.add((timex.begin, timex.end))
        for rank, reading in enumerate(_select_readings(timex, task.attribute)):
            auto_accept = is_first_for_span and rank == 0 and _is_auto_acceptable(reading, task, tagged)
            _add_suggestion(cas, task, reading, auto_accept)


def _tag_document(pipeline: Pipeline, document: Document, confirmed: tuple[Timex, ...]) -> Document:
    # The only diagnostic is a missing DCT, which each suggestion's explanation already reports.
    ((tagged, _),) = pipeline.tag_with_diagnostics([replace(document, timexes=confirmed)])
    return tagged


def _suggest_types(pipeline: Pipeline, document: Document, untyped: list[Timex]) -> list[Timex]:
    """Return type suggestions for `untyped`. A suggestion has one feature, so accepting a value sets no type."""
    if not untyped:
        return []
    predictions_by_span = {(timex.begin, timex.end): timex for timex in _tag_document(pipeline, document, ()).timexes}
    spans = list(predictions_by_span)
    return [
        replace(predictions_by_span[span], begin=timex.begin, end=timex.end, value=timex.value, alternatives=())
        for timex in untyped
        for span in find_overlapping(spans, timex.begin, timex.end)[:1]
    ]


def _align_to_annotations(timexes: Iterable[Timex], document: Document) -> Iterator[Timex]:
    """Give each of `timexes` the offsets of the annotation that it overlaps, so that accepting it fills that one."""
    annotated_spans = [(timex.begin, timex.end) for timex in document.timexes]
    for timex in timexes:
        begin, end = next(iter(find_overlapping(annotated_spans, timex.begin, timex.end)), (timex.begin, timex.end))
        yield replace(timex, begin=begin, end=end)


def _select_readings(timex: Timex, attribute: str) -> list[Timex]:
    """Return the best reading of `timex`, then the probable alternatives that differ in `attribute`."""
    readings = {getattr(timex, attribute): timex}
    for alternative in timex.alternatives:
        if alternative.probability >= _MIN_ALTERNATIVE_PROBABILITY:
            # The best reading's confidence includes the probability of a wrong span, and it must still be listed first.
            score = min(alternative.probability, 0.99 * (timex.confidence or 0))
            reading = replace(
                timex,
                type=alternative.type,
                value=alternative.value,
                confidence=score,
                explanation=alternative.explanation,
            )
            readings.setdefault(getattr(reading, attribute), reading)
    if attribute not in ("type", "value"):
        readings.pop(None, None)  # Most time expressions have no modifier, which needs no suggestion.
    return list(readings.values())[:_MAX_READINGS]


def _is_auto_acceptable(timex: Timex, task: RecommenderTask, document: Document) -> bool:
    needs_dct = document.dct is None and (timex.value or "").startswith("XXXX")
    threshold = task.options.auto_accept
    return threshold is not None and (timex.confidence or 0) >= threshold and not needs_dct


def _add_suggestion(cas: Cas, task: RecommenderTask, timex: Timex, auto_accept: bool) -> None:
    layer = task.layer
    labels = layer.format_labels(cas, timex)
    labels[task.feature] = layer.format_label(cas, task.feature, getattr(timex, task.attribute))
    prediction_features: dict[str, object] = {_PREDICTED: True}
    for feature in labels:
        prediction_features[f"{feature}_score"] = timex.confidence
        prediction_features[f"{feature}_score_explanation"] = timex.explanation and to_xml_safe(timex.explanation)
    if auto_accept:
        # INCEpTION writes an accepted label into the recommender's feature, whichever feature it was meant for.
        prediction_features[f"{task.feature}_auto_accept"] = "on-first-access"
    declared_features = {name: value for name, value in prediction_features.items() if name in layer.ranges}
    add(cas, layer.name, begin=timex.begin, end=timex.end, **labels, **declared_features)

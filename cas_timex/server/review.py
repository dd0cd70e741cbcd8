"""Inferring which spans of a partly annotated document the annotator has reviewed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cas_timex.core.document import Document, Span
from cas_timex.server.span_alignment import find_overlapping

#: An annotator counts as sequential after annotating this fraction of the suggestions before the last annotation.
_MIN_SEQUENTIAL_ACCEPTANCE_RATE = 2 / 3
#: A gap with more unannotated suggestions than this counts as skipped, even for a sequential annotator.
_MAX_CONSECUTIVE_REJECTIONS = 2


@dataclass(frozen=True)
class AnnotatedDocument:
    """An annotated document, its sentences, and the spans that the base model suggests in it."""

    document: Document
    sentence_spans: Sequence[Span]
    suggested_spans: Sequence[Span]

    @property
    def annotated_spans(self) -> list[Span]:
        return [(timex.begin, timex.end) for timex in self.document.timexes]


def infer_reviewed_spans(annotated_documents: Sequence[AnnotatedDocument]) -> list[Document]:
    """Return the documents with `reviewed` set to the spans in which an unannotated phrase counts as rejected.

    These are the sentences with an annotation and, for a sequential annotator, the gaps before and between
    them. Nothing after a document's last annotation counts, since the annotator may have stopped anywhere there.
    """
    acceptance_flags = [flag for annotated in annotated_documents for flag in _get_acceptance_flags(annotated)]
    is_sequential = sum(acceptance_flags) >= _MIN_SEQUENTIAL_ACCEPTANCE_RATE * len(acceptance_flags)
    return [
        replace(annotated.document, reviewed=_compute_reviewed_spans(annotated, is_sequential))
        for annotated in annotated_documents
    ]


def _get_acceptance_flags(annotated: AnnotatedDocument) -> list[bool]:
    """Return, for each suggestion before the last annotation, whether an annotation overlaps it."""
    annotated_spans = annotated.annotated_spans
    last_begin = annotated_spans[-1][0] if annotated_spans else 0
    return [
        bool(find_overlapping(annotated_spans, begin, end))
        for begin, end in annotated.suggested_spans
        if end <= last_begin
    ]


def _compute_reviewed_spans(annotated: AnnotatedDocument, is_sequential: bool) -> tuple[Span, ...]:
    annotated_spans = annotated.annotated_spans
    review_end = max((end for _, end in annotated_spans), default=0)
    # An annotator who shortened the last suggestion has reviewed all of it.
    review_end = max(
        [review_end, *(end for _, end in find_overlapping(annotated.suggested_spans, review_end - 1, review_end))]
    )
    reviewed: list[Span] = []
    for span in annotated_spans:
        context_spans = [span, *find_overlapping(annotated.sentence_spans, *span)]
        begin, end = min(begin for begin, _ in context_spans), min(max(end for _, end in context_spans), review_end)
        previous_end = reviewed[-1][1] if reviewed else 0
        if (
            is_sequential
            and len(find_overlapping(annotated.suggested_spans, previous_end, begin)) <= _MAX_CONSECUTIVE_REJECTIONS
        ):
            begin = min(begin, previous_end)
        if reviewed and begin <= previous_end:
            begin, end = reviewed.pop()[0], max(end, previous_end)
        reviewed.append((begin, end))
    return tuple(reviewed)

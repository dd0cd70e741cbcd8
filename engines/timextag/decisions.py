"""The annotations in which the stages store their decisions, each with the offsets of its Timex3."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import UNKNOWN_TIME, Range
from cas_timex.analysis.layout import Layout
from cas_timex.cas import Annotation, Cas, add, select
from cas_timex.cas.candidates import format_readings, parse_readings
from cas_timex.cas.layout import read_layout
from cas_timex.cas.pending import split_pending_timexes
from cas_timex.cas.types import load_bundled_descriptor
from cas_timex.ccg.readings import Reading
from cas_timex.core.document import Span
from cas_timex.pipeline import Engine
from cas_timex_engines.timextag.labels import CLASSES, DIRECTIONS

SEMANTIC_CLASS = "cas_timex.type.timextag.SemanticClass"
COMPOSITION = "cas_timex.type.timextag.Composition"
ANCHOR = "cas_timex.type.timextag.TemporalAnchor"
DIRECTION = "cas_timex.type.timextag.DirectionClass"

#: The probability of each label.
Distribution = Mapping[str, float]

_LABELS = {SEMANTIC_CLASS: CLASSES, DIRECTION: DIRECTIONS}
_DECIMAL_PLACES = 5


class Stage(Engine):
    def descriptor(self) -> bytes:
        return load_bundled_descriptor("timextag.xml")

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        """Return this stage's decisions, except the labels that a person has corrected."""
        return [
            annotation
            for name in cls.assigns
            if name in (SEMANTIC_CLASS, COMPOSITION, ANCHOR, DIRECTION)
            for annotation in select(cas, name)
            if name not in _LABELS or _read_probabilities(annotation, name)
        ]


class Form(NamedTuple):
    """An underspecified representation: a reading of the grammar, taken in one semantic class."""

    semantic_class: str
    reading: Reading
    #: Whether an offset keeps the granularity of its anchor.
    has_anchor_granularity: bool = False
    probability: float = 1.0


def find_undecided_spans(cas: Cas, type_name: str) -> list[Span]:
    """Return the spans of the mentions that have neither a value nor an annotation of `type_name`."""
    decided = {(annotation.begin, annotation.end) for annotation in select(cas, type_name)}
    return sorted({(timex.begin, timex.end) for timex in split_pending_timexes(cas)[0]} - decided)


def get_best_label(distribution: Distribution) -> str:
    return max(distribution, key=distribution.__getitem__)


def write_labels(cas: Cas, type_name: str, span: Span, distribution: Distribution) -> None:
    probabilities = {
        f"{label}Probability": round(probability, _DECIMAL_PLACES) for label, probability in distribution.items()
    }
    add(cas, type_name, begin=span[0], end=span[1], label=get_best_label(distribution), **probabilities)


def read_labels(cas: Cas, type_name: str) -> dict[Span, Distribution]:
    """Return each span's distribution. A label that disagrees with its probabilities was corrected, and is certain."""
    return {
        (annotation.begin, annotation.end): _read_probabilities(annotation, type_name) or {annotation.label: 1.0}
        for annotation in select(cas, type_name)
    }


def _read_probabilities(decision: Annotation, type_name: str) -> Distribution | None:
    """Return the probabilities of `decision`, or None if its label disagrees with them."""
    probabilities = {label: getattr(decision, f"{label}Probability") or 0.0 for label in _LABELS[type_name]}
    return probabilities if probabilities.get(decision.label) == max(probabilities.values()) > 0 else None


def write_forms(cas: Cas, span: Span, forms: Sequence[Form]) -> None:
    for rank, form in enumerate(forms):
        add(
            cas,
            COMPOSITION,
            begin=span[0],
            end=span[1],
            rank=rank,
            semanticClass=form.semantic_class,
            reading=format_readings([form.reading]),
            anchorGranularity=form.has_anchor_granularity,
            probability=round(form.probability, _DECIMAL_PLACES),
        )


def read_forms(cas: Cas) -> dict[Span, list[Form]]:
    """Return each mention's forms, the most probable first."""
    forms: dict[Span, list[Form]] = defaultdict(list)
    for annotation in sorted(select(cas, COMPOSITION), key=lambda annotation: annotation.rank or 0):
        for reading in parse_readings(annotation.reading or "")[:1]:
            form = Form(
                annotation.semanticClass, reading, bool(annotation.anchorGranularity), annotation.probability or 0.0
            )
            forms[annotation.begin, annotation.end].append(form)
    return dict(forms)


class AnchorLink(NamedTuple):
    """A mention's temporal anchor."""

    #: timestamp, recent, left, right or named.
    source: str
    #: None for the timestamp, and for a named anchor that the text does not date.
    span: Span | None
    #: The anchor's time. That of another pending mention is an estimate, since its direction is not yet known.
    time: Range


def write_link(cas: Cas, span: Span, link: AnchorLink, value: str) -> None:
    begin, end = link.span or (-1, -1)
    add(cas, ANCHOR, begin=span[0], end=span[1], source=link.source, anchorBegin=begin, anchorEnd=end, estimate=value)


def read_links(cas: Cas) -> dict[Span, AnchorLink]:
    layout = read_layout(cas)
    return {(anchor.begin, anchor.end): _read_link(anchor, layout) for anchor in select(cas, ANCHOR)}


def _read_link(anchor: Annotation, layout: Layout) -> AnchorLink:
    if anchor.source == "timestamp":
        return AnchorLink("timestamp", None, layout.get_dct(anchor.begin))
    span = None if anchor.anchorBegin == -1 else (anchor.anchorBegin, anchor.anchorEnd)
    return AnchorLink(anchor.source, span, parse_range(anchor.estimate or "") or UNKNOWN_TIME)

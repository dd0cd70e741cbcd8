"""The base class of engines that give the final values, and the conversion of their outcomes to results."""

from collections.abc import Iterable, Sequence
from copy import replace
from functools import lru_cache
from typing import NamedTuple

from cas_timex.algebra.formatting import format_interval, format_value, get_timex_type
from cas_timex.algebra.values import Range, Recurrence, Value
from cas_timex.analysis.date_order import is_order_ambiguous
from cas_timex.analysis.genre import classify_domain
from cas_timex.cas import Annotation, Cas, remove, text_of
from cas_timex.cas.diagnostics import report_diagnostic
from cas_timex.cas.record import get_language
from cas_timex.cas.timexes import fill_timex, is_system_annotation
from cas_timex.ccg.readings import Reading
from cas_timex.core.document import Alternative, Anchor, Interval, Span, Timex
from cas_timex.core.errors import MissingDctWarning
from cas_timex.learning.learner import Learner
from cas_timex.scoring.calibration import calibrate_confidence
from cas_timex.scoring.store import ModelParameters
from cas_timex.terms.compilation import CompiledTerm
from cas_timex.terms.fiscal import to_calendar_range
from cas_timex.terms.syntax import format_term

_MIN_ALTERNATIVE_PROBABILITY, _MAX_ALTERNATIVES = 0.05, 3
_MISSING_DCT_MESSAGE = (
    "A document has no creation time, so its relative expressions stay underspecified (XXXX-XX-XX). "
    'Give one, as in dct="2024-03-13".'
)


class Outcome(NamedTuple):
    """One value that a mention may have."""

    meaning: CompiledTerm
    value: Value
    #: Conditional on the span being a time expression.
    probability: float
    #: The text that follows the mention's own words in the explanation.
    reason: str
    anchor: Anchor | None = None
    #: True if it is underspecified because the document has no creation time.
    lacks_dct: bool = False


class ResolvedMention(NamedTuple):
    #: The Timex3 to fill in.
    annotation: Annotation
    #: The best first.
    outcomes: Sequence[Outcome]
    readings: Sequence[Reading]


def count_plausible(probabilities: Sequence[float]) -> int:
    """Return how many of the descending `probabilities` to report: the best, and a few alternatives."""
    return 1 + sum(other >= _MIN_ALTERNATIVE_PROBABILITY for other in probabilities[1 : 1 + _MAX_ALTERNATIVES])


def collapse_whitespace(phrase: str) -> str:
    return " ".join(phrase.split())


class ValueResolver(Learner):
    """A learner that writes the values. Training adds a calibration of its confidence to its parameters."""

    def write_timexes(self, cas: Cas, mentions: Iterable[ResolvedMention]) -> None:
        """Fill in the Timex3 of each of `mentions`, or remove it if an engine made it and its confidence is too low."""
        text, language = text_of(cas), get_language(cas)
        calibration, domain = self.load_model(language).get("calibration"), classify_domain(text, language)
        results = [(mention, self._build_timex(mention, text)) for mention in mentions]
        confidences = {(t.begin, t.end): calibrate_confidence(t, domain, calibration) for _, t in results}
        anchors = {(t.begin, t.end): t.anchor.span for _, t in results if t.anchor and not t.anchor.direction}
        for (annotation, outcomes, readings), timex in results:
            confidence = _limit_to_anchors((timex.begin, timex.end), confidences, anchors)
            threshold = self.settings.min_confidence
            # An ambiguous date and a user's own word are time expressions, however uncertain their value.
            if calibration and not is_order_ambiguous(readings) and not any(r.has_user_entry for r in readings):
                threshold = max(threshold, calibration["threshold"])
            if confidence < threshold and is_system_annotation(annotation):
                remove(cas, annotation)
                continue
            fill_timex(cas, annotation, replace(timex, confidence=confidence), _format_meaning(outcomes[0].meaning))
            if outcomes[0].lacks_dct:
                report_diagnostic(cas, MissingDctWarning(_MISSING_DCT_MESSAGE))

    def adapt_calibration(self) -> ModelParameters | None:
        """Return the calibration without its threshold, which would drop mentions that the annotator labels."""
        calibration = self.model.get("calibration")
        return calibration and {**calibration, "threshold": 0.0}

    def _build_timex(self, mention: ResolvedMention, text: str) -> Timex:
        annotation, (best, *others), _ = mention
        phrase, scheme = text[annotation.begin : annotation.end], self.settings.scheme
        detection_probability = annotation.confidence if is_system_annotation(annotation) else 1.0
        quant, freq = (best.value.quant, best.value.freq) if isinstance(best.value, Recurrence) else (None, None)
        alternatives = [
            Alternative(
                get_timex_type(other.value),
                format_value(other.value, scheme),
                round(detection_probability * other.probability, 3),
                _format_explanation(phrase, other),
            )
            for other in others
        ]
        return Timex(
            annotation.begin,
            annotation.end,
            phrase,
            get_timex_type(best.value),
            format_value(best.value, scheme),
            best.meaning.mod,
            quant,
            freq,
            detection_probability * best.probability,
            self._build_interval(best),
            best.anchor,
            _format_explanation(phrase, best),
            tuple(alternatives),
            zone=getattr(best.value.of if isinstance(best.value, Recurrence) else best.value, "zone", None),
        )

    def _build_interval(self, outcome: Outcome) -> Interval | None:
        if not isinstance(outcome.value, Range):
            return None
        bounds = format_interval(to_calendar_range(outcome.value, outcome.meaning, self.settings.fiscal_year_start))
        return Interval(*bounds) if bounds else None


@lru_cache(maxsize=4096)
def _format_meaning(meaning: CompiledTerm) -> str:
    return format_term(meaning.term)


def _limit_to_anchors(span: Span, confidences: dict[Span, float], anchors: dict[Span, Span | None]) -> float:
    """Return the lowest confidence along the chain of anchors from `span`. Visited links leave `anchors`."""
    chain = [span]
    while (anchor := anchors.pop(chain[-1], None)) and anchor in confidences:
        chain.append(anchor)
    limit = 1.0
    for link in reversed(chain):
        confidences[link] = limit = min(limit, confidences[link])
    return limit


def _format_explanation(phrase: str, outcome: Outcome) -> str:
    reason = "stays underspecified because the document has no date" if outcome.lacks_dct else outcome.reason
    return f"{collapse_whitespace(phrase)} {reason}"

"""The TempEval-3 measures, and how well the confidence is calibrated."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cas_timex.core.document import Document
from cas_timex.evaluation.matching import get_scored_mentions, judge_timexes

_BIN_COUNT = 10


class Measure(NamedTuple):
    correct: int
    predicted: int
    gold: int

    @property
    def precision(self) -> float:
        return self.correct / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.correct / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.correct / (self.predicted + self.gold) if self.correct else 0.0


@dataclass(frozen=True)
class Scores:
    strict: Measure
    relaxed: Measure
    #: None where the corpus has no types.
    type: Measure | None
    value: Measure
    #: Each prediction's confidence, and whether its value is correct.
    outcomes: list[tuple[float, bool]] = field(repr=False)

    @property
    def value_accuracy(self) -> float:
        """The share of correct values among the paired mentions."""
        return self.value.correct / self.relaxed.correct if self.relaxed.correct else 0.0

    def get_measures(self) -> dict[str, Measure]:
        """Return the measures that apply to the corpus, by name."""
        measures = {"strict": self.strict, "relaxed": self.relaxed, "type": self.type, "value": self.value}
        return {name: measure for name, measure in measures.items() if measure}

    def measure_at_confidence(self, min_confidence: float) -> Measure:
        """Return the value measure of the predictions whose confidence is at least `min_confidence`."""
        selected = [is_correct for confidence, is_correct in self.outcomes if confidence >= min_confidence]
        return Measure(sum(selected), len(selected), self.value.gold)

    @property
    def calibration_error(self) -> float:
        """The expected calibration error over ten bins of equal width."""
        gaps: dict[int, float] = defaultdict(float)
        for confidence, is_correct in self.outcomes:
            gaps[min(int(confidence * _BIN_COUNT), _BIN_COUNT - 1)] += confidence - is_correct
        return sum(map(abs, gaps.values())) / max(len(self.outcomes), 1)


def score(gold: Iterable[Document], predicted: Iterable[Document]) -> Scores:
    """Return the measures of `predicted` against `gold`, two lists of the same documents, by `judge_timexes`."""
    gold_count = strict_count = relaxed_count = type_count = 0
    has_types = False
    outcomes = []
    for gold_document, predicted_document in zip(gold, predicted, strict=True):
        labels = get_scored_mentions(gold_document)
        gold_count += len(labels)
        has_types |= any(label.type not in (None, "SET") for label in labels)
        for timex, label, is_correct in judge_timexes(gold_document, predicted_document):
            outcomes.append((timex.confidence or 0.0, is_correct))
            if label:
                relaxed_count += 1
                strict_count += (label.begin, label.end) == (timex.begin, timex.end)
                type_count += label.type == timex.type
    counts = strict_count, relaxed_count, type_count, sum(is_correct for _, is_correct in outcomes)
    strict, relaxed, types, value = (Measure(count, len(outcomes), gold_count) for count in counts)
    return Scores(strict, relaxed, types if has_types else None, value, outcomes)

"""The TERN measures for TIMEX2, and the end-to-end ones of the TimexTag paper's section 8.1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cas_timex.core.document import Document, Timex
from cas_timex.evaluation.matching import Pair, pair_mentions
from cas_timex.evaluation.scores import Measure


class TernScores(NamedTuple):
    """Unlike in TempEval-3, a gold mention without a value counts."""

    #: Pairs that overlap.
    identification: Measure
    exact_match: Measure
    #: Equal values, out of the values that identified mentions have on either side.
    val: Measure
    #: absP, absR and absF: pairs with equal values or with none, out of all mentions.
    absolute: Measure

    @property
    def correct_without_value(self) -> int:
        """The paper's corrNOVAL."""
        return self.absolute.correct - self.val.correct

    def get_measures(self) -> dict[str, Measure]:
        return dict(zip(("identification", "exact match", "VAL", "absolute"), self, strict=True))


def compute_tern_scores(gold_documents: Iterable[Document], predicted_documents: Iterable[Document]) -> TernScores:
    """Return the measures over two lists of the same documents. Values are compared as strings."""
    gold = predicted = 0
    pairs: list[tuple[Timex, Timex]] = []
    for gold_document, predicted_document in zip(gold_documents, predicted_documents, strict=True):
        gold += len(gold_document.timexes)
        predicted += len(predicted_document.timexes)
        pairs += [
            (expected, actual)
            for expected, actual in _pair_exact_first(gold_document.timexes, predicted_document.timexes)
            if expected and actual
        ]
    values = [(expected.value or None, actual.value or None) for expected, actual in pairs]
    return TernScores(
        Measure(len(pairs), predicted, gold),
        Measure(sum((a.begin, a.end) == (b.begin, b.end) for a, b in pairs), predicted, gold),
        Measure(
            sum(expected is not None and expected == actual for expected, actual in values),
            sum(actual is not None for _, actual in values),
            sum(expected is not None for expected, _ in values),
        ),
        Measure(sum(expected == actual for expected, actual in values), predicted, gold),
    )


def _pair_exact_first(gold: Sequence[Timex], predicted: Sequence[Timex]) -> Iterator[Pair]:
    """Yield pairs, those with equal extents first, so that a nested mention is not paired with its container."""
    by_extent = {(timex.begin, timex.end): timex for timex in predicted}
    exact = {
        id(expected): actual for expected in gold if (actual := by_extent.pop((expected.begin, expected.end), None))
    }
    paired_ids = set(map(id, exact.values()))
    yield from ((expected, exact[id(expected)]) for expected in gold if id(expected) in exact)
    yield from pair_mentions([t for t in gold if id(t) not in exact], [t for t in predicted if id(t) not in paired_ids])

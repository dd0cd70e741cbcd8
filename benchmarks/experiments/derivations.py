"""The error analysis and the oracle coverage of UWTime, from its derivations."""

from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.experiments.folds import CrossValidatedSystem, add_gold_spans
from cas_timex import Engine, Timex
from cas_timex.algebra.values import Range
from cas_timex.cas.candidates import read_candidates
from cas_timex.core.document import Span
from cas_timex.evaluation.matching import get_scored_mentions, pair_mentions
from cas_timex.learning import Example
from cas_timex.learning.gold import normalize_value
from cas_timex.learning.label_repair import points_labelled_as_durations
from cas_timex_engines.resolver import Resolver
from cas_timex_engines.resolver.ranking import ValueOption

DIRECTION, REFERENCE, GRANULARITY = "Wrong direction", "Wrong reference time", "Wrong shift granularity"
DETECTION, PARSE, UNREACHABLE = "Wrong extent", "Wrong parse", "No correct derivation"
LABEL = "Gold spelling, or a point labelled as a duration"
CAUSES = (DIRECTION, REFERENCE, GRANULARITY, DETECTION, PARSE, UNREACHABLE, LABEL)


def _iter_ranked_mentions(
    system: CrossValidatedSystem, keep_spans: bool
) -> Iterator[tuple[Example, Timex, Timex | None, list[ValueOption]]]:
    """Yield each gold mention with its paired prediction, if any, and the values that the resolver ranked for it."""
    options: dict[tuple[int, Span], list[ValueOption]] = {}

    def record_options(example: Example, resolver: Engine) -> None:
        assert isinstance(resolver, Resolver)
        for mention, ranking in resolver.rank_options(example.cas):
            assert mention.annotation
            options[id(example), (mention.annotation.begin, mention.annotation.end)] = ranking

    tagged = system.tag_corpus({"resolver": record_options, **({"detector": add_gold_spans} if keep_spans else {})})
    for example, document in zip(system.corpus.examples, tagged, strict=True):
        for gold, predicted in pair_mentions(get_scored_mentions(example.gold), document.timexes):
            if gold:
                yield (
                    example,
                    gold,
                    predicted,
                    options[id(example), (predicted.begin, predicted.end)] if predicted else [],
                )


def measure_coverage(system: CrossValidatedSystem) -> list[tuple[int, int]]:
    """Return (covered, total) gold mentions: as written; with normalized values; and without mislabelled points."""
    verbatim, normalized, reliable = [], [], []
    for example, gold, _, options in _iter_ranked_mentions(system, keep_spans=True):
        values = {option.value for option in options}
        verbatim.append(gold.value in values)
        normalized.append(verbatim[-1] or normalize_value(gold.value) in values)
        if gold not in _get_mislabelled_mentions(example):
            reliable.append(normalized[-1])
    return [(sum(covered), len(covered)) for covered in (verbatim, normalized, reliable)]


def _get_mislabelled_mentions(example: Example) -> list[Timex]:
    if "mislabelled" not in example.memo:
        example.memo["mislabelled"] = points_labelled_as_durations(example)
    return list(example.memo["mislabelled"])


def count_error_causes(system: CrossValidatedSystem) -> Counter[str]:
    """Return the number of detected mentions with a wrong value, by cause."""
    return Counter(
        _classify_error(example, gold, predicted, options)
        for example, gold, predicted, options in _iter_ranked_mentions(system, keep_spans=False)
        if predicted and predicted.value != gold.value
    )


def _classify_error(example: Example, gold: Timex, predicted: Timex, options: Sequence[ValueOption]) -> str:
    expected = normalize_value(gold.value)
    if expected == predicted.value or gold in _get_mislabelled_mentions(example):
        return LABEL
    correct = next((option.derivation for option in options if option.value == expected), None)
    if correct is None:
        candidates = read_candidates(example.cas)
        is_same = candidates.match_span(gold.begin, gold.end) == candidates.match_span(predicted.begin, predicted.end)
        return UNREACHABLE if is_same else DETECTION
    chosen = options[0].derivation
    is_shift = correct.origin_granularity is not None or chosen.origin_granularity is not None
    if is_shift and len({value.unit for value in (correct.value, chosen.value) if isinstance(value, Range)}) == 2:
        return GRANULARITY
    if correct.reading is not chosen.reading:
        return PARSE
    return DIRECTION if correct.reference == chosen.reference else REFERENCE

"""Learning the detector's weights."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from cas_timex.analysis.candidates import Candidate
from cas_timex.evaluation.matching import SpanIndex
from cas_timex.learning import Example
from cas_timex.learning.gold import GoldMention, align_gold_mentions, get_training_weight, is_compatible_with_values
from cas_timex.scoring.adagrad import fit_weights, make_instance
from cas_timex.scoring.linear import build_weights, find_best_threshold
from cas_timex.scoring.matrix import build_feature_matrix
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.detector.features import CandidateFeatureExtractor

# The default features are too many for the L1 solver, which takes minutes on them where L2 takes a second.
_SOLVER_OPTIONS: dict[str, dict[str, object]] = {
    "paper": {"l1_ratio": 1.0, "alpha": 0.1, "solver": "newton-cd", "tol": 0.001},
    "default": {"alpha": 0.8, "solver": "newton-cg"},
}
# With the default features the training data is fitted almost exactly, so its best threshold is unreliable.
_DEFAULT_THRESHOLD = 0.4
# From this many rows on, the default features must occur twice, rows are weighted, and small weights are dropped.
# In a smaller corpus many features always occur together, so each has a small share of a weight that matters.
_LARGE_ROW_COUNT = 10_000
_MIN_WEIGHT_OF_LARGE_CORPUS = 0.04
_MIN_WEIGHT = 0.002

type _Row = tuple[list[FeatureGroup], bool]


def train_detector(examples: Sequence[Example], feature_set: str) -> ModelParameters:
    rows = [row for example in examples for row in _get_rows(example, feature_set)]
    # One row of each class keeps a corpus with only one class trainable.
    rows += [([("", ("bias",))], label) for label in (True, False)]
    labels = [label for _, label in rows]
    matrix, features = build_feature_matrix(groups for groups, _ in rows)
    row_weights, min_weight = None, _MIN_WEIGHT
    if feature_set == "default" and len(rows) >= _LARGE_ROW_COUNT:
        columns, min_weight = np.flatnonzero(np.bincount(matrix.indices) > 1), _MIN_WEIGHT_OF_LARGE_CORPUS
        row_weights = [get_training_weight(e.gold) for e in examples for _ in _get_rows(e, feature_set)] + [1.0, 1.0]
        matrix, features = matrix[:, columns], [features[column] for column in columns.tolist()]
    model = LogisticRegression(fit_intercept=False, **_SOLVER_OPTIONS[feature_set]).fit(matrix, labels, row_weights)
    threshold = _DEFAULT_THRESHOLD
    if feature_set == "paper":
        probabilities = model.predict_proba(matrix)[:, 1].tolist()
        threshold = find_best_threshold(zip(probabilities, labels, strict=True), sum(labels))
    weights = build_weights(features, model.coef_[0].tolist(), min_weight)
    return {"features": feature_set, "threshold": threshold, "weights": weights}


def transfer_detector(prior: ModelParameters, examples: Sequence[Example]) -> ModelParameters:
    """Train on `examples` of another language, from the shared weights in `prior`."""
    key = "detector instances"
    for example in examples:
        if key not in example.memo:
            rows = _label_candidates(example, example.gold.scheme, prior["features"])
            example.memo[key] = [make_instance([groups, []], [label, not label]) for groups, label in rows]
    instances = [instance for example in examples for instance in example.memo[key] if instance]
    weights = fit_weights(
        instances, rate=0.15, epochs=6, decay=0.001, start=prior["weights"], min_magnitude=0.01, damping=0.1
    )
    return prior | {"weights": weights}


def adapt_detector(model: ModelParameters, examples: Sequence[Example], scheme: str) -> ModelParameters:
    """Continue the logistic regression from the weights of `model`, as a choice between a candidate and nothing."""
    instances = [
        make_instance([groups, []], [label, not label])
        for example in examples
        for groups, label in _label_candidates(example, scheme, model["features"], as_labelled=True)
    ]
    weights = fit_weights(list(filter(None, instances)), rate=0.1, epochs=8, start=model["weights"], damping=0.1)
    return model | {"weights": weights}


def _get_rows(example: Example, feature_set: str) -> list[_Row]:
    key = f"detector {feature_set}"
    if key not in example.memo:
        example.memo[key] = list(_label_candidates(example, example.gold.scheme, feature_set))
    return list(example.memo[key])


def _label_candidates(
    example: Example, scheme: str, feature_set: str, as_labelled: bool = False
) -> Iterator[tuple[list[FeatureGroup], bool]]:
    """Yield the features and the class of each candidate whose class the gold annotations determine."""
    extractor = CandidateFeatureExtractor(example.cas, scheme, feature_set)
    mentions = align_gold_mentions(example, as_labelled)
    positives = {mention.candidate for mention in mentions if not mention.timex.is_optional}
    reviewed = None if example.gold.reviewed is None else SpanIndex(example.gold.reviewed)
    label_index = SpanIndex((mention.timex.begin, mention.timex.end) for mention in mentions)
    undecided: set[Candidate] = set()
    for mention in mentions:
        undecided.update(_find_parts(mention, extractor))
        if not as_labelled and mention.candidate:
            undecided.update(_find_extensions(mention, mention.candidate, extractor, label_index, reviewed is not None))
    for candidate in extractor.candidates:
        is_reviewed = reviewed is None or reviewed.find_overlapping(candidate.begin, candidate.end)
        is_labelled = candidate in positives or (is_reviewed and candidate not in undecided)
        if is_labelled and not extractor.layout.is_excluded(candidate):
            yield extractor.extract_features(candidate), candidate in positives


def _find_parts(mention: GoldMention, extractor: CandidateFeatureExtractor) -> Iterator[Candidate]:
    """Yield the candidates inside a gold mention that parses, or inside an optional one."""
    spans = [(mention.timex.begin, mention.timex.end)] if mention.candidate or mention.timex.is_optional else []
    for begin, end in [*spans, mention.candidate[:2]] if mention.candidate else spans:
        yield from (c for c in extractor.candidates.find_overlapping(begin, end) if begin <= c.begin and c.end <= end)


def _find_extensions(
    mention: GoldMention,
    gold: Candidate,
    extractor: CandidateFeatureExtractor,
    label_index: SpanIndex,
    is_lenient: bool,
) -> Iterator[Candidate]:
    """Yield the wider candidates that are no negative examples.

    Annotators often leave out the "nearly" of "nearly a year", which TimeML keeps. If `is_lenient` is set, extents
    do not count, and any wider candidate of the same kind is as good.
    """
    sentence = extractor.sentences.at(gold.begin)
    for candidate in extractor.candidates.find_overlapping(gold.begin, gold.end):
        tokens = sentence.find_tokens(candidate.begin, candidate.end)
        is_modified = candidate.begin < gold.begin and candidate.end == gold.end and candidate.readings[0].meaning.mod
        if is_modified and tokens and not sentence.features[tokens.start].isdisjoint(("ADV", "ADJ")):
            yield candidate
        elif is_lenient and len(label_index.find_overlapping(candidate.begin, candidate.end)) == 1:
            has_same_kind = candidate.readings[0].kind == gold.readings[0].kind and is_compatible_with_values(
                candidate, mention.values
            )
            if has_same_kind or (mention.timex.is_optional and not mention.values):
                yield candidate

"""Linear support vector machines over named binary features."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, chain
from math import exp

from cas_timex.learning import Decision
from cas_timex.scoring.linear import Weights, build_weights, get_contributions, score_features

#: The features of one instance, and its label.
type LabelledRow = tuple[Sequence[str], str]

# Turns margins into probabilities: at the margin itself, a label has a probability of about 0.95.
_MARGIN_SCALE = 3.0
# Smaller weights are most of a model's size, and have almost no effect.
_MIN_WEIGHT = 0.03


def fit_svm(rows: Sequence[LabelledRow], cost: float) -> Weights:
    """Return one-vs-rest weights for `rows`, which all have "bias". Of two labels, only the later gets weights."""
    import numpy as np
    from scipy.sparse import csr_matrix
    from sklearn.svm import LinearSVC

    labels = [label for _, label in rows]
    if len(set(labels)) < 2:
        return {label: {"bias": 1.0} for label in labels}
    # With DictVectorizer, this function takes more than twice as long.
    features = list(chain.from_iterable(row_features for row_features, _ in rows))
    columns_by_name = {name: column for column, name in enumerate(dict.fromkeys(features))}
    indexes = np.fromiter(map(columns_by_name.__getitem__, features), np.int32, len(features))
    row_starts = np.fromiter(accumulate((len(row_features) for row_features, _ in rows), initial=0), np.int32)
    matrix = csr_matrix((np.ones(len(indexes)), indexes, row_starts))
    matrix.sum_duplicates()
    model = LinearSVC(C=cost, dual=True, fit_intercept=False, tol=0.05, max_iter=5000, random_state=0)
    model.fit(matrix, labels)
    names, weights = list(columns_by_name), {str(label): dict[str, float]() for label in model.classes_}
    for label, values in zip(list(weights)[-len(model.coef_) :], model.coef_, strict=True):
        columns = np.flatnonzero(abs(values) > _MIN_WEIGHT)
        weights |= build_weights([(label, names[column]) for column in columns], values[columns].tolist())
    return weights


def adapt_svm(weights: Weights, rows: Sequence[LabelledRow], neutral: str | None = None) -> Weights:
    """Return `weights` moved towards a few `rows` as a log-linear model, since an SVM cannot be trained further.

    The label `neutral` keeps a margin of zero.
    """
    from cas_timex.scoring import adagrad

    labels = sorted({*weights, *(label for _, label in rows)})
    instances = [
        adagrad.make_instance(
            [[(label, tuple(features))] if label != neutral else [] for label in labels],
            [label == gold_label for label in labels],
        )
        for features, gold_label in rows
    ]
    start = _scale_weights(weights, _MARGIN_SCALE)
    adapted = _scale_weights(
        adagrad.fit_weights(list(filter(None, instances)), 0.15, 8, start=start, damping=0.1), 1 / _MARGIN_SCALE
    )
    return {label: adapted.get(label, {}) for label in labels}


def _scale_weights(weights: Weights, factor: float) -> Weights:
    return {label: {name: round(factor * weight, 3) for name, weight in row.items()} for label, row in weights.items()}


def softmax(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    masses = [exp(score - best) for score in scores]
    return [mass / sum(masses) for mass in masses]


def compute_margin(weights: Weights, label: str, features: Sequence[str]) -> float:
    return score_features(weights, [(label, features)])


def predict_probabilities(weights: Weights, features: Sequence[str]) -> dict[str, float]:
    labels = sorted(weights)
    probabilities = softmax([_MARGIN_SCALE * compute_margin(weights, label, features) for label in labels])
    return dict(zip(labels, probabilities, strict=True))


def explain_prediction(weights: Weights, features: Sequence[str], distribution: Mapping[str, float]) -> list[Decision]:
    decisions = [
        Decision(label, probability, get_contributions({"": weights.get(label, {})}, [("", features)]))
        for label, probability in distribution.items()
    ]
    return sorted(decisions, key=lambda decision: -decision.probability)

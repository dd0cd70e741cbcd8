"""Calibrating the confidence by logistic regression on results for documents that the weights have not seen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cas_timex.core.document import Timex
from cas_timex.scoring.linear import find_best_threshold, logit, sigmoid
from cas_timex.scoring.store import ModelParameters

_MIN_RESULT_COUNT = 200
_DIGIT = re.compile(r"\d")
# A confidence of zero identifies a manual annotation, so an engine's confidence never rounds to zero.
_MIN_CONFIDENCE = 0.001
# Value F1 is flat above this, and a higher threshold would drop real time expressions for having two plausible values.
_MAX_THRESHOLD = 0.2
_MAX_LOGIT = 6.0


class JudgedTimex(NamedTuple):
    timex: Timex
    #: The domain of its document.
    domain: str
    is_correct: bool


def _extract_features(timex: Timex, domain: str) -> dict[str, float]:
    confidence = timex.confidence or 0.0
    anchor = "none" if not timex.anchor else "mention" if timex.anchor.span else "dct"
    return {
        "confidence": min(logit(confidence), _MAX_LOGIT),
        "margin": confidence,
        "rivals": sum(alternative.probability for alternative in timex.alternatives),
        "bias": 1.0,
        f"anchor={anchor}": 1.0,
        f"domain={domain}": 1.0,
        f"value={_DIGIT.sub('0', timex.value or '')}": 1.0,
        f"text={_DIGIT.sub('0', timex.text.lower())}": 1.0,
    }


def fit_calibration(results: Sequence[JudgedTimex], gold_count: int) -> ModelParameters | None:
    """Return the calibration weights and the confidence threshold; None if `results` are too few."""
    # scikit-learn is imported for training only.
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    labels = [result.is_correct for result in results]
    if len(results) < _MIN_RESULT_COUNT or all(labels) or not any(labels):
        return None
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([_extract_features(timex, domain) for timex, domain, _ in results])
    model = LogisticRegression(alpha=3.3, fit_intercept=False, max_iter=1000).fit(matrix, labels)
    weights = {name: round(float(w), 3) for name, w in zip(vectorizer.feature_names_, model.coef_[0], strict=True)}
    threshold = find_best_threshold(zip(model.predict_proba(matrix)[:, 1].tolist(), labels, strict=True), gold_count)
    return {
        "weights": {name: weight for name, weight in weights.items() if abs(weight) > 0.05},
        "threshold": min(threshold, _MAX_THRESHOLD),
    }


def calibrate_confidence(timex: Timex, domain: str, calibration: ModelParameters | None) -> float:
    """Return the final confidence of `timex`, which leaves room for the probabilities of its alternatives."""
    confidence = timex.confidence or 0.0
    if calibration:
        weights, features = calibration["weights"], _extract_features(timex, domain)
        confidence = sigmoid(sum([weights.get(name, 0.0) * value for name, value in features.items()]))
    confidence = min(confidence, 1 - sum(alternative.probability for alternative in timex.alternatives))
    return max(round(confidence, 3), _MIN_CONFIDENCE)

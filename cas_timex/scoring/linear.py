"""Sparse linear models. A feature is a property of an option, such as "after the DCT", paired with an observation."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import repeat
from math import exp, log

from cas_timex.analysis.sentence import Sentence
from cas_timex.core.memo import Memo
from cas_timex.scoring.scorer import FeatureGroup

#: The weight of each observation, for each property.
type Weights = dict[str, dict[str, float]]

_ZEROS = repeat(0.0)
_EPSILON = 1e-6
_MAX_CACHED_GROUPS = 4096


class LinearScorer:
    """A `Scorer` that adds up the weights of an option's features."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # The options of one decision, and the decisions of one document, have most of their groups in common.
        self._group_scores = Memo(partial(_score_group, weights), _MAX_CACHED_GROUPS)

    def score_options(
        self, sentence: Sentence, tokens: range, options: Sequence[Sequence[FeatureGroup]]
    ) -> list[float]:
        get_score = self._group_scores.__getitem__
        return [sum(map(get_score, groups), 0.0) for groups in options]

    def explain_option(self, sentence: Sentence, tokens: range, option: Sequence[FeatureGroup]) -> dict[str, float]:
        return get_contributions(self._weights, option)


def _score_group(weights: Weights, group: tuple[str, Iterable[str]]) -> float:
    row = weights.get(group[0])
    return sum(map(row.get, group[1], _ZEROS)) if row else 0.0  # noqa: B912 (a keyword slows this innermost loop)


def score_features(weights: Weights, groups: Iterable[tuple[str, Iterable[str]]]) -> float:
    return sum([_score_group(weights, group) for group in groups], 0.0)


def get_contributions(weights: Weights, groups: Iterable[tuple[str, Iterable[str]]]) -> dict[str, float]:
    """Return the weight of each feature of `groups` that has one."""
    return {
        f"{name} & {observation}" if name else observation: weight
        for name, observations in groups
        for observation in observations
        if (weight := weights.get(name, {}).get(observation))
    }


def build_weights(features: Iterable[tuple[str, str]], values: Iterable[float], min_magnitude: float = 0.0) -> Weights:
    """Pair `features` with `values`, rounded so that training is reproducible, and drop those up to `min_magnitude`."""
    weights: Weights = {}
    for (name, observation), value in zip(features, values, strict=True):
        if abs(rounded := round(float(value), 3)) > min_magnitude:
            weights.setdefault(name, {})[observation] = rounded
    return weights


def sigmoid(value: float) -> float:
    return 1 / (1 + exp(-max(value, -30)))


def logit(probability: float) -> float:
    probability = min(max(probability, _EPSILON), 1 - _EPSILON)
    return log(probability / (1 - probability))


def find_best_threshold(predictions: Iterable[tuple[float, bool]], gold_count: int) -> float:
    """Return the threshold with the best F1 on `predictions`, which are (probability, is_correct) pairs."""
    ranked = sorted(predictions, reverse=True)
    best_f1, threshold, correct_count = -1.0, 0.0, 0
    for kept_count, (probability, is_correct) in enumerate(ranked, 1):
        correct_count += is_correct
        next_probability = ranked[kept_count][0] if kept_count < len(ranked) else 0.0
        if next_probability < probability and (f1 := 2 * correct_count / (kept_count + gold_count)) >= best_f1:
            best_f1, threshold = f1, (probability + next_probability) / 2
    return round(threshold, 3)

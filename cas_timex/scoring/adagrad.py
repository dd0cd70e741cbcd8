"""A latent-variable log-linear model, trained with AdaGrad on the marginal likelihood of the correct options."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cas_timex.scoring.linear import Weights, build_weights
from cas_timex.scoring.scorer import FeatureGroup


class Instance(NamedTuple):
    """One decision. The matrix has a row for each option, and a column for each feature in which they differ."""

    features: list[tuple[str, str]]
    matrix: NDArray[np.int8]
    is_correct: NDArray[np.bool_]
    weight: float = 1.0


def make_instance(options: Sequence[Sequence[FeatureGroup]], is_correct: Sequence[bool]) -> Instance | None:
    """Return None if there is nothing to learn, because all of `options` are correct or none is."""
    if all(is_correct) or not any(is_correct):
        return None
    columns: dict[tuple[str, str], int] = {}
    group_columns: dict[FeatureGroup, list[int]] = {}
    rows: list[list[int]] = [[] for _ in options]
    for row, groups in zip(rows, options, strict=True):
        for name, observations in groups:
            key = (name, tuple(observations))
            if key not in group_columns:
                group_columns[key] = [columns.setdefault((name, item), len(columns)) for item in observations]
            row += group_columns[key]
    matrix = np.array([np.bincount(row, minlength=len(columns)) for row in rows], dtype=np.int8)
    is_informative = (matrix != matrix[0]).any(axis=0)
    features = [feature for feature, is_kept in zip(columns, is_informative.tolist(), strict=True) if is_kept]
    return Instance(features, matrix[:, is_informative], np.array(is_correct))


def fit_weights(
    instances: Sequence[Instance],
    rate: float,
    epochs: int,
    decay: float = 0.0,
    start: Weights | None = None,
    min_magnitude: float = 0.0,
    damping: float = 1e-6,
) -> Weights:
    """Return the weights after `epochs` passes over `instances`, without those of magnitude up to `min_magnitude`.

    `decay` is the L2 penalty on the distance from `start`. `damping` is the initial sum of squared gradients, which
    keeps a tiny first gradient from causing a full step.
    """
    start = start or {}
    initial_features = [(name, observation) for name, row in start.items() for observation in row]
    columns = {feature: column for column, feature in enumerate(initial_features)}
    instance_columns = [
        np.array([columns.setdefault(feature, len(columns)) for feature in instance.features], dtype=np.intp)
        for instance in instances
    ]
    initial = np.zeros(len(columns))
    initial[: len(initial_features)] = [weight for row in start.values() for weight in row.values()]
    weights, squared_gradients = initial.copy(), np.full(len(columns), damping)
    average = np.zeros(len(columns))
    generator = np.random.default_rng(0)
    for epoch in range(epochs):
        for index in generator.permutation(len(instances)).tolist():
            _, matrix, is_correct, weight = instances[index]
            active = instance_columns[index]
            current = weights[active]
            scores = matrix @ current
            masses = np.exp(scores - scores.max())
            correct_masses = masses * is_correct
            gradient = (correct_masses / max(correct_masses.sum(), 1e-300) - masses / masses.sum()) @ matrix
            gradient = weight * gradient - decay * (current - initial[active])
            squared_gradients[active] = total = squared_gradients[active] + gradient * gradient
            weights[active] = current + rate * gradient / np.sqrt(total)
        average = (average + weights) / 2 if epoch else weights.copy()
    return build_weights(columns, average.tolist(), min_magnitude)

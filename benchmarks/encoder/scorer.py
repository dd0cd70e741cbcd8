"""A `Scorer` that averages the linear scores with the student's, where the linear model is in doubt."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.encoder.data import is_in_doubt
from benchmarks.encoder.inputs import STUDENT_RADIUS, extract_token_features, extract_window
from cas_timex.analysis.sentence import Sentence
from cas_timex.scoring.linear import LinearScorer, Weights
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.syntax.runtime import open_session

NETWORK_WEIGHT = 0.4


class StudentSession:
    """An exported student."""

    def __init__(self, path: Path) -> None:
        self._session = open_session(path)
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._rows = {feature: row for row, feature in enumerate(json.loads(metadata["features"]))}
        self._properties = {name: np.array(vector) for name, vector in json.loads(metadata["properties"]).items()}

    def score_properties(self, sentence: Sentence, tokens: range, options: list[set[str]]) -> NDArray[np.float64]:
        window = extract_window((sentence.words, sentence.tags, sentence.relations), tokens.start, STUDENT_RADIUS)
        rows = [[self._rows.get(feature, 0) for feature in extract_token_features(token)] for token in window]
        is_in_span = np.zeros((1, len(window)), np.float32)
        is_in_span[0, STUDENT_RADIUS : STUDENT_RADIUS + max(len(tokens), 1)] = 1
        vector = self._session.run(None, {"rows": np.array([rows]), "is_in_span": is_in_span})[0][0]
        scores = {name: self._properties[name] @ vector for name in set().union(*options) & self._properties.keys()}
        return np.array([sum(scores.get(name, 0.0) for name in sorted(names)) for names in options], dtype=float)


class StudentScorer(LinearScorer):
    """It serves the measurement only: `explain_option` lists the linear terms."""

    def __init__(self, weights: Weights, engine_name: str, student: StudentSession) -> None:
        super().__init__(weights)
        self._engine_name, self._student = engine_name, student

    def score_options(
        self, sentence: Sentence, tokens: range, options: Sequence[Sequence[FeatureGroup]]
    ) -> list[float]:
        # The detector scores one option against an empty one.
        all_options = [*options, []] if len(options) == 1 else options
        linear = np.array(super().score_options(sentence, tokens, all_options))
        if is_in_doubt(linear.tolist()):
            properties = [{f"{self._engine_name}:{name}" for name, _ in option} for option in all_options]
            combined = combine_scores(linear, self._student.score_properties(sentence, tokens, properties))
            # The resolver's search compares the normalizers of contexts, so the linear one is kept.
            shift = np.logaddexp.reduce(linear) - np.logaddexp.reduce(combined) if len(options) > 1 else 0.0
            return list(map(float, combined[: len(options)] + shift))
        return list(map(float, linear[: len(options)]))


def combine_scores(linear_scores: NDArray[np.float64], network_scores: NDArray[np.float64]) -> NDArray[np.float64]:
    return (1 - NETWORK_WEIGHT) * linear_scores + NETWORK_WEIGHT * network_scores

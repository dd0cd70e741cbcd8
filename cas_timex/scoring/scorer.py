"""The interface through which the detector and the resolver score their options."""

from collections.abc import Sequence
from typing import Protocol

from cas_timex.analysis.sentence import Sentence

#: A property of an option, and the observations that are paired with it. Each pair is one feature.
type FeatureGroup = tuple[str, tuple[str, ...]]


class Scorer(Protocol):
    """Scores the options of one decision about the `tokens` of a `sentence`. Several threads may share a scorer."""

    def score_options(
        self, sentence: Sentence, tokens: range, options: Sequence[Sequence[FeatureGroup]]
    ) -> list[float]:
        """Return the unnormalized log-probability of each of `options`."""
        ...

    def explain_option(self, sentence: Sentence, tokens: range, option: Sequence[FeatureGroup]) -> dict[str, float]:
        """Return the named terms whose sum is the score of `option`."""
        ...

"""The `detector` engine: section 5 of the UWTime paper."""

from collections.abc import Callable, Sequence

from cas_timex.analysis.candidates import Candidate, Candidates
from cas_timex.analysis.occupancy import SpanOccupancy
from cas_timex.cas import CANDIDATE, DEPENDENCY, POS, SENTENCE, TIMEX, TOKEN, Cas, add_all, has_annotations
from cas_timex.cas.record import get_language
from cas_timex.cas.timexes import read_occupancy
from cas_timex.core.settings import Settings
from cas_timex.learning import Decision, Example, Learner
from cas_timex.learning.learner import USER_ENTRY_PROBABILITY
from cas_timex.pipeline import Engine, hookimpl
from cas_timex.scoring.linear import sigmoid
from cas_timex.scoring.scorer import Scorer
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.detector.extents import find_timex2_end
from cas_timex_engines.detector.features import CandidateFeatureExtractor


class Detector(Learner):
    """Choose the candidates that are time expressions."""

    name = "detector"
    options = ("features",)
    requires = (SENTENCE, TOKEN, CANDIDATE, POS, DEPENDENCY)
    assigns = (TIMEX,)

    def process(self, cas: Cas) -> None:
        if not has_annotations(cas, CANDIDATE):
            return
        language = get_language(cas)
        model, scorer = self.load_model(language), self.load_scorer(language)
        extractor = CandidateFeatureExtractor(cas, self.settings.scheme, model["features"])
        probabilities: dict[tuple[int, int], float] = {}

        def get_probability(candidate: Candidate) -> float:
            if (span := candidate[:2]) not in probabilities:
                probabilities[span] = _compute_probability(scorer, extractor, candidate)
            return probabilities[span]

        selected = _select_candidates(extractor.candidates, read_occupancy(cas), get_probability, model["threshold"])
        is_timex2 = self.settings.scheme == "timex2"
        spans = [(c.begin, find_timex2_end(c, extractor) if is_timex2 else c.end) for c in selected]
        add_all(cas, TIMEX, spans, confidence=list(map(get_probability, selected)))

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        language = get_language(cas)
        model, scorer = self.load_model(language), self.load_scorer(language)
        extractor = CandidateFeatureExtractor(cas, self.settings.scheme, model["features"])
        candidate = extractor.candidates.match_span(begin, end)
        if candidate is None or candidate[:2] != (begin, end):
            return []
        if extractor.layout.is_excluded(candidate):
            return [Decision("is a time expression (it lies in an address, in code or across two blocks)", 0.0, {})]
        sentence = extractor.sentences.at(begin)
        contributions = scorer.explain_option(
            sentence, sentence.find_tokens(begin, end), extractor.extract_features(candidate)
        )
        outcome = f"is a time expression (threshold {model['threshold']})"
        return [Decision(outcome, _compute_probability(scorer, extractor, candidate), contributions)]

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        # scikit-learn is imported for training only.
        from cas_timex_engines.detector.training import train_detector

        return train_detector(examples, settings.get_choice("detector.features", ("default", "paper")))

    @classmethod
    def transfer(cls, examples: Sequence[Example], settings: Settings, shipped_model: str) -> ModelParameters:
        from cas_timex_engines.detector.training import transfer_detector

        if settings.option("detector.features") == "paper":
            return cls.train(examples, settings)
        return transfer_detector(cls.load_shared_parameters(shipped_model), examples)

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        from cas_timex_engines.detector.training import adapt_detector

        return adapt_detector(self.model, examples, self.settings.scheme)


def _compute_probability(scorer: Scorer, extractor: CandidateFeatureExtractor, candidate: Candidate) -> float:
    if extractor.layout.is_excluded(candidate):
        return 0.0
    sentence = extractor.sentences.at(candidate.begin)
    tokens = sentence.find_tokens(candidate.begin, candidate.end)
    features = extractor.extract_token_features(candidate, sentence, tokens)
    probability = sigmoid(scorer.score_options(sentence, tokens, [features])[0])
    return max(probability, USER_ENTRY_PROBABILITY) if candidate.has_user_entry else probability


def _select_candidates(
    candidates: Candidates, occupancy: SpanOccupancy, get_probability: Callable[[Candidate], float], threshold: float
) -> list[Candidate]:
    """Return disjoint `candidates` of at least the probability `threshold`, in offset order. Longer ones win."""
    selected, crossings = [], candidates.group_crossings()
    for candidate in sorted(candidates, key=lambda candidate: candidate.begin - candidate.end):
        begin, end, _ = candidate
        if not occupancy.is_span_free(begin, end) or (probability := get_probability(candidate)) < threshold:
            continue
        # Length is no evidence where two phrases cross, as "last May 9" and "May 9, 2005" do.
        if not any(
            occupancy.is_span_free(other.begin, other.end) and get_probability(other) > probability
            for other in crossings.get((begin, end), ())
        ):
            occupancy.mark_span(begin, end)
            selected.append(candidate)
    return sorted(selected, key=lambda candidate: candidate.begin)


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Detector]

"""Scoring the derivations of one mention in one context."""

from math import exp, log

from msgspec import Struct

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.values import Range
from cas_timex.analysis.date_order import estimate_day_first_probability, is_order_ambiguous, rescale_order_masses
from cas_timex.core.settings import Settings
from cas_timex.scoring.scorer import FeatureGroup, Scorer
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.resolver.derivations import Derivation, list_derivations
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.features import DefaultFeatureExtractor
from cas_timex_engines.resolver.link_features import derive_shared_recurrences
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.paper_features import PaperFeatureExtractor
from cas_timex_engines.resolver.references import GENERIC_ROLE, MentionContext, build_context
from cas_timex_engines.resolver.state import DiscourseState


class ValueOption(Struct, frozen=True, gc=False):
    """One value with its total probability, and the best derivation that gives it."""

    value: str
    probability: float
    derivation: Derivation
    context: MentionContext


class Ranking(Struct, frozen=True, gc=False):
    #: The best first.
    options: list[ValueOption]
    #: The logarithm of the sum of the derivations' masses, which is low in a context that suits none of them.
    log_partition: float


class MentionRanker:
    """Lists and scores the derivations of the mentions of `discourse`, with the feature set and roles of `model`."""

    def __init__(self, discourse: Discourse, model: ModelParameters, scorer: Scorer, settings: Settings) -> None:
        self.discourse, self._scorer, self._settings = discourse, scorer, settings
        self._feature_set, self._roles = model["features"], frozenset(model["reference_roles"])
        self._extractor: tuple[Mention, DefaultFeatureExtractor | PaperFeatureExtractor] | None = None

    def build_context(self, mention: Mention, state: DiscourseState) -> MentionContext:
        return build_context(mention, state, self.discourse, self._roles)

    def list_options(
        self, mention: Mention, context: MentionContext
    ) -> tuple[list[Derivation], list[list[FeatureGroup]]]:
        """Return the derivations of `mention`, and the features of each."""
        derivations = (context.linked and derive_shared_recurrences(mention, context)) or list_derivations(
            mention, context, self._settings, GENERIC_ROLE in self._roles
        )
        if len(derivations) < 2:
            return derivations, [[] for _ in derivations]
        return derivations, self._get_extractor(mention).extract_features(derivations, context)

    def extract_option_features(self, mention: Mention, option: ValueOption) -> list[FeatureGroup]:
        """Return the features with which `option` was scored. Options do not keep them, to save memory."""
        derivations, features = self.list_options(mention, option.context)
        return features[derivations.index(option.derivation)]

    def _get_extractor(self, mention: Mention) -> DefaultFeatureExtractor | PaperFeatureExtractor:
        if self._extractor is None or self._extractor[0] is not mention:
            if self._feature_set == "default":
                self._extractor = mention, DefaultFeatureExtractor(mention, self.discourse, self._settings.scheme)
            else:
                self._extractor = mention, PaperFeatureExtractor(mention, uses_context=self._feature_set == "paper")
        return self._extractor[1]

    def rank_values(self, mention: Mention, context: MentionContext) -> Ranking:
        derivations, features = self.list_options(mention, context)
        scheme = self._settings.scheme
        if len(derivations) < 2:
            return Ranking([ValueOption(format_value(d.value, scheme), 1.0, d, context) for d in derivations], 0.0)
        scores = self._scorer.score_options(mention.sentence, mention.tokens, features)
        best_score = max(scores)
        masses = [exp(score - best_score) for score in scores]
        log_partition = best_score + log(sum(masses))
        if is_order_ambiguous(mention.readings):
            day_first_probability = self._estimate_day_first_probability(mention, derivations)
            masses = rescale_order_masses(
                [derivation.reading for derivation in derivations], masses, day_first_probability
            )
        total = sum(masses)
        probabilities: dict[str, float] = {}
        best_indexes: dict[str, int] = {}
        for index in sorted(range(len(masses)), key=masses.__getitem__, reverse=True):
            value = format_value(derivations[index].value, scheme)
            probabilities[value] = probabilities.get(value, 0.0) + masses[index] / total
            best_indexes.setdefault(value, index)
        options = [ValueOption(v, probabilities[v], derivations[i], context) for v, i in best_indexes.items()]
        return Ranking(sorted(options, key=lambda option: -option.probability), log_partition)

    def _estimate_day_first_probability(self, mention: Mention, derivations: list[Derivation]) -> float:
        discourse = self.discourse
        times = [(d.reading, d.value) for d in derivations if isinstance(d.value, Range) and not d.value.unknown]
        phrase = discourse.text[mention.begin : mention.end]
        return estimate_day_first_probability(
            phrase, discourse.language, discourse.named_month_order, mention.dct, times
        )

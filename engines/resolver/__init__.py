"""The `resolver` engine: section 6 of the UWTime paper, with more reference times and a search over the document."""

from collections.abc import Iterator, Sequence

from cas_timex.analysis.candidates import Candidate
from cas_timex.cas import CANDIDATE, DEPENDENCY, INTERPRETATION, POS, SENTENCE, TIMEX, TOKEN, Cas, remove
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.pending import split_pending_timexes
from cas_timex.cas.record import get_language
from cas_timex.cas.timexes import is_system_annotation
from cas_timex.core.settings import Settings
from cas_timex.learning import Decision, Example
from cas_timex.learning.value_resolver import ResolvedMention, ValueResolver, count_plausible
from cas_timex.pipeline import Engine, hookimpl
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.ranking import MentionRanker, ValueOption
from cas_timex_engines.resolver.references import REFERENCE_ROLES
from cas_timex_engines.resolver.reporting import build_outcome, describe_choices
from cas_timex_engines.resolver.search import search_values


class Resolver(ValueResolver):
    """Give each time expression its value, from its logical form and its context."""

    name = "resolver"
    options = ("features",)
    requires = (SENTENCE, TOKEN, CANDIDATE, POS, DEPENDENCY, TIMEX)
    assigns = (TIMEX, INTERPRETATION)

    def process(self, cas: Cas) -> None:
        if not (ranker := self._build_ranker(cas)):
            return
        resolved = []
        for mention, options in search_values(ranker):
            if options:
                plausible = options[: count_plausible([option.probability for option in options])]
                outcomes = [build_outcome(mention, option, ranker.discourse) for option in plausible]
                resolved.append(ResolvedMention(mention.annotation, outcomes, mention.readings))
            elif is_system_annotation(mention.annotation):
                remove(cas, mention.annotation)
        self.write_timexes(cas, resolved)

    def rank_options(self, cas: Cas) -> Iterator[tuple[Mention, list[ValueOption]]]:
        """Yield each mention of `cas` that lacks a value, with its values by descending probability."""
        if ranker := self._build_ranker(cas):
            yield from search_values(ranker)

    def _build_ranker(self, cas: Cas) -> MentionRanker | None:
        timexes, given = split_pending_timexes(cas)
        if not timexes:
            return None
        candidates = read_candidates(cas).match_spans([(timex.begin, timex.end) for timex in timexes])
        pending = [(match or Candidate(t.begin, t.end, ()), t) for match, t in zip(candidates, timexes, strict=True)]
        discourse = Discourse(cas, pending, given, self.settings)
        model, scorer = self.load_model(discourse.language), self.load_scorer(discourse.language)
        return MentionRanker(discourse, model, scorer, self.settings)

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        if not (ranker := self._build_ranker(cas)):
            return []
        scorer = self.load_scorer(get_language(cas))
        return [
            Decision(
                option.value,
                option.probability,
                scorer.explain_option(
                    mention.sentence, mention.tokens, ranker.extract_option_features(mention, option)
                ),
                option.derivation.reading,
                describe_choices(option.derivation),
            )
            for mention, options in search_values(ranker)
            if (mention.begin, mention.end) == (begin, end)
            for option in options
        ]

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        # numpy is imported for training only.
        from cas_timex_engines.resolver.training import train_resolver

        return train_resolver(examples, settings.get_choice("resolver.features", tuple(REFERENCE_ROLES)), settings)

    @classmethod
    def transfer(cls, examples: Sequence[Example], settings: Settings, shipped_model: str) -> ModelParameters:
        from cas_timex_engines.resolver.training import train_resolver

        feature_set = settings.get_choice("resolver.features", tuple(REFERENCE_ROLES))
        return train_resolver(examples, feature_set, settings, cls.load_shared_parameters(shipped_model)["weights"])

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        from cas_timex_engines.resolver.training import adapt_resolver

        return adapt_resolver(self.model, examples, self.settings) | {"calibration": self.adapt_calibration()}


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Resolver]

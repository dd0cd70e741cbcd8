"""Stage D, the `direction` engine: section 7.2."""

from collections.abc import Iterator, Sequence

from cas_timex.analysis.genre import classify_genre
from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TIMEX, TOKEN, Cas, text_of
from cas_timex.cas.layout import read_layout
from cas_timex.cas.sentences import Sentences
from cas_timex.core.settings import Settings
from cas_timex.learning import Decision, Example, Learner
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag import svm
from cas_timex_engines.timextag.decisions import (
    ANCHOR,
    COMPOSITION,
    DIRECTION,
    Distribution,
    Stage,
    find_undecided_spans,
    read_forms,
    read_links,
    write_labels,
)
from cas_timex_engines.timextag.direction_features import (
    DirectionInstance,
    classify_by_rules,
    extract_direction_features,
)

#: The paper's SVM_ALL, SVM_VERB and SVM.
FEATURE_SETS = ("all", "verbs", "basic")

_COST = 0.05


class DirectionClassifier(Stage, Learner):
    """Class each point as before, after or the same as its anchor (TimexTag D)."""

    name = "direction"
    options = ("method", "features")
    requires = (SENTENCE, TOKEN, POS, DEPENDENCY, TIMEX, COMPOSITION, ANCHOR)
    assigns = (DIRECTION,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._is_baseline = settings.get_choice("direction.method", ("svm", "baseline")) == "baseline"

    def process(self, cas: Cas) -> None:
        for instance in _iter_instances(cas):
            write_labels(cas, DIRECTION, instance.span, self.classify(instance))

    def classify(self, instance: DirectionInstance) -> Distribution:
        weights = self.load_model(instance.sentence.language)["weights"]
        if self._is_baseline or not weights:
            return {classify_by_rules(instance, self.settings): 1.0}
        return svm.predict_probabilities(weights, self._extract_features(instance))

    def _extract_features(self, instance: DirectionInstance) -> list[str]:
        feature_set = self.load_model(instance.sentence.language)["features"]
        return [] if self._is_baseline else extract_direction_features(instance, feature_set, self.settings)

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        for instance in _iter_instances(cas):
            if instance.span == (begin, end):
                weights = self.load_model(instance.sentence.language)["weights"]
                return svm.explain_prediction(weights, self._extract_features(instance), self.classify(instance))
        return []

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        from cas_timex_engines.timextag.gold import iter_direction_instances

        feature_set = settings.get_choice("direction.features", FEATURE_SETS)
        key = f"{cls.name} {feature_set} {settings.option('anchor.method')}"
        for example in examples:
            if key not in example.memo:
                instances = iter_direction_instances(example, settings)
                example.memo[key] = [
                    (extract_direction_features(instance, feature_set, settings), label)
                    for instance, label in instances
                ]
        rows = [row for example in examples for row in example.memo[key]]
        return {"features": feature_set, "weights": svm.fit_svm(rows, _COST)}

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        from cas_timex_engines.timextag.gold import iter_direction_instances

        instances = (labelled for example in examples for labelled in iter_direction_instances(example, self.settings))
        rows = [
            (extract_direction_features(instance, self.model["features"], self.settings), label)
            for instance, label in instances
        ]
        return {**self.model, "weights": svm.adapt_svm(self.model["weights"], rows)}


def _iter_instances(cas: Cas) -> Iterator[DirectionInstance]:
    spans = find_undecided_spans(cas, DIRECTION)
    if not spans:
        return
    forms, links, sentences = read_forms(cas), read_links(cas), Sentences(cas)
    layout, genre = read_layout(cas), classify_genre(text_of(cas))
    for span in spans:
        if span in forms and span in links and forms[span][0].semantic_class == "point":
            yield DirectionInstance(
                sentences.at(span[0]), span, forms[span][0], links[span], layout.get_dct(span[0]), genre
            )

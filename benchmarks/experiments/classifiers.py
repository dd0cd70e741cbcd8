"""The decisions of TimexTag's classifiers on gold mentions of documents that they were not trained on."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.experiments.folds import CrossValidatedSystem, FoldedCorpus
from benchmarks.experiments.report import compute_percentage
from cas_timex.cas.sentences import Sentences
from cas_timex_engines.timextag.decisions import get_best_label
from cas_timex_engines.timextag.direction import DirectionClassifier
from cas_timex_engines.timextag.gold import iter_direction_instances
from cas_timex_engines.timextag.labels import classify_timex
from cas_timex_engines.timextag.semantic_class import SemanticClassifier
from cas_timex_engines.timextag.words import classify_word

_DIRECTION_CLASSIFIERS = {
    "BL": {"direction.method": "baseline"},
    "SVM": {"direction.features": "basic"},
    "SVM_VERB": {"direction.features": "verbs"},
    "SVM_ALL": {},
}


class Classification(NamedTuple):
    gold: str
    predicted: str
    #: Whether the mention is a month or day name alone.
    is_name: bool = False


def compute_error_rates(outcomes: Sequence[Classification], labels: Sequence[str]) -> list[float | None]:
    """Return the error rate of `outcomes` overall, and for each of the gold `labels`."""
    groups = [outcomes, *([outcome for outcome in outcomes if outcome.gold == label] for label in labels)]
    return [
        compute_percentage(sum(outcome.gold != outcome.predicted for outcome in group), len(group)) for group in groups
    ]


def predict_semantic_classes(corpus: FoldedCorpus) -> dict[str, list[Classification]]:
    system = CrossValidatedSystem(corpus, ["semantic-class"])
    outcomes: dict[str, list[Classification]] = {"BL": [], "SVM": []}
    for name, options in (("BL", {"semantic-class.method": "baseline"}), ("SVM", {})):
        for pipeline, example in system.iter_held_out(options):
            sentences, engine = Sentences(example.cas), pipeline.engines[0]
            assert isinstance(engine, SemanticClassifier)
            for timex in example.gold.timexes:
                distribution = engine.classify(sentences.at(timex.begin), (timex.begin, timex.end))
                outcomes[name].append(Classification(classify_timex(timex), get_best_label(distribution)))
    return outcomes


def predict_directions(corpus: FoldedCorpus) -> dict[str, list[Classification]]:
    outcomes: dict[str, list[Classification]] = {name: [] for name in _DIRECTION_CLASSIFIERS}
    for name, options in _DIRECTION_CLASSIFIERS.items():
        for pipeline, example in CrossValidatedSystem(corpus, ["direction"], options).iter_held_out():
            engine = pipeline.engines[0]
            assert isinstance(engine, DirectionClassifier)
            points = {(timex.begin, timex.end) for timex in example.gold.timexes if classify_timex(timex) == "point"}
            for instance, label in iter_direction_instances(example, pipeline.settings):
                if instance.span in points:
                    is_name = classify_word(example.gold.text[slice(*instance.span)], instance.sentence.language) in (
                        "MONTH",
                        "WEEKDAY",
                    )
                    outcomes[name].append(Classification(label, get_best_label(engine.classify(instance)), is_name))
    return outcomes

"""Stage C, the `composition` engine: section 6, with the grammar's readings in place of pattern rules."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from cas_timex.analysis.candidates import Candidate, Candidates
from cas_timex.analysis.date_order import apply_order_prior, infer_day_first, is_order_ambiguous
from cas_timex.cas import CANDIDATE, TIMEX, Cas, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.record import get_language
from cas_timex.core.document import Span
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.learning import Decision, Example, Learner
from cas_timex.scoring.linear import get_contributions, score_features
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag.decisions import (
    COMPOSITION,
    SEMANTIC_CLASS,
    Distribution,
    Form,
    Stage,
    find_undecided_spans,
    get_best_label,
    read_labels,
    write_forms,
)
from cas_timex_engines.timextag.forms import extract_form_features, group_forms_by_class
from cas_timex_engines.timextag.labels import CLASSES
from cas_timex_engines.timextag.svm import softmax

# Added to each class, so that one with probability 0 is still chosen if the grammar offers no other.
_MIN_PROBABILITY = 0.01


class Composer(Stage, Learner):
    """Rank the grammar's readings of each time expression within its semantic class (TimexTag C)."""

    name = "composition"
    requires = (CANDIDATE, TIMEX, SEMANTIC_CLASS)
    assigns = (COMPOSITION,)

    def process(self, cas: Cas) -> None:
        for span, _, forms in self._compose_forms(cas):
            write_forms(cas, span, forms)

    def _compose_forms(self, cas: Cas) -> Iterator[tuple[Span, str, list[Form]]]:
        spans = find_undecided_spans(cas, COMPOSITION)
        if not spans:
            return
        text, classes, candidates = text_of(cas), read_labels(cas, SEMANTIC_CLASS), read_candidates(cas)
        parsed = {
            span: match
            for span, match in zip(spans, candidates.match_spans(spans), strict=True)
            if match and match.readings
        }
        day_first = self.settings.day_first
        if day_first is None:
            day_first = infer_day_first(match.readings for match in parsed.values())
        other_ends = _pair_range_ends(parsed, candidates)
        for span, candidate in parsed.items():
            distribution = classes.get(span, {})
            if self.settings.scheme != "timex2" or not distribution or get_best_label(distribution) != "null":
                words = text[candidate.begin : candidate.end]
                if span in other_ends and not any(map(str.isalpha, words)):
                    candidate = _restrict_to_units(candidate, other_ends[span])
                yield span, words, self._rank_forms(candidate, words, distribution, day_first, get_language(cas))

    def _rank_forms(
        self, candidate: Candidate, words: str, classes: Distribution, day_first: bool | None, language: Language
    ) -> list[Form]:
        """Return the forms of the most probable class that has any. Their probabilities sum to that of the class."""
        forms_by_class = group_forms_by_class(candidate.readings)
        probabilities = {
            label: classes.get(label, 0.0) + _MIN_PROBABILITY for label in CLASSES if label in forms_by_class
        }
        label = get_best_label(probabilities)
        forms, weights = forms_by_class[label], self.load_model(language)["weights"]
        masses = softmax(
            [score_features(weights, extract_form_features(form, words, self.settings.scheme)) for form in forms]
        )
        if day_first is None and is_order_ambiguous(candidate.readings):
            masses = apply_order_prior([form.reading for form in forms], masses, words, language)
        elif is_order_ambiguous(candidate.readings):
            masses = [
                mass * (bool(form.reading.meaning.is_day_first) == day_first)
                for form, mass in zip(forms, masses, strict=True)
            ]
        scale = probabilities[label] / sum(probabilities.values()) / (sum(masses) or 1)
        ranked = [form._replace(probability=scale * mass) for form, mass in zip(forms, masses, strict=True) if mass]
        return sorted(ranked, key=lambda form: -form.probability)

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        weights = self.load_model(get_language(cas))["weights"]
        return [
            Decision(
                form.semantic_class,
                form.probability,
                get_contributions(weights, extract_form_features(form, words, self.settings.scheme)),
                form.reading,
                ("granularity of the anchor",) if form.has_anchor_granularity else (),
            )
            for span, words, forms in self._compose_forms(cas)
            if span == (begin, end)
            for form in forms
        ]

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        from cas_timex.scoring import adagrad
        from cas_timex_engines.timextag.gold import iter_composition_instances

        key = f"{cls.name} {settings.option('anchor.method')}"
        for example in examples:
            if key not in example.memo:
                example.memo[key] = list(iter_composition_instances(example, settings))
        instances = [instance for example in examples for instance in example.memo[key]]
        return {
            "weights": adagrad.fit_weights(instances, rate=0.3, epochs=5, decay=0.01, min_magnitude=0.01, damping=0.1)
        }

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        from cas_timex.scoring import adagrad
        from cas_timex_engines.timextag.gold import iter_composition_instances

        instances = [
            instance for example in examples for instance in iter_composition_instances(example, self.settings)
        ]
        return {"weights": adagrad.fit_weights(instances, rate=0.3, epochs=8, start=self.model["weights"], damping=0.1)}


def _pair_range_ends(parsed: Mapping[Span, Candidate], candidates: Candidates) -> dict[Span, Candidate]:
    """Return the other end of each range end in `parsed`."""
    ranges = [(left, right) for left, right in pairwise(parsed) if candidates.find_link(left[1], right[0])]
    return {right: parsed[left] for left, right in ranges} | {left: parsed[right] for left, right in ranges}


def _restrict_to_units(candidate: Candidate, other_end: Candidate) -> Candidate:
    """Keep the readings in a unit of `other_end`, if any: the 16 of "16 to 19 July" is not a time of day."""
    units = {reading.kind.unit or reading.kind.label for reading in other_end.readings}
    matching = tuple(reading for reading in candidate.readings if (reading.kind.unit or reading.kind.label) in units)
    return candidate._replace(readings=matching or candidate.readings)

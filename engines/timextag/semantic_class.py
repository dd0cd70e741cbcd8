"""Stage B, the `semantic-class` engine: section 5."""

from collections.abc import Sequence

from cas_timex.analysis.clause import find_finite_verb, find_governing_verb, find_head
from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TIMEX, TOKEN, Cas
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.sentences import Sentences
from cas_timex.core.document import Span
from cas_timex.core.settings import Settings
from cas_timex.learning import Decision, Example, Learner
from cas_timex.learning.label_repair import points_labelled_as_durations
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag import svm
from cas_timex_engines.timextag.decisions import SEMANTIC_CLASS, Distribution, Stage, find_undecided_spans, write_labels
from cas_timex_engines.timextag.labels import classify_timex, get_possible_classes
from cas_timex_engines.timextag.phrases import extract_phrase_features
from cas_timex_engines.timextag.words import classify_word, classify_words, load_word_lists

_COST = 0.2
_NAME_CLASSES = frozenset(["WEEKDAY", "MONTH", "YEAR", "SEASON", "PART", "DEICTIC"])


class SemanticClassifier(Stage, Learner):
    """Class each time expression as a point, a duration, a vague one of either, or a recurrence (TimexTag B)."""

    name = "semantic-class"
    options = ("method",)
    requires = (SENTENCE, TOKEN, POS, DEPENDENCY, TIMEX)
    assigns = (SEMANTIC_CLASS,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._is_baseline = settings.get_choice("semantic-class.method", ("svm", "baseline")) == "baseline"

    def process(self, cas: Cas) -> None:
        if spans := find_undecided_spans(cas, SEMANTIC_CLASS):
            sentences = Sentences(cas)
            for span in spans:
                write_labels(cas, SEMANTIC_CLASS, span, self.classify(sentences.at(span[0]), span))

    def classify(self, sentence: Sentence, span: Span) -> Distribution:
        weights = self.load_model(sentence.language)["weights"]
        if self._is_baseline or not weights:
            return {classify_by_rules(sentence, span): 1.0}
        return svm.predict_probabilities(weights, _extract_features(sentence, span, self.settings.scheme))

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        if (begin, end) not in find_undecided_spans(cas, SEMANTIC_CLASS):
            return []
        sentence = Sentences(cas).at(begin)
        features = [] if self._is_baseline else _extract_features(sentence, (begin, end), self.settings.scheme)
        return svm.explain_prediction(
            self.load_model(sentence.language)["weights"], features, self.classify(sentence, (begin, end))
        )

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        for example in examples:
            if cls.name not in example.memo:
                example.memo[cls.name] = _build_rows(example)
        return {"weights": svm.fit_svm([row for example in examples for row in example.memo[cls.name]], _COST)}

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        rows = [row for example in examples for row in _build_rows(example, as_labelled=True)]
        return {"weights": svm.adapt_svm(self.model["weights"], rows)}


def _build_rows(example: Example, as_labelled: bool = False) -> list[svm.LabelledRow]:
    gold, sentences, candidates = example.gold, Sentences(example.cas), read_candidates(example.cas)
    unreliable = [] if as_labelled else points_labelled_as_durations(example)
    rows: list[svm.LabelledRow] = []
    for timex in gold.timexes:
        label = classify_timex(timex)
        # A label without a type does not determine whether P1D is a duration or a recurrence.
        candidate = None if timex.type or gold.reviewed is None else candidates.match_span(timex.begin, timex.end)
        if candidate and any("recur" in get_possible_classes(reading.meaning) for reading in candidate.readings):
            continue
        # Only TIMEX2 leaves out a value on purpose, and without a timestamp any point may look generic.
        is_unlabelled = label == "null" and gold.scheme != "timex2"
        is_undated = label == "genpoint" and not gold.dct and (timex.value or "").startswith("X")
        if not (timex.is_optional or is_unlabelled or is_undated or timex in unreliable):
            rows.append((_extract_features(sentences.at(timex.begin), (timex.begin, timex.end), gold.scheme), label))
    return rows


def _extract_features(sentence: Sentence, span: Span, scheme: str) -> list[str]:
    """Return the phrase features, the tense (for "will leave in two days") and the baseline's class."""
    tokens = sentence.find_tokens(*span)
    verb = find_governing_verb(sentence, find_head(sentence, tokens))
    tense = find_finite_verb(sentence, verb).tense if verb else "none"
    previous_word = sentence.words[tokens.start - 1].lower() if tokens and tokens.start else ""
    has_superlative = any("Degree=Sup" in morphology for morphology in sentence.features[: tokens.start])
    context = [scheme, f"{previous_word} tense={tense}", f"{previous_word} superlative={has_superlative}"]
    # Repeated, so that one feature can outweigh the many that a rare class shares with the others.
    return [
        *extract_phrase_features(sentence, tokens),
        *context,
        *[f"baseline={classify_by_rules(sentence, span)}"] * 3,
    ]


def classify_by_rules(sentence: Sentence, span: Span) -> str:
    """Return the baseline's class, from the head and from the numbers, names and modifiers within `span`."""
    tokens = sentence.find_tokens(*span)
    word_lists = load_word_lists(sentence.language)
    classes = set(classify_words(sentence.words[tokens.start : tokens.stop], sentence.language))
    head = classify_word(sentence.words[find_head(sentence, tokens)], sentence.language) if tokens else ""
    has_number = "NUMBER" in classes or any("NUM" in sentence.features[token] for token in tokens)
    if classes & word_lists.recurrence_cues:
        return "recur"
    if classes & _NAME_CLASSES:
        return "point"
    if classes & word_lists.offset_cues:
        return "genpoint" if "UNITS" in classes and not has_number else "point"
    if "UNITS" in classes:
        return "duration" if has_number else "gendur"
    if "UNIT" in classes:
        return "duration" if has_number or classes & word_lists.indefinite_articles else "point"
    return "genpoint" if head in word_lists.vague_point_heads else "point"

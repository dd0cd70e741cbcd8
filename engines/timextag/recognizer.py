"""Stage A, the `recognizer` engine: section 4."""

from collections.abc import Iterator, Sequence
from math import log

from cas_timex.analysis.candidates import Candidates
from cas_timex.analysis.complements import find_complement
from cas_timex.analysis.genre import classify_genre
from cas_timex.analysis.layout import Layout
from cas_timex.analysis.occupancy import SpanOccupancy
from cas_timex.analysis.sections import SectionKind
from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TIMEX, TOKEN, Cas, add_all, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.layout import read_layout
from cas_timex.cas.record import get_language
from cas_timex.cas.sentences import Sentences
from cas_timex.cas.timexes import read_occupancy
from cas_timex.core.document import Span
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.learning import Decision, Example, Learner
from cas_timex.learning.learner import USER_ENTRY_PROBABILITY
from cas_timex.scoring.linear import get_contributions, sigmoid
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag import svm
from cas_timex_engines.timextag.phrases import find_phrases
from cas_timex_engines.timextag.recognizer_features import (
    MENTION,
    extract_recognition_features,
    get_span,
    is_offset_link,
    is_proper_subrange,
    iter_sentences_with_cues,
)

# Below zero, since the last stage drops a mention whose confidence stays low.
_THRESHOLD = -0.2
# Favours longer extents: a fragment loses more of a value than a word too many does.
_LENGTH_BONUS = 0.6
_MARGIN_SCALE = 3.0


class Recognizer(Learner):
    """Choose the syntactic phrases that are time expressions, without the grammar (TimexTag A)."""

    name = "recognizer"
    requires = (SENTENCE, TOKEN, POS, DEPENDENCY)
    assigns = (TIMEX,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._word_sets: dict[Language, tuple[frozenset[str], frozenset[str]]] = {}

    def load_word_sets(self, language: Language) -> tuple[frozenset[str], frozenset[str]]:
        """Return the vocabulary and the cues of the model for `language`."""
        if language not in self._word_sets:
            model = self.load_model(language)
            self._word_sets[language] = frozenset(model["vocabulary"]), frozenset(model["cues"])
        return self._word_sets[language]

    def process(self, cas: Cas) -> None:
        vocabulary, cues = self.load_word_sets(get_language(cas))
        layout, candidates = read_layout(cas), read_candidates(cas)
        genre, occupancy = classify_genre(text_of(cas)), read_occupancy(cas)
        confidences: dict[Span, float] = {}
        for span in _find_user_entry_spans(cas):
            if occupancy.is_span_free(*span) and not _is_excluded(span, layout, candidates):
                occupancy.mark_span(*span)
                confidences[span] = USER_ENTRY_PROBABILITY
        for sentence in iter_sentences_with_cues(cues, cas):
            free_phrases = [
                tokens
                for tokens in find_phrases(sentence, vocabulary, cues)
                if occupancy.is_span_free(*(span := get_span(sentence, tokens)))
                and not _is_excluded(span, layout, candidates)
            ]
            margins = dict(self._select_phrases(sentence, free_phrases, genre, "weights"))
            if self.settings.scheme == "timex2":
                for outer in list(margins):
                    # The anchor of an offset is an ordinary mention. Nesting elsewhere is learned.
                    link = next((token for token in outer[1:] if is_offset_link(sentence, token)), None)
                    parts = [
                        part for part in free_phrases if is_proper_subrange(part, outer) and part.start > (link or -1)
                    ]
                    margins.update(self._select_phrases(sentence, parts, genre, "weights" if link else "nested"))
                margins = _extend_over_anchors(sentence, margins, occupancy)
            confidences |= {
                get_span(sentence, tokens): _convert_to_probability(margin) for tokens, margin in margins.items()
            }
        spans = sorted(confidences)
        add_all(cas, TIMEX, spans, confidence=[confidences[span] for span in spans])

    def _select_phrases(
        self, sentence: Sentence, phrase_ranges: Sequence[range], genre: str, classifier: str
    ) -> Iterator[tuple[range, float]]:
        """Yield the accepted phrases with their margins. Of two that overlap, the one with the better extent wins."""
        model, accepted = self.load_model(sentence.language), []
        for tokens in phrase_ranges:
            features = extract_recognition_features(sentence, tokens, self.settings.scheme, genre)
            margin = svm.compute_margin(model[classifier], MENTION, features)
            if margin > (_THRESHOLD if classifier == "weights" else 0.0):
                accepted.append(
                    (
                        svm.compute_margin(model["extent"], MENTION, features) + _LENGTH_BONUS * log(len(tokens)),
                        tokens,
                        margin,
                    )
                )
        used_tokens: set[int] = set()
        for _, tokens, margin in sorted(accepted, key=lambda entry: -entry[0]):
            if used_tokens.isdisjoint(tokens):
                used_tokens.update(tokens)
                yield tokens, margin

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        if (begin, end) in _find_user_entry_spans(cas):
            return [Decision("is a time expression, since it contains a word of --lexicon", USER_ENTRY_PROBABILITY, {})]
        sentence = Sentences(cas).at(begin)
        tokens = sentence.find_tokens(begin, end)
        if tokens not in find_phrases(sentence, *self.load_word_sets(sentence.language)):
            return []
        features = extract_recognition_features(sentence, tokens, self.settings.scheme, classify_genre(text_of(cas)))
        weights = self.load_model(sentence.language)["weights"]
        return [
            Decision(
                f"is a time expression (threshold {_convert_to_probability(_THRESHOLD):.2f})",
                _convert_to_probability(svm.compute_margin(weights, MENTION, features)),
                get_contributions({"": weights.get(MENTION, {})}, [("", features)]),
            )
        ]

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        from cas_timex_engines.timextag.recognizer_training import train_recognizer

        return train_recognizer(examples)

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        from cas_timex_engines.timextag.recognizer_training import adapt_recognizer

        return adapt_recognizer(self.model, examples)


def _is_excluded(span: Span, layout: Layout, candidates: Candidates) -> bool:
    """Return True if `span` lies in an address, or in code without being a timestamp."""
    if not any(layout.find_section(kind, span[0]) for kind in (SectionKind.ADDRESS, SectionKind.CODE)):
        return False
    candidate = candidates.match_span(*span)
    return candidate is None or layout.is_excluded(candidate)


def _find_user_entry_spans(cas: Cas) -> list[Span]:
    """Return the spans of the candidates that use an entry of a user's lexicon, the longest first."""
    spans = [(candidate.begin, candidate.end) for candidate in read_candidates(cas) if candidate.has_user_entry]
    return sorted(spans, key=lambda span: span[0] - span[1])


def _extend_over_anchors(
    sentence: Sentence, margins: dict[range, float], occupancy: SpanOccupancy
) -> dict[range, float]:
    """Extend each offset over its anchor, in which a mention is then nested: "[two days after [May 3]]"."""
    extents = dict(margins)
    for tokens in sorted(margins, key=lambda tokens: -tokens.start):
        link = next((token for token in (tokens.stop - 1, tokens.stop) if is_offset_link(sentence, token)), None)
        complement = find_complement(sentence, link) if link else None
        # In "waited two hours before leaving", the hours are a duration.
        if not link or not complement or "VERB" in sentence.features[sentence.heads[link]]:
            continue
        stop = max(other.stop for other in (complement, *extents) if tokens.start <= other.start < complement.stop)
        extended = range(tokens.start, stop)
        crosses = any(other.start < tokens.start < other.stop < stop for other in extents)
        if not crosses and occupancy.is_span_free(*get_span(sentence, extended)):
            extents[extended] = extents.pop(tokens)
    return extents


def _convert_to_probability(margin: float) -> float:
    return sigmoid(_MARGIN_SCALE * margin)

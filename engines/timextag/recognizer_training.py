"""Learning the recognizer: which words occur in mentions, and which phrases of them are mentions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cas_timex.analysis.genre import classify_genre
from cas_timex.analysis.sentence import Sentence
from cas_timex.core.document import Timex
from cas_timex.evaluation.matching import SpanIndex
from cas_timex.learning import Example
from cas_timex.learning.label_repair import points_labelled_as_durations
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag import svm
from cas_timex_engines.timextag.phrases import MAX_PHRASE_TOKENS, find_phrases
from cas_timex_engines.timextag.recognizer_features import (
    MENTION,
    OTHER,
    extract_recognition_features,
    get_span,
    is_offset_link,
    is_proper_subrange,
    iter_sentences_with_cues,
)
from cas_timex_engines.timextag.words import classify_words

_COST = 0.1
# The share of a word's occurrences that must lie in mentions, for a phrase to be considered because of it.
_MIN_CUE_SHARE = 0.1


@dataclass(slots=True)
class _LabelledSentence:
    sentence: Sentence
    classes: frozenset[str]
    gold: list[range]
    #: The tokens of mentions whose extent is not to be learned.
    ignored_tokens: set[int]
    #: The rows for each part of the vocabulary and the cues that the sentence was used with: folds seldom differ in it.
    rows: dict[object, list[tuple[str, svm.LabelledRow]]] = field(default_factory=dict)


def _label_sentences(example: Example) -> tuple[list[_LabelledSentence], Counter[str], Counter[str]]:
    """Return the reviewed sentences, and the counts of each lexical class in them and in their mentions."""
    if "recognizer" not in example.memo:
        document = example.gold
        required = [timex for timex in document.timexes if not timex.is_optional]
        ignored = [*points_labelled_as_durations(example), *(timex for timex in document.timexes if timex.is_optional)]
        reviewed = SpanIndex([(0, len(document.text))] if document.reviewed is None else document.reviewed)
        sentences, total_counts, mention_counts = [], Counter[str](), Counter[str]()
        for sentence in iter_sentences_with_cues(None, example.cas):
            gold = _find_token_ranges(sentence, required)
            if not gold and not reviewed.find_overlapping(sentence.begin, sentence.end):
                continue
            if document.scheme == "timex2":
                gold = [_strip_anchor(sentence, tokens) for tokens in gold]
            classes = classify_words(sentence.words, sentence.language)
            ignored_tokens = {token for tokens in _find_token_ranges(sentence, ignored) for token in tokens}
            sentences.append(_LabelledSentence(sentence, frozenset(classes), gold, ignored_tokens))
            total_counts.update(classes)
            mention_tokens = {token for tokens in gold if len(tokens) <= MAX_PHRASE_TOKENS for token in tokens}
            mention_counts.update(classes[token] for token in mention_tokens)
        example.memo["recognizer"] = sentences, total_counts, mention_counts
    cached: tuple[list[_LabelledSentence], Counter[str], Counter[str]] = example.memo["recognizer"]
    return cached


def _find_token_ranges(sentence: Sentence, timexes: Sequence[Timex]) -> list[range]:
    overlapping = (timex for timex in timexes if timex.begin < sentence.end and sentence.begin < timex.end)
    return [tokens for timex in overlapping if (tokens := sentence.find_tokens(timex.begin, timex.end))]


def _strip_anchor(sentence: Sentence, tokens: range) -> range:
    """Return the "two days" of "two days after the battle". The rest may be any words, and the tree gives it."""
    return range(tokens.start, next((token for token in tokens[1:-1] if is_offset_link(sentence, token)), tokens.stop))


def _build_rows(
    example: Example, labelled: _LabelledSentence, phrase_ranges: list[range]
) -> Iterator[tuple[str, svm.LabelledRow]]:
    """Yield each row with the name of its classifier. A mention that is not a phrase counts as its longest part."""
    gold, sentence = example.gold, labelled.sentence
    genre = classify_genre(gold.text)
    correct_ranges = {
        tokens
        if tokens in phrase_ranges
        else max((part for part in phrase_ranges if is_proper_subrange(part, tokens)), key=len, default=None)
        for tokens in labelled.gold
    }
    for tokens in phrase_ranges:
        begin, end = get_span(sentence, tokens)
        is_reviewed = gold.reviewed is None or any(start < end and begin < stop for start, stop in gold.reviewed)
        if not labelled.ignored_tokens.isdisjoint(tokens) or not (is_reviewed or tokens in correct_ranges):
            continue
        row = (
            extract_recognition_features(sentence, tokens, gold.scheme, genre),
            MENTION if tokens in correct_ranges else OTHER,
        )
        is_nested = any(outer and is_proper_subrange(tokens, outer) for outer in correct_ranges)
        if is_nested and gold.scheme == "timex2":
            yield "nested", row
        if not is_nested and (
            tokens in correct_ranges or not any(is_proper_subrange(tokens, outer) for outer in labelled.gold)
        ):
            yield "weights", row
        if any(tokens.start < other.stop and other.start < tokens.stop for other in labelled.gold):
            yield "extent", row


def _build_word_sets(examples: Sequence[Example]) -> tuple[frozenset[str], frozenset[str]]:
    """Return the vocabulary and the cues."""
    total_counts, mention_counts = Counter[str](), Counter[str]()
    for example in examples:
        total_counts.update(_label_sentences(example)[1])
        mention_counts.update(_label_sentences(example)[2])
    return frozenset(mention_counts), frozenset(
        word
        for word, count in mention_counts.items()
        if word.isupper() or (count >= _MIN_CUE_SHARE * total_counts[word] and any(map(str.isalnum, word)))
    )


def _collect_rows(
    examples: Sequence[Example], vocabulary: frozenset[str], cues: frozenset[str]
) -> dict[str, list[svm.LabelledRow]]:
    """Return the rows of the classifiers for a mention or its part, an exact extent, and a nested mention."""
    # One featureless row of each kind keeps a corpus with only one kind trainable.
    rows: dict[str, list[svm.LabelledRow]] = {
        "weights": [(["bias"], MENTION), (["bias"], OTHER)],
        "extent": [],
        "nested": [],
    }
    for example in examples:
        for labelled in _label_sentences(example)[0]:
            key = labelled.classes & vocabulary, labelled.classes & cues
            if key not in labelled.rows:
                labelled.rows[key] = list(
                    _build_rows(example, labelled, list(find_phrases(labelled.sentence, vocabulary, cues)))
                )
            for classifier, row in labelled.rows[key]:
                rows[classifier].append(row)
    return rows


def train_recognizer(examples: Sequence[Example]) -> ModelParameters:
    vocabulary, cues = _build_word_sets(examples)
    classifiers = {name: svm.fit_svm(rows, _COST) for name, rows in _collect_rows(examples, vocabulary, cues).items()}
    return {"vocabulary": sorted(vocabulary), "cues": sorted(cues), **classifiers}


def adapt_recognizer(model: ModelParameters, examples: Sequence[Example]) -> ModelParameters:
    vocabulary, cues = _build_word_sets(examples)
    # A few examples are too small a sample of how often a known word, such as "the", is in a mention.
    cues = cues.difference(model["vocabulary"]).union(model["cues"])
    vocabulary = vocabulary.union(model["vocabulary"])
    rows = _collect_rows(examples, vocabulary, cues)
    classifiers = {name: svm.adapt_svm(model[name], rows[name], neutral=OTHER) for name in rows}
    return {"vocabulary": sorted(vocabulary), "cues": sorted(cues), **classifiers}

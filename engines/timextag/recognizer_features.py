"""What the recognizer and its training share: the sentences to examine, and the features of a phrase."""

from collections.abc import Iterator

from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import Cas
from cas_timex.cas.record import get_language
from cas_timex.cas.sentences import Sentences
from cas_timex.core.document import Span
from cas_timex_engines.timextag.phrases import extract_phrase_features
from cas_timex_engines.timextag.words import classify_word, classify_words, load_word_lists

MENTION, OTHER = "timex", "other"


def is_offset_link(sentence: Sentence, token: int) -> bool:
    """Return True if `token` joins a unit of time to the time that it counts from."""
    return (
        token > 0
        and sentence.get_lowercase_word(token) in load_word_lists(sentence.language).offset_links
        and classify_word(sentence.words[token - 1], sentence.language) in ("UNIT", "UNITS")
    )


def iter_sentences_with_cues(cues: frozenset[str] | None, cas: Cas) -> Iterator[Sentence]:
    """Yield the sentences of `cas` that contain one of `cues`, or all if `cues` is None."""
    language = get_language(cas)
    return Sentences(cas).filter_by_words(
        lambda words: cues is None or not cues.isdisjoint(classify_words(words, language))
    )


def get_span(sentence: Sentence, tokens: range) -> Span:
    return sentence.begins[tokens.start], sentence.ends[tokens.stop - 1]


def is_proper_subrange(inner: range, outer: range) -> bool:
    return inner != outer and outer.start <= inner.start and inner.stop <= outer.stop


def extract_recognition_features(sentence: Sentence, tokens: range, scheme: str, genre: str) -> list[str]:
    """Return the phrase features, some also conjoined with `scheme` and `genre`, which differ in what they mark."""
    features = extract_phrase_features(sentence, tokens)
    first = classify_word(sentence.words[tokens.start], sentence.language)
    return [
        *features,
        *[
            f"{setting} {feature}"
            for setting in (scheme, genre)
            for feature in (features[1], features[2], f"first={first}")
        ],
    ]

"""Perfect classifiers for TimexTag's stages: each writes gold decisions, which the stage then does not change."""

from cas_timex import Engine, Timex
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range
from cas_timex.cas.sentences import Sentences
from cas_timex.cas.timexes import add_timex, read_timexes
from cas_timex.core.document import Span
from cas_timex.evaluation.matching import pair_mentions
from cas_timex.learning import Example
from cas_timex_engines.timextag.decisions import DIRECTION, SEMANTIC_CLASS, read_links, write_labels
from cas_timex_engines.timextag.labels import classify_direction, classify_timex
from cas_timex_engines.timextag.phrases import find_phrases
from cas_timex_engines.timextag.recognizer import Recognizer
from cas_timex_engines.timextag.recognizer_features import get_span


def find_aligned_mentions(example: Example, recognizer: Engine) -> list[Timex]:
    """Return the gold mentions that are among the phrases that `recognizer` considers."""
    assert isinstance(recognizer, Recognizer)
    sentences = Sentences(example.cas)
    phrase_spans = {
        get_span(sentence, tokens)
        for sentence in (sentences.at(timex.begin) for timex in example.gold.timexes)
        for tokens in find_phrases(sentence, *recognizer.load_word_sets(sentence.language))
    }
    return [timex for timex in example.gold.timexes if (timex.begin, timex.end) in phrase_spans]


def add_gold_phrases(example: Example, recognizer: Engine) -> None:
    for timex in find_aligned_mentions(example, recognizer):
        add_timex(example.cas, Timex(timex.begin, timex.end, timex.text))


def _pair_gold_mentions(example: Example) -> dict[Span, Timex]:
    pairs = pair_mentions(example.gold.timexes, read_timexes(example.cas))
    by_overlap = {(predicted.begin, predicted.end): gold for gold, predicted in pairs if gold and predicted}
    return by_overlap | {span: gold for gold in example.gold.timexes if (span := (gold.begin, gold.end)) in by_overlap}


def add_gold_classes(example: Example, _: Engine) -> None:
    for span, gold in _pair_gold_mentions(example).items():
        write_labels(example.cas, SEMANTIC_CLASS, span, {classify_timex(gold): 1.0})


def add_gold_directions(example: Example, _: Engine) -> None:
    times: dict[Span | None, Range | None] = {
        span: parse_range(gold.value or "") for span, gold in _pair_gold_mentions(example).items()
    }
    for span, link in read_links(example.cas).items():
        if time := times.get(span):
            write_labels(
                example.cas, DIRECTION, span, {classify_direction(time, times.get(link.span) or link.time): 1.0}
            )

"""Pairing gold and predicted mentions, and deciding which predictions are correct."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cas_timex.core.document import Document, Span, Timex
from cas_timex.core.spans import get_nesting_key

type Pair = tuple[Timex | None, Timex | None]

_ZONE_SUFFIX = re.compile(r"(T[\d:.]+)(Z|[+-]\d\d(:?\d\d)?)$")
_ZERO_SECONDS = re.compile(r"(T\d\d:\d\d):00$")


class Judgement(NamedTuple):
    """A scored prediction, and the gold mention that it is paired with; None if it is spurious."""

    predicted: Timex
    gold: Timex | None
    is_correct: bool


class SpanIndex:
    """Spans, which may overlap one another, indexed for overlap queries."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._entries = sorted((begin, end, index) for index, (begin, end) in enumerate(spans))
        self._max_ends = list(accumulate((end for _, end, _ in self._entries), max))

    def find_overlapping(self, begin: int, end: int) -> list[int]:
        """Return the ascending indexes of the spans that overlap the characters from `begin` to `end`."""
        entries = self._entries[bisect_right(self._max_ends, begin) : bisect_left(self._entries, (end,))]
        return sorted(index for _, span_end, index in entries if begin < span_end)


def get_scored_mentions(gold: Document) -> list[Timex]:
    """Return the mentions of `gold` that count towards recall.

    Optional labels do not, nor do TIMEX2 mentions without a value, as in the published WikiWars figures.
    """
    return [timex for timex in gold.timexes if not timex.is_optional and (timex.value or gold.scheme != "timex2")]


def select_reviewed(timexes: Iterable[Timex], gold: Document) -> list[Timex]:
    """Return the `timexes` that overlap a reviewed span of `gold`."""
    if gold.reviewed is None:
        return list(timexes)
    reviewed = SpanIndex(gold.reviewed)
    return [timex for timex in timexes if reviewed.find_overlapping(timex.begin, timex.end)]


def judge_timexes(gold: Document, predicted: Document) -> Iterator[Judgement]:
    """Yield a judgement for each scored timex of `predicted`.

    If `gold.reviewed` is None, pairs are TempEval-3's and values are compared as strings. Otherwise a prediction is
    correct if an overlapping label accepts its value, ignoring a zone suffix and `:00` seconds. Predictions outside
    the reviewed spans, and those that an optional label allows, are not scored.
    """
    if gold.reviewed is not None:
        yield from _judge_against_labels(gold, select_reviewed(predicted.timexes, gold))
        return
    optional_labels = [label for label in gold.timexes if label.is_optional]
    optional_index = SpanIndex((label.begin, label.end) for label in optional_labels)
    for label, timex in pair_mentions(get_scored_mentions(gold), predicted.timexes):
        if timex and label:
            yield Judgement(timex, label, timex.value in (label.value, *label.other_values))
        elif timex and not any(
            _is_accepted_by_label(optional_labels[index], timex)
            for index in optional_index.find_overlapping(timex.begin, timex.end)
        ):
            yield Judgement(timex, None, False)


def _judge_against_labels(gold: Document, timexes: Sequence[Timex]) -> Iterator[Judgement]:
    label_index = SpanIndex((label.begin, label.end) for label in gold.timexes)
    unpaired_ids = set(map(id, get_scored_mentions(gold)))

    def pair_first_label(labels: Iterable[Timex]) -> Timex | None:
        label = next((label for label in labels if id(label) in unpaired_ids), None)
        unpaired_ids.discard(id(label))
        return label

    scored = []
    for timex in timexes:
        overlapping = [gold.timexes[index] for index in label_index.find_overlapping(timex.begin, timex.end)]
        match = pair_first_label(label for label in overlapping if _has_common_value(label, timex))
        if match or not any(label.is_optional and _is_accepted_by_label(label, timex) for label in overlapping):
            scored.append((timex, match, overlapping))
    # Correct predictions are paired first, so that an incorrect one cannot take their label.
    for timex, match, overlapping in scored:
        yield Judgement(timex, match or pair_first_label(overlapping), match is not None)


def _is_accepted_by_label(optional_label: Timex, timex: Timex) -> bool:
    return not _get_normalized_values(optional_label) or _has_common_value(optional_label, timex)


def _has_common_value(label: Timex, timex: Timex) -> bool:
    return not _get_normalized_values(label).isdisjoint(_get_normalized_values(timex))


def _get_normalized_values(timex: Timex) -> set[str]:
    return set(map(strip_ignored_suffixes, filter(None, (timex.value, *timex.other_values))))


def strip_ignored_suffixes(value: str) -> str:
    """Return `value` without a zone suffix and without `:00` seconds."""
    return _ZERO_SECONDS.sub(r"\1", _ZONE_SUFFIX.sub(r"\1", value))


def pair_mentions(gold: Sequence[Timex], predicted: Sequence[Timex]) -> Iterator[Pair]:
    """Yield one-to-one pairs by first overlap, left to right, as TempEval-3 does. An unpaired mention has None."""
    pending = sorted(predicted, key=get_nesting_key, reverse=True)
    for mention in sorted(gold, key=get_nesting_key):
        while pending and pending[-1].end <= mention.begin:
            yield None, pending.pop()
        yield mention, pending.pop() if pending and pending[-1].begin < mention.end else None
    for spurious in reversed(pending):
        yield None, spurious

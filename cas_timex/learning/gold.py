"""Aligning gold annotations with the grammar's candidates."""

import re
from typing import NamedTuple

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Duration, Recurrence, VagueReference
from cas_timex.analysis.candidates import Candidate, Candidates
from cas_timex.cas.candidates import read_candidates
from cas_timex.core.document import Document, Timex
from cas_timex.core.spans import get_nesting_key
from cas_timex.evaluation.matching import SpanIndex, strip_ignored_suffixes

# The manual documents this function under the path of this module.
from cas_timex.learning.label_repair import points_labelled_as_durations as points_labelled_as_durations
from cas_timex.learning.learner import Example
from cas_timex.terms.compilation import CompiledTerm

_WELL_FORMED_VALUE = re.compile(r"(?:P[TX\d.]|T|[X\d]{2}|BC)[^_]*|[A-Z]+_REF")
_MAX_SENTENCE_CHARACTERS = 200


class GoldMention(NamedTuple):
    timex: Timex
    #: The candidate that it is aligned with, if any.
    candidate: Candidate | None
    #: The values to learn, the preferred one first. Empty if the label's value is unknown.
    values: tuple[str, ...]

    @property
    def value(self) -> str | None:
        return self.values[0] if self.values else None

    def accepts(self, value: str) -> bool:
        return strip_ignored_suffixes(value) in map(strip_ignored_suffixes, self.values)


def normalize_value(value: str | None) -> str | None:
    """Return `value` in our format. Corpora drop the zero of a week number, and write T24:00, AU and MD."""
    if not value:
        return None
    value = value.replace("-AU", "-FA").replace("TMD", "TMI").replace("-__", "")
    time = None if "X" in value else parse_range(value)
    return format_value(time) if time else value


def get_training_weight(gold: Document) -> float:
    """Return the weight of the labels of `gold`. Single sentences are redundant, so their weight is 0.5."""
    return 1.0 if len(gold.text) > _MAX_SENTENCE_CHARACTERS else 0.5


def has_valid_values(gold: Document) -> bool:
    """Return False if values are missing or malformed, which shows that the annotators marked spans alone."""
    required = (timex for timex in gold.timexes if not timex.is_optional)
    return gold.scheme == "timex2" or all(_WELL_FORMED_VALUE.fullmatch(timex.value or "") for timex in required)


def align_gold_mentions(example: Example, as_labelled: bool = False) -> list[GoldMention]:
    """Return the gold mentions in offset order. A mislabelled point has no value, unless `as_labelled` is set."""
    gold, candidates = example.gold, read_candidates(example.cas)
    points = [] if as_labelled else points_labelled_as_durations(example)
    # In TIMEX2 a mention without a value is a vague noun phrase, such as "a period of success".
    timexes = [timex for timex in gold.timexes if timex.value or gold.scheme != "timex2" or as_labelled]
    timexes.sort(key=get_nesting_key)
    spans = [(timex.begin, timex.end) for timex in timexes]
    may_realign, label_index = not as_labelled and has_valid_values(gold), SpanIndex(spans)
    mentions: dict[Candidate | Timex, GoldMention] = {}
    for timex, candidate in zip(timexes, candidates.match_spans(spans), strict=True):
        values = tuple(filter(None, map(normalize_value, (timex.value, *timex.other_values))))
        if timex in points:
            candidate = max(candidates.find_overlapping(timex.begin, timex.end), key=_get_length, default=None)
            values = ()
        if may_realign and values and candidate and not is_compatible_with_values(candidate, values):
            candidate = _realign_candidate(timex, values, candidate, candidates, label_index)
        mentions.setdefault(candidate or timex, GoldMention(timex, candidate, values))
    return sorted(mentions.values(), key=lambda mention: (mention.candidate or mention.timex).begin)


def _realign_candidate(
    timex: Timex, values: tuple[str, ...], best_match: Candidate, candidates: Candidates, label_index: SpanIndex
) -> Candidate | None:
    """Return the shortest candidate around `timex` that may denote `values`: "Sunday night" for a label on "Sunday"."""
    wider = [
        candidate
        for candidate in candidates.find_overlapping(timex.begin, timex.end)
        if candidate.begin <= timex.begin
        and timex.end <= candidate.end
        and is_compatible_with_values(candidate, values)
        if len(label_index.find_overlapping(candidate.begin, candidate.end)) == 1
    ]
    # A candidate that is only part of its label, such as the "Day" of "D-Day", is not a training instance.
    covers_label = best_match.begin <= timex.begin and timex.end <= best_match.end
    return min(wider, key=_get_length, default=best_match if covers_label else None)


def is_compatible_with_values(candidate: Candidate, values: tuple[str, ...]) -> bool:
    """Return True if a reading of `candidate` has the type and the granularity of one of `values`."""
    return any(_has_same_kind(reading.meaning, value) for reading in candidate.readings for value in values)


def _has_same_kind(meaning: CompiledTerm, value: str) -> bool:
    example = meaning.example
    if isinstance(example, Recurrence):
        return True
    if value.endswith("_REF"):
        return isinstance(example, VagueReference)
    if isinstance(example, VagueReference | Duration) or value.startswith("P"):
        return isinstance(example, Duration) and value.startswith("P")
    time = parse_range(value)
    return not time or time.unit is example.unit or meaning.uses_granularity


def _get_length(candidate: Candidate) -> int:
    return candidate.end - candidate.begin

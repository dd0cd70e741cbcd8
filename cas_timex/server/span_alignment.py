"""Aligning time expressions with the spans that an INCEpTION layer allows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import itemgetter

from cas_timex.cas import SENTENCE, TOKEN, Cas, select
from cas_timex.core.document import Span, Timex
from cas_timex.server.requests import AnchoringMode


def get_spans(cas: Cas, type_name: str) -> list[Span]:
    return [(annotation.begin, annotation.end) for annotation in select(cas, type_name)]


def find_overlapping(spans: Sequence[Span], begin: int, end: int) -> Sequence[Span]:
    """Return the items of the sorted, disjoint `spans` that overlap the span from `begin` to `end`."""
    return spans[bisect_right(spans, begin, key=itemgetter(1)) : bisect_left(spans, end, key=itemgetter(0))]


def align_to_layer(timexes: Iterable[Timex], cas: Cas, mode: AnchoringMode, cross_sentence: bool) -> list[Timex]:
    """Return `timexes` on spans that are valid in anchoring `mode`. INCEpTION silently shrinks or drops others."""
    sentences = get_spans(cas, SENTENCE)
    units = sentences if mode == "sentences" else [] if mode == "characters" else get_spans(cas, TOKEN)
    aligned_timexes: list[Timex] = []
    for timex in timexes:
        begin, end = (timex.begin, timex.end) if cross_sentence else _clip_to_sentence(timex, sentences)
        if units:
            covered = find_overlapping(units, begin, end)
            if not covered or (mode == "singleToken" and len(covered) > 1):
                continue
            begin, end = covered[0][0], covered[-1][1]
        aligned = replace(timex, begin=begin, end=end)
        # The time expressions of one sentence are several labels for it. Elsewhere, an overlap is a conflict.
        if mode == "sentences" or not aligned_timexes or aligned_timexes[-1].end <= begin:
            aligned_timexes.append(aligned)
        elif (aligned.confidence or 0) > (aligned_timexes[-1].confidence or 0):
            aligned_timexes[-1] = aligned
    return aligned_timexes


def _clip_to_sentence(timex: Timex, sentences: Sequence[Span]) -> Span:
    """Return the longest part of `timex` within one of `sentences`. Java splits "Sept. Eleventh" into two."""
    parts = [
        (max(begin, timex.begin), min(end, timex.end))
        for begin, end in find_overlapping(sentences, timex.begin, timex.end)
    ]
    return max(parts, key=lambda part: part[1] - part[0], default=(timex.begin, timex.end))

"""Results as HeidelTime writes them, so that the components after it need no change."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count

from cas_timex.cas import SENTENCE, TIMEX, TOKEN, Annotation, Cas, add, add_all, has_annotations, select, text_of
from cas_timex.cas.access import read_table
from cas_timex.cas.foreign import HEIDELTIME, find_foreign_name
from cas_timex.cas.layers import read_tags
from cas_timex.cas.relations import read_periods
from cas_timex.cas.table import Table
from cas_timex.cas.timexes import read_timexes
from cas_timex.cas.types import PERIOD, load_bundled_descriptor
from cas_timex.pipeline import Engine
from cas_timex_engines.adapters.copies import find_copies, find_uncopied_timexes

TIMEX3 = HEIDELTIME + "Timex3"
TIMEX3_INTERVAL = HEIDELTIME + "Timex3Interval"
HEIDELTIME_SENTENCE = HEIDELTIME + "Sentence"
HEIDELTIME_TOKEN = HEIDELTIME + "Token"
_RULE = "cas-timex"


class HeidelTimeWriter(Engine):
    """Copy each time expression to HeidelTime's Timex3 type, and each period to its Timex3Interval."""

    name = "heideltime"
    requires = (TIMEX,)
    assigns = (TIMEX3, TIMEX3_INTERVAL, HEIDELTIME_SENTENCE, HEIDELTIME_TOKEN)

    def descriptor(self) -> bytes:
        return load_bundled_descriptor("heideltime.xml")

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        copies = (*find_copies(cas, TIMEX3, "timexValue"), *select(cas, TIMEX3_INTERVAL))
        return [copy for copy in copies if copy.foundByRule == _RULE]

    def process(self, cas: Cas) -> None:
        _add_missing_segments(cas)
        sentences, tokens = read_table(cas, HEIDELTIME_SENTENCE), read_table(cas, HEIDELTIME_TOKEN)
        sentence_ids, filenames = sentences.get_column("sentenceId"), sentences.get_column("filename")
        token_ids = [token_id or 0 for token_id in tokens.get_column("tokenId")]
        used_ids = {annotation.timexId for annotation in select(cas, TIMEX3)}
        ids = (f"t{number}" for number in count(1) if f"t{number}" not in used_ids)
        for timex in find_uncopied_timexes(cas, TIMEX3):
            sentence = _find_row(sentences, timex.begin)
            covered_ids = token_ids[_find_row(tokens, timex.begin) : bisect_left(tokens.begins, timex.end)]
            # Empty strings, so that Java code which compares these features gets no null.
            add(
                cas,
                TIMEX3,
                begin=timex.begin,
                end=timex.end,
                timexId=next(ids),
                timexType=timex.type or "",
                timexValue=timex.value or "",
                timexMod=timex.mod or "",
                timexQuant=timex.quant or "",
                timexFreq=timex.freq or "",
                emptyValue="",
                foundByRule=_RULE,
                filename=(filenames[sentence] if sentences else None) or "",
                sentId=sentence_ids[sentence] if sentences else 0,
                firstTokId=covered_ids[0] if covered_ids else 0,
                allTokIds="<-->".join(["BEGIN", *map(str, covered_ids)]),
                timexInstance=0,
            )
        if has_annotations(cas, PERIOD):
            _add_intervals(cas, ids)


def _add_intervals(cas: Cas, ids: Iterator[str]) -> None:
    """Add a Timex3Interval for each period whose span has none. `ids` gives the unused values of `timexId`."""
    timexes = read_timexes(cas)
    by_id = {timex.id: timex for timex in timexes if timex.id}
    copy_ids = {(copy.begin, copy.end): copy.timexId for copy in select(cas, TIMEX3)}
    occupied = {(interval.begin, interval.end) for interval in select(cas, TIMEX3_INTERVAL)}
    for period in read_periods(cas, text_of(cas), timexes):
        if (period.begin, period.end) in occupied:
            continue
        first, last = by_id.get(period.start_timex or ""), by_id.get(period.end_timex or "")
        start, end = period.interval
        # Each end is as wide as the time expression that names it, or else one second.
        latest_start = first.interval.end if first and first.interval and first.interval.start == start else None
        earliest_end = last.interval.start if last and last.interval and last.interval.end == end else None
        last_second = _format_second(end, -1) if end and "T" not in end else _format_second(end)
        add(
            cas,
            TIMEX3_INTERVAL,
            begin=period.begin,
            end=period.end,
            timexId=next(ids),
            **dict.fromkeys(("timexType", "timexValue", "timexMod", "timexQuant", "timexFreq", "emptyValue"), ""),
            foundByRule=_RULE,
            TimexValueEB=_format_second(start),
            TimexValueLB=_format_second(latest_start, -1) or _format_second(start),
            TimexValueEE=_format_second(earliest_end) or last_second,
            TimexValueLE=last_second,
            beginTimex=copy_ids.get((first.begin, first.end), "") if first else "",
            endTimex=copy_ids.get((last.begin, last.end), "") if last else "",
        )


def _format_second(bound: str | None, offset_seconds: int = 0) -> str:
    """Return `bound` plus `offset_seconds` as a local YYYY-MM-DDThh:mm:ss; "" if it is open or before the year 1."""
    try:
        return (
            (datetime.fromisoformat(bound or "") + timedelta(seconds=offset_seconds)).replace(tzinfo=None).isoformat()
        )
    except ValueError, OverflowError:
        return ""


def _add_missing_segments(cas: Cas) -> None:
    """Copy the DKPro sentences and tokens to HeidelTime's types, numbered from 1, unless `cas` has those."""
    filename = find_foreign_name(cas) or ""
    if not has_annotations(cas, HEIDELTIME_SENTENCE):
        spans = read_table(cas, SENTENCE).spans or [(0, len(text_of(cas)))]
        add_all(cas, HEIDELTIME_SENTENCE, spans, sentenceId=range(1, len(spans) + 1), filename=[filename] * len(spans))
    if not has_annotations(cas, HEIDELTIME_TOKEN):
        sentences, tokens = read_table(cas, HEIDELTIME_SENTENCE), read_table(cas, TOKEN)
        sentence_ids = sentences.get_column("sentenceId")
        add_all(
            cas,
            HEIDELTIME_TOKEN,
            tokens.spans,
            tokenId=range(1, len(tokens) + 1),
            sentId=[sentence_ids[_find_row(sentences, begin)] for begin in tokens.begins],
            pos=[tag or "" for tag in read_tags(cas, tokens)],
            filename=[filename] * len(tokens),
        )


def _find_row(table: Table, offset: int) -> int:
    """Return the index of the last row of `table` that begins at or before `offset`, or 0."""
    return max(bisect_right(table.begins, offset) - 1, 0)

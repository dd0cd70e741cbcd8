"""The TimeML attributes by which one TIMEX3 refers to others."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta

from cas_timex.core.document import Document, Period, Span

DCT_ID = "t0"
_POINT_ATTRIBUTES = {"STARTING": "beginPoint", "ENDING": "endPoint"}

type Attributes = dict[str, str | None]


def link_timexes(document: Document, tids: Mapping[Span, str]) -> tuple[dict[Span, Attributes], list[Attributes]]:
    """Return the referring attributes of each span in `tids`, and those of an empty TIMEX3 for each range of dates."""
    links: dict[Span, Attributes] = defaultdict(dict)
    for timex in document.timexes:
        if anchor := timex.anchor:
            # A quoted message's date and the caller's anchors are no TIMEX3, so they have no id.
            tid = tids.get(anchor.span) if anchor.span else DCT_ID if _is_dct(anchor.value, document.dct) else None
            name = _POINT_ATTRIBUTES.get(anchor.direction or "", "anchorTimeID")
            links[timex.begin, timex.end] |= {"temporalFunction": "true", "anchorTimeID": tid, name: tid}
    timexes = {timex.id: timex for timex in document.timexes if timex.id}
    ranges: list[Attributes] = []
    # In reverse, so that in "the years ended December 31, 2022 and 2021" the first date ends the length.
    for period in reversed(document.periods):
        points: Attributes = {
            name: tids.get((timexes[timex_id].begin, timexes[timex_id].end))
            for name, timex_id in (("beginPoint", period.start_timex), ("endPoint", period.end_timex))
            if timex_id
        }
        if length := next((timexes[i] for i in period.timexes if timexes[i].type == "DURATION"), None):
            if points:
                links[length.begin, length.end] = {"temporalFunction": "true", **points}
        elif len(points) == 2:
            ranges.append({"type": "DURATION", "value": _format_length(period), **points})
    return links, ranges[::-1]


def _is_dct(value: str, dct: str | None) -> bool:
    return dct is not None and (dct.startswith(value) or value.startswith(dct))


def _format_length(period: Period) -> str:
    """Return the length of `period` in the largest unit that measures it exactly."""
    try:
        start, end = (datetime.fromisoformat(bound or "") for bound in period.interval)
    except ValueError:
        return "PXY"
    if start.day == end.day == 1 and start.time() == end.time():
        month_count = (end.year - start.year) * 12 + end.month - start.month
        if month_count:
            return f"P{month_count}M" if month_count % 12 else f"P{month_count // 12}Y"
    second_count = abs(end - start) // timedelta(seconds=1)
    units = ((86400, "P{}D"), (3600, "PT{}H"), (60, "PT{}M"), (1, "PT{}S"))
    return next(pattern.format(second_count // size) for size, pattern in units if not second_count % size)

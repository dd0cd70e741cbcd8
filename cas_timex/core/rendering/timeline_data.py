"""The JSON that `entries.js` reads from each section. It refers to the section's text by offsets."""

import json
from collections.abc import Iterable

from cas_timex.core.rendering.highlight import get_css_class
from cas_timex.core.rendering.nesting import sort_by_start_tag
from cas_timex.core.timex import Period, Timex


def render_timeline_data(timexes: Iterable[Timex], periods: Iterable[Period]) -> str:
    """Return a data element with a record for each of `timexes`, in the order of their marks, and for `periods`."""
    ordered = sort_by_start_tag(timexes)
    indexes = {timex.id: index for index, timex in enumerate(ordered)}
    period_records = [
        {"span": (period.begin, period.end), "interval": period.interval, "members": members}
        for period in periods
        if (members := [indexes[timex_id] for timex_id in period.timexes if timex_id in indexes])
    ]
    data = json.dumps({"timexes": list(map(_to_record, ordered)), "periods": period_records}, separators=(",", ":"))
    # Without "<", no value can close the element.
    return f'<script type="application/json">{data.replace("<", r"\u003c")}</script>'


def _to_record(timex: Timex) -> dict[str, object]:
    record = {
        "span": (timex.begin, timex.end),
        "type": get_css_class(timex.type),
        "value": timex.value,
        "qualifiers": " ".join(filter(None, (timex.mod, timex.quant, timex.freq))) or None,
        "zone": timex.zone,
        "rrule": timex.rrule,
        "interval": timex.interval,
        "confidence": None if timex.confidence is None else round(timex.confidence * 100),
        "sentence": timex.sentence and timex.sentence[:2],
        "event": timex.event and timex.event[:2],
    }
    return {name: value for name, value in record.items() if value is not None}

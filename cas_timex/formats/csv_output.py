"""Writing CSV: one row for each time expression."""

import csv
import re
from io import StringIO

from cas_timex.core.document import Document
from cas_timex.core.safe_xml import to_xml_safe

_COLUMNS = (
    "id,dct,begin,end,text,type,value,mod,quant,freq,confidence,interval_start,interval_end,dct_source,page,"
    "sentence,event,period,period_start,period_end,rrule,zone"
)
_FORMULA_START = re.compile(r"\s*[=+\-@]")
#: The byte order mark tells Excel that the file is UTF-8.
CSV_HEADER = f"\ufeff{_COLUMNS}\r\n"


def write_csv(document: Document) -> str:
    """Return the rows of `document`, which follow `CSV_HEADER`."""
    buffer = StringIO()
    writer = csv.writer(buffer)
    # A time expression that belongs to several periods shows the first.
    periods = {timex_id: period for period in reversed(document.periods) for timex_id in period.timexes}
    for timex in document.timexes:
        period = periods.get(timex.id or "")
        cells = (
            *(document.id, document.dct, timex.begin, timex.end),
            *(timex.text, timex.type, timex.value, timex.mod, timex.quant, timex.freq),
            None if timex.confidence is None else round(timex.confidence, 4),
            *(timex.interval or ("", "")),
            *(document.dct_source, document.get_page_number(timex.begin)),
            *(timex.sentence and timex.sentence.text, timex.event and timex.event.text),
            *((period.text, *period.interval) if period else ("", "", "")),
            *(timex.rrule, timex.zone),
        )
        writer.writerow([_escape_formula(cell) if isinstance(cell, str) else cell for cell in cells])
    return buffer.getvalue()


def _escape_formula(cell: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate `cell` as a formula."""
    cell = to_xml_safe(cell)
    return f"'{cell}" if _FORMULA_START.match(cell) else cell

"""The table for reading in a terminal."""

import re

from cas_timex.core.document import Document, Timex

# Control characters could control the terminal, and direction overrides could reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def to_one_line(text: str) -> str:
    """Return `text` with a space for each run of line ends and control characters."""
    return _UNPRINTABLE.sub(" ", text)


def write_table(document: Document) -> str:
    """Return the table of a run's only document. It names the DCT, unless the user gave it as an option."""
    is_dct_shown = document.dct and document.dct_source != "option"
    return (f"{to_one_line(document.describe_dct())}\n" if is_dct_shown else "") + _format_rows(document)


def write_titled_table(document: Document) -> str:
    """Return the table under the id and the DCT of `document`, for a run over several documents."""
    return f"{to_one_line(document.id)} ({to_one_line(document.describe_dct())})\n{_format_rows(document)}\n"


def _format_rows(document: Document) -> str:
    rows = [_format_cells(timex, document.get_page_number(timex.begin)) for timex in document.timexes]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths, strict=False)).rstrip() + "\n" for row in rows)


def _format_cells(timex: Timex, page_number: int | None) -> list[str]:
    qualifiers = " ".join(filter(None, (timex.mod, timex.quant, timex.freq, timex.zone)))
    span = f"{f'p.{page_number} ' if page_number else ''}{timex.begin}-{timex.end}"
    cells = (span, timex.text, timex.type or "-", timex.value or "-", qualifiers)
    return [" ".join(to_one_line(cell).split()) for cell in cells]

"""Excel workbooks (.xlsx): a document for each row of each worksheet that has the text column."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from io import BytesIO
from itertools import islice
from typing import Any

from cas_timex.formats.archive import open_office_package
from cas_timex.formats.extraction.errors import report_damage
from cas_timex.formats.rows import (
    MAX_ROWS_ABOVE_HEADER,
    TableHeader,
    format_datetime,
    has_text_column,
    make_missing_header_error,
)
from cas_timex.formats.source import ReadOptions, Source

_MAX_WORKSHEET_ROWS = 1 << 20  # Excel's own limit.


def read_workbook(data: bytes, name: str, location: str, options: ReadOptions) -> Iterator[Source]:
    """Yield a source for each row in `data`. Its default id is `name:ROW`, or `name:SHEET:ROW` among several sheets."""
    from openpyxl import load_workbook

    open_office_package(data, location)
    with report_damage(location, "Excel workbook"):
        sheets = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets
        tables = []
        skipped_sheets: dict[str, str] = {}
        for sheet in sheets:
            rows = _iter_rows(sheet)
            for _, cells in islice(rows, MAX_ROWS_ABOVE_HEADER):
                if has_text_column(cells, options):
                    tables.append((sheet.title, cells, rows))
                    skipped_sheets.pop(sheet.title, None)
                    break
                skipped_sheets.setdefault(sheet.title, ", ".join(cells))
        if skipped_sheets and not tables:
            raise make_missing_header_error(next(iter(skipped_sheets.values())), location, options)
        warning = f"{location}: skipped worksheets without the text column: {', '.join(skipped_sheets)}."
        warnings = (warning,) if skipped_sheets else ()
        for title, titles, rows in tables:
            sheet_suffix = f":{title}" if len(tables) > 1 else ""
            header = TableHeader(titles, location + sheet_suffix, options)
            for row_number, cells in rows:
                if header.is_data_row(cells):
                    row_id = header.get_id(cells) or f"{name}{sheet_suffix}:{row_number}"
                    document = replace(header.convert_row(cells, row_id), is_extracted=True)
                    yield Source(row_id, f"{location}{sheet_suffix}:{row_number}", document, warnings=warnings)
                    warnings = ()


def _iter_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each row of `sheet` that is not empty."""
    # Some programs declare a wrong size, which would truncate the sheet.
    sheet.reset_dimensions()
    for row_number, values in enumerate(islice(sheet.iter_rows(values_only=True), _MAX_WORKSHEET_ROWS), 1):
        if any(cells := list(map(_format_cell, values))):
            yield row_number, cells


def _format_cell(value: object) -> str:
    if isinstance(value, datetime):
        return format_datetime(value)
    # Excel escapes the CR of a CR LF, and openpyxl leaves the escape in the text.
    return "" if value is None else str(value).replace("_x000D_", "\r")

"""Reading CSV and TSV as spreadsheets and databases save them."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from cas_timex.core.decoding import check_decoded
from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_LINE_CHARACTERS
from cas_timex.formats.rows import MAX_ROWS_ABOVE_HEADER, TableHeader, has_text_column, make_missing_header_error
from cas_timex.formats.source import ReadOptions, Source

_DELIMITERS = {"csv": ",;\t|", "tsv": "\t,;|"}

#: The number of the line that a row starts on, and its cells or its syntax error.
type _NumberedRow = tuple[int, list[str] | csv.Error]


def read_delimited(lines: Iterator[str], kind: str, name: str, location: str, options: ReadOptions) -> Iterator[Source]:
    """Yield a source for each row of `lines`. `kind` is "csv" or "tsv", and decides which delimiter is tried first."""
    first_lines = list(islice(lines, MAX_ROWS_ABOVE_HEADER))
    if not any(map(str.strip, first_lines)):
        return
    header_line_number, delimiter, titles = _find_header(first_lines, _DELIMITERS[kind], location, options)
    header = TableHeader(titles, location, options)
    body = chain(first_lines[header_line_number:], lines)
    for offset, cells in _iter_tsv_rows(body, len(titles)) if delimiter == "\t" else _iter_csv_rows(body, delimiter):
        line_number = header_line_number + offset
        row_location, row_id = f"{location}:{line_number}", f"{name}:{line_number}"
        try:
            if isinstance(cells, csv.Error):
                raise InputError(
                    f'{row_location}: this is not valid CSV ({cells}). Close each quote, and double any " inside.'
                )
            if not header.is_data_row(cells):
                continue
            check_decoded("".join(cells), row_location)
            row_id = header.get_id(cells) or row_id
            if any(map(str.strip, cells[len(titles) :])) or header.text_index >= len(cells):
                raise InputError(
                    f"{row_location}: the row has {len(cells)} cells and the header has {len(titles)}. "
                    f'Give it one for each column, and quote text that holds a "{delimiter}" or a line end.'
                )
            yield Source(row_id, row_location, header.convert_row(cells, row_id))
        except InputError as error:
            yield Source(row_id, row_location, error)


def _find_header(lines: list[str], delimiters: str, location: str, options: ReadOptions) -> tuple[int, str, list[str]]:
    """Return the number, the delimiter and the titles of the first of `lines` that names the text column."""
    for line_number, line in enumerate(lines, 1):
        for delimiter in delimiters:
            cells = _parse_row(iter([line]), delimiter)
            if isinstance(cells, list) and has_text_column(cells, options):
                return line_number, delimiter, cells
    raise make_missing_header_error(next(filter(str.strip, lines)), location, options)


def _parse_row(lines: Iterator[str], delimiter: str) -> list[str] | csv.Error | None:
    """Consume one row of `lines` and return its cells or its error, or None if there is no line."""
    # The csv module has only a process-wide limit, so it is restored after each row.
    previous_limit = csv.field_size_limit(MAX_LINE_CHARACTERS)
    try:
        return next(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True), None)
    except csv.Error as error:
        return error
    finally:
        csv.field_size_limit(previous_limit)


def _iter_csv_rows(lines: Iterator[str], delimiter: str) -> Iterator[_NumberedRow]:
    numbered_lines = enumerate(lines, 1)
    for line_number, line in numbered_lines:
        yield line_number, _parse_row(chain([line], (line for _, line in numbered_lines)), delimiter) or []


def _iter_tsv_rows(lines: Iterator[str], column_count: int) -> Iterator[_NumberedRow]:
    """Spreadsheets quote a cell as in CSV, but databases write quotes literally, so each row may be either."""
    lookahead: deque[str] = deque()
    line_number = 1

    def is_complete_row(line: str) -> bool:
        return column_count > 1 and line.count("\t") >= column_count - 1

    def iter_row_lines(row_lines: list[str]) -> Iterator[str]:
        while line := lookahead.popleft() if lookahead else next(lines, ""):
            row_lines.append(line)
            # A quote never joins two lines that are each a complete row.
            if len(row_lines) > 1 and is_complete_row(row_lines[0]) and is_complete_row(line):
                return
            yield line

    while True:
        row_lines: list[str] = []
        cells = _parse_row(iter_row_lines(row_lines), "\t")
        if cells is None:
            return
        literal_cells = row_lines[0].rstrip("\r\n").split("\t")
        if isinstance(cells, csv.Error) or len(literal_cells) == column_count != len(cells):
            lookahead.extendleft(reversed(row_lines[1:]))
            cells, row_lines = literal_cells, row_lines[:1]
        yield line_number, cells
        line_number += len(row_lines)

"""Converting the rows of a table, from CSV, TSV or a worksheet, to documents."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.formats.extraction.stated_date import is_full_date
from cas_timex.formats.source import ReadOptions

MAX_ROWS_ABOVE_HEADER = 50
_EXCEL_EPOCH = datetime(1899, 12, 30)
# Five digits are the years 1927 to 2173. Four would be taken for a year.
_EXCEL_SERIAL = re.compile(r"[1-9]\d{4}(?:[.,]\d+)?", re.ASCII)


class TableHeader:
    """The indices of the text, id, DCT and language columns among `titles`. `location` names the table in errors."""

    def __init__(self, titles: Sequence[str], location: str, options: ReadOptions) -> None:
        self.titles = titles
        self._location = location
        self._language = options.language
        self._keys = list(map(_normalize_title, titles))
        self.text_index = self._find_column(options.text_column, "text") or 0
        self._id_index = self._find_column(options.id_column, "id")
        self._dct_index = self._find_column(options.dct_column, "dct")
        self._date_index = self._find_unique_column("date")
        self._language_index = self._find_unique_column("language")

    def is_data_row(self, cells: Sequence[str]) -> bool:
        """Return False if `cells` is blank or repeats the header."""
        return any(map(str.strip, cells)) and list(map(_normalize_title, cells)) != self._keys

    def get_id(self, cells: Sequence[str]) -> str | None:
        return _get_cell(cells, self._id_index)

    def convert_row(self, cells: Sequence[str], document_id: str) -> Document:
        """Return the document in `cells`. Without a DCT column, a column `date` that holds a date gives the DCT."""
        text = cells[self.text_index] if self.text_index < len(cells) else ""
        dct = _get_cell(cells, self._date_index if self._dct_index is None else self._dct_index)
        if dct and _EXCEL_SERIAL.fullmatch(dct):
            dct = format_datetime(_EXCEL_EPOCH + timedelta(seconds=round(float(dct.replace(",", ".")) * 86400)))
        document = Document(document_id, text, dct, language=_get_cell(cells, self._language_index))
        if dct and self._dct_index is None and not is_full_date(dct, text, self._language, document.language):
            warning = f'{self._location}: some cells of the column "date" are not full dates, and give no DCT.'
            return replace(document, dct=None, warnings=(warning,))
        return document

    def _find_unique_column(self, key: str) -> int | None:
        return self._keys.index(key) if self._keys.count(key) == 1 else None

    def _find_column(self, chosen_title: str | None, role: str) -> int | None:
        key = _normalize_title(chosen_title or role)
        if self._keys.count(key) > 1:
            raise InputError(f'{self._location}: two columns are called "{chosen_title or role}". Rename one.')
        if chosen_title and key not in self._keys:
            raise InputError(
                f'{self._location}: no column is called "{chosen_title}". '
                f"Give --{role}-column one of: {', '.join(self.titles)}."
            )
        return self._keys.index(key) if key in self._keys else None


def has_text_column(cells: Sequence[str], options: ReadOptions) -> bool:
    """Return True if `cells` is a header row."""
    return _normalize_title(options.text_column or "text") in map(_normalize_title, cells)


def make_missing_header_error(first_row: str, location: str, options: ReadOptions) -> InputError:
    return InputError(
        f'{location}: no column is called "{options.text_column or "text"}" in "{first_row.strip()[:200]}". '
        "Name the right one with --text-column."
    )


def format_datetime(value: datetime) -> str:
    """Return `value` in ISO 8601. A spreadsheet stores a date as its midnight, so that time is omitted."""
    return value.isoformat(timespec="seconds").removesuffix("T00:00:00")


def _get_cell(cells: Sequence[str], index: int | None) -> str | None:
    return cells[index].strip() or None if index is not None and index < len(cells) else None


def _normalize_title(title: str) -> str:
    return " ".join(title.replace("_", " ").split()).casefold()

"""Parsing a document creation time (DCT) in the formats that people write."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from cas_timex.algebra.calendar import DAY, DAY_SECONDS, MINUTE
from cas_timex.algebra.formatting import format_interval, format_value
from cas_timex.algebra.values import Range
from cas_timex.analysis.date_order import filter_by_date_order
from cas_timex.ccg.grammar import Grammar
from cas_timex.ccg.lexer import strip_invisible
from cas_timex.ccg.loading import load_grammar
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.settings import Settings
from cas_timex.core.spans import get_nesting_key
from cas_timex.language import DEFAULT_LANGUAGE, Language, load_language, load_option_language, select_language

Dct = str | date

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?:Z|[-+]\d\d(?::?[0-5]\d)?)?)?", re.ASCII)
_COMPACT_ISO = re.compile(r"(\d{4}-?W\d\d-?\d)|\d{8}T\d{4,6}(?:Z|[-+]\d{4})?", re.ASCII)
_MAX_LENGTH = 100


class WrittenDate(NamedTuple):
    begin: int
    end: int
    #: In ISO 8601, sorted. There are two where the order of day and month is ambiguous.
    values: list[str]


def is_missing_dct(dct: object) -> bool:
    """Return True if `dct` is None, or the NaT or NaN that numpy and pandas put in an empty cell."""
    return dct is None or (not isinstance(dct, str) and str(dct) in ("NaT", "nan", "<NA>"))


def normalize_dct(
    dct: Dct, day_first: bool | None = None, settings: Settings | None = None, language: Language | None = None
) -> str:
    """Return `dct` in ISO 8601, at the precision that it has.

    `day_first` disambiguates a date such as 03/04/2024. A date in words is parsed in `language`, which defaults to that
    of `settings`, or else in the default language, in which programs write dates. The lexicon files of `settings`
    apply. A numpy or pandas timestamp is accepted; test for NaT with `is_missing_dct`.
    """
    if is_missing_dct(dct):
        raise InputError(f"{dct} is not a date. Write the document creation time as 2024-03-13, or omit it.")
    if isinstance(dct, date):
        return _trim_fraction(dct.isoformat())
    if getattr(getattr(dct, "dtype", None), "kind", None) == "M":
        dct = _trim_fraction(str(dct))
    if not isinstance(dct, str):
        raise InputError(f"A {type(dct).__name__} is not a date. Write the document creation time as 2024-03-13.")
    text = strip_invisible(dct).strip()[:_MAX_LENGTH]
    if value := _parse_iso(text):
        return value
    settings = settings or Settings()
    grammar = load_grammar(settings, language or load_option_language(settings.language))
    try:
        return _parse_written_date(text, day_first, grammar)
    except InputError:
        with suppress(InputError):
            return _parse_written_date(text, day_first, load_grammar(settings, load_language(DEFAULT_LANGUAGE)))
        raise


def normalize_document_dct(
    dct: str, document: Document, day_first: bool | None = None, settings: Settings | None = None
) -> str:
    """Like `normalize_dct`, in the language of `document`, which is determined only if `dct` is not in ISO 8601."""
    if value := _parse_iso(dct):
        return value
    language = select_language(document.text, settings.language if settings else None, document.language)
    return normalize_dct(dct, day_first, settings, language)


def _trim_fraction(timestamp: str) -> str:
    """Remove a zero fraction of a second from `timestamp`, and cut any other to microseconds."""
    return re.sub(r"\.0+(?!\d)|(?<=\.\d{6})\d+", "", timestamp)


def _parse_iso(text: str) -> str | None:
    with suppress(ValueError):
        if _ISO.fullmatch(text) and datetime.fromisoformat(text):
            return text
        if compact := _COMPACT_ISO.fullmatch(text):
            return (date if compact[1] else datetime).fromisoformat(text).isoformat()
    return None


@lru_cache(maxsize=256)
def _parse_written_date(text: str, day_first: bool | None, grammar: Grammar) -> str:
    dates = find_written_dates(text, day_first, grammar)
    values = next((values for begin, end, values in dates if (begin, end) == (0, len(text))), None)
    escaped = "".join(character if character.isalpha() else ascii(character)[1:-1] for character in text)
    if not values:
        raise InputError(
            f'"{escaped}" is not a full date{_describe_defect(text)}. Write the document creation time as 2024-03-13.'
        )
    if len(values) > 1:
        raise InputError(
            f'"{escaped}" could be {" or ".join(values)}. '
            "Write the one that you mean in that form, or give --day-first or --month-first."
        )
    return values[0]


def _describe_defect(text: str) -> str:
    if _ISO.fullmatch(text):
        return ", or not one that exists"
    return " with a year of four digits" if re.fullmatch(r"\d\d?[-/.]\w+[-/.]\d\d", text) else ""


def find_written_dates(text: str, day_first: bool | None, grammar: Grammar) -> list[WrittenDate]:
    """Return the longest phrases of `text` that specify a day, or a time on one, without context. In offset order."""
    dates: list[WrittenDate] = []
    for written in sorted(_find_absolute_dates(text, day_first, grammar), key=get_nesting_key):
        if not dates or written.end > dates[-1].end:
            dates.append(written)
    return dates


def _find_absolute_dates(text: str, day_first: bool | None, grammar: Grammar) -> Iterator[WrittenDate]:
    for phrase in grammar.find_phrases(text):
        by_day: dict[int, Range] = {}
        for reading in filter_by_date_order(phrase.readings, day_first):
            time = reading.meaning.example
            if isinstance(time, Range) and time.unit <= DAY and not time.part and reading.meaning.is_absolute:
                # In a timestamp, 10:30 is on the 24-hour clock, which is the first reading.
                by_day.setdefault(time.start // DAY_SECONDS, time)
        if values := [_format_iso(time) for time in by_day.values() if not time.unknown and time.start >= 0]:
            yield WrittenDate(phrase.begin, phrase.end, sorted(values))


def _format_iso(time: Range) -> str:
    bounds = format_interval(time)
    return bounds[0] if bounds and time.zone and time.unit <= MINUTE else format_value(time)

"""The dates that structure depends on: the timestamps of headers, and the days in headings and definitions."""

import re
from contextlib import suppress
from functools import cached_property

from cas_timex.algebra.anchoring import find_nearest_member
from cas_timex.algebra.calendar import DAY, DAY_SECONDS, YEAR
from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import ImpossibleError, Range, RecurringRange
from cas_timex.analysis.date_order import filter_by_date_order
from cas_timex.analysis.dct import WrittenDate, find_written_dates
from cas_timex.analysis.tokenization import Span
from cas_timex.ccg.grammar import Grammar, Phrase
from cas_timex.core.spans import get_nesting_key
from cas_timex.language import Language
from cas_timex.language.numerals import load_numeral_shapes

_NUMERIC_DATE = re.compile(r"(?<![\d./-])(\d\d?)([-/.])(\d\d?)\2(?:\d\d){1,2}(?![-/.]?\d)")
_SHORT_YEAR = re.compile(r"(?<![\d./:-])(\d\d?(?:([-/.])\d\d?\2|([- ])[^\W\d_]{3,9}\3))(\d\d)(?![-/.:]?\d)")
_CLOCK_TIME = re.compile(r"\d:\d\d")
#: As in POSIX, a two-digit year from this one on is in the twentieth century.
_CENTURY_PIVOT = 69
_MAX_TIMESTAMP_LINE_LENGTH = 300
#: A quoted message may seem this much later than a DCT that has no time of day or is in another zone.
_MAX_CLOCK_SKEW_DAYS = 2
_RECENT_DAYS = 14
_MONTH_COUNT, _MAX_DAY = 12, 31


class DateFinder:
    """Finds dates in the parts of one document."""

    def __init__(
        self, text: str, grammar: Grammar, language: Language, day_first: bool | None, dct: str | None = None
    ) -> None:
        self._text = text
        self._grammar = grammar
        self._language = language
        self._day_first = day_first
        self._dct = parse_range(dct) if dct else None

    def parse_timestamp(self, text: str, enclosing_time: str | None = None) -> str | None:
        """Return the first date of the header line `text` in ISO 8601, with its time of day if it has one.

        A date without a year precedes `enclosing_time`, that of the quoting message, which defaults to the DCT.
        """
        text = _SHORT_YEAR.sub(_expand_year, " ".join(text[:_MAX_TIMESTAMP_LINE_LENGTH].split()))
        dates = self._find_dates(text, self._day_first)
        if not dates:
            return self._parse_yearless_timestamp(text, parse_range(enclosing_time) if enclosing_time else self._dct)
        if len(dates[0].values) > 1:
            day_first = self._infer_day_first(text)
            dates, swapped = self._find_dates(text, day_first), self._find_dates(text, not day_first)
            if dates and swapped and self._is_much_closer_to_dct(swapped[0].values[0], dates[0].values[0]):
                dates = swapped
        return dates[0].values[0] if dates and len(dates[0].values) == 1 else None

    def find_days(self, text: str) -> list[Span]:
        """Return the spans of the longest phrases of `text` that can denote a day, in offset order."""
        spans: list[Span] = []
        for phrase in sorted(self._grammar.find_phrases(text), key=get_nesting_key):
            words = text[phrase.begin : phrase.end]
            is_bare_number = words.isdigit() and len(words) != len("YYYYMMDD")
            if (not spans or phrase.end > spans[-1][1]) and not is_bare_number and _can_denote_day(phrase):
                spans.append((phrase.begin, phrase.end))
        return spans

    def _parse_yearless_timestamp(self, text: str, dct: Range | None) -> str | None:
        """Return the latest day up to `dct` that `text` names. Without a clock time, `text` may be prose."""
        if not dct or dct.unknown or not _CLOCK_TIME.search(text):
            return None
        reference = dct._replace(start=dct.start + _MAX_CLOCK_SKEW_DAYS * DAY_SECONDS)
        for phrase in sorted(self._grammar.find_phrases(text), key=lambda phrase: phrase.begin - phrase.end):
            times_by_day: dict[int, Range] = {}
            for reading in filter_by_date_order(phrase.readings, self._day_first):
                example = reading.meaning.example
                if isinstance(example, RecurringRange) and example.cycle is YEAR and example.unit <= DAY:
                    with suppress(ImpossibleError):
                        time = find_nearest_member(example, reference, -1)
                        times_by_day.setdefault(time.start // DAY_SECONDS, time)
            if times_by_day:
                time, *others = times_by_day.values()
                return None if others or time.unknown else format_value(time)
        return None

    def _find_dates(self, text: str, day_first: bool | None) -> list[WrittenDate]:
        return find_written_dates(text, day_first, self._grammar)

    def _is_much_closer_to_dct(self, value: str, other_value: str) -> bool:
        """Return True if `value` is not after the DCT, and `other_value` is after it or much longer before it."""
        time, other_time = parse_range(value), parse_range(other_value)
        if not (self._dct and time and other_time):
            return False
        age, other_age = ((self._dct.start - start) / DAY_SECONDS for start in (time.start, other_time.start))
        return age > -_MAX_CLOCK_SKEW_DAYS and (other_age < -_MAX_CLOCK_SKEW_DAYS or age < _RECENT_DAYS < other_age)

    def _infer_day_first(self, timestamp: str) -> bool:
        """Return the order of the document's unambiguous dates, or else the customary one for `timestamp`."""
        if self._document_day_first is not None:
            return self._document_day_first
        numeric = _NUMERIC_DATE.search(timestamp)
        return bool(numeric and numeric[2] in load_numeral_shapes(self._language).day_first_separators)

    @cached_property
    def _document_day_first(self) -> bool | None:
        pairs = [(int(first), int(second)) for first, _, second in _NUMERIC_DATE.findall(self._text)]
        orders = {
            first > second
            for first, second in pairs
            if 0 < min(first, second) <= _MONTH_COUNT < max(first, second) <= _MAX_DAY
        }
        return orders.pop() if len(orders) == 1 else None


def _expand_year(match: re.Match[str]) -> str:
    return f"{match[1]}{19 if int(match[4]) >= _CENTURY_PIVOT else 20}{match[4]}"


def _can_denote_day(phrase: Phrase) -> bool:
    """Return True for "3 May", "Friday" and "the next day", but not for "the day" or "hospital day 3"."""
    meanings = [reading.meaning for reading in phrase.readings]
    days = [day for day in meanings if isinstance(day.example, Range | RecurringRange) and day.example.unit == DAY]
    is_generic = any(isinstance(day.example, Range) and not day.example.known for day in days)
    return bool(days) and not is_generic and not any(day.anchor_name for day in days)

"""A number is more probably a year where it lies near the document's other years."""

from bisect import bisect_left
from collections.abc import Sequence

from cas_timex.algebra.calendar import MONTH, to_year_month_day
from cas_timex.algebra.values import Range
from cas_timex.analysis.candidates import Candidate

_GAP_EDGES = (2, 10, 30, 100, 250)
# The year of a document that has no creation time.
_DEFAULT_YEAR = 2010


def is_year_like(phrase: str) -> bool:
    return 3 <= len(phrase) <= 4 and phrase.isdecimal()


class DocumentYears:
    def __init__(self, text: str, candidates: Sequence[Candidate], dct: Range) -> None:
        self._dct_year = _DEFAULT_YEAR if dct.unknown else to_year_month_day(dct.start)[0]
        numbers = filter(is_year_like, [text[begin:end] for begin, end, _ in candidates])
        self._years = sorted([self._dct_year, *map(int, numbers)])
        examples = [readings[0].meaning.example for *_, readings in candidates if readings[0].meaning.is_absolute]
        dates = {
            to_year_month_day(time.start)[0] for time in examples if isinstance(time, Range) and time.unit <= MONTH
        }
        self._date_years = sorted({self._dct_year, *dates})

    def describe_year(self, year: int) -> list[str]:
        """Return how far `year` lies from the other year-like numbers, from the full dates and after the DCT."""
        index = bisect_left(self._years, year)
        gap = _find_gap(year, self._years[max(index - 1, 0) : index] + self._years[index + 1 : index + 2])
        index = bisect_left(self._date_years, year)
        date_gap = _find_gap(year, self._date_years[max(index - 1, 0) : index + 1])
        return [
            *[f"year gap>{edge}" for edge in _GAP_EDGES if gap > edge],
            *[f"date gap>{edge}" for edge in _GAP_EDGES if date_gap > edge],
            *[f"years after dct>{edge}" for edge in _GAP_EDGES[:3] if year - self._dct_year > edge],
        ]


def _find_gap(year: int, others: list[int]) -> int:
    return min([abs(year - other) for other in others])

"""The calendar dates of periods that are named after a fiscal year."""

from functools import lru_cache

from cas_timex.algebra.calendar import Unit
from cas_timex.algebra.values import Range
from cas_timex.terms.compilation import CompiledTerm, add_months, get_fiscal_offset
from cas_timex.terms.syntax import Call, iter_subterms

_PARTS_OF_YEAR = {Call("seq", (unit.name.lower(),)) for unit in (Unit.QUARTER, Unit.HALF)}


def to_calendar_range(time: Range, meaning: CompiledTerm, fiscal_year_start: int) -> Range:
    """Return the dates of `time`, the value of `meaning`. If the year starts in October, 2025-Q2 starts in January."""
    if fiscal_year_start == 1:
        return time
    is_fiscal = meaning.is_fiscal or (time.unit in (Unit.QUARTER, Unit.HALF) and _is_numbered_part_of_year(meaning))
    return add_months(time, -get_fiscal_offset(fiscal_year_start)) if is_fiscal else time


@lru_cache(maxsize=1024)
def _is_numbered_part_of_year(meaning: CompiledTerm) -> bool:
    """Return True for "the second quarter" and "H1 2025", unless the phrase states a calendar period."""
    calls = (part for part in iter_subterms(meaning.term) if isinstance(part, Call) and part.function == "nth")
    return not meaning.is_calendar and any(call.arguments[1] in _PARTS_OF_YEAR for call in calls)

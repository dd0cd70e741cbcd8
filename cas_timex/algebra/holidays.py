"""Movable holidays as sequences, and business days. `holidays` and `dateutil` are imported on first use."""

import re
import warnings
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from difflib import get_close_matches
from functools import lru_cache, partial

from cas_timex.algebra.calendar import DAY, DAY_SECONDS, YEAR, advance_by_workdays, to_instant, to_year_month_day
from cas_timex.algebra.values import DAY_FIELD, MONTH_FIELD, WEEK_FIELD, Range, RecurringRange, Time

_FIRST_GREGORIAN_YEAR, _LAST_COMPUTED_YEAR = 1583, 4099
# About 20 years. A longer offset skips weekends only.
_MAX_BUSINESS_DAY_COUNT = 5000
_SAMPLE_YEARS = range(2021, 2025)
# The locale of the names that the constant `holiday` takes, in the lexicons of all languages.
_KEY_LOCALE = "en_US"
# The library spells one holiday differently in different countries. This allows a difference of one letter.
_MIN_NAME_SIMILARITY = 0.94
# The library appends it to a name whose date it has estimated.
_REMARK = re.compile(r" \(\w+\)$")


def _make_yearly_sequence(get_day: Callable[[int], date | None]) -> RecurringRange:
    def list_members(year: int) -> list[Range]:
        day = get_day(year) if _FIRST_GREGORIAN_YEAR <= year <= _LAST_COMPUTED_YEAR else None
        return [Range(DAY, to_instant(day.year, day.month, day.day))] if day else []

    days = [day for day in map(get_day, _SAMPLE_YEARS) if day]
    floating = MONTH_FIELD if len({day.month for day in days}) > 1 else 0
    if len({day.day for day in days}) > 1:
        floating |= WEEK_FIELD | DAY_FIELD
    return RecurringRange(DAY, YEAR, list_members, floating)


def make_easter_sequence(orthodox: bool = False) -> RecurringRange:
    from dateutil.easter import EASTER_ORTHODOX, easter

    return _make_yearly_sequence(partial(easter, method=EASTER_ORTHODOX) if orthodox else easter)


@lru_cache(maxsize=1024)
def _load_holiday_dates(region: str, year: int, locale: str = _KEY_LOCALE) -> dict[str, date]:
    """Return the first day of each holiday of `region` ("GB", "US-AK") by name. It is empty for an unknown region."""
    import holidays

    country, _, subdivision = region.upper().partition("-")
    try:
        categories = holidays.country_holidays(country, subdiv=subdivision or None).supported_categories
    except NotImplementedError, ValueError:
        return {}
    # The search for the nearest holiday queries years that the text does not name, for which the library may warn.
    with warnings.catch_warnings(action="ignore"):
        calendar = holidays.country_holidays(
            country, subdiv=subdivision or None, years=year, observed=False, language=locale, categories=categories
        )
    days = sorted(calendar, reverse=True)
    return {_REMARK.sub("", name.lower()): day for day in days for name in calendar.get_list(day)}


@lru_cache(maxsize=4096)
def _find_holiday_date(name: str, region: str, year: int) -> date | None:
    dates = _load_holiday_dates(region, year)
    keys = [name] if name in dates else get_close_matches(name, dates, 1, _MIN_NAME_SIMILARITY)
    return dates[keys[0]] if keys else None


def list_holiday_names(region: str, locale: str) -> dict[str, str]:
    """Return the names in `locale` of the holidays of `region`, each with the name that `holiday` takes."""
    year = _SAMPLE_YEARS[-1]
    keys = _load_holiday_dates(region, year)
    keys_by_day = {day: key for key, day in keys.items()}
    dates = _load_holiday_dates(region, year, locale)
    return {name: name if name in keys else keys_by_day[day] for name, day in dates.items() if day in keys_by_day}


def make_holiday_sequence(country: str, name: str, fallback_country: str) -> RecurringRange:
    """Return the holiday `name` of `country` or, if it has none of that name, of `fallback_country`."""
    key = name.lower()
    return _make_yearly_sequence(
        lambda year: _find_holiday_date(key, country, year) or _find_holiday_date(key, fallback_country, year)
    )


@lru_cache(maxsize=256)
def _load_public_holidays(region: str, year: int) -> frozenset[int]:
    """Return the numbers of the days on which `region` observes a public holiday in `year`."""
    if not _FIRST_GREGORIAN_YEAR <= year <= _LAST_COMPUTED_YEAR:
        return frozenset()
    import holidays

    country, _, subdivision = region.upper().partition("-")
    try:
        with warnings.catch_warnings(action="ignore"):
            days = holidays.country_holidays(country, subdiv=subdivision or None, years=year)
    except NotImplementedError, ValueError:
        return frozenset()
    return frozenset(to_instant(day.year, day.month, day.day) // DAY_SECONDS for day in days)


def _is_public_holiday(instant: int, region: str) -> bool:
    return instant // DAY_SECONDS in _load_public_holidays(region, to_year_month_day(instant)[0])


def advance_by_business_days(instant: int, count: int, region: str | None) -> int:
    """Return `instant` moved by `count` days, of which weekends and the public holidays of `region` do not count."""
    if not region or abs(count) > _MAX_BUSINESS_DAY_COUNT:
        return advance_by_workdays(instant, count)
    step = 1 if count > 0 else -1
    for _ in range(abs(count)):
        while _is_public_holiday(instant := advance_by_workdays(instant, step), region):
            pass
    return instant


def exclude_holidays(days: Time, region: str | None) -> Time:
    """Return the sequence `days` without the public holidays of `region`."""
    if not region or not isinstance(days, RecurringRange):
        return days
    return replace(
        days, members=lambda index: [m for m in days.members(index) if not _is_public_holiday(m.start, region)]
    )

"""Units of time, and arithmetic on instants: seconds since 0001-01-01, a Monday. The year 0 is 1 BC."""

from datetime import date
from enum import IntEnum
from functools import lru_cache


class Unit(IntEnum):
    """The granularities, finest first."""

    SECOND = 0
    MINUTE = 1
    HOUR = 2
    TIMEOFDAY = 3
    DAY = 4
    WEEKEND = 5
    WEEK = 6
    MONTH = 7
    SEASON = 8
    QUARTER = 9
    HALF = 10
    YEAR = 11
    DECADE = 12
    CENTURY = 13
    MILLENNIUM = 14


SECOND, MINUTE, HOUR, TIMEOFDAY, DAY, WEEKEND, WEEK, MONTH, SEASON, QUARTER, HALF, YEAR, DECADE, CENTURY, MILLENNIUM = (
    Unit
)

HOUR_SECONDS = 3600
DAY_SECONDS = 86400
SECONDS_IN = {
    SECOND: 1,
    MINUTE: 60,
    HOUR: HOUR_SECONDS,
    TIMEOFDAY: 6 * HOUR_SECONDS,
    DAY: DAY_SECONDS,
    WEEKEND: 2 * DAY_SECONDS,
    WEEK: 7 * DAY_SECONDS,
}
MONTHS_IN = {MONTH: 1, SEASON: 3, QUARTER: 3, HALF: 6, YEAR: 12, DECADE: 120, CENTURY: 1200, MILLENNIUM: 12000}
MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

# Seasons are meteorological: spring starts in March, and winter belongs to the year of its December.
_FIRST_MONTH = {SEASON: 2}
# The calendar repeats every 400 years, weekdays included, which extends the year range of `datetime`.
_ERA_YEARS, _ERA_DAYS = 400, 146097


def to_instant(year: int, month: int = 1, day: int = 1) -> int:
    """Return the start of a day. Raises ValueError if the month has no such day."""
    eras, year_of_era = divmod(year - 1, _ERA_YEARS)
    return (date(year_of_era + 1, month, day).toordinal() - 1 + eras * _ERA_DAYS) * DAY_SECONDS


def to_year_month_day(instant: int) -> tuple[int, int, int]:
    """Return the year, month and day of `instant`."""
    eras, day_of_era = divmod(instant // DAY_SECONDS, _ERA_DAYS)
    day = date.fromordinal(day_of_era + 1)
    return day.year + eras * _ERA_YEARS, day.month, day.day


def to_iso_week(instant: int) -> tuple[int, int, int]:
    """Return the ISO year, week and weekday of `instant`."""
    eras, day_of_era = divmod(instant // DAY_SECONDS, _ERA_DAYS)
    year, week, weekday = date.fromordinal(day_of_era + 1).isocalendar()
    return year + eras * _ERA_YEARS, week, weekday


@lru_cache(maxsize=4096)
def _get_month_start(months: int) -> int:
    year, month = divmod(months, 12)
    return to_instant(year, month + 1)


def get_unit_index(unit: Unit, instant: int) -> int:
    """Return the index of the range of `unit` that contains `instant`. A weekend has the index of its week."""
    if unit <= WEEK:
        return instant // SECONDS_IN[WEEK if unit is WEEKEND else unit]
    year, month, _ = to_year_month_day(instant)
    return (year * 12 + month - 1 - _FIRST_MONTH.get(unit, 0)) // MONTHS_IN[unit]


def get_unit_start(unit: Unit, index: int) -> int:
    if unit is WEEKEND:
        return index * SECONDS_IN[WEEK] + 5 * DAY_SECONDS
    if unit <= WEEK:
        return index * SECONDS_IN[unit]
    return _get_month_start(index * MONTHS_IN[unit] + _FIRST_MONTH.get(unit, 0))


def advance_instant(instant: int, amount: float, unit: Unit) -> int:
    """Return `instant` plus `amount` times `unit`. A month after 31 January is the last day of February."""
    if unit <= WEEK:
        return instant + round(amount * SECONDS_IN[unit])
    months = get_unit_index(MONTH, instant)
    target = months + round(amount * MONTHS_IN[unit])
    day, time = divmod(instant - _get_month_start(months), DAY_SECONDS)
    return min(_get_month_start(target) + day * DAY_SECONDS, _get_month_start(target + 1) - DAY_SECONDS) + time


def advance_by_workdays(instant: int, count: int) -> int:
    """Return `instant` moved by `count` days, of which Saturdays and Sundays do not count."""
    if not count:
        return instant
    day, time = divmod(instant, DAY_SECONDS)
    week, weekday = divmod(day, 7)
    # A weekend day counts forward like the Friday before it, and backward like the Monday after it.
    week, weekday = divmod(week * 5 + min(weekday, 4 if count > 0 else 5) + count, 5)
    return (week * 7 + weekday) * DAY_SECONDS + time

"""Building the basic sequences: units, weekdays, parts of a day or a year, and clock times."""

from functools import cache

from cas_timex.algebra import durations
from cas_timex.algebra.calendar import (
    CENTURY,
    DAY,
    DAY_SECONDS,
    DECADE,
    HOUR_SECONDS,
    MINUTE,
    MONTH,
    MONTHS_IN,
    TIMEOFDAY,
    WEEK,
    WEEKEND,
    YEAR,
    Unit,
    get_unit_start,
    to_instant,
    to_year_month_day,
)
from cas_timex.algebra.values import (
    PARTS_OF_DAY,
    Duration,
    ImpossibleError,
    PartOfDay,
    Range,
    RecurringRange,
    Time,
    require_integer_in_range,
)

_NOON = 12 * HOUR_SECONDS


@cache
def make_unit_sequence(unit: Unit) -> RecurringRange:
    """Return the sequence of all ranges of `unit`."""
    if unit is TIMEOFDAY:
        parts = [make_part_of_day(PARTS_OF_DAY[name]) for name in ("morning", "afternoon", "evening", "night")]
        return RecurringRange(unit, DAY, lambda day: [part.members(day)[0] for part in parts])
    return RecurringRange(
        unit, WEEK if unit is WEEKEND else unit, lambda index: [Range(unit, get_unit_start(unit, index))]
    )


def to_unit_sequence(duration: Duration) -> RecurringRange:
    if duration.is_business:
        return make_workdays()
    if duration != durations.make_unit_duration(duration.unit):
        raise ImpossibleError
    return make_unit_sequence(duration.unit)


def get_cycle(time: Time) -> Duration:
    """Return the period with which `time` recurs: a week for Fridays."""
    if not isinstance(time, RecurringRange):
        raise ImpossibleError
    return durations.make_unit_duration(time.cycle)


def require_cycle(period: Duration, time: Time) -> Time:
    if get_cycle(time) != period:
        raise ImpossibleError
    return time


def make_part_of_day(part: PartOfDay) -> RecurringRange:
    offset = part.hours[0] * HOUR_SECONDS
    return RecurringRange(TIMEOFDAY, DAY, lambda day: [Range(TIMEOFDAY, day * DAY_SECONDS + offset, part=part)])


def _make_daily_sequence(seconds: int, unit: Unit) -> RecurringRange:
    return RecurringRange(unit, DAY, lambda day: [Range(unit, day * DAY_SECONDS + seconds)])


def make_24_hour_time(clock_time: Duration) -> RecurringRange:
    """Return a time of each day on the 24-hour clock. 24:00 is the midnight that ends the day."""
    return _make_daily_sequence(durations.add_to_instant(0, clock_time), min(clock_time.unit, MINUTE))


def make_am_time(clock_time: Duration) -> RecurringRange:
    seconds = require_integer_in_range(durations.add_to_instant(0, clock_time), 0, _NOON + HOUR_SECONDS - 1)
    return _make_daily_sequence(seconds % _NOON, clock_time.unit)


def make_pm_time(clock_time: Duration) -> RecurringRange:
    seconds = require_integer_in_range(durations.add_to_instant(0, clock_time), 0, DAY_SECONDS - 1)
    return _make_daily_sequence(seconds % _NOON + _NOON, clock_time.unit)


def make_pm_variant(clock_time: Duration) -> RecurringRange:
    """Return the later reading of the twelve-hour `clock_time`: 16:00 for "four", midnight for "twelve"."""
    seconds = require_integer_in_range(durations.add_to_instant(0, clock_time), HOUR_SECONDS, _NOON + HOUR_SECONDS - 1)
    return _make_daily_sequence(seconds + _NOON, clock_time.unit)


def make_weekday(number: float) -> RecurringRange:
    """Return the sequence of the weekday `number`. Monday is 1."""
    offset = require_integer_in_range(number, 1, 7) - 1
    return RecurringRange(DAY, WEEK, lambda week: [Range(DAY, (week * 7 + offset) * DAY_SECONDS)])


def make_workdays() -> RecurringRange:
    """Return the sequence of the days from Monday to Friday."""
    return RecurringRange(DAY, WEEK, lambda week: [Range(DAY, (week * 7 + day) * DAY_SECONDS) for day in range(5)])


def make_part_of_year(unit: Unit, number: float) -> RecurringRange:
    """Return a numbered month, season, quarter or half."""
    count = 12 // MONTHS_IN[unit]
    offset = require_integer_in_range(number, 1, count) - 1
    return RecurringRange(unit, YEAR, lambda year: [Range(unit, get_unit_start(unit, year * count + offset))])


def make_day_of_month(number: float) -> RecurringRange:
    offset = (require_integer_in_range(number, 1, 31) - 1) * DAY_SECONDS

    def list_members(month: int) -> list[Range]:
        start = get_unit_start(MONTH, month) + offset
        return [Range(DAY, start)] if start < get_unit_start(MONTH, month + 1) else []

    return RecurringRange(DAY, MONTH, list_members)


def make_two_digit_year(number: float, unit: Unit = YEAR) -> RecurringRange:
    """Return the years, or decades, whose last two digits are given: '98, the '60s."""
    digits = require_integer_in_range(number, 0, 99)
    if unit is DECADE and digits % 10:
        raise ImpossibleError
    return RecurringRange(unit, CENTURY, lambda century: [Range(unit, to_instant(century * 100 + digits))])


def to_before_common_era(time: Time) -> Range:
    """Return the year, decade or century with the same name before the common era."""
    if not isinstance(time, Range) or time.unit < YEAR or time.start < to_instant(0):
        raise ImpossibleError
    last_year = to_year_month_day(time.end - 1)[0]
    return Range(time.unit, to_instant(1 - last_year))


def format_zone_offset(sign: float, clock_time: Duration) -> str:
    hours, seconds = divmod(
        require_integer_in_range(durations.add_to_instant(0, clock_time), 0, 14 * HOUR_SECONDS), HOUR_SECONDS
    )
    if seconds % (15 * 60):
        raise ImpossibleError
    return f"{'-' if sign < 0 else '+'}{hours:02}:{seconds // 60:02}"

"""Formatting values as TIMEX3 and TIMEX2 do, and ranges as ISO 8601 intervals."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from cas_timex.algebra import durations
from cas_timex.algebra.calendar import (
    DAY,
    DAY_SECONDS,
    HOUR,
    MONTHS_IN,
    WEEK,
    YEAR,
    Unit,
    to_iso_week,
    to_year_month_day,
)
from cas_timex.algebra.values import (
    DAY_FIELD,
    FIELDS,
    MONTH_FIELD,
    OWN_FIELD,
    TIME_FIELD,
    UNKNOWN_TIME,
    WEEK_FIELD,
    YEAR_FIELD,
    Duration,
    Range,
    Recurrence,
    VagueReference,
    Value,
)

SEASON_CODES = ("SP", "SU", "FA", "WI")
YEAR_DIGITS = {Unit.YEAR: 4, Unit.DECADE: 3, Unit.CENTURY: 2, Unit.MILLENNIUM: 1}
_FIXED_ZONE = re.compile(r"Z|UTC|(?:UTC)?[-+][01]\d:[0-5]\d", re.ASCII)
_DURATION_CODES = {
    Unit.SECOND: "S",
    Unit.MINUTE: "M",
    Unit.HOUR: "H",
    Unit.TIMEOFDAY: "NI",
    Unit.DAY: "D",
    Unit.WEEKEND: "WE",
    Unit.WEEK: "W",
    Unit.MONTH: "M",
    Unit.QUARTER: "Q",
    Unit.YEAR: "Y",
    Unit.DECADE: "DE",
    Unit.CENTURY: "CE",
    Unit.MILLENNIUM: "ML",
}


def get_timex_type(value: Value) -> str:
    if isinstance(value, Range):
        return "TIME" if value.unit < DAY else "DATE"
    return "DURATION" if isinstance(value, Duration) else "SET" if isinstance(value, Recurrence) else "DATE"


@lru_cache(maxsize=8192)
def format_value(value: Value, scheme: str = "timex3") -> str:
    """Return the `value` attribute."""
    if isinstance(value, Range):
        return _format_range(value)
    if isinstance(value, VagueReference):
        return value.value
    if isinstance(value, Duration):
        return _format_duration(value, scheme)
    period = value.of
    is_each = (
        value.quant
        and isinstance(period, Duration)
        and period.parts
        and period.parts == durations.make_unit_duration(period.unit).parts
    )
    if scheme == "timex2" and is_each:
        return _format_range(Range(period.unit, UNKNOWN_TIME.start, UNKNOWN_TIME.unknown))
    return format_value(period, scheme)


def _format_duration(duration: Duration, scheme: str) -> str:
    date_part = time_part = ""
    for amount, unit in duration.parts:
        if unit not in _DURATION_CODES:
            amount, unit = amount and amount * MONTHS_IN[unit], Unit.MONTH
        elif amount and unit > YEAR and scheme == "timex3":
            amount, unit = amount * MONTHS_IN[unit] / 12, YEAR
        part = ("X" if amount is None else f"{abs(amount):f}".rstrip("0").rstrip(".")) + _DURATION_CODES[unit]
        if unit <= HOUR:
            time_part += part
        else:
            date_part += part
    return f"P{date_part}T{time_part}" if time_part else f"P{date_part or 'XX'}"


def _format_year(year: int, unknown: int) -> str:
    if unknown:
        return "XXXX"
    return f"{year:04}" if year > 0 else f"BC{1 - year:04}"


def _format_range(value: Range) -> str:
    unit, unknown = value.unit, value.unknown
    year, month, day = to_year_month_day(value.start)
    if unit >= YEAR:
        # The first century starts in the year 0 here, but is not formatted as BC.
        named_year = year if unit is YEAR else to_year_month_day((value.start + value.end) // 2)[0]
        formatted_year = _format_year(named_year, unknown & OWN_FIELD[unit])
        return formatted_year[: len(formatted_year) - 4 + YEAR_DIGITS[unit]]
    if unit in (WEEK, Unit.WEEKEND) or (unit <= DAY and unknown & WEEK_FIELD and not unknown & DAY_FIELD):
        year, week, weekday = to_iso_week(value.start)
        date = f"{_format_year(year, unknown & YEAR_FIELD)}-W{'XX' if unknown & WEEK_FIELD else f'{week:02}'}"
        date += "" if unit is WEEK else "-WE" if unit is Unit.WEEKEND else f"-{weekday}"
    elif unit > Unit.MONTH:
        return f"{_format_year(year, unknown & YEAR_FIELD)}-{_format_part_of_year(unit, month, unknown)}"
    else:
        date = f"{_format_year(year, unknown & YEAR_FIELD)}-{'XX' if unknown & MONTH_FIELD else f'{month:02}'}"
        date += "" if unit > DAY else "-XX" if unknown & DAY_FIELD else f"-{day:02}"
    return date if unit >= DAY else f"{date}T{_format_time(value)}"


def _format_part_of_year(unit: Unit, month: int, unknown: int) -> str:
    is_known = not unknown & OWN_FIELD[unit]
    if unit is Unit.SEASON:
        return SEASON_CODES[month // 3 - 1] if is_known else "XX"
    return f"{'Q' if unit is Unit.QUARTER else 'H'}{(month - 1) // MONTHS_IN[unit] + 1 if is_known else 'X'}"


def _format_time(value: Range) -> str:
    if value.unknown & TIME_FIELD:
        return "XX"
    if value.part:
        return value.part.code
    zone = value.zone if value.zone and value.zone[0] in "Z+-" else ""
    return _format_clock(value.start)[: {HOUR: 2, Unit.MINUTE: 5}.get(value.unit)] + zone


def _format_clock(instant: int) -> str:
    minutes, second = divmod(instant % DAY_SECONDS, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{second:02}"


def format_interval(value: Range) -> tuple[str, str] | None:
    """Return the half-open bounds of `value` as ISO 8601 dates or date-times; None if it has unknown fields."""
    if value.unknown & FIELDS[value.unit]:
        return None
    return _format_instant(value.start, value), _format_instant(value.end, value)


def _format_instant(instant: int, value: Range) -> str:
    year, month, day = to_year_month_day(instant)
    date = f"{year:04}-{month:02}-{day:02}" if 0 <= year <= 9999 else f"{year:+05}-{month:02}-{day:02}"
    return (
        date
        if value.unit >= DAY
        else f"{date}T{_format_clock(instant)}{_format_utc_offset(value.zone, instant) if value.zone else ''}"
    )


def is_zone(zone: str) -> bool:
    """Return True if `zone` is a valid value of `Range.zone`."""
    if "/" not in zone:
        return _FIXED_ZONE.fullmatch(zone) is not None
    from zoneinfo import available_timezones

    return zone in available_timezones()


def _format_utc_offset(zone: str, instant: int) -> str:
    if "/" not in zone:
        return zone.removeprefix("UTC") or "Z"
    from zoneinfo import ZoneInfo

    if not 1900 < to_year_month_day(instant)[0] < 9999:
        return ""
    local = (datetime.min + timedelta(seconds=instant)).replace(tzinfo=ZoneInfo(zone))
    return local.isoformat()[len("2024-03-13T00:00:00") :]

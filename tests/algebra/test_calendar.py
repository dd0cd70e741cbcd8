from datetime import date, datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given
from hypothesis import strategies as st

from cas_timex.algebra.calendar import (
    DAY_SECONDS,
    Unit,
    advance_instant,
    get_unit_index,
    get_unit_start,
    to_instant,
    to_iso_week,
    to_year_month_day,
)

moments = st.datetimes(datetime(200, 1, 1), datetime(9800, 1, 1)).map(lambda moment: moment.replace(microsecond=0))


def to_seconds(moment):
    return (moment - datetime.min) // timedelta(seconds=1)


@given(st.dates())
def test_days_and_weeks_agree_with_datetime(day):
    at = to_instant(day.year, day.month, day.day)
    assert at == (day - date.min).days * DAY_SECONDS
    assert to_year_month_day(at) == to_year_month_day(at + DAY_SECONDS - 1) == (day.year, day.month, day.day)
    assert to_iso_week(at) == tuple(day.isocalendar())


@given(moments, st.integers(-150, 150), st.sampled_from(["second", "minute", "hour", "day", "week", "month", "year"]))
def test_advancing_agrees_with_dateutil(moment, amount, unit):
    expected = moment + relativedelta(**{f"{unit}s": amount})
    assert advance_instant(to_seconds(moment), amount, Unit[unit.upper()]) == to_seconds(expected)


@given(st.integers(to_instant(-9000), to_instant(9999)), st.sampled_from([u for u in Unit if u is not Unit.WEEKEND]))
def test_units_partition_the_timeline(at, unit):
    index = get_unit_index(unit, at)
    assert get_unit_start(unit, index) <= at < get_unit_start(unit, index + 1)


@given(st.integers(-9000, 0))
def test_years_before_the_common_era_have_gregorian_lengths(year):
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    assert to_instant(year + 1) - to_instant(year) == (365 + is_leap) * DAY_SECONDS
    assert to_year_month_day(to_instant(year, 3, 15)) == (year, 3, 15)


def test_1900_had_no_leap_day():
    with pytest.raises(ValueError, match="day"):
        to_instant(1900, 2, 29)

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fuzz.timex_grammar import TIMEX_GRAMMAR
from cas_timex.algebra.calendar import Unit, to_instant
from cas_timex.algebra.durations import make_unit_duration, make_vague_duration, multiply_duration
from cas_timex.algebra.formatting import format_interval, format_value, get_timex_type
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Recurrence, get_enclosing_range

point_units = st.sampled_from([unit for unit in Unit if unit is not Unit.TIMEOFDAY])
instants = st.integers(to_instant(2), to_instant(9998))
units = st.sampled_from(Unit).map(make_unit_duration)
durations = units.map(make_vague_duration) | st.builds(
    multiply_duration, st.integers(1, 5000) | st.sampled_from([0.5, 1.25, 2.5, 0.1]), units
)


@given(point_units, instants)
def test_formatted_range_round_trips(unit, at):
    assert parse_range(format_value(get_enclosing_range(unit, at))) == get_enclosing_range(unit, at)


@given(
    st.sampled_from([Unit.YEAR, Unit.MONTH, Unit.DAY, Unit.MINUTE]), st.integers(to_instant(-8000), to_instant(1) - 1)
)
def test_a_range_before_the_common_era_parses_back(unit, at):
    assert format_value(get_enclosing_range(unit, at)).startswith("BC")
    assert parse_range(format_value(get_enclosing_range(unit, at))) == get_enclosing_range(unit, at)


@given(
    st.builds(get_enclosing_range, point_units, instants, st.integers(0, 255))
    | durations
    | st.builds(Recurrence, durations),
    st.sampled_from(["timex3", "timex2"]),
)
def test_every_value_is_in_the_timex_grammar(value, scheme):
    assert TIMEX_GRAMMAR[get_timex_type(value)].fullmatch(format_value(value, scheme))


@pytest.mark.parametrize("value", ["2024-13", "2024-03-32", "2024-W54", "2024-03-13T25:00", "P", "PT", "P3", "Friday"])
def test_timex_grammar_rejects_invalid_values(value):
    assert not any(pattern.fullmatch(value) for pattern in TIMEX_GRAMMAR.values())


@given(st.dates(date(2, 1, 1), date(9998, 1, 1)))
def test_a_week_has_its_iso_name_and_half_open_bounds(day):
    week = get_enclosing_range(Unit.WEEK, to_instant(day.year, day.month, day.day))
    monday = day - timedelta(day.weekday())
    assert format_value(week) == "{:04}-W{:02}".format(*day.isocalendar())
    assert format_interval(week) == (monday.isoformat(), (monday + timedelta(7)).isoformat())


@pytest.mark.parametrize(
    ("value", "start", "end"),
    [
        ("199", "1990-01-01", "2000-01-01"),
        ("2023-WI", "2023-12-01", "2024-03-01"),
        ("2024-H2", "2024-07-01", "2025-01-01"),
        ("2020-W53-WE", "2021-01-02", "2021-01-04"),
        ("1942-06-XX", "1942-06-01", "1942-07-01"),
        ("BC0044", "-0043-01-01", "-0042-01-01"),
        ("2024-02-29TNI", "2024-02-29T21:00:00", "2024-03-01T06:00:00"),
        ("2024-03-13T23:59+02:00", "2024-03-13T23:59:00+02:00", "2024-03-14T00:00:00+02:00"),
    ],
)
def test_bounds(value, start, end):
    assert format_interval(parse_range(value)) == (start, end)


@pytest.mark.parametrize(
    "value", ["", "P3W", "PRESENT_REF", "XXXX-03-13", "2023-02-29", "2023-W53", "2024-Q5", "2024T10"]
)
def test_value_without_a_range_parses_to_none(value):
    assert parse_range(value) is None

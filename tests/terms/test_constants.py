"""Tables 1 and 2 of the UWTime paper, said on Wednesday 13 March 2024."""

import calendar

import pytest

from cas_timex.algebra.formatting import format_value, get_timex_type
from cas_timex.algebra.parsing import parse_range
from cas_timex.terms.compilation import compile_term
from cas_timex.terms.context import Context
from cas_timex.terms.syntax import parse_term
from cas_timex.terms.types import infer_type

TODAY = parse_range("2024-03-13")


def resolve_term(source, reference=TODAY, **choices):
    return format_value(compile_term(parse_term(source)).resolve(Context(reference, reference, **choices)))


def parse_cases(text):
    return [tuple(part.strip() for part in line.split("=")) for line in text.strip().splitlines()]


DURATIONS = {
    **{"second": "PT1S", "minute": "PT1M", "hour": "PT1H", "timeofday": "P1NI", "day": "P1D", "month": "P1M"},
    **{"season": "P3M", "quarter": "P1Q", "weekend": "P1WE", "week": "P1W", "year": "P1Y"},
    **{"decade": "P10Y", "century": "P100Y"},
}
SEQUENCES = {
    **{name.lower(): f"2024-03-{11 + number}" for number, name in enumerate(calendar.day_name)},
    **{name.lower(): f"2024-{number:02}" for number, name in enumerate(calendar.month_name) if name},
    **{"winter": "2024-WI", "spring": "2024-SP", "summer": "2024-SU", "fall": "2024-FA"},
    **{part: f"2024-03-13T{part[:2].upper()}" for part in ("night", "morning", "afternoon", "evening")},
}


@pytest.mark.parametrize(("name", "expected"), DURATIONS.items())
def test_duration_constants(name, expected):
    assert (infer_type(name, {}), resolve_term(name)) == ("Duration", expected)


@pytest.mark.parametrize(("name", "expected"), SEQUENCES.items())
def test_sequence_constants(name, expected):
    assert (infer_type(name, {}), resolve_term(f"this({name}, ref_time)")) == ("Sequence", expected)


@pytest.mark.parametrize(
    ("source", "expected"),
    parse_cases("""
    ref_time = 2024-03-13
    present = PRESENT_REF
    future = FUTURE_REF
    past = PAST_REF
    unknown = PXX
    times(3, day) = P3D
    some(day) = PXD
    previous(seq(year), ref_time) = 2023
    this(friday, ref_time) = 2024-03-15
    next(seq(month), ref_time) = 2024-04
    next(friday, ref_time) = 2024-03-22
    nearest_forward(seq(weekend), ref_time) = 2024-W11-WE
    nearest_forward(monday, ref_time) = 2024-03-18
    nearest_backward(friday, ref_time) = 2024-03-08
    nth(2, seq(quarter), seq(year)) = 2024-Q2
    nth(2, seq(quarter)) = 2024-Q2
    nth(192, seq(decade)) = 192
    nth(-1, monday, may) = 2024-05-27
    intersect(june, nth(28, seq(day), seq(month))) = 2024-06-28
    intersect(nth(10, seq(hour), seq(day)), nth(31, seq(minute), seq(hour))) = 2024-03-13T09:30
    shift(ref_time, times(-1, times(1, week)), temp_d) = 2024-W10
    shift(ref_time, times(-13, day), day) = 2024-02-29
    shift(ref_time, times(20, day), month) = 2024-04
    times(times(1, 100), day) = P100D
    times(plus(20, 4), hour) = PT24H
    times(1.5, hour) = PT1H30M
    every(seq(day)) = P1D
    every(monday) = XXXX-WXX-1
    bc(nth(500, seq(year))) = BC0500
    easter = 2024-03-31
    orthodox_easter = 2024-05-05
    holiday("Thanksgiving Day", "US") = 2024-11-28
    """),
)
def test_functions_and_the_other_constants(source, expected):
    assert resolve_term(source) == expected


def test_every_makes_a_set():
    assert get_timex_type(compile_term(parse_term("every(seq(day))")).resolve(Context())) == "SET"


def test_temp_d_is_the_granularity_of_the_origin_or_of_the_delta():
    source, january = "shift(ref_time, times(-2, year), temp_d)", parse_range("2002-01")
    assert [resolve_term(source, january, origin_granularity=choice) for choice in (True, False)] == ["2000-01", "2000"]


def test_unstated_fields_are_unknown_without_a_reference():
    values = [
        format_value(compile_term(parse_term(source)).resolve(Context()))
        for source in ("friday", "date(6, 28)", "ref_time")
    ]
    assert values == ["XXXX-WXX-5", "XXXX-06-28", "XXXX-XX-XX"]


@pytest.mark.parametrize(
    "source",
    [
        "intersect(monday, tuesday)",
        "intersect(june, july)",
        "date(2, 30)",
        "intersect(date(2, 29), nth(2023, seq(year)))",
        "nth(13, seq(month))",
        "nth(6, friday, seq(month))",
        "nth(0, seq(year))",
        "clock(dial(25, 0))",
        "pm(dial(5, 60))",
        "seq(times(2, day))",
        "shift(ref_time, times(9000, year), year)",
        'holiday("No Such Day", "US")',
        'holiday("No Such Day", "Atlantis")',
    ],
)
def test_impossible_meanings_have_no_value(source):
    assert compile_term(parse_term(source)) is None


def test_anchor_is_looked_up_in_the_context():
    source = 'shift(anchor("surgery"), times(3, day), day)'
    meaning = compile_term(parse_term(source))
    assert (meaning.anchor_name, meaning.is_absolute, meaning.uses_reference) == ("surgery", False, False)
    assert resolve_term(source, anchors={"surgery": parse_range("2024-02-27")}) == "2024-03-01"
    assert resolve_term(source, anchors={"admission": TODAY}) == "XXXX-XX-XX"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("times(2, day)", True),
        ("next(seq(week), ref_time)", True),
        ("nth(1992, seq(year))", False),
        ("next(seq(day), dct)", False),
        ("moved(easter, day)", False),
    ],
)
def test_names_unit(source, expected):
    assert compile_term(parse_term(source)).names_unit is expected

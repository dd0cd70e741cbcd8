from datetime import datetime
from itertools import islice

import pytest
from dateutil.rrule import rrulestr

import cas_timex

# A Wednesday.
START = datetime(2024, 3, 13)


def find_first_set(phrase, **options):
    return next(timex for timex in cas_timex.tag(f"We meet {phrase}.", START.date(), **options) if timex.type == "SET")


def expand_rule(rule, count):
    return [
        f"{occurrence:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        for occurrence in islice(rrulestr(rule, dtstart=START), count)
    ]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("every other Thursday", ["2024-03-14", "2024-03-28", "2024-04-11"]),
        ("every two weeks on Thursday", ["2024-03-14", "2024-03-28", "2024-04-11"]),
        ("the first Monday of each month", ["2024-04-01", "2024-05-06", "2024-06-03"]),
        ("on the last Friday of every month at 3pm", ["2024-03-29 15:00", "2024-04-26 15:00", "2024-05-31 15:00"]),
        ("on the last day of each month", ["2024-03-31", "2024-04-30", "2024-05-31"]),
        ("on the 15th of each month", ["2024-03-15", "2024-04-15"]),
        ("on the last business day of each quarter", ["2024-03-29", "2024-06-28", "2024-09-30"]),
        ("every weekday at 9:15", ["2024-03-13 09:15", "2024-03-14 09:15", "2024-03-15 09:15", "2024-03-18 09:15"]),
        ("q8h", ["2024-03-13", "2024-03-13 08:00", "2024-03-13 16:00", "2024-03-14"]),
        ("every 90 minutes", ["2024-03-13", "2024-03-13 01:30"]),
        ("quarterly", ["2024-03-13", "2024-06-13"]),
        ("once a week", ["2024-03-13", "2024-03-20"]),
        ("every Friday through Sunday", ["2024-03-15", "2024-03-16", "2024-03-17", "2024-03-22"]),
        ("every Monday and Wednesday at 9am", ["2024-03-18 09:00", "2024-03-25 09:00"]),
        ("every year on the second Sunday in May", ["2024-05-12", "2025-05-11"]),
        ("every Thanksgiving", ["2024-11-28", "2025-11-27"]),
        ("on 1 April each year", ["2024-04-01", "2025-04-01"]),
    ],
)
def test_a_rule_expands_to_the_occurrences(phrase, expected):
    assert expand_rule(find_first_set(phrase).rrule, len(expected)) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("every Monday at 9am until March 25, 2024", ["2024-03-18 09:00", "2024-03-25 09:00"]),
        ("every Monday until March 25, 2024", ["2024-03-18", "2024-03-25"]),
        ("daily for 3 days", ["2024-03-13", "2024-03-14", "2024-03-15"]),
    ],
)
def test_rule_has_the_stated_end(phrase, expected):
    assert expand_rule(find_first_set(phrase).rrule, 10) == expected


@pytest.mark.parametrize("phrase", ["twice a week", "3 days each week", "every few days", "every Easter"])
def test_a_set_that_no_rule_expresses_has_none(phrase):
    assert find_first_set(phrase).rrule is None


def test_the_day_of_a_set_shares_its_rule():
    rules = {timex.rrule for timex in cas_timex.tag("We meet biweekly on Fridays.", START.date())}
    assert rules == {"FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"}


def test_days_per_week_are_one_set():
    assert [(t.type, t.value, t.freq) for t in cas_timex.tag("She works 3 days each week.")] == [("SET", "P1W", "3D")]


def test_a_fiscal_schedule_follows_the_option():
    timex = find_first_set("on the last day of each fiscal year", fiscal_year_start=10)
    assert expand_rule(timex.rrule, 2) == ["2024-09-30", "2025-09-30"]

import pytest

import cas_timex

DCT = "2024-03-13"
AGREEMENT = 'This Agreement is made on March 1, 2024 (the "Effective Date"). '


def get_bounds(text, dct=DCT, **options):
    return [tuple(period.interval) for period in cas_timex.tag(text, dct, **options).periods]


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
def test_a_period_names_its_words_and_its_time_expressions(pipeline):
    timexes = cas_timex.tag(
        "In 2020 we said it would be shut from 1 March 2025 to 30 June 2025.", DCT, pipeline=pipeline
    )
    (period,) = timexes.periods
    assert (period.text, period.interval) == ("from 1 March 2025 to 30 June 2025", ("2025-03-01", "2025-07-01"))
    assert [timex.text for timex in timexes if timex.id in period.timexes] == ["1 March 2025", "30 June 2025"]


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("He served between 1990 and 1995.", "1990-01-01", "1996-01-01"),
        ("He was the king of Spain (1914\u20131918).", "1914-01-01", "1919-01-01"),
        ("It grew from the 1960s to the 1980s.", "1960-01-01", "1990-01-01"),
        ("It was shut from November 2022 until February 2023.", "2022-11-01", "2023-03-01"),
        ("The fair will run 3-9 June.", "2024-06-03", "2024-06-10"),
        ("We will meet 9am-1pm on 2 April.", "2024-04-02T09:00:00", "2024-04-02T13:00:00"),
        ("We will meet on 2 April from 9am to 1pm.", "2024-04-02T09:00:00", "2024-04-02T13:00:00"),
        ("It will be down on Friday 10pm-2am.", "2024-03-15T22:00:00", "2024-03-16T02:00:00"),
        ("The call is 9-11 am EST tomorrow.", "2024-03-14T09:00:00-05:00", "2024-03-14T11:00:00-05:00"),
        ("The lease starts on 1 May 2022 and ends on 30 April 2024.", "2022-05-01", "2024-05-01"),
        ("It covers claims made after 1 May 2022 and before 1 June 2022.", "2022-05-02", "2022-06-01"),
        ("Interest runs from 1 May 2022 to but excluding 1 June 2022.", "2022-05-01", "2022-06-01"),
        ("She has lived here since 2019.", "2019-01-01", None),
        ("He worked there from 2019 onwards.", "2019-01-01", None),
        ("He has worked there from 2019 to the present.", "2019-01-01", None),
        ("She was the CEO (Jan 2015 - Present).", "2015-01-01", None),
        ("Year Ended December 31, 2023", "2023-01-01", "2024-01-01"),
        ("Sales rose in the six-month periods ended June 30, 2023.", "2023-01-01", "2023-07-01"),
        ("The offer is valid until 15 March 2024.", None, "2024-03-16"),
        ("Sales rose in the nine months ended September 30, 2023.", "2023-01-01", "2023-10-01"),
        ("Sales rose in the fiscal year ended June 30, 2023.", "2022-07-01", "2023-07-01"),
        ("Sales rose in the quarter ended February 29, 2020.", "2019-12-01", "2020-03-01"),
        ("Sales rose in the quarter ended December 30, 2017.", "2017-10-01", "2017-12-31"),
        ("Sales rose in the first nine months of 2023.", "2023-01-01", "2023-10-01"),
        ("The lease runs for two years from 1 May 2022.", "2022-05-01", "2024-05-01"),
        ("The term is two years commencing on 1 May 2022.", "2022-05-01", "2024-05-01"),
        ("It will be shut starting 1 May 2024 for two weeks.", "2024-05-01", "2024-05-15"),
        ("Pay within 30 days of 1 May 2024.", "2024-05-01", "2024-06-01"),
        ("Please reply within 5 business days.", DCT, "2024-03-21"),
        ("Prices rose over the past three years.", "2021-03-13", "2024-03-14"),
        ("Prices will rise in the next 10-14 days.", DCT, "2024-03-28"),
        (AGREEMENT + "Buyer shall pay within 30 days of the Effective Date.", "2024-03-01", "2024-04-01"),
        (AGREEMENT + "It lasts for two years from the Effective Date.", "2024-03-01", "2026-03-01"),
        (AGREEMENT + "Give notice no later than 10 days before the Effective Date.", None, "2024-02-21"),
    ],
)
def test_bounds_are_half_open(text, start, end):
    assert get_bounds(text) == [(start, end)]


@pytest.mark.parametrize(
    "text",
    [
        "We met on Friday for lunch.",
        "We met on Monday for two hours.",
        "He won in 1990 and 1995.",
        "The meeting was moved from Monday to Friday.",
        "Recovery takes 4 to 6 weeks.",
        "Prices rose over the past few years.",
        "Buyer shall pay within 30 days of the Closing Date.",
        "If it breaks, return it within 30 days.",
        "He was ill for the last two years of his life.",
        "It is due a week from tomorrow.",
    ],
)
def test_text_without_a_dated_period_has_none(text):
    assert get_bounds(text) == []


@pytest.mark.filterwarnings("ignore::cas_timex.MissingDctWarning")
def test_an_unknown_end_is_not_an_open_end():
    assert get_bounds("It is shut from March 1 to June 30, and was for the past three years.", None) == []


def test_each_length_pairs_with_each_last_day():
    assert set(get_bounds("Sales rose in the three and nine months ended September 30, 2023 and 2022.")) == {
        (f"{year}-{month}-01", f"{year}-10-01") for year in (2022, 2023) for month in ("01", "07")
    }


def test_the_callers_anchor_overrides_the_definition():
    text = AGREEMENT + "Buyer shall pay within 30 days of the Effective Date."
    assert get_bounds(text, anchors={"Effective Date": "2024-04-01"}) == [("2024-04-01", "2024-05-02")]


@pytest.mark.parametrize(("country", "last_day", "end"), [("US", "07-09", "07-10"), ("GB", "07-08", "07-09")])
def test_business_days_skip_the_holidays_of_the_country(country, last_day, end):
    text = "Pay within 5 business days of the Closing Date."
    options = {"holiday_country": country, "anchors": {"Closing Date": "2024-07-01"}}
    assert get_bounds(text, **options) == [("2024-07-01", f"2024-{end}")]
    (timex,) = cas_timex.tag("It ships 5 business days from today.", "2024-07-01", holiday_country=country)
    assert timex.value == f"2024-{last_day}"


def test_business_days_skip_an_observed_holiday():
    (timex,) = cas_timex.tag("It shipped two business days ago.", "2021-07-06")
    assert timex.value == "2021-07-01"


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the second quarter of 2025", ("2025-01-01", "2025-04-01")),
        ("the first half of 2025", ("2024-10-01", "2025-04-01")),
        ("the second calendar quarter of 2025", ("2025-04-01", "2025-07-01")),
        ("May 2025", ("2025-05-01", "2025-06-01")),
    ],
)
def test_the_fiscal_year_governs_numbered_quarters(phrase, expected):
    (timex,) = cas_timex.tag(f"Revenue rose in {phrase}.", "2025-08-01", fiscal_year_start=10)
    assert timex.interval == expected


def test_a_range_of_quarters_follows_the_fiscal_year():
    assert get_bounds("It ran from Q1 2025 to Q2 2025.", fiscal_year_start=10) == [("2024-10-01", "2025-04-01")]

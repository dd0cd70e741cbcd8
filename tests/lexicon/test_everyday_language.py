"""The values of common phrases in the default pipeline. 2024-03-13 is a Wednesday."""

import pytest

from cas_timex import tag

DCT = "2024-03-13"


def get_tagged_values(text, dct=DCT, **options):
    return [timex.value for timex in tag(text, dct, **options)]


def expand_cases(*groups):
    return [(phrase, value) for value, *phrases in groups for phrase in phrases]


@pytest.mark.parametrize(
    ("phrase", "value"),
    expand_cases(
        ("2019-08-05", "5 August 2019", "August 5, 2019", "Aug. 5th, 2019", "the fifth of August, 2019", "2019-08-05"),
        ("2019-08-05", "05-Aug-2019", "5-Aug-19", "2019/08/05", "20190805", "Monday, 5 Aug 2019", "AUGUST 5 2019"),
        ("2019-08-25", "25/08/2019", "8/25/2019", "25.08.2019", "8/25/19", "25\u00a0August\r\n2019"),
        (
            "2019-08",
            "August 2019",
            "Aug-2019",
            "08/2019",
            "August of 2019",
            "mid-August 2019",
            "the end of August 2019",
        ),
        ("1986", "1986", "'86", "nineteen eighty-six", "the year 1986"),
        ("2019-Q3", "Q3 2019", "3Q19", "the third quarter of 2019"),
        ("2023-H1", "the first half of last year", "H1 2023"),
        ("197", "the 1970s", "the seventies", "the late 1970s"),
        ("17", "the eighteenth century", "the 18th century"),
        ("BC0044", "44 BC", "44 B.C.", "44 BCE"),
        ("2021-W02", "the second week of 2021", "week 2 of 2021", "2021-W02"),
        (
            "2019-11-28",
            "Thanksgiving 2019",
            "the fourth Thursday of November 2019",
            "the last Thursday in November 2019",
        ),
        ("2020-04-10", "Good Friday 2020"),
        ("2024-03-11", "two days ago", "2 days ago", "the day before yesterday", "last Monday", "Monday this week"),
        ("2024-02-06", "the 6th of last month"),
        ("2024-W10-WE", "last weekend"),
        ("2023-SU", "last summer", "the summer of 2023"),
        ("2024-03-12TNI", "last night", "yesterday night"),
        ("2024-03-12T21:40", "9:40 pm yesterday", "9.40pm yesterday", "twenty to ten last night", "21:40 on 12 March"),
        ("2023-08-17T06:42:19Z", "2023-08-17T06:42:19Z"),
        ("2023-08-17T06:42:19+02:00", "2023-08-17T06:42:19+02:00", "Thu, 17 Aug 2023 06:42:19 +0200"),
        ("2023-08-17T06:42:19", "2023-08-17 06:42:19", "Thu Aug 17 06:42:19 2023", "17/Aug/2023:06:42:19"),
    ),
)
def test_past_times(phrase, value):
    preposition = "" if phrase.startswith(("last", "yester")) or phrase.endswith("ago") else "by "
    assert get_tagged_values(f"It had happened {preposition}{phrase}, they said.") == [value]


@pytest.mark.parametrize(
    ("phrase", "value"),
    expand_cases(
        ("2024-03-14", "tomorrow", "tmrw", "on Thursday"),
        ("2024-03-23", "in ten days", "ten days from now", "on the 23rd", "a week from Saturday"),
        ("2024-03-21", "a week from tomorrow", "on Thursday next week", "next week Thursday"),
        ("2024-W13", "the week after next"),
        ("2024-04", "next month", "early next month", "in April"),
        ("2024-03-14T07:45", "at quarter to eight tomorrow morning", "tomorrow at 7:45am", "tomorrow morning at 7:45"),
        ("2024-03-15TAF", "on Friday afternoon", "on the afternoon of 15 March"),
        ("2024-03-14T00:00", "at midnight tonight"),
        ("2024-05-27", "on Memorial Day"),
    ),
)
def test_future_times(phrase, value):
    assert get_tagged_values(f"The parcel will arrive {phrase}.") == [value]


@pytest.mark.parametrize(
    ("phrase", "value"),
    expand_cases(
        ("PT1H30M", "an hour and a half", "1.5 hours", "1h 30m", "one hour and thirty minutes"),
        ("P3W2D", "three weeks and two days"),
        ("PT30M", "half an hour", "30 mins"),
        ("P2W", "a fortnight", "2 wks", "about two weeks"),
        ("PXM", "several months", "a few months"),
        ("P20Y", "two decades"),
    ),
)
def test_durations(phrase, value):
    assert [(t.type, t.value) for t in tag(f"The work lasted {phrase}.", DCT)] == [("DURATION", value)]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("every Monday", ("XXXX-WXX-1", "EVERY", None)),
        ("every other week", ("P2W", "EVERY", None)),
        ("twice a day", ("P1D", None, "2X")),
        ("every Friday at 9am", ("XXXX-WXX-5T09:00", "EVERY", None)),
        ("q8h", ("PT8H", "EVERY", None)),
    ],
)
def test_sets(phrase, expected):
    assert [(t.type, t.value, t.quant, t.freq) for t in tag(f"Take one tablet {phrase}.", DCT)] == [("SET", *expected)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The show ran from 3 to 7 May 2011.", ["2011-05-03", "2011-05-07"]),
        ("It was built between June and October 2009.", ["2009-06", "2009-10"]),
        ("She stayed from 28 December to 3 January 2019.", ["2018-12-28", "2019-01-03"]),
        ("The desk is open from 1 to 5 pm tomorrow.", ["2024-03-14T13:00", "2024-03-14T17:00"]),
        ("The desk is open 9 to 11 am on Friday.", ["2024-03-15T09:00", "2024-03-15T11:00"]),
        ("The course was held July 10-14, 2006.", ["2006-07-10", "2006-07-14"]),
        ("It rained on 21, 22 and 23 March 1947.", ["1947-03-21", "1947-03-22", "1947-03-23"]),
        ("Healing takes 4 to 6 weeks.", ["P4W", "P6W"]),
        ("The war lasted from 431 to 404 BC.", ["BC0431", "BC0404"]),
        ("He served in the war of 1914-18.", ["1914", "1918"]),
    ],
)
def test_range_ends_share_elided_words(text, expected):
    assert get_tagged_values(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We met on Friday.", ["2024-03-08"]),
        ("We will meet on Friday.", ["2024-03-15"]),
        ("We are going to meet on Monday.", ["2024-03-18"]),
        ("The hearing is scheduled for November.", ["2024-11"]),
        ("The hearing ended in November.", ["2023-11"]),
        ("They landed on 6 June 1944. The next day they moved inland.", ["1944-06-06", "1944-06-07"]),
        ("The siege began in November 1683. It was lifted in February.", ["1683-11", "1684-02"]),
        ("The firm was founded in 1921. It was sold last year.", ["1921", "2023"]),
        ("It was the first frost in ten years.", ["P10Y"]),
    ],
)
def test_context_disambiguates(text, expected):
    assert get_tagged_values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "You may march on.",
        "Wait in room 1998.",
        "It costs $2019, or 19.99 a piece.",
        "Give it a second look.",
        "Call 555-2012 and upgrade to version 3.10.12.",
        "They won 3-1 before 2000 people.",
        "We sat in the sun.",
        "The junk value was 31/31/2020.",
    ],
)
def test_non_temporal_text_is_not_tagged(text):
    assert tag(text, DCT) == []


def test_ambiguous_date_has_low_confidence_and_an_alternative():
    (timex,) = tag("It was signed on 03/04/2021.", DCT)
    assert (timex.value, [other.value for other in timex.alternatives]) == ("2021-03-04", ["2021-04-03"])
    assert timex.confidence < 0.7


def test_date_order_follows_the_document_unless_the_option_is_set():
    text = "It was signed on 03/04/2021 and cancelled on 25/04/2021."
    assert get_tagged_values(text) == ["2021-04-03", "2021-04-25"]
    assert get_tagged_values(text, day_first=False) == ["2021-03-04", "2021-04-25"]


def test_the_caller_may_set_the_direction():
    assert get_tagged_values("We met on Friday.", prefer="future") == ["2024-03-15"]
    assert get_tagged_values("We will meet on Friday.", prefer="past") == ["2024-03-08"]
    assert get_tagged_values("We met yesterday.", prefer="future") == ["2024-03-12"]


def test_holidays_follow_the_country():
    assert get_tagged_values("We met on Thanksgiving 2019.", holiday_country="CA") == ["2019-10-14"]
    assert get_tagged_values("We will meet on Waitangi Day.", holiday_country="NZ") == ["2025-02-06"]


def test_fiscal_year_has_the_number_of_its_end_year():
    (timex,) = tag("Sales rose in fiscal 2024.", DCT, fiscal_year_start=10)
    assert (timex.value, timex.interval) == ("2024", ("2023-10-01", "2024-10-01"))
    assert get_tagged_values("Sales are flat this fiscal year.", "2024-11-05", fiscal_year_start=10) == ["2025"]


def test_a_result_has_its_interval_anchor_and_modifier():
    first, second = tag("The ship left in early May 1912 and sank the following month.", DCT)
    assert (first.mod, first.interval, first.anchor) == ("START", ("1912-05-01", "1912-06-01"), None)
    assert (second.value, second.anchor.value, second.anchor.span) == ("1912-06", "1912-05", (first.begin, first.end))


def test_a_named_zone_goes_into_the_interval():
    (timex,) = tag("The call is at 3 pm ET on July 1, 2024.", DCT)
    assert (timex.value, timex.interval.start) == ("2024-07-01T15:00", "2024-07-01T15:00:00-04:00")


@pytest.mark.filterwarnings("ignore::cas_timex.MissingDctWarning")
def test_values_without_a_dct_are_underspecified():
    timexes = get_tagged_values("It broke yesterday, and it will be mended on 28 June.", None)
    assert timexes == ["XXXX-XX-XX", "XXXX-06-28"]


def test_min_confidence_filters():
    text = "It was signed on 03/04/2021, and it expired in May 2022."
    assert get_tagged_values(text, min_confidence=0.8) == ["2022-05"]


def test_timex2_has_its_own_extents_and_values():
    timexes = tag("After two decades of war, they met daily.", DCT, scheme="timex2")
    assert [(t.text, t.value) for t in timexes] == [("two decades of war", "P2DE"), ("daily", "XXXX-XX-XX")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The briefing will be Thursday 2-3pm.", ["2024-03-14T14:00", "2024-03-14T15:00"]),
        ("The audit will be next Tuesday 9-5.", ["2024-03-19T09:00", "2024-03-19T17:00"]),
        ("We will rehearse tomorrow from 10 to 11.", ["2024-03-14", "2024-03-14T10:00", "2024-03-14T11:00"]),
        ("The fair will run Monday through Wednesday.", ["2024-03-18", "2024-03-20"]),
        ("The bins are emptied every Monday and Thursday.", ["XXXX-WXX-1", "XXXX-WXX-4"]),
        ("Interest is paid each January 15 and July 15.", ["XXXX-01-15", "XXXX-07-15"]),
        ("The pool opens every Saturday from 10am to 1pm.", ["XXXX-WXX-6", "XXXX-WXX-6T10:00", "XXXX-WXX-6T13:00"]),
        ("Scans were repeated after 3, 6 and 12 months.", ["P3M", "P6M", "P12M"]),
        ("Orders fell in January, the biggest drop since March 2009.", ["2024-01", "2009-03"]),
    ],
)
def test_the_ends_of_a_range_or_list_agree(text, expected):
    assert get_tagged_values(text) == expected


def test_both_ends_of_a_dosing_range_are_sets():
    timexes = tag("Take one tablet every 4 to 6 hours.", DCT)
    assert [(t.text, t.type, t.value) for t in timexes] == [("every 4", "SET", "PT4H"), ("6 hours", "SET", "PT6H")]


@pytest.mark.parametrize(
    ("text", "phrase", "value"),
    [
        ("Either side may leave on sixty (60) days of notice.", "sixty (60) days", "P60D"),
        ("The film runs for an hour and a quarter.", "an hour and a quarter", "PT1H15M"),
        ("We last spoke two Fridays ago.", "two Fridays ago", "2024-03-01"),
        ("Wages are paid on the 25th of each month.", "the 25th of each month", "XXXX-XX-25"),
        ("It falls due on the last business day of March 2024.", "the last business day of March 2024", "2024-03-29"),
        ("Please reply by EOD Friday.", "EOD Friday", "2024-03-15"),
        ("The taxi will come tomorrow at 6 45 pm.", "tomorrow at 6 45 pm", "2024-03-14T18:45"),
        ("The bridge fell on the night of 9/10 May 1940.", "the night of 9/10 May 1940", "1940-05-09TNI"),
        ("He was crowned on 2 February 962.", "2 February 962", "0962-02-02"),
        ("It was their third title in four years.", "four years", "P4Y"),
    ],
)
def test_phrases_of_rare_shapes(text, phrase, value):
    assert [(timex.text, timex.value) for timex in tag(text, DCT)] == [(phrase, value)]


@pytest.mark.parametrize(
    "text",
    ["The helpline is staffed 24/7.", "The titre was 1:1280.", "It ships in 100+ languages.", "He is 5'11 tall."],
)
def test_numbers_of_other_kinds_stay_untagged(text):
    assert get_tagged_values(text) == []


@pytest.mark.parametrize("text", ["They won Saturday 3-1.", "They won Saturday, 2-0.", "They drew Saturday 1-1."])
def test_a_score_after_a_day_is_no_range_of_hours(text):
    assert get_tagged_values(text) == ["2024-03-09"]


def test_a_year_ends_a_range_as_a_time_of_day_only_after_another():
    assert get_tagged_values("The permit is valid from tomorrow to 2030.") == ["2024-03-14", "2030"]
    assert get_tagged_values("I will be away Friday 0745-1915.") == ["2024-03-15T07:45", "2024-03-15T19:15"]


def test_a_shift_by_seconds_counts_from_the_start_of_the_minute():
    assert get_tagged_values("It rang ten seconds ago.", "2024-03-13T10:00") == ["2024-03-13T09:59:50"]


def test_a_date_whose_day_equals_its_month_is_no_evidence_for_an_order():
    assert get_tagged_values("It ran from 03.05.2021 to 05.05.2021.") == ["2021-05-03", "2021-05-05"]


@pytest.mark.parametrize(
    ("dct", "text", "expected"),
    [
        ("2024-03-15", "It ships one business day from today.", "2024-03-18"),
        ("2024-03-16", "It ships five business days from today.", "2024-03-22"),
        ("2024-03-17", "It shipped two business days ago.", "2024-03-14"),
    ],
)
def test_business_days_skip_weekends(dct, text, expected):
    assert get_tagged_values(text, dct) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Paid 04/1 7/2021.", "2021-04-17"), ("Seen 12/0\n3/2021", "2021-12-03"), ("Sent 17.0 4.2021.", "2021-04-17")],
)
def test_numeric_date_with_white_space_in_its_second_field_is_one_mention(text, expected):
    assert get_tagged_values(text) == [expected]

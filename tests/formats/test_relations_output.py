import csv
import io
from datetime import UTC, date, datetime
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar
from lxml import etree

from cas_timex import Document, Pipeline
from cas_timex.cas import select
from cas_timex.cas.timex_layer import Layer
from cas_timex.formats.writers import FORMATS, Tagged

PIPELINE = Pipeline("uwtime,heideltime")
INTERVAL = "de.unihd.dbs.uima.types.heideltime.Timex3Interval"


def tag_text(text, dct="2024-03-13"):
    document = Document("a", text, dct)
    cas = PIPELINE.to_cas(document)
    PIPELINE.run_engines([cas])
    return Tagged("a", PIPELINE.from_cas(cas, document), cas, is_only_document=True)


def write_output(format_name, text, dct="2024-03-13"):
    format_ = FORMATS[format_name]
    return format_.header() + format_.write(tag_text(text, dct)) + format_.footer()


def read_events(text, dct="2024-03-13"):
    return Calendar.from_ical(write_output("ics", text, dct)).events


def read_timeml(text):
    root = etree.fromstring(write_output("timeml", text).encode())
    elements = {element.get("tid"): dict(element.attrib) for element in root.iter("TIMEX3")}
    references = root.xpath("//@anchorTimeID | //@beginPoint | //@endPoint")
    assert elements.keys() >= set(references)
    return elements


@pytest.mark.parametrize("format_name", [name for name in FORMATS if name != "ics"])
def test_no_format_loses_a_named_zone(format_name):
    assert "UTC-05:00" in write_output(format_name, "The call is tomorrow at 3 pm EST.")


def test_csv_has_the_sentence_the_event_the_period_and_the_rule():
    text = "=The shop closed from 2019 to 2020. We meet every Monday."
    first, _, weekly = csv.DictReader(io.StringIO(write_output("csv", text)))
    assert [first[name] for name in ("sentence", "event", "period", "period_start", "period_end")] == [
        *("'=The shop closed from 2019 to 2020.", "closed", "from 2019 to 2020", "2019-01-01", "2021-01-01")
    ]
    assert (weekly["rrule"], weekly["period"]) == ("FREQ=WEEKLY;BYDAY=MO", "")


def test_ics_has_one_event_for_a_period_and_one_for_a_zoned_time():
    fair, call = read_events("The fair will run 3-9 June. The call is tomorrow at 3 pm EST.")
    assert (fair.start, fair.end, fair["summary"]) == (
        date(2024, 6, 3),
        date(2024, 6, 10),
        "The fair will run 3-9 June.",
    )
    assert call.start == datetime(2024, 3, 14, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We meet every other Tuesday.", ["2024-03-19T00:00:00", "2024-04-02T00:00:00", "2024-04-16T00:00:00"]),
        (
            "We meet every Friday at 3 pm EST until March 22, 2024.",
            ["2024-03-15T15:00:00-05:00", "2024-03-22T15:00:00-05:00"],
        ),
        ("We meet every Monday at 9am IST until March 20, 2024.", ["2024-03-18T09:00:00+05:30"]),
        (
            "We meet every Friday at 9am London time from 29 March 2024 to 5 April 2024.",
            ["2024-03-29T09:00:00+00:00", "2024-04-05T09:00:00+01:00"],
        ),
    ],
)
def test_an_ics_rule_starts_at_its_first_occurrence(text, expected):
    (event,) = (event for event in read_events(text) if "rrule" in event)
    occurrences = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start)
    assert [occurrence.isoformat() for occurrence in islice(occurrences, 3)] == expected


def test_ics_omits_what_a_calendar_cannot_hold():
    assert read_events("Caesar died in 44 BC. We meet every Monday.", dct=None) == []


def test_text_cannot_add_lines_to_an_ics_event():
    (event,) = read_events("It closed on 1 May 2020 and\r\nEND:VEVENT; x, y")
    assert "END:VEVENT; x, y" in event["description"]


def test_timeml_names_the_anchor_of_a_relative_time():
    elements = read_timeml("It broke yesterday. She sailed on 10 April 1912 and sank five days later.")
    actual = [(elements[tid].get("temporalFunction"), elements[tid].get("anchorTimeID")) for tid in ("t1", "t2", "t3")]
    assert actual == [("true", "t0"), (None, None), ("true", "t2")]


def test_timeml_names_the_ends_of_a_length_and_of_a_range():
    elements = read_timeml("It rose in the nine months ended September 30, 2023. He served from 1990 to 1995.")
    assert elements["t1"]["endPoint"] == "t2"
    assert elements["t5"] == {"tid": "t5", "type": "DURATION", "value": "P6Y", "beginPoint": "t3", "endPoint": "t4"}
    assert read_timeml("It rose over the past three years.")["t1"]["endPoint"] == "t0"


def test_an_interval_is_not_read_back_as_a_mention():
    cas = tag_text("He served from 1990 to 1995.").cas
    layer = Layer.from_typesystem(cas.typesystem, INTERVAL.removesuffix("Interval"))
    assert [timex.text for timex in layer.read_timexes(cas)] == ["1990", "1995"]


def test_the_heideltime_adapter_writes_inclusive_intervals():
    closed, open_ended = select(tag_text("He served from 1990 to 1995, and has farmed since 2001.").cas, INTERVAL)
    features = ("TimexValueEB", "TimexValueLB", "TimexValueEE", "TimexValueLE", "beginTimex", "endTimex")
    assert [closed.get(name) for name in features] == [
        *("1990-01-01T00:00:00", "1990-12-31T23:59:59", "1995-01-01T00:00:00", "1995-12-31T23:59:59", "t1", "t2")
    ]
    assert [open_ended.get(name) for name in features] == [
        "2001-01-01T00:00:00",
        "2001-12-31T23:59:59",
        "",
        "",
        "t3",
        "",
    ]

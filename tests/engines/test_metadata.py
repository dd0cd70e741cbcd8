from datetime import UTC, date, datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cas_timex import Document, InputError, Pipeline
from cas_timex.analysis.dct import is_missing_dct, normalize_dct
from cas_timex.core.settings import Settings

DAY = "2024-03-13"


def detect_dct(text="Hello.", name="", own=None, **options):
    (document,) = Pipeline("metadata", **options).tag_all([Document(name, text, own)])
    return document.dct, document.dct_source


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *((w, DAY) for w in ("20240313", "2024/03/13", "13.03.2024", "3/13/2024", "13-Mar-2024", "2024-W11-3")),
        *((w, DAY) for w in ("March 13th, 2024", "WEDNESDAY 13 MARCH 2024", f"\ufeff{DAY}\u00a0", date(2024, 3, 13))),
        (np.datetime64(DAY), DAY),
        (np.datetime64(f"{DAY}T10:30:15", "ns"), f"{DAY}T10:30:15"),
        (np.datetime64(f"{DAY}T10:30:15.123456789"), f"{DAY}T10:30:15.123456"),
        ("04/04/2024", "2024-04-04"),
        ("2024-03-13 10:30", f"{DAY}T10:30"),
        ("2024-03-13T10:30:15.123Z", f"{DAY}T10:30:15.123Z"),
        ("20240313T103000Z", f"{DAY}T10:30:00+00:00"),
        ("Wed, 13 Mar 2024 10:30:00 +0100", f"{DAY}T10:30:00+01:00"),
        ("March 13, 2024 at 5pm EST", f"{DAY}T17:00:00-05:00"),
        (datetime(2024, 3, 13, 10, 30, tzinfo=UTC), f"{DAY}T10:30:00+00:00"),
    ],
)
def test_dct_formats_are_normalized(written, expected):
    assert normalize_dct(written) == expected


@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from(["%d %B %Y", "%a, %b %d, %Y", "%Y/%m/%d"]))
def test_a_formatted_day_round_trips(day, date_format):
    assert normalize_dct(day.strftime(date_format)) == day.isoformat()


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("03/04/2024", "could be 2024-03-04 or 2024-04-03"),
        ("03.04.2024", "could be"),
        ("3/13/24", "a year of four digits"),
        *((w, "not one that exists") for w in ("2023-02-29", "0000-01-01", f"{DAY}T25:00", f"{DAY}T10:30+99:00")),
        *((w, "not a full date") for w in ("", "2024-03", "March 13", "today", f"{DAY}T10-XX junk", f"{DAY} or so")),
        (20240313, "not a date"),
        (np.datetime64("2024-03"), "not a full date"),
        (np.datetime64("NaT", "ns"), "NaT is not a date"),
    ],
)
def test_an_ambiguous_or_invalid_dct_is_rejected(written, reason):
    with pytest.raises(InputError, match=reason):
        normalize_dct(written)


def test_not_a_time_is_a_missing_dct():
    assert all(map(is_missing_dct, [None, np.datetime64("NaT", "ns"), float("nan")]))
    assert not any(map(is_missing_dct, [np.datetime64(DAY), "NaT", date(2024, 3, 13)]))


def test_a_dct_is_parsed_with_the_configured_lexicon(tmp_path):
    lexicon = tmp_path / "months.lex"
    lexicon.write_text("lenzing :: MONTH :: march\n", encoding="utf-8")
    assert normalize_dct("13 Lenzing 2024", settings=Settings(lexicons=(lexicon,))) == DAY
    assert detect_dct("Date: 13 Lenzing 2024\nHello.", lexicons=[lexicon]) == (DAY, "dateline")
    with pytest.raises(InputError, match="not a full date"):
        normalize_dct("13 Lenzing 2024")


def test_the_precedence_of_the_sources():
    text, name = "Date: 4 April 2004\nHello.", "2003-03-03.txt"
    assert detect_dct(text, name, "2001-01-01", dct="2002-02-02") == ("2001-01-01", "document")
    assert detect_dct(text, name, dct="2002-02-02") == ("2002-02-02", "option")
    assert detect_dct(name=name) == ("2003-03-03", "name")
    assert detect_dct(text, name) == ("2004-04-04", "dateline")
    assert detect_dct() == (None, None)


@pytest.mark.parametrize(
    "name",
    [
        "notes_20240313.txt",
        "2023-01-01/2024_03_13.txt",
        "13 March 2024.txt",
        "AP20240313.01",
        "20240313",
        "2024-03-13.jsonl:2",
        "blog/2024/03/13/launch",
        "IMG_20240313_101500.txt",
        "minutes20240313.txt",
        "export-2025-06-30/2024-03-13-outage.md",
        "2024-03-13-backup-failure.md",
        "call 2024-03-13T10-30.txt",
    ],
)
def test_a_date_in_the_name(name):
    assert detect_dct(name=name) == (DAY, "name")


@pytest.mark.parametrize(
    "name",
    [
        "inv-20241399.txt",
        "03-04-2024.txt",
        "id120240313.txt",
        "report-2024.txt",
        "T-20010203",
        "JIRA-20010203.txt",
        "ticket_20010203",
        "#20010203",
        "a3f20150607bc9",
        "20150607bc9.txt",
        "20150607-1a2b-4c3d-8e9f-0123456789ab",
        "export-2025-06-30.csv:2",
        "tickets-2025-06-30.csv:2",
        "export-2025-06-30/a.txt",
        "project_2025-06-30_0930.zip/source/a.txt",
        "C:\\2025-06-30\\a.txt",
        "backup_20250630.txt",
        "smith_dob_19540302.txt",
        "2024-03-01_2024-03-31.txt",
    ],
)
def test_a_name_with_no_clear_date(name):
    assert detect_dct(name=name) == (None, None)


@pytest.mark.parametrize(
    "text",
    [
        "Date: 13 March 2024\r\nHello.",
        "From: Accounts\nSent: Wednesday, March 13, 2024 10:30 AM\n\nHello.",
        "Date: Wed, 13 Mar 2024 10:30:00 +0100 (CET)\n\nHello.",
        "LONDON, March 13, 2024 (Reuters) - Shares fell.",
        "NEW YORK, March 13, 2024 -- 2023 was a good year.",
        "Updated 15 March 2024\nPublished 13 March 2024\nShares fell.",
        "By Staff | March 13, 2024\nShares fell.",
        "March 13, 2024\n\nDear Sir,",
        "Exhibit 99.1\nAcme, Inc.\nphone: 555-0100\nFor Immediate Release: March 13, 2024\n\nAcme said so today.",
        "FOR IMMEDIATE RELEASE\nMarch 13, 2024\nAcme said so today.",
        "Sent: 13 March 2024\n\nAgreed.\n\n> Date: 1 March 2024\n> Shall we?",
        "From: Ann\nSent: 13 March 2024 10:30\n\nFYI\n\nFrom: Bo\nDate: 1 March 2024 09:00\nSubject: Plan\n\nHi.",
        "MEMORANDUM\n\nTo: Staff\nFrom: Ann\nDate: March 13, 2024\nRe: Parking\n\nHello.",
        "Date of birth\n2 March 1954\nDate of visit\n13 March 2024\nSeen today.",
        "# Board meeting 2024-03-13\n\nWe met.",
        "**Date:** 13 March 2024\nHello.",
        "Date:\t13 March 2024\tRef: 12\nHello.",
        "Ref: 12\tDate: 13 March 2024\nHello.",
        "Date: 13 March 2024    Our ref: 12\nHello.",
        "PARIS, 13 March 2024: Stocks fell.",
        "Date: 13 March 2024\u200b\nHello.",
        "---\ntitle: Notes\ndate: 2024-03-13\n---\nHello.",
        "DOB: 25/12/1980\nDate of service: 13 March 2024\nSeen today.",
    ],
)
def test_datelines(text):
    value, source = detect_dct(text)
    assert (value[:10], source) == (DAY, "dateline")


@pytest.mark.parametrize(
    "text",
    [
        "On 13 March 2024 the firm closed.",
        "13 March 2024",
        "Date of birth: 13 March 1980\nSeen today.",
        "Date of birth\n2 March 1954\nSeen today.",
        "DOB:\n\n2 March 1954\nSeen today.",
        "Policy expires\n2 March 2031\nPlease renew.",
        "Accounts for the year ended\n31 December 2023\nSales rose.",
        "Thanks.\n\n> Date: 1 March 2024\n> Shall we?",
        "FYI\n\n-----Original Message-----\nFrom: Bo\nSent: 1 March 2024 09:00\n\nHello.",
        "FYI\n\nFrom: Bo\nSent: 1 March 2024 09:00\nSubject: Plan\n\nHello.",
        "OK\n\nBo Lund\n03/21/2001 09:00 AM\nTo: Ann Roe/HOU/ACME@ACME\nSubject: Plan\n\nHello.",
        "You are invited to our party!\nDate: 5 May 2024\nBring a dish.",
        "Date: 1 March 2024\nDate: 2 March 2024\nHello.",
        "Due date: 13 March 2024\nPlease pay.",
        "Due\tdate: 13 March 2024\nPlease pay.",
        "13 March 1980: The firm opens.",
        "Deadline - March 13, 2024\nPlease pay.",
        "Expires | 13 March 2024\nPlease renew.",
        "Date: 03/04/2024\nHello.",
        "Abraham Lincoln (February 12, 1809 – April 15, 1865) was a lawyer.",
        "Ada Lovelace (10 December 1815 – 27 November 1852) was a mathematician.",
        "1 May 2020\nOpened.\n2 June 2021\nClosed.",
        "The firm was founded long ago in Leeds.\n13 March 1980\nIt grew.",
    ],
)
def test_dates_that_are_not_the_documents(text):
    assert detect_dct(text) == (None, None)


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Date: 13 March 2024\nHello.", "smith_19540302.txt", (DAY, "dateline")),
        ("DOB: 2 March 1954\nHello.", "smith_19540302.txt", (None, None)),
        ("Date: 03/04/2024\nHello.", "2024-04-03.txt", ("2024-04-03", "name")),
        ("Date: 03/04/2024\nHello.", "2020-01-01.txt", (None, None)),
        ("1 May 2020\nOpened\n2 June 2021\nClosed.", "2024-03-13.txt", (DAY, "name")),
        ("# Outage\n\n## 11 March 2024\n\nIt broke.", "2024-03-13.md", (DAY, "name")),
    ],
)
def test_a_name_never_contradicts_the_text(text, name, expected):
    assert detect_dct(text, name) == expected


def test_the_date_order_option_disambiguates_a_header():
    assert detect_dct("Date: 03/04/2024\nHello.", day_first=True) == ("2024-04-03", "dateline")

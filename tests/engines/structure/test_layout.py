"""Headings, lists, tables, fields, addresses and code."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from section_finding import find_sections, get_section_texts

from cas_timex.analysis.sections import Section, SectionKind


def test_headings_and_their_levels():
    text = (
        "Outage\n===\n\nCause\n---\nDisk.\n\n### 09:14\nIt filled.\n\nTIMELINE\nIt was long.\nMay 3\n- 14:05 alert\n"
        "**Saturday, May 4:**\n- 09:00 fixed\n\nNext steps\n\nBuy disks.\n\nThanks,\n\nAnn"
    )
    assert [(text[heading.begin : heading.end], heading.level) for heading in find_sections(text, "heading")] == [
        ("Outage", 1),
        ("Cause", 2),
        ("### 09:14", 3),
        ("TIMELINE", 7),
        ("May 3", 8),
        ("**Saturday, May 4:**", 8),
        ("Next steps", 9),
    ]


@pytest.mark.parametrize("day", ["2024-05-03", "5/3/24", "Friday", "Friday 3 May", "3 May 2024:", "[May 3rd]"])
def test_a_line_that_is_only_a_day_is_a_heading(day):
    assert get_section_texts(f"It broke twice.\n{day}\n14:05 alert fired", "heading") == [day]


def test_a_day_between_long_log_entries_is_a_heading():
    entry = "- 14:05 the alert fired again and the engineer on call restarted every broker"
    assert get_section_texts(f"May 3\n{entry}\nMay 4\n{entry}", "heading") == ["May 3", "May 4"]


def test_list_items_table_cells_and_fields():
    text = "Owner: Ann\n\n- one\n  more\n2) two\n14:05 three\n\n| When | What |\n|---|---|\n| May 3 | a fix |"
    assert get_section_texts(text, "list_item") == ["- one\n  more", "2) two", "14:05 three"]
    assert get_section_texts(text, "table_cell") == ["When", "What", "May 3", "a fix"]
    assert find_sections(text, "field") == [Section(0, 10, SectionKind.FIELD, "owner")]


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/pull/1999",
        "www.example.org/2020",
        "weekly.builds.example.org",
        "nightly.build.example.se",
        "may.day@example.org",
        "March/HOU/ACME@ACME",
        "/var/log/daily/2020",
        "C:\\Reports\\2020\\May",
        "logs/2020/weekly.txt",
    ],
)
def test_addresses(address):
    assert get_section_texts(f"It is at ({address}), I think.", "address") == [address]


@pytest.mark.parametrize(
    "text",
    [
        "Mon/Wed/Fri",
        "5 mg/day",
        "lunch@12:30",
        "at 3 p.m.on Friday",
        "7731904/2022-08-17",
        "From: Monday\nTo: Friday",
        "From: Monday, May 4\nTo: Friday, May 8",
        "To: noon, Friday",
    ],
)
def test_text_that_is_not_an_address(text):
    assert get_section_texts(text, "address") == []


def test_the_names_in_a_header_are_addresses():
    text = "From: April Weeks on May 4, 2020\nTo: Daily, Morgan;\nMay, Lee\nSubject: Friday"
    assert get_section_texts(text, "address") == ["April Weeks on ", "Daily, Morgan;\nMay, Lee"]
    assert get_section_texts("Cc: Weeks, Dana", "address") == ["Weeks, Dana"]


def test_a_numbered_link_is_an_address():
    assert get_section_texts("Fixed ([#1999](x)) in [May](y).", "address") == ["[#1999]"]


def test_code():
    text = "Run `sleep 5m`, he said, ``twice'' or `once' and `more'.\n```sh\n# daily\n```\nDone.\n```\nunclosed"
    assert get_section_texts(text, "code") == ["`sleep 5m`", "```sh\n# daily\n```"]
    assert get_section_texts(text, "heading") == []


@pytest.mark.parametrize("unit", ["To: a\n", "> ", "a.", "a/", "`a ", "| ", "surgery ", "a\t ", '"A ', "-", "1:"])
def test_long_repetitive_text_is_processed(unit):
    assert get_section_texts(unit * 10_000 + "\n\n# End", "heading")[-1] == "# End"


FRAGMENTS = [
    "\n", "\n\n", "> ", " ", "\t", "|", "```", "# ", "- ", "From: ", "To: ", "Sent: ", "Subject: ", "Ann wrote:",
    "-----Original Message-----", "3/4/2020 9:40 AM", "a@example.org", "surgery on ", "(12) ", "İ", ".",
]  # fmt: skip


@given(st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_sections_are_non_empty_spans_and_messages_nest(text):
    sections = find_sections(text)
    assert all(0 <= section.begin < section.end <= len(text) for section in sections)
    messages = [section for section in sections if section.kind == "message"]
    assert not any(first.begin < second.begin < first.end < second.end for first in messages for second in messages)

"""Quoted messages and their creation times."""

import pytest
from section_finding import find_sections

from cas_timex.cas import new_cas
from cas_timex.cas.sections import read_sections
from cas_timex.pipeline import Pipeline


def get_message_time(text, word, **options):
    """Return the creation time of the innermost message around `word`, or "outer" if there is none."""
    messages = [m for m in find_sections(text, "message", **options) if m.begin <= text.index(word) < m.end]
    return max(messages, key=lambda message: (message.begin, -message.end)).value if messages else "outer"


@pytest.mark.parametrize(
    "header",
    [
        "-----Original Message-----\nFrom: Roe, Ann\nSent: Tuesday, March 12, 2019 9:40 AM\nTo: Bo\nSubject: Pump\n\n",
        "From: Ann Roe\nSent: 12 March 2019 09:40\nTo: Bo\n\n",
        "> Date: 12 March 2019 09:40\n> From: Ann Roe\n> ",
        "________________\n**From:** Ann Roe\n**Sent:** March 12, 2019 9:40 AM\n**Subject:** Pump\n\n",
        "From: Ann Roe\r\n\r\nSent: Tuesday, March 12,\r\n2019 9:40 AM\r\nTo: Bo\r\n\r\nSubject: Pump\r\n\r\n",
        "----- Forwarded message -----\nFrom: Ann <a@example.org>\nDate: Tue, Mar 12, 2019 at 9:40\u202fAM\n\n",
        "Begin forwarded message:\n\n> From: Ann\n> Subject: Pump\n> Date: 12 March 2019 at 09:40\n> To: Bo\n>\n> ",
        "---- Forwarded by Bo Lund/HOU/ACME on 03/14/2019 \n10:12 AM ----\n\nAnn Roe\n03/12/2019 09:40 AM\nTo: Bo\n\n",
        "Ann <a@example.org> on 03/12/2019 09:40 \nAM\nPlease respond to Ann\nTo: Bo\ncc:\n\nSubject: Pump\n\n",
        "\tAnn Roe\n\tSent by: Cy\n\t03/12/19 09:40 AM\n\t\t\n\t\tTo: Bo Lund/HOU/ACME@ACME, Cy\nDay/HOU/ACME@ACME\n\n",
        "\tAnn Roe 03/12/2019 09:40 AM \t To: Bo Lund  cc:   Subject: Pump\n\n",
        "\tFrom:  Ann Roe      03/12/2019 09:40 AM\n\t\n\nSent by: Cy\nTo: Bo\nSubject: Pump\n\n",
        "From: Ann Roe on 03/12/2019 09:40 AM\nTo: Bo\nSubject: Pump\n\n",
        "-----Original Message-----\nFrom: Ann\n\n[mailto:a@example.org]\n\nSent: March 12, 2019 9:40 AM\nTo: Bo\n\n",
        "On Tue, Mar 12, 2019 at 9:40 AM Ann Roe <a@example.org> wrote:\n\n> ",
        "On Tue, Mar 12, 2019 at 9:40 AM, Ann Roe <\na@example.org>\nwrote:\n> ",
        "On 3/12/19 9:40 AM, Ann Roe wrote:\n",
        "On 3/12/19, 9:40 AM, Ann Roe wrote:\n> ",
        "On Mar 12, 2019, at 9:40 AM, Ann Roe wrote:\n\n",
        "On 12.03.2019 09:40, Ann Roe wrote:\n> ",
        "> On 12 Mar 2019, at 09:40, Ann Roe <a@example.org> wrote:\n>\n> ",
        "2019-03-12 9:40 Ann Roe <a@example.org>:\n> ",
        ">>> Ann Roe 03/12/19 09:40AM >>>\n",
    ],
)
def test_a_quoted_message_has_its_own_creation_time(header):
    text = f"Agreed.\n\n{header}Testing starts tomorrow."
    assert get_message_time(text, "Agreed") == "outer"
    assert get_message_time(text, "tomorrow") == "2019-03-12T09:40"


def test_each_message_of_a_flat_chain_ends_at_the_next():
    text = "Yes.\n\n" + "".join(f"From: Ann\nSent: {day} May 2020\nTo: Bo\n\nbody{day}\n\n" for day in (9, 6, 2))
    assert [get_message_time(text, f"body{day}") for day in (9, 6, 2)] == ["2020-05-09", "2020-05-06", "2020-05-02"]


def test_nested_quotations_return_to_the_outer_message():
    text = (
        "On 9 May 2020, Ann wrote:\n> On 6 May 2020, Bo wrote:\n> > alpha\n> bravo\n>> charlie\n\n"
        "delta\n\n>> echo\n> foxtrot\n\ngolf"
    )
    times = [get_message_time(text, word) for word in ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf")]
    assert times == ["2020-05-06", "2020-05-09", "2020-05-06", "outer", "2020-05-06", "2020-05-09", "outer"]


def test_a_rewrapped_line_stays_in_its_quotation():
    text = f"On 9 May 2020, Ann wrote:\n> {'word ' * 14}\ntomorrow\n> and more."
    assert get_message_time(text, "tomorrow") == "2020-05-09"


@pytest.mark.parametrize(
    ("timestamp", "dct", "expected"),
    [
        ("Mar 5, at 10:00", "2024-03-13", "2024-03-05T10:00"),
        ("Fri, Dec 29 at 4:15 PM", "2024-01-02", "2023-12-29T16:15"),
        ("Mar 5, at 10:00", None, None),
        ("3/5 at 10:00", "2024-06-13", None),
        ("5 March", "2024-03-13", None),
    ],
)
def test_header_without_a_year_precedes_the_dct(timestamp, dct, expected):
    assert get_message_time(f"Yes.\n\nOn {timestamp}, Ann wrote:\n> Come tomorrow.", "tomorrow", dct=dct) == expected


def test_nested_header_without_a_year_precedes_the_enclosing_message():
    text = "Yes.\n\nOn 9 May 2020 at 8:00, Ann wrote:\n> On May 6 at 10:00, Bo wrote:\n>> Come tomorrow."
    assert get_message_time(text, "tomorrow", dct="2024-03-13") == "2020-05-06T10:00"


@pytest.mark.parametrize(
    "header", ["Ann wrote:\n> ", "-----Original Message-----\nFrom: Ann\n\n", "From: Ann\nTo: Bo\nSubject: Pump\n\n"]
)
def test_an_undated_message_has_no_creation_time(header):
    assert get_message_time(f"Agreed.\n\n{header}Come tomorrow.", "tomorrow") is None


@pytest.mark.parametrize(
    "text",
    [
        "From: Ann\nTo: Bo\nSubject: Pump\n\nCome tomorrow.",
        "MEMO\n\nFrom: Ann\nTo: Bo\nRe: Pump\n\nCome tomorrow.",
        "Your flight is booked.\n\nFrom: London\nTo: Paris\nDate: 5 March 2024\n\nCheck in tomorrow.",
        "On 4 May 1865, Lincoln's secretary wrote:\n\nWe leave tomorrow.",
        "The log says:\n\n> It restarts tomorrow.",
        "```\nFrom: a@example.org\nDate: 5 March 2024\n```\nCome tomorrow.",
    ],
)
def test_text_without_a_quoted_message(text):
    assert get_message_time(text, "tomorrow") == "outer"


@pytest.mark.parametrize(
    ("evidence", "options", "expected"),
    [
        ("Yes.", {}, "2001-03-04"),
        ("Paid on 25/02/2001.", {}, "2001-04-03"),
        ("Yes.", {"day_first": True}, "2001-04-03"),
        ("Yes.", {"dct": "2001-04-04"}, "2001-04-03"),
        ("Paid on 25/02/2001.", {"dct": "2001-03-30"}, "2001-03-04"),
        ("Yes.", {"dct": "2001-09-01"}, "2001-03-04"),
    ],
)
def test_the_date_order_of_a_header_follows_the_evidence(evidence, options, expected):
    text = f"{evidence}\n\nFrom: Ann\nSent: 03/04/01\n\nCome tomorrow."
    assert get_message_time(text, "tomorrow", **options) == expected


def test_a_new_dct_redates_an_ambiguous_header():
    pipeline = Pipeline()
    cas = new_cas("Yes.\n\nFrom: Ann\nSent: 03/04/01\n\nCome tomorrow.", pipeline.typesystem)
    for dct, expected in [("2001-03-05", "2001-03-04"), ("2001-04-04", "2001-04-03")]:
        Pipeline(dct=dct).process(cas)
        assert [section.value for section in read_sections(cas) if section.kind == "message"] == [expected]

"""Statements that date an event or a defined term."""

import pytest
from section_finding import find_sections, get_section_texts

from cas_timex.analysis.sections import Section, SectionKind, normalize_anchor_name
from cas_timex.cas import new_cas
from cas_timex.cas.sections import read_sections, write_sections
from cas_timex.language import load_language
from cas_timex.pipeline import Pipeline


@pytest.mark.parametrize(
    ("text", "name", "date"),
    [
        ("Admission date: 3/4/2021", "admission", "3/4/2021"),
        ("DATE OF ADMISSION:\n03/04/21\n", "admission", "03/04/21"),
        ("Admit Date: 2021-03-04   Sex: F", "admission", "2021-03-04"),
        ("Admitted: 4 March 2021", "admission", "4 March 2021"),
        ("She was admitted to St. Mary's with chest pain on March 4.", "admission", "March 4"),
        ("He was admitted yesterday.", "admission", "yesterday"),
        ("On 4 March 2021, he was admitted with fever.", "admission", "4 March 2021"),
        ("He was discharged home on 3/9.", "discharge", "3/9"),
        ("Date of surgery: 11/17/2014", "surgery", "11/17/2014"),
        ("| Date of operation | 11/17/2014 |", "surgery", "11/17/2014"),
        ("Surgery was on June 6, 2022. A scan on June 9 was clear.", "surgery", "June 6, 2022"),
        ("Appendectomy 3/16/2015. He ate.", "surgery", "3/16/2015"),
        ("Total knee arthroplasty (16 March 2015) went well.", "surgery", "16 March 2015"),
        ("The hernia was repaired on 9/14/2012.", "surgery", "9/14/2012"),
        ("Bypass grafting took place on 2/15/2021.", "surgery", "2/15/2021"),
        ("She underwent a Whipple by Dr. Roe on May 7, 2018.", "surgery", "May 7, 2018"),
        ("On May 7 the patient underwent laparoscopic cholecystectomy.", "surgery", "May 7"),
        ("She was taken to the OR on 5/7/18.", "surgery", "5/7/18"),
        ("The aortic valve was replaced on 7 May 2018.", "surgery", "7 May 2018"),
        ("Spontaneous vaginal delivery on 5/7/2018.", "delivery", "5/7/2018"),
        ("s/p CABG x3 on 5/7/2018", "surgery", "5/7/2018"),
        ('It starts on June 1, 2021 (the "Effective Date").', "effective date", "June 1, 2021"),
        ("as of 1 June 2021 (hereinafter referred to as the “Start\nDate”)", "start date", "1 June 2021"),
        ("as of 1 June 2021 (the 'Start Date')", "start date", "1 June 2021"),
        ('"Closing Date" means June 28, 2002.', "closing date", "June 28, 2002"),
        ("The Maturity Date shall be the 1st day of May, 2030.", "maturity date", "1st day of May, 2030"),
        ("Effective Date: 1 June 2021", "effective date", "1 June 2021"),
        ("He came on Monday. He underwent colectomy the following day.", "surgery", "the following day"),
    ],
)
def test_anchors(text, name, date):
    (anchor,) = find_sections(text, "anchor")
    span = text[anchor.begin : anchor.end]
    assert anchor.name == name
    assert span.startswith(date) or span.endswith(date)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Admitted on 3/4/2021 and discharged on 3/9/2021.", {"admission": "3/4/2021", "discharge": "3/9/2021"}),
        ("Admission Date: 3/4/2021 Discharge Date: 3/9/2021", {"admission": "3/4/2021", "discharge": "3/9/2021"}),
        (
            "He was admitted on 3/4/2021 and underwent colectomy on 3/6/2021.",
            {"admission": "3/4/2021", "surgery": "3/6/2021"},
        ),
        ("He was admitted on 3/4/2021 for a colectomy.", {"admission": "3/4/2021"}),
        ("He was admitted for surgery, which was done on 3/6/2021.", {"surgery": "3/6/2021"}),
    ],
)
def test_each_event_gets_its_own_date(text, expected):
    anchors = find_sections(text, "anchor")
    assert [anchor.name for anchor in anchors] == list(expected)
    assert all(text[: anchor.end].endswith(expected[anchor.name]) for anchor in anchors)


@pytest.mark.parametrize(
    "text",
    [
        "Two days after surgery, on 5 May, she walked.",
        "After surgery she walked on 5 May.",
        "On 5 May, two days after surgery, she walked.",
        "She underwent a CT scan on 5 May.",
        "The surgery went well. On 5 May she walked.",
        "She was discharged on POD 3.",
        "He fasted on the day of surgery.",
        "He admitted that he lied on 5 May.",
        "Date of surgery: unknown\nSeen: 5 May 2020",
        '"Closing Date" means the day that is ten days after June 28, 2002.',
        'It is dated June 1, 2021 (the "Agreement").',
        "Ann Roe\nDate: 5 May 2020",
    ],
)
def test_text_that_dates_no_anchor(text):
    assert get_section_texts(text, "anchor") == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Operation", "surgery"),
        ("date of surgery", "surgery"),
        ("Admission Date", "admission"),
        ("the  Effective Date", "effective date"),
        ("effective_date", "effective date"),
    ],
)
def test_anchor_names_are_normalized(name, expected):
    assert normalize_anchor_name(name, load_language("en")) == expected


def test_anchors_given_by_the_caller_are_kept():
    pipeline = Pipeline(["structure"])
    cas = new_cas("# Plan\nRest.", pipeline.typesystem)
    anchor = Section(0, 0, SectionKind.ANCHOR, "surgery", "2024-03-13")
    write_sections(cas, [anchor])
    pipeline.process(cas)
    assert read_sections(cas) == [anchor, Section(0, 6, SectionKind.HEADING, level=1)]

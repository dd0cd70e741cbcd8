"""The .timex format, gold JSONL labels, and the training data in data/."""

import json
import re
from collections import Counter

import pytest
from support import ROOT

from cas_timex import InputError
from cas_timex.formats import read_corpus

_CLOCK = r"(T(MO|MI|AF|EV|NI|DT|[\dX]{2}(:[\dX]{2}){0,2}(\.\d+)?(Z|[+-]\d\d:\d\d)?))?"
_POINT = (
    rf"(PAST|PRESENT|FUTURE)_REF|(BC)?[\dX]{{1,4}}(-(SP|SU|FA|WI|[QH][\dX]|W?[\dX]{{2}})(-(WE|[\dX]{{1,2}}))?)?{_CLOCK}"
)
_DURATION = r"P(?=.)([\dX.]+(Y|M|W|D|Q|DE|CE|ML|WE|NI))*(T([\dX.]+[HMS])+)?"
VALUE_PATTERNS = {"DATE": _POINT, "TIME": _POINT, "DURATION": _DURATION, "SET": f"{_POINT}|{_DURATION}"}


def read_annotated_file(path, content):
    path.write_text(content, encoding="utf-8")
    return list(read_corpus([path]))


def test_dct_variants_share_one_text(tmp_path):
    first, second, undated = read_annotated_file(
        tmp_path / "a.timex",
        "== a#1 2024-03-13\n== a#2 2020-01-02\n\\[sic\\] [Today|2024-03-13; 2020-01-02],\n\n"
        "for [about a day|P1D|APPROX].\n\n== b\nOpen [daily|P1D|SET] at [noon|XXXX-XX-XXT12:00].\n",
    )
    assert first.text == second.text == "[sic] Today,\n\nfor about a day."
    assert [(d.id, d.dct) for d in (first, second, undated)] == [
        ("a#1", "2024-03-13"),
        ("a#2", "2020-01-02"),
        ("b", None),
    ]
    assert [(t.begin, t.end, t.type, t.value, t.mod) for t in second.timexes] == [
        (6, 11, "DATE", "2020-01-02", None),
        (18, 29, "DURATION", "P1D", "APPROX"),
    ]
    assert [timex.type for timex in undated.timexes] == ["SET", "TIME"]


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("Today\n", "a.timex:1: the text has no header"),
        ("== a\nok\n\n== b\n[Today 2024] it is\n", "a.timex:4: the bracket"),
        ("== a\n[Today|2024; 2025]\n", "has 2 values"),
        ("== a\n[Today|2024|DAY]\n", "has the attributes DAY"),
        ("== a 13 March 2024\nToday\n", "the header is invalid"),
    ],
)
def test_markup_error_names_the_line_and_the_cause(tmp_path, markup, message):
    with pytest.raises(InputError, match=message):
        read_annotated_file(tmp_path / "a.timex", markup)


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_do_not_change_the_text(tmp_path, line_end):
    (document,) = read_annotated_file(tmp_path / "a.timex", "== a\none\ntwo\n".replace("\n", line_end))
    assert document.text == "one\ntwo"


def test_gold_record_may_have_optional_labels_and_several_values(tmp_path):
    labels = [{"begin": 0, "end": 3, "value": [], "optional": True}, {"begin": 7, "end": 13, "value": ["P1W", "P7D"]}]
    record = {"text": "Now or a week. Later", "labels": labels, "reviewed": [[0, 14]]}
    (document,) = read_annotated_file(tmp_path / "a.jsonl", json.dumps(record))
    assert [(t.text, t.value, t.other_values, t.is_optional) for t in document.timexes] == [
        ("Now", None, (), True),
        ("a week", "P1W", ("P7D",), False),
    ]
    assert document.reviewed == ((0, 14),)


def test_gold_mention_must_match_its_offsets(tmp_path):
    record = {"text": "We all met on Tuesday.", "timexes": [{"begin": 10, "end": 17, "text": "Tuesday"}]}
    with pytest.raises(InputError, match=r"'Tuesday' has the offsets 10-17, where the text is ' on Tue'"):
        read_annotated_file(tmp_path / "a.jsonl", json.dumps(record))


def test_training_data_is_valid():
    documents = list(read_corpus(sorted((ROOT / "data").glob("*.timex"))))
    assert len(documents) > 10_000
    assert [document_id for document_id, count in Counter(d.id for d in documents).items() if count > 1] == []
    assert [document.id for document in documents if not (document.dct and document.text)] == []
    invalid_marks = [
        (document.id, timex.text, timex.value)
        for document in documents
        for timex in document.timexes
        if timex.text != timex.text.strip() or not re.fullmatch(VALUE_PATTERNS[timex.type], timex.value or "")
    ]
    assert invalid_marks == []

"""Encodings, size limits, round trips and damaged files."""

import json
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_files import EMPTY_PIPELINE

from cas_timex import Document, InputError, Timex
from cas_timex.cas.serialization import write_json_cas, write_xmi
from cas_timex.core.limits import MAX_DOCUMENT_CHARACTERS, MAX_LINE_CHARACTERS, MAX_TEXT_BYTES
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.formats.inline import write_timeml, write_timex2

TEXT = "Zoë’s café — “open” on 3\u00a0May"
SAMPLES = {
    "a.txt": TEXT,
    "a.jsonl": "\r\n" + json.dumps({"id": "a", "text": TEXT}, ensure_ascii=False) + "\r\n\r\n",
    "a.json": json.dumps([{"id": "a", "text": TEXT}], ensure_ascii=False, indent=1),
    "array.jsonl": json.dumps([{"id": "a", "text": TEXT}], ensure_ascii=False, indent=1),
    "a.CSV": f"Tickets;\r\n\r\nID; Text \r\na;{TEXT}\r\n;\r\n",
    "a.tml": f'<?xml version="1.0" encoding="UTF-8"?>\n<TimeML><TEXT>{TEXT}</TEXT></TimeML>',
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "cp1252")],
)
def test_each_encoding_gives_the_same_text(read_file, name, mark, encoding):
    assert [document.text for document in read_file(name, (mark + SAMPLES[name]).encode(encoding))] == [TEXT]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf8_is_always_decoded_as_utf8(read_file, text):
    assert read_file("a.txt", text.encode())[0].text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It’s due 3–5 May.", "cp1252"),
        ("El año pasado, mañana.", "cp1252"),
        ("It was 25°C on Monday, and cost £5.", "cp1252"),
        ("Am 3. März trafen wir Jürgen.", "cp1252"),
        ("word " * 50_000 + "José’s fee is €5.", "cp1252"),
        ("It’s due 3–5 May, said José.", "mac-roman"),
        ("会議は来週の金曜日です。 The meeting is next Friday.", "shift-jis"),
        ("Встреча в пятницу. The meeting is next Friday.", "cp1251"),
        ("In 1969 it was", "utf-16-le"),
    ],
    ids=lambda value: value[:12],
)
def test_legacy_encoding_is_detected(read_file, text, encoding):
    assert read_file("a.txt", text.encode(encoding))[0].text == text


def test_invalid_byte_does_not_change_the_encoding_of_a_utf8_file(read_file):
    assert read_file("a.txt", TEXT.encode() + b" It\x92s late.")[0].text == TEXT + " It’s late."
    document, error = read_file("a.jsonl", f'{{"text": "{TEXT}"}}\n'.encode() + b'{"text": "It\x92s"}')
    assert (document.text, error[:40]) == (TEXT, "a.jsonl:2: this line is not in the encod")


def test_binary_data_is_refused_and_any_encoding_can_be_named(read_file):
    assert "--encoding" in read_file("a.txt", bytes(range(256)) * 4)[0]
    assert read_file("a.txt", "Łódź".encode("cp1250"), encoding="cp1250")[0].text == "Łódź"


def test_long_text_is_read_up_to_the_size_limit(read_file):
    assert len(read_file("a.txt", b"word " * 2_000_000)[0].text) == 10_000_000
    assert "limit is 20,000,000" in read_file("a.txt", b"a" * (MAX_DOCUMENT_CHARACTERS + 1))[0]
    assert "limit of 80,000,000 bytes" in read_file("a.txt", b"a" * (MAX_TEXT_BYTES + 1))[0]
    with pytest.raises(InputError, match="limit is 20,000,000"):
        EMPTY_PIPELINE.tag("a" * (MAX_DOCUMENT_CHARACTERS + 1))


def test_the_line_after_an_overlong_one_is_read(read_file):
    refused, document = read_file("a.jsonl", b"a" * (MAX_LINE_CHARACTERS + 5) + b'\n{"text": "b"}')
    assert (refused.startswith("a.jsonl:1: the line is longer"), document) == (True, Document("a.jsonl:2", "b"))


@st.composite
def generate_documents(draw):
    """Draw a document whose mentions are nested or disjoint."""
    text = draw(st.text(st.sampled_from("<>&\"'\r\n\t\x0c ]a😀") | st.characters(), max_size=30))
    spans = []
    for begin, end in draw(st.lists(st.lists(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted))):
        if begin < end and not any(b < begin < e < end or begin < b < end < e for b, e in spans):
            spans.append((begin, end))
    values = st.none() | st.text('P1D<&"', min_size=1)
    spans.sort(key=lambda span: (span[0], -span[1]))
    timexes = (Timex(b, e, to_xml_safe(text)[b:e], "SET", draw(values), draw(values)) for b, e in spans)
    return Document("a.xml", text, draw(st.sampled_from([None, "2024-03-13T10:00"])), tuple(timexes))


@given(generate_documents(), st.sampled_from([(write_timeml, "timex3"), (write_timex2, "timex2")]))
def test_inline_formats_round_trip(read_file, document, writer):
    write, scheme = writer
    expected = replace(document, text=to_xml_safe(document.text), scheme=scheme)
    assert read_file("a.xml", write(document).encode(), gold=True) == [expected]


def test_crossing_mentions_are_refused_rather_than_cut():
    with pytest.raises(InputError, match="at 1-3 partly overlaps"):
        write_timeml(Document("", "abc", timexes=(Timex(0, 2, "ab"), Timex(1, 3, "bc"))))


def build_seed_files():
    document = Document("a", TEXT, "2024-03-13", (Timex(23, 28, TEXT[23:28], "DATE", "2024-05-03"),))
    record = {"text": TEXT, "timexes": [{"begin": 23, "end": 28, "anchor": {"value": "2024"}}]}
    texts = {
        **SAMPLES,
        "b.tml": write_timeml(document),
        "b.xml": write_timex2(document),
        "b.xmi": write_xmi(EMPTY_PIPELINE.to_cas(document)),
        "b.json": write_json_cas(EMPTY_PIPELINE.to_cas(document)),
        "b.jsonl": json.dumps(record),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in ("b.tml", "b.jsonl"):
            with archive.open(name, "w") as entry:
                entry.write(texts[name].encode())
    return {name: text.encode() for name, text in texts.items()} | {"b.zip": buffer.getvalue()}


SEED_FILES = build_seed_files()
INSERTIONS = st.binary(max_size=3) | st.sampled_from(
    [b'"', b"<", b"&", b"\n", b"[", b"null", b"-1", b"\xff\xfe", b"1e9"]
)


@pytest.mark.parametrize("name", SEED_FILES)
@given(edits=st.lists(st.tuples(st.integers(0, 999), st.integers(0, 8), INSERTIONS), max_size=3), gold=st.booleans())
def test_a_damaged_file_gives_documents_or_errors_that_name_it(read_file, name, edits, gold):
    data = SEED_FILES[name]
    for position, length, insertion in edits:
        offset = len(data) * position // 1000
        data = data[:offset] + insertion + data[offset + length :]
    for result in read_file(name, data, gold=gold):
        if isinstance(result, str):
            assert result.startswith(name)
        elif isinstance(result, Document):
            assert all(result.text[timex.begin : timex.end] == timex.text for timex in result.timexes)


def test_jsonl_record_gives_named_anchors(read_file):
    document, error = read_file(
        "a.jsonl", '{"text": "a", "anchors": {"surgery": "2024-03-13"}}\n{"text": "a", "anchors": [1]}'
    )
    assert document.anchors == (("surgery", "2024-03-13"),)
    assert error.startswith('a.jsonl:2: "anchors" is invalid')


def test_xml_1_1_xmi_with_a_form_feed_is_read(read_file):
    xmi = write_xmi(EMPTY_PIPELINE.to_cas(Document("", "one#two"))).replace("one#two", "one&#12;two")
    assert read_file("a.xmi", xmi.replace("1.0", "1.1", 1))[0].sofa_string == "one two"

"""The output formats."""

import json

import pytest
from sample_files import EMPTY_PIPELINE

from cas_timex import Document, Timex
from cas_timex.formats.inline import write_timeml
from cas_timex.formats.jsonl import write_jsonl
from cas_timex.formats.writers import FORMATS, Tagged

DOCUMENT = Document("a", "Today", "2024-03-13", (Timex(0, 5, "Today", "DATE", "2024-03-14"),), "dateline")


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "ics"])
@pytest.mark.parametrize("is_only_document", [False, True])
def test_each_format_shows_the_dct_and_its_source(name, is_only_document):
    output = FORMATS[name].write(Tagged("a", DOCUMENT, EMPTY_PIPELINE.to_cas(DOCUMENT), is_only_document))
    assert "2024-03-13" in output and "dateline" in output


def test_jsonl_keeps_the_language_of_a_record(read_file):
    (document,) = read_file("a.jsonl", '{"text": "Heute", "language": "de"}')
    assert json.loads(write_jsonl(document))["language"] == "de"


def test_jsonl_includes_the_text_on_request():
    tagged = Tagged("a", DOCUMENT, EMPTY_PIPELINE.to_cas(DOCUMENT), is_only_document=True, include_text=True)
    assert json.loads(FORMATS["jsonl"].write(tagged))["text"] == "Today"


@pytest.mark.parametrize(
    ("value", "expected"),
    [("P1W1D", "P8D"), ("P1M2W", "P1M14D"), ("P10WT2H", "P70DT2H"), ("PXW1D", "PXD"), ("P3W", "P3W"), ("P1WE", "P1WE")],
)
def test_timeml_never_mixes_weeks_with_other_units(value, expected):
    assert f'value="{expected}"' in write_timeml(Document("", "x", timexes=(Timex(0, 1, "x", "DURATION", value),)))

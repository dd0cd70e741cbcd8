"""The spaCy component, in a blank pipeline."""

import datetime
import pickle
import subprocess
import sys
from dataclasses import fields

import numpy as np
import pytest

import cas_timex

spacy = pytest.importorskip("spacy")

TEXT = "The audit closed last Friday and took three weeks."


def create_nlp(language="en", **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("cas_timex", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return create_nlp(dct="2024-03-13")


def make_doc(nlp, text, dct):
    doc = nlp.make_doc(text)
    doc._.dct = dct
    return doc


def get_values(doc):
    return [span._.timex_value for span in doc.spans["timex"]]


def run_python(program, *arguments):
    result = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_spans_carry_the_results_of_the_library(nlp):
    doc = nlp(TEXT)
    assert [(span.text, span.label_, span._.timex_value) for span in doc.spans["timex"]] == [
        ("last Friday", "DATE", "2024-03-08"),
        ("three weeks", "DURATION", "P3W"),
    ]
    assert [span._.timex for span in doc.spans["timex"]] == cas_timex.tag(TEXT, "2024-03-13")
    assert doc.spans["timex"][0]._.timex_interval.end == "2024-03-09"
    assert (doc[3:5]._.timex_value, doc[:2]._.timex_value, doc[:2]._.timex) == ("2024-03-08", None, None)


def test_the_document_attribute_equals_the_result_of_the_library(nlp):
    text = "The shop was closed from March 1 to June 30, 2023."
    assert nlp.make_doc(text)._.timex_document is None
    (expected,) = cas_timex.Pipeline(dct="2024-03-13").tag_all([cas_timex.Document("", text, language="en")])
    assert nlp(text)._.timex_document == expected


@pytest.mark.parametrize("text", ["", " \n", "You may march on."])
def test_text_without_mentions_gets_an_empty_group(nlp, text):
    assert get_values(nlp(text)) == []


def test_mention_inside_a_token_gets_the_whole_token(nlp):
    doc = nlp(spacy.tokens.Doc(nlp.vocab, ["🎉 It closed", "yesterday."], [True, False]))
    (span,) = doc.spans["timex"]
    assert (len(doc), span.text) == (2, "yesterday.")
    assert doc.text[span._.timex.begin : span._.timex.end] == "yesterday"


def test_two_mentions_in_one_token_keep_their_values_through_docbin(nlp):
    doc = nlp(spacy.tokens.Doc(nlp.vocab, ["She", "served", "in", "1998-2004", "."]))
    stored = spacy.tokens.DocBin(docs=[doc], store_user_data=True).to_bytes()
    (restored,) = spacy.tokens.DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)
    assert [span.text for span in restored.spans["timex"]] == ["1998-2004"] * 2
    assert get_values(restored) == ["1998", "2004"]
    assert restored._.timex_document == doc._.timex_document


@pytest.mark.parametrize(
    ("dct", "expected"),
    [
        ("2 January 2020", "2020-01-01"),
        (datetime.date(2020, 1, 2), "2020-01-01"),
        (np.datetime64("2020-01-02T10:00:00.000000000"), "2020-01-01"),
        (np.datetime64("NaT", "s"), "2024-03-12"),
        (None, "2024-03-12"),
    ],
)
def test_the_dct_of_a_doc_overrides_the_config(nlp, dct, expected):
    doc = spacy.tokens.Doc(nlp.vocab).from_bytes(make_doc(nlp, "It closed yesterday.", dct).to_bytes())
    assert get_values(nlp(doc)) == [expected]


def test_a_pandas_column_supplies_the_dcts(nlp):
    dcts = pytest.importorskip("pandas").to_datetime(["2020-01-02T23:30-05:00", None])
    docs = nlp.pipe(make_doc(nlp, "It closed yesterday.", dct) for dct in dcts)
    assert list(map(get_values, docs)) == [["2020-01-01"], ["2024-03-12"]]


def test_a_doc_has_its_own_anchors(nlp):
    doc = nlp.make_doc("The fever began two days after surgery.")
    doc._.timex_anchors = {"surgery": datetime.date(2020, 1, 2)}
    (expected,) = nlp.get_pipe("cas_timex").pipeline.tag_all(
        [cas_timex.Document("", doc.text, anchors=(("surgery", "2020-01-02"),))]
    )
    assert nlp(doc)._.timex_document.timexes == expected.timexes
    assert doc._.timex_anchors == {"surgery": "2020-01-02"}


def test_a_second_run_replaces_the_results(nlp):
    doc = nlp("It closed yesterday.")
    doc._.dct = "2020-01-02"
    assert get_values(nlp(doc)) == ["2020-01-01"]


@pytest.mark.parametrize("n_process", [1, 2])
def test_pipe_keeps_the_order_and_the_dct_of_each_doc(nlp, n_process):
    docs = (make_doc(nlp, "It closed yesterday.", datetime.date(2020, 1, day + 1)) for day in range(1, 8))
    tagged = nlp.pipe(docs, batch_size=3, n_process=n_process)
    assert list(map(get_values, tagged)) == [[f"2020-01-0{day}"] for day in range(1, 8)]


def test_only_the_doc_with_an_invalid_dct_goes_to_the_error_handler():
    nlp, failed = create_nlp(), []
    docs = [make_doc(nlp, "It closed yesterday.", dct) for dct in ("2020-01-02", "soon", "2020-01-04")]
    with pytest.raises(cas_timex.InputError, match='"soon" is not a full date'):
        list(nlp.pipe(docs))
    nlp.set_error_handler(lambda name, component, batch, error: failed.extend(batch))
    assert list(map(get_values, nlp.pipe(docs))) == [["2020-01-01"], ["2020-01-03"]]
    assert failed == [docs[1]]


def test_the_config_has_every_option_and_is_saved_with_the_pipeline(tmp_path):
    options = {"day_first": True, "anchors": {"Effective Date": "2020-01-02"}, "engine_options": {"layer.name": "a.B"}}
    create_nlp("xx", **options).to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert loaded.get_pipe_config("cas_timex").keys() >= {field.name for field in fields(cas_timex.Settings)}
    assert loaded.get_pipe("cas_timex").pipeline.settings == cas_timex.Settings(**options)
    assert get_values(loaded("It closed on 03/04/2024.")) == ["2024-04-03"]


def test_an_invalid_option_is_refused():
    with pytest.raises(cas_timex.SetupError, match="Choose past or future"):
        create_nlp(prefer="now")


def test_a_program_needs_no_import_and_keeps_its_own_dct_attribute():
    program = """
import spacy
nlp = spacy.blank("en")
spacy.tokens.Doc.set_extension("dct", default="2020-01-02")
nlp.add_pipe("cas_timex")
doc = nlp("It closed yesterday.")
print(doc.spans["timex"][0]._.timex_value)
"""
    assert run_python(program) == "2020-01-01"


def test_a_pickled_pipeline_works_in_a_new_process(nlp, tmp_path):
    (path := tmp_path / "nlp.pickle").write_bytes(pickle.dumps(nlp))
    program = """
import pickle, sys
nlp = pickle.load(open(sys.argv[1], "rb"))
doc = nlp("It closed yesterday.")
print(doc.spans["timex"][0]._.timex_value)
"""
    assert run_python(program, path) == "2024-03-12"

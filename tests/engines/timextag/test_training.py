"""Training and adapting the cascade."""

import json

import pytest
from support import ROOT, SHARED, needs_shared, run_cli

from cas_timex import Document, Timex, tag
from cas_timex.learning import adapt, train
from cas_timex_engines.timextag.labels import classify_timex

DCT = "2024-03-13"


def make_document(text, words, type_, value):
    begin = text.index(words)
    return Document("", text, DCT, (Timex(begin, begin + len(words), words, type_, value),))


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("null", [None]),
        ("gendur", ["PXD", "PTXH"]),
        ("duration", ["P3W", "PT1H"]),
        ("genpoint", ["T10:00", "PAST_REF", "PRESENT_REF", "XXXX-WXX-1"]),
        ("point", ["1998-XX-XX", "199", "BC0480"]),
    ],
)
def test_the_class_follows_from_the_value(label, values):
    assert {classify_timex(Timex(0, 1, "", value=value)) for value in values} == {label}
    assert {classify_timex(Timex(0, 1, "", "SET", value)) for value in values} == {"recur"}


def test_training_twice_writes_the_same_working_model(tmp_path):
    for directory in "ab":
        assert (
            run_cli("train", ROOT / "data/news.timex", "--pipeline", "timextag", "-o", tmp_path / directory).returncode
            == 0
        )
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / directory).iterdir()} for directory in "ab")
    assert first == second
    timexes = tag("The zoo reopened on Monday.", DCT, pipeline="timextag", model=tmp_path / "a")
    assert [timex.value for timex in timexes] == ["2024-03-11"]


def test_one_mention_is_enough_to_train_on(tmp_path):
    train([make_document("It took three weeks.", "three weeks", "DURATION", "P3W")], tmp_path, pipeline="timextag")
    assert [t.value for t in tag("It took four days.", DCT, pipeline="timextag", model=tmp_path)] == ["P4D"]


def test_adapting_learns_a_new_word_and_a_direction_and_keeps_the_rest(tmp_path):
    documents = [
        document
        for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
        for document in (
            make_document(f"{name} docked on Monday.", "Monday", "DATE", "2024-03-18"),
            make_document(f"{name} sailed at slackwater.", "slackwater", "TIME", "XXXX-XX-XXTXX"),
        )
    ]
    adapt(documents, tmp_path, pipeline="timextag")
    for model, spans, value in (("default", [], "2024-03-11"), (tmp_path, ["slackwater"], "2024-03-18")):
        timexes = tag("Gus sailed at slackwater.", DCT, engines="tokenizer,syntax,recognizer", model=model)
        assert [timex.text for timex in timexes] == spans
        timexes = tag("Gus docked on Monday. It took three weeks.", DCT, pipeline="timextag", model=model)
        assert [timex.value for timex in timexes] == [value, "P3W"]


@needs_shared
def test_cross_validated_values_are_as_good_as_heideltimes():
    result = run_cli("evaluate", SHARED / "corpora/tbaq-corrected", "--pipeline", "timextag", "--folds", 3, "--json")
    assert json.loads(result.stdout)["value"]["f1"] >= 0.816


def test_optional_labels_and_unreviewed_text_give_no_training_instances(tmp_path):
    text = "It took three weeks. We sail at slackwater. It took four weeks."
    labels = (
        Timex(8, 19, "three weeks", "DURATION", "P3W"),
        Timex(32, 42, "slackwater", value="P1D", is_optional=True),
    )
    train([Document("", text, DCT, labels, reviewed=((0, 43),))] * 3, tmp_path, pipeline="timextag")
    timexes = tag(text, DCT, engines="tokenizer,syntax,recognizer", model=tmp_path)
    assert [timex.text for timex in timexes] == ["three weeks", "four weeks"]

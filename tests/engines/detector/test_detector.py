from copy import replace

import pytest
from annotating import TINY_CORPUS, parse_annotated_text

from cas_timex import Document, Pipeline, Timex
from cas_timex.learning import train

ENGINES = "structure,tokenizer,candidates,syntax,detector"
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"]


def detect_phrases(text, **options):
    return [timex.text for timex in Pipeline(ENGINES, **options).tag(text, "2024-03-13")]


@pytest.mark.parametrize("feature_set", ["default", "paper"])
def test_trained_detector_distinguishes_a_month_from_a_modal_verb(tmp_path, feature_set):
    corpus = [parse_annotated_text(f"{name} may leave in [May|2024-05].") for name in NAMES]
    train(corpus, tmp_path, engines=ENGINES, engine_options={"detector.features": feature_set})
    assert detect_phrases("Gus may return in May.", model=tmp_path) == ["May"]


def test_the_longest_phrase_wins_and_gets_no_value():
    (timex,) = Pipeline(ENGINES).tag("We met on Friday, 8 March 2024.")
    assert (timex.text, timex.value) == ("Friday, 8 March 2024", None)
    assert timex.confidence > 0.9


def test_an_existing_annotation_blocks_the_candidates_that_overlap_it():
    document = Document("", "We met on 8 March 2024.", timexes=(Timex(12, 17, "March", "DATE", "XXXX-03"),))
    (tagged,) = Pipeline(ENGINES).tag_all([document])
    assert "8 March 2024" not in [timex.text for timex in tagged.timexes]


def test_addresses_contain_no_mentions_and_code_only_timestamps():
    text = "See https://example.org/2019/weekly now.\n\n```\n2024-03-12 10:15:02 retry in 30 seconds, port 2019\n```\n"
    assert [phrase for phrase in detect_phrases(text) if phrase != "now"] == ["2024-03-12 10:15:02"]


@pytest.mark.parametrize(("kind", "expected"), [("unlabelled", []), ("optional", ["now"]), ("unreviewed", ["now"])])
def test_only_a_reviewed_phrase_without_a_label_is_a_negative_example(tmp_path, kind, expected):
    negatives = [parse_annotated_text(f"{name} is here now.") for name in NAMES * 3]
    if kind == "optional":
        label = Timex(0, 0, "now", is_optional=True)
        negatives = [
            replace(d, timexes=(replace(label, begin=len(d.text) - 4, end=len(d.text) - 1),)) for d in negatives
        ]
    elif kind == "unreviewed":
        negatives = [replace(document, reviewed=((0, 2),)) for document in negatives]
    positives = [parse_annotated_text(f"{name} is here [now|PRESENT_REF].") for name in NAMES[:3]]
    train([*TINY_CORPUS, *positives, *negatives], tmp_path, engines=ENGINES)
    assert detect_phrases("Gus is here now.", model=tmp_path) == expected

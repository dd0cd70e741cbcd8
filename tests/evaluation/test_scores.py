from dataclasses import replace

import pytest
from annotating import parse_annotated_text

from cas_timex.evaluation import score
from cas_timex.evaluation.errors import find_errors

GOLD = parse_annotated_text("[aa|1] [bb bb|2] [cc|3] [dd|4] [ee|5] ff")
PREDICTED = parse_annotated_text("[aa|1] bb [bb|2] [cc|9] [dd|4|TIME] ee [ff|6]")


def test_the_four_measures():
    scores = score([GOLD], [PREDICTED])
    assert (scores.strict, scores.relaxed, scores.type, scores.value) == ((3, 5, 5), (4, 5, 5), (3, 5, 5), (3, 5, 5))
    assert scores.value_accuracy == 3 / 4


def test_each_error_has_its_kind():
    assert [error.kind for error in find_errors(GOLD, PREDICTED)] == ["extent", "value", "type", "missed", "spurious"]


def test_one_prediction_matches_only_the_first_gold_mention():
    value = score([parse_annotated_text("[aa|1] [bb|2] [cc|3]")], [parse_annotated_text("[aa bb|1] cc")]).value
    assert (value.precision, value.recall, value.f1) == (1, 1 / 3, 1 / 2)


def test_one_gold_mention_matches_only_the_first_prediction():
    scores = score([parse_annotated_text("[aa bb|2]")], [parse_annotated_text("[aa|1] [bb|2]")])
    assert (scores.relaxed, scores.value) == ((1, 2, 1), (0, 2, 1))


def test_adjacent_spans_do_not_overlap():
    assert score([parse_annotated_text("[aa|1]bb")], [parse_annotated_text("aa[bb|1]")]).relaxed == (0, 1, 1)


def test_timex2_mentions_without_a_value_are_left_out():
    assert score(
        [parse_annotated_text("[aa|] [bb|2]", scheme="timex2")], [parse_annotated_text("aa [bb|2]")]
    ).value == (1, 1, 1)


def test_empty_input_scores_zero():
    scores = score([parse_annotated_text("aa")], [parse_annotated_text("aa")])
    assert (*scores.value, scores.value.f1, scores.value.precision, scores.calibration_error) == (0,) * 6


def test_calibration():
    confidences = (0.95, 0.95, 0.95, 0.25, 0.25)
    timexes = tuple(replace(t, confidence=c) for t, c in zip(PREDICTED.timexes, confidences, strict=True))
    scores = score([GOLD], [replace(PREDICTED, timexes=timexes)])
    # Two of the three confident predictions are correct, and one of the other two.
    assert scores.calibration_error == pytest.approx(((2.85 - 2) + (1 - 0.5)) / 5)
    assert scores.measure_at_confidence(0.9) == (2, 3, 5)

"""Scoring against optional labels, several accepted values and partly reviewed documents."""

import pytest

from cas_timex import Document, Timex
from cas_timex.evaluation import judge_timexes, score
from cas_timex.evaluation.agreement import compute_agreement
from cas_timex.evaluation.errors import find_errors


def make_timex(begin, end, value=None, *other_values, is_optional=False):
    return Timex(begin, end, "", value=value, other_values=other_values, is_optional=is_optional)


def make_document(*timexes, reviewed=((0, 50),), text=" " * 100):
    return Document("a", text, timexes=timexes, reviewed=reviewed)


@pytest.mark.parametrize(
    ("label", "value", "expected"),
    [
        (make_timex(0, 5, "2024-03-01", "2024-W09"), "2024-W09", [True]),
        (make_timex(0, 5, "2024-03-01", "2024-W09"), "2024-03", [False]),
        (make_timex(0, 5, "2024-03-01T09:00"), "2024-03-01T09:00:00+02:00", [True]),
        (make_timex(0, 5, "2024-03-01T09:00:00Z"), "2024-03-01T09:00", [True]),
        (make_timex(0, 5, "2024-03-01T09:00"), "2024-03-01T09:00:30", [False]),
        (make_timex(0, 5, is_optional=True), "P1D", []),
        (make_timex(0, 5, "XXXX-QX", is_optional=True), "XXXX-QX", []),
        (make_timex(0, 5, "XXXX-QX", is_optional=True), "2024-Q1", [False]),
    ],
)
def test_prediction_is_judged_by_the_accepted_values(label, value, expected):
    judgements = judge_timexes(make_document(label), make_document(make_timex(2, 8, value)))
    assert [judgement.is_correct for judgement in judgements] == expected


def test_label_is_paired_with_the_first_correct_prediction():
    gold = make_document(make_timex(0, 20, "1"))
    predicted = make_document(make_timex(0, 5, "2"), make_timex(6, 9, "1"), make_timex(10, 20, "1"))
    assert score([gold], [predicted]).value == (1, 3, 1)
    assert [error.kind for error in find_errors(gold, predicted)] == ["spurious", "spurious"]


def test_unreviewed_text_and_optional_labels_are_not_scored():
    gold = make_document(make_timex(0, 5, "1"), make_timex(10, 15, is_optional=True))
    predicted = make_document(make_timex(40, 45, "2"), make_timex(50, 55, "3"))
    assert score([gold], [predicted]).value == (0, 1, 1)
    assert [error.kind for error in find_errors(gold, predicted)] == ["missed", "spurious"]


def test_tempeval_values_are_compared_as_strings():
    gold = make_document(make_timex(0, 5, "2024-03-01T09:00"), reviewed=None)
    assert score([gold], [make_document(make_timex(0, 5, "2024-03-01T09:00:00"))]).value == (0, 1, 1)


def test_agreement_is_symmetric():
    first = make_document(make_timex(0, 5, "1", "2"), make_timex(10, 15, is_optional=True), make_timex(20, 25, "3"))
    second = make_document(make_timex(0, 5, "2"), make_timex(10, 15, "4"), make_timex(60, 65, "5"), reviewed=None)
    other = make_document(text="another text")
    agreement = compute_agreement([first], [other, second])
    assert (agreement.scores.value, agreement.unpaired) == ((1, 1, 2), [other])
    assert compute_agreement([second], [first]).scores.value == (1, 2, 1)

"""The TERN measures, on counts that can be checked manually."""

import json

from support import run_cli

from cas_timex import Document, Timex
from cas_timex.evaluation import Measure
from cas_timex.evaluation.tern import compute_tern_scores


def make_document(*mentions):
    return Document("a", " " * 100, timexes=tuple(Timex(b, e, "", value=v) for b, e, v in mentions), scheme="timex2")


def test_each_measure_has_its_own_denominator():
    gold = make_document(
        (0, 5, "1990"), (10, 15, "1991"), (20, 25, None), (30, 35, None), (40, 45, "P1D"), (50, 55, "P2D")
    )
    predicted = make_document(
        (0, 5, "1990"), (11, 15, "1999"), (20, 25, None), (30, 35, "P1Y"), (40, 45, None), (70, 75, "P3D")
    )
    scores = compute_tern_scores([gold, make_document((0, 5, "2000"))], [predicted, make_document()])
    assert list(scores.get_measures().items()) == [
        ("identification", Measure(5, 6, 7)),
        ("exact match", Measure(4, 6, 7)),
        ("VAL", Measure(1, 3, 3)),
        ("absolute", Measure(2, 6, 7)),
    ]
    assert scores.correct_without_value == 1


def test_a_nested_mention_is_not_paired_with_the_one_around_it():
    gold = make_document((0, 20, "1990-05-05"), (15, 20, "1990-05-03"))
    assert compute_tern_scores([gold], [make_document((15, 20, "1990-05-03"))]).absolute == Measure(1, 1, 2)


def test_evaluate_prints_the_tern_measures(tmp_path):
    (tmp_path / "a.xml").write_text(
        '<DOC><TEXT>From <TIMEX2 VAL="1914">1914</TIMEX2> until <TIMEX2 VAL="1">1918</TIMEX2>.</TEXT></DOC>'
    )
    scores = json.loads(run_cli("evaluate", tmp_path, "--tern", "--json", "--pipeline", "timextag").stdout)
    assert (scores["TERN exact match"]["f1"], scores["TERN absolute"]["f1"]) == (1.0, 0.5)

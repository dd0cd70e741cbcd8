"""Floors for the default pipeline, on documents that its weights were not trained on."""

import pytest
from support import SHARED, needs_shared

from benchmarks.recipes import read_labelled_documents, read_test_documents
from cas_timex.evaluation import score
from cas_timex.evaluation.running import tag_without_gold
from cas_timex.formats import read_corpus

pytestmark = needs_shared


def measure_value_f1(gold, **options):
    return 100 * score(gold, tag_without_gold(gold, **options)).value.f1


def test_real_documents():
    assert measure_value_f1(read_test_documents(SHARED / "corpora")) >= 95.5


def test_relative_expressions_in_quoted_mail():
    gold = list(read_labelled_documents(SHARED / "corpora", "quoted", "email"))
    assert score(gold, tag_without_gold(gold)).value.recall >= 0.87


@pytest.mark.parametrize(("corpus", "floor"), [("tbaq-corrected", 82), ("tweets.jsonl", 76)])
def test_the_open_model_on_corpora_outside_its_training_data(corpus, floor):
    assert measure_value_f1(list(read_corpus([SHARED / "corpora" / corpus])), model="open") >= floor

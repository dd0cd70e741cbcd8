import json

import pytest
from annotating import TINY_CORPUS, parse_annotated_text, write_jsonl
from lxml import html
from support import run_cli

# One correct mention, one with a wrong value, one missed and one spurious.
DOCUMENT = parse_annotated_text(
    "It opened on [12 May 1998|1998-05-12] and shut on [3 June 2001|2001-06-04], at <b>[the coda|2002]</b>."
    " It took three weeks.",
    id="<i>a\x1b</i>",
)


@pytest.fixture
def corpus(tmp_path):
    return write_jsonl(tmp_path / "corpus.jsonl", [DOCUMENT])


def test_the_table_and_the_listing(corpus):
    lines = run_cli("evaluate", corpus, "--errors", "-").stdout.splitlines()
    assert [line.split("\t")[1:4] for line in lines[:3]] == [
        ["value", '"3 June 2001" DATE 2001-06-04', '"3 June 2001" DATE 2001-06-03'],
        ["missed", '"the coda" DATE 2002', "-"],
        ["spurious", "-", '"three weeks" DURATION P3W'],
    ]
    assert "\x1b" not in "".join(lines)
    rows = [line.split() for line in lines]
    assert ["relaxed", "66.7", "66.7", "66.7"] in rows
    assert ["value", "33.3", "33.3", "33.3"] in rows


def test_gold_spans_give_no_spurious_mentions(corpus):
    scores = json.loads(run_cli("evaluate", corpus, "--gold-mentions", "--json").stdout)
    assert (scores["strict"]["f1"], scores["value"]["right"]) == (1, 1)


def test_the_page_marks_the_errors_and_keeps_text_as_text(corpus, tmp_path):
    run_cli("evaluate", corpus, "--errors", tmp_path / "errors.HTML")
    page = html.fromstring((tmp_path / "errors.HTML").read_bytes())
    wrong = [mark.text for mark in page.xpath("//mark[contains(@class, 'wrong')]")]
    assert wrong == ["3 June 2001", "the coda", "3 June 2001", "three weeks"]
    assert "<b>the coda" in page.text_content()
    assert page.xpath("//h2/*") == []


def test_cross_validation_scores_every_document(tmp_path):
    result = run_cli("evaluate", write_jsonl(tmp_path / "tiny.jsonl", TINY_CORPUS), "--folds", 3, "--json")
    scores = json.loads(result.stdout)
    assert (scores["documents"], scores["value"]["gold"], result.stderr) == (6, 8, "")
    assert scores["value"]["right"] > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--folds 2", "at least two different documents"),
        ("--folds 2 --model default", "--folds trains its own models"),
        ("--errors corpus.jsonl", "corpus.jsonl"),
    ],
)
def test_a_bad_request_gets_one_line_and_keeps_the_corpus(corpus, arguments, message):
    before = corpus.read_bytes()
    result = run_cli("evaluate", corpus.name, *arguments.split(), cwd=corpus.parent)
    assert (result.returncode > 0, result.stderr.count("\n"), corpus.read_bytes()) == (True, 1, before)
    assert message in result.stderr

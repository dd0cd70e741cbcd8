"""The cascade with its shipped weights."""

import json
import warnings
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run_cli

from cas_timex import Document, MissingDctWarning, Pipeline, SetupError, Timex, tag
from cas_timex.cas import select
from cas_timex.formats.inline import read_inline, write_timex2
from cas_timex.learning import Learner
from cas_timex_engines.timextag import PREPARATION, STAGES
from cas_timex_engines.timextag.decisions import DIRECTION, SEMANTIC_CLASS

DCT = "2024-03-13"
NAMES = [*PREPARATION, *(stage.name for stage in STAGES)]
NARRATIVE = (
    "The war began on 1 September 1939. Two days later Britain declared war. On 17 September the Soviets invaded. "
    "The siege lasted three weeks."
)


def get_tagged_values(text, dct=DCT, **options):
    return [timex.value for timex in tag(text, dct, pipeline="timextag", **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We met on Monday.", ["2024-03-11"]),
        ("We will meet on Monday.", ["2024-03-18"]),
        ("The minister resigned on Wednesday.", [DCT]),
        ("The audit closed last Friday and took three weeks.", ["2024-03-08", "P3W"]),
        ("The report is due in ten days.", ["2024-03-23"]),
        ("He built it in two days.", ["P2D"]),
        ("She swims every Monday.", ["XXXX-WXX-1"]),
        ("It rained for several hours.", ["PTXH"]),
        ("The conference will run from 16 to 19 July.", ["2024-07-16", "2024-07-19"]),
        (NARRATIVE, ["1939-09-01", "1939-09-03", "1939-09-17", "P3W"]),
        ("You may march on.", []),
        ("Wait in room 1998.", []),
        ("", []),
    ],
)
def test_everyday_sentences(text, expected):
    assert get_tagged_values(text) == expected


def test_paper_anchoring_links_every_name_to_the_timestamp():
    timexes = tag(NARRATIVE, DCT, pipeline="timextag", engine_options=(("anchor.method", "paper"),))
    anchors = {timex.text: timex.anchor.value for timex in timexes if timex.anchor}
    assert anchors == {"Two days later": "1939-09-01", "17 September": DCT}


def test_result_has_its_provenance():
    later = tag(NARRATIVE, DCT, pipeline="timextag")[1]
    assert NARRATIVE[slice(*later.anchor.span)] == "1 September 1939"
    assert later.explanation == "Two days later is a point after '1 September 1939', 1939-09-01"
    assert later.interval == ("1939-09-03", "1939-09-04")


def test_settings_are_followed():
    assert get_tagged_values("We met on Monday.", prefer="future") == ["2024-03-18"]
    assert get_tagged_values("We will meet on Monday.", prefer="past") == ["2024-03-11"]
    assert get_tagged_values("It was signed on 03/04/2024.", day_first=True) == ["2024-04-03"]
    assert get_tagged_values("It was signed on 03/04/2024 and ended on 25/04/2024.") == ["2024-04-03", "2024-04-25"]
    assert get_tagged_values("We met on Monday.", min_confidence=1.0) == []


@pytest.fixture
def lexicon(tmp_path):
    (path := tmp_path / "ours.lex").write_text(
        "founders day :: HOLIDAY :: date(5, 12)\nsprints :: UNIT :: times(2, week)"
    )
    return path


@pytest.mark.parametrize("scheme", ["timex3", "timex2"])
def test_a_users_words_are_tagged_without_training(lexicon, scheme):
    text = "It began yesterday, took three sprints, and ships the day after Founders Day 2025."
    timexes = tag(text, DCT, pipeline="timextag", scheme=scheme, lexicons=lexicon)
    assert [(timex.text, timex.value) for timex in timexes] == [
        ("yesterday", "2024-03-12"),
        ("three sprints", "P6W"),
        ("the day after Founders Day 2025", "2025-05-13"),
    ]


def test_user_entry_is_explained_and_preserved_across_processes(lexicon, tmp_path):
    text = "It took three sprints."
    assert "word of --lexicon" in run_cli("explain", text, "--pipeline", "timextag", "--lexicon", lexicon).stdout
    run_cli(
        "tag", "--text", text, "--engines", ",".join(PREPARATION), "--lexicon", lexicon, "-f", "xmi", "-o", tmp_path
    )
    stages = ",".join(NAMES[len(PREPARATION) :])
    assert "DURATION  P6W" in run_cli("tag", tmp_path / "text.xmi", "--engines", stages).stdout


def test_an_ambiguous_date_has_its_alternative():
    (timex,) = tag("It was signed on 03/04/2024.", DCT, pipeline="timextag")
    assert (timex.value, [other.value for other in timex.alternatives]) == ("2024-03-04", ["2024-04-03"])


def test_without_a_dct_values_stay_underspecified():
    with pytest.warns(MissingDctWarning):
        assert get_tagged_values("We met yesterday.", dct=None) == ["XXXX-XX-XX"]


def test_the_baselines_are_options():
    text = "The report is due in ten days."
    assert get_tagged_values(text, engine_options=(("semantic-class.method", "baseline"),)) == ["P10D"]
    assert get_tagged_values("See you on Monday.", engine_options=(("direction.method", "baseline"),)) == ["2024-03-11"]
    assert get_tagged_values("See you on Monday.") == ["2024-03-18"]
    with pytest.raises(SetupError, match="svm, baseline"):
        get_tagged_values(text, engine_options=(("direction.method", "guess"),))


@pytest.mark.parametrize("stages", [["recognizer", "resolver"], ["detector", *NAMES[len(PREPARATION) + 1 :]]])
def test_stages_mix_with_uwtime(stages):
    timexes = Pipeline([*PREPARATION, *stages]).tag(NARRATIVE, DCT)
    assert [timex.value for timex in timexes] == ["1939-09-01", "1939-09-03", "1939-09-17", "P3W"]


def test_recognition_needs_no_grammar():
    timexes = Pipeline("tokenizer,syntax,recognizer").tag("We met last Friday.")
    assert [(timex.text, timex.value) for timex in timexes] == [("last Friday", None)]


def test_only_timex2_keeps_a_mention_that_has_no_value():
    document = Document("", "It was the era of steam.", DCT, (Timex(7, 23, "the era of steam", confidence=0.9),))
    for scheme, expected in (("timex2", [None]), ("timex3", [])):
        (tagged,) = Pipeline(pipeline="timextag", scheme=scheme).tag_all([document])
        assert [timex.value for timex in tagged.timexes] == expected


def test_manual_annotation_is_kept_and_serves_as_an_anchor():
    text = "He came on Founding Day. Two days later he left."
    manual = Timex(11, 23, "Founding Day", "DATE", "2024-01-10")
    (tagged,) = Pipeline(pipeline="timextag").tag_all([Document("", text, DCT, (manual,))])
    assert [(t.value, t.confidence is None) for t in tagged.timexes] == [("2024-01-10", True), ("2024-01-12", False)]


@pytest.mark.parametrize(
    ("stage", "type_name", "label", "expected"),
    [("direction", DIRECTION, "after", "2024-03-18"), ("semantic-class", SEMANTIC_CLASS, "genpoint", "XXXX-WXX-1")],
)
def test_a_corrected_decision_is_followed(stage, type_name, label, expected):
    first, complete = Pipeline(NAMES[: NAMES.index(stage) + 1]), Pipeline(NAMES)
    document = Document("", "We met on Monday.", DCT)
    cas = first.to_cas(document)
    first.process(cas)
    (decision,) = select(cas, type_name)
    decision.label = label
    complete.process(cas)
    assert [timex.value for timex in complete.from_cas(cas, document).timexes] == [expected]


def test_each_learner_explains_its_decision():
    pipeline = Pipeline(pipeline="timextag")
    cas = pipeline.to_cas(Document("", "We met on Monday.", DCT))
    best = {}
    for engine in pipeline.engines:
        if isinstance(engine, Learner):
            best[engine.name] = engine.explain_span(cas, 10, 16)[0]
            assert engine.explain_span(cas, 0, 2) == []
        engine.process(cas)
    assert [decision.outcome for decision in best.values()][1:] == [
        "point",
        "point",
        "before",
        "2024-03-11",
    ]
    assert best["recognizer"].features["classes=WEEKDAY"] > 0
    assert best["direction"].features


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
def test_timex2_attributes_survive_a_round_trip(pipeline):
    text = "She swims every Monday. The shop is closed for the next two weeks. It opened in early March."
    (tagged,) = Pipeline(pipeline=pipeline, scheme="timex2").tag_all([Document("a", text, DCT)])
    each, weeks, march = read_inline(write_timex2(tagged), "a", "a").timexes
    assert (each.type, each.value, march.mod) == ("SET", "XXXX-WXX-1", "START")
    assert (weeks.value, weeks.anchor.value, weeks.anchor.direction) == ("P2W", DCT, "STARTING")


def test_timex2_nests_the_anchor_of_an_offset():
    timexes = tag("They left two days after May 3, 1990.", DCT, pipeline="timextag", scheme="timex2")
    assert [(t.text, t.value) for t in timexes] == [
        ("two days after May 3, 1990", "1990-05-05"),
        ("May 3, 1990", "1990-05-03"),
    ]


def test_a_process_for_each_stage_equals_one_process(tmp_path):
    (tmp_path / "0").mkdir()
    (tmp_path / "0/a.txt").write_text(
        f"😀 {NARRATIVE} It ran from 16 to 19 July, and was signed on 03/04/1940.", "utf-8"
    )
    steps = [",".join(PREPARATION), *NAMES[len(PREPARATION) :]]
    for number, engines in enumerate(steps):
        arguments = "--engines", engines, "--dct", DCT, "--format", "xmi", "--output", str(number + 1)
        assert run_cli("tag", number, *arguments, cwd=tmp_path).returncode == 0
    chained, complete = (
        json.loads(
            run_cli("tag", source, "--pipeline", "timextag", "--dct", DCT, "--format", "jsonl", cwd=tmp_path).stdout
        )
        for source in (len(steps), 0)
    )
    assert len(complete["timexes"]) == 7
    assert chained["timexes"] == complete["timexes"]


WORDS = "two days a week after before May 3 , 1990 to - the of Friday night 4pm later ago every 29 February . in now"


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=14), st.sampled_from([None, DCT, f"{DCT}T23:30"]))
def test_mentions_are_nested_or_disjoint_for_any_text(words, dct):
    with warnings.catch_warnings(action="ignore", category=MissingDctWarning):
        flat, nested = (tag(" ".join(words), dct, pipeline="timextag", scheme=s) for s in ("timex3", "timex2"))
    assert all(timex.value and 0 < timex.confidence <= 1 for timex in flat)
    assert all(left.end <= right.begin for left, right in pairwise(flat))
    assert not [(a, b) for a in nested for b in nested if a.begin < b.begin < a.end < b.end]


def test_quoted_message_counts_from_its_own_date():
    text = (
        "We met yesterday.\n\n-----Original Message-----\nFrom: Ann Lee\nSent: Monday, May 14, 2001 9:02 AM\n"
        "To: Bob Ray\nSubject: Audit\n\nThe audit closed yesterday. We will meet on Friday.\n"
    )
    first, *_, quoted, friday = tag(text, DCT, pipeline="timextag")
    assert [first.value, quoted.value, friday.value] == ["2024-03-12", "2001-05-13", "2001-05-18"]
    assert "the quoted message" in quoted.explanation


def test_address_contains_no_mention():
    assert get_tagged_values("It was posted at https://example.org/news?day=Monday&year=1998 on Monday.") == [
        "2024-03-11"
    ]


@pytest.mark.parametrize(
    ("header", "anchors", "expected"),
    [
        ("Date of surgery: March 1, 2024\n", (), "2024-03-04"),
        ("", (("surgery", "2024-02-01"),), "2024-02-04"),
        ("", (("Date of Operation", "2024-02-01"),), "2024-02-04"),
        ("", (), "XXXX-XX-XX"),
    ],
)
def test_numbered_day_counts_from_its_named_anchor(header, anchors, expected):
    text = f"{header}She was seen on March 9, 2024. She had felt well on postoperative day 3."
    assert get_tagged_values(text, anchors=anchors)[-1] == expected

import json

import pytest
from support import SHARED, needs_shared, run_cli

import cas_timex
from benchmarks.events import cross_validate, read_labelled_documents
from cas_timex import Document, Pipeline, Timex
from cas_timex.cas import TIMEX, add, select
from cas_timex.cas.types import EVENT, PERIOD, RECURRENCE_RULE

DCT = "2024-03-13"
TEXT = "😀 We paused. The shop closed from 1 March to 9 March, and we meet every Friday at 3 pm EST."
BEFORE_RELATIONS = "metadata,structure,tokenizer,candidates,syntax,detector,resolver"


def get_events(text, **options):
    return [timex.event and timex.event.text for timex in cas_timex.tag(text, DCT, **options)]


def create_tagged_cas():
    pipeline, document = Pipeline(), Document("a", TEXT, DCT)
    cas = pipeline.to_cas(document)
    pipeline.process(cas)
    return pipeline, document, cas


@pytest.mark.parametrize("model", ["default", "open"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The firm said that it closed the plant in 1998.", ["closed"]),
        ("She was arrested on Monday and released on Tuesday.", ["arrested", "released"]),
        ("He recalled the 1996 election with pride.", ["election"]),
        ("The meeting is on Friday.", ["meeting"]),
        ("12 March 2024", [None]),
    ],
)
def test_a_mention_dates_a_verb_a_noun_or_nothing(model, text, expected):
    assert get_events(text, model=model) == expected


def test_the_sentence_and_the_event_have_offsets_into_the_text():
    first = cas_timex.tag(TEXT, DCT)[0]
    assert TEXT[first.sentence.begin : first.sentence.end] == first.sentence.text == TEXT[TEXT.index("The shop") :]
    assert TEXT[first.event.begin : first.event.end] == first.event.text == "closed"


def test_long_sentence_is_truncated_around_its_mention():
    (timex,) = cas_timex.tag(f"{'a' * 50_000} closed on 1 May 2020 {'b' * 50_000}", DCT)
    assert "closed on 1 May 2020" in timex.sentence.text
    assert len(timex.sentence.text) < 4000


def test_a_separate_process_gives_the_same_results(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    run_cli("tag", "a.txt", "--dct", DCT, "--engines", BEFORE_RELATIONS, "--format", "xmi", "-o", "out", cwd=tmp_path)
    chained, direct = (
        json.loads(run_cli("tag", *arguments, "--dct", DCT, "--format", "jsonl", cwd=tmp_path).stdout)
        for arguments in (("out/a.xmi", "--engines", "relations"), ("a.txt",))
    )
    assert (chained["timexes"], chained["periods"]) == (direct["timexes"], direct["periods"])
    assert direct["periods"][0]["timexes"] == ["t1", "t2"]
    assert direct["timexes"][2]["rrule"] == "FREQ=WEEKLY;BYDAY=FR;BYHOUR=15;BYMINUTE=0"


def test_new_creation_time_rebuilds_the_periods_and_keeps_manual_ones():
    pipeline, document = Pipeline(), Document("a", TEXT)
    undated = pipeline.to_cas(document)
    pipeline.process(undated, DCT)
    add(undated, PERIOD, begin=2, end=11, intervalStart="1999-01-01")
    pipeline.process(undated, "2020-03-13")
    bounds = [period.interval for period in pipeline.from_cas(undated, document).periods]
    assert bounds == [("1999-01-01", None), ("2020-03-01", "2020-03-10")]
    assert [len(select(undated, name)) for name in (EVENT, RECURRENCE_RULE)] == [3, 1]


def test_corrected_value_invalidates_its_period_and_its_rule():
    pipeline, document, cas = create_tagged_cas()
    first, _, weekly = select(cas, TIMEX)
    first.value, weekly.value = "2023-03-01", "P2W"
    tagged = pipeline.from_cas(cas, document)
    assert (tagged.periods, tagged.timexes[2].rrule) == ((), None)


def test_manual_mentions_get_periods_and_rules():
    text = "We met every Monday in the two weeks ended 1 May 2020."
    labels = [
        ("every Monday", "SET", "XXXX-WXX-1"),
        ("the two weeks", "DURATION", "P2W"),
        ("1 May 2020", "DATE", "2020-05-01"),
    ]
    timexes = tuple(Timex(text.index(words), text.index(words) + len(words), words, *rest) for words, *rest in labels)
    (tagged,) = Pipeline().tag_all([Document("a", text, DCT, timexes)])
    assert (tagged.timexes[0].rrule, tagged.periods[0].interval) == (
        "FREQ=WEEKLY;BYDAY=MO",
        ("2020-04-18", "2020-05-02"),
    )


@pytest.mark.parametrize(("base", "has_weights"), [("default", True), ("open", False)])
def test_corrected_output_trains_a_model_that_inherits_only_its_bases_event_weights(tmp_path, base, has_weights):
    arguments = ("--dct", DCT, "--text", "The audit closed on Friday, and ran from 2019 to 2020.", "--format", "jsonl")
    record = json.loads(run_cli("tag", *arguments, "--include-text").stdout)
    assert record["timexes"][0]["value"] == "2024-03-08"
    record["timexes"][0]["value"] = "2024-03-15"
    (tmp_path / "fixed.jsonl").write_text("".join(json.dumps(record | {"id": n}) + "\n" for n in range(8)))
    result = run_cli("train", "fixed.jsonl", "--model", base, "--output", "mine", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "mine/relations.json").exists() is has_weights
    first = cas_timex.tag(record["text"], DCT, model=tmp_path / "mine")[0]
    assert (first.value, first.event.text) == ("2024-03-15", "closed")


@needs_shared
def test_learned_event_links_beat_the_nearest_verb_on_unseen_documents():
    outcomes = cross_validate(read_labelled_documents(sorted((SHARED / "corpora/tbaq").glob("*.tml"))[::3]))
    assert sum(outcomes["learned"]) > 1.05 * sum(outcomes["nearest verb above"])

"""Properties of the whole tagger, through the library."""

import gc
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import ROOT, run_cli

from cas_timex import Document, InputError, MissingDctWarning, Pipeline, SetupError, tag
from cas_timex.formats import read_corpus
from cas_timex.pipeline.hooks import get_installed_pipelines

STORY = "😀 She sailed on 10 April 1912 & sank five days later.\r\n\r\nWe may meet Friday at 5 pm, or 03/04/2024."
DCT = "2024-03-13"


@pytest.fixture(scope="module")
def documents():
    corpus = [*read_corpus([ROOT / "data/narrative.timex", ROOT / "data/formats.timex"])][::6]
    return [Document(document.id, document.text, document.dct or DCT) for document in corpus]


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
def test_chain_of_processes_equals_one_process(tmp_path, pipeline):
    (source := tmp_path / "story.txt").write_bytes(STORY.encode())
    whole = run_cli("tag", source, "--dct", DCT, "--pipeline", pipeline, "--format", "jsonl").stdout
    *first, last = get_installed_pipelines()[pipeline]
    for engine in first:
        run_cli("tag", source, "--dct", DCT, "--engines", engine, "--format", "xmi", "--output", tmp_path / engine)
        source = tmp_path / engine
    chained = run_cli("tag", source, "--engines", last, "--format", "jsonl").stdout
    assert "1912-04-15" in whole
    assert chained.partition('"dct"')[2] == whole.partition('"dct"')[2]


def test_syntax_before_candidates_gives_the_same_tags(documents):
    other = Pipeline("metadata,structure,tokenizer,syntax,candidates,detector,resolver,relations")
    assert list(other.tag_all(documents)) == list(Pipeline().tag_all(documents))


def test_pipeline_name_expands_to_its_engines():
    names = [engine.name for engine in Pipeline("metadata, uwtime, heideltime").engines]
    assert names == [*get_installed_pipelines()["uwtime"], "heideltime"]


@pytest.mark.parametrize("name", ["uwtime", "timextag"])
def test_neither_other_documents_nor_other_threads_change_a_result(documents, name):
    pipeline = Pipeline(pipeline=name)
    with ThreadPoolExecutor(8) as threads:
        backwards = list(threads.map(lambda document: next(pipeline.tag_all([document])), documents[::-1]))
    assert backwards[::-1] == list(Pipeline(pipeline=name).tag_all(documents))
    assert sum(len(document.timexes) for document in backwards) > 100


def test_without_a_dct_the_clock_is_not_read():
    tag("She sailed on 10 April 1912.", DCT)
    with pytest.warns(MissingDctWarning):
        assert [timex.value for timex in tag("It broke yesterday.")] == ["XXXX-XX-XX"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--text today --engines tokeniser", 'Unknown engine "tokeniser"'),
        ("--text today --engines detector", '"tokenizer" before it'),
        ("--text today --pipeline none", 'Unknown pipeline "none"'),
        ("missing.txt", "missing.txt"),
        ("--text today --dct 03/04/2024", "--dct: "),
        ("--text today --model damaged", "resolver.json is not a cas-timex model"),
        ("--text today --model missing", 'missing". Give a directory'),
        ("--text today --lexicon damaged/resolver.json", "resolver.json:1: "),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, message):
    shutil.copytree(ROOT / "tests/fixtures/model-format-1", tmp_path / "damaged")
    (tmp_path / "damaged/resolver.json").write_text('{"weights": {')
    result = run_cli("tag", *arguments.split(), cwd=tmp_path)
    assert (result.returncode > 0, result.stdout, result.stderr.count("\n")) == (True, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize("text", [None, b"today", 5, ["today"]])
def test_a_text_must_be_a_string(text):
    with pytest.raises(InputError, match=type(text).__name__):
        tag(text, DCT)


@pytest.mark.parametrize("wrap", [str, Path, lambda path: [path], lambda path: [str(path)]])
def test_lexicons_may_be_one_path_or_a_list(tmp_path, wrap):
    (tmp_path / "mine.lex").write_text("sprints :: UNITS :: times(2, week)")
    assert [t.value for t in tag("It took three sprints.", DCT, lexicons=wrap(tmp_path / "mine.lex"))] == ["P6W"]


@pytest.mark.parametrize(
    "options", [{"engines": ["uwtime"]}, {"engine_options": {"anchor.method": "paper"}}, {"engine_options": []}]
)
def test_options_may_be_lists_or_dicts(options):
    assert [timex.value for timex in tag("It broke yesterday.", DCT, **options)] == ["2024-03-12"]


@pytest.mark.parametrize(
    "options", [{"day_first": "no"}, {"min_confidence": "0.5"}, {"holiday_country": None}, {"model": 5}]
)
def test_an_option_of_the_wrong_type_is_named(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        tag("today", DCT, **options)


@pytest.mark.parametrize(
    "documents", [["text"], "text", [{"text": "today"}], Document("a", "today"), [Document("a", 5)]]
)
def test_tag_all_rejects_input_that_is_not_documents(documents):
    with pytest.raises(InputError, match=r"is of type \w+\. Give"):
        list(Pipeline().tag_all(documents))


def test_process_rejects_a_string():
    with pytest.raises(InputError, match="call tag"):
        Pipeline().process("today")


@pytest.mark.filterwarnings("error")
def test_diagnostics_are_returned_for_each_document_without_a_warning():
    documents = [Document("a", "It broke yesterday, not today."), Document("b", "It broke yesterday.", DCT)]
    diagnostics = [list(map(type, diagnostics)) for _, diagnostics in Pipeline().tag_with_diagnostics(documents)]
    assert diagnostics == [[MissingDctWarning], []]


def test_a_pickled_pipeline_keeps_its_engines_and_options():
    pipeline = Pipeline(pipeline="timextag", day_first=True, dct=DCT)
    restored = pickle.loads(pickle.dumps(pipeline))
    assert restored.fingerprint == pipeline.fingerprint
    assert [timex.value for timex in restored.tag("It was due on 03/04/2024.")] == ["2024-04-03"]


def test_the_fingerprint_depends_on_options_and_file_contents_but_not_on_paths(tmp_path):
    for name, content in {"a": "times(2, week)", "b": "times(2, week)", "c": "times(3, week)"}.items():
        (tmp_path / name).write_text(f"sprints :: UNITS :: {content}")
    options = [{}, {"day_first": True}, {"dct": DCT}, {"model": "open"}, {"engines": "uwtime,dkpro"}]
    options += [{"lexicons": tmp_path / name} for name in "cab"]
    *distinct, last = [Pipeline(**keywords).fingerprint for keywords in options]
    assert len(set(distinct)) == len(distinct)
    assert last == distinct[-1]


def test_anchor_dates_are_normalized_and_validated():
    assert Pipeline([], anchors={"surgery": "3 May 2020"}).settings.anchors == (("surgery", "2020-05-03"),)
    with pytest.raises(InputError, match=r'Anchor "surgery".*not a full date'):
        Pipeline([], anchors={"surgery": "soon"})
    with pytest.raises(InputError, match=r'Anchor "surgery".*could be'):
        Pipeline([]).to_cas(Document("a", "", anchors=(("surgery", "03/04/2024"),)))


def test_tagging_leaves_the_collector_enabled():
    states = []
    pipeline = Pipeline("tokenizer")
    pipeline.engines[0].process = lambda _: states.append(gc.isenabled())
    pipeline.tag("today")
    assert states == [True]


def test_the_colour_codes_of_a_log_hide_no_date_and_are_no_duration():
    timexes = tag("INFO \x1b[32m2024-03-12 10:00:01\x1b[0m started", dct="2024-03-13")
    assert [timex.value for timex in timexes] == ["2024-03-12T10:00:01"]

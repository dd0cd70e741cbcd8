"""Tagging a tagged CAS again, with another creation time or other options."""

from itertools import takewhile

import pytest
from support import ROOT, run_cli

from cas_timex import Document, InputError, Pipeline, SetupError, Timex
from cas_timex.cas import DOCUMENT_TIME, SECTION, TIMEX, add, remove, select
from cas_timex.cas.foreign import CTAKES, HEIDELTIME
from cas_timex.cas.sections import read_sections
from cas_timex.cas.serialization import read_xmi, write_typesystem, write_xmi
from cas_timex.cas.timexes import read_timexes
from cas_timex.cas.types import DKPRO, PROCESSING, declare_layer
from cas_timex.pipeline.hooks import get_installed_pipelines
from cas_timex_engines.timextag.decisions import DIRECTION

pytestmark = pytest.mark.filterwarnings("ignore::cas_timex.MissingDctWarning")

FIRST_DCT, SECOND_DCT = "2024-03-13", "2024-05-02"
TEXT = "😀 It broke yesterday. We met on Monday for two hours, and again two days later."
NOTE = Document("note", TEXT)


def create_tagged_cas(document=NOTE, engines="uwtime", dct=FIRST_DCT, **options):
    pipeline = Pipeline(engines, dct=dct, **options)
    pipeline.process(cas := pipeline.to_cas(document))
    return cas


def retag(cas, engines="uwtime", dct=SECOND_DCT, **options):
    """Return a copy of `cas` that went through XMI and a new pipeline."""
    pipeline = Pipeline(engines, dct=dct, **options)
    cas = read_xmi(write_xmi(cas).encode(), write_typesystem([cas.typesystem]).encode(), pipeline.declare_types)
    pipeline.process(cas)
    return cas


def get_result(cas):
    """Return the tagged document, and the type and span of every annotation."""
    spans = sorted(
        (annotation.type.name, annotation.begin, annotation.end) for annotation in select(cas, "uima.tcas.Annotation")
    )
    return Pipeline([]).from_cas(cas, NOTE), spans


def get_values(cas, type_name=TIMEX, feature="value"):
    return [annotation.get(feature) for annotation in select(cas, type_name)]


@pytest.mark.parametrize("engines", ["uwtime", "timextag"])
@pytest.mark.parametrize(
    ("name", "first"),
    [("note", FIRST_DCT), ("note", None), (FIRST_DCT, None), (SECOND_DCT, None), ("note", SECOND_DCT)],
)
def test_retagging_equals_tagging_the_original_input(engines, name, first):
    document = Document(name, TEXT)
    redone = retag(create_tagged_cas(document, engines, first), engines)
    assert get_values(redone)[0] == "2024-05-01"
    assert get_result(redone) == get_result(create_tagged_cas(document, engines, SECOND_DCT))


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
def test_chain_of_processes_retags_for_a_new_dct(pipeline):
    cas = create_tagged_cas(engines=pipeline)
    for engine in get_installed_pipelines()[pipeline]:
        cas = retag(cas, engine, SECOND_DCT if engine == "metadata" else None)
    assert get_result(cas) == get_result(create_tagged_cas(engines=pipeline, dct=SECOND_DCT))


def test_dct_may_be_given_to_a_later_process_of_a_chain():
    detected = create_tagged_cas(engines=[*takewhile("resolver".__ne__, get_installed_pipelines()["uwtime"])], dct=None)
    assert get_result(retag(detected, "resolver,relations")) == get_result(create_tagged_cas(dct=SECOND_DCT))
    with pytest.raises(SetupError, match=r'invalidate the earlier results.*"detector"'):
        retag(create_tagged_cas(), "resolver")


def test_the_command_redoes_a_file_of_the_first_release():
    output = run_cli("tag", ROOT / "tests/fixtures/tagged-0.1.xmi", "--dct", SECOND_DCT).stdout
    assert output.split() == ["7-18", "last", "Friday", "DATE", "2024-04-26"]


def test_document_dct_is_kept_and_a_missing_dct_changes_nothing():
    own, given = create_tagged_cas(Document("note", TEXT, FIRST_DCT), dct=None), create_tagged_cas()
    assert get_result(retag(own)) == get_result(own)
    assert get_result(retag(given, dct=None)) == get_result(given)


def test_manual_annotations_and_corrections_are_preserved():
    begin = TEXT.index("Monday")
    cas = create_tagged_cas(Document("note", TEXT, timexes=(Timex(begin, begin + 6, "Monday", "DATE", "2020-01-06"),)))
    _, _, hours, later = select(cas, TIMEX)
    hours.begin -= len("for ")
    later.value = "1999-01-01"
    cas = retag(retag(cas, dct="2024-04-01"))
    assert [(t.get_covered_text(), t.value, bool(t.confidence)) for t in select(cas, TIMEX)] == [
        ("yesterday", "2024-05-01", True),
        ("Monday", "2020-01-06", False),
        ("for two hours", "PT2H", False),
        ("two days later", "1999-01-01", False),
    ]


def test_manual_span_gets_a_new_value():
    engines = "metadata,tokenizer,candidates,syntax,resolver"
    cas = create_tagged_cas(Document("note", TEXT, timexes=(Timex(11, 20, "yesterday"),)), engines)
    assert (get_values(cas), get_values(retag(cas, engines))) == (["2024-03-12"], ["2024-05-01"])


def test_corrected_direction_is_preserved():
    cas = create_tagged_cas(Document("note", "We met on Monday."), "timextag")
    select(cas, DIRECTION)[0].label = "after"
    assert get_values(retag(cas, "timextag")) == ["2024-05-06"]


@pytest.mark.parametrize(
    ("adapter", "type_name", "feature"),
    [
        ("heideltime", HEIDELTIME + "Timex3", "timexValue"),
        ("ctakes", CTAKES + "textsem.TimeMention", "time.normalizedForm"),
        ("dkpro", DKPRO + "ner.type.Date", "identifier"),
    ],
)
def test_adapter_copies_are_updated(adapter, type_name, feature):
    engines = f"uwtime,{adapter}"
    cas = retag(create_tagged_cas(engines=engines), engines)
    assert get_values(cas, type_name, feature) == get_values(cas) == get_values(create_tagged_cas(dct=SECOND_DCT))


def test_heideltime_annotations_are_preserved():
    cas, timex3 = create_tagged_cas(), HEIDELTIME + "Timex3"
    declare_layer(cas.typesystem, timex3, ["timexValue"])
    add(cas, timex3, begin=11, end=20, timexValue="2024-03-12")
    cas = retag(retag(cas, "heideltime", None), "uwtime,heideltime")
    assert get_values(cas, timex3, "timexValue") == ["2024-03-12", *get_values(cas)[1:]]


LAYER = {"engine_options": {"layer.name": "my.When"}}


def test_layer_copies_are_redone_and_edits_on_the_layer_stay():
    cas = create_tagged_cas(engines="uwtime,layer", **LAYER)
    _, monday, hours, _ = select(cas, "my.When")
    monday.value = "1999-01-04"
    remove(cas, hours)
    cas = retag(retag(cas, "uwtime,layer", "2024-04-01", **LAYER), "uwtime,layer", **LAYER)
    assert get_values(cas, "my.When") == ["2024-05-01", "1999-01-04", get_values(cas)[3]]


def test_layer_copies_of_release_0_1_are_neither_removed_nor_left_stale():
    cas = create_tagged_cas(engines="uwtime,layer", **LAYER)
    select(cas, PROCESSING)[0].snapshot = None
    before = get_result(cas)
    Pipeline().process(cas)
    for options in {"dct": SECOND_DCT}, {"day_first": True}:
        with pytest.raises(InputError, match=r'"layer".*original input'):
            Pipeline(**options).process(cas)
    assert get_result(cas) == before


@pytest.mark.parametrize("is_chain", [False, True])
@pytest.mark.parametrize(
    ("engines", "options"),
    [
        ("uwtime", {"day_first": True}),
        ("uwtime", {"min_confidence": 0.999}),
        ("uwtime", {"scheme": "timex2", "model": "open"}),
        ("uwtime", {"lexicons": "my.lex"}),
    ],
)
def test_new_options_give_the_result_of_the_original_input(tmp_path, monkeypatch, engines, options, is_chain):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my.lex").write_text("fortnites :: UNITS :: times(2, week)")
    document = Document("note", "It is due on 03/04/2024. We met on Monday. The work took three fortnites.")
    cas = create_tagged_cas(document)
    before = read_timexes(cas)
    for step in get_installed_pipelines()[engines] if is_chain else [engines]:
        cas = retag(cas, step, None, **options)
    assert get_result(cas) == get_result(create_tagged_cas(document, engines, **options))
    assert read_timexes(cas) != before


@pytest.mark.parametrize(("first", "second"), [("uwtime", "timextag"), ("timextag", "uwtime")])
def test_another_pipeline_replaces_the_results(first, second):
    cas = retag(create_tagged_cas(engines=first), second, None)
    assert (
        read_timexes(cas)
        == read_timexes(create_tagged_cas(engines=second))
        != read_timexes(create_tagged_cas(engines=first))
    )


def test_an_edited_lexicon_file_is_applied(tmp_path):
    (lexicon := tmp_path / "my.lex").write_text("sprints :: UNITS :: times(2, week)")
    cas = create_tagged_cas(Document("note", "It took three sprints."), lexicons=lexicon)
    lexicon.write_text("sprints :: UNITS :: times(3, week)")
    assert (get_values(cas), get_values(retag(cas, dct=None, lexicons=lexicon))) == (["P6W"], ["P9W"])


def test_unchanged_options_and_later_adapters_redo_nothing():
    cas = create_tagged_cas(day_first=True)
    assert write_xmi(retag(cas, dct=FIRST_DCT, day_first=True)) == write_xmi(retag(cas, [], None))
    assert [t.xmiID for t in select(retag(cas, "dkpro", None), TIMEX)] == [t.xmiID for t in select(cas, TIMEX)]


@pytest.mark.parametrize("has_snapshot", [True, False])
def test_an_edited_mod_and_a_deletion_survive_repeated_retagging(has_snapshot):
    cas = create_tagged_cas()
    if not has_snapshot:
        select(cas, PROCESSING)[0].snapshot = None
    _, monday, hours, _ = select(cas, TIMEX)
    hours.mod = "APPROX"
    remove(cas, monday)
    cas = retag(retag(retag(cas, "dkpro", None), dct=None, day_first=True))
    assert [(t.text, t.mod, bool(t.confidence)) for t in read_timexes(cas)] == [
        ("yesterday", None, True),
        ("two hours", "APPROX", False),
        ("two days later", None, True),
    ]
    assert get_values(cas)[0] == "2024-05-01"


def test_an_edited_creation_time_is_applied_and_outranks_the_option():
    cas = create_tagged_cas()
    select(cas, DOCUMENT_TIME)[0].value = "1 June 2020"
    assert get_values(retag(cas, dct=None))[0] == get_values(retag(cas))[0] == "2020-05-31"


def test_anchors_and_added_sections_survive_new_options():
    cas = create_tagged_cas(Document("note", TEXT, anchors=(("surgery", "2 May 2020"),)))
    add(cas, SECTION, begin=2, end=4, kind="code")
    assert read_sections(retag(cas, day_first=True)) == [
        (0, 0, "anchor", "surgery", "2020-05-02", 0),
        (2, 4, "code", None, None, 0),
    ]


def test_new_options_redo_a_file_of_release_0_1():
    result = run_cli("tag", ROOT / "tests/fixtures/tagged-0.1.xmi", "--min-confidence", "1")
    assert (result.returncode, result.stdout) == (0, "")


def test_copies_follow_an_edit_and_a_deletion():
    cas = create_tagged_cas(engines="uwtime,heideltime")
    _, monday, hours, _ = select(cas, TIMEX)
    hours.value = "PT3H"
    remove(cas, monday)
    cas = retag(cas, "uwtime,heideltime")
    assert get_values(cas, HEIDELTIME + "Timex3", "timexValue") == get_values(cas)
    assert get_values(cas)[:2] == ["2024-05-01", "PT3H"]

import cassis
import pytest
from support import SHARED, needs_shared

from cas_timex import InputError, Pipeline
from cas_timex.cas import DOCUMENT_TIME, TIMEX, add, select
from cas_timex.cas.foreign import CAS_METADATA, CTAKES, HEIDELTIME, copy_foreign_metadata, read_annotated_document
from cas_timex.cas.record import get_document_name, get_document_time, set_document_time
from cas_timex.cas.serialization import read_xmi, write_xmi
from cas_timex.cas.timexes import read_timexes
from cas_timex.cas.types import DKPRO, declare_layer

TEXT = "We met last Friday and talked for two hours."
declare = Pipeline(engines=[]).declare_types


def create_cas(*annotations):
    """A CAS with our types and these annotations, each a type name and its features."""
    cas = cassis.Cas(sofa_string=TEXT)
    declare(cas.typesystem)
    for name, features in annotations:
        declare_layer(cas.typesystem, name, features.keys() - {"begin", "end"})
        add(cas, name, **features)
    return cas


def get_adopted_time(cas):
    copy_foreign_metadata(cas)
    return get_document_time(cas)


@pytest.mark.parametrize(
    ("name", "features"),
    [
        (HEIDELTIME + "Dct", {"value": "20240313"}),
        (HEIDELTIME + "Dct", {"value": "2024-03-13"}),
        ("webanno.custom.METADATA", {"docTime": "2024-03-13", "docName": "1999"}),
        ("webanno.custom.Metadata", {"date": "1999-01-01", "creation_date": "2024-03-13"}),
        ("webanno.custom.DCT", {"value": "2024-03-13"}),
        (DKPRO + "metadata.type.MetaDataStringField", {"key": "DCT", "value": "2024-03-13"}),
    ],
)
def test_adopts_another_tools_creation_time(name, features):
    assert get_adopted_time(create_cas((name, features))) == ("2024-03-13", "document")


@pytest.mark.parametrize(
    ("name", "features"),
    [
        ("webanno.custom.Comment", {"creationDate": "2024-03-13"}),
        ("webanno.custom.Date", {"value": "2024-03-13"}),
        ("webanno.custom.METADATA", {"docTime": "N/A"}),
        (CAS_METADATA, {"lastChangedOnDisk": "1710288000000"}),
    ],
)
def test_other_dates_are_no_creation_time(name, features):
    assert get_adopted_time(create_cas((name, features))) is None


def test_our_own_creation_time_comes_first_and_a_bad_one_is_named():
    cas = create_cas((HEIDELTIME + "Dct", {"value": "2024-13-45"}))
    with pytest.raises(InputError, match=r"Dct: .*2024-13-45"):
        copy_foreign_metadata(cas)
    set_document_time(cas, "2020-02-02", "document")
    assert get_adopted_time(cas).value == "2020-02-02"


@pytest.mark.parametrize(
    ("source_data", "expected"),
    [
        ('sourceOriginalDate="202403131200" sourceCreationDate="4"', "2024-03-13"),
        ('sourceCreationDate="4" sourceRevisionDate="2025-01-01 09:00:00"', "2021-05-06"),
        ('sourceCreationDate="4" sourceRevisionDate="2021-05-06 09:00:00"', None),
    ],
)
def test_reads_ctakes_dates_but_not_the_files_modification_time(source_data, expected):
    package = "http:///org/apache/ctakes/typesystem/type"
    data = f"""<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore"
        xmlns:s="{package}/structured.ecore" xmlns:r="{package}/refsem.ecore">
        <s:Metadata xmi:id="2" sourceData="3"/><s:SourceData xmi:id="3" {source_data}/>
        <r:Date xmi:id="4" year="2021" month="5" day="6"/>
        <cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="x"/><cas:View sofa="1" members="2"/>
        </xmi:XMI>"""
    assert read_annotated_document(read_xmi(data.encode(), None, declare), "note").dct == expected


def test_adopts_the_document_name():
    cas = create_cas((CAS_METADATA, {"sourceDocumentName": "2024-03-13.txt"}))
    copy_foreign_metadata(cas)
    assert get_document_name(cas) == "2024-03-13.txt"


def get_labels(document):
    return [(timex.text, timex.type, timex.value) for timex in document.timexes]


@pytest.mark.parametrize(
    ("name", "features"),
    [
        (TIMEX, {"timexType": "DATE", "value": "2024-03-08"}),
        (HEIDELTIME + "Timex3", {"timexType": "DATE", "timexValue": "2024-03-08"}),
        ("webanno.custom.TIMEX3", {"timex3Class": "DATE", "value": "2024-03-08"}),
        ("webanno.custom.TimeExpression", {"time_type": "date", "normalized_value": " 2024-03-08"}),
    ],
)
def test_finds_the_layer_and_its_features_by_name(name, features):
    document = read_annotated_document(create_cas((name, {"begin": 7, "end": 18, **features})), "note")
    assert get_labels(document) == [("last Friday", "DATE", "2024-03-08")]


def test_gold_layer_is_the_manual_layer():
    cas = create_cas(
        ("webanno.custom.TIMEX3", {"begin": 34, "end": 43, "timex3Class": "QUANTIFIER", "value": "NO_VALUE"})
    )
    add(cas, TIMEX, begin=7, end=18, value="2024-03-08", confidence=0.9)
    assert get_labels(read_annotated_document(cas, "note")) == [("two hours", None, None)]


def test_a_named_layer_leaves_out_other_entities():
    entity = DKPRO + "ner.type.NamedEntity"
    cas = create_cas(
        (entity, {"begin": 0, "end": 2, "value": "PER"}), (entity, {"begin": 7, "end": 18, "value": "DATE"})
    )
    assert get_labels(read_annotated_document(cas, "note")) == []
    assert get_labels(read_annotated_document(cas, "note", entity)) == [("last Friday", "DATE", None)]
    with pytest.raises(InputError, match="no span layer"):
        read_annotated_document(cas, "note", CTAKES + "Missing")


@needs_shared
def test_reads_all_of_e3c_without_a_type_system():
    paths = sorted((SHARED / "corpora" / "e3c").glob("*.xml"))
    documents = [read_annotated_document(read_xmi(path.read_bytes(), None, declare), path.stem) for path in paths]
    assert [len(document.timexes) for document in documents] == [p.read_text().count("<custom:TIMEX3 ") for p in paths]
    assert all(f'docTime="{document.dct}"' in p.read_text() for document, p in zip(documents, paths, strict=True))


def test_the_default_pipeline_uses_a_foreign_creation_time():
    cas = create_cas((HEIDELTIME + "Dct", {"value": "20240313"}))
    Pipeline().process(cas)
    assert [timex.value for timex in read_timexes(cas)] == ["2024-03-08", "PT2H"]


def test_a_document_time_from_another_program_may_be_in_any_format():
    Pipeline().process(cas := create_cas((DOCUMENT_TIME, {"begin": 0, "end": 0, "value": "13 March 2024"})))
    assert (get_document_time(cas), read_timexes(cas)[0].value) == (("2024-03-13", "document"), "2024-03-08")
    with pytest.raises(InputError, match=r"DocumentTime: .*2024-03-04 or 2024-04-03"):
        Pipeline().process(create_cas((DOCUMENT_TIME, {"begin": 0, "end": 0, "value": "03/04/2024"})))


def test_tagging_is_idempotent_and_preserves_manual_annotations():
    cas = create_cas(
        (HEIDELTIME + "Dct", {"value": "20240313"}), (TIMEX, {"begin": 12, "end": 18, "value": "2024-03-01"})
    )
    pipeline = Pipeline()
    pipeline.process(cas)
    once = write_xmi(cas)
    reloaded = read_xmi(once.encode(), None, pipeline.declare_types)
    pipeline.process(reloaded)
    assert sorted(select_spans(reloaded)) == sorted(select_spans(cas))
    actual = [(timex.text, timex.type, timex.value, timex.confidence is None) for timex in read_timexes(reloaded)]
    assert actual == [("Friday", None, "2024-03-01", True), ("two hours", "DURATION", "PT2H", False)]


def select_spans(cas):
    return [(each.type.name, each.xmiID, each.begin, each.end) for each in select(cas, "uima.tcas.Annotation")]

import json

import cassis
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from support import SHARED, needs_shared

from cas_timex import InputError, Pipeline
from cas_timex.cas import TIMEX, TOKEN, add, new_cas, select
from cas_timex.cas.backend.offsets import Utf16Offsets
from cas_timex.cas.serialization import (
    get_view,
    read_json_cas,
    read_typesystem,
    read_xmi,
    write_json_cas,
    write_typesystem,
    write_xmi,
)

FIXTURES = SHARED / "interop" / "fixtures"
XMI_FILES = {
    "inception-exports/obama.xmi": "inception-exports/obama.TypeSystem.xml",
    "inception-exports/relations.xmi": "inception-exports/relations.TypeSystem.xml",
    "ctakes/sample_note.xmi": "ctakes/TypeSystem.xml",
    "unicode-and-views/emoji_crlf.xmi": "unicode-and-views/emoji_crlf.TypeSystem.xml",
    "unicode-and-views/two_views.xmi": None,
    "unicode-and-views/emoji_zwj.xmi": None,
}
declare = Pipeline(engines=[]).declare_types


def build_xmi(body, text="😀 on Friday", members=""):
    return (
        '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmlns:my="http:///my.ecore">'
        f'<cas:NULL xmi:id="0"/>{body}<cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="{text}"/>'
        f'<cas:View sofa="1" members="{members}"/></xmi:XMI>'
    ).encode()


def build_typesystem(*types):
    def format_feature(name, range_):
        return f"<featureDescription><name>{name}</name><rangeTypeName>{range_}</rangeTypeName></featureDescription>"

    described = "".join(
        f"<typeDescription><name>{name}</name><supertypeName>{supertype}</supertypeName>"
        f"<features>{''.join(format_feature(*item) for item in features.items())}</features></typeDescription>"
        for name, supertype, features in types
    )
    return f"<typeSystemDescription><types>{described}</types></typeSystemDescription>".encode()


def list_elements(data):
    """Each element with its attributes and children, read without cassis."""
    elements = []
    for element in etree.fromstring(data.encode() if isinstance(data, str) else data).iterchildren("*"):
        attributes = dict(element.attrib)
        if element.tag.endswith("}View"):
            attributes["members"] = sorted(attributes.get("members", "").split())
        elements.append((element.tag, sorted(attributes.items()), [(child.tag, child.text) for child in element]))
    return sorted(elements, key=repr)


@needs_shared
@pytest.mark.parametrize("with_types", [True, False])
@pytest.mark.parametrize("name", XMI_FILES)
def test_every_element_attribute_and_id_of_a_real_file_survives(name, with_types):
    data = (FIXTURES / name).read_bytes()
    types = (FIXTURES / XMI_FILES[name]).read_bytes() if with_types and XMI_FILES[name] else None
    cas = read_xmi(data, types, declare)
    assert list_elements(write_xmi(cas)) == list_elements(data)
    through_json = read_json_cas(write_json_cas(cas).encode(), declare)
    assert list_elements(write_xmi(through_json)) == list_elements(data)


@needs_shared
def test_e3c_survives_without_its_type_system_and_loads_under_the_inferred_one():
    files = [path.read_bytes() for path in sorted((SHARED / "corpora" / "e3c").glob("*.xml"))[:5]]
    cases = [read_xmi(data, None, declare) for data in files]
    union = cassis.load_typesystem(write_typesystem(cas.typesystem for cas in cases))
    for data, cas in zip(files, cases, strict=True):
        assert list_elements(cassis.load_cas_from_xmi(write_xmi(cas), union).to_xmi()) == list_elements(data)


@needs_shared
@pytest.mark.parametrize("name", ["inception-exports/foodista.cas.json", "unicode-and-views/emoji_zwj.cas.json"])
def test_every_structure_of_a_json_cas_survives(name):
    def list_structures(text):
        return {structure["%ID"]: structure for structure in json.loads(text)["%FEATURE_STRUCTURES"]}

    data = (FIXTURES / name).read_bytes()
    assert list_structures(write_json_cas(read_json_cas(data, declare))) == list_structures(data)


def test_unindexed_annotation_after_an_emoji_keeps_its_offsets():
    data = build_xmi(
        '<my:Link xmi:id="2" sofa="1" begin="3" end="5" to="3"/><my:Day xmi:id="3" sofa="1" begin="6" end="12"/>'
        '<my:Day xmi:id="4" sofa="1" begin="6" end="9"><tags>a b</tags><tags>c</tags></my:Day>',
        members="2",
    )
    cas = read_xmi(data, None, declare)
    assert select(cas, "my.Link")[0].to.get_covered_text() == "Friday"
    assert list_elements(write_xmi(cas)) == list_elements(data)


def test_an_annotation_that_shares_its_id_with_a_link_or_the_sofa_is_kept():
    body = (
        '<my:Day xmi:id="2" sofa="1" begin="6" end="12" link="3"/><my:Word xmi:id="3" sofa="1" begin="3" end="5"/>'
        '<my:Link xmi:id="3" role="on"/><my:Word xmi:id="1" sofa="1" begin="0" end="2"/>'
    )
    cas = read_xmi(write_xmi(read_xmi(build_xmi(body, members="1 2 3"), None, declare)).encode(), None, declare)
    assert [word.get_covered_text() for word in select(cas, "my.Word")] == ["😀", "on"]
    assert select(cas, "my.Day")[0].link.role == "on"


def test_a_year_that_is_also_an_id_stays_a_string():
    cas = read_xmi(
        build_xmi('<my:Day xmi:id="1998" sofa="1" begin="0" end="2" value="1998"/>', members="1998"), None, declare
    )
    assert select(cas, "my.Day")[0].value == "1998"


def test_reads_tagsets_and_features_that_a_subtype_repeats():
    types = build_typesystem(
        ("my.Kind", "uima.cas.String", {}),
        ("my.Span", "uima.tcas.Annotation", {"kind": "my.Kind"}),
        ("my.Day", "my.Span", {"kind": "my.Kind"}),
    ).replace(b"<name>kind</name>", b"<name>kind</name><description>differs</description>", 1)
    cas = read_xmi(build_xmi('<my:Day xmi:id="2" sofa="1" begin="6" end="12" kind="x"/>', members="2"), types, declare)
    assert [(day.get_covered_text(), day.kind) for day in select(cas, "my.Span")] == [("Friday", "x")]


def test_remote_sofa_keeps_its_uri():
    data = build_xmi("").replace('sofaString="😀 on Friday"'.encode(), b'sofaURI="file:talk.wav"')
    assert list_elements(write_xmi(read_xmi(data, None, declare))) == list_elements(data)


@pytest.mark.parametrize(
    ("data", "types", "message"),
    [
        (b"", None, "not well-formed"),
        (b"<html/>", None, "root element is <html>"),
        (b"<!DOCTYPE x>" + build_xmi(""), None, "DOCTYPE"),
        (build_xmi(""), b"<!DOCTYPE x>" + build_typesystem(), "DOCTYPE"),
        (build_xmi(""), build_typesystem(("my.Day", "my.Missing", {})), "my.Missing"),
        (build_xmi(""), build_typesystem(("my.A", "my.B", {}), ("my.B", "my.A", {})), "type system"),
        (build_xmi('<my:Day xmi:id="2" sofa="1"/>'), build_typesystem(), "my.Day.*--typesystem"),
        (
            build_xmi('<my:Day xmi:id="2" sofa="1" x="1"/>'),
            build_typesystem(("my.Day", "uima.tcas.Annotation", {})),
            "feature 'x'",
        ),
        (build_xmi("", members="9"), None, "refers to 9"),
    ],
)
def test_bad_xmi_is_refused_in_one_line(data, types, message):
    with pytest.raises(InputError, match=message) as raised:
        read_xmi(data, types, declare)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"{}", b'{"%TYPES": {}, "%FEATURE_STRUCTURES": [1]}', b"\xff", b"[" * 9999]
)
def test_bad_json_cas_is_refused(data):
    with pytest.raises(InputError, match="JSON CAS"):
        read_json_cas(data, declare)


def test_conflicting_type_systems_are_not_merged():
    cases = [
        read_xmi(build_xmi(""), build_typesystem(("my.Day", "uima.tcas.Annotation", {"n": range_})), declare)
        for range_ in ("uima.cas.Integer", "uima.cas.String")
    ]
    with pytest.raises(InputError, match=r"my\.Day:n"):
        write_typesystem(cas.typesystem for cas in cases)


def test_a_form_feed_in_a_cas_from_elsewhere_becomes_a_space_in_xmi():
    cas = cassis.Cas(sofa_string="page\fpage")
    assert read_xmi(write_xmi(cas).encode(), None, declare).sofa_string == "page page"
    assert cas.sofa_string == "page\fpage"


def test_chooses_a_view():
    cas = cassis.Cas()
    cas.create_view("english").sofa_string = "today"
    assert get_view(cas, None).sofa_string == "today"
    cas.create_view("german").sofa_string = "heute"
    assert get_view(cas, "german").sofa_string == "heute"
    for name in (None, "french"):
        with pytest.raises(InputError, match="english, german"):
            get_view(cas, name)


@given(st.text("a é😀\U0010ffff", max_size=12))
def test_offsets_count_utf16_code_units(text):
    offsets = Utf16Offsets(text)
    for python in range(len(text) + 1):
        java = len(text[:python].encode("utf-16-le")) // 2
        assert (offsets.python_to_external(python), offsets.external_to_python(java)) == (java, python)


@given(st.text('a\r\n\t<&"😀\x0c', min_size=1, max_size=12), st.data())
def test_text_and_spans_survive_both_formats(text, data):
    begin = data.draw(st.integers(0, len(text)))
    cas = new_cas(text, Pipeline(engines=[]).typesystem)
    add(cas, TIMEX, begin=begin, end=len(text))
    for read in read_xmi(write_xmi(cas).encode(), None, declare), read_json_cas(write_json_cas(cas).encode(), declare):
        assert [timex.get_covered_text() for timex in select(read, TIMEX)] == [text[begin:].replace("\x0c", " ")]


def test_types_that_are_in_use_gain_our_features():
    types = cassis.TypeSystem()
    types.create_feature(types.create_type(TIMEX), "value", "uima.cas.String")
    types.create_type(TOKEN)
    types.create_type("my.Word", TOKEN)
    cas = cassis.Cas(types, sofa_string="in 1998")
    timex, word = add(cas, TIMEX, begin=3, end=7, value="1998"), add(cas, "my.Word", begin=0, end=2)
    Pipeline(engines=[]).process(cas)
    assert (timex.confidence, word.pos) == (None, None)
    timex.mod = "END"
    add(cas, TIMEX, begin=0, end=2, confidence=0.5)
    read = read_xmi(write_xmi(cas).encode(), write_typesystem([types]).encode(), declare)
    assert [(t.value, t.mod, t.confidence) for t in select(read, TIMEX)] == [(None, None, 0.5), ("1998", "END", None)]


def test_allowed_values_survive_reading_and_merging():
    values = b"<allowedValues><value><string>DATE</string><description>A day</description></value></allowedValues>"
    unrestricted = build_typesystem(("my.Kind", "uima.cas.String", {}), ("my.A", "uima.cas.TOP", {"kind": "my.Kind"}))
    restricted = unrestricted.replace(b"<features></features>", values)
    merged = write_typesystem(read_typesystem(xml, declare) for xml in (unrestricted, restricted))
    rewritten = etree.fromstring(write_typesystem([read_typesystem(merged.encode(), declare)]).encode())
    (value,) = rewritten.iterfind(".//{http://uima.apache.org/resourceSpecifier}allowedValues/*")
    assert [child.text for child in value] == ["DATE", "A day"]
    assert value.getparent().getparent().findtext("{*}name") == "my.Kind"


@pytest.mark.filterwarnings("error")
def test_a_feature_named_type_survives_both_formats_without_a_warning():
    data = build_xmi('<my:Day xmi:id="2" sofa="1" begin="6" end="12" type="DATE"/>', members="2")
    for types in None, build_typesystem(("my.Day", "uima.tcas.Annotation", {"type": "uima.cas.String"})):
        cas = read_json_cas(write_json_cas(read_xmi(data, types, declare)).encode(), declare)
        assert list_elements(write_xmi(cas)) == list_elements(data)
        assert "<name>type</name>" in write_typesystem([cas.typesystem])


@pytest.mark.parametrize(("encoding", "begin"), [("UTF-8", 8), ("UTF-16", 5), ("UTF-32", 4), ("UTF_32", 4)])
def test_json_cas_offsets_follow_the_header(encoding, begin):
    cas = new_cas("😀 é Friday", Pipeline(engines=[]).typesystem)
    add(cas, TIMEX, begin=4, end=10)
    data = json.loads(expected := write_json_cas(cas))
    data["%HEADER"] = {"offset-encoding": encoding}
    data["%FEATURE_STRUCTURES"][-1] |= {"begin": begin, "end": begin + 6}
    cas = read_json_cas(json.dumps(data).encode(), declare)
    assert select(cas, TIMEX)[0].get_covered_text() == "Friday"
    assert json.loads(write_json_cas(cas))["%FEATURE_STRUCTURES"] == json.loads(expected)["%FEATURE_STRUCTURES"]
    data["%HEADER"] = {"offset-encoding": "EBCDIC"}
    with pytest.raises(InputError, match="EBCDIC"):
        read_json_cas(json.dumps(data).encode(), declare)


def test_xml_1_1_with_a_form_feed_keeps_its_offsets():
    data = build_xmi('<my:Day xmi:id="2" sofa="1" begin="3" end="9"/>', "on&#12;Friday", "2")
    cas = read_xmi(b'<?xml version="1.1" encoding="UTF-8"?>' + data, None, declare)
    assert select(cas, "my.Day")[0].get_covered_text() == "Friday"


def test_an_inferred_type_system_declares_document_metadata_as_dkpro_does():
    namespace = 'xmlns:m="http:///de/tudarmstadt/ukp/dkpro/core/api/metadata/type.ecore"'
    body = (
        f'<m:DocumentMetaData {namespace} xmi:id="2" sofa="1" begin="0" end="2" language="en" isLastSegment="false"/>'
    )
    cas = read_xmi(data := build_xmi(body, members="2"), None, declare)
    type_ = cassis.load_typesystem(write_typesystem([cas.typesystem])).get_type("DocumentMetaData")
    assert type_.supertype.name == "uima.tcas.DocumentAnnotation"
    assert type_.get_feature("isLastSegment").rangeType.name == "uima.cas.Boolean"
    assert list_elements(write_xmi(cas)) == list_elements(data)

import pytest

from cas_timex import InputError
from cas_timex.core.limits import MAX_XML_DEPTH
from cas_timex.core.safe_xml import parse_xml


def build_nested_xml(depth):
    return b"<a>" * depth + b"</a>" * depth


def test_nesting_up_to_the_limit_is_read():
    assert len(list(parse_xml(build_nested_xml(MAX_XML_DEPTH), "a.xml").iter())) == MAX_XML_DEPTH


@pytest.mark.parametrize("depth", [MAX_XML_DEPTH + 1, 1_000_000])
def test_deeper_nesting_is_refused(depth):
    with pytest.raises(InputError, match=r"a\.xml: its XML elements nest more than 100 deep"):
        parse_xml(build_nested_xml(depth), "a.xml")


def test_an_entity_that_names_a_file_is_refused(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("private")
    with pytest.raises(InputError, match="declares XML entities"):
        parse_xml(f'<!DOCTYPE a [<!ENTITY e SYSTEM "{other.as_uri()}">]><a>&e;</a>'.encode(), "a.xml")


@pytest.mark.parametrize("body", ["<a>&e9;</a>", '<a b="&e9;"/>'])
def test_exponential_entity_expansion_is_refused(body):
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    with pytest.raises(InputError, match=r"a\.xml.*entit"):
        parse_xml(f'<!DOCTYPE a [<!ENTITY e0 "text">{entities}]>{body}'.encode(), "a.xml")


def test_doctype_without_entities_is_accepted():
    assert parse_xml(b'<!DOCTYPE TimeML SYSTEM "TimeML.dtd"><TimeML/>', "a.tml").tag == "TimeML"


def test_very_long_attribute_is_read():
    assert len(parse_xml(b'<a b="' + b"x" * 11_000_000 + b'"/>', "a.xmi").get("b")) == 11_000_000


@pytest.mark.parametrize(("data", "line"), [(b"", 1), (b"<a>\n<b></a>", 2), (b"text", 1)])
def test_broken_xml_is_reported_with_its_line(data, line):
    with pytest.raises(InputError, match=rf"^a\.xml:{line}: this is not well-formed XML \(.+\)\. Repair"):
        parse_xml(data, "a.xml")

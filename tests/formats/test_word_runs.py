"""Raised and hidden text does not change the date that a reader sees."""

import pytest
from sample_files import build_docx

STYLES = "".join(
    f'<w:style w:type="character" w:styleId="{name}">{content}</w:style>'
    for name, content in {
        "Raised": '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>',
        "Mark": '<w:basedOn w:val="Raised"/>',
        "Hidden": "<w:rPr><w:vanish/></w:rPr>",
        "Cycle": '<w:basedOn w:val="Cycle"/>',
    }.items()
)


def format_run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ('<w:position w:val="8"/>', "March 3[1]"),
        ('<w:position w:val="3pt"/>', "March 3[1]"),
        ('<w:vertAlign w:val="superscript"/>', "March 3[1]"),
        ('<w:rStyle w:val="Mark"/>', "March 3[1]"),
        ('<w:position w:val="1"/>', "March 31"),
        ('<w:rStyle w:val="Cycle"/>', "March 31"),
        ("<w:vanish/>", "March 3"),
        ('<w:rStyle w:val="Hidden"/>', "March 3"),
        ('<w:rStyle w:val="Hidden"/><w:vanish w:val="0"/>', "March 31"),
    ],
)
def test_run_properties_apply_in_the_header_and_the_body(read_file, properties, expected):
    paragraph = f"<w:p>{format_run('March 3')}{format_run('1', properties)}</w:p>"
    (document,) = read_file("a.docx", build_docx(paragraph, paragraph, STYLES))
    assert document.text.split("\n\n") == [expected, expected]


def test_paragraph_that_is_raised_as_a_whole_has_no_footnote_mark(read_file):
    runs = "".join(format_run(text, '<w:position w:val="8"/>') for text in ("March 3", "1"))
    assert read_file("a.docx", build_docx(f"<w:p>{runs}</w:p>"))[0].text == "March 31"


def test_number_raised_by_a_style_attribute_is_a_footnote_mark(read_file):
    page = '<p>March 3<span style="vertical-align: super"><a><b><i>1</i></b></a></span></p>'
    assert read_file("a.html", page)[0].text == "March 3[1]"

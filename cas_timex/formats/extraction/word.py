"""Word documents (.docx)."""

import re
from html import escape
from io import BytesIO
from zipfile import ZipFile

from lxml import etree

from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_WORD_XML_BYTES, check_file_size
from cas_timex.core.safe_xml import Element, parse_xml
from cas_timex.formats.archive import open_office_package
from cas_timex.formats.extraction.errors import report_damage
from cas_timex.formats.extraction.html_text import HtmlTextBuilder
from cas_timex.formats.extraction.word_runs import RunNormalizer, is_superscript

_FOOTNOTE_BACKLINK = re.compile(r' <a href="#\w+-ref-[^"]*">↑</a>')
_STYLES_PATH = "word/styles.xml"
_TEXT_PART_PATH = re.compile(r"word/(document|footnotes|endnotes|header|footer)\d*\.xml")


def extract_word_document(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the page headers, body, notes and page footers of `data`, with tracked changes accepted."""
    import mammoth

    package = open_office_package(data, location)
    xml_size = sum(entry.file_size for entry in package.infolist() if entry.filename.endswith(".xml"))
    check_file_size(xml_size, location, MAX_WORD_XML_BYTES)
    with report_damage(location, "Word document"):
        normalized = _normalize_package(package)
        html = mammoth.convert_to_html(
            normalized, convert_image=lambda _image: [], include_embedded_style_map=False, external_file_access=False
        ).value
    body = _extract_text(_FOOTNOTE_BACKLINK.sub("", html), location)
    if not body and any(path.startswith("word/media/") for path in package.namelist()):
        raise InputError(f"{location}: it has images and no text, as a scan does. Run OCR on it first.")
    headers, footers = (_read_paragraphs(ZipFile(normalized), part, location) for part in ("header", "footer"))
    blocks = (*headers, body, *footers)
    return Document(name, "\n\n".join(filter(None, blocks)), is_extracted=True)


def _normalize_package(package: ZipFile) -> BytesIO:
    """Return the XML parts of `package` without hidden text, and with raised text marked as superscript."""
    paths = dict.fromkeys(path for path in package.namelist() if path.endswith((".xml", ".rels")))
    styles = _parse_part(package.read(_STYLES_PATH), _STYLES_PATH) if _STYLES_PATH in paths else None
    normalizer = RunNormalizer(styles)
    buffer = BytesIO()
    with ZipFile(buffer, "w") as normalized:
        for path in paths:
            content = package.read(path)
            if _TEXT_PART_PATH.fullmatch(path):
                normalizer.normalize_part(root := _parse_part(content, path))
                content = etree.tostring(root, encoding="utf-8")
            normalized.writestr(path, content)
    return buffer


def _parse_part(content: bytes, path: str) -> Element:
    try:
        return parse_xml(content, path)
    except InputError as error:
        # `report_damage` adds the name of the document, and a remedy that suits it.
        raise ValueError(str(error).partition(". ")[0]) from None


def _read_paragraphs(package: ZipFile, part_name: str, location: str) -> list[str]:
    """Return the distinct paragraphs of the page headers or footers, which mammoth does not convert."""
    paths = sorted(path for path in package.namelist() if re.fullmatch(rf"word/{part_name}\d*\.xml", path))
    paragraphs = (
        _extract_text("".join(map(_convert_run, paragraph.iter("{*}r"))), location).strip()
        for path in paths
        for paragraph in parse_xml(package.read(path), location).iter("{*}p")
        if paragraph.find(".//{*}p") is None
    )
    return list(dict.fromkeys(paragraphs))


def _convert_run(run: Element) -> str:
    """Return the HTML of `run`, a run of a page header or footer."""
    nodes = run.iterchildren("{*}t", "{*}tab", "{*}ptab", "{*}br")
    html = escape("".join(node.text or "" if str(node.tag).endswith("}t") else "\t" for node in nodes))
    return f"<sup>{html}</sup>" if is_superscript(run) else html


def _extract_text(html: str, location: str) -> str:
    return HtmlTextBuilder(location, is_preformatted=True).extract_text(html)

"""Markdown files, rendered as CommonMark with tables."""

import re

from cas_timex.core.decoding import decode_bytes
from cas_timex.core.document import Document
from cas_timex.core.limits import MAX_XML_DEPTH, check_document_size
from cas_timex.formats.extraction.html_text import HtmlTextBuilder
from cas_timex.formats.extraction.stated_date import is_full_date

_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n(?P<fields>[\w-]+ *[:=].*?)\n\1 *(?:\n|\Z)", re.DOTALL)
_DATE_FIELD = re.compile(r"""^date *[:=] *["']?([^"'\n]+)""", re.MULTILINE | re.IGNORECASE)


def extract_markdown(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the rendered text of `data`, after the fields of its front matter, whose `date` is the DCT."""
    from markdown_it import MarkdownIt

    markdown = re.sub(r"\r\n?", "\n", decode_bytes(data, location, encoding))
    check_document_size(markdown, location)
    fields = ""
    if front_matter := _FRONT_MATTER.match(markdown):
        fields, markdown = front_matter["fields"], markdown[front_matter.end() :]
    # Notes often put one item on each line, so line breaks are kept.
    renderer = MarkdownIt("commonmark", {"breaks": True, "maxNesting": MAX_XML_DEPTH}).enable("table")
    body = HtmlTextBuilder(location).extract_text(renderer.render(markdown))
    dct = next((date for date in map(str.strip, _DATE_FIELD.findall(fields)) if is_full_date(date, body)), None)
    return Document(name, "\n\n".join(filter(None, (fields, body))), dct, is_extracted=True)

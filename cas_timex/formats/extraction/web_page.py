"""HTML and XHTML files: the visible text, and the stated publication date."""

import re
from collections.abc import Mapping

from cas_timex.core.decoding import decode_bytes, decode_with_charset
from cas_timex.core.document import Document
from cas_timex.formats.extraction.html_text import HtmlTextBuilder
from cas_timex.formats.extraction.stated_date import is_full_date

_DECLARED_CHARSET = re.compile(rb"""<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?(?!utf)([\w-]+)""", re.I)
# Editors write "created" and "modified" when they save a file, so those are not listed.
_PUBLICATION_PROPERTIES = frozenset(
    "article:published_time og:published_time datepublished pubdate publishdate publish-date publication_date date "
    "dc.date dc.date.issued dcterms.date dcterms.issued citation_publication_date citation_date".split()
)
_JSON_LD_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]{1,100})"')


class _WebPageBuilder(HtmlTextBuilder):
    """Also collects the publication dates of the page, and those of items on it, which may be other articles."""

    def __init__(self, location: str) -> None:
        super().__init__(location)
        self.page_dates: list[str] = []
        self.item_dates: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        super().start(tag, attributes)
        if tag == "meta" and attributes.get("property", attributes.get("name", "")).lower() in _PUBLICATION_PROPERTIES:
            self.page_dates.append(attributes.get("content", ""))
        elif "pubdate" in attributes or "datePublished" in attributes.get("itemprop", ""):
            self.item_dates.append(attributes.get("datetime") or attributes.get("content", ""))


def extract_web_page(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the document in the HTML `data`. Publication dates that disagree give no DCT."""
    declared = _DECLARED_CHARSET.search(data, 0, 4096)
    if encoding or not declared:
        html = decode_bytes(data, location, encoding)
    else:
        html = decode_with_charset(data, location, declared[1].decode())
    builder = _WebPageBuilder(location)
    text = builder.extract_text(html)
    stated_dates = (builder.page_dates, _JSON_LD_DATE.findall(html), builder.item_dates)
    return Document(name, text, next(filter(None, map(_choose_date, stated_dates)), None), is_extracted=True)


def _choose_date(values: list[str]) -> str | None:
    dates = [value for value in dict.fromkeys(map(str.strip, values)) if is_full_date(value)]
    return dates[0] if len({date[:10].replace("/", "-") for date in dates}) == 1 else None

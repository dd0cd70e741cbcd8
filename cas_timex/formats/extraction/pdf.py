"""PDF files with a text layer. PDFium gives the characters in reading order, and their boxes give the layout."""

import re
import threading
from itertools import accumulate
from typing import Any

from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.limits import check_character_count
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.formats.extraction.errors import report_damage
from cas_timex.formats.extraction.pdf_layout import TextBox, build_page_text

_PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe.
_PAGE_SEPARATOR = "\n\n"
# PDFium replaces a hyphen and the line end after it with U+0002 or U+FFFE.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_REPLACEMENTS = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-", "\ufffe": "-"})


def extract_pdf(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the text of `data` with the offset of each page. Pages that hold only images give a warning."""
    import pypdfium2 as pdfium

    page_texts: list[str] = []
    scanned_page_numbers = []
    with _PDFIUM_LOCK, report_damage(location, "PDF file"), _open_pdf(data, location) as pdf:
        character_count = 0
        for page_number, page in enumerate(pdf, 1):
            text_page = page.get_textpage()
            character_count += text_page.count_chars()
            check_character_count(character_count, location)
            page_texts.append(_normalize_characters(build_page_text(_read_words(text_page))))
            if not page_texts[-1] and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                scanned_page_numbers.append(str(page_number))
            page.close()
    remedy = "Add a text layer with an OCR tool such as OCRmyPDF."
    if not any(page_texts):
        raise InputError(f"{location}: the PDF has no text, so it is probably scanned. {remedy}")
    warning = f"{location}: scanned pages were not read: {', '.join(scanned_page_numbers)}. {remedy}"
    return Document(
        name,
        _PAGE_SEPARATOR.join(page_texts),
        is_extracted=True,
        page_offsets=tuple(accumulate((len(text) + len(_PAGE_SEPARATOR) for text in page_texts[:-1]), initial=0)),
        warnings=(warning,) if scanned_page_numbers else (),
    )


def _open_pdf(data: bytes, location: str) -> Any:
    import pypdfium2 as pdfium

    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError(f"{location}: the PDF is encrypted. Save a copy without the password.") from None
        raise


def _read_words(text_page: Any) -> list[TextBox]:
    from pypdfium2.raw import FPDFText_GetUnicode

    handle = text_page.raw
    text = "".join(chr(min(FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(text_page.count_chars()))
    words = []
    for match in _WORD.finditer(text):
        word = match[0]
        left, bottom, _, top = text_page.get_charbox(match.start(), loose=True)
        _, last_bottom, right, _ = text_page.get_charbox(match.end() - 1, loose=True)
        height = max(top - bottom, 1)
        min_raised_bottom = bottom + 0.2 * height
        # Without brackets, "March 3" with the footnote 1 would read "March 31".
        if word[-1].isdigit() and last_bottom > min_raised_bottom:
            bottoms = (text_page.get_charbox(index, loose=True)[1] for index in range(*match.span()))
            split_index = next(index for index, value in enumerate(bottoms) if value > min_raised_bottom)
            word = f"{word[:split_index]}[{word[split_index:]}]"
        words.append(TextBox(word, left, right, bottom, height))
    return words


def _normalize_characters(text: str) -> str:
    """Expand the ligatures of `text`, and combine the surrogate pairs that PDFium gives beyond U+FFFF."""
    utf16 = text.translate(_REPLACEMENTS).encode("utf-16-le", "surrogatepass")
    return to_xml_safe(utf16.decode("utf-16-le", "replace"))

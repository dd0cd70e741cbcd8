"""Builders of small files in the formats that are not plain text, and a reader that returns errors as values."""

from email.message import EmailMessage
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from cas_timex import InputError, Pipeline
from cas_timex.formats.files import find_files
from cas_timex.formats.parsing import parse_source
from cas_timex.formats.reading import iter_sources
from cas_timex.formats.source import ReadOptions

EMPTY_PIPELINE = Pipeline([])
WORD_NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PDF_IMAGE = b"BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI"


def read_path(path, **keywords):
    """Return a Document, a CAS or an error message without its directory, for each document in `path`."""
    options, results = ReadOptions(**keywords), []
    for file in find_files([path], options.gold):
        for source in iter_sources(file, options):
            try:
                results.append(parse_source(source, options, EMPTY_PIPELINE.declare_types))
            except InputError as error:
                results.append(str(error).removeprefix(f"{path.parent}/"))
    return results


def write_files(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return directory


def build_zip(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def build_mail(body, subtype="plain", date="Wed, 13 Mar 2024 23:30:00 -0800", subject=None, **keywords):
    message = EmailMessage()
    message["From"], message["Date"] = "Ann 1999 <ann2001@example.com>", date
    message["Received"] = "by mx.example.com; Thu, 14 Mar 2024 07:30:02 +0000"
    if subject:
        message["Subject"] = subject
    message.set_content(body, subtype=subtype, **keywords)
    return message


def format_word_paragraph(text):
    return f'<w:p><w:r><w:t xml:space="preserve">{escape(text)}</w:t></w:r></w:p>'


def build_docx(body_xml, header_xml="", styles_xml=""):
    return build_zip(
        {
            "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
            "word/document.xml": f"<w:document {WORD_NAMESPACE}><w:body>{body_xml}</w:body></w:document>",
            "word/header1.xml": f"<w:hdr {WORD_NAMESPACE}>{header_xml}</w:hdr>",
            "word/styles.xml": f"<w:styles {WORD_NAMESPACE}>{styles_xml}</w:styles>",
        }
    )


def draw_pdf_text(*items):
    """Return the content stream that draws each (x, y, text) of `items` in 12-point Helvetica."""
    return "".join(f"BT /F 12 Tf {x} {y} Td ({text}) Tj ET\n" for x, y, text in items).encode("cp1252")


def build_pdf(*page_contents, trailer=b""):
    page_references = b" ".join(b"%d 0 R" % (3 + 2 * index) for index in range(len(page_contents)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%b]/Count %d>>" % (page_references, len(page_contents)),
    ]
    font = b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
    for content in page_contents:
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources%b/Contents %d 0 R>>" % (font, len(objects) + 2),
            b"<</Length %d>>\nstream\n%b\nendstream" % (len(content), content),
        ]
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % (number, value) for number, value in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R" + trailer + b">>\n%%EOF\n"


def build_xlsx(**rows_by_sheet):
    workbook, buffer = Workbook(write_only=True), BytesIO()
    for title, rows in rows_by_sheet.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(buffer)
    return buffer.getvalue()

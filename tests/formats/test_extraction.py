"""Mail, web pages, Markdown, Word and PDF."""

import json

import pytest
from sample_files import (
    PDF_IMAGE,
    build_docx,
    build_mail,
    build_pdf,
    build_xlsx,
    build_zip,
    draw_pdf_text,
    format_word_paragraph,
    write_files,
)
from support import run_cli

from cas_timex.analysis.dct import normalize_dct

PARAGRAPHS = ["Audit report", "It closed last Friday and took three weeks.", "Zoë’s review is due on 2 April 2024."]
TEXT = "\n\n".join(PARAGRAPHS)
MBOX_SEPARATOR = b"From ann@example.com Wed Mar 13 23:30:00 2024\n"
SAMPLES = {
    "a.txt": TEXT,
    "b.eml": bytes(build_mail(TEXT, cte="quoted-printable")),
    "c.mbox": MBOX_SEPARATOR + bytes(build_mail(TEXT, cte="base64")),
    "d.htm": "".join(f"<p>{paragraph}" for paragraph in PARAGRAPHS),
    "e.md": "# " + TEXT.replace("last", "**last**"),
    "f.docx": build_docx("".join(map(format_word_paragraph, PARAGRAPHS))),
    "g.pdf": build_pdf(
        draw_pdf_text((72, 700, PARAGRAPHS[0]), (72, 670, PARAGRAPHS[1])), draw_pdf_text((72, 700, PARAGRAPHS[2]))
    ),
    "h.xlsx": build_xlsx(Notes=[["text"], [TEXT]]),
}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_same_text_gives_same_values_in_each_format(tmp_path, is_zipped):
    write_files(tmp_path, {"all.zip": build_zip(SAMPLES)} if is_zipped else SAMPLES)
    result = run_cli("tag", tmp_path, "--dct", "2024-03-13", "--format", "jsonl")
    plain, *extracted = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr, "text" in plain) == (0, "", False)
    assert [record["text"] for record in extracted] == [TEXT] * 7
    for record in (plain, *extracted):
        assert [timex["value"] for timex in record["timexes"]] == ["2024-03-08", "P3W", "2024-04-02"]
        assert [timex.get("page") for timex in record["timexes"]] == (
            [1, 1, 2] if record["id"] == "g.pdf" else [None] * 3
        )


@pytest.mark.parametrize("name", ["c.mbox", "f.docx", "g.pdf", "h.xlsx"])
def test_format_is_recognized_without_its_extension(read_file, name):
    assert [document.text for document in read_file("download", SAMPLES[name])] == [TEXT]


@pytest.mark.parametrize(
    ("subject", "codec", "content_type"),
    [
        ("Prüfung am 5. März 2024", "cp1252", "text/plain"),
        ("Prüfung am 5. März 2024", "utf-8", "text/plain; charset=us-ascii"),
        ("Отчёт, 5 May", "koi8-r", "text/plain; charset=koi8-r"),
    ],
)
def test_subject_without_mime_encoding_is_decoded(read_file, subject, codec, content_type):
    content = f"Subject: {subject}\nContent-Type: {content_type}\n\nOk".encode(codec)
    assert read_file("a.eml", content)[0].text == f"Subject: {subject}\n\nOk"


def test_mail_gives_subject_body_and_date_and_names_its_attachments(read_file):
    message = build_mail("Ça va?\n\n> On Monday\n", subject="Réunion — Friday", charset="iso-8859-15")
    message.add_alternative("<p>The same in HTML</p>", subtype="html")
    message.add_attachment("Due in 1999", filename="notes.txt")
    message.add_attachment(b"%PDF-", "application", "pdf", filename="résumé.pdf")
    (document,) = read_file("a.eml", bytes(message).replace(b"\n", b"\r\n"))
    assert document.text == "Subject: Réunion — Friday\n\nÇa va?\n\n> On Monday"
    assert document.dct == "2024-03-13T23:30:00-08:00"
    assert "attachments were not read: notes.txt, résumé.pdf." in document.warnings[0]


def test_html_mail_keeps_its_quotations(read_file):
    message = build_mail(" ")
    message.add_alternative(
        "<div>Yes.</div><div>On 1 May 2023, Bob wrote:<br></div>"
        "<blockquote>Today?<blockquote>Hi</blockquote></blockquote>",
        subtype="html",
    )
    assert read_file("a.eml", bytes(message))[0].text == "Yes.\n\nOn 1 May 2023, Bob wrote:\n\n> Today?\n>\n> > Hi"


def test_mail_with_a_wrong_charset_and_date_is_still_read(read_file):
    (document,) = read_file(
        "a.eml", b"Date: soon\nContent-Type: text/plain; charset=us-ascii\n\nIt\x92s due 3\x965 May."
    )
    assert (document.text, document.dct) == ("It’s due 3–5 May.", None)
    assert "Date header is not a date" in document.warnings[0]


def test_date_header_may_use_the_twelve_hour_clock(read_file):
    (document,) = read_file("a.eml", "Date: Wednesday, March 13, 2024 9:00 PM\n\nHello")
    assert normalize_dct(document.dct) == "2024-03-13T21:00"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_mbox_gives_a_document_for_each_message(read_file, line_end):
    messages = [
        bytes(build_mail("From Monday on.\n>From here")),
        b"no headers\n",
        bytes(build_mail("Later", date="Thu, 2 May 2024 10:00:00 +0200")),
    ]
    mbox = b"\n".join(MBOX_SEPARATOR + message for message in messages)
    first, error, last = read_file("a.mbox", mbox.replace(b"\n", line_end))
    assert (first.id, first.text) == ("a.mbox:1", "From Monday on.\nFrom here")
    assert error.startswith("a.mbox, message 2: this is not a mail message")
    assert (last.id, last.dct) == ("a.mbox:3", "2024-05-02T10:00:00+02:00")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<title>1999</title><script>2001</script><p hidden>2002</p><b style='display: none'>2003</b>a", "a"),
        ("<h1>May\n  3</h1>on <b>Fri</b>day<br> at&nbsp;9", "May 3\n\non Friday\nat\xa09"),
        ("<ol start=3><li><p>a<li>b<ul><li>c</ul></ol>", "3. a\n\n4. b\n\n- c"),
        ("<table><tr><th>a<th>b<th>c<tr><td><p>May<br>3<td><td>2019</table>", "a\tb\tc\nMay 3\t\t2019"),
        ("<table><tr><td><h1>a</h1><p>b</td><td>c</td></tr></table>", "a\n\nb\n\nc"),
        ("March 3<sup><a>1</a></sup> and the 2<sup>nd</sup>", "March 3[1] and the 2nd"),
        ("<pre>a\n  b</pre><code>x</code><pre><code>y\n</code></pre>", "a\n  b\n\n`x`\n\n```\ny\n```"),
        ('<?xml version="1.0"?><html><head><title/><script/></head><ix:header>1</ix:header><div/>a</html>', "a"),
        ("<font>a " * 3000 + "b", "a " * 3000 + "b"),
        ("<p>a</p></body></html><p>b</p>", "a\n\nb"),
        ('<meta charset="windows-1250">Łódź'.encode("cp1250"), "Łódź"),
        ("", ""),
    ],
    ids=range(12),
)
def test_html_gives_its_visible_text(read_file, html, expected):
    assert read_file("a.html", html)[0].text == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<meta property="article:published_time" content="2024-03-13T09:00:00Z">', "2024-03-13T09:00:00Z"),
        ('<script type="application/ld+json">{"datePublished": "2024-03-13"}</script>', "2024-03-13"),
        ('<time itemprop="datePublished" datetime="2024-03-13">today</time>', "2024-03-13"),
        ('<time pubdate datetime="2024-03-13"></time><time pubdate datetime="2024-03-12"></time>', None),
        ('<meta name="created" content="2024-03-13"><time datetime="2024-03-13"></time>', None),
        ('<meta name="date" content="{{ date }}">', None),
    ],
)
def test_only_a_stated_publication_date_is_the_dct(read_file, html, expected):
    assert read_file("a.html", html)[0].dct == expected


def test_markdown_is_rendered_and_its_front_matter_gives_the_dct(read_file):
    markdown = '---\ndate: "2024-03-13"\n---\n## May 3\n* [due](/2019/05/01)\n\n| a | b |\n|---|---|\n| 1 | 2 |\n'
    (document,) = read_file("a.md", markdown.replace("\n", "\r\n"))
    assert (document.dct, document.text) == ("2024-03-13", 'date: "2024-03-13"\n\nMay 3\n\n- due\n\na\tb\n1\t2')


def test_word_document_includes_headers_tables_controls_and_accepted_changes(read_file):
    cells = "".join(f"<w:tc>{format_word_paragraph(text)}</w:tc>" for text in ("Due", "May 3"))
    body = (
        "<w:p><w:del><w:r><w:delText>Monday</w:delText></w:r></w:del><w:ins><w:r><w:t>Friday</w:t></w:r></w:ins></w:p>"
        f"<w:sdt><w:sdtContent>{format_word_paragraph('1 < 2')}</w:sdtContent></w:sdt>"
        f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
    )
    (document,) = read_file("a.docx", build_docx(body, format_word_paragraph("13 March 2024")))
    assert document.text == "13 March 2024\n\nFriday\n\n1 < 2\n\nDue\tMay 3"


def test_pdf_keeps_lines_paragraphs_and_cells_apart_and_reports_scanned_pages(read_file):
    page = draw_pdf_text(
        (72, 700, "The committee will meet again on the second of Sep-"),
        (72, 686, "tember."),
        (72, 656, "Due on"),
        (200, 656, "May 3"),
    )
    page += b"BT /F 12 Tf 72 620 Td (March 3) Tj /F 8 Tf 5 Ts (1) Tj ET"
    (document,) = read_file("a.pdf", build_pdf(PDF_IMAGE, page))
    assert document.text.strip().split("\n\n") == [
        "The committee will meet again on the second of Sep-\ntember.",
        "Due on\tMay 3",
        "March 3[1]",
    ]
    assert document.get_page_number(document.text.index("The")) == 2
    assert "scanned pages were not read: 1." in document.warnings[0]


PDF_ENCRYPTION = b"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%b>/U<%b>>>" % (b"0" * 64, b"0" * 64)
UNREADABLE_FILES = [
    ("a.pdf", build_pdf(PDF_IMAGE), "probably scanned"),
    ("a.pdf", build_pdf(b"", trailer=PDF_ENCRYPTION), "is encrypted"),
    ("a.pdf", b"%PDF-1.4 truncated", "damaged PDF"),
    ("a.docx", SAMPLES["f.docx"][:200], "not a readable zip"),
    ("a.docx", build_docx("<w:p>"), "damaged Word document"),
    ("a.docx", build_docx(" " * 5_000_000), "unpacks to more than 200 times"),
    ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(500), "encrypted, or in an older format"),
    ("a.xlsx", SAMPLES["f.docx"], "damaged Excel workbook"),
    ("a.txt", rb"{\rtf1 Friday}", "an RTF file"),
    ("a.eml", "Content-Type: multipart/encrypted; boundary=x\n\n--x\n\n--x--", "is encrypted"),
    ("a.eml", "Content-Type: multipart/mixed; boundary=x\n\nFriday", "boundary is missing"),
    ("a.html", "<blockquote>" * 1000, "nest too deep"),
]


@pytest.mark.parametrize(("name", "content", "cause"), UNREADABLE_FILES, ids=[case[2] for case in UNREADABLE_FILES])
def test_unreadable_file_gives_an_error_that_names_the_cause(read_file, name, content, cause):
    (error,) = read_file(name, content)
    assert error.startswith(f"{name}: ") and cause in error

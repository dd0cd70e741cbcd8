"""CSV, TSV and Excel workbooks."""

import csv
from datetime import datetime

import pytest
from sample_files import build_xlsx

from cas_timex import Document


def test_csv_columns_are_chosen_by_name(read_file):
    data = b'Key,Body,Opened\r\n7,"one, ""two""\r\nthree",2024-03-13\r\n8,a,b,c\r\n,last,\r\n'
    first, error, last = read_file("a.csv", data, text_column="body", id_column="key", dct_column="Opened")
    assert first == Document("7", 'one, "two"\r\nthree', "2024-03-13")
    assert error.startswith("a.csv:4: the row has 4 cells and the header has 3.")
    assert last == Document("a.csv:5", "last")
    assert "--text-column" in read_file("a.csv", data)[0]
    (error,) = read_file("a.csv", data, text_column="body", dct_column="date")
    assert "--dct-column one of: Key, Body, Opened" in error


def test_language_column_gives_the_language_of_the_row_and_its_date(read_file):
    rows = [("Language", "Date", "Text"), ("de-AT", "3. Mai 2021", "gestern"), ("", "2021-05-04", "yesterday")]
    expected = [("de-AT", "3. Mai 2021"), (None, "2021-05-04")]
    for name, content in [("a.csv", "\n".join(map(",".join, rows))), ("a.xlsx", build_xlsx(Sheet=rows))]:
        assert [(document.language, document.dct) for document in read_file(name, content)] == expected


def test_unclosed_quote_in_csv_is_an_error(read_file):
    assert read_file("a.csv", b'text\n"open\nnext\n')[0].startswith("a.csv:2: this is not valid CSV")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('1\t"open\n2\tnext\n3\tclosed"\n', ['"open', "next", 'closed"']),
        ('1\t"Yes," she said\n2\t"open\n', ['"Yes," she said', '"open']),
        ('1\t"one\ntwo ""2"""\n2\t"a\tb"\n', ['one\ntwo "2"', "a\tb"]),
        ('"1\tinches"\n', ['inches"']),
    ],
)
def test_tsv_quotes_are_literal_unless_they_enclose_a_cell(read_file, rows, expected):
    assert [document.text for document in read_file("a.tsv", f"id\ttext\n{rows}")] == expected


def test_long_cell_is_read_and_the_csv_modules_limit_is_unchanged(read_file):
    limit = csv.field_size_limit()
    assert len(read_file("a.csv", "text\n" + "a" * 200_000)[0].text) == 200_000
    assert csv.field_size_limit() == limit < 200_000


def test_date_column_gives_the_dct_unless_there_is_a_dct_column(read_file):
    rows = read_file("export-2025-06-30.csv", "text;Date\na;2024-03-13\nb;45364\nc;45364,4375\nd;n/a\n")
    assert [row.dct for row in rows] == ["2024-03-13", "2024-03-13", "2024-03-13T10:30:00", None]
    assert 'column "date"' in rows[-1].warnings[0]
    assert read_file("a.csv", "text,date,dct\na,2020-01-01,2024-03-13\n")[0].dct == "2024-03-13"


def test_workbook_gives_the_rows_of_each_sheet_with_the_text_column(read_file):
    workbook = build_xlsx(
        About=[["Read me"]],
        Open=[["Tickets"], [], ["ID", "Text", "DCT"], [7, "a", datetime(2024, 3, 13)], [], [None, "b_x000D_\n", 45364]],
        Closed=[["text"], [datetime(2024, 3, 13, 10, 30)]],
    )
    assert [(row.id, row.text, row.dct) for row in read_file("a.xlsx", workbook)] == [
        ("7", "a", "2024-03-13"),
        ("a.xlsx:Open:6", "b\r\n", "2024-03-13"),
        ("a.xlsx:Closed:2", "2024-03-13T10:30:00", None),
    ]
    assert 'no column is called "body" in "Read me"' in read_file("a.xlsx", workbook, text_column="body")[0]

import json

import pytest
from click.testing import CliRunner

from cas_timex.cli.compare import command

TEXT = "From 1914 until 1918, or 1919."


def write_corpus(path, text, values_by_begin):
    timexes = [{"begin": b, "end": b + 4, "type": "DATE", "value": value} for b, value in values_by_begin.items()]
    path.write_text(json.dumps({"id": path.stem, "text": text, "timexes": timexes}))
    return str(path)


@pytest.fixture
def corpora(tmp_path):
    return [
        write_corpus(tmp_path / "a.jsonl", TEXT, {5: "1914", 16: "1918"}),
        write_corpus(tmp_path / "b.jsonl", TEXT, {5: "1914", 16: "1917", 25: "1919"}),
    ]


def test_agreement_on_spans_and_values(corpora):
    agreement = json.loads(CliRunner().invoke(command, [*corpora, "--json"]).stdout)
    assert (agreement["relaxed"], agreement["value"]) == ({"f1": 0.8, "agreed": 2}, {"f1": 0.4, "agreed": 1})


def test_differences_page_names_the_sides(corpora, tmp_path):
    page = tmp_path / "differences.html"
    assert "2 mentions in A, 3 in B" in CliRunner().invoke(command, [*corpora, "--differences", str(page)]).stdout
    assert "<td>only in B</td>" in page.read_text()


def test_corpora_without_a_common_text_are_an_error(corpora, tmp_path):
    other = write_corpus(tmp_path / "c.jsonl", "Till 1914.", {5: "1914"})
    assert "no text in common" in str(CliRunner().invoke(command, [corpora[0], other]).exception)

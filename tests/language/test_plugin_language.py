"""A language that a package outside cas-timex adds, with a lexicon and no other file."""

import json
import re

import pytest
from support import ROOT, list_files, run_cli, write_files

DCT = "2024-03-13"
TEXT = "Ni renkontis hieraŭ kaj laboris 3 tagojn. Ni revenos vendrede."
EXPECTED = [("hieraŭ", "2024-03-12"), ("3 tagojn", "P3D")]


@pytest.fixture(autouse=True)
def install_language(tmp_path, monkeypatch):
    """Install the example of docs/languages.md, and work in `tmp_path`."""
    page = (ROOT / "docs/languages.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    write_files(
        {
            "site/timex_esperanto/__init__.py": "",
            "site/timex_esperanto/words.lex": re.search(r"```text\n(# timex_esperanto/words.lex.*?)```", page, re.S)[1],
            "site/timex_esperanto-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: timex-esperanto\nVersion: 1\n",
            "site/timex_esperanto-1.dist-info/entry_points.txt": "[cas_timex.languages]\neo = timex_esperanto\n",
        }
    )


def tag_text(text, *options):
    result = run_cli("tag", "--format", "jsonl", "--text", text, *options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def list_values(record):
    return [(timex["text"], timex["value"]) for timex in record["timexes"]]


def test_tags_with_the_weights_that_english_shares():
    record = tag_text(TEXT, "--language", "eo", "--dct", DCT)
    assert record["language"] == "eo"
    assert list_values(record)[:2] == EXPECTED


def test_resume_redoes_results_after_its_lexicon_changes(tmp_path):
    write_files({"a.jsonl": json.dumps({"text": "Ni venos morgaŭ.", "language": "eo", "dct": DCT})})
    for entry, expected in [("", []), ("morgaŭ :: NP :: next(seq(day), dct)", [("morgaŭ", "2024-03-14")])]:
        write_files({"site/timex_esperanto/words_extra.lex": f"@group deictic\n{entry}\n"})
        assert run_cli("tag", "a.jsonl", "--format", "jsonl", "--output", "out/", "--resume").returncode == 0
        assert list_values(json.loads((tmp_path / "out/a.jsonl").read_bytes())) == expected


def test_is_detected():
    assert tag_text("Ni renkontiĝis hieraŭ kaj ŝi diris, ke ĉiuj revenos antaŭ la fino.")["language"] == "eo"


def test_trains_and_ships_a_model(tmp_path):
    records = [
        {
            "id": str(number),
            "language": "eo",
            "dct": DCT,
            "text": f"{name} venis hieraŭ kaj restis {number} tagojn.",
            "timexes": [{"begin": 10, "end": 16, "type": "DATE", "value": "2024-03-12"}],
        }
        for number, name in enumerate(["Ana", "Eva", "Ida", "Leo", "Max", "Tom"] * 3, 2)
    ]
    write_files({"corpus.jsonl": "\n".join(map(json.dumps, records))})
    assert run_cli("train", "corpus.jsonl", "-o", "model").returncode == 0
    assert "eo/detector.json" in list_files("model")
    (tmp_path / "site/timex_esperanto/models").mkdir()
    (tmp_path / "model/eo").rename(tmp_path / "site/timex_esperanto/models/default")
    record = tag_text("Ute venis hieraŭ kaj restis 5 tagojn.", "--language", "eo", "--dct", DCT)
    assert list_values(record) == EXPECTED[:1]


def test_user_lexicon_may_name_categories_of_one_language_only():
    write_files({"user.lex": "founders day :: HOLIDAY :: date(5, 12)\nsprintojn :: UNUO :: week\n"})
    options = "--lexicon", "user.lex", "--dct", DCT
    assert list_values(tag_text("Ni laboris 2 sprintojn.", "--language", "eo", *options)) == [("2 sprintojn", "P2W")]
    assert list_values(tag_text("We will meet on Founders Day.", *options)) == [("Founders Day", "2024-05-12")]


def test_user_line_that_no_language_reads_is_an_error():
    write_files({"user.lex": "sprintojn :: UNUO :: week\nsprint :: NO_SUCH :: week\n"})
    result = run_cli("tag", "--text", TEXT, "--lexicon", "user.lex")
    assert result.returncode != 0
    assert "user.lex:2" in result.stderr

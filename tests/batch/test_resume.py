"""`--resume` skips exactly the results that are up to date."""

import os
import shutil
from pathlib import Path

import pytest
from support import list_files, run_cli, write_files
from toy_plugin import parse_records, tag_years, write_jsonl

from cas_timex.batch.manifest import MANIFEST_NAME
from cas_timex.scoring.store import get_model_directory

RESUME = ("--format", "jsonl", "--output", "out/", "--resume")


def read_values(path):
    return [timex["value"] for record in parse_records(Path(path).read_text()) for timex in record["timexes"]]


def test_another_input_with_the_same_name_gets_its_own_result():
    write_files({"feb/1.txt": "1902", "jan/1.txt": "1901"})
    tag_years("jan", *RESUME)
    assert "out/1.jsonl is the result of another input" in tag_years("feb", *RESUME).stderr
    assert [read_values(f"out/{name}.jsonl") for name in ("1", "1-2")] == [["1901"], ["1902"]]
    Path("jan/1.txt").unlink()
    write_files({"feb/1.txt": "1903"})
    assert tag_years(Path("feb/1.txt").absolute(), *RESUME[:-1]).stderr == ""
    assert [read_values(f"out/{name}") for name in list_files("out")] == [["1903"], ["1901"]]


def test_records_of_two_files_with_equal_ids_keep_their_results_in_any_order():
    write_jsonl("jan.jsonl", ["1901"])
    write_jsonl("feb.jsonl", ["1902"])
    for paths in (["jan.jsonl"], ["feb.jsonl"], ["feb.jsonl", "jan.jsonl"]):
        tag_years(*paths, "--format", "timeml", "--output", "out")
    assert list_files("out") == ["0-2.tml", "0.tml"]
    assert "1901" in Path("out/0.tml").read_text()


def test_moved_input_keeps_its_result():
    write_files({"inbox/1.txt": "1901"})
    tag_years("inbox", *RESUME)
    Path("inbox").rename("archive")
    assert (tag_years("archive", *RESUME).stderr, list_files("out")) == ("", ["1.jsonl"])


def test_changed_weights_of_another_language_are_redone():
    shutil.copytree(get_model_directory("default"), "model")
    shutil.copytree(get_model_directory("default", "de"), "model/de")
    write_files({"a.jsonl": '{"text": "Sie kam am 2. Mai 1901.", "language": "de"}'})
    modification_times = []
    for source in ("default", "default", "open"):
        shutil.copytree(get_model_directory(source, "de"), "model/de", dirs_exist_ok=True)
        assert run_cli("tag", "a.jsonl", *RESUME, "--model", "model").returncode == 0
        modification_times.append(Path("out/a.jsonl").stat().st_mtime_ns)
    assert modification_times[0] == modification_times[1] != modification_times[2]


@pytest.mark.parametrize(("text", "expected"), [('{"text": "1902"}', ["1902"]), ("", [])])
def test_input_replaced_by_an_older_file_is_redone(text, expected):
    write_files({"a.jsonl": '{"text": "1901"}'})
    tag_years("a.jsonl", *RESUME)
    write_files({"a.jsonl": text})
    os.utime("a.jsonl", (0, 0))
    tag_years("a.jsonl", *RESUME)
    assert read_values("out/a.jsonl") == expected


@pytest.mark.parametrize("format_name", ["jsonl", "csv", "timeml"])
def test_failed_row_is_retried(format_name):
    write_jsonl("in.jsonl", ["1901", "CRASH"])
    for _ in range(2):
        result = tag_years("in.jsonl", *RESUME, "--format", format_name)
        assert (result.returncode, "in.jsonl:2: tagging failed" in result.stderr) == (1, True)


def test_input_without_any_result_gets_no_file():
    write_files({"in/a.txt": "1901", "in/b.txt": "CRASH"})
    assert (tag_years("in", *RESUME).returncode, list_files("out")) == (1, ["a.jsonl"])


def test_changed_option_lexicon_and_column_are_redone():
    write_files({"a.csv": "text,other\nWe met on Zday.,It opened on 2 May 1901.\n"})
    for weekday, options, expected in [
        ("monday", "--dct 2024-03-13", "2024-03-11"),
        ("monday", "--dct 2024-03-20", "2024-03-18"),
        ("tuesday", "--dct 2024-03-20", "2024-03-19"),
        ("tuesday", "--dct 2024-03-20 --text-column other", "1901-05-02"),
    ]:
        write_files({"words.lex": f"zday :: WEEKDAY :: {weekday}"})
        run_cli("tag", "a.csv", *RESUME, "--lexicon", "words.lex", "--prefer", "past", *options.split())
        assert read_values("out/a.jsonl") == [expected]


def test_resumed_run_equals_a_full_run_and_survives_a_truncated_manifest():
    write_files({"in/a.txt": "1901", "in/b.txt": "1902"})
    tag_years("in", "--output", "out/")
    expected, modification_time = Path("out/b.txt").read_text(), Path("out/a.txt").stat().st_mtime_ns
    Path("out/b.txt").unlink()
    Path("out", MANIFEST_NAME).write_bytes(Path("out", MANIFEST_NAME).read_bytes()[:-9])
    Path("in/a.txt").touch()
    assert tag_years("in", "--output", "out/", "--resume", "--jobs", 2).returncode == 0
    assert (Path("out/b.txt").read_text(), Path("out/a.txt").stat().st_mtime_ns) == (expected, modification_time)

import csv
import os
import signal
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CAS_TIMEX, SHARED, list_files, needs_shared, write_files
from toy_plugin import parse_records, tag_years, wait_until, write_jsonl

from cas_timex.batch.names import NameAllocator
from cas_timex.formats import read_corpus

IRREGULAR_TEXT = "\U0001f469\u200d\U0001f52c <b>&amp;\r\npage\x0c\u00a0\u200b in 1969\r\n"


@pytest.mark.parametrize("format_", ["xmi", "json-cas", "timeml", "timex2"])
def test_offsets_survive_irregular_text_in_each_format(format_):
    write_files({"in/a.TXT": IRREGULAR_TEXT, "in/empty.txt": ""})
    assert tag_years("in", "--format", format_, "--output", "out").returncode == 0
    irregular, empty = read_corpus(["out"])
    assert irregular.text == IRREGULAR_TEXT.replace("\x0c", " ")
    assert [(t.begin, t.text, t.value) for t in irregular.timexes] == [(IRREGULAR_TEXT.index("1969"), "1969", "1969")]
    assert (empty.text, empty.timexes) == ("", ())


def test_inputs_with_one_name_get_separate_files():
    write_files({"x/a.txt": "1901", "y/a.txt": "1902", "x/b.txt": "1903", "x/b.tml": "<TimeML>1904</TimeML>"})
    assert tag_years("x", "y", "--format", "xmi", "--output", "out").returncode == 0
    assert list_files("out") == ["TypeSystem.xml", "b-2.xmi", "b.xmi", "x/a.xmi", "y/a.xmi"]
    assert sorted(document.text for document in read_corpus(["out"])) == ["1901", "1902", "1903", "1904"]


@given(st.lists(st.text("aA./\\-2\0é", max_size=6) | st.text(min_size=250, max_size=300), max_size=8))
def test_any_ids_give_distinct_names_inside_the_directory(ids):
    names = NameAllocator(".xmi")
    paths = [Path(names.allocate_name(id_)) for id_ in ids]
    assert len({str(path).casefold() for path in paths}) == len(ids)
    assert not any(path.is_absolute() for path in paths)
    assert all(part[0] != "." and len(part.encode()) < 240 for path in paths for part in path.parts)


@pytest.mark.parametrize(
    "arguments",
    [
        ("in/a.tml", "--output", "in/a.tml"),
        ("in", "--format", "timeml", "--output", "in"),
        ("in", "--format", "jsonl", "--output", "link.jsonl"),
    ],
)
def test_an_input_is_never_overwritten(arguments):
    write_files({"in/a.tml": "<TimeML>1969</TimeML>"})
    Path("link.jsonl").symlink_to("in/a.tml")
    result = tag_years(*arguments)
    assert (result.returncode, "would overwrite it" in result.stderr) == (1, True)
    assert Path("in/a.tml").read_text() == "<TimeML>1969</TimeML>"


def test_results_inside_the_input_directory_are_not_tagged_by_the_next_run():
    write_files({"a.txt": "1969"})
    for _ in range(2):
        assert tag_years(".", "--format", "timeml", "--output", "out").returncode == 0
    assert list_files("out") == [".cas-timex-output", "a.tml"]


def test_several_documents_cannot_share_a_timeml_file():
    write_jsonl("in.jsonl", ["1901", "1902"])
    result = tag_years("in.jsonl", "--format", "timeml")
    assert (result.returncode, result.stdout, "--output" in result.stderr) == (2, "", True)


def test_csv_opens_as_text_in_a_spreadsheet():
    write_files({"in.jsonl": '{"id": "=1+1", "text": "1969"}\n{"id": "caf\\u00e9, \\"x\\"", "text": "1970"}'})
    assert tag_years("in.jsonl", "--output", "out.csv").returncode == 0
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = [(row["id"], row["value"], row["interval_end"]) for row in csv.DictReader(stream)]
    assert rows == [("'=1+1", "1969", "1970-01-01"), ('café, "x"', "1970", "1971-01-01")]


@needs_shared
def test_one_type_system_reads_the_results_of_different_inputs():
    from cassis import load_cas_from_xmi, load_typesystem

    fixtures = SHARED / "interop/fixtures"
    inputs = (fixtures / "ctakes/sample_note.xmi", fixtures / "inception-exports/obama.xmi")
    result = tag_years(*inputs, "--format", "xmi", "--output", "out")
    assert (result.returncode, result.stderr) == (0, "")
    typesystem = load_typesystem(Path("out/TypeSystem.xml"))
    for path in inputs:
        written = Path("out", path.name)
        assert load_cas_from_xmi(written, typesystem).sofa_string
        assert written.read_text().count("xmi:id=") > path.read_text().count("xmi:id=")


def start_blocked_run(*arguments):
    """Start a run, and return its process once it blocks at the document that contains HOLD."""
    command = [CAS_TIMEX, "tag", "--engines", "years", "--option", "years.signals=.", *arguments]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True)
    wait_until(Path("held").exists)
    return process


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_quietly_and_leaves_the_earlier_output(jobs):
    write_files({"out/all.jsonl": "earlier"})
    write_jsonl("in.jsonl", ["1969"] * 600 + ["HOLD"])
    process = start_blocked_run("in.jsonl", "--output", "out/all.jsonl", "--jobs", jobs)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert (list_files("out"), Path("out/all.jsonl").read_text()) == (["all.jsonl"], "earlier")


def test_a_killed_run_resumes_without_redoing_finished_files():
    write_files({f"in/{n}.txt": f"{1900 + n} {'HOLD' * (n == 3)}" + " " * 60_000 for n in range(5)})
    arguments = ("in", "--format", "jsonl", "--output", "out/")
    process = start_blocked_run(*arguments)
    process.kill()
    process.communicate()
    finished = {path: path.stat().st_mtime_ns for path in Path("out").glob("*.jsonl")}
    assert 0 < len(finished) < 5

    Path("release").touch()
    assert tag_years(*arguments, "--resume", "--option", "years.signals=.").returncode == 0
    assert {path: path.stat().st_mtime_ns for path in finished} == finished
    assert list_files("out") == [f"{n}.jsonl" for n in range(5)]
    values = [parse_records(Path("out", name).read_text())[0]["timexes"][0]["value"] for name in list_files("out")]
    assert values == ["1900", "1901", "1902", "1903", "1904"]

"""No run destroys an input, a user's file or a good earlier result."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, list_files, run_cli, write_files
from toy_plugin import tag_years, write_jsonl

from cas_timex.formats.writers import FORMATS
from cas_timex.scoring.store import get_model_directory

USER_TYPESYSTEM = """<?xml version="1.0" encoding="UTF-8"?>
<!-- Agreed with the annotators. -->
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier"><name>Mine</name><types>
<typeDescription><name>my.Colour</name><supertypeName>uima.cas.String</supertypeName>
<allowedValues><value><string>red</string></value></allowedValues></typeDescription>
<typeDescription><name>cas_timex.type.DocumentTime</name><supertypeName>uima.tcas.Annotation</supertypeName>
</typeDescription></types></typeSystemDescription>
"""


@pytest.mark.parametrize("format_name", FORMATS)
def test_user_file_is_replaced_only_with_overwrite(format_name):
    path = Path("out/b" + FORMATS[format_name].extension)
    write_files({"in/a.txt": "1901", "in/b.txt": "1902", path: "my notes"})
    arguments = ("in", "--format", format_name, "--output", "out")
    result = tag_years(*arguments)
    assert (result.returncode, list_files("out"), path.read_text()) == (1, [path.name], "my notes")
    assert result.stderr.startswith(f"{path}: this file was not written by cas-timex")
    assert tag_years(*arguments, "--overwrite").returncode == 0
    write_files({"in/b.txt": "1903"})
    assert tag_years(*arguments).returncode == 0
    assert "1903" in path.read_text()


def test_user_file_with_the_name_of_a_record_is_kept():
    write_jsonl("in.jsonl", ["1901", "1902"])
    write_files({"out/1.tml": "<TimeML>gold</TimeML>"})
    assert tag_years("in.jsonl", "--format", "timeml", "--output", "out").returncode == 1
    assert Path("out/1.tml").read_text() == "<TimeML>gold</TimeML>"


def test_edited_result_is_kept():
    write_files({"a.txt": "1901"})
    arguments = ("a.txt", "--format", "timeml", "--output", "out/")
    tag_years(*arguments)
    corrected = Path("out/a.tml").read_text().replace('value="1901"', 'value="1801"')
    write_files({"out/a.tml": corrected})
    rerun, resumed = tag_years(*arguments), tag_years(*arguments, "--resume")
    assert (rerun.returncode, resumed.returncode, Path("out/a.tml").read_text()) == (1, 0, corrected)
    assert "was edited" in rerun.stderr
    assert "was edited" in resumed.stderr


@pytest.mark.parametrize("format_name", FORMATS)
def test_result_of_release_0_1_is_replaced(format_name):
    shutil.copytree(ROOT / "tests/fixtures/results-0.1", "out")
    write_files({"a.txt": "1777"})
    result = tag_years("a.txt", "--format", format_name, "--output", "out", "--resume")
    assert (result.returncode, result.stderr) == (0, "")
    assert "1777" in Path("out/a" + FORMATS[format_name].extension).read_text()


@pytest.mark.parametrize("path", ["words.txt", "model/detector.json", "types.xml"])
@pytest.mark.parametrize("command", ["tag a.jsonl --overwrite -f table --output", "evaluate a.jsonl --errors"])
def test_lexicon_model_and_type_system_are_never_overwritten(command, path):
    write_files({"a.jsonl": '{"text": "1901"}', "words.txt": "zday :: WEEKDAY :: monday", "types.xml": USER_TYPESYSTEM})
    shutil.copytree(get_model_directory("default"), "model")
    content = Path(path).read_bytes()
    result = run_cli(*command.split(), path, "--lexicon", "words.txt", "--model", "model", "--typesystem", "types.xml")
    assert (result.returncode, Path(path).read_bytes()) == (1, content)
    assert result.stderr.startswith(f"{path}: this is an input")


@pytest.mark.parametrize("output", ["out/a.csv", "out/a.jsonl", "out/a.html", "out/"])
def test_failed_run_keeps_the_earlier_result(output):
    write_files({"a.csv": "text\n1901\n"})
    tag_years("a.csv", "--output", output)
    (name,) = list_files("out")
    content = Path("out", name).read_text()
    assert tag_years("a.csv", "--output", output, "--text-column", "nope").returncode == 1
    assert (Path("out", name).read_text(), "1901" in content) == (content, True)


def test_existing_type_system_is_extended_and_loses_nothing():
    from cassis import load_cas_from_xmi, load_typesystem

    path = Path("out/TypeSystem.xml")
    write_files({"a.txt": "1901", path: USER_TYPESYSTEM})
    arguments = ("a.txt", "--dct", "2024-03-13", "--format", "xmi", "--output", "out")
    assert tag_years(*arguments).returncode == 0
    for fragment in ("<!-- Agreed with the annotators. -->", "<name>Mine</name>", "<string>red</string>"):
        assert fragment in path.read_text()
    cas = load_cas_from_xmi(Path("out/a.xmi"), load_typesystem(path))
    assert [time.value for time in cas.select("cas_timex.type.DocumentTime")] == ["2024-03-13"]
    modification_time = path.stat().st_mtime_ns
    assert (tag_years(*arguments).returncode, path.stat().st_mtime_ns) == (0, modification_time)


def test_result_page_in_the_input_directory_is_replaced_and_not_tagged():
    for year in ("1901", "1902"):
        write_files({"in/a.txt": year})
        assert tag_years("in", "--output", "in/timeline.html").returncode == 0
    page = Path("in/timeline.html").read_text()
    assert ("1901" in page, "1902" in page) == (False, True)

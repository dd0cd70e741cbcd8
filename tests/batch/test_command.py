"""`cas-timex tag` and its error handling, as a user runs them."""

import os
import pty
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from support import CAS_TIMEX, run_cli, run_shell
from toy_plugin import parse_records, tag_years, wait_until, write_jsonl


def test_the_default_pipeline_prints_a_table():
    result = run_cli("tag", "--dct", "2024-03-13", "--text", "The audit closed last Friday and took three weeks.")
    assert result.stdout == "17-28  last Friday  DATE      2024-03-08\n38-49  three weeks  DURATION  P3W\n"


def test_the_table_of_one_document_has_no_title():
    assert tag_years("--text", "From 1914 to 1918").stdout == "5-9    1914  DATE  1914\n13-17  1918  DATE  1918\n"


def test_tables_of_several_documents_have_titles_that_have_no_control_characters():
    lines = '{"id": "a\\u001b[2J", "text": "1914", "dct": "2024-03-13"}\n{"id": "b", "text": ""}'
    assert tag_years("-", stdin=lines).stdout == (
        "a [2J (DCT 2024-03-13, from the document)\n0-4  1914  DATE  1914\n\nb (no DCT)\n\n"
    )


@pytest.mark.parametrize("format_", ["xmi", "json-cas", "timeml"])
def test_output_can_be_piped_into_another_run(format_):
    first = tag_years("--format", format_, stdin="In 1969.")
    assert tag_years("-", stdin=first.stdout).stdout == "3-7  1969  DATE  1969\n"


def test_inline_tags_of_the_input_are_not_results():
    Path("a.tml").write_text('<TimeML><TEXT><TIMEX3 value="P1D">a day</TIMEX3> in 1969</TEXT></TimeML>')
    assert tag_years("a.tml").stdout == "9-13  1969  DATE  1969\n"


def test_bad_documents_are_reported_in_place_and_the_rest_are_tagged():
    lines = ['{"id": "a", "text": "1901"}', "", "{oops", '{"id": "c"}', '{"id": "d", "text": "", "dct": "soon"}']
    Path("a.jsonl").write_text("\n".join([*lines, '{"id": 5, "text": "1905"}']))
    Path("b.tml").write_text("<TimeML>\n<TEXT></TimeML>")
    result = tag_years("a.jsonl", "b.tml", "--format", "jsonl")
    assert result.returncode == 1
    outcomes = [(r["id"], r["error"].split()[0] if "error" in r else "ok") for r in parse_records(result.stdout)]
    assert outcomes == [
        ("a", "ok"),
        ("a.jsonl:3", "a.jsonl:3:"),
        ("c", "a.jsonl:4:"),
        ("d", "a.jsonl:5:"),
        (5, "ok"),
        ("b.tml", "b.tml:2:"),
    ]
    assert len(result.stderr.splitlines()) == 5


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("missing.txt",), "missing.txt: there is no such file"),
        ((".",), "has no documents"),
        (("--text", "a", "--dct", "soon"), "--dct: "),
        (("--text", "a", "--engines", "yeers"), 'Unknown engine "yeers"'),
        (("--text", "a", "--encoding", "hex"), "is not an encoding"),
        (("--text", "a", "--option", "years"), "ENGINE.NAME=VALUE"),
        (("--text", "a", "--anchor", "surgery"), "NAME=DATE"),
        (("--text", "a", "--anchor", "=2024-03-11"), "NAME=DATE"),
        (("--text", "a", "--anchor", "surgery=soon"), "--anchor surgery: "),
        (("--text", "a", "--resume"), "--resume needs a directory"),
    ],
)
def test_invalid_arguments_give_a_one_line_error(arguments, expected):
    result = tag_years(*arguments)
    (message,) = result.stderr.splitlines()
    assert (result.returncode != 0, result.stdout, expected in message) == (True, "", True)


def test_only_dct_today_reads_the_clock():
    before = date.today().isoformat()
    dated, undated = (
        run_cli("tag", "--engines", "metadata", "-f", "jsonl", *dct, stdin="a") for dct in (["--dct", "today"], [])
    )
    assert parse_records(dated.stdout)[0]["dct"] in (before, date.today().isoformat())
    assert parse_records(undated.stdout)[0]["dct"] is None


def test_a_closed_pipe_ends_quietly():
    write_jsonl("in.jsonl", ["1969"] * 5000)
    command = [CAS_TIMEX, "tag", "in.jsonl", "--engines", "years", "--format", "jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize(
    "arguments", ["tag --engines years --text 1969", "engines", "explain 1969 --engines tokenizer,candidates"]
)
def test_unwritable_standard_output_is_named(arguments, redirection):
    result = run_shell(f"cas-timex {arguments} {redirection}")
    (message,) = result.stdout.splitlines()
    assert (result.returncode, message.startswith("standard output: cannot write (")) == (1, True)


def test_closed_standard_streams_do_not_affect_an_output_file():
    assert run_shell("cas-timex tag --engines years --text 1969 --output out.txt <&- >&- 2>&-").returncode == 0
    assert Path("out.txt").read_text() == "0-4  1969  DATE  1969\n"


def test_failed_write_names_the_file_and_keeps_the_previous_result():
    write_jsonl("in.jsonl", ["1969"] * 100)
    Path("out.jsonl").write_text("previous")
    result = run_shell("ulimit -f 1; cas-timex tag in.jsonl --engines years --output out.jsonl")
    assert result.stdout.startswith("out.jsonl: cannot write (File too large).")
    assert (result.returncode, Path("out.jsonl").read_text()) == (1, "previous")


def test_include_text_adds_the_text_to_jsonl():
    with_text, default = (tag_years("-f", "jsonl", *flag, stdin="In 1969.") for flag in (["--include-text"], []))
    assert parse_records(with_text.stdout) == [parse_records(default.stdout)[0] | {"text": "In 1969."}]
    assert "text" not in parse_records(default.stdout)[0]


def test_anchor_option_dates_a_postoperative_day():
    result = run_cli("tag", "--anchor", "surgery=11/03/2024", "--day-first", "--text", "She went home on POD #3.")
    assert result.stdout.split()[-1] == "2024-03-14"


def test_long_run_shows_a_progress_bar_on_a_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    write_jsonl("in.jsonl", ["HOLD"])
    controller, terminal = pty.openpty()
    command = [CAS_TIMEX, "tag", "in.jsonl", "--engines", "years", "--option", "years.signals=.", "-o", "out.csv"]
    with subprocess.Popen(command, stderr=terminal) as process:
        wait_until(Path("held").exists)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(timeout=1.1)
        Path("release").touch()
    os.close(terminal)
    with os.fdopen(controller, "rb") as stream:
        assert b"Tagging" in stream.read1()


def test_engines_lists_a_plugin():
    output = " ".join(run_cli("engines").stdout.split())
    assert "years Mark years." in output
    assert "requires nothing; assigns Timex3" in output
    assert "uwtime metadata, " in output


def test_the_module_is_the_command():
    output = subprocess.run([sys.executable, "-m", "cas_timex", "--version"], capture_output=True, text=True).stdout
    assert output.startswith("cas-timex ")

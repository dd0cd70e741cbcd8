"""Every command and output that the manual and the help texts show."""

import doctest
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from annotating import parse_annotated_text, write_jsonl
from support import ROOT, run_cli, run_shell

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A command continues after a backslash at the end of a line.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
COMMANDS = ["", "tag", "explain", "train", "evaluate", "compare", "engines", "typesystem"]


def find_doc_mismatches(page):
    """Run the blocks of `page` in order in the current directory, and yield a report for each mismatch."""
    text, names = page.read_text(encoding="utf-8"), {}
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if not block[2].startswith("$ " if block[1] == "console" else ">>> "):
            yield f"{page.name}:{line}: the block does not start with a prompt"
        elif block[1] == "python":
            session, report = doctest.DocTestParser().get_doctest(block[2], names, page.name, str(page), line), []
            doctest.DocTestRunner(False, False, doctest.ELLIPSIS).run(session, out=report.append, clear_globs=False)
            names = session.globs
            yield from report
        else:
            for command, shown in COMMAND.findall(block[2]):
                result = run_shell(command)
                expected, actual = (
                    re.sub(r" +$", "", out.rstrip(), flags=re.MULTILINE) for out in (shown, result.stdout)
                )
                is_same = doctest.OutputChecker().check_output(expected, actual, doctest.ELLIPSIS)
                if not is_same or (result.returncode and not expected):
                    heading = f"{page.name}:{line}: $ {command} (exit status {result.returncode})"
                    yield f"{heading}\nExpected:\n{expected}\nActual:\n{actual}"


@pytest.fixture
def empty_directory(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda page: page.name)
def test_a_page_shows_real_output(page, empty_directory):
    if page.name == "spacy.md":
        pytest.importorskip("spacy")
    if mismatches := list(find_doc_mismatches(page)):
        pytest.fail("\n\n".join(mismatches), pytrace=False)


@pytest.mark.parametrize(
    "block", ["console\n$ echo one\ntwo", "console\n$ false", "console\necho", "python\n>>> 1 + 1\n3", "python\nx = 1"]
)
def test_incorrect_page_is_detected(block, empty_directory):
    (page := empty_directory / "page.md").write_text(f"```{block}\n```\n")
    assert list(find_doc_mismatches(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_link_targets_exist(page):
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.fixture
def example_files(empty_directory):
    text = "The audit closed last Friday."
    for directory in ("reports", "archive", "corpus", "held-out", "first-annotator", "second-annotator"):
        (empty_directory / directory).mkdir()
    for name in ("report.txt", "reports/2024-03-13.txt", "archive/2024-03-13.txt"):
        Path(name).write_text(text)
    Path("news.jsonl").write_text(json.dumps({"id": "a", "dct": "2024-03-13", "text": text}))
    Path("tickets.csv").write_text(f"Body,Opened\n{text},2024-03-13\n")
    corpus = [
        parse_annotated_text(f"The {noun} closed [last Friday|2024-03-08]. You may go.") for noun in ("audit", "shop")
    ]
    for name in ("corpus/a", "held-out/a", "corrections", "first-annotator/a", "second-annotator/a", "old", "new"):
        write_jsonl(Path(f"{name}.jsonl"), corpus)
    with zipfile.ZipFile("export.zip", "w") as archive:
        archive.write(ROOT / "tests/fixtures/tagged-0.1.xmi", "note.xmi")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command or "cas-timex")
def test_the_examples_in_the_help_run(command, example_files):
    examples = re.findall(
        r"^ +(cas-timex .*)", run_cli(*command.split(), "--help").stdout.partition("Example")[2], re.M
    )
    assert examples
    for example in examples:
        result = run_shell(example)
        assert result.returncode == 0, f"$ {example}\n{result.stdout}"

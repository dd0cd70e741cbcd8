"""The part that times each input format on the same news text."""

import csv
import json
import mailbox
import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import batched
from pathlib import Path

from benchmarks.figures import format_table
from benchmarks.speed.context import CURRENT, BenchmarkContext
from benchmarks.speed.inputs import DCT
from tests import sample_files as samples

_PDF_LINES_PER_PAGE = 50
# These characters delimit a PDF string.
_PDF_ESCAPES = str.maketrans("()\\", "[]/")


def measure_readers(context: BenchmarkContext) -> str:
    """Return words per CPU second for each input format, including the import of its library."""
    news = context.genres["news"]
    texts = [json.loads(line)["text"] for line in news.path.read_bytes().splitlines()]
    # An untimed run caches the bytecode of each reader's library.
    CURRENT.measure_cli("tag", *_write_inputs(context.work_directory / "warm-up", texts[:1]).values(), "--dct", DCT)
    paths = {"jsonl": news.path, **_write_inputs(context.work_directory / "inputs", texts)}
    for name in ("timeml", "timex2", "xmi", "json-cas"):
        paths[name] = context.work_directory / f"input-{name}"
        CURRENT.measure_cli("tag", news.path, "--engines", "metadata", "--format", name, "--output", paths[name])
    costs = {name: context.measure_net_cost(CURRENT, path, "--dct", DCT) for name, path in paths.items()}
    rows = (
        (
            f"`{name}`",
            round(news.word_count / cost.cpu_seconds),
            f"{cost.cpu_seconds / costs['txt'].cpu_seconds:.2f}x",
            round(cost.megabytes),
        )
        for name, cost in costs.items()
    )
    return format_table(["Input format", "News, words per CPU s", "CPU time over `txt`", "MB after the start"], rows)


def _write_inputs(directory: Path, texts: Sequence[str]) -> dict[str, Path]:
    """Write `texts` under `directory` in each format, and return the file or directory of each extension."""
    paths = {}
    for extension, write_document in _DOCUMENT_WRITERS.items():
        paths[extension] = directory / extension
        paths[extension].mkdir(parents=True)
        for index, text in enumerate(texts):
            write_document(paths[extension] / f"{index}.{extension}", text)
    for extension, write_collection in _COLLECTION_WRITERS.items():
        paths[extension] = directory / f"input.{extension}"
        write_collection(paths[extension], texts)
    return paths


def _write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def _write_html(path: Path, text: str) -> None:
    paragraphs = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n\n"))
    _write_text(path, f'<!DOCTYPE html><html><head><meta charset="utf-8"></head><body>{paragraphs}</body></html>')


def _write_mail(path: Path, text: str) -> None:
    path.write_bytes(bytes(samples.build_mail(text)))


def _write_word(path: Path, text: str) -> None:
    path.write_bytes(samples.build_docx("".join(map(samples.format_word_paragraph, text.split("\n\n")))))


def _write_pdf(path: Path, text: str) -> None:
    lines = textwrap.wrap(text.encode("ascii", "replace").decode().translate(_PDF_ESCAPES), 80)
    pages = (
        samples.draw_pdf_text(*((50, 750 - 14 * index, line) for index, line in enumerate(page_lines)))
        for page_lines in batched(lines, _PDF_LINES_PER_PAGE, strict=False)
    )
    path.write_bytes(samples.build_pdf(*pages))


def _write_csv(path: Path, texts: Sequence[str], delimiter: str = ",") -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])


def _write_workbook(path: Path, texts: Sequence[str]) -> None:
    path.write_bytes(samples.build_xlsx(News=[[text] for text in ("text", *texts)]))


def _write_mailbox(path: Path, texts: Sequence[str]) -> None:
    messages = mailbox.mbox(path)
    for text in texts:
        messages.add(samples.build_mail(text))
    messages.close()


def _write_zip(path: Path, texts: Sequence[str]) -> None:
    path.write_bytes(samples.build_zip({f"{index}.txt": text for index, text in enumerate(texts)}))


_DOCUMENT_WRITERS: dict[str, Callable[[Path, str], None]] = {
    "txt": _write_text,
    "md": _write_text,
    "html": _write_html,
    "eml": _write_mail,
    "docx": _write_word,
    "pdf": _write_pdf,
}
_COLLECTION_WRITERS: dict[str, Callable[[Path, Sequence[str]], None]] = {
    "csv": _write_csv,
    "tsv": partial(_write_csv, delimiter="\t"),
    "xlsx": _write_workbook,
    "mbox": _write_mailbox,
    "zip": _write_zip,
}

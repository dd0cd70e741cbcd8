"""The file in which `evaluate` and `compare` list differences."""

from collections.abc import Sequence
from pathlib import Path

from cas_timex.batch.job import PipelineOptions
from cas_timex.batch.protection import ProtectedInputs
from cas_timex.cli.terminal import print_output
from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.document import Document
from cas_timex.evaluation.error_reports import EVALUATION_HEADINGS, Headings, format_error_lines, render_error_page
from cas_timex.formats.files import find_files


def check_report_destination(
    destination: str | None, corpora: Sequence[str], typesystem: Path | None, options: PipelineOptions
) -> None:
    """Raise SetupError if `destination` is a file of `corpora`, a type system, a lexicon or a model."""
    if destination and destination != "-":
        ProtectedInputs(find_files(corpora), typesystem, options).check_output_path(Path(destination))


def write_error_report(
    destination: str, pairs: Sequence[tuple[Document, Document]], headings: Headings = EVALUATION_HEADINGS
) -> None:
    """Write the differences within `pairs` to `destination`: an HTML file, another file, or "-" for stdout."""
    if destination.lower().endswith((".html", ".htm")):
        report = render_error_page(pairs, headings)
    else:
        report = "".join(f"{line}\n" for line in format_error_lines(pairs, headings))
    if destination == "-":
        print_output(report)
        return
    with open_atomic_file(Path(destination)) as stream:
        stream.write(report.encode())

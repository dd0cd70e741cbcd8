"""`cas-timex tag`: find and resolve the time expressions of texts, files and directories."""

import gc
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click

from cas_timex.batch.executors import OrderedMap, call_with_gc_paused, map_in_process, start_process_pool
from cas_timex.batch.job import Job, PipelineOptions, PipelineSpec, load_fingerprint, load_pipeline
from cas_timex.batch.manifest import is_unrecorded_result
from cas_timex.batch.output_directory import DirectoryOutput, ReplacementPolicy
from cas_timex.batch.outputs import Output, SingleOutput
from cas_timex.batch.protection import ProtectedInputs
from cas_timex.batch.run import RunCallbacks, TaggingTask, iter_tasks, run_tasks
from cas_timex.cli.destination import get_format_by_extension, is_directory_output
from cas_timex.cli.options import encoding_option, pipeline_options, typesystem_option, view_option
from cas_timex.cli.terminal import print_message, print_warning, show_progress
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.formats.files import STANDARD_INPUT, InputFile, find_files
from cas_timex.formats.kinds import KINDS
from cas_timex.formats.source import ReadOptions, Source
from cas_timex.formats.writers import FORMATS

_EXAMPLES = """\b
Examples:
  cas-timex tag --dct 2024-03-13 --text "The audit closed last Friday."
  cas-timex tag reports/ --output timeline.html
  cas-timex tag news.jsonl --format jsonl --jobs 4 > tagged.jsonl
  cas-timex tag tickets.csv --text-column Body --dct-column Opened --output dates.csv
  cas-timex tag export.zip --format xmi --output tagged/
  cas-timex tag archive/ --format jsonl --output tagged/ --resume
"""
_TEXT_INPUT = InputFile(STANDARD_INPUT, "text")


@click.command("tag", epilog=_EXAMPLES, short_help="Find and resolve the time expressions of files or a text.")
@click.argument("paths", nargs=-1, metavar="[PATH... | -]")
@click.option("--text", help="Tag this text, instead of files.")
@click.option(
    "-f",
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS)),
    metavar="NAME",
    help=f"{', '.join(FORMATS)}. Default: by the extension of --output, or table.",
)
@click.option("-o", "--output", metavar="PATH", help="A file, or a directory that gets a file for each input.")
@click.option("--overwrite", is_flag=True, help="Replace files in the output directory that no earlier run wrote.")
@click.option("--include-text", is_flag=True, help="Add each document's text to JSONL output.")
@pipeline_options
@click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Tag in N processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Tag on the workers of this Dask scheduler.")
@click.option("--resume", is_flag=True, help="Skip the inputs whose results in the output directory are up to date.")
@click.option(
    "--input-format",
    "kind",
    type=click.Choice(list(dict.fromkeys(KINDS.values()))),
    metavar="NAME",
    help=f"{', '.join(dict.fromkeys(KINDS.values()))}. Default: by the extension, or else the first bytes.",
)
@encoding_option
@typesystem_option
@view_option
@click.option("--text-column", metavar="NAME", help="The CSV column or JSON field with the text. Default: text.")
@click.option("--id-column", metavar="NAME", help="The CSV column or JSON field with the id. Default: id.")
@click.option("--dct-column", metavar="NAME", help="The CSV column or JSON field with the creation time. Default: dct.")
def command(
    paths: Sequence[str],
    text: str | None,
    format_name: str | None,
    output: str | None,
    overwrite: bool,
    include_text: bool,
    options: PipelineOptions,
    jobs: int | None,
    scheduler: str | None,
    resume: bool,
    **read_keywords: Any,
) -> None:
    """Find and resolve the time expressions of texts, files and directories.

    Reads plain text, mail, HTML, Markdown, Word, PDF, Excel, CSV, JSONL, TimeML, TIMEX2, XMI, JSON CAS, INCEpTION
    exports and standard input (-). A document that cannot be read is reported, the rest are tagged, and the exit
    status is 1.
    """
    output = None if output == "-" else output
    format_ = FORMATS[format_name] if format_name else get_format_by_extension(output)
    if format_.name == "timex2":
        options.setdefault("scheme", "timex2")
    job = Job(
        PipelineSpec(options),
        ReadOptions(language=options.get("language"), **read_keywords),
        format_.name,
        include_text,
    )
    files = _find_input_files(paths, text)
    for message in chain.from_iterable(file.warnings for file in files):
        print_warning(message)
    is_directory = output is not None and is_directory_output(output, format_, resume)
    if resume and not is_directory:
        raise click.UsageError("--resume needs a directory to find the finished files in. Give one as --output.")
    path = None if output is None else Path(output)
    if path:
        inputs = ProtectedInputs(files, job.read_options.typesystem, options)
        inputs.check_output_path(path, is_explicit=True)
        if is_directory and path.is_file():
            raise click.UsageError(f"{output} is a file, and this output needs a directory.")

    with _start_workers(job.pipeline_spec, jobs, scheduler) as ordered_map:
        if is_directory or scheduler:
            # A worker computes it, since the model and the lexicon need not exist on a cluster's client.
            (fingerprint,) = ordered_map(load_fingerprint, [job.pipeline_spec])
            job = replace(job, fingerprint=fingerprint)
        destination: Output = SingleOutput(path, format_)
        if path and is_directory:
            destination = DirectoryOutput(path, job, inputs, ReplacementPolicy(resume, overwrite), print_warning)
            destination.prepare_directory(files)
        tasks = iter_tasks(files, job.read_options, destination) if text is None else _iter_text_task(text, destination)
        first_tasks = list(islice(tasks, 2))
        if len(first_tasks) > 1 and not is_directory and not format_.supports_multiple_documents:
            raise click.UsageError(f"A file in {format_.name} holds one document. Give --output a directory.")
        has_skipped = isinstance(destination, DirectoryOutput) and destination.has_skipped
        job = replace(job, has_one_document=len(first_tasks) == 1 and not has_skipped)

        # Results that are printed to the terminal would be mixed with the progress bar.
        is_bar_enabled = output is not None or not sys.stdout.isatty()
        with show_progress("Tagging", sum(file.get_size() for file in files) or None, is_bar_enabled) as on_progress:
            callbacks = RunCallbacks(print_message, print_warning, on_progress)
            counts = run_tasks(job, chain(first_tasks, tasks), ordered_map, destination, callbacks)
    if counts.failure_count:
        if counts.document_count > 1:
            print_message(f"{counts.failure_count:,} of {counts.document_count:,} documents could not be tagged.")
        raise click.exceptions.Exit(1)


def _start_workers(spec: PipelineSpec, jobs: int | None, scheduler: str | None) -> AbstractContextManager[OrderedMap]:
    if scheduler:
        from cas_timex.batch.cluster import connect_to_cluster

        return connect_to_cluster(scheduler, jobs, print_message)
    # Invalid options stop the run before it writes anything, and forked workers share the loaded models.
    call_with_gc_paused(load_pipeline, spec)
    # The models live as long as the process, so the collector need not traverse them after each batch.
    gc.freeze()
    return start_process_pool(jobs) if jobs and jobs > 1 else nullcontext(map_in_process)


def _find_input_files(paths: Sequence[str], text: str | None) -> list[InputFile]:
    if text is not None:
        if paths:
            raise click.UsageError(f'Give either --text or paths, not both: "{paths[0]}" is taken for a path.')
        return []
    if not paths and sys.stdin.isatty():
        raise click.UsageError('There is nothing to tag. Give files, directories or --text "some text".')
    if (
        len(paths) == 1
        and " " in paths[0]
        and not re.search(r"[/\\]|\.\w+$", paths[0])
        and not os.path.lexists(paths[0])
    ):
        raise InputError(f"{paths[0]}: there is no such file or directory. To tag these words, put --text before them.")
    files = find_files(paths or [STANDARD_INPUT])
    return [file for file in files if not _is_result_page(file)] or files


def _is_result_page(file: InputFile) -> bool:
    """Return True for an HTML page in an input directory that an earlier run wrote, which is no document."""
    return bool(file.directory) and file.path.endswith(".html") and is_unrecorded_result(Path(file.path))


def _iter_text_task(text: str, destination: Output) -> Iterator[TaggingTask]:
    source = Source(_TEXT_INPUT.name, "--text", Document(_TEXT_INPUT.name, text))
    return (TaggingTask(source, target) for target, _ in destination.route_sources(_TEXT_INPUT, iter([source])))

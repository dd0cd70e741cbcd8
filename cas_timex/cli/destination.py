"""Interpreting `--output`: the output format, and whether the path is a file or a directory."""

import os
from pathlib import Path

import click

from cas_timex.formats.kinds import KINDS
from cas_timex.formats.writers import FORMATS, Format

_EXTENSION_ALIASES = {".htm": ".html", ".ndjson": ".jsonl"}
_AMBIGUOUS_EXTENSIONS = (".json", ".xml")
_UNSUPPORTED_EXTENSIONS = (
    *(".doc", ".docx", ".eml", ".gz", ".mbox", ".ods", ".parquet"),
    *(".pdf", ".tsv", ".xls", ".xlsx", ".zip"),
)


def get_format_by_extension(output: str | None) -> Format:
    suffix = Path(output or "").suffix.lower()
    if suffix in _AMBIGUOUS_EXTENSIONS:
        raise click.UsageError(f"A {suffix} file could be in several formats. Choose one with --format.")
    if suffix in _UNSUPPORTED_EXTENSIONS:
        raise click.UsageError(f"cas-timex writes no {suffix} files. A spreadsheet opens .csv, and a browser .html.")
    suffix = _EXTENSION_ALIASES.get(suffix, suffix)
    return next((format_ for format_ in FORMATS.values() if format_.extension == suffix), FORMATS["table"])


def is_directory_output(output: str, format_: Format, resume: bool) -> bool:
    path = Path(output)
    if output.endswith(("/", os.sep)) or path.is_dir() or format_.needs_typesystem:
        return True
    has_file_extension = path.suffix.lower() in (format_.extension, *KINDS)
    return not path.exists() and not has_file_extension and (resume or not format_.supports_multiple_documents)

"""`cas-timex typesystem`: our types for UIMA, and our layer for INCEpTION."""

from pathlib import Path

import click

from cas_timex.batch.job import PipelineOptions
from cas_timex.cas.serialization import write_typesystem
from cas_timex.cas.types import load_bundled_descriptor
from cas_timex.cli.options import pipeline_options
from cas_timex.cli.terminal import print_output
from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.errors import InputError
from cas_timex.pipeline import Pipeline

_FILE_NAMES = {"xml": "TypeSystem.xml", "inception": "timex3-layer.json"}
_EXAMPLES = """\b
Examples:
  cas-timex typesystem > TypeSystem.xml
  cas-timex typesystem --output timex3-layer.json
  cas-timex typesystem --output types/
"""


@click.command("typesystem", epilog=_EXAMPLES)
@click.option(
    "--format",
    "format_",
    type=click.Choice(list(_FILE_NAMES)),
    help="A UIMA type system, or a layer to import into INCEpTION. Default: by the output's extension, or else xml.",
)
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A file, or a directory that gets both formats.")
@pipeline_options
def command(format_: str | None, output: Path | None, options: PipelineOptions) -> None:
    """Write the UIMA type system, or the layer for INCEpTION."""
    if output is None:
        print_output(_format_content(format_ or "xml", options), end_line=False)
    elif output.suffix and not output.is_dir():
        _write_file(
            output, _format_content(format_ or ("inception" if output.suffix.lower() == ".json" else "xml"), options)
        )
    else:
        for output_format in [format_] if format_ else _FILE_NAMES:
            _write_file(output / _FILE_NAMES[output_format], _format_content(output_format, options))


def _format_content(format_: str, options: PipelineOptions) -> bytes:
    if format_ == "inception":
        return load_bundled_descriptor("inception_layer.json")
    return write_typesystem([Pipeline(**options).typesystem]).encode() + b"\n"


def _write_file(path: Path, content: bytes) -> None:
    # A TypeSystem.xml that is already there may be the only description of someone's own annotations.
    if path.exists() and path.read_bytes() != content:
        raise InputError(f"{path}: it exists and has other content. Remove it, or choose another --output.")
    with open_atomic_file(path) as stream:
        stream.write(content)

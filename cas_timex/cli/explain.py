"""`cas-timex explain`: show how a phrase got its value, or why it got none."""

from pathlib import Path

import click

from cas_timex.batch.job import PipelineOptions
from cas_timex.cli.options import pipeline_options
from cas_timex.cli.terminal import print_output
from cas_timex.core.document import Document
from cas_timex.explanation import explain
from cas_timex.formats.corpus import read_single_document

_EXAMPLES = """\b
Examples:
  cas-timex explain --dct 2024-03-13 "The audit closed one week ago."
  cas-timex explain --dct 2024-03-13 "We meet on Founders Day." --phrase "Founders Day"
  cas-timex explain --file report.txt --phrase Friday
"""


@click.command("explain", epilog=_EXAMPLES, short_help="Show how a phrase got its value, or why it got none.")
@click.argument("words", nargs=-1, metavar="[TEXT]")
@click.option("--text", help="The text, as `tag` takes it.")
@click.option("--file", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="A plain text file.")
@click.option("--phrase", metavar="WORDS", help="Explain only these words of the text, tagged or not.")
@pipeline_options
def command(
    words: tuple[str, ...], text: str | None, file: Path | None, phrase: str | None, options: PipelineOptions
) -> None:
    """Show how each time expression of a text got its value, or why a phrase got none.

    The derivation reads from the top: words, then categories and terms. > and < mark forward and backward
    application, and "shift" a type-shifting rule. Below it, each engine that learns lists its choice with the
    probability, the features that decided, and the runners-up.
    """
    if sum((bool(words), text is not None, file is not None)) != 1:
        raise click.UsageError("Give one text: as an argument, with --text, or with --file.")
    document = read_single_document(file) if file else Document("", " ".join(words) if text is None else text)
    for line in explain(document, phrase, **options):
        print_output(line)

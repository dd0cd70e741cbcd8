"""`cas-timex train`: learn a model from annotated documents."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import click
import msgspec

from cas_timex.batch.job import PipelineOptions
from cas_timex.batch.protection import ProtectedInputs
from cas_timex.cas.record import get_language
from cas_timex.ccg.loading import GrammarLoader
from cas_timex.cli.corpora import CorpusReader, corpus_options
from cas_timex.cli.options import pipeline_options
from cas_timex.cli.terminal import format_count, print_message, print_warning, show_progress
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import DEFAULT_PIPELINE, SHIPPED_MODELS, Settings
from cas_timex.formats.files import find_files
from cas_timex.language import list_language_codes
from cas_timex.learning.learner import Example, Learner
from cas_timex.learning.training import Trainer
from cas_timex.pipeline.hooks import find_engine_classes
from cas_timex.scoring.manifest import MANIFEST_NAME, EngineManifest
from cas_timex.scoring.store import get_model_directory

_EXAMPLES = """\b
Examples:
  cas-timex train corpus/ --output my-model
  cas-timex train corrections.jsonl --model default --output my-model
  cas-timex train corpus/ --pipeline timextag --output my-model
"""


class _ModelFile(msgspec.Struct):
    """The field that the file of every engine has."""

    format: int


@click.command("train", epilog=_EXAMPLES, short_help="Learn a model from annotated documents.")
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option("-o", "--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="A directory.")
@click.option("--overwrite", is_flag=True, help="Replace files in the output directory that are not part of a model.")
@pipeline_options
@corpus_options
def command(
    corpora: Sequence[str], output: Path, overwrite: bool, options: PipelineOptions, reader: CorpusReader
) -> None:
    """Learn a model from TimeML, inline TIMEX2, JSONL, annotated XMI or an INCEpTION export.

    With --model, training starts from that model's weights, which is the way for less than a few thousand mentions.
    """
    if "model" in options and get_model_directory(options["model"]).resolve() == output.resolve():
        raise click.UsageError(f"{output} is the model to start from. Give another directory as --output.")
    _check_model_files(output, ProtectedInputs(find_files(corpora), reader.typesystem, options), options, overwrite)
    documents = reader.read_documents(corpora)
    if "scheme" in options:
        documents = [replace(document, scheme=options["scheme"]) for document in documents]
    mention_count = sum(len(document.timexes) for document in documents)
    trainer = Trainer(**options)
    examples = list(trainer.prepare(documents))
    if "model" in options:
        trainer.adapt(examples, output)
    else:
        with show_progress("Training", 1) as on_progress:
            trainer.train(examples, output, on_progress)
    _warn_of_unlearnable_labels(examples, trainer.settings)
    # A bare "open" would name the shipped model.
    name = shlex.quote(f"./{output}" if str(output) in SHIPPED_MODELS else str(output))
    source = f"{format_count(mention_count, 'mention')} in {format_count(len(documents), 'document')}"
    print_message(f"Learned from {source}. Use it with --model {name}")


def _check_model_files(output: Path, inputs: ProtectedInputs, options: PipelineOptions, overwrite: bool) -> None:
    """Raise SetupError if training would replace an input or, without `overwrite`, a file that is no model's."""
    engines = find_engine_classes(options.get("engines"), options.get("pipeline", DEFAULT_PIPELINE))
    schemas: dict[str, Any] = {f"{engine.name}.json": _ModelFile for engine in engines if issubclass(engine, Learner)}
    schemas[MANIFEST_NAME] = dict[str, EngineManifest]
    for code, (name, schema) in product(list_language_codes(), schemas.items()):
        inputs.check_output_path(path := get_model_directory(output, code) / name)
        if path.is_file() and not overwrite:
            try:
                msgspec.json.decode(path.read_bytes(), type=schema)
            except ValueError:
                raise SetupError(
                    f"{path}: this file is not part of a cas-timex model, and training would overwrite it. "
                    "Choose another --output, or give --overwrite."
                ) from None


def _warn_of_unlearnable_labels(examples: Sequence[Example], settings: Settings) -> None:
    """Print a line for each label that the grammar cannot read, or whose value no reading gives."""
    loader = GrammarLoader(settings)
    unknown_phrases = []
    for example in examples:
        document = example.gold
        phrases = loader.load_grammar(get_language(example.cas)).find_phrases(document.text)
        parsed_offsets = {offset for phrase in phrases for offset in range(phrase.begin, phrase.end)}
        for timex in (timex for timex in document.timexes if not timex.is_optional):
            if parsed_offsets.isdisjoint(range(timex.begin, timex.end)):
                unknown_phrases.append(timex.text)
                cause = "the grammar cannot read it"
            elif timex in example.unreachable:
                cause = f'no reading gives the value "{timex.value}"'
            else:
                continue
            print_warning(f'{document.id}: {timex.begin}-{timex.end} "{timex.text}" cannot be learned: {cause}.')
    if unknown_phrases:
        print_warning(
            f"the grammar cannot read {format_count(len(unknown_phrases), 'mention')}, "
            f'such as "{unknown_phrases[0]}". Training cannot teach new words; add them with --lexicon.'
        )

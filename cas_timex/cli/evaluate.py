"""`cas-timex evaluate`: score a model, or a way of training one, against annotated documents."""

import json
from collections.abc import Sequence

import click

from cas_timex.batch.job import PipelineOptions
from cas_timex.cli.corpora import CorpusReader, corpus_options
from cas_timex.cli.error_reports import check_report_destination, write_error_report
from cas_timex.cli.options import pipeline_options
from cas_timex.cli.terminal import format_count, print_message, print_output, show_progress
from cas_timex.core.document import Document
from cas_timex.core.settings import SHIPPED_MODELS
from cas_timex.evaluation import Measure, score
from cas_timex.evaluation.running import tag_without_gold
from cas_timex.learning.training import Trainer
from cas_timex.learning.validation import cross_validate

_EXAMPLES = """\b
Examples:
  cas-timex evaluate held-out/ --errors errors.html
  cas-timex evaluate corpus/ --folds 10
  cas-timex evaluate corpus/ --folds 10 --gold-mentions --json
"""


@click.command("evaluate", epilog=_EXAMPLES, short_help="Score against annotated documents.")
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option("--folds", type=click.IntRange(min=2), metavar="K", help="Cross-validate by document, training K times.")
@click.option("--also-train-on", "extra_corpora", multiple=True, metavar="CORPUS", help="More data for every fold.")
@click.option("--gold-mentions", is_flag=True, help="Give the engines the gold spans, and score the values.")
@click.option("--tern", is_flag=True, help="Add the TERN measures for TIMEX2.")
@click.option(
    "--errors", metavar="FILE", help="List the errors: as a page if FILE ends in .html; - for standard output."
)
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
@pipeline_options
@corpus_options
def command(
    corpora: Sequence[str],
    folds: int | None,
    extra_corpora: Sequence[str],
    gold_mentions: bool,
    tern: bool,
    errors: str | None,
    as_json: bool,
    options: PipelineOptions,
    reader: CorpusReader,
) -> None:
    """Score against annotated documents, as TempEval-3 does: precision, recall and F1 of spans, types and values."""
    if (folds and "model" in options) or (extra_corpora and not folds):
        raise click.UsageError("--folds trains its own models, on the corpus and --also-train-on; --model scores one.")
    check_report_destination(errors, [*corpora, *extra_corpora], reader.typesystem, options)
    gold = reader.read_documents(corpora)
    if folds:
        trainer = Trainer(**options)
        examples = list(trainer.prepare(gold))
        extra_examples = list(trainer.prepare(reader.read_documents(extra_corpora)))
        with show_progress("Cross-validating", folds) as on_progress:
            tagged = cross_validate(trainer, examples, folds, gold_mentions, extra_examples, on_progress)
    else:
        tagged = tag_without_gold(gold, gold_mentions, **options)
        if options.get("model", SHIPPED_MODELS[0]) in SHIPPED_MODELS:
            print_message(
                "Note: use --folds on a corpus that the shipped model was trained on; its model card lists them."
            )
    if errors:
        write_error_report(errors, list(zip(gold, tagged, strict=True)))
    _print_scores(gold, tagged, tern, as_json)


def _print_scores(gold: Sequence[Document], tagged: Sequence[Document], tern: bool, as_json: bool) -> None:
    scores = score(gold, tagged)
    measures = scores.get_measures()
    if tern:
        from cas_timex.evaluation.tern import compute_tern_scores

        measures |= {
            f"TERN {name}": measure for name, measure in compute_tern_scores(gold, tagged).get_measures().items()
        }
    if as_json:
        records = {name: _to_json_record(measure) for name, measure in measures.items()}
        overall = {"value_accuracy": scores.value_accuracy, "calibration_error": scores.calibration_error}
        print_output(json.dumps({"documents": len(gold), **records, **overall}))
        return
    width = max(map(len, measures))
    sizes = f"{format_count(len(gold), 'document')}, {format_count(scores.value.gold, 'gold mention')}"
    print_output(f"{sizes}, {scores.value.predicted:,} found")
    print_output(f"{'':{width}}  precision  recall     F1")
    for name, measure in measures.items():
        print_output(
            f"{name:{width}}  {100 * measure.precision:9.1f}  {100 * measure.recall:6.1f}  {100 * measure.f1:5.1f}"
        )
    print_output(f"value accuracy {100 * scores.value_accuracy:.1f}, calibration error {scores.calibration_error:.3f}")


def _to_json_record(measure: Measure) -> dict[str, float]:
    counts = {"right": measure.correct, "predicted": measure.predicted, "gold": measure.gold}
    return {"precision": measure.precision, "recall": measure.recall, "f1": measure.f1, **counts}

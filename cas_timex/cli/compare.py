"""`cas-timex compare`: the agreement between two annotated corpora."""

import json
from typing import Any

import click

from cas_timex.cli.error_reports import check_report_destination, write_error_report
from cas_timex.cli.options import encoding_option, typesystem_option, view_option
from cas_timex.cli.terminal import format_count, print_message, print_output
from cas_timex.core.errors import InputError
from cas_timex.evaluation.agreement import Agreement, compute_agreement
from cas_timex.evaluation.error_reports import COMPARISON_HEADINGS
from cas_timex.formats import read_corpus

_EXAMPLES = """\b
Examples:
  cas-timex compare first-annotator/ second-annotator/
  cas-timex compare old.jsonl new.jsonl --differences differences.html
"""


@click.command("compare", epilog=_EXAMPLES, short_help="Measure the agreement of two annotated corpora.")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--differences", metavar="FILE", help="List them: as a page if FILE ends in .html; - for the screen.")
@click.option("--json", "as_json", is_flag=True, help="Print the agreement as JSON.")
@click.option("--layer", metavar="TYPE", help="The CAS type that holds the annotations. Default: found by its name.")
@typesystem_option
@view_option
@encoding_option
def command(first: str, second: str, differences: str | None, as_json: bool, **reader_options: Any) -> None:
    """Print the agreement (F1) of two annotators or two models on the spans, types and values in the same texts."""
    check_report_destination(differences, [first, second], reader_options["typesystem"], {})
    agreement = compute_agreement(*(list(read_corpus([path], **reader_options)) for path in (first, second)))
    if not agreement.pairs:
        raise InputError(f"{first} and {second} have no text in common. Give two annotations of the same documents.")
    if agreement.unpaired:
        print_message(
            f"Not compared: {format_count(len(agreement.unpaired), 'document')} whose text is in one corpus only, "
            f"such as {agreement.unpaired[0].id}."
        )
    if differences:
        write_error_report(differences, agreement.pairs, COMPARISON_HEADINGS)
    _print_agreement(agreement, as_json)


def _print_agreement(agreement: Agreement, as_json: bool) -> None:
    measures, value = agreement.scores.get_measures(), agreement.scores.value
    if as_json:
        counts = {"documents": len(agreement.pairs), "mentions_a": value.gold, "mentions_b": value.predicted}
        print_output(json.dumps(counts | {name: {"f1": m.f1, "agreed": m.correct} for name, m in measures.items()}))
        return
    documents, mentions = format_count(len(agreement.pairs), "document"), format_count(value.gold, "mention")
    print_output(f"{documents}, {mentions} in A, {value.predicted:,} in B")
    print_output(f"{'':7}  agreed     F1")
    for name, measure in measures.items():
        print_output(f"{name:7}  {measure.correct:6,}  {100 * measure.f1:5.1f}")

"""`cas-timex engines`: what the installed plugins offer."""

import inspect
from collections.abc import Iterable

import click

from cas_timex.cli.terminal import print_output
from cas_timex.pipeline.hooks import get_installed_engines, get_installed_pipelines

_EXAMPLES = """\b
Example of running two of them alone:
  cas-timex tag report.txt --engines metadata,tokenizer --format xmi --output tokens/
"""


@click.command("engines", epilog=_EXAMPLES)
def command() -> None:
    """List the installed engines and pipelines."""
    width = max(map(len, [*get_installed_engines(), *get_installed_pipelines()]), default=0)
    print_output("Engines")
    for name, engine in get_installed_engines().items():
        summary = inspect.cleandoc(engine.__doc__ or "").partition("\n")[0]
        print_output(f"  {name:{width}}  {summary}".rstrip())
        requires, assigns = map(_format_type_names, (engine.requires, engine.assigns))
        print_output(f"  {'':{width}}  requires {requires}; assigns {assigns}")
    print_output("\nPipelines")
    for name, engines in get_installed_pipelines().items():
        print_output(f"  {name:{width}}  {', '.join(engines)}")


def _format_type_names(type_names: Iterable[str]) -> str:
    return ", ".join(name.rpartition(".")[2] for name in type_names) or "nothing"

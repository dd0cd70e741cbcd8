"""Printing: results on standard output; errors, warnings and the progress bar on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

import click

from cas_timex.core.atomic import report_write_errors
from cas_timex.core.errors import MissingDctWarning
from cas_timex.formats.table import to_one_line

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR_DELAY_SECONDS = 1.0
_REFRESH_SECONDS = 0.1
_MISSING_DCT_MESSAGE = (
    "A document has no creation time, so its relative expressions stay underspecified, as in XXXX-XX-XX. "
    'Give one with --dct 2024-03-13, a date in the file name, or a field called "dct" or named by --dct-column.'
)


def print_output(content: str | bytes, end_line: bool = True) -> None:
    with report_write_errors("standard output"):
        click.echo(content, nl=end_line)


def print_message(message: str) -> None:
    """Print `message` as one line on standard error, above the progress bar if there is one."""
    print(to_one_line(message), file=sys.stderr)


def print_warning(warning: Warning | str, *_location: object) -> None:
    """Print `warning` unless it was printed before. The signature is compatible with `warnings.showwarning`."""
    _print_once(_MISSING_DCT_MESSAGE if isinstance(warning, MissingDctWarning) else str(warning))


@cache
def _print_once(text: str) -> None:
    print_message(f"Warning: {text}")


def format_count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def show_progress(label: str, total: float | None, enabled: bool = True) -> Iterator[Callable[[float], None]]:
    """Yield a callback for the completed part of `total`. On a terminal, a bar appears after one second."""
    enabled = enabled and sys.stderr.isatty()
    next_refresh = time.monotonic() + _BAR_DELAY_SECONDS
    bar: Progress | None = None

    def update_progress(completed: float) -> None:
        nonlocal bar, next_refresh
        if not enabled or time.monotonic() < next_refresh:
            return
        if bar is None:
            bar = stack.enter_context(_create_bar(label, total))
        bar.update(bar.task_ids[0], completed=completed, refresh=True)
        next_refresh = time.monotonic() + _REFRESH_SECONDS

    with ExitStack() as stack:
        yield update_progress


def _create_bar(label: str, total: float | None) -> Progress:
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False)
    bar.add_task(label, total=total)
    return bar

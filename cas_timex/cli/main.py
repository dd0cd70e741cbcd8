"""The `cas-timex` command: finds the subcommand, and turns errors and warnings into single lines."""

import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from typing import NoReturn

import click

from cas_timex.cli.terminal import print_message, print_warning
from cas_timex.core.atomic import report_write_errors
from cas_timex.core.errors import CasTimexError

_COMMANDS = ("tag", "explain", "train", "evaluate", "compare", "engines", "typesystem", "serve")
_THREAD_COUNT_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# The exit statuses that a shell reports for SIGINT, SIGPIPE and SIGTERM.
_INTERRUPTED, _CLOSED_PIPE, _TERMINATED = 130, 141, 143

_EXAMPLES = """\b
Examples:
  cas-timex tag --dct 2024-03-13 --text "The audit closed last Friday."
  cas-timex tag reports/ --format html --output timeline.html
  cas-timex tag --help
"""


class _LazyGroup(click.Group):
    """Imports only the subcommand that runs, which reduces the start-up time."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"cas_timex.cli.{cmd_name}").command if cmd_name in _COMMANDS else None


@click.group(
    cls=_LazyGroup,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="cas-timex", message="cas-timex %(version)s")
def _command_group() -> None:
    """Find time expressions in English, German and Spanish text, and resolve them to TIMEX3 values."""


def main() -> NoReturn:
    # The arrays are small, so extra threads would only spin. numpy reads these when it is first imported.
    for name in _THREAD_COUNT_VARIABLES:
        os.environ.setdefault(name, "1")
    # Unwinding removes unfinished output files.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
    _replace_closed_streams()
    warnings.showwarning = print_warning  # type: ignore[assignment]
    status = _run_command(sys.argv[1:])
    # Skips the final garbage collection of the models and caches, which is a tenth of a short run.
    gc.freeze()
    sys.exit(status)


def _run_command(arguments: list[str]) -> int:
    """Run the subcommand in `arguments`, and return the exit status."""
    try:
        try:
            with _command_group.make_context("cas-timex", arguments) as context:
                _command_group.invoke(context)
        finally:
            _flush_standard_output()
    except click.exceptions.Exit as exit_request:
        return exit_request.exit_code
    except KeyboardInterrupt, click.Abort:
        return _INTERRUPTED
    except BrokenPipeError:
        return _CLOSED_PIPE
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        usage_context = error.ctx if isinstance(error, click.UsageError) else None
        print_message(error.format_message() + (f" See {usage_context.command_path} --help." if usage_context else ""))
        return error.exit_code
    except CasTimexError as error:
        print_message(str(error))
        return 1
    except OSError as error:
        print_message(f"{error.filename}: {error.strerror}. Check the path." if error.filename else str(error))
        return 1
    return 0


def _replace_closed_streams() -> None:
    """Python sets a closed standard stream to None. Make using it an OSError, and discard a closed standard error."""
    for name, flags, mode in (("stdin", os.O_WRONLY, "r"), ("stdout", os.O_RDONLY, "w"), ("stderr", os.O_WRONLY, "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))


def _flush_standard_output() -> None:
    with report_write_errors("standard output"):
        try:
            sys.stdout.flush()
        except OSError:
            # Python flushes again at exit, and would print the error a second time.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise

"""The options that several commands share: those of a pipeline, and those for reading files."""

import functools
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, get_args

import click

from cas_timex.analysis.dct import normalize_dct
from cas_timex.core.document import Scheme
from cas_timex.core.errors import InputError
from cas_timex.core.settings import DEFAULT_PIPELINE, SHIPPED_MODELS, Direction, Settings


def _parse_date(option: str, value: str, options: dict[str, Any]) -> str:
    settings = Settings(lexicons=options.get("lexicons", ()), language=options.get("language"))
    try:
        return normalize_dct(
            date.today() if value.strip().lower() == "today" else value, options.get("day_first"), settings
        )
    except InputError as error:
        hint = "" if settings.language or value.isascii() else " For a date in another language, give --language."
        raise InputError(f"{option}: {error}{hint}") from None


def _resolve_model(_context: click.Context, _option: click.Parameter, value: str | None) -> str | Path | None:
    """Make a model directory absolute, since a cluster's workers have another working directory."""
    return Path(value).resolve() if value and value not in SHIPPED_MODELS else value


def _validate_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except LookupError, ValueError:
        raise click.BadParameter(f'"{name}" is not an encoding, as utf-8, cp1252 or utf-16-le are.') from None
    return name


def _parse_pairs(
    name_pattern: str, _context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    """Split each of `values` at its first "=". The part before it must contain a match of `name_pattern`."""
    parts = [value.partition("=") for value in values]
    for value, (name, separator, _) in zip(values, parts, strict=True):
        if not separator or not re.search(name_pattern, name):
            raise click.BadParameter(f'"{value}" is not of the form {option.metavar}.')
    return tuple((name.strip(), value) for name, _, value in parts)


encoding_option = click.option(
    "--encoding", metavar="NAME", callback=_validate_encoding, help="The encoding of text input. Default: detected."
)
typesystem_option = click.option(
    "--typesystem",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The type system of XMI input. Default: the TypeSystem.xml beside it.",
)
view_option = click.option("--view", metavar="NAME", help="The view of a CAS to read.")

# The keys are those of `PipelineOptions`. No option has a default here: `Settings` holds them.
_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "dct": (
        "--dct",
        {"metavar": "DATE", "help": 'Creation time of documents that have none, or "today".'},
    ),
    "language": (
        "--language",
        {
            "metavar": "CODE",
            "help": "Read every document as en, de, es or a plugin's language. Default: its own, or else detected.",
        },
    ),
    "anchors": (
        "--anchor",
        {
            "multiple": True,
            "metavar": "NAME=DATE",
            "callback": functools.partial(_parse_pairs, r"\S"),
            "help": "The date of an event or a defined term, such as surgery=2024-03-11. May be repeated.",
        },
    ),
    "pipeline": (
        "--pipeline",
        {"metavar": "NAME", "help": f"{DEFAULT_PIPELINE} (the default), timextag or a plugin's."},
    ),
    "engines": ("--engines", {"metavar": "A,B,C", "help": "Run these engines, instead of a pipeline."}),
    "scheme": (
        "--scheme",
        {"type": click.Choice(get_args(Scheme)), "help": "The standard for extents and values. Default: timex3."},
    ),
    "model": (
        "--model",
        {
            "metavar": "DIR",
            "callback": _resolve_model,
            "help": "A directory that `cas-timex train` wrote, or a shipped model: default or open.",
        },
    ),
    "lexicons": (
        "--lexicon",
        {
            "multiple": True,
            "type": click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
            "help": "Extra lexicon entries. May be repeated.",
        },
    ),
    "prefer": (
        "--prefer",
        {"type": click.Choice(get_args(Direction)), "help": 'Which way a bare "Friday" points. Default: by context.'},
    ),
    "day_first": (
        "--day-first/--month-first",
        {"default": None, "help": "How to read 03/04/2024. Default: by the evidence in each document."},
    ),
    "holiday_country": ("--holiday-country", {"metavar": "CODE", "help": "Whose holidays are meant. Default: US."}),
    "fiscal_year_start": (
        "--fiscal-year-start",
        {"type": int, "metavar": "MONTH", "help": "The first month of the fiscal year, 1 to 12. Default: 1."},
    ),
    "min_confidence": (
        "--min-confidence",
        {"type": float, "metavar": "P", "help": "Leave out results below this confidence, 0 to 1."},
    ),
    "engine_options": (
        "--option",
        {
            "multiple": True,
            "metavar": "ENGINE.NAME=VALUE",
            "callback": functools.partial(_parse_pairs, r"\."),
            "help": "An option of one engine. May be repeated.",
        },
    ),
}


def pipeline_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the pipeline options to a command, which receives the given ones as `options: PipelineOptions`."""

    @functools.wraps(command)
    def call_with_options(*arguments: Any, **keywords: Any) -> Any:
        values = {name: keywords.pop(name) for name in _OPTIONS}
        options = {name: value for name, value in values.items() if value not in (None, ())}
        if "dct" in options:
            options["dct"] = _parse_date("--dct", options["dct"], options)
        if "anchors" in options:
            options["anchors"] = tuple(
                (name, _parse_date(f"--anchor {name}", value, options)) for name, value in options["anchors"]
            )
        return command(*arguments, options=options, **keywords)

    for name, (flag, attributes) in reversed(_OPTIONS.items()):
        click.option(flag, name, **attributes)(call_with_options)
    return call_with_options

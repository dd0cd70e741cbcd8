"""Reporting the exceptions that a parsing library raises for a damaged file."""

from collections.abc import Iterator
from contextlib import contextmanager

from cas_timex.core.errors import InputError


@contextmanager
def report_damage(location: str, format_name: str) -> Iterator[None]:
    """Convert any exception to an InputError. The libraries raise many undocumented types for bad input."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(
            f"{location}: this is a damaged {format_name}, or none at all ({cause}). Save or download it again."
        ) from None

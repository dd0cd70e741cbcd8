"""Checking a date that a file states about itself. An invalid one gives no DCT, and is not an error."""

from contextlib import suppress

from cas_timex.analysis.dct import normalize_document_dct
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.settings import Settings


def is_full_date(value: str, text: str = "", language: str | None = None, declared_language: str | None = None) -> bool:
    """Return True if `value` names a day, in either order of day and month.

    It is read in the option `language`, or else in `declared_language`, or else in the language of `text`.
    """
    document = Document("", text, language=declared_language)
    for day_first in (False, True):
        with suppress(InputError):
            return bool(normalize_document_dct(value, document, day_first, Settings(language=language)))
    return False

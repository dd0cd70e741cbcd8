"""Per-language data, which is the files under `lexicon/<code>/`, and the choice of a document's language."""

from cas_timex.language.loading import (
    DEFAULT_LANGUAGE,
    Language,
    list_language_codes,
    load_language,
    load_language_data,
)
from cas_timex.language.selection import load_option_language, select_language

__all__ = [
    "DEFAULT_LANGUAGE",
    "Language",
    "list_language_codes",
    "load_language",
    "load_language_data",
    "load_option_language",
    "select_language",
]

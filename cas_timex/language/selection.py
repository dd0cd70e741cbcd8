"""Choosing the language in which a document is read."""

from cas_timex.core.errors import InputError
from cas_timex.language.detection import detect_language_code
from cas_timex.language.loading import (
    DEFAULT_LANGUAGE,
    Language,
    is_language_installed,
    list_language_codes,
    load_language,
)
from cas_timex.language.tags import describe_language, parse_language_tag


def load_option_language(option: str | None) -> Language:
    """Return the language that the option `language` names, or the default one if `option` is None."""
    return load_language(DEFAULT_LANGUAGE if option is None else parse_language_tag(option) or option)


def select_language(text: str, option: str | None = None, *declared_tags: str | None) -> Language:
    """Return the language that `option` names, or else the first of `declared_tags`, or else that of `text`.

    Raise InputError if the document's language is not installed.
    """
    if option is not None:
        return load_option_language(option)
    declared_code = next(filter(None, map(parse_language_tag, filter(None, declared_tags))), None)
    code = declared_code or detect_language_code(text)
    if not is_language_installed(code):
        raise InputError(
            f"The document {'is marked as' if declared_code else 'appears to be in'} {describe_language(code)}, "
            f"and the installed languages are {', '.join(list_language_codes())}. "
            f"Give --language {DEFAULT_LANGUAGE} to force that one, or add the language: see docs/languages.md."
        )
    return load_language(code)

"""The date in a document's file name or id."""

import re

from cas_timex.analysis.dct import find_written_dates
from cas_timex.ccg.grammar import Grammar
from cas_timex.language import Language
from cas_timex_engines.metadata.vocabulary import MetadataSyntax, load_metadata_syntax

_MAX_NAME_LENGTH = 200
_YEAR = re.compile(r"(?:19|20)\d\d")
_DATED_DIRECTORIES = re.compile(r"(?<![^/])((?:19|20)\d\d)/(\d\d)/(\d\d)(?![^/])")
#: The id of a row or a record of a file.
_ROW_ID = re.compile(r"(.*)\.\w+:\d+")
_NEWSWIRE_ID = re.compile(r"^[A-Z]{2,4}(?:_[A-Z]{3}_)?(\d{8})\.\d+")
_NUMERIC_DATE = re.compile(
    r"(?<![^\W_])((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?:T?\d{4}(?:\d\d)?Z?|T\d\d(?:[-_:]\d\d){1,2}Z?)?(?![^\W_])"
)
_WORD_PREFIX = re.compile(r"^([^\W\d_]{4,})(?=\d{8}\.)")
_LAST_WORD = re.compile(r"([^\W_]+)([\W_]+)$")
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)
_MAX_CODE_LENGTH = 2


def find_date_in_name(name: str, day_first: bool | None, grammar: Grammar, language: Language) -> str | None:
    """Return the one date in the last component of `name`, unless it is an identifier or that of another event."""
    if not _YEAR.search(name):
        return None
    syntax = load_metadata_syntax(language)
    path = name[-_MAX_NAME_LENGTH:].replace("\\", "/")
    file_name = path.rstrip("/").rpartition("/")[2]
    row = _ROW_ID.fullmatch(file_name)
    words = _separate_dates(row[1] if row else file_name, syntax)
    dates = find_written_dates(words, day_first, grammar)
    label = words[: dates[0].begin] if dates else ""
    if syntax.other_event.search(label) or syntax.copy_event.search(label):
        return None
    if not dates and not row and (directories := _DATED_DIRECTORIES.search(path)):
        dates = find_written_dates("-".join(directories.groups()), day_first, grammar)
    # The rows of "tickets-2025-06-30.csv" were written on many days, and those of "2025-06-30.csv" on one.
    if row and dates and (words[: dates[0].begin] + words[dates[0].end :]).strip("() "):
        return None
    values = {value for date in dates for value in date.values}
    return values.pop() if len(values) == 1 else None


def _separate_dates(file_name: str, syntax: MetadataSyntax) -> str:
    """Return `file_name` as words, with its numeric dates in ISO 8601 and without other runs of eight digits."""

    def format_date(date: re.Match[str]) -> str:
        is_identifier = not date[2] and _is_identifier_prefix(date.string[: date.start()], syntax)
        return " # " if is_identifier else f" ({date[1]}-{date[3]}-{date[4]}) "

    words = _WORD_PREFIX.sub(r"\1_", _NEWSWIRE_ID.sub(r"\1", _UUID.sub("#", file_name)))
    return re.sub(r"\d{8,}", "#", _NUMERIC_DATE.sub(format_date, words)).replace("_", " ")


def _is_identifier_prefix(prefix: str, syntax: MetadataSyntax) -> bool:
    """Return True if eight digits after `prefix` are an identifier, as after "T-", "JIRA-" or "ticket_"."""
    if not (match := _LAST_WORD.search(prefix)):
        return prefix.endswith("#")
    word, separator = match.groups()
    is_code = (word.isupper() and separator == "-") or (len(word) <= _MAX_CODE_LENGTH and not match.start())
    return is_code or "#" in separator or word.lower() in syntax.words.identifier_nouns

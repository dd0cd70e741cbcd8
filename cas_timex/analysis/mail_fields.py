"""The fields of a mail header, such as "From:" and "Sent:", and the language data that describes them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.lines import FIELD, Line, is_wrapped
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.language import Language, load_language_data

TIMESTAMP = r"(?<!\d)\d\d?[-/.]\d\d?[-/.]\d{2,4},?\s+\d\d?:\d\d(?::\d\d)?(?:\s?[AP]M)?(?: [A-Z]{1,3}\d?T?\b)?"
FINAL_TIMESTAMP = re.compile(rf"{TIMESTAMP}$")
#: An upper bound on the length of a match of `TIMESTAMP` in a header.
MAX_TIMESTAMP_LENGTH = 60

_MAX_BLANK_LINES = 3
_MAX_NAME_LINES, _MAX_OTHER_LINES = 200, 3
_MAX_SENDER_LENGTH = 300
_NUMBER = re.compile(r"(?<!\S)\d")
_NAME_LIST = re.compile(r"@|^[^\W\d_a-z][^\d;,]*[;,]\D*$")


class _MailVocabulary(msgspec.Struct, frozen=True):
    """The contents of `mail.toml`, whose comments describe the fields."""

    sender_fields: frozenset[str]
    sent_fields: tuple[str, ...]
    date_fields: tuple[str, ...]
    recipient_fields: frozenset[str]
    subject_fields: frozenset[str]
    other_fields: frozenset[str]
    separator: str
    forwarding_notice: str
    attribution_start: str
    attribution_verbs: tuple[str, ...]
    sender_note: str


class MailSyntax:
    """The vocabulary of `language`, with its patterns compiled."""

    def __init__(self, language: Language) -> None:
        self.words = words = load_language_data(language, "mail.toml", _MailVocabulary)
        self.name_fields = words.sender_fields | words.recipient_fields
        self.time_fields = words.sent_fields + words.date_fields
        self.fields = {*self.name_fields, *self.time_fields, *words.subject_fields, *words.other_fields}
        self.separator = re.compile(words.separator, re.IGNORECASE)
        self.forwarding_notice = re.compile(words.forwarding_notice, re.IGNORECASE)
        self.attribution_start = re.compile(words.attribution_start, re.IGNORECASE)
        self.attribution_verb = re.compile(rf"\b(?:{'|'.join(words.attribution_verbs)})\b")
        self.inline_subject = re.compile(rf"\s(?:{'|'.join(words.subject_fields)}):", re.IGNORECASE)
        self.sender_note = re.compile(words.sender_note, re.IGNORECASE)


load_mail_syntax = cache(MailSyntax)


class MailField(NamedTuple):
    name: str
    lines: Sequence[Line]
    value_begin: int

    @property
    def value(self) -> str:
        return " ".join(line.text for line in self.lines)[self.value_begin - self.lines[0].begin :]


def read_mail_fields(lines: Sequence[Line], index: int, syntax: MailSyntax) -> tuple[list[MailField], int]:
    """Return the consecutive mail fields from `lines[index]` on, and the index of the line after them."""
    fields: dict[str, MailField] = {}
    stop = index
    while index < len(lines) and index - stop <= _MAX_BLANK_LINES:
        if not lines[index].text or (fields and syntax.sender_note.match(lines[index].text)):
            index += 1
            continue
        match = _match_field(lines[index], syntax)
        if not match or (name := match[1].lower()) in fields:
            break
        # After the subject, a blank line starts the body, which may itself start with "Date:".
        if index > stop and not syntax.words.subject_fields.isdisjoint(fields):
            break
        stop = _find_field_end(lines, index, name in syntax.name_fields, syntax)
        fields[name] = MailField(name, lines[index:stop], lines[index].begin + match.end())
        index = stop
    return list(fields.values()), stop


def _match_field(line: Line, syntax: MailSyntax) -> re.Match[str] | None:
    match = FIELD.match(line.text)
    return match if match and match[1].lower() in syntax.fields else None


def _find_field_end(lines: Sequence[Line], index: int, has_names: bool, syntax: MailSyntax) -> int:
    """Return the index of the line after the field that starts on `lines[index]` and may be wrapped."""
    limit = min(index + (_MAX_NAME_LINES if has_names else _MAX_OTHER_LINES), len(lines))
    stop = index + 1
    while stop < limit and lines[stop].text:
        if _match_field(lines[stop], syntax):
            return stop
        stop += 1
    # No field follows directly, so the next line may be the body.
    if not has_names:
        return stop if stop == index + 2 < len(lines) and is_wrapped(lines[index], lines[index + 1]) else index + 1
    return next((end for end in range(index + 1, stop) if not _continues_names(lines[end - 1], lines[end])), stop)


def _continues_names(previous: Line, line: Line) -> bool:
    timestamp = FINAL_TIMESTAMP.search(f"{previous.text} {line.text}"[-MAX_TIMESTAMP_LENGTH:])
    ends_timestamp = timestamp is not None and len(timestamp[0]) >= len(line.text)
    return previous.text[-1] in ",;" or "@" in line.text or line.text.count(";") > 1 or ends_timestamp


def make_field_sections(field: MailField, is_mail: bool, dates: DateFinder, syntax: MailSyntax) -> Iterator[Section]:
    """Yield the FIELD section of `field`, and an ADDRESS section for its names.

    Unless `is_mail` is True, the value must look like a list of names, which that of "From: Monday" does not.
    """
    end = field.lines[-1].end
    yield Section(field.lines[0].begin, end, SectionKind.FIELD, field.name)
    if field.name in syntax.name_fields and (is_mail or _NAME_LIST.search(field.value)):
        if field.name in syntax.words.sender_fields:
            end = next(_find_timestamp_offsets(field, dates), end)
        if field.value_begin < end:
            yield Section(field.value_begin, end, SectionKind.ADDRESS)


def _find_timestamp_offsets(sender: MailField, dates: DateFinder) -> Iterator[int]:
    for line in sender.lines:
        if number := _NUMBER.search(line.text):
            days = dates.find_days(line.text[:_MAX_SENDER_LENGTH])
            yield line.begin + min([number.start(), *(begin for begin, end in days if end > number.start())])

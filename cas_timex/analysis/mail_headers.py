"""The headers of quoted and forwarded messages: separator lines, blocks of fields, and attributions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.lines import Line
from cas_timex.analysis.mail_fields import (
    FINAL_TIMESTAMP,
    MAX_TIMESTAMP_LENGTH,
    TIMESTAMP,
    load_mail_syntax,
    make_field_sections,
    read_mail_fields,
)
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.language import Language

#: Between a separator and its fields: the non-blank lines, and all lines.
_MAX_SENDER_LINES, _MAX_GAP_LINES = 4, 20
_MAX_ATTRIBUTION_LINES = 3
_MAX_NAME_LENGTH = 80
_RULE_CHARACTERS = "-_=* \t"
_TIMESTAMP_BEFORE_FIELD = re.compile(rf"{TIMESTAMP}(?=\s++(\w+):)")
_ADDRESS_OR_CLOCK_TIME = re.compile(r"@|\d:\d\d")


class Header(NamedTuple):
    #: The indices of its lines.
    lines: range
    #: The creation time of the message, in ISO 8601.
    value: str | None = None
    #: Its fields, and the names and addresses in them.
    sections: Sequence[Section] = ()
    #: False for fields that do not introduce a message, such as a lone "Cc:".
    starts_message: bool = True
    #: True for a separator, with at most a sender after it, that the following fields belong to.
    is_incomplete: bool = False


def find_headers(lines: Sequence[Line], dates: DateFinder, language: Language) -> list[Header]:
    """Return the headers in `lines`, in order and without overlaps."""
    headers: list[Header] = []
    for header in _HeaderParser(lines, dates, language).parse_headers():
        previous = headers[-1] if headers else None
        if previous and previous.is_incomplete and not header.is_incomplete and _is_adjacent(lines, previous, header):
            # A badly wrapped address may separate "From:" from the other fields.
            is_incomplete = not header.value and sum(part.kind is SectionKind.FIELD for part in header.sections) == 1
            sections = [*previous.sections, *header.sections]
            headers[-1] = Header(
                range(previous.lines.start, header.lines.stop),
                header.value,
                sections,
                True,
                is_incomplete and not previous.sections,
            )
        else:
            headers.append(header)
    return headers


def _is_adjacent(lines: Sequence[Line], first: Header, second: Header) -> bool:
    gap = range(first.lines.stop, second.lines.start)
    return len(gap) < _MAX_GAP_LINES and sum(bool(lines[index].text) for index in gap) <= _MAX_SENDER_LINES


class _HeaderParser:
    def __init__(self, lines: Sequence[Line], dates: DateFinder, language: Language) -> None:
        self._lines = lines
        self._dates = dates
        self._syntax = load_mail_syntax(language)
        self._first_index = next((index for index, line in enumerate(lines) if line.text), 0)
        #: The index of the first line after the previous header.
        self._min_index = 0
        #: By quotation depth: the creation time of the last dated header.
        self._times_by_depth: dict[int, str] = {}

    def parse_headers(self) -> Iterator[Header]:
        for index, (_, _, text, _) in enumerate(self._lines):
            if index >= self._min_index and text and (":" in text or text[0] in "-_=*>"):
                header = (
                    self._parse_separator(index)
                    or self._parse_fields(index)
                    or self._parse_joined_fields(index)
                    or self._parse_attribution(index)
                )
                if header:
                    self._min_index = header.lines.stop
                    if header.value:
                        self._times_by_depth[self._lines[index].depth] = header.value
                    yield header

    def _parse_separator(self, index: int) -> Header | None:
        text = self._lines[index].text
        words = text.strip(_RULE_CHARACTERS)
        is_ruled = text[0] in _RULE_CHARACTERS and text[:2] == text[0] * 2
        if (is_ruled or text[-1] == ":") and self._syntax.separator.fullmatch(words):
            return Header(range(index, index + 1), is_incomplete=True)
        if is_ruled and self._syntax.forwarding_notice.match(words):
            is_wrapped = text[-1] != "-" and any(line.text.endswith("-") for line in self._lines[index + 1 : index + 2])
            return Header(range(index, index + 1 + is_wrapped), is_incomplete=True)
        return None

    def _parse_attribution(self, index: int) -> Header | None:
        """Parse "On <date>, <name> wrote:" or GroupWise's ">>> <name> <date> >>>", which ends on the line `index`."""
        text = self._lines[index].text
        if text.startswith(">>>") and (value := self._dates.parse_timestamp(text)):
            return Header(range(index, index + 1), value)
        if text[-1] != ":":
            return None
        is_quoted = any(line.depth > self._lines[index].depth for line in self._lines[index + 1 : index + 4])
        if not self._syntax.attribution_verb.search(text):
            # Gmail has also written "2014-03-13 10:30 GMT+01:00 Ann <ann@example.org>:".
            value = self._dates.parse_timestamp(text) if is_quoted and text.endswith(">:") else None
            return Header(range(index, index + 1), value) if value else None
        for start in range(index, max(index - _MAX_ATTRIBUTION_LINES, self._min_index - 1), -1):
            if not self._lines[start].text:
                break
            joined = " ".join(line.text for line in self._lines[start : index + 1])
            if self._syntax.attribution_start.match(joined) and (is_quoted or _ADDRESS_OR_CLOCK_TIME.search(joined)):
                enclosing_time = self._times_by_depth.get(self._lines[index].depth - 1)
                return Header(range(start, index + 1), self._dates.parse_timestamp(joined, enclosing_time))
        return Header(range(index, index + 1), self._dates.parse_timestamp(text)) if is_quoted else None

    def _parse_fields(self, index: int) -> Header | None:
        fields, stop = read_mail_fields(self._lines, index, self._syntax)
        if not fields:
            return None
        words = self._syntax.words
        values = {field.name: field.value for field in fields}
        timestamps = [
            values[name] for name in (*self._syntax.time_fields, *sorted(words.sender_fields)) if name in values
        ]
        start, value = index, next(filter(None, map(self._dates.parse_timestamp, timestamps)), None)
        if not value and not words.recipient_fields.isdisjoint(values):
            start, value = self._parse_sender_lines(index)
        has_sent_field = any(name in values for name in words.sent_fields)
        has_address = any("@" in text for text in values.values())
        has_subject = not words.subject_fields.isdisjoint(values)
        is_quoted_and_dated = bool(value and self._lines[index].depth)
        is_mail = start < index or has_sent_field or has_address or has_subject or is_quoted_and_dated
        has_sender = start < index or (
            len(fields) > 1 and (has_sent_field or not words.sender_fields.isdisjoint(values))
        )
        sections = []
        if start < index:
            last = next(line for line in reversed(self._lines[start:index]) if line.text)
            sections.append(Section(self._lines[start].begin, last.end, SectionKind.FIELD))
        for field in fields:
            sections += make_field_sections(field, is_mail, self._dates, self._syntax)
        return Header(
            range(start, stop), value, sections, is_mail and has_sender and (bool(value) or self._follows_prose(index))
        )

    def _follows_prose(self, index: int) -> bool:
        """Return False if at most a letterhead precedes the line `index`, as it does the document's own header."""
        if index - self._first_index >= _MAX_GAP_LINES or self._lines[index].depth:
            return True
        return any(line.text.endswith((".", "?", "!", ",")) for line in self._lines[self._first_index : index])

    def _parse_joined_fields(self, index: int) -> Header | None:
        """Parse a Lotus Notes header whose sender, timestamp and recipients are on one line."""
        line = self._lines[index]
        timestamp = _TIMESTAMP_BEFORE_FIELD.search(line.text) if line.text.count(":") > 1 else None
        if not timestamp or timestamp[1].lower() not in self._syntax.words.recipient_fields:
            return None
        subject = self._syntax.inline_subject.search(line.text, timestamp.end())
        recipients_end = line.begin + subject.start() if subject else line.end
        sections = [
            Section(line.begin, line.end, SectionKind.FIELD),
            Section(line.begin + timestamp.end(), recipients_end, SectionKind.ADDRESS),
        ]
        return Header(range(index, index + 1), self._dates.parse_timestamp(timestamp[0]), sections)

    def _parse_sender_lines(self, index: int) -> tuple[int, str | None]:
        """Return the first line and the timestamp of the unlabelled Lotus Notes sender before the line `index`."""
        indices = range(index - 1, max(index - _MAX_GAP_LINES // 2, self._min_index - 1), -1)
        for rank, start in enumerate([start for start in indices if self._lines[start].text][:_MAX_SENDER_LINES]):
            text = self._lines[start].text
            above = self._lines[start - 1].text if start > self._min_index else ""
            if timestamp := FINAL_TIMESTAMP.search(f"{above} {text}"[-MAX_TIMESTAMP_LENGTH:]):
                starts_above = len(timestamp[0]) > len(text) or (
                    0 < len(above) < _MAX_NAME_LENGTH and timestamp[0] == text
                )
                return start - starts_above, self._dates.parse_timestamp(timestamp[0])
            if rank and not self._syntax.sender_note.match(text):
                break
        return index, None

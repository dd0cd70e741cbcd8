"""Headings, list items, table cells, fields and code."""

import re
from collections.abc import Iterator, Sequence

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.lines import FIELD, Line, is_full_line, is_wrapped
from cas_timex.analysis.mail_headers import Header
from cas_timex.analysis.sections import Section, SectionKind

# Markdown has the levels 1 to 6. Headings without markup rank below those.
_UPPER_CASE_LEVEL, _DATE_LEVEL, _PLAIN_LEVEL = 7, 8, 9
_MAX_HEADING_LENGTH, _MAX_DATE_LINE_LENGTH, _MAX_CLOCK_TIME_LENGTH = 60, 40, 8
_MAX_WRAP_COLUMN = 100
_BLANK = Line(0, 0, "")

_FENCE = re.compile(r"(`{3,}+)[^`]*|(~{3,}+)[^~]*")
_INLINE_CODE = re.compile(r"`(?<![`\w]`)[^`\s](?:[^`\n]{0,200}[^`\s])?`(?![`\w])")
_MARKDOWN_HEADING = re.compile(r"(#{1,6})[ \t]+\S")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_LIST_MARKER = re.compile(
    r"[-*+–]\s+(?=\S)|[•◦▪‣·●○■]\s*|(?P<ordinal>\(?(?:\d\d?|[a-z]|[ivx]{2,4})\)|\d\d?\.)\s+(?=\S)"
)
_LOG_ENTRY = re.compile(r"[\[*]{0,2}(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d")
_DATE_CONTINUATION = re.compile(r"[,(]|\d{4}(?:[ .,]|$)")
_DIGIT = re.compile(r"\d")
_CELL = re.compile(r"[^|\t\s](?:[^|\t]*[^|\t\s])?")


def find_code(text: str, lines: Sequence[Line]) -> tuple[list[Section], Sequence[Line]]:
    """Return the fenced and inline code of `text`, and `lines` with those of the fenced blocks made blank."""
    sections = [Section(*match.span(), SectionKind.CODE) for match in _INLINE_CODE.finditer(text)]
    if "```" not in text and "~~~" not in text:
        return sections, lines
    prose_lines = list(lines)
    start, marker = 0, ""
    for index, line in enumerate(lines):
        if not (fence := _FENCE.fullmatch(line.text)):
            continue
        # A long row of tildes is a horizontal rule.
        if not marker and len(fence[2] or "") <= len("~~~~"):
            start, marker = index, fence[1] or fence[2]
        elif marker and line.text.startswith(marker) and not line.text.strip(marker[0]):
            sections.append(Section(lines[start].begin, line.end, SectionKind.CODE))
            prose_lines[start : index + 1] = [code._replace(text="") for code in lines[start : index + 1]]
            marker = ""
    return sections, prose_lines


def find_layout(lines: Sequence[Line], headers: Sequence[Header], dates: DateFinder) -> list[Section]:
    """Return the headings, list items, table cells and fields in `lines`, apart from those in `headers`."""
    padded = [_BLANK, *lines, _BLANK]
    for header in headers:
        padded[header.lines.start + 1 : header.lines.stop + 1] = [_BLANK] * len(header.lines)
    last_begin = next((line.begin for line in reversed(lines) if line.text), 0)
    sections: list[Section] = []
    for previous, line, following in zip(padded, padded[1:], padded[2:], strict=False):
        if not line.text:
            continue
        latest = sections[-1] if sections and previous.text and sections[-1].end == previous.end else None
        if latest is None and _is_prose(line):
            continue
        is_continuation = is_wrapped(previous, line) and not _is_kind(latest, SectionKind.HEADING)
        if _is_table_row(previous, line, following):
            sections += _split_cells(line)
        elif level := _get_markup_level(line, following, is_continuation):
            sections.append(Section(line.begin, line.end, SectionKind.HEADING, level=level))
        elif _is_list_item(line, is_continuation, latest):
            sections.append(Section(line.begin, line.end, SectionKind.LIST_ITEM))
        elif (
            (not is_continuation or (_is_kind(latest, SectionKind.LIST_ITEM) and _starts_entry(following)))
            and line.begin < last_begin
            and (level := _get_plain_level(previous, line, following, dates))
        ):
            sections.append(Section(line.begin, line.end, SectionKind.HEADING, level=level))
        elif name := _get_field_name(line, is_continuation, latest):
            sections.append(Section(line.begin, line.end, SectionKind.FIELD, name))
        elif (
            latest
            and (is_continuation or _is_wrapped_after_period(previous, line, latest))
            and previous.text[-1] != "|"
        ):
            sections[-1] = latest._replace(end=line.end)
    return sections


def _is_prose(line: Line) -> bool:
    """Return True if `line` is too long for a heading and has no markup, which is so for most lines."""
    text = line.text
    has_markup = "|" in text or "\t" in text or ":" in text[:_MAX_HEADING_LENGTH] or ")" in text[:5]
    return len(text) > _MAX_HEADING_LENGTH and text[0].isalpha() and not has_markup


def _is_kind(section: Section | None, kind: SectionKind) -> bool:
    return section is not None and section.kind is kind


def _is_wrapped_after_period(previous: Line, line: Line, latest: Section) -> bool:
    """Return True if `line` may continue `latest` after an abbreviation such as "a.m." at the end of `previous`."""
    is_full = len(previous.text) <= _MAX_WRAP_COLUMN and is_full_line(previous, line)
    return is_full and previous.text[-1] == "." and latest.kind is not SectionKind.HEADING


def _starts_entry(line: Line) -> bool:
    return bool(_LIST_MARKER.match(line.text) or _LOG_ENTRY.match(line.text))


def _is_table_row(previous: Line, line: Line, following: Line) -> bool:
    text = line.text
    if "|" in text:
        return text[0] == "|" or "|" in previous.text or "|" in following.text
    return "\t" in text and not (_LIST_MARKER.match(text) or FIELD.match(text))


def _split_cells(row: Line) -> Iterator[Section]:
    for cell in _CELL.finditer(row.text):
        if cell[0].strip("-:+= "):
            yield Section(row.begin + cell.start(), row.begin + cell.end(), SectionKind.TABLE_CELL)


def _get_markup_level(line: Line, following: Line, is_continuation: bool) -> int:
    """Return the level of `line` if it is a Markdown or an underlined heading, and else 0."""
    if heading := _MARKDOWN_HEADING.match(line.text):
        return len(heading[1])
    if _UNDERLINE.fullmatch(following.text) and not is_continuation and len(line.text) <= _MAX_HEADING_LENGTH:
        return 0 if FIELD.match(line.text) or line.text[-1] in ".,-" else 1 + (following.text[0] == "-")
    return 0


def _get_plain_level(previous: Line, line: Line, following: Line, dates: DateFinder) -> int:
    """Return the level of `line` if it is a heading without markup, and else 0."""
    text = line.text
    if len(text) > _MAX_HEADING_LENGTH or text[-1] in ",;-" or text[0].islower():
        return 0
    words = text.strip("*_[]=:. ")
    if following.text[:1].islower() and text[-1] != ":":
        return 0
    may_be_date = len(words) <= _MAX_DATE_LINE_LENGTH and (" " not in words or _DIGIT.search(words))
    if may_be_date and words and dates.find_days(words) == [(0, len(words))]:
        return 0 if _DATE_CONTINUATION.match(following.text) else _DATE_LEVEL
    if previous.text or text[-1] in ".!?" or not any(map(str.isalpha, words)):
        return 0
    if (field := FIELD.match(text)) and field.end() < len(text):
        return 0
    if text.isupper() and not is_wrapped(line, following) and not following.text.isupper():
        return _UPPER_CASE_LEVEL
    is_emphasized = text.startswith("**") and text.rstrip(":").endswith("**")
    return _PLAIN_LEVEL if not following.text or is_emphasized or _starts_entry(following) else 0


def _is_list_item(line: Line, is_continuation: bool, latest: Section | None) -> bool:
    is_in_list = _is_kind(latest, SectionKind.LIST_ITEM)
    if marker := _LIST_MARKER.match(line.text):
        # Hard wrapping can put "(30) days" or "- 5 May" at the start of a line.
        is_parenthesized_number = line.text[0] == "(" and line.text[1].isdigit()
        is_bullet = not marker["ordinal"] and line.text[0] not in "-–"
        return not is_continuation or is_bullet or (is_in_list and not is_parenthesized_number)
    # A clock time with no words after it may belong to a date on the line above.
    has_words = len(line.text) > _MAX_CLOCK_TIME_LENGTH
    return (not is_continuation or is_in_list) and has_words and bool(_LOG_ENTRY.match(line.text))


def _get_field_name(line: Line, is_continuation: bool, latest: Section | None) -> str | None:
    is_after_field = _is_kind(latest, SectionKind.FIELD)
    if ":" not in line.text or (is_continuation and not is_after_field):
        return None
    field = FIELD.match(line.text)
    return field[1].lower() if field and (field[1][0].isupper() or " " not in field[1]) else None

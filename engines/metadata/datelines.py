"""What the start of a text states about its creation time."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.dct import WrittenDate, find_written_dates
from cas_timex.analysis.lines import FIELD, split_lines
from cas_timex.analysis.mail_headers import find_headers
from cas_timex.ccg.grammar import Grammar
from cas_timex.ccg.lexer import strip_invisible
from cas_timex.language import Language
from cas_timex_engines.metadata.vocabulary import MetadataSyntax, load_metadata_syntax

_MAX_HEAD_LENGTH, _MAX_LINE_COUNT, _MAX_LINE_LENGTH = 2000, 15, 160
#: A line with more words that ends like a sentence is prose.
_MAX_LABEL_WORDS = 4
_YEAR = re.compile(r"[12]\d\d\d")
_NAME = r"[^\W\d_a-z][\w.'’-]*"
_LOCATION = re.compile(rf"(?:# )?(?:{_NAME},? ){{0,4}}{_NAME}\s*(?:\(\w[\w ]*\)\s*)?(?:[,(|]|[-–—]+)\s*|\W*")
_CITY = re.compile(r"[^\W\d_][\w .,'’-]*,\s*")
_DATELINE_END = re.compile(r"[.)*_]{0,2}\s*(?:$|\(\w[\w ]*\)|/\w|[-–—]+\s|--|—|\|)")
_NEXT_FIELD = re.compile(rf" *\t|(?:[,;]\s|\s)\s*{_NAME}(?: [\w.]+){{0,2}}:\s")
#: What separates the dates of a lifetime or a period: "February 12, 1809 – April 15, 1865".
_RANGE_DASH = re.compile(r"\s*[-–—]+\s*")


class DatelineEvidence(NamedTuple):
    #: The best-supported creation times by their day. There are several if they conflict or are ambiguous.
    stated_times: dict[str, str]
    #: The days that the text gives to other events, such as a birth.
    other_days: set[str]


def find_dateline_evidence(text: str, day_first: bool | None, grammar: Grammar, language: Language) -> DatelineEvidence:
    head = strip_invisible(text[:_MAX_HEAD_LENGTH])
    if not _YEAR.search(head):
        return DatelineEvidence({}, set())
    syntax = load_metadata_syntax(language)
    lines = _get_own_lines(head, DateFinder(head, grammar, language, day_first), language)
    times_by_rank: dict[int, list[list[str]]] = {}
    other_days: set[str] = set()
    for index, line in enumerate(lines):
        dates = find_written_dates(line[:_MAX_LINE_LENGTH], day_first, grammar) if _YEAR.search(line) else []
        for date in dates:
            label = _get_label(lines, index, date, syntax)
            if (rank := _rank_dateline(lines, index, label, date, syntax)) is not None:
                if not any(_is_range(line, date, other) or _is_range(line, other, date) for other in dates):
                    times_by_rank.setdefault(rank, []).append(date.values)
            elif len(label.split()) <= _MAX_LABEL_WORDS and syntax.other_event.search(label):
                other_days.update(map(_get_day, date.values))
    statements = times_by_rank[min(times_by_rank)] if times_by_rank else []
    stated_times = {_get_day(value): value for values in reversed(statements) for value in values}
    # Unlabelled dates that differ head the entries of a list, and do not contradict the name.
    is_list = len(statements) > 1 and len(stated_times) > 1 and min(times_by_rank) == len(syntax.labels)
    return DatelineEvidence({} if is_list else stated_times, other_days)


def _get_day(value: str) -> str:
    return value.partition("T")[0]


def _get_own_lines(head: str, dates: DateFinder, language: Language) -> list[str]:
    """Return the first non-blank lines of `head`, up to the first quoted message."""
    lines = split_lines(head)
    stop = next((index for index, line in enumerate(lines) if line.depth), len(lines))
    for header in find_headers(lines, dates, language):
        is_first = not any(line.text for line in lines[: header.lines.start])
        # A memo has a letterhead above its fields, and no time of day.
        is_memo = header.value is not None and "T" not in header.value
        if header.starts_message and not (FIELD.match(lines[header.lines.start].text) and (is_first or is_memo)):
            stop = min(stop, header.lines.start)
            break
    return [line.text for line in lines[:stop] if line.text][:_MAX_LINE_COUNT]


def _get_label(lines: Sequence[str], index: int, date: WrittenDate, syntax: MetadataSyntax) -> str:
    """Return the words before `date` on its line, or else the previous line if that is a label."""
    prefix = lines[index][: date.begin]
    if index == 0 or any(map(str.isalnum, prefix)):
        return prefix
    above = lines[index - 1][-_MAX_LINE_LENGTH:]
    is_short = len(above.split()) <= _MAX_LABEL_WORDS and not _YEAR.search(above)
    is_label = (
        above.endswith(":") or syntax.other_label.fullmatch(above) or (is_short and syntax.other_event.search(above))
    )
    return above.rstrip(":") + ":" if is_label or any(label.fullmatch(above) for label in syntax.labels) else prefix


def _rank_dateline(
    lines: Sequence[str], index: int, label: str, date: WrittenDate, syntax: MetadataSyntax
) -> int | None:
    """Return how reliably `date` is the creation time: 0 is best, and None means that it is not."""
    line = lines[index]
    is_in_header = not any(map(_is_prose, lines[:index]))
    is_final = bool(_DATELINE_END.match(line, date.end))
    for rank, pattern in enumerate(syntax.labels):
        if pattern.fullmatch(label):
            is_allowed = is_in_header or not syntax.words.labels[rank].header_only
            return rank if is_allowed and (is_final or _NEXT_FIELD.match(line, date.end)) else None
    # Without a city before it, "13 March 2024: ..." is an entry in a log.
    is_final = is_final or (line.startswith(":", date.end) and bool(_CITY.fullmatch(label)))
    has_body = bool(line[date.end + 1 :] or lines[index + 1 :])
    is_subheading = index > 0 and line.startswith(("##", "- ", "* ", "|"))
    if not (is_in_header and is_final and has_body) or is_subheading or syntax.other_event.search(label):
        return None
    is_title = index == 0 and syntax.dated_title.fullmatch(label)
    return len(syntax.labels) if is_title or _LOCATION.fullmatch(label) or syntax.byline.fullmatch(label) else None


def _is_prose(line: str) -> bool:
    words = line.split()
    is_sentence = line.endswith((".", ":", "?", "!")) and sum(word.islower() for word in words) > 1
    return is_sentence and not (FIELD.match(line) and line[-1] != ":")


def _is_range(line: str, first: WrittenDate, second: WrittenDate) -> bool:
    return first.end < second.begin and bool(_RANGE_DASH.fullmatch(line, first.end, second.begin))

"""Statements that date an event or a defined term."""

import re
from collections.abc import Iterator
from functools import cache

from cas_timex.analysis.date_finder import DateFinder
from cas_timex.analysis.sections import Section, SectionKind, load_anchor_vocabulary, normalize_anchor_name
from cas_timex.analysis.tokenization import Span, load_token_syntax
from cas_timex.language import Language

_MAX_LINK_LENGTH, _MAX_DATE_LENGTH, _MAX_OBJECT_LENGTH = 100, 50, 25
_QUOTED_TERM = re.compile(r"[\"'“‘„«]([^\W\d_a-z][\w-]*+(?:\s{1,3}[\w-]++){0,6})[,.]?[\"'”’“»]")
_CAPITALIZED_WORDS = re.compile(r"(?:\b[^\W\d_a-z][\w-]*+[ \xa0]){1,5}\Z")
_NEW_LINE = re.compile(r"\n\s*+(?:[^\W\d_a-z]|[-*•])")
_CLAUSE_END = re.compile(r"[.!?](?=\s)|;|\n[ \t\r]*\n")
_NON_LETTERS_TO_SPACES = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))
_LAST_WORD = re.compile(r"[\w.]*\Z")


class _AnchorSyntax:
    def __init__(self, language: Language) -> None:
        self.words = words = load_anchor_vocabulary(language)
        self.definition_link = re.compile(words.definition_link)
        self.definition_parenthesis = re.compile(rf"{words.definition_parenthesis}\Z")
        self.event_link = re.compile(words.event_link)
        self.numeric_event_link = re.compile(words.numeric_event_link)
        self.fronted_date_link = re.compile(words.fronted_date_link)
        self.fronted_date_start = re.compile(rf"{words.fronted_date_start}\Z", re.MULTILINE)
        self.link_breaks = re.compile(words.link_breaks)
        self.reference_prefix = re.compile(words.reference_prefix)
        self.exceptions = {name: re.compile(event.exceptions) for name, event in words.events.items()}
        #: The event, the word, and its longest ASCII part. A text without that part is not searched for the word.
        self.event_words = [
            (name, word, max(_split_ascii_words(word), key=len))
            for name, event in words.events.items()
            for word in event.words
        ]
        self.word_keys = frozenset(key for _, _, key in self.event_words)


_load_anchor_syntax = cache(_AnchorSyntax)


def _split_ascii_words(text: str) -> list[bytes]:
    return text.encode("ascii", "replace").translate(_NON_LETTERS_TO_SPACES).split()


def find_anchors(text: str, dates: DateFinder, language: Language) -> list[Section]:
    """Return one ANCHOR section for each date of `text` and each name that it is the date of."""
    finder = _AnchorFinder(text, dates, language)
    anchors: dict[tuple[str, Span], Section] = {}
    for name, (begin, end), date in (*finder.find_defined_terms(), *finder.find_events()):
        anchors.setdefault((name, date), Section(min(begin, date[0]), max(end, date[1]), SectionKind.ANCHOR, name))
    return list(anchors.values())


class _AnchorFinder:
    def __init__(self, text: str, dates: DateFinder, language: Language) -> None:
        self._text = text
        # U+0130 is the only character whose lower case is longer.
        self._lower = text.replace("İ", "I").lower()
        self._dates = dates
        self._language = language
        self._syntax = _load_anchor_syntax(language)

    def find_defined_terms(self) -> Iterator[tuple[str, Span, Span]]:
        """Yield the name, the span and the date's span of each term that is defined as a date."""
        for term in _QUOTED_TERM.finditer(self._text):
            if term[1].split()[-1].lower() not in self._syntax.words.day_nouns:
                continue
            if date := self._find_defining_date(term.end()) or self._find_date_before_parenthesis(term.start()):
                yield normalize_anchor_name(term[1], self._language), term.span(), date
        for begin, end in self._find_word(self._syntax.words.date_noun):
            if not self._syntax.definition_link.match(self._lower, end):
                continue
            words = _CAPITALIZED_WORDS.search(self._text, max(begin - _MAX_DATE_LENGTH, 0), begin)
            if words and (self._text[begin].isupper() or self._text[end] == ":"):
                term_begin = words.start()
                name = normalize_anchor_name(self._text[term_begin:end], self._language)
                if name != self._syntax.words.date_noun and (date := self._find_defining_date(end)):
                    yield name, (term_begin, end), date

    def find_events(self) -> Iterator[tuple[str, Span, Span]]:
        """Yield the name, the span and the date's span of each event that its clause dates."""
        keys = self._syntax.word_keys.intersection(_split_ascii_words(self._lower))
        for name, word, key in self._syntax.event_words:
            if key in keys or word[0] == "*":
                for span in self._find_word(word):
                    if date := self._find_date_after_event(name, span) or self._find_date_before_event(name, span):
                        yield name, span, date

    def _find_word(self, word: str) -> Iterator[Span]:
        """Yield the occurrences of `word`, or of the suffix after its "*". `str.find` is faster than a pattern."""
        text, literal = self._lower, word.removeprefix("*")
        end = 0
        while (begin := text.find(literal, end)) >= 0:
            end = begin + len(literal)
            if text[end : end + 1].isalpha():
                continue
            while literal != word and text[begin - 1 : begin].isalpha():
                begin -= 1
            if not text[begin - 1 : begin].isalpha():
                yield begin, end

    def _find_days(self, begin: int, end: int) -> list[Span]:
        return [(begin + first, begin + last) for first, last in self._dates.find_days(self._text[begin:end])]

    def _find_defining_date(self, term_end: int) -> Span | None:
        if link := self._syntax.definition_link.match(self._lower, term_end):
            days = self._find_days(term_end, link.end() + _MAX_DATE_LENGTH)
            return days[0] if days and days[0][0] <= link.end() else None
        return None

    def _find_date_before_parenthesis(self, term_begin: int) -> Span | None:
        opening = self._text.rfind("(", max(term_begin - _MAX_LINK_LENGTH, 0), term_begin)
        if opening < 0 or not self._syntax.definition_parenthesis.match(self._lower, opening, term_begin):
            return None
        days = self._find_days(max(opening - _MAX_DATE_LENGTH, 0), opening)
        is_adjacent = days and self._syntax.definition_parenthesis.match(self._lower, days[-1][1], term_begin)
        return days[-1] if is_adjacent else None

    def _find_date_after_event(self, name: str, word: Span) -> Span | None:
        begin, end = word
        limit = end + _MAX_LINK_LENGTH + _MAX_DATE_LENGTH
        days = self._find_days(end, next(self._find_clause_ends(end, limit), limit))
        if not days or not self._is_link(name, end, days[0][0]):
            return None
        link = self._lower[end : days[0][0]]
        if (link.split(None, 1)[1:] or "," in link) and self._is_reference_point(begin):
            return None
        is_numeric = self._text[days[0][0]].isdigit() and self._syntax.numeric_event_link.fullmatch(link)
        return days[0] if is_numeric or self._syntax.event_link.fullmatch(link) else None

    def _find_date_before_event(self, name: str, word: Span) -> Span | None:
        begin, end = word
        start = max(begin - _MAX_LINK_LENGTH - _MAX_DATE_LENGTH, 0)
        start = max(self._find_clause_ends(start, begin), default=start)
        days = [] if self._is_reference_point(begin) else self._find_days(start, begin)
        if not days:
            return None
        date_begin, date_end = days[-1]
        is_fronted = self._syntax.fronted_date_start.search(self._lower[start:date_begin])
        is_linked = self._syntax.fronted_date_link.fullmatch(self._lower, date_end, begin)
        has_exception = self._syntax.exceptions[name].search(self._lower, end, end + _MAX_OBJECT_LENGTH)
        return (
            days[-1]
            if is_fronted and is_linked and self._is_link(name, date_end, begin) and not has_exception
            else None
        )

    def _find_clause_ends(self, begin: int, end: int) -> Iterator[int]:
        tokens = load_token_syntax(self._language)
        for match in _CLAUSE_END.finditer(self._text, begin, end):
            word = _LAST_WORD.search(self._text, max(match.start() - _MAX_OBJECT_LENGTH, 0), match.start())
            is_abbreviation = match[0] == "." and word and tokens.abbreviation.match(self._text, word.start())
            if not is_abbreviation or tokens.sentence_opener.match(self._text, match.end() + 1):
                yield match.end()

    def _is_reference_point(self, word_begin: int) -> bool:
        """Return True if the event whose word starts at `word_begin` is only counted from, as in "after surgery"."""
        return bool(
            self._syntax.reference_prefix.search(self._lower, max(word_begin - _MAX_DATE_LENGTH, 0), word_begin)
        )

    def _is_link(self, name: str, begin: int, end: int) -> bool:
        """Return False if the text from `begin` to `end` shows that the date is not that of the event `name`."""
        patterns = self._syntax.link_breaks, self._syntax.exceptions[name]
        is_broken = any(pattern.search(self._lower, begin, end) for pattern in patterns)
        return not is_broken and not _NEW_LINE.search(self._text, begin, end)

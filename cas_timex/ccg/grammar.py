"""Finding every span of a text that the grammar parses as a time expression."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cas_timex.ccg.chart import MAX_LEXEMES
from cas_timex.ccg.lexer import fold_text, mask_markup
from cas_timex.ccg.lexicon import Lexicon, Words
from cas_timex.ccg.mention_filter import MentionFilter, RunCandidate
from cas_timex.ccg.readings import Reading
from cas_timex.ccg.runs import RunFinder
from cas_timex.ccg.span_analysis import MentionParse
from cas_timex.ccg.split_words import StrippedText, find_word_splits
from cas_timex.core.memo import Memo

# A table of dates is one very long run. It is parsed in windows, with a margin at each side for a phrase and its cue.
_WINDOW, _MARGIN = 1000, 2 * MAX_LEXEMES + 2
# A longer phrase, such as a whole date, is no accidental part of an identifier.
_MAX_IDENTIFIER_PART = 9


class Phrase(NamedTuple):
    begin: int
    end: int
    parses: tuple[MentionParse, ...]

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple([parse.reading for parse in self.parses])


class Grammar:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._filter = MentionFilter(lexicon)
        self._run_finder = RunFinder(lexicon, self._filter.context_words)
        self._candidates = Memo(self._find_candidates, 8192)

    def find_phrases(self, text: str) -> Iterator[Phrase]:
        """Yield every span of `text` that is a time expression to the grammar, overlapping ones included."""
        splits = find_word_splits(text, self._run_finder.vocabulary)
        return self._find_across_splits(text, StrippedText(text, splits)) if splits else self._find_phrases(text)

    def split_text(self, text: str) -> list[tuple[int, int]]:
        """Return the span of each lexeme of the phrase `text`, as the parser sees it."""
        stripped = StrippedText(text, find_word_splits(text, self._run_finder.vocabulary))
        runs = self._run_finder.find_runs(mask_markup(fold_text(stripped.text)))
        return [stripped.get_original_span(*span) for run in runs for span in zip(run.begins, run.ends, strict=True)]

    def _find_across_splits(self, text: str, stripped: StrippedText) -> Iterator[Phrase]:
        """Yield the phrases with the split words joined, and those of `text` that no such phrase covers."""
        reach: dict[int, int] = {}
        for phrase in self._find_phrases(stripped.text):
            begin, end = stripped.get_original_span(phrase.begin, phrase.end)
            reach.update((offset, max(reach.get(offset, 0), end)) for offset in range(begin, end))
            yield Phrase(begin, end, phrase.parses)
        yield from (phrase for phrase in self._find_phrases(text) if phrase.end > reach.get(phrase.begin, 0))

    def _find_phrases(self, text: str) -> Iterator[Phrase]:
        numerals, folded_text = self.lexicon.numerals, mask_markup(fold_text(text))
        for run in self._run_finder.find_runs(folded_text):
            identifier_ends = None
            for first, last, parses in self._find_in_run(run.words):
                begin, end = run.begins[first], run.ends[last - 1]
                if numerals.no_phrase_begin.match(folded_text, begin) or numerals.no_phrase_end.match(folded_text, end):
                    continue
                if end - begin <= _MAX_IDENTIFIER_PART and text[begin].isdecimal():
                    if identifier_ends is None:
                        identifier_ends = numerals.find_identifiers(text, begin, run.ends[-1])
                    if end <= identifier_ends.get(begin, 0):
                        continue
                yield Phrase(begin, end, parses)

    def _find_in_run(self, words: Words) -> Iterable[RunCandidate]:
        return self._candidates[words] if len(words) <= MAX_LEXEMES else self._find_in_windows(words)

    def _find_in_windows(self, words: Words) -> Iterator[RunCandidate]:
        for start in range(0, len(words), _WINDOW):
            offset = max(start - _MARGIN, 0)
            for first, last, parses in self._find_candidates(words[offset : start + _WINDOW + _MARGIN]):
                if start <= offset + first < start + _WINDOW:
                    yield offset + first, offset + last, parses

    def _find_candidates(self, words: Words) -> tuple[RunCandidate, ...]:
        ranges = self._run_finder.split_run(words)
        if ranges == [(0, len(words))]:
            return self._filter.find_candidates(words)
        return tuple(
            (start + first, start + last, parses)
            for start, stop in ranges
            for first, last, parses in self._find_in_run(words[start:stop])
        )

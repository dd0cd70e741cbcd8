"""Lexing a text, and finding its runs: the maximal sequences of lexemes that are in the lexicon."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from msgspec import Struct

from cas_timex.ccg.lexer import compile_lexeme_pattern
from cas_timex.ccg.lexicon import NO_SPACE_PREFIX, Lexicon, Words, strip_prefix
from cas_timex.core.memo import Memo

# The classes of lexemes. A run is parsed only if it has a trigger: a lexeme that can be an argument.
_UNKNOWN, _KNOWN, _TRIGGER, _COMPOUND = " ktc"
_RUN = re.compile(f"(?<![^{_UNKNOWN}]){_KNOWN}*+[{_TRIGGER}{_COMPOUND}][^{_UNKNOWN}]*")
# A shorter part of a compound must be a `~` word, or most unknown words would split.
_MIN_PART_LENGTH = 3
_MAX_COMPOUND_LENGTH = 60


class Run(Struct, frozen=True, gc=False):
    #: The lexemes, with `NO_SPACE_PREFIX` where the lexicon distinguishes it.
    words: Words
    begins: list[int]
    ends: list[int]


class RunFinder:
    def __init__(self, lexicon: Lexicon, context_words: set[str]) -> None:
        """`context_words` are the lexemes that belong to a run although no entry has them."""
        self._split_text = re.compile(f"({compile_lexeme_pattern(lexicon.numerals.lexeme_pattern).pattern})").split
        lexemes: set[str] = set().union(*lexicon.entries)
        self._marked_words = {word[1:] for word in lexemes if word != strip_prefix(word)}
        self._entry_words = lexemes | self._marked_words
        self.vocabulary = self._entry_words | context_words
        longest_words = (
            strip_prefix(max(words, key=len))
            for words, entries in lexicon.entries.items()
            if any(isinstance(entry.category, str) for entry in entries)
        )
        self._triggers = set(filter(str.isalnum, longest_words))
        bigrams = set(chain.from_iterable(map(pairwise, lexicon.entries)))
        self._bigrams = {(strip_prefix(first), strip_prefix(second)) for first, second in bigrams}
        # These mean nothing outside an entry of several lexemes. Digits are left out, since they have shapes too.
        free_words = context_words | {strip_prefix(words[0]) for words in lexicon.entries if len(words) == 1}
        self._bound_words = {word for word in self._entry_words - free_words if word.isalpha()}
        self._linking_elements = lexicon.linking_elements
        self._classes = Memo(self._classify_lexeme, 32768)
        self._get_parts = lru_cache(maxsize=4096)(self._split_compound)

    def find_runs(self, text: str) -> Iterator[Run]:
        """Yield the runs of the folded `text` that have a trigger."""
        # Separators and lexemes alternate, so lexeme i is piece 2i + 1.
        pieces = self._split_text(text)
        lexemes, offsets = pieces[1::2], None
        for match in _RUN.finditer("".join(map(self._classes.__getitem__, lexemes))):
            offsets = offsets or list(accumulate(map(len, pieces)))
            first, last = match.span()
            words, begins = lexemes[first:last], offsets[2 * first : 2 * last : 2]
            ends = offsets[2 * first + 1 : 2 * last : 2]
            if not self._marked_words.isdisjoint(words):
                words = [self._mark_word(text, begin, word) for begin, word in zip(begins, words, strict=True)]
            run = Run(tuple(words), begins, ends)
            yield self._expand_compounds(run, match[0]) if _COMPOUND in match[0] else run

    def split_run(self, words: Words) -> list[tuple[int, int]]:
        """Return the index ranges that can contain a phrase, among the `words` of a run.

        A word such as "rights", which only "Human Rights Day" has, ends a range unless a neighbour continues its entry.
        """
        if self._bound_words.isdisjoint(words):
            return [(0, len(words))]
        padded = ["", *map(strip_prefix, words), ""]
        classes = [
            _UNKNOWN
            if word in self._bound_words and self._bigrams.isdisjoint(pairwise(padded[index : index + 3]))
            else self._classes[padded[index + 1]]
            for index, word in enumerate(words)
        ]
        return [match.span() for match in _RUN.finditer("".join(classes))]

    def _mark_word(self, text: str, begin: int, word: str) -> str:
        return NO_SPACE_PREFIX + word if word in self._marked_words and text[begin - 1 : begin].isdecimal() else word

    def _classify_lexeme(self, lexeme: str) -> str:
        if lexeme in self._triggers or lexeme[0].isdecimal():
            return _TRIGGER
        if lexeme in self.vocabulary:
            return _KNOWN
        may_be_compound = self._linking_elements is not None and len(lexeme) <= _MAX_COMPOUND_LENGTH
        return _COMPOUND if may_be_compound and self._get_parts(lexeme) else _UNKNOWN

    def _split_compound(self, letters: str) -> tuple[tuple[str, int], ...]:
        """Return the words that `letters` consist of, longest first, each with its length and its linking element's."""
        for length in range(len(letters), 0, -1):
            word, rest = letters[:length], letters[length:]
            if word not in self._entry_words or (length < _MIN_PART_LENGTH and word not in self._marked_words):
                continue
            if not rest:
                return ((word, length),)
            for element in ("", *(self._linking_elements or ())):
                if rest.startswith(element) and (parts := self._get_parts(rest.removeprefix(element))):
                    return (word, length + len(element)), *parts
        return ()

    def _expand_compounds(self, run: Run, classes: str) -> Run:
        """Return `run` with the parts of each compound as lexemes. `classes` has the class of each lexeme."""
        lexemes: list[tuple[str, int, int]] = []
        for word, begin, end, lexeme_class in zip(run.words, run.begins, run.ends, classes, strict=True):
            offset = begin
            for part, length in self._get_parts(word) if lexeme_class == _COMPOUND else [(word, end - begin)]:
                is_marked = offset > begin and part in self._marked_words
                lexemes.append((NO_SPACE_PREFIX * is_marked + part, offset, offset := offset + length))
        words, begins, ends = zip(*lexemes, strict=True)
        return Run(words, list(begins), list(ends))

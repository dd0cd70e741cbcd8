"""Joining the words that PDFs and web pages split: by an invisible character, or by a hyphen at a line end."""

import re
from bisect import bisect_right
from collections.abc import Container, Sequence

from cas_timex.ccg.lexer import INVISIBLE, fold_text

_INVISIBLE_SPLIT = re.compile(rf"[{INVISIBLE}](?<=[^\s{INVISIBLE}].)[{INVISIBLE}]*+(?=\S)")
_LINE_END_HYPHEN = re.compile(r"[-\u00ad\u2010][^\S\n]*\n[^\S\n]*(?=([^\W\d_]{2,}))")
_LAST_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{2,}\Z")
_MAX_WORD_LENGTH = 40


def find_word_splits(text: str, vocabulary: Container[str]) -> list[tuple[int, int]]:
    """Return the spans of `text` that split a word, in order. A hyphen counts only in a word of `vocabulary`."""
    splits = [] if text.isascii() else [match.span() for match in _INVISIBLE_SPLIT.finditer(text)]
    for hyphen in _LINE_END_HYPHEN.finditer(text):
        first_part = _LAST_WORD.search(text, max(hyphen.start() - _MAX_WORD_LENGTH, 0), hyphen.start())
        if first_part and fold_text(first_part[0] + hyphen[1]) in vocabulary:
            splits.append(hyphen.span())
    return sorted(splits)


class StrippedText:
    """A text without some of its spans, and the mapping back to the offsets of the original."""

    def __init__(self, original: str, removed_spans: Sequence[tuple[int, int]]) -> None:
        pieces, position = [], 0
        self._cut_offsets: list[int] = []
        self._removed_lengths = [0]
        for begin, end in removed_spans:
            pieces.append(original[position:begin])
            self._cut_offsets.append(begin - self._removed_lengths[-1])
            self._removed_lengths.append(self._removed_lengths[-1] + end - begin)
            position = end
        self.text = "".join(pieces) + original[position:]

    def get_original_span(self, begin: int, end: int) -> tuple[int, int]:
        offsets, lengths = self._cut_offsets, self._removed_lengths
        return begin + lengths[bisect_right(offsets, begin)], end + lengths[bisect_right(offsets, end - 1)]

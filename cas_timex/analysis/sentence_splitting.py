"""Sentence boundaries over the tokens of any tokenizer."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.analysis.tokenization import SPACE, Span, TokenSyntax, load_token_syntax
from cas_timex.language import Language

MAX_TOKENS = 120

_LOOKAHEAD_LENGTH = 12
_LINE_BREAK = r"(?>\r\n|[\r\n\x85\u2028])"
# It starts with a character class, which `re` searches for without running the rest of the pattern.
_POSSIBLE_END = re.compile(
    rf"""[.!?…\r\n\x85\u2028\u2029]
    (?: (?<=[.!?…]) [.!?…]* (?P<closers> (?:["'”’»)\]] | \ (?:''|[”)]))* )
      | (?<=\u2029)
      | (?:(?<=\r)\n)?+ (?:(?!{_LINE_BREAK})[{SPACE}])*+ {_LINE_BREAK} )""",
    re.VERBOSE,
)
_INLINE_KINDS = frozenset([SectionKind.ADDRESS, SectionKind.ANCHOR])


class TokenOffsets(NamedTuple):
    """The offsets of the tokens of a text, in offset order."""

    begins: list[int]
    ends: list[int]


def find_sentence_spans(
    text: str, tokens: TokenOffsets, language: Language, sections: Sequence[Section] = ()
) -> list[Span]:
    """Return sentences that partition `tokens`. None crosses a block of `sections`."""
    begins, ends = tokens
    block_starts = {bisect_left(begins, offset) for offset in _get_block_boundaries(text, sections)}
    punctuated_starts = _find_punctuated_starts(text, tokens, block_starts, load_token_syntax(language))
    starts = [0]
    for start in sorted({*punctuated_starts, *block_starts, len(begins)}):
        while start - starts[-1] > MAX_TOKENS:
            starts.append(_find_split_index(text, tokens, starts[-1]))
        if start > starts[-1]:
            starts.append(start)
    return [(begins[start], ends[stop - 1]) for start, stop in pairwise(starts)]


def _get_block_boundaries(text: str, sections: Sequence[Section]) -> Iterator[int]:
    for begin, end, kind, *_ in sections:
        if kind not in _INLINE_KINDS and (kind is not SectionKind.CODE or "\n" in text[begin:end]):
            yield from (begin, end)


def _find_punctuated_starts(
    text: str, tokens: TokenOffsets, block_starts: set[int], syntax: TokenSyntax
) -> Iterator[int]:
    """Yield the index of each token that follows the punctuation at the end of a sentence, or a blank line."""
    start = 0
    for match in _POSSIBLE_END.finditer(text):
        index = bisect_left(tokens.begins, match.end(), start)
        if not start < index < len(tokens.begins):
            continue
        is_second_token = index - 2 == start or index - 2 in block_starts
        if match["closers"] is None or _is_sentence_end(match, tokens, start, index, is_second_token, syntax):
            start = index
            yield start


def _is_sentence_end(
    match: re.Match[str], tokens: TokenOffsets, start: int, index: int, is_second_token: bool, syntax: TokenSyntax
) -> bool:
    """Return True if the punctuation `match` ends the sentence that has the tokens from `start` to before `index`."""
    text, next_begin = match.string, tokens.begins[index]
    following = text[next_begin : next_begin + _LOOKAHEAD_LENGTH]
    if tokens.ends[index - 1] != match.end() or next_begin == match.end() or following[:1] in ",;":
        return False
    punctuation = text[match.start() : match.start("closers")]
    if punctuation != ".":
        may_continue = match["closers"] or punctuation[-1] in ".…"
        return not may_continue or following.lstrip('"“')[:1].isupper()
    word_index = index - 1
    while word_index > start and tokens.begins[word_index] >= match.start():
        word_index -= 1
    word = text[tokens.begins[word_index] : match.start()].rstrip()
    abbreviation = syntax.abbreviation.match(f"{word}. {following}")
    if abbreviation and abbreviation.end() > len(word):
        return bool(syntax.sentence_opener.match(following))
    is_list_number = is_second_token and word.isdigit() and len(word) <= 2
    return not is_list_number


def _find_split_index(text: str, tokens: TokenOffsets, start: int) -> int:
    """Return where to split the overlong sentence that begins at the token `start`: late, and between phrases."""

    def score_split(index: int) -> tuple[bool, bool, bool, bool, int]:
        begin, end = tokens.begins[index - 1], tokens.ends[index - 1]
        word, gap = text[begin:end], text[end : tokens.begins[index]]
        is_in_date = text[tokens.begins[index] : tokens.ends[index]].isdigit()
        return word == ";", "\n" in gap and not is_in_date, word == "," and not is_in_date, bool(gap), index

    return max(range(start + MAX_TOKENS // 2, start + MAX_TOKENS + 1), key=score_split)

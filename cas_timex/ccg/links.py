"""Finding the connectors that join two phrases: "5 May to 9 May", "Friday from 7"."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cas_timex.ccg.lexer import mask_markup, split_lexemes
from cas_timex.ccg.lexicon import Lexicon, LinkKind, Words
from cas_timex.ccg.readings import Reading

_MAX_CONNECTOR_CHARACTERS = 20
_DIGIT = re.compile(r"\d")


class RangeLink(NamedTuple):
    """The gap between two joined phrases: `begin` is the end of the left one, and `end` the begin of the right one."""

    begin: int
    end: int
    kind: LinkKind
    #: The last lexeme of the connector; empty if the gap is white space.
    connector: str


@lru_cache(maxsize=1024)
def _split_gap(gap: str) -> Words:
    return tuple(filter(str.strip, split_lexemes(mask_markup(gap))))


def find_links(
    text: str, phrases: Sequence[tuple[int, int, tuple[Reading, ...]]], lexicon: Lexicon
) -> Iterator[RangeLink]:
    """Yield a link for each `@connector` of `lexicon` that fills the gap between two of the `phrases` of `text`.

    Each phrase is its begin offset, its end offset and its readings.
    """
    begins = sorted({begin for begin, _, _ in phrases})
    clock_begins = {begin for begin, _, readings in phrases for reading in readings if reading.kind.is_clock_time}
    for left_end in sorted({end for _, end, _ in phrases}):
        first_index = bisect_right(begins, left_end)
        for right_begin in begins[first_index : bisect_right(begins, left_end + _MAX_CONNECTOR_CHARACTERS)]:
            if _DIGIT.search(text, left_end, right_begin):
                break
            words = _split_gap(text[left_end:right_begin])
            for kind in lexicon.connectors.get(words, ()):
                if kind is not LinkKind.TIME_AFTER_DAY or right_begin in clock_begins:
                    yield RangeLink(left_end, right_begin, kind, words[-1] if words else "")

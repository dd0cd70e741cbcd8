"""Traversing a text together with its marked spans, for the formats that put tags inline."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cas_timex.core.spans import get_nesting_key
from cas_timex.core.timex import Timex


class StartTag(NamedTuple):
    timex: Timex
    #: True if `timex` ends after the mention that it starts in. Tags cannot cross, so it closes with that mention.
    is_crossing: bool


def sort_by_start_tag(timexes: Iterable[Timex]) -> list[Timex]:
    """Return `timexes` in the order of their start tags: by offset, with an outer mention before an inner one."""
    return sorted(timexes, key=get_nesting_key)


def iter_inline_events(text: str, timexes: Iterable[Timex]) -> Iterator[str | StartTag | None]:
    """Yield, in order: substrings of `text`, a `StartTag` where a mention starts, None where the innermost ends."""
    position = 0
    open_ends: list[int] = []

    def advance_to(offset: int) -> Iterator[str | None]:
        nonlocal position
        while open_ends and open_ends[-1] <= offset:
            yield text[position : open_ends[-1]]
            position = open_ends.pop()
            yield None
        yield text[position:offset]
        position = offset

    for timex in sort_by_start_tag(timexes):
        yield from advance_to(min(timex.begin, len(text)))
        end = max(position, min(timex.end, open_ends[-1] if open_ends else len(text)))
        yield StartTag(timex, is_crossing=end < timex.end)
        open_ends.append(end)
    yield from advance_to(len(text))

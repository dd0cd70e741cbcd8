"""The spans that the grammar parses, and the links between them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cas_timex.ccg.lexicon import LinkKind
from cas_timex.ccg.links import RangeLink
from cas_timex.ccg.readings import Reading
from cas_timex.core.document import Span

# Bounds the search for a candidate that starts before a span and reaches into it.
_MAX_PHRASE_CHARACTERS = 200
#: The kinds of link that join two members of a range or list.
COORDINATION = (LinkKind.RANGE, LinkKind.LIST, LinkKind.PERIOD_END)


class Candidate(NamedTuple):
    begin: int
    end: int
    readings: tuple[Reading, ...]

    @property
    def has_user_entry(self) -> bool:
        return any(reading.has_user_entry for reading in self.readings)


class Candidates(list[Candidate]):
    """The candidates of one text, in offset order."""

    def __init__(self, candidates: Iterable[Candidate], links: Iterable[RangeLink] = ()) -> None:
        super().__init__(candidates)
        self._links = {link[:3]: link for link in links}

    @property
    def links(self) -> Iterable[RangeLink]:
        return self._links.values()

    def find_link(self, left_end: int, right_begin: int, kinds: Sequence[LinkKind] = COORDINATION) -> RangeLink | None:
        """Return the link of one of `kinds` between a phrase that ends at `left_end` and one at `right_begin`."""
        for kind in kinds:
            if link := self._links.get((left_end, right_begin, kind)):
                return link
        return None

    def find_overlapping(self, begin: int, end: int) -> list[Candidate]:
        nearby = self[bisect_left(self, (begin - _MAX_PHRASE_CHARACTERS,)) : bisect_left(self, (end,))]
        return [candidate for candidate in nearby if candidate.end > begin]

    def group_crossings(self) -> dict[Span, list[Candidate]]:
        """Return, for the span of each candidate, those that overlap it and neither contain it nor lie inside it."""
        crossings: dict[Span, list[Candidate]] = {}
        open_candidates: list[Candidate] = []
        for candidate in self:
            begin, end, _ = candidate
            open_candidates = [other for other in open_candidates if other.end > begin]
            for other in open_candidates:
                if other.begin < begin and other.end < end:
                    crossings.setdefault((begin, end), []).append(other)
                    crossings.setdefault(other[:2], []).append(candidate)
            open_candidates.append(candidate)
        return crossings

    def match_span(self, begin: int, end: int) -> Candidate | None:
        """Return the candidate with this extent, or else the shortest of those with the largest overlap."""
        index = bisect_left(self, (begin, end))
        if index < len(self) and self[index][:2] == (begin, end):
            return self[index]
        return max(
            self.find_overlapping(begin, end),
            key=lambda other: (min(end, other.end) - max(begin, other.begin), other.begin - other.end),
            default=None,
        )

    def match_spans(self, spans: Sequence[Span]) -> Iterator[Candidate | None]:
        """Yield the candidate of each span. A span that does not parse whole is matched without its nested spans."""
        begins = sorted(begin for begin, _ in spans)
        for begin, end in spans:
            candidate, next_index = self.match_span(begin, end), bisect_right(begins, begin)
            has_nested_span = next_index < len(begins) and begins[next_index] < end
            if candidate and candidate.begin > begin and has_nested_span:
                candidate = self.match_span(begin, begins[next_index])
            yield candidate

"""Looking up the sections that contain a span, and what they imply for it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import UNKNOWN_TIME, Range
from cas_timex.analysis.candidates import Candidate
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.core.spans import get_nesting_key

_BLOCK_KINDS = (SectionKind.HEADING, SectionKind.LIST_ITEM, SectionKind.TABLE_CELL, SectionKind.FIELD)


class _SectionIndex:
    """Sections of one kind, which may nest, as consecutive segments that each have one innermost section."""

    def __init__(self, sections: Iterable[Section]) -> None:
        self._offsets = [0]
        self._innermost: list[Section | None] = [None]
        open_sections: list[Section] = []
        for section in sorted(sections, key=get_nesting_key):
            self._close_sections(open_sections, section.begin)
            open_sections.append(section)
            self._start_segment(section.begin, section)
        self._close_sections(open_sections, float("inf"))

    def _close_sections(self, open_sections: list[Section], offset: float) -> None:
        while open_sections and open_sections[-1].end <= offset:
            self._start_segment(open_sections.pop().end, open_sections[-1] if open_sections else None)

    def _start_segment(self, offset: int, section: Section | None) -> None:
        self._offsets.append(max(offset, self._offsets[-1]))
        self._innermost.append(section)

    def find_section(self, offset: int) -> Section | None:
        return self._innermost[bisect_right(self._offsets, offset) - 1]


class Layout:
    """The sections of one document, whose creation time is `dct` (in ISO 8601, or None)."""

    def __init__(self, sections: Iterable[Section], dct: str | None) -> None:
        self.dct = (parse_range(dct) if dct else None) or UNKNOWN_TIME
        #: The anchors that the caller gave with the document, by name.
        self.given_anchors: dict[str, str] = {}
        by_kind: dict[SectionKind, list[Section]] = defaultdict(list)
        for section in sections:
            if section.kind is SectionKind.ANCHOR and section.name and section.value:
                self.given_anchors[section.name] = section.value
            if section.begin < section.end:
                by_kind[section.kind].append(section)
        self._indexes = {kind: _SectionIndex(of_kind) for kind, of_kind in by_kind.items()}
        self._dated_messages = _SectionIndex(message for message in by_kind[SectionKind.MESSAGE] if message.value)
        self._blocks = [self._indexes[kind] for kind in _BLOCK_KINDS if kind in self._indexes]

    def find_section(self, kind: SectionKind, offset: int) -> Section | None:
        """Return the innermost section of `kind` that contains `offset`."""
        index = self._indexes.get(kind)
        return index.find_section(offset) if index else None

    def find_sections(self, offset: int) -> dict[SectionKind, Section]:
        """Return the innermost section of each kind that contains `offset`."""
        return {kind: section for kind, index in self._indexes.items() if (section := index.find_section(offset))}

    def get_dct(self, offset: int) -> Range:
        """Return the creation time of the innermost dated message that contains `offset`, or else the document's."""
        message = self._dated_messages.find_section(offset)
        return (parse_range(message.value or "") if message else None) or self.dct

    def is_excluded(self, candidate: Candidate) -> bool:
        """Return True if `candidate` lies in an address, across two blocks, or in code without being a timestamp."""
        if not self._indexes:
            return False
        if self.find_section(SectionKind.ADDRESS, candidate.begin) or any(
            index.find_section(candidate.begin) is not index.find_section(candidate.end - 1) for index in self._blocks
        ):
            return True
        return self.find_section(SectionKind.CODE, candidate.begin) is not None and not any(
            reading.kind.unit is not None and reading.kind.unit <= DAY and not reading.meaning.uses_dct
            for reading in candidate.readings
        )

"""The mentions of one document, and the document-level analysis."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range
from cas_timex.analysis.candidates import Candidate
from cas_timex.analysis.date_order import filter_by_date_order, infer_day_first, infer_named_month_order
from cas_timex.analysis.genre import classify_domain, classify_genre
from cas_timex.analysis.sections import SectionKind, normalize_anchor_name
from cas_timex.analysis.time_focus import classify_time_focus
from cas_timex.cas import Annotation, Cas, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.layout import read_layout
from cas_timex.cas.record import get_language
from cas_timex.cas.sentences import Sentences
from cas_timex.core.settings import Settings
from cas_timex_engines.resolver.mention import Mention, link_mentions
from cas_timex_engines.resolver.state import Resolution

_NEARBY_COUNT = 3


class NearbyAbsoluteTimes(NamedTuple):
    previous: Resolution | None
    next: Resolution | None
    #: The median by date of the few on either side, which is robust to one outlier.
    median: Resolution | None


class Discourse:
    """`pending` are the spans to resolve, each with its Timex3 if it has one. `given` are Timex3 with values."""

    def __init__(
        self,
        cas: Cas,
        pending: Sequence[tuple[Candidate, Annotation]],
        given: Sequence[Annotation],
        settings: Settings,
    ) -> None:
        self.text, self.language, self.layout = text_of(cas), get_language(cas), read_layout(cas)
        self.genre = classify_genre(self.text)
        self._candidates = [candidate for candidate, _ in pending]
        self._sentences = Sentences(cas)
        self._given_anchors = {
            normalize_anchor_name(name, self.language): date
            for name, date in (*settings.anchors, *self.layout.given_anchors.items())
        }
        day_first = settings.day_first
        if day_first is None:
            day_first = infer_day_first(candidate.readings for candidate, _ in pending)
        #: One for each of `pending`, in that order.
        self.pending_mentions = [self._build_mention(*pair, day_first) for pair in pending]
        mentions = [*map(self._build_given_mention, given), *self.pending_mentions]
        self.mentions = sorted(mentions, key=lambda mention: mention.begin)
        link_mentions(self.mentions, read_candidates(cas))
        self._absolute = [Resolution(m, m.absolute_time) for m in self.mentions if m.absolute_time]
        self._absolute_begins = [resolution.mention.begin for resolution in self._absolute]
        self.time_focus = classify_time_focus(
            (mention.absolute_time for mention in mentions if mention.absolute_time),
            (mention.readings[0] for mention in mentions if mention.readings and not mention.absolute_time),
            self.layout.dct,
        )

    def _build_mention(self, candidate: Candidate, annotation: Annotation, day_first: bool | None) -> Mention:
        mention = self._locate_span(candidate.begin, candidate.end)
        mention.readings = readings = filter_by_date_order(candidate.readings, day_first)
        mention.annotation = annotation
        if readings and all(reading.meaning.is_absolute for reading in readings):
            example = readings[0].meaning.example
            mention.absolute_time = example if isinstance(example, Range) else None
        return mention

    def _build_given_mention(self, timex: Annotation) -> Mention:
        mention = self._locate_span(timex.begin, timex.end)
        mention.is_given, mention.absolute_time = True, parse_range(timex.value or "")
        return mention

    def _locate_span(self, begin: int, end: int) -> Mention:
        layout = self.layout
        return Mention(begin, end, (), self._sentences.at(begin), layout.get_dct(begin), layout.find_sections(begin))

    @cached_property
    def domain(self) -> str:
        return classify_domain(self.text, self.language)

    @cached_property
    def named_month_order(self) -> bool | None:
        return infer_named_month_order(self._candidates, self.text)

    def find_absolute_times(self, mention: Mention, count: int) -> tuple[list[Resolution], list[Resolution]]:
        """Return up to `count` absolute times before `mention`, and up to `count` after it."""
        index = bisect_left(self._absolute_begins, mention.begin)
        return self._absolute[max(index - count, 0) : index], self._absolute[index : index + count]

    def find_nearby_absolute_times(self, mention: Mention) -> NearbyAbsoluteTimes:
        preceding, following = self.find_absolute_times(mention, _NEARBY_COUNT)
        by_date = sorted(preceding + following, key=lambda resolution: resolution.time.start if resolution.time else 0)
        return NearbyAbsoluteTimes(
            preceding[-1] if preceding else None,
            following[0] if following else None,
            by_date[len(by_date) // 2] if by_date else None,
        )

    def get_given_anchor(self, name: str) -> Range | None:
        """Return the date that the caller gave for the anchor `name`."""
        return parse_range(self._given_anchors.get(name, ""))

    @cached_property
    def absolute_anchors(self) -> dict[str | None, Resolution]:
        """The first absolute date of each anchor that the text defines."""
        return {
            anchor.name: resolution
            for resolution in reversed(self._absolute)
            if (anchor := resolution.mention.sections.get(SectionKind.ANCHOR))
            if resolution.time and resolution.time.unit <= DAY
        }

"""Stage E, the `anchor` engine: section 7.1."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cas_timex.algebra import values
from cas_timex.algebra.calendar import DAY, WEEK, YEAR, Unit
from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import UNKNOWN_TIME, YEAR_FIELD, Range
from cas_timex.analysis.candidates import Candidates
from cas_timex.analysis.layout import Layout
from cas_timex.analysis.sections import SectionKind, normalize_anchor_name
from cas_timex.analysis.time_focus import classify_time_focus
from cas_timex.cas import TIMEX, Cas, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.layout import read_layout
from cas_timex.cas.pending import split_pending_timexes
from cas_timex.cas.record import get_language
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.core.document import Span
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex_engines.timextag.decisions import (
    ANCHOR,
    COMPOSITION,
    AnchorLink,
    Form,
    Stage,
    find_undecided_spans,
    read_forms,
    write_link,
)
from cas_timex_engines.timextag.values import enumerate_values
from cas_timex_engines.timextag.words import classify_words, load_word_lists

_MAX_RECENT_ANCHORS = 8
# Within this many characters, a time of day is anchored to the preceding day.
_MAX_CLOCK_ANCHOR_DISTANCE = 60


@dataclass(slots=True)
class TrackedMention:
    """A mention that may need an anchor, or be one."""

    span: Span
    #: None where the value is given.
    form: Form | None
    time: Range | None = None
    link: AnchorLink | None = None


class AnchorTracker(Stage):
    """Anchor each point to the document's timestamp or to another mention (TimexTag E)."""

    name = "anchor"
    options = ("method",)
    requires = (TIMEX, COMPOSITION)
    assigns = (ANCHOR,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        settings.get_choice("anchor.method", ("default", "paper"))

    def process(self, cas: Cas) -> None:
        spans = set(find_undecided_spans(cas, ANCHOR))
        if not spans:
            return
        points = [TrackedMention(span, forms[0]) for span, forms in read_forms(cas).items()]
        for timex in split_pending_timexes(cas)[1]:
            points.append(TrackedMention((timex.begin, timex.end), None, parse_range(timex.value or "")))
        track_anchors(points, cas, self.settings)
        for point in points:
            if point.link and point.span in spans:
                write_link(cas, point.span, point.link, format_value(point.link.time))


def track_anchors(mentions: Sequence[TrackedMention], cas: Cas, settings: Settings) -> None:
    """Set the `link` of each of `mentions`, and estimate each missing `time` as the value nearest to its anchor."""
    text, candidates, layout, language = text_of(cas), read_candidates(cas), read_layout(cas), get_language(cas)
    points = sorted(filter(_needs_tracking, mentions), key=lambda point: point.span)
    is_paper = settings.option("anchor.method") == "paper"
    is_narrative = not is_paper and _is_narrative(points, layout.dct)
    left_neighbors = {
        right.span: left for left, right in pairwise(points) if not is_paper and _are_linked(left, right, candidates)
    }
    recent: deque[TrackedMention] = deque(maxlen=_MAX_RECENT_ANCHORS if is_narrative else 1)
    dct = layout.dct
    for group in _group_points(points, left_neighbors):
        previous_dct, dct = dct, layout.get_dct(group[0].span[0])
        if dct != previous_dct:
            # A mention in one message is not the anchor of a mention in another.
            recent.clear()
        for point, right in zip(group[::-1], [None, *group[:0:-1]], strict=True):
            if not (form := point.form) or form.reading.meaning.anchor_name:
                continue
            is_anaphoric = _is_anaphoric(form, text[slice(*point.span)], language, is_narrative)
            is_clock_time = not is_paper and _get_cycle(point) is DAY
            alternatives = [
                ("right", right),
                ("left", left_neighbors.get(point.span) if _get_cycle(point) and len(group) == 1 else None),
            ]
            alternatives += [
                ("recent", other)
                for other in recent
                if is_anaphoric or (is_clock_time and point.span[0] < other.span[1] + _MAX_CLOCK_ANCHOR_DISTANCE)
            ]
            links = [
                AnchorLink(source, other.span, other.time) for source, other in alternatives if other and other.time
            ]
            # In a narrative, an anchor that is too coarse leaves the day unknown; the timestamp would make it wrong.
            fallback = links[0] if links and is_narrative and is_anaphoric else AnchorLink("timestamp", None, dct)
            point.link = next((link for link in links if link.time.unit <= _get_coarsest_anchor_unit(form)), fallback)
            point.time = point.time or _find_nearest_value(form, point.link.time, dct, settings)
        recent.extendleft(point for point in group if _can_be_anchor(point, is_narrative))
    given_anchors = (*settings.anchors, *layout.given_anchors.items())
    _link_named_anchors(points, layout, {normalize_anchor_name(name, language): date for name, date in given_anchors})


def _link_named_anchors(points: Sequence[TrackedMention], layout: Layout, given_dates: dict[str, str]) -> None:
    """Link each of `points` that counts from a named event, such as "POD #3", to the date of that event."""
    links = {name: AnchorLink("named", None, parse_range(date) or UNKNOWN_TIME) for name, date in given_dates.items()}
    for point in points:
        section = layout.find_section(SectionKind.ANCHOR, point.span[0])
        if section and section.name and point.time and point.time.unit <= DAY:
            links.setdefault(section.name, AnchorLink("named", point.span, point.time))
    for point in points:
        if point.form and (name := point.form.reading.meaning.anchor_name):
            point.link = links.get(name, AnchorLink("named", None, UNKNOWN_TIME))


def _are_linked(left: TrackedMention, right: TrackedMention, candidates: Candidates) -> bool:
    """Return True if `left` and `right` are the ends of a range, or a time of day and its day."""
    end, begin = left.span[1], right.span[0]
    return bool(
        candidates.find_link(end, begin)
        or (_get_cycle(left) is DAY and candidates.find_link(end, begin, [LinkKind.DAY_AFTER_TIME]))
    )


def _can_be_anchor(point: TrackedMention, is_narrative: bool) -> bool:
    """Return True if `point` has a known year. In a narrative, a deictic point is an aside or a quotation."""
    if not point.time or point.time.unknown & YEAR_FIELD:
        return False
    return not (is_narrative and point.form and point.form.reading.meaning.uses_dct)


def _needs_tracking(point: TrackedMention) -> bool:
    """Return True for a point in time, and for a mention to which TIMEX2 gives an ANCHOR_VAL."""
    if not point.form:
        return point.time is not None
    return point.form.semantic_class == "point" or point.form.reading.meaning.anchor_direction is not None


def _get_cycle(point: TrackedMention) -> Unit | None:
    """Return the cycle in which a name-like `point` gives a position."""
    example = point.form.reading.meaning.example if point.form else None
    return example.cycle if isinstance(example, values.RecurringRange) else None


def _group_points(
    points: Sequence[TrackedMention], left_neighbors: dict[Span, TrackedMention]
) -> Iterator[list[TrackedMention]]:
    """Yield single points, and runs in which each depends on the next: "16 to 19 July"."""
    group: list[TrackedMention] = []
    for point in points:
        if group:
            cycle, next_cycle = _get_cycle(group[-1]), _get_cycle(point)
            is_nested = point.span[1] <= group[-1].span[1]
            if not (
                is_nested or (point.span in left_neighbors and cycle and (next_cycle is None or next_cycle > cycle))
            ):
                yield group
                group = []
        group.append(point)
    if group:
        yield group


def _get_coarsest_anchor_unit(form: Form) -> Unit:
    """Return the unit of the coarsest anchor that determines the value of `form`."""
    example = form.reading.meaning.example
    if isinstance(example, values.RecurringRange):
        return DAY if example.cycle is WEEK and example.unit <= DAY else example.cycle
    return max(example.unit, DAY) if isinstance(example, Range) else YEAR


def _is_anaphoric(form: Form, words: str, language: Language, is_narrative: bool) -> bool:
    """Return True if `form` counts from a mention: in news only "two days later" and the like, else names too."""
    meaning = form.reading.meaning
    if not meaning.uses_reference:
        return is_narrative and meaning.anchor_direction in ("STARTING", "ENDING")
    if is_narrative:
        return True
    word_lists = load_word_lists(language)
    if meaning.uses_direction or re.search(word_lists.deictic, words, re.IGNORECASE):
        return False
    # A position in a sequence of units counts from the start of that sequence: "the third day", "day 4".
    classes = classify_words(words.split(), language)
    is_numbered = meaning.is_offset and ("ORDINAL" in classes or classes[-1] == "NUMBER")
    return is_numbered or bool(re.search(word_lists.anaphoric, words, re.IGNORECASE))


def _is_narrative(points: Sequence[TrackedMention], dct: Range) -> bool:
    readings = [point.form.reading for point in points if point.form]
    absolute = [reading.meaning.example for reading in readings if reading.meaning.is_absolute]
    absolute_times = [time for time in (*absolute, *(p.time for p in points if not p.form)) if isinstance(time, Range)]
    return classify_time_focus(absolute_times, readings, dct).is_narrative


def _find_nearest_value(form: Form, anchor: Range, dct: Range, settings: Settings) -> Range | None:
    times = [value for _, value in enumerate_values(form, anchor, dct, settings) if isinstance(value, Range)]
    return min(times, key=lambda time: max(time.start - anchor.end, anchor.start - time.end), default=None)

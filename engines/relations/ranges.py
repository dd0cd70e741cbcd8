"""Periods that dates delimit: "from March 1 to June 30", "3-9 June", "since 2019"."""

from collections.abc import Sequence

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.intervals import Boundary, TimeSpan, get_end, get_start
from cas_timex.algebra.values import Range, VagueReference
from cas_timex.ccg.lexicon import LinkKind
from cas_timex_engines.relations.cues import PrefixRole, SuffixRole
from cas_timex_engines.relations.mention import Extent, TaggedMention

_STARTS = (PrefixRole.START, PrefixRole.WEAK_START, PrefixRole.EXCLUSIVE_START)
_ENDS = (PrefixRole.END, PrefixRole.WEAK_END, PrefixRole.EXCLUSIVE_END)
# The longest text between a start and the cue of its end: "on 1 May[ and shall continue in full force ]until".
_MAX_GAP_CHARACTERS = 70
# A bare connector after a longer gap belongs to something else: "from Monday he went [to] Friday's venue".
_MAX_BARE_CONNECTOR_CHARACTERS = 3
_RESCHEDULING_WINDOW = 6


def find_range_periods(mentions: Sequence[TaggedMention], used: set[TaggedMention]) -> list[Extent]:
    """Return the periods that `mentions` delimit, except those in `used`. The set is extended."""
    extents = []
    for mention in mentions:
        if mention in used:
            continue
        if last := _find_range_end(mention):
            used.add(last)
            extent = _build_closed_period(mention, last)
        else:
            extent = _build_open_period(mention)
        if extent:
            extents.append(extent)
    return extents


def _find_range_end(first: TaggedMention) -> TaggedMention | None:
    last = first.next
    if last is None or first.type not in ("DATE", "TIME") or last.type not in ("DATE", "TIME"):
        return None
    if LinkKind.RANGE in first.links or (LinkKind.LIST in first.links and first.prefix_role is PrefixRole.BETWEEN):
        # In "Monday - 9am to 5pm" the dash only introduces the hours.
        introduces_hours = first.type == "DATE" and last.type == "TIME" and LinkKind.RANGE in last.links
        return None if introduces_hours else last
    if first.prefix_role not in _STARTS or last.prefix_role not in _ENDS:
        return None
    gap_length = last.prefix_begin - first.end
    is_bare = last.begin - last.prefix_begin <= _MAX_BARE_CONNECTOR_CHARACTERS
    return last if gap_length <= (_MAX_BARE_CONNECTOR_CHARACTERS if is_bare else _MAX_GAP_CHARACTERS) else None


def _build_closed_period(first: TaggedMention, last: TaggedMention) -> Extent | None:
    if not first.time or _is_rescheduling(first):
        return None
    start = get_end(first.time) if first.prefix_role is PrefixRole.EXCLUSIVE_START else get_start(first.time)
    begin = first.prefix_begin if first.prefix_role in (*_STARTS, PrefixRole.BETWEEN) else first.begin
    if last.value == VagueReference.PRESENT.value:
        return Extent(begin, last.end, TimeSpan(start, None), (first, last), first)
    # Without a cue, "Monday - 4 March" and "4 March - 9am" name one time twice.
    if not last.time or (not (first.prefix or last.prefix) and _contains_range(first.time, last.time)):
        return None
    end = get_start(last.time) if last.prefix_role is PrefixRole.EXCLUSIVE_END else get_end(last.time)
    mentions, text_end = [first, last], last.end
    if first.time.unit < DAY:
        day = first.previous
        if day and day.get_linked(LinkKind.TIME_AFTER_DAY, LinkKind.RANGE) and _is_boundary_day(day, start):
            mentions, begin = [day, *mentions], day.begin
        elif (day := last.get_linked(LinkKind.DAY_AFTER_TIME)) and _is_boundary_day(day, start):
            mentions, text_end = [*mentions, day], day.end
    return Extent(begin, text_end, TimeSpan(start, end), tuple(mentions), first, last)


def _build_open_period(mention: TaggedMention) -> Extent | None:
    time, role = mention.time, mention.prefix_role
    if not time:
        return None
    if role is PrefixRole.END:
        return Extent(mention.prefix_begin, mention.end, TimeSpan(None, get_end(time)), (mention,), None, mention)
    suffix = mention.find_suffix()
    onward = suffix if suffix and suffix.role is SuffixRole.ONWARD else None
    if role is PrefixRole.START or onward:
        end = onward.offset if onward else mention.end
        begin = mention.prefix_begin if role in _STARTS else mention.begin
        return Extent(begin, end, TimeSpan(get_start(time), None), (mention,), mention)
    return None


def _contains_range(outer: Range, inner: Range) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _is_boundary_day(mention: TaggedMention, boundary: Boundary) -> bool:
    time = mention.time
    return time is not None and time.unit is DAY and time.start <= boundary.instant < time.end


def _is_rescheduling(first: TaggedMention) -> bool:
    """Return True for "moved from Monday to Friday", which names two dates of one event."""
    if (
        first.prefix_role is not PrefixRole.WEAK_START
        or not first.next
        or first.next.prefix_role is not PrefixRole.WEAK_END
    ):
        return False
    sentence = first.sentence
    token = sentence.find_tokens(first.prefix_begin, first.end).start
    words = sentence.words[max(token - _RESCHEDULING_WINDOW, 0) : token]
    return not first.cues.rescheduling_words.isdisjoint(map(str.lower, words))

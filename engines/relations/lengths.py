"""Periods that a length and an origin delimit: "two years from 1 May 2022", "within 30 days of the Closing Date"."""

from collections.abc import Sequence

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.intervals import (
    TimeSpan,
    get_end,
    get_start,
    is_precise,
    make_span_from_start,
    make_span_until_end,
    make_window,
)
from cas_timex.algebra.values import Duration
from cas_timex.analysis.clause import Tense, find_governing_verb
from cas_timex.ccg.lexicon import LinkKind
from cas_timex_engines.relations.cues import Cue, PrefixRole, SuffixRole
from cas_timex_engines.relations.mention import Extent, TaggedMention
from cas_timex_engines.relations.offsets import find_length, find_offset
from cas_timex_engines.relations.origins import AnchorDates, Origin
from cas_timex_engines.relations.reporting import list_reporting_periods, list_untagged_reporting_periods

_STARTS = (PrefixRole.START, PrefixRole.WEAK_START)


def find_length_periods(mentions: Sequence[TaggedMention], anchors: AnchorDates) -> list[Extent]:
    """Return the periods in which one of `mentions` states the length."""
    extents: list[Extent] = []
    for mention in mentions:
        meaning = mention.meaning
        if mention.prefix:
            extents += list_untagged_reporting_periods(mention)
        if not meaning or not (mention.type == "DURATION" or meaning.is_offset or LinkKind.PERIOD_END in mention.links):
            continue
        suffix = mention.find_suffix()
        has_end = LinkKind.PERIOD_END in mention.links or (suffix and suffix.role is SuffixRole.LENGTH_UNTIL)
        if has_end and (reporting_periods := list(list_reporting_periods(mention, suffix, anchors))):
            extents += reporting_periods
            continue
        extent = _build_offset_period(mention, anchors) if meaning.is_offset else None
        if not extent and (length := find_length(meaning, anchors.settings)):
            extent = _build_length_period(mention, length, suffix, anchors)
        if extent:
            extents.append(extent)
    return extents


def _build_offset_period(mention: TaggedMention, anchors: AnchorDates) -> Extent | None:
    """Return the period of a phrase that the resolver read as a date: "[within] 5 days after July 1"."""
    offset = find_offset(mention, anchors.get_dct(mention), anchors.settings)
    if not offset or not offset.is_origin_stated:
        return None
    role = SuffixRole.LENGTH_AFTER if offset.sign > 0 else SuffixRole.LENGTH_BEFORE
    sentence = mention.sentence
    inner_ends = (sentence.ends[token] for token in mention.tokens)
    inner_cues = (mention.cues.find_suffix(mention.text, end) for end in inner_ends if end < mention.end)
    if offset.sign > 0 and any(cue and cue.role is SuffixRole.LENGTH_FROM for cue in inner_cues):
        role = SuffixRole.LENGTH_FROM
    # "Two years from 1 May 2022" is a term, but "a week from tomorrow" and "two days after 1 May" are days.
    is_term = role is SuffixRole.LENGTH_FROM and offset.is_origin_absolute
    if mention.prefix_role not in (PrefixRole.DEADLINE, PrefixRole.LENGTH) and not is_term:
        return None
    return _attach_length(mention, offset.length, role, Origin(offset.origin, mention.end))


def _build_length_period(
    mention: TaggedMention, length: Duration, suffix: Cue[SuffixRole] | None, anchors: AnchorDates
) -> Extent | None:
    if suffix and suffix.role not in (SuffixRole.ONWARD, SuffixRole.LASTING, SuffixRole.LENGTH_UNTIL):
        origin = anchors.find_origin(mention, suffix)
        return origin and _attach_length(mention, length, suffix.role, origin)
    if mention.type != "DURATION" and mention.prefix_role is not PrefixRole.DEADLINE:
        return None
    if (start := mention.previous) and start.time and (start.prefix_role in _STARTS or start.time.unit <= DAY):
        lasting = start.find_suffix()
        if (
            lasting
            and lasting.role is SuffixRole.LASTING
            and start.find_complement(lasting)
            and is_precise(start.time, length)
        ):
            begin = start.prefix_begin if start.prefix_role in _STARTS else start.begin
            return Extent(
                begin, mention.end, make_span_from_start(get_start(start.time), length), (start, mention), start
            )
    direction = mention.meaning.anchor_direction if mention.meaning else None
    if direction in ("ENDING", "STARTING") and mention.reference:
        mentions: tuple[TaggedMention, ...] = (mention,)
        # "The next 10-14 days" extend to the end of the longer length.
        other = mention.get_linked(LinkKind.RANGE, LinkKind.LIST)
        if other and other.type == "DURATION" and other.meaning and not other.meaning.anchor_direction:
            mentions, length = (mention, other), find_length(other.meaning, anchors.settings) or length
        span = make_window(mention.reference, length, -1 if direction == "ENDING" else 1)
        return span and Extent(mention.begin, mentions[-1].end, span, mentions)
    if mention.prefix_role is PrefixRole.DEADLINE and _is_request(mention) and (dct := anchors.get_dct(mention)):
        span = make_window(dct, length, 1)
        return span and Extent(mention.prefix_begin, mention.end, span, (mention,))
    return None


def _attach_length(mention: TaggedMention, length: Duration, role: SuffixRole, origin: Origin) -> Extent | None:
    """Return the period of `length` that the cue of `role` joins to `origin`, or None if the words state none."""
    time, is_deadline = origin.time, mention.prefix_role is PrefixRole.DEADLINE
    is_filled = mention.prefix_role is PrefixRole.LENGTH or bool(mention.meaning and mention.meaning.anchor_direction)
    words = mention.list_words() if role is SuffixRole.OF else ()
    span: TimeSpan | None = None
    start_mention = end_mention = None
    if time.unit > length.unit and not mention.cues.first_words.isdisjoint(words):
        span, start_mention = make_span_from_start(get_start(time), length), origin.mention
    elif time.unit > length.unit and not mention.cues.last_words.isdisjoint(words):
        span, end_mention = make_span_until_end(get_end(time), length), origin.mention
    elif mention.prefix_role is PrefixRole.END and role is not SuffixRole.OF:
        if time.unit > DAY:
            return None
        # "No later than 10 days before the Closing Date" has no start.
        last = time._replace(start=get_start(time).move(length, -1 if role is SuffixRole.LENGTH_BEFORE else 1).instant)
        span = TimeSpan(None, get_end(last))
    elif is_deadline and role is SuffixRole.LENGTH_BEFORE:
        span, end_mention = make_window(time, length, -1), origin.mention
    elif is_deadline:
        span, start_mention = make_window(time, length, 1), origin.mention
    elif not is_precise(time, length):
        return None
    elif role is SuffixRole.LENGTH_FROM:
        span, start_mention = make_span_from_start(get_start(time), length), origin.mention
    elif role is SuffixRole.LENGTH_AFTER and is_filled:
        span, start_mention = make_span_from_start(get_end(time), length), origin.mention
    elif role is SuffixRole.LENGTH_BEFORE and is_filled:
        span, end_mention = make_span_until_end(get_start(time), length), origin.mention
    mentions = (mention, origin.mention) if origin.mention else (mention,)
    begin = mention.prefix_begin if mention.prefix_role in (PrefixRole.DEADLINE, PrefixRole.END) else mention.begin
    return span and Extent(begin, origin.end, span, mentions, start_mention, end_mention)


def _is_request(mention: TaggedMention) -> bool:
    """Return True for "Please reply within 5 days", which counts from the document's date."""
    sentence = mention.sentence
    if not mention.cues.conditions.isdisjoint(map(str.lower, sentence.words)):
        return False
    verb = find_governing_verb(sentence, mention.head)
    return verb is not None and verb.tense in (Tense.IMPERATIVE, Tense.FUTURE)

"""The reference times that a mention may count from, and the rest of its context under one hypothesis."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from msgspec import Struct

from cas_timex.algebra.calendar import DAY, DAY_SECONDS
from cas_timex.algebra.values import UNKNOWN_TIME, YEAR_FIELD, Range
from cas_timex.analysis.context_words import load_context_words
from cas_timex.analysis.time_focus import TimeFocus
from cas_timex.ccg.links import RangeLink
from cas_timex.terms.context import Context
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.ordering import find_following_day
from cas_timex_engines.resolver.state import DiscourseState, Resolution

#: Lets any anaphoric phrase stay without a date: "the prior year" in a standing clause.
GENERIC_ROLE = "generic"
#: The reference roles of each feature set. A model stores those that it was trained with, and is offered no other.
REFERENCE_ROLES = {
    "default": [
        *("last", "left", "right", "next", "next_day", "last_day", "heading", "last_quarter", "last_distant"),
        *("sentence_initial", "next_absolute", "median_absolute", GENERIC_ROLE),
    ],
    "paper": ["last"],
    "no-context": [],
}

_HALF_YEAR_SECONDS = 183 * DAY_SECONDS


class ReferenceTime(Struct, frozen=True, gc=False):
    time: Range
    #: None for the creation time, for an anchor that the caller gave, and for no reference at all.
    origin: Resolution | None
    #: Why it is offered, the first reason first.
    roles: tuple[str, ...]


NO_REFERENCE = ReferenceTime(UNKNOWN_TIME, None, ("none",))


class LinkedResolution(NamedTuple):
    #: "left" or "right".
    side: str
    link: RangeLink
    resolution: Resolution


class MentionContext(Struct, frozen=True, gc=False):
    """All that the derivations of a mention and their features take from the values of other mentions."""

    references: tuple[ReferenceTime, ...] = ()
    linked: tuple[LinkedResolution, ...] = ()
    last: Resolution | None = None
    #: The date of each named anchor that a reading counts from.
    anchors: tuple[tuple[str, ReferenceTime], ...] = ()
    #: Whether the last point or set of the same sentence was "dated" or "generic"; "none" if there is none.
    sentence_mode: str = "none"


def build_context(
    mention: Mention, state: DiscourseState, discourse: Discourse, roles: Container[str]
) -> MentionContext:
    """Return the context of `mention` in `state`, with the reference times that have one of `roles`."""
    linked: tuple[LinkedResolution, ...] = ()
    for side, neighbour in ("left", mention.left), ("right", mention.right):
        if neighbour:
            linked += (LinkedResolution(side, neighbour.link, state.find_resolution(neighbour.mention)),)
    meanings = [reading.meaning for reading in mention.readings]
    if len(meanings) < 2 and not any(m.uses_reference or m.anchor_direction or m.anchor_name for m in meanings):
        return MentionContext(linked=linked)
    # A quoted message was written before the text that precedes it, so it cannot refer to that text.
    history = [resolution for resolution in state.history if resolution.mention.message is mention.message]
    references: tuple[ReferenceTime, ...] = ()
    if any(meaning.uses_reference for meaning in meanings):
        offers = [
            (other, role) for other, role in _offer_references(mention, state, history, discourse) if role in roles
        ]
        references = _merge_references(mention, offers, discourse)
    names = dict.fromkeys(meaning.anchor_name for meaning in meanings if meaning.anchor_name)
    anchors = tuple((name, _find_anchor(name, state, discourse)) for name in names)
    return MentionContext(
        references, linked, history[0] if history else None, anchors, _classify_sentence(mention, state)
    )


def _classify_sentence(mention: Mention, state: DiscourseState) -> str:
    for other in state.recent:
        if other.mention.sentence is not mention.sentence:
            break
        if (time := other.time) or other.recurrence:
            return "dated" if time and not time.unknown & YEAR_FIELD else "generic"
    return "none"


def _offer_references(
    mention: Mention, state: DiscourseState, history: list[Resolution], discourse: Discourse
) -> Iterator[tuple[Resolution | None, str]]:
    yield history[0] if history else None, "last"
    for side, neighbour in ("left", mention.left), ("right", mention.right):
        yield neighbour and state.find_resolution(neighbour.mention), side
    following = None if mention.right else mention.next
    comparisons = load_context_words(discourse.language).comparison_prepositions
    if following and following.sentence is mention.sentence and following.word_before not in comparisons:
        yield _resolve_without_context(following, state), "next"
    if following_day := find_following_day(mention):
        yield state.find_resolution(following_day), "next_day"
    times = [(resolution, resolution.time) for resolution in history if resolution.time]
    yield next((resolution for resolution, time in times if time.unit <= DAY), None), "last_day"
    if state.heading and state.heading.mention.message is mention.message:
        yield state.heading, "heading"
    yield state.quarter, "last_quarter"
    if times and discourse.time_focus is not TimeFocus.PRESENT:
        latest = times[0][1].start
        yield (
            next((other for other, time in times if abs(time.start - latest) > _HALF_YEAR_SECONDS), None),
            "last_distant",
        )
        yield state.sentence_initial, "sentence_initial"
    if discourse.time_focus.is_narrative:
        nearby = discourse.find_nearby_absolute_times(mention)
        yield nearby.next, "next_absolute"
        yield nearby.median, "median_absolute"


def _resolve_without_context(mention: Mention, state: DiscourseState) -> Resolution:
    """A phrase such as "last year" has a value before it is resolved, since it depends on the creation time alone."""
    resolution = state.find_resolution(mention)
    meaning = mention.readings[0].meaning if mention.readings else None
    if resolution.time or not meaning or meaning.uses_reference or meaning.is_offset or not meaning.uses_dct:
        return resolution
    value = meaning.resolve(Context(mention.dct, mention.dct))
    return Resolution(mention, value, source="dct") if isinstance(value, Range) and not value.unknown else resolution


def _merge_references(
    mention: Mention, offers: list[tuple[Resolution | None, str]], discourse: Discourse
) -> tuple[ReferenceTime, ...]:
    """Return the creation time, and one reference for each distinct time in `offers`."""
    by_time: dict[Range, ReferenceTime] = {}
    for origin, role in offers:
        if origin and origin.time:
            earlier = by_time.get(origin.time) or ReferenceTime(origin.time, origin, ())
            by_time[origin.time] = ReferenceTime(earlier.time, earlier.origin, (*earlier.roles, role))
    # A bare number in a range is a time only through the other end.
    linked = [other for other in by_time.values() if "left" in other.roles or "right" in other.roles]
    if linked and discourse.text[mention.begin : mention.end].isdecimal():
        return tuple(linked)
    return ReferenceTime(mention.dct, None, ("dct",)), *by_time.values()


def _find_anchor(name: str, state: DiscourseState, discourse: Discourse) -> ReferenceTime:
    """The order of precedence is the caller's date, the latest earlier definition, and a later definition."""
    if time := discourse.get_given_anchor(name):
        return ReferenceTime(time, None, ("anchor",))
    origin = dict(state.anchors).get(name) or discourse.absolute_anchors.get(name)
    return ReferenceTime(origin.time, origin, ("anchor",)) if origin and origin.time else NO_REFERENCE

"""What the other end of a range, or the neighbour in a list, implies: "Thursday" in "every Monday and Thursday"."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress

from cas_timex.algebra.anchoring import find_nearest_member
from cas_timex.algebra.calendar import DAY, DAY_SECONDS, HOUR, HOUR_SECONDS
from cas_timex.algebra.values import FIELDS, Duration, ImpossibleError, Range, Recurrence, RecurringRange
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.ccg.readings import Reading
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.resolver.derivations import Derivation
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.references import NO_REFERENCE, MentionContext, ReferenceTime
from cas_timex_engines.resolver.state import Resolution

_LINK_NAMES = {LinkKind.TIME_AFTER_DAY: "link day", LinkKind.LIST: "link list"}
_GAP_EDGES = [
    *(hours * HOUR_SECONDS for hours in (0, 3, 6, 12)),
    *(days * DAY_SECONDS for days in (1, 3, 7, 32, 184, 366)),
]


def derive_shared_recurrences(mention: Mention, context: MentionContext) -> list[Derivation]:
    """Return the values of `mention` if it is linked to a set and can recur as that does."""
    return [
        derivation
        for side, _, other in context.linked
        if other.recurrence
        for reading in mention.readings
        for derivation in _derive_recurrence(reading, side, other, other.recurrence)
    ]


def _derive_recurrence(reading: Reading, side: str, other: Resolution, recurrence: Recurrence) -> Iterator[Derivation]:
    own, pattern = reading.meaning.example, recurrence.of
    if isinstance(pattern, Duration):
        if isinstance(own, Duration) and other.mention.readings and other.mention.readings[0].has_elided_words:
            yield Derivation(reading, recurrence._replace(of=own))
    elif isinstance(own, RecurringRange) and (own.cycle is DAY or pattern.unknown == FIELDS[own.cycle]):
        # After "Monday to Friday", the hours are every day's rather than Friday's.
        is_daily = own.cycle is DAY and pattern.unit is DAY and other.mention.left is not None
        reference = NO_REFERENCE if is_daily else ReferenceTime(pattern, other, (side,))
        with suppress(ImpossibleError):
            value = find_nearest_member(own, reference.time, 1 if side == "left" else -1)
            yield Derivation(reading, recurrence._replace(of=value), reference)


def extract_link_features(context: MentionContext, derivation: Derivation) -> Iterator[FeatureGroup]:
    """Yield whether the value is of the same kind as the linked ones, and how far it lies from them."""
    value = derivation.time
    gap: int | None
    for side, link, other in context.linked:
        name = _LINK_NAMES.get(link.kind, "link range")
        if other.time:
            yield name, (f"dated, recurs={isinstance(derivation.value, Recurrence)}",)
        if not value:
            continue
        other_time = other.time or (other.recurrence and other.recurrence.of)
        if isinstance(other_time, Range):
            unit, other_unit = max(value.unit, HOUR), max(other_time.unit, HOUR)
            same_fields = f"same_unknown={bool(value.unknown) == bool(other_time.unknown)}"
            yield name, (f"same_unit={unit is other_unit}", f"{unit.name} beside {other_unit.name}", same_fields)
            gap = value.start - other_time.start if side == "left" else other_time.start - value.start
        elif (gap := _compute_gap_to_clock_time(value, side, other.mention)) is None:
            continue
        bucket = "reversed" if gap < 0 else str(bisect_left(_GAP_EDGES, gap))
        if link.kind is not LinkKind.TIME_AFTER_DAY:
            yield "link", (bucket,)
        yield name, (bucket, f"{bucket} {value.unit.name}")


def _compute_gap_to_clock_time(value: Range, side: str, other: Mention) -> int | None:
    """Return the seconds to the nearest time of day that the unresolved `other` may be: an hour in "2-3 pm"."""
    step = -1 if side == "left" else 1
    gaps = [
        step * (time.start - value.start) % DAY_SECONDS
        for reading in other.readings
        if isinstance(clock := reading.meaning.example, RecurringRange) and clock.cycle is DAY and clock.unit <= HOUR
        for time in clock.members(0)
    ]
    return min(gaps, default=None) if value.unit <= HOUR else None

"""Operations relative to a reference time. Fields that the reference does not determine are unknown in the result."""

from cas_timex.algebra import durations
from cas_timex.algebra.calendar import CENTURY, DAY, HOUR, MINUTE, MONTHS_IN, TIMEOFDAY, WEEKEND, Unit, get_unit_index
from cas_timex.algebra.sequences import make_part_of_year
from cas_timex.algebra.values import (
    FIELDS,
    OWN_FIELD,
    UNKNOWN_TIME,
    Duration,
    ImpossibleError,
    Range,
    Recurrence,
    RecurringRange,
    Time,
    get_enclosing_range,
)

# Enough to find a leap day, or a Friday the 31st.
_MAX_SEARCHED_CYCLES = 30


def _mark_unknown_fields(member: Range, sequence: RecurringRange, reference: Range) -> Range:
    # A two-digit year needs no reference for its century: that of UNKNOWN_TIME is the default.
    if sequence.cycle is CENTURY and sequence.unit is not CENTURY:
        return member
    unknown = FIELDS[sequence.cycle] & ~reference.known
    return member._replace(unknown=unknown | sequence.floating) if unknown else member


def find_member_in_cycle(sequence: Time, reference: Range, step: int) -> Range:
    """Return the member in the cycle `step` cycles after that of `reference`: at 2024-03-13, next Friday is 03-22."""
    if isinstance(sequence, Range):
        raise ImpossibleError
    index = get_unit_index(sequence.cycle, reference.pivot)
    # In January, this winter is the one that began in the year before.
    if sequence.unit is Unit.SEASON and reference.unit < Unit.YEAR:
        index -= any(member.end > reference.start for member in sequence.members(index - 1))
    members = sequence.members(index + step)
    if not members:
        raise ImpossibleError
    started_members = [member for member in members if member.start <= reference.start]
    return _mark_unknown_fields(started_members[-1] if started_members else members[0], sequence, reference)


def find_nearest_member(sequence: Time, reference: Range, step: int, is_strict: bool = False) -> Range:
    """Return the nearest member after (`step` 1) or before (-1) `reference`. `is_strict` excludes overlapping ones."""
    if isinstance(sequence, Range):
        raise ImpossibleError
    start, end = reference.start, reference.end
    # A night or a winter extends into the next cycle.
    first = get_unit_index(sequence.cycle, reference.pivot) - (step > 0 and sequence.unit in (TIMEOFDAY, Unit.SEASON))
    for index in range(first, first + step * _MAX_SEARCHED_CYCLES, step):
        for member in sequence.members(index)[::step]:
            if step > 0:
                is_match = member.start >= end if is_strict else member.start >= start or member.end > start
            else:
                is_match = member.end <= start if is_strict else member.start < end
            if is_match:
                return _mark_unknown_fields(member, sequence, reference)
    raise ImpossibleError


def make_same_part_of_year(sequence: Time, reference: Range) -> RecurringRange:
    """Return the quarter, month and so on of `reference` in every year: "the 1988 quarter" in a third quarter."""
    member = find_member_in_cycle(sequence, reference, 0)
    if not Unit.MONTH <= member.unit < Unit.YEAR or member.unknown:
        raise ImpossibleError
    return make_part_of_year(
        member.unit, get_unit_index(member.unit, member.start) % (12 // MONTHS_IN[member.unit]) + 1
    )


def shift_range(origin: Range, delta: Duration, unit: Unit) -> Range:
    """Return the range of `unit` at `delta` from `origin`: 2024-03-13 shifted by -1 year is 2023, or 2023-03."""
    if unit is TIMEOFDAY or delta.unit in (TIMEOFDAY, WEEKEND):
        raise ImpossibleError
    # Two days after "June" is some day in June, so count from its middle.
    # A clock time is shifted from its start.
    instant = (origin.start + origin.end) // 2 if origin.unit > max(delta.unit, HOUR) else origin.pivot
    unknown = FIELDS[unit] & (origin.unknown | ~FIELDS[origin.unit])
    if durations.is_vague(delta):
        unknown |= FIELDS[unit] & ~(OWN_FIELD[delta.unit] - 1)
    shifted = get_enclosing_range(unit, durations.add_to_instant(instant, delta), unknown)
    return shifted._replace(zone=origin.zone) if origin.zone and unit <= HOUR else shifted


def shift_with_origin_precision(origin: Range, delta: Duration) -> Range:
    """Return `origin`, a time that the phrase itself names, shifted by `delta` and with the precision of `origin`."""
    unit = (
        get_shift_granularity(origin, delta, uses_origin_granularity=True)
        if delta.unit <= HOUR
        else max(origin.unit, DAY)
    )
    return shift_range(origin, delta, min(unit, delta.unit))


def get_shift_granularity(origin: Range, delta: Duration, uses_origin_granularity: bool) -> Unit:
    """Return the unit of `temp_d`. "Days ago" is never precise to the minute, nor "years ago" to the day."""
    if delta.unit <= HOUR:
        return min(delta.unit, MINUTE) if origin.unit <= HOUR else HOUR
    if not uses_origin_granularity:
        return min(delta.unit, Unit.YEAR)
    return max(origin.unit, DAY if delta.unit < Unit.MONTH else Unit.MONTH if delta.unit <= Unit.YEAR else Unit.YEAR)


def make_recurrence(sequence: Time) -> Recurrence:
    """Return `sequence` as a set: a pattern such as XXXX-WXX-1, or its period if it has every range of its unit."""
    if isinstance(sequence, Range):
        raise ImpossibleError
    if sequence.unit is sequence.cycle:
        return durations.make_periodic_recurrence(durations.make_unit_duration(sequence.unit))
    return Recurrence(find_nearest_member(sequence, UNKNOWN_TIME, 1), "EVERY")

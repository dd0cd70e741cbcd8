"""Deriving one sequence from another: intersection, selection by rank, and mapping each member.

A range is treated as a sequence of one member.
"""

from collections.abc import Callable

from cas_timex.algebra import durations
from cas_timex.algebra.calendar import (
    DAY,
    DAY_SECONDS,
    HOUR,
    HOUR_SECONDS,
    MINUTE,
    MONTH,
    MONTHS_IN,
    SECOND,
    TIMEOFDAY,
    WEEK,
    WEEKEND,
    YEAR,
    Unit,
    get_unit_index,
    get_unit_start,
)
from cas_timex.algebra.sequences import make_day_of_month, make_part_of_year, make_unit_sequence
from cas_timex.algebra.values import (
    DAY_FIELD,
    WEEK_FIELD,
    Duration,
    ImpossibleError,
    KindMismatchError,
    Range,
    RecurringRange,
    Time,
    get_enclosing_range,
    require_integer_in_range,
)

# No phrase selects one of more members than a year has days.
_MAX_CYCLES = 370
# The cycle of an ordinal such as "the third day", if the phrase states none.
_DEFAULT_CYCLE = {SECOND: MINUTE, MINUTE: HOUR, HOUR: DAY, TIMEOFDAY: DAY, DAY: MONTH, WEEKEND: MONTH}


def _narrow_members(outer: Time, unit: Unit, select_ranges: Callable[[Range], list[Range]], floating: int = 0) -> Time:
    """Return the ranges that `select_ranges` gives for each member of `outer`. For a single range it must give one."""
    if isinstance(outer, RecurringRange):
        members = outer.members
        return RecurringRange(
            unit,
            outer.cycle,
            lambda index: [part for member in members(index) for part in select_ranges(member)],
            outer.floating | floating,
        )
    selected = select_ranges(outer)
    if len(selected) != 1:
        raise ImpossibleError
    return selected[0]._replace(unknown=outer.unknown | floating) if outer.unknown else selected[0]


def _list_contained_members(inner: RecurringRange, outer: Range) -> list[Range]:
    if inner.cycle is outer.unit:
        return inner.members(get_unit_index(outer.unit, outer.start))
    start, end = outer.start, outer.end
    if outer.part:
        start, end = (start - start % DAY_SECONDS + hour * HOUR_SECONDS for hour in outer.part.extended_hours)
    first, last = get_unit_index(inner.cycle, start), get_unit_index(inner.cycle, end - 1)
    if last - first > _MAX_CYCLES:
        raise ImpossibleError
    return [
        member for index in range(first, last + 1) for member in inner.members(index) if start <= member.pivot < end
    ]


def intersect_times(first: Time, second: Time) -> Time:
    """Return the members of the finer sequence that lie in the coarser one: June and the 28th give 28 June."""
    inner, outer = sorted((first, second), key=lambda time: (time.unit, getattr(time, "cycle", len(Unit))))
    if not isinstance(inner, RecurringRange):
        raise ImpossibleError
    return _narrow_members(outer, inner.unit, lambda member: _list_contained_members(inner, member), inner.floating)


def intersect_adjacent_units(inner: Time, outer: Time) -> Time:
    """Intersect `inner` with `outer`, whose unit must be the cycle of `inner`: a Friday's week, a month's year."""
    if not isinstance(inner, RecurringRange) or inner.unit >= outer.unit:
        raise KindMismatchError
    if inner.cycle is not {TIMEOFDAY: DAY, WEEKEND: WEEK}.get(outer.unit, outer.unit):
        raise KindMismatchError
    return intersect_times(inner, outer)


def select_nth_member(number: float, inner: Time, outer: Time | None = None) -> Time:
    """Return member `number` of `inner` in each member of `outer`; -1 is the last. Years count from the epoch."""
    if not isinstance(inner, RecurringRange):
        raise ImpossibleError
    unit = inner.unit
    if outer is None:
        if unit >= YEAR:
            index = require_integer_in_range(number, int(unit is YEAR), 9999 * 12 // MONTHS_IN[unit])
            return Range(unit, get_unit_start(unit, index))
        outer = make_unit_sequence(_DEFAULT_CYCLE.get(unit, YEAR))
    rank = require_integer_in_range(number, -_MAX_CYCLES, _MAX_CYCLES)
    if not rank or outer.unit <= unit:
        raise ImpossibleError
    # Weeks cross the boundaries of months and years; other units partition them, and need not be listed.
    crosses_boundaries = inner.cycle is WEEK and outer.unit > WEEK
    is_partition = inner is make_unit_sequence(unit) and unit not in (TIMEOFDAY, WEEKEND, WEEK, Unit.SEASON)

    def select_ranges(member: Range) -> list[Range]:
        position = rank - (rank > 0)
        if is_partition:
            indexes = range(get_unit_index(unit, member.start), get_unit_index(unit, member.end - 1) + 1)
            return inner.members(indexes[position]) if abs(rank) <= len(indexes) else []
        inner_members = _list_contained_members(inner, member)
        return [inner_members[position]] if abs(rank) <= len(inner_members) else []

    is_floating = rank < 0 or (crosses_boundaries and not (unit is WEEK and outer.unit is YEAR))
    return _narrow_members(outer, unit, select_ranges, WEEK_FIELD | DAY_FIELD if is_floating else 0)


def make_month_day(month: float, day: float) -> Time:
    return intersect_times(make_day_of_month(day), make_part_of_year(MONTH, month))


def shift_members(time: Time, duration: Duration) -> Time:
    """Return each member of `time` shifted by `duration`: Good Friday is Easter moved by -2 days."""
    return _narrow_members(
        time, time.unit, lambda member: [member._replace(start=durations.add_to_instant(member.start, duration))]
    )


def make_enclosing_sequence(unit: Duration, time: Time) -> Time:
    """Return the week, month and so on of each member. A Monday or Tuesday holiday's weekend is the one before it."""
    coarser = unit.unit
    if coarser <= time.unit:
        raise ImpossibleError
    lookback_seconds = 2 * DAY_SECONDS if coarser is WEEKEND else 0
    floating = WEEK_FIELD if coarser in (WEEK, WEEKEND) else 0
    return _narrow_members(
        time, coarser, lambda member: [get_enclosing_range(coarser, member.pivot - lookback_seconds)], floating
    )


def attach_zone(zone: str, time: Time) -> Time:
    if time.unit > HOUR:
        raise ImpossibleError
    return _narrow_members(time, time.unit, lambda member: [member._replace(zone=member.zone or zone)])

"""RFC 5545 recurrence rules, derived from the members of a sequence and the length of a period."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cas_timex.algebra.calendar import (
    DAY,
    DAY_SECONDS,
    HOUR,
    HOUR_SECONDS,
    MINUTE,
    MONTH,
    MONTHS_IN,
    SECOND,
    SECONDS_IN,
    WEEK,
    WEEKEND,
    YEAR,
    Unit,
    advance_instant,
    get_unit_index,
    get_unit_start,
    to_instant,
    to_year_month_day,
)
from cas_timex.algebra.values import Duration, Range, RecurringRange

_FREQUENCIES = {
    YEAR: "YEARLY",
    MONTH: "MONTHLY",
    WEEK: "WEEKLY",
    DAY: "DAILY",
    HOUR: "HOURLY",
    MINUTE: "MINUTELY",
    SECOND: "SECONDLY",
}
_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_WORKDAYS = tuple(range(5))
# In 28 cycles of a month or more, a date falls on each weekday, so a pattern that holds in all is no coincidence.
_SAMPLE_START, _SAMPLE_CYCLE_COUNT = to_instant(2020), 28


class Rule(NamedTuple):
    """The parts of a recurrence rule. Monday is weekday 0, and a negative day or rank counts from the month's end."""

    unit: Unit
    interval: int = 1
    months: tuple[int, ...] = ()
    month_day: int = 0
    weekdays: tuple[int, ...] = ()
    #: Which of the month's `weekdays` is meant; 0 for all.
    rank: int = 0
    #: Seconds since midnight.
    time: int | None = None
    occurrence_count: int = 0
    #: The first instant at which it no longer applies.
    end: int | None = None

    def format(self) -> str:
        """Return the rule without the "RRULE:" prefix. UNTIL is in local time."""
        is_ranked_day = self.rank and len(self.weekdays) == 1
        has_time, day_rank = self.time is not None, self.rank if is_ranked_day else ""
        hour, second_of_hour = divmod(self.time or 0, HOUR_SECONDS)
        parts: dict[str, object] = {
            "FREQ": _FREQUENCIES[self.unit],
            "INTERVAL": self.interval > 1 and self.interval,
            "BYMONTH": ",".join(map(str, self.months)),
            "BYMONTHDAY": self.month_day,
            "BYDAY": ",".join(f"{day_rank}{_DAY_CODES[day]}" for day in self.weekdays),
            "BYSETPOS": not is_ranked_day and self.rank,
            "BYHOUR": has_time and str(hour),
            "BYMINUTE": has_time and str(second_of_hour // 60),
            "BYSECOND": second_of_hour % 60,
            "COUNT": self.occurrence_count,
            "UNTIL": self.end and _format_until(self.end, has_time or self.unit < DAY),
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    def limit_length(self, length: Duration) -> Rule:
        """Return the rule with the count of its occurrences in `length`, if that does not depend on the start."""
        measured, period = _measure_duration(length), _measure_duration(Duration(((self.interval, self.unit),)))
        if not (measured and period) or length.is_business or self.months or measured[1] is not period[1]:
            return self
        cycle_count, remainder = divmod(measured[0], period[0])
        return (
            self
            if remainder
            else self._replace(occurrence_count=cycle_count * (1 if self.rank else len(self.weekdays) or 1))
        )


def _format_until(end: int, has_time: bool) -> str:
    # UNTIL is inclusive, and an occurrence at a stated time of day is still within it.
    last = end if end % DAY_SECONDS else end - 1
    year, month, day = to_year_month_day(last)
    minutes, second = divmod(last % DAY_SECONDS, 60)
    return f"{year:04}{month:02}{day:02}" + (f"T{minutes // 60:02}{minutes % 60:02}{second:02}" if has_time else "")


def _measure_duration(duration: Duration) -> tuple[int, Unit] | None:
    """Return `duration` as a positive whole number of months or of seconds, with MONTH or SECOND, or None."""
    for sizes, base in ((MONTHS_IN, MONTH), (SECONDS_IN, SECOND)):
        if duration.parts and all(amount and unit in sizes for amount, unit in duration.parts):
            total = sum((amount or 0) * sizes[unit] for amount, unit in duration.parts)
            return (int(total), base) if total >= 1 and total == int(total) else None
    return None


def make_periodic_rule(period: Duration) -> Rule | None:
    """Return the rule that repeats after `period`, or None if no rule can: "every few days", "every 1.5 months"."""
    if not (measured := _measure_duration(period)):
        return None
    total, base = measured
    if period.is_business:
        return Rule(WEEK, weekdays=_WORKDAYS) if total == DAY_SECONDS else None
    if period.unit is WEEKEND:
        return Rule(WEEK, total // SECONDS_IN[WEEKEND], weekdays=(5, 6))
    sizes, largest = (MONTHS_IN, YEAR if period.unit >= YEAR else MONTH) if base is MONTH else (SECONDS_IN, period.unit)
    unit = next(unit for unit in _FREQUENCIES if unit in sizes and unit <= largest and not total % sizes[unit])
    return Rule(unit, total // sizes[unit])


def make_schedule_rule(schedule: RecurringRange, month_offset: int = 0) -> Rule | None:
    """Return the rule that gives the members of `schedule`, or None if no rule does, as for Easter.

    A member longer than a weekend is represented by its first month. `month_offset` is added to each month.
    """
    first_index = get_unit_index(schedule.cycle, _SAMPLE_START)
    cycle_count = 1 if schedule.cycle <= WEEK else _SAMPLE_CYCLE_COUNT
    cycles = [schedule.members(first_index + offset) for offset in range(cycle_count)]
    members = [member for cycle in cycles for member in cycle]
    times = set(map(get_time_of_day, members))
    if len(times) != 1 or schedule.cycle < DAY or schedule.cycle > YEAR:
        return None
    if schedule.cycle is DAY:
        return Rule(DAY, time=times.pop())
    if schedule.cycle is WEEK:
        weekdays = (5, 6) if schedule.unit is WEEKEND else tuple(sorted(set(map(_get_weekday, members))))
        return Rule(WEEK, weekdays=weekdays, time=times.pop())
    rule = _find_day_pattern(members) if schedule.unit <= DAY else Rule(MONTH) if schedule.unit >= MONTH else None
    months = {(to_year_month_day(member.start)[1] - 1 + month_offset) % 12 + 1 for member in members}
    if rule is None or max(map(len, cycles)) > 1 or len(months) > 12 // MONTHS_IN[schedule.cycle]:
        return None
    if month_offset and rule.month_day >= 30:
        # The end of a fiscal period is the end of a month of another length.
        rule = rule._replace(month_day=-1)
    unit = YEAR if schedule.cycle is YEAR else MONTH
    return rule._replace(unit=unit, months=() if schedule.cycle is MONTH else tuple(sorted(months)), time=times.pop())


def get_time_of_day(time: Range) -> int | None:
    """Return the seconds since midnight of a clock time, and None for any other range."""
    return time.start % DAY_SECONDS if time.unit <= HOUR else None


def _get_weekday(time: Range) -> int:
    return time.start // DAY_SECONDS % 7


def _find_day_pattern(members: Sequence[Range]) -> Rule | None:
    """Return the monthly rule that selects the day of each of `members` in its month."""
    weekdays = tuple(sorted(set(map(_get_weekday, members))))
    if len(weekdays) == 1:
        rank = _find_common_rank(members, weekdays.__contains__)
        return Rule(MONTH, weekdays=weekdays, rank=rank) if rank else None
    if day := _find_common_rank(members, lambda _: True):
        return Rule(MONTH, month_day=day)
    rank = _find_common_rank(members, _WORKDAYS.__contains__) if max(weekdays) in _WORKDAYS else 0
    return Rule(MONTH, weekdays=_WORKDAYS, rank=rank) if rank else None


def _find_common_rank(members: Sequence[Range], counts_weekday: Callable[[int], bool]) -> int:
    """Return the rank that all `members` have among the counted days of their month, from either end, or 0."""
    forward, backward = set(), set()
    for member in members:
        month_start = get_unit_start(MONTH, get_unit_index(MONTH, member.start))
        days = range(month_start // DAY_SECONDS, advance_instant(month_start, 1, MONTH) // DAY_SECONDS)
        counted = [day for day in days if counts_weekday(day % 7)]
        index = counted.index(member.start // DAY_SECONDS)
        forward.add(index + 1)
        backward.add(index - len(counted))
    return next((ranks.pop() for ranks in (forward, backward) if len(ranks) == 1), 0)

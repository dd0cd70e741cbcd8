"""The values that time expressions denote."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from cas_timex.algebra import calendar
from cas_timex.algebra.calendar import DAY_SECONDS, HOUR_SECONDS, WEEK, Unit


class ImpossibleError(ValueError):
    """The meaning denotes no time, like Monday intersected with Tuesday."""


class KindMismatchError(ImpossibleError):
    """The units and cycles of the operands rule out a result, whatever their positions on the calendar are."""


# The fields of a value, as bits of the mask `Range.unknown`.
CENTURY_FIELD, DECADE_FIELD, YEAR_FIELD, SEASON_FIELD, MONTH_FIELD, WEEK_FIELD, DAY_FIELD, TIME_FIELD = (
    1 << bit for bit in range(8)
)
#: The last field that is needed to name a range of each unit.
OWN_FIELD = {
    **dict.fromkeys((Unit.SECOND, Unit.MINUTE, Unit.HOUR, Unit.TIMEOFDAY), TIME_FIELD),
    Unit.DAY: DAY_FIELD,
    **dict.fromkeys((Unit.WEEKEND, Unit.WEEK), WEEK_FIELD),
    Unit.MONTH: MONTH_FIELD,
    **dict.fromkeys((Unit.SEASON, Unit.QUARTER, Unit.HALF), SEASON_FIELD),
    Unit.YEAR: YEAR_FIELD,
    Unit.DECADE: DECADE_FIELD,
    **dict.fromkeys((Unit.CENTURY, Unit.MILLENNIUM), CENTURY_FIELD),
}
#: All the fields that are needed to name a range of each unit.
FIELDS = {unit: 2 * field - 1 for unit, field in OWN_FIELD.items()}


class PartOfDay(NamedTuple):
    code: str
    #: The hours that it covers, counted from the midnight that starts its day.
    hours: tuple[int, int]
    #: The hours of the clock times that it may qualify, as in "two in the morning".
    extended_hours: tuple[int, int]


PARTS_OF_DAY = {
    "morning": PartOfDay("MO", (6, 12), (0, 12)),
    "midday": PartOfDay("MI", (11, 14), (11, 15)),
    "afternoon": PartOfDay("AF", (12, 18), (12, 19)),
    "evening": PartOfDay("EV", (18, 21), (16, 24)),
    "night": PartOfDay("NI", (21, 30), (18, 30)),
    "daytime": PartOfDay("DT", (6, 18), (7, 19)),
}


class Duration(NamedTuple):
    """Amounts of units, coarsest first. An amount of None is unknown ("several days"); no parts is "a while"."""

    parts: tuple[tuple[float | None, Unit], ...]
    #: True if its days are business days.
    is_business: bool = False
    #: The country whose public holidays are no business days, if any.
    holiday_country: str | None = None

    @property
    def unit(self) -> Unit:
        """The granularity: the finest unit."""
        if not self.parts:
            raise ImpossibleError
        return self.parts[-1][1]


class Range(NamedTuple):
    """One second, day, week, year and so on. With `unknown` fields, `start` is only a placeholder."""

    unit: Unit
    start: int
    unknown: int = 0
    part: PartOfDay | None = None
    #: "Z" or "+02:00" where ISO 8601 was written; otherwise a named zone, as "UTC-05:00" or "America/New_York".
    zone: str | None = None

    @property
    def end(self) -> int:
        """The first instant after the range."""
        if self.part:
            return self.start + (self.part.hours[1] - self.part.hours[0]) * HOUR_SECONDS
        return calendar.advance_instant(self.start, 1, self.unit)

    @property
    def pivot(self) -> int:
        """The instant that decides which month or year the range is in: for a week its Thursday, as in ISO 8601."""
        return self.start + 3 * DAY_SECONDS if self.unit is WEEK else self.start

    @property
    def known(self) -> int:
        return FIELDS[self.unit] & ~self.unknown


@dataclass(frozen=True, slots=True)
class RecurringRange:
    """Ranges of one unit that recur in a cycle: Fridays in weeks, 28 June in years."""

    unit: Unit
    cycle: Unit
    #: The members in the cycle with a given index, in order.
    members: Callable[[int], list[Range]]
    #: The fields that vary from cycle to cycle, such as the day of Thanksgiving.
    floating: int = 0


class VagueReference(Enum):
    """An approximate time, relative to the reference time."""

    PRESENT = "PRESENT_REF"
    PAST = "PAST_REF"
    FUTURE = "FUTURE_REF"


class Recurrence(NamedTuple):
    """A TIMEX3 set: a period ("every two weeks") or a pattern ("every Monday")."""

    of: Duration | Range
    quant: str | None = None
    freq: str | None = None


Time = Range | RecurringRange
Value = Duration | Range | VagueReference | Recurrence

#: The reference time of a document that has none. Two-digit years fall in the century around its `start`.
UNKNOWN_TIME = Range(Unit.DAY, calendar.to_instant(2020, 7, 15), unknown=FIELDS[Unit.SECOND])


def get_enclosing_range(unit: Unit, instant: int, unknown: int = 0) -> Range:
    """Return the range of `unit` that contains `instant`."""
    return Range(unit, calendar.get_unit_start(unit, calendar.get_unit_index(unit, instant)), unknown)


def require_integer_in_range(number: float, low: int, high: int) -> int:
    """Return `number` if it is an integer from `low` to `high`, and else raise ImpossibleError."""
    if not low <= number <= high or number != int(number):
        raise ImpossibleError
    return int(number)

"""Half-open time intervals, and their construction from ranges and durations."""

from typing import NamedTuple

from cas_timex.algebra.calendar import DAY, DAY_SECONDS, HOUR, MONTH, SECOND, to_year_month_day
from cas_timex.algebra.durations import add_to_instant, multiply_duration
from cas_timex.algebra.formatting import format_interval
from cas_timex.algebra.values import Duration, Range, get_enclosing_range


class Boundary(NamedTuple):
    """An instant in local time."""

    instant: int
    #: True if it comes from a time of day, and not from a whole day, month or year.
    has_time: bool = False
    zone: str | None = None

    def move(self, length: Duration, sign: int) -> Boundary:
        """Return the boundary `length` later (`sign` 1) or earlier (-1)."""
        instant = add_to_instant(self.instant, length if sign > 0 else multiply_duration(-1, length))
        return Boundary(instant, self.has_time or length.unit < DAY or bool(instant % DAY_SECONDS), self.zone)


class TimeSpan(NamedTuple):
    """The instants from `start` up to, but without, `end`. None is an open end."""

    start: Boundary | None
    end: Boundary | None

    @property
    def is_empty(self) -> bool:
        """True if it does not end after it starts. Boundaries in different zones are not compared."""
        start, end = self
        if start is None or end is None or (start.zone and end.zone and start.zone != end.zone):
            return False
        return end.instant <= start.instant

    def format_bounds(self) -> tuple[str | None, str | None]:
        """Return both boundaries in ISO 8601. If one has a time of day or a zone, the other gets it too."""
        unit = SECOND if any(side and side.has_time for side in self) else DAY
        zone = next((side.zone for side in self if side and side.zone), None)
        start, end = (side and format_interval(Range(unit, side.instant, zone=side.zone or zone)) for side in self)
        return start and start[0], end and end[0]


def get_start(time: Range) -> Boundary:
    return Boundary(time.start, time.unit < DAY, time.zone)


def get_end(time: Range) -> Boundary:
    """Return the end of a span that runs through `time`: the day after 30 June, but 13:00 for "1 pm"."""
    return Boundary(time.start if time.unit <= HOUR else time.end, time.unit < DAY, time.zone)


def make_span_from_start(start: Boundary, length: Duration) -> TimeSpan:
    """Return the span of `length` that begins at `start`. Two years from 2022-05-01 end before 2024-05-01."""
    if length.is_business:
        # The first day counts, so count from the day before and end after the last business day.
        last_day = add_to_instant(start.instant - DAY_SECONDS, length)
        return TimeSpan(start, start._replace(instant=last_day + DAY_SECONDS))
    return TimeSpan(start, _move_past_short_month(start, length, 1))


def make_span_until_end(end: Boundary, length: Duration) -> TimeSpan:
    """Return the span of `length` that stops at `end`. Nine months before 2023-10-01 begin on 2023-01-01."""
    return TimeSpan(_move_past_short_month(end, length, -1), end)


def _move_past_short_month(boundary: Boundary, length: Duration, sign: int) -> Boundary:
    """Move `boundary`, to the first of the next month if its day does not exist: a month from 31 January ends there."""
    moved = boundary.move(length, sign)
    is_clamped = length.unit >= MONTH and to_year_month_day(moved.instant)[2] < to_year_month_day(boundary.instant)[2]
    return moved._replace(instant=moved.instant + DAY_SECONDS) if is_clamped else moved


def make_window(origin: Range, length: Duration, sign: int) -> TimeSpan | None:
    """Return the times within `length` after (`sign` 1) or before (-1) `origin`; None if `origin` is too coarse.

    A day belongs to its own window, as does the day at the distance `length`: 30 days of 1 March run through 31 March.
    """
    if origin.unit > DAY:
        if origin.unit > length.unit:
            return None
        return (
            make_span_from_start(get_end(origin), length)
            if sign > 0
            else make_span_until_end(get_start(origin), length)
        )
    if length.unit >= DAY:
        origin = get_enclosing_range(DAY, origin.start)
    start, end = get_start(origin), get_end(origin)
    if sign < 0:
        return TimeSpan(start.move(length, -1), end)
    if origin.unit is DAY:
        last_day = start.move(length, 1)
        return TimeSpan(start, last_day._replace(instant=last_day.instant + DAY_SECONDS))
    return TimeSpan(start, end.move(length, 1))


def is_precise(time: Range, length: Duration) -> bool:
    """Return False if `time` is too coarse to be the start of `length`, as in "on Monday for two hours"."""
    return time.unit <= max(length.unit, HOUR)

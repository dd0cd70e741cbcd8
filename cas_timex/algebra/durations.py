"""Operations on durations."""

from cas_timex.algebra.calendar import Unit, advance_instant
from cas_timex.algebra.holidays import advance_by_business_days
from cas_timex.algebra.values import Duration, ImpossibleError, Recurrence, require_integer_in_range

_MAX_AMOUNT = 10**10
_FREQUENCY_CODES = {Unit.HOUR: "H", Unit.DAY: "D", Unit.WEEK: "W", Unit.MONTH: "M"}
_SUBDIVISIONS = {
    Unit.MILLENNIUM: (1000, Unit.YEAR),
    Unit.CENTURY: (100, Unit.YEAR),
    Unit.DECADE: (10, Unit.YEAR),
    Unit.YEAR: (12, Unit.MONTH),
    Unit.MONTH: (30, Unit.DAY),
    Unit.DAY: (24, Unit.HOUR),
    Unit.HOUR: (60, Unit.MINUTE),
    Unit.MINUTE: (60, Unit.SECOND),
}


def make_unit_duration(unit: Unit) -> Duration:
    return Duration(((1, unit),))


def multiply_duration(factor: float, duration: Duration) -> Duration:
    """Return `factor` times `duration`. A fraction becomes a finer unit if that is exact: 1.5 hours is 1 h 30 min."""
    parts: list[tuple[float | None, Unit]] = []
    for amount, unit in duration.parts:
        product = None if amount is None else round(factor * amount, 6)
        if product and abs(product) > _MAX_AMOUNT:
            raise ImpossibleError
        size, finer = _SUBDIVISIONS.get(unit, (0, unit))
        rest = round((product - int(product)) * size, 3) if product else 0
        if not product or not rest or rest != int(rest) or len(duration.parts) > 1:
            parts.append((product, unit))
        elif unit > Unit.YEAR or not int(product):
            parts.append((round(product * size), finer))
        else:
            parts += [(int(product), unit), (rest, finer)]
    return duration._replace(parts=tuple(parts))


def make_vague_duration(duration: Duration) -> Duration:
    """Return an unknown amount of the unit of `duration`: "a few days"."""
    return Duration(((None, duration.unit),))


def is_vague(duration: Duration) -> bool:
    return not duration.parts or duration.parts[0][0] is None


def add_durations(first: Duration, second: Duration) -> Duration:
    """Return `first` plus `second`, whose units must be finer: "three weeks and two days"."""
    if is_vague(first) or is_vague(second) or first.unit <= second.parts[0][1]:
        raise ImpossibleError
    return Duration(first.parts + second.parts)


def add_half_unit(duration: Duration) -> Duration:
    """Return `duration` plus half of its unit: "two hours and a half"."""
    amount = duration.parts[0][0] if len(duration.parts) == 1 else None
    if amount is None:
        raise ImpossibleError
    return multiply_duration(amount + 0.5, make_unit_duration(duration.unit))


def add_to_instant(instant: int, duration: Duration) -> int:
    """Return `instant` plus the known amounts of `duration`."""
    for amount, unit in duration.parts:
        if duration.is_business and unit is Unit.DAY:
            instant = advance_by_business_days(instant, int(amount or 0), duration.holiday_country)
        else:
            instant = advance_instant(instant, amount or 0, unit)
    return instant


def to_business_duration(duration: Duration, holiday_country: str | None) -> Duration:
    """Return `duration` in business days, if it counts days. A business week is a week."""
    return (
        duration._replace(is_business=True, holiday_country=holiday_country) if duration.unit is Unit.DAY else duration
    )


def make_clock_time(hour: float, minute: float, second: float | None = None) -> Duration:
    """Return `hour`, `minute` and `second` as the duration since midnight or noon."""
    parts = (
        (require_integer_in_range(hour, 0, 24), Unit.HOUR),
        (require_integer_in_range(minute, 0, 0 if hour == 24 else 59), Unit.MINUTE),
    )
    return Duration(parts if second is None else (*parts, (require_integer_in_range(second, 0, 59), Unit.SECOND)))


def to_elapsed_time(clock_time: Duration) -> Duration:
    """Return `clock_time` as an elapsed time, without the parts that are zero."""
    return Duration(tuple([part for part in clock_time.parts if part[0]]) or clock_time.parts[-1:])


def make_periodic_recurrence(period: Duration) -> Recurrence:
    return Recurrence(period, "EVERY")


def set_duration_per_period(duration: Duration, recurrence: Recurrence) -> Recurrence:
    """Return `recurrence` with `duration` as its frequency: "three days a week"."""
    period, amount = recurrence.of, duration.parts[0][0] if len(duration.parts) == 1 else None
    if not (amount and isinstance(period, Duration) and duration.unit < period.unit) or amount != int(amount):
        raise ImpossibleError
    if duration.unit not in _FREQUENCY_CODES:
        raise ImpossibleError
    return Recurrence(period, freq=f"{int(amount)}{_FREQUENCY_CODES[duration.unit]}")


def set_frequency(count: float, recurrence: Recurrence) -> Recurrence:
    """Return `recurrence` with the frequency `count`: "twice a week"."""
    return Recurrence(recurrence.of, freq=f"{require_integer_in_range(count, 1, 1000)}X")

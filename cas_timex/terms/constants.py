"""The constants of the logical language: each with its type, and the operation of the algebra that it denotes."""

import operator
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cas_timex.algebra import anchoring, durations, holidays, narrowing, sequences
from cas_timex.algebra.calendar import MONTH_NAMES, WEEKDAY_NAMES, Unit
from cas_timex.algebra.values import (
    PARTS_OF_DAY,
    UNKNOWN_TIME,
    Duration,
    ImpossibleError,
    KindMismatchError,
    Range,
    Recurrence,
    Time,
    VagueReference,
    require_integer_in_range,
)
from cas_timex.terms.context import DIRECTIONS, Context

TYPES = {"n": "Numeral", "d": "Duration", "s": "Sequence", "r": "Range", "a": "Reference", "e": "Set", "t": "Text"}

#: Constants that leave a value as it is and set TIMEX3's `mod`.
MODIFIERS = {
    "early": "START",
    "mid": "MID",
    "late": "END",
    "about": "APPROX",
    "more_than": "MORE_THAN",
    "less_than": "LESS_THAN",
    "at_least": "EQUAL_OR_MORE",
    "at_most": "EQUAL_OR_LESS",
    "or_before": "ON_OR_BEFORE",
    "or_after": "ON_OR_AFTER",
}
#: Constants that keep the TIMEX3 value of their last argument and record a further fact about the phrase.
MARKERS = frozenset(["day_first", "month_first", "on_weekday", "on_schedule", "business", "calendar"])
#: Constants that set TIMEX2's ANCHOR_DIR.
ANCHOR_DIRECTIONS = {
    "ending": "ENDING",
    "starting": "STARTING",
    "present": "AS_OF",
    "past": "BEFORE",
    "future": "AFTER",
}

# What `temp_d` evaluates to: the enclosing `shift` determines the unit.
_UNDECIDED = Duration(((None, Unit.SECOND), (None, Unit.SECOND)))


class Constant(NamedTuple):
    parameters: tuple[str, ...]
    result: str
    #: The value of a constant without parameters, unless it takes the context.
    operation: Any
    #: Whether the operation takes the Context as its first argument.
    contextual: bool


#: A name has several meanings where their parameters differ.
CONSTANTS: dict[str, list[Constant]] = defaultdict(list)


def _define_constant(name: str, signature: str, operation: object, contextual: bool = False) -> None:
    *parameters, result = (TYPES[letter] for letter in signature if letter.isalpha())
    CONSTANTS[name].append(Constant(tuple(parameters), result, operation, contextual))


def _return_argument(value: object) -> object:
    return value


def locate_member(context: Context, time: Time) -> Range:
    """Return the member of `time` that the direction and the reference of `context` select."""
    return time if isinstance(time, Range) else DIRECTIONS[context.direction](time, context.reference)


def _shift_forward(context: Context, origin: Range, delta: Duration, granularity: Duration = _UNDECIDED) -> Range:
    if granularity is _UNDECIDED:
        return anchoring.shift_range(
            origin, delta, anchoring.get_shift_granularity(origin, delta, context.origin_granularity)
        )
    return anchoring.shift_range(origin, delta, granularity.unit)


def _shift_backward(context: Context, origin: Range, delta: Duration) -> Range:
    return _shift_forward(context, origin, durations.multiply_duration(-1, delta))


def _require_vague_duration(reference: VagueReference, duration: Duration) -> VagueReference:
    if not durations.is_vague(duration) and duration.unit < Unit.YEAR:
        raise ImpossibleError
    return reference


def _require_unit(unit: Duration, value: Time | Duration) -> Time | Duration:
    if value.unit is not unit.unit:
        raise ImpossibleError if isinstance(value, Duration) else KindMismatchError
    return value


def _reject_unit(unit: Duration, time: Time) -> Time:
    if time.unit is unit.unit:
        raise ImpossibleError
    return time


for _unit in Unit:
    _define_constant(_unit.name.lower(), "d", durations.make_unit_duration(_unit))
_define_constant("unknown", "d", Duration(()))
_define_constant("temp_d", "d", _UNDECIDED)
for _number, _name in enumerate(WEEKDAY_NAMES, 1):
    _define_constant(_name, "s", sequences.make_weekday(_number))
for _unit, _names in ((Unit.MONTH, MONTH_NAMES), (Unit.SEASON, ("spring", "summer", "fall", "winter"))):
    for _number, _name in enumerate(_names, 1):
        _define_constant(_name, "s", sequences.make_part_of_year(_unit, _number))
for _name, _part in PARTS_OF_DAY.items():
    _define_constant(_name, "s", sequences.make_part_of_day(_part))
for _reference in VagueReference:
    _define_constant(_reference.name.lower(), "a", _reference)
_define_constant("ref_time", "r", operator.attrgetter("reference"), contextual=True)
_define_constant("dct", "r", operator.attrgetter("dct"), contextual=True)
_define_constant("unknown_time", "r", UNKNOWN_TIME)
_define_constant("anchor", "t -> r", lambda context, name: context.anchors.get(name, UNKNOWN_TIME), contextual=True)

_define_constant("times", "n, n -> n", operator.mul)
_define_constant("plus", "n, n -> n", operator.add)
_define_constant("between", "n, n, n -> n", require_integer_in_range)
_define_constant("times", "n, d -> d", durations.multiply_duration)
_define_constant("plus", "d, d -> d", durations.add_durations)
_define_constant(
    "business", "d -> d", lambda context, days: durations.to_business_duration(days, context.business_country), True
)
_define_constant(
    "business", "s -> s", lambda context, days: holidays.exclude_holidays(days, context.business_country), True
)
_define_constant("some", "d -> d", durations.make_vague_duration)
_define_constant("and_a_half", "d -> d", durations.add_half_unit)
_define_constant("dial", "n, n -> d", durations.make_clock_time)
_define_constant("dial", "n, n, n -> d", durations.make_clock_time)
_define_constant("elapsed", "d -> d", durations.to_elapsed_time)
_define_constant("vaguely", "a, d -> a", _require_vague_duration)

_define_constant("seq", "d -> s", sequences.to_unit_sequence)
_define_constant("nth", "n, s -> s", narrowing.select_nth_member)
_define_constant("nth", "n, s, s -> s", narrowing.select_nth_member)
_define_constant("intersect", "s, s -> s", narrowing.intersect_times)
_define_constant("within", "s, s -> s", narrowing.intersect_adjacent_units)
_define_constant("cycle", "s -> d", sequences.get_cycle)
_define_constant("of_cycle", "d, s -> s", sequences.require_cycle)
_define_constant("not_of_unit", "d, s -> s", _reject_unit)
for _signature in ("d, r -> r", "d, s -> s", "d, d -> d"):
    _define_constant("of_unit", _signature, _require_unit)
_define_constant("workday", "s", sequences.make_workdays())
_define_constant("weekday", "n -> s", sequences.make_weekday)
_define_constant("month_of_year", "n -> s", partial(sequences.make_part_of_year, Unit.MONTH))
_define_constant("day_of_month", "n -> s", sequences.make_day_of_month)
_define_constant("date", "n, n -> s", narrowing.make_month_day)
_define_constant("short_year", "n -> s", sequences.make_two_digit_year)
_define_constant("short_decade", "n -> s", partial(sequences.make_two_digit_year, unit=Unit.DECADE))
_define_constant("bc", "s -> s", sequences.to_before_common_era)
_define_constant("moved", "s, d -> s", narrowing.shift_members)
_define_constant("enclosing", "d, s -> s", narrowing.make_enclosing_sequence)
_define_constant("clock", "d -> s", sequences.make_24_hour_time)
_define_constant("later_clock", "d -> s", sequences.make_pm_variant)
_define_constant("am", "d -> s", sequences.make_am_time)
_define_constant("pm", "d -> s", sequences.make_pm_time)
_define_constant("zoned", "t, s -> s", narrowing.attach_zone)
_define_constant("utc_offset", "n, d -> t", sequences.format_zone_offset)
_define_constant("easter", "s", lambda _: holidays.make_easter_sequence(), contextual=True)
_define_constant("orthodox_easter", "s", lambda _: holidays.make_easter_sequence(orthodox=True), contextual=True)
_define_constant(
    "holiday",
    "t, t -> s",
    lambda context, *names: holidays.make_holiday_sequence(context.holiday_country, *names),
    True,
)

_operation: Callable[..., object]
for _name, _operation in DIRECTIONS.items():
    _define_constant(_name, "s, r -> r", _operation)
_define_constant("same", "s, r -> s", anchoring.make_same_part_of_year)
_define_constant("locate", "s -> r", locate_member, contextual=True)
_define_constant("shift", "r, d, d -> r", _shift_forward, contextual=True)
_define_constant("counted_from", "r, d -> r", anchoring.shift_with_origin_precision)
_define_constant("later", "r, d -> r", _shift_forward, contextual=True)
_define_constant("earlier", "r, d -> r", _shift_backward, contextual=True)

_define_constant("every", "s -> e", anchoring.make_recurrence)
_define_constant("every", "d -> e", durations.make_periodic_recurrence)
_define_constant("per", "d -> e", Recurrence)
_define_constant("times_per", "n, e -> e", durations.set_frequency)
_define_constant("times_per", "d, e -> e", durations.set_duration_per_period)

_define_constant("on_schedule", "s, e -> e", lambda _schedule, recurrence: recurrence)
_define_constant("on_weekday", "s, s -> s", lambda _weekday, time: time)
for _name in (*MODIFIERS, "fiscal", "calendar", "day_first", "month_first"):
    for _signature in ("r -> r", "s -> s", "d -> d"):
        _define_constant(_name, _signature, _return_argument)
_define_constant("ending", "d -> d", _return_argument)
_define_constant("starting", "d -> d", _return_argument)

"""Parsing TIMEX values: those of gold labels and existing annotations, and document creation times."""

import re
from functools import lru_cache

from cas_timex.algebra import narrowing, sequences
from cas_timex.algebra.calendar import DAY_SECONDS, MONTHS_IN, Unit, get_unit_index, to_instant
from cas_timex.algebra.durations import add_to_instant, make_clock_time
from cas_timex.algebra.formatting import SEASON_CODES, YEAR_DIGITS
from cas_timex.algebra.values import PARTS_OF_DAY, Range, Time

_POINT = re.compile(
    r"""(?P<bc>BC)?(?P<year>\d{1,4})
    (?:-(?:W(?P<week>\d\d?)(?:-(?:(?P<weekend>WE)|(?P<weekday>\d)))?
          |Q(?P<quarter>\d)|H(?P<half>\d)|(?P<season>SP|SU|FA|WI)
          |(?P<month>\d\d)(?:-(?P<day>\d\d))?))?
    (?:T(?:(?P<part>MO|MI|AF|EV|NI|DT)
          |(?P<hour>\d\d)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?(?P<zone>Z|[-+]\d\d(?::?\d\d)?)?))?""",
    re.VERBOSE | re.ASCII,
)
_UNKNOWN_TAIL = re.compile(r"(?:[-T:][WQH]?(?:XX?|__)(?![\dX])).*")
_UNITS_BY_DIGITS = {digits: unit for unit, digits in YEAR_DIGITS.items()}
_PARTS_BY_CODE = {part.code: part for part in PARTS_OF_DAY.values()}


@lru_cache(maxsize=4096)
def parse_range(value: str) -> Range | None:
    """Return the range that the known fields of `value` denote, or None: 1942-06-XX is June 1942."""
    match = _POINT.fullmatch(_UNKNOWN_TAIL.sub("", value))
    try:
        return _build_range(match) if match else None
    except ValueError:
        return None


def _build_range(match: re.Match[str]) -> Range | None:
    unit = _UNITS_BY_DIGITS[len(match["year"])]
    time: Time = Range(unit, to_instant(int(match["year"]) * MONTHS_IN[unit] // 12))
    if match["bc"]:
        time = sequences.to_before_common_era(time)
    if match["season"]:
        time = narrowing.intersect_adjacent_units(
            sequences.make_part_of_year(Unit.SEASON, SEASON_CODES.index(match["season"]) + 1), time
        )
    for name in ("half", "quarter", "month", "week", "day"):
        if match[name]:
            time = narrowing.select_nth_member(int(match[name]), sequences.make_unit_sequence(Unit[name.upper()]), time)
    if match["weekend"]:
        time = narrowing.intersect_adjacent_units(sequences.make_unit_sequence(Unit.WEEKEND), time)
    if match["weekday"]:
        time = narrowing.intersect_adjacent_units(sequences.make_weekday(int(match["weekday"])), time)
    if match["part"]:
        time = narrowing.intersect_adjacent_units(sequences.make_part_of_day(_PARTS_BY_CODE[match["part"]]), time)
    if not isinstance(time, Range) or (match["hour"] and time.unit is not Unit.DAY):
        return None
    if not match["hour"]:
        return time
    clock_time = make_clock_time(
        int(match["hour"]), int(match["minute"] or 0), int(match["second"]) if match["second"] else None
    )
    start = add_to_instant(get_unit_index(Unit.DAY, time.start) * DAY_SECONDS, clock_time)
    return Range(clock_time.unit if match["minute"] else Unit.HOUR, start, zone=match["zone"])

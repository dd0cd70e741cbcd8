"""Classifying a document by the distance between the times that it states and its creation time."""

from collections.abc import Iterable
from enum import StrEnum, auto

from cas_timex.algebra.calendar import DAY, DAY_SECONDS, WEEK, YEAR
from cas_timex.algebra.values import Range
from cas_timex.ccg.readings import Reading

_DISTANT_SECONDS = 2 * 366 * DAY_SECONDS
# A news article may cite a few distant dates. From this count on, the document is about them.
_CHRONICLE_DATE_COUNT = 12


class TimeFocus(StrEnum):
    """From a text that states no distant time, to one that states many and little else."""

    PRESENT = auto()
    NEWS = auto()
    MIXED = auto()
    HISTORY = auto()
    CHRONICLE = auto()

    @property
    def is_narrative(self) -> bool:
        return self in (TimeFocus.HISTORY, TimeFocus.CHRONICLE)


def is_distant(time: Range, dct: Range) -> bool:
    """Return True if `time` is more than two years from `dct`, or `dct` is unknown."""
    return bool(dct.unknown) or abs(time.start - dct.start) > _DISTANT_SECONDS


def classify_time_focus(absolute_times: Iterable[Range], other_readings: Iterable[Reading], dct: Range) -> TimeFocus:
    """Compare the number of distant `absolute_times` with that of near times and deictic `other_readings`."""
    distant_count = 0
    near_count = sum(reading.meaning.uses_dct or reading.kind[1:] == (DAY, WEEK) for reading in other_readings)
    for time in absolute_times:
        if not is_distant(time, dct):
            near_count += 1
        else:
            # News often names an old year, but seldom an old day.
            distant_count += 2 if time.unit < YEAR else 1
    if distant_count > 4 * near_count:
        return TimeFocus.CHRONICLE if distant_count >= _CHRONICLE_DATE_COUNT else TimeFocus.HISTORY
    if distant_count > 2 * near_count and distant_count > 3 * _CHRONICLE_DATE_COUNT:
        return TimeFocus.CHRONICLE
    if not distant_count:
        return TimeFocus.PRESENT
    return TimeFocus.MIXED if distant_count > near_count else TimeFocus.NEWS

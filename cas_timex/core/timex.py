"""Time expressions and periods as plain values."""

from dataclasses import dataclass, field
from typing import NamedTuple

Span = tuple[int, int]
TIMEX_TYPES = ("DATE", "TIME", "DURATION", "SET")


class Interval(NamedTuple):
    """The half-open time interval that a value covers, in ISO 8601: `end` is the first instant outside it."""

    start: str
    end: str


class Bounds(NamedTuple):
    """The half-open bounds of a period, in ISO 8601. An open end is None."""

    start: str | None
    end: str | None


class Excerpt(NamedTuple):
    """A span of the document, with its text."""

    begin: int
    end: int
    text: str


class Anchor(NamedTuple):
    """The reference time that a value was counted from. `span` is None for the document creation time."""

    value: str
    span: Span | None = None
    direction: str | None = None


class Alternative(NamedTuple):
    """A less likely reading of the same words."""

    type: str
    value: str
    probability: float
    explanation: str | None = None


@dataclass(frozen=True, slots=True)
class Timex:
    """One time expression. Offsets count code points, and `confidence` is None on a person's annotation."""

    begin: int
    end: int
    text: str
    type: str | None = None
    value: str | None = None
    mod: str | None = None
    quant: str | None = None
    freq: str | None = None
    confidence: float | None = None
    interval: Interval | None = None
    anchor: Anchor | None = None
    explanation: str | None = None
    alternatives: tuple[Alternative, ...] = ()
    #: In a gold label: the values other than `value` that are also correct.
    other_values: tuple[str, ...] = ()
    #: In a gold label: True if tagging it is neither required nor an error.
    is_optional: bool = False
    #: "t1", "t2" and so on, in offset order. It, `sentence` and `event` do not count when two are compared.
    id: str | None = field(default=None, compare=False)
    sentence: Excerpt | None = field(default=None, compare=False)
    #: The verb or noun that it dates.
    event: Excerpt | None = field(default=None, compare=False)
    #: For a set: its RFC 5545 recurrence rule, without the "RRULE:" prefix.
    rrule: str | None = None
    #: The time zone that the text states, as "Z", "+02:00" or "America/New_York".
    zone: str | None = None


@dataclass(frozen=True, slots=True)
class Period:
    """An interval that one or more time expressions delimit, such as "from March 1 to June 30"."""

    begin: int
    end: int
    text: str
    interval: Bounds
    #: The ids of its time expressions, in offset order.
    timexes: tuple[str, ...] = ()
    #: The ids of the time expressions that name its start and its end, if any do.
    start_timex: str | None = None
    end_timex: str | None = None

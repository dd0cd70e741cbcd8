"""The typed result of parsing a whole phrase."""

from functools import cache, lru_cache
from sys import intern
from typing import NamedTuple

from msgspec import Struct

from cas_timex.algebra.calendar import DAY, HOUR, MONTH_NAMES, WEEKDAY_NAMES, Unit
from cas_timex.algebra.values import PARTS_OF_DAY, Duration, Range, RecurringRange, VagueReference, Value
from cas_timex.ccg.lexicon import USER_GROUP
from cas_timex.terms.compilation import CompiledTerm, compile_term
from cas_timex.terms.constants import MARKERS, MODIFIERS
from cas_timex.terms.syntax import Call, Term

# Constants that share one name in features.
_CONSTANT_CLASSES = {
    **dict.fromkeys(WEEKDAY_NAMES, "WEEKDAY"),
    **dict.fromkeys(MONTH_NAMES, "MONTH"),
    **dict.fromkeys(("spring", "summer", "fall", "winter"), "SEASON"),
    **dict.fromkeys(PARTS_OF_DAY, "PART"),
}


class ValueKind(NamedTuple):
    """The class of a value, without its position on the calendar."""

    #: The name in features: "DAY/WEEK" for a weekday, "MONTH", "duration", "set" or "PAST".
    label: str
    #: The unit of a range or a recurring range.
    unit: Unit | None = None
    #: The cycle of a recurring range.
    cycle: Unit | None = None

    @property
    def is_clock_time(self) -> bool:
        """True for a time of day that lacks its date."""
        return self.cycle is DAY and self.unit is not None and self.unit < HOUR


class ReadingShape(Struct, frozen=True, gc=False):
    """The fields of a `Reading` that its numbers do not affect, as a key under which to cache its features."""

    category: str
    groups: tuple[str, ...]
    entries: tuple[str, ...]
    has_elided_words: bool
    skeleton: str
    kind: ValueKind


class Reading(Struct, frozen=True, gc=False, eq=False):
    """One logical form of a phrase, with the lexical material that the models use as features."""

    meaning: CompiledTerm
    category: str
    groups: tuple[str, ...]
    entries: tuple[str, ...]
    #: True if the parse includes words of the other end of a range: "4" in "4 to 6 weeks".
    has_elided_words: bool
    #: The logical form without its numbers and names, the same for "last Monday" and "last Friday".
    skeleton: str
    kind: ValueKind

    @property
    def shape(self) -> ReadingShape:
        return ReadingShape(self.category, self.groups, self.entries, self.has_elided_words, self.skeleton, self.kind)

    @property
    def has_user_entry(self) -> bool:
        return USER_GROUP in self.groups


@lru_cache(maxsize=8192)
def build_reading(
    term: Term, category: str, groups: tuple[str, ...], entries: tuple[str, ...], has_elided_words: bool = False
) -> Reading | None:
    """Return the reading of `term`, or None if `term` denotes nothing."""
    if (meaning := compile_term(term)) is None:
        return None
    kind = classify_value(meaning.example)
    return Reading(meaning, category, groups, entries, has_elided_words, _format_skeleton(term), kind)


@lru_cache(maxsize=8192)
def _format_skeleton(term: Term) -> str:
    if not isinstance(term, Call):
        return _CONSTANT_CLASSES.get(term, term) if isinstance(term, str) else "#"
    arguments = list(map(_format_skeleton, term.arguments))
    if term.function in MODIFIERS or term.function in MARKERS:
        return arguments[-1]
    is_arithmetic = term.function in ("plus", "times", "between") and set(arguments) == {"#"}
    return "#" if is_arithmetic else intern(f"{term.function}({','.join(arguments)})")


def classify_value(value: Value | RecurringRange) -> ValueKind:
    if isinstance(value, RecurringRange):
        return _get_recurring_kind(value.unit, value.cycle)
    if isinstance(value, Range):
        return _RANGE_KINDS[value.unit]
    if isinstance(value, VagueReference):
        return ValueKind(value.name)
    return _DURATION_KIND if isinstance(value, Duration) else _SET_KIND


@cache
def _get_recurring_kind(unit: Unit, cycle: Unit) -> ValueKind:
    return ValueKind(f"{unit.name}/{cycle.name}", unit, cycle)


_DURATION_KIND, _SET_KIND = ValueKind("duration"), ValueKind("set")
_RANGE_KINDS = {unit: ValueKind(unit.name, unit) for unit in Unit}

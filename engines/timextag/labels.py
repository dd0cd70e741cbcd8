"""The semantic and direction classes, and how they follow from values (sections 5 and 7.2)."""

import re

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.durations import is_vague
from cas_timex.algebra.values import YEAR_FIELD, Duration, Range, Recurrence, VagueReference, get_enclosing_range
from cas_timex.core.document import Timex
from cas_timex.terms.compilation import CompiledTerm

CLASSES = ("point", "duration", "genpoint", "gendur", "recur", "null")
DIRECTIONS = ("same", "before", "after")

_DURATION = re.compile(r"PT?[\d.]")


def classify_timex(timex: Timex) -> str:
    value = timex.value
    if timex.type == "SET":
        return "recur"
    if not value:
        return "null"
    if value.startswith(("PX", "PTX")):
        return "gendur"
    if _DURATION.match(value):
        return "duration"
    return "point" if value[0].isdecimal() or value.startswith("BC") else "genpoint"


def get_possible_classes(meaning: CompiledTerm) -> tuple[str, ...]:
    """Return the classes that `meaning` can express. Without an anchor, a referential point is a generic one."""
    example = meaning.example
    if isinstance(example, Recurrence):
        return ("recur",)
    if isinstance(example, Duration):
        return ("gendur",) if is_vague(example) else ("duration",)
    if meaning.anchor_name:
        return ("point",)
    if isinstance(example, VagueReference) or (isinstance(example, Range) and example.unknown & YEAR_FIELD):
        return ("genpoint",)
    return ("point", "genpoint") if meaning.uses_reference else ("point",)


def classify_direction(time: Range, anchor: Range) -> str:
    """Return the direction from `anchor` to `time` at day precision, so that a timestamp's time has no effect."""
    time, anchor = (
        get_enclosing_range(DAY, operand.start) if operand.unit < DAY else operand for operand in (time, anchor)
    )
    return "before" if time.end <= anchor.start else "after" if time.start >= anchor.end else "same"

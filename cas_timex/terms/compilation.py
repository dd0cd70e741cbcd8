"""A logical form with the properties that the engines read: its modifier, and the context that it depends on."""

from functools import lru_cache

from msgspec import Struct

from cas_timex.algebra.calendar import DAY_SECONDS, MONTH, Unit, advance_instant
from cas_timex.algebra.values import ImpossibleError, Range, RecurringRange, Value
from cas_timex.terms.constants import ANCHOR_DIRECTIONS, MODIFIERS
from cas_timex.terms.context import Context
from cas_timex.terms.evaluation import Expression, compile_expression, compute_example_value, to_concrete_value
from cas_timex.terms.syntax import Call, Term, Text, iter_subterms

_MODIFIER_NAMES = frozenset(MODIFIERS)
_UNIT_NAMES = frozenset(unit.name.lower() for unit in Unit)
# Their first argument is a unit that only restricts the second.
_UNIT_FILTERS = frozenset(["of_unit", "not_of_unit", "of_cycle"])
# The arguments in the terms of "today", "yesterday" and "tomorrow".
_DAY_FROM_DCT = (Call("seq", ("day",)), "dct")


class CompiledTerm(Struct, frozen=True, gc=False, eq=False):
    """A logical form, ready to be resolved, and the context choices that matter to it."""

    term: Term
    #: Its value in some context, which gives its kind.
    example: Value | RecurringRange
    uses_reference: bool
    uses_dct: bool
    uses_direction: bool
    uses_granularity: bool
    mod: str | None
    anchor_direction: str | None
    is_fiscal: bool
    #: True if the value is an offset from another time: "two days ago".
    is_offset: bool
    #: The order of a numeric date; None for any other phrase.
    is_day_first: bool | None
    #: The weekday that the phrase states beside its date, with 0 for Monday.
    stated_weekday: int | None
    #: The key of `Context.anchors` that the value counts from: "surgery" for "POD #3".
    anchor_name: str | None
    _compiled: Expression

    @property
    def is_absolute(self) -> bool:
        return not (self.uses_reference or self.uses_dct or self.anchor_name)

    @property
    def is_calendar(self) -> bool:
        """True if the phrase states a calendar period, to which the fiscal year does not apply."""
        return "calendar" in self._compiled.signature.names

    @property
    def names_unit(self) -> bool:
        """True if the term counts or names a calendar unit: "two days", "the next week", but not "May" or "1992"."""
        return _has_unit(self.term)

    @property
    def schedule(self) -> RecurringRange | None:
        """The times of a set, which its TIMEX3 value may omit: the Tuesdays of "every other Tuesday", which is P2W."""
        parts = iter_subterms(self.term)
        calls = (part for part in parts if isinstance(part, Call) and part.function in ("on_schedule", "every"))
        schedule = next((compute_example_value(call.arguments[0]) for call in calls), None)
        return schedule if isinstance(schedule, RecurringRange) else None

    def resolve(self, context: Context) -> Value | None:
        """Return the value in `context`, or None. A fiscal period is named for the year in which its year ends."""
        if self.is_fiscal:
            months = get_fiscal_offset(context.fiscal_year_start)
            context = context._replace(
                reference=add_months(context.reference, months), dct=add_months(context.dct, months)
            )
        run, value = self._compiled.run, self._compiled.value
        try:
            return to_concrete_value(context, run(context) if run else value)
        except ImpossibleError:
            return None


def get_fiscal_offset(fiscal_year_start: int) -> int:
    """Return the number of months by which the name of a fiscal period is ahead of the calendar."""
    return (13 - fiscal_year_start) % 12


def add_months(time: Range, months: int) -> Range:
    return time._replace(start=advance_instant(time.start, months, MONTH)) if months else time


def _find_stated_weekday(term: Term) -> int | None:
    for part in iter_subterms(term):
        if isinstance(part, Call) and part.function == "on_weekday":
            weekday = compute_example_value(part.arguments[0])
            if isinstance(weekday, RecurringRange) and (members := weekday.members(0)):
                return members[0].start // DAY_SECONDS % 7
    return None


def _find_anchor_name(term: Term) -> str | None:
    names = (part.arguments[0] for part in iter_subterms(term) if isinstance(part, Call) and part.function == "anchor")
    return next((name.text for name in names if isinstance(name, Text)), None)


def _has_unit(term: Term) -> bool:
    """Return True if `term` states a unit, and does not only use one to compute a named time."""
    if not isinstance(term, Call):
        return term in _UNIT_NAMES
    is_numbered = term.function == "nth" and len(term.arguments) == 2
    if is_numbered or term.arguments == _DAY_FROM_DCT:
        return False
    if term.function == "moved":
        return _has_unit(term.arguments[0])
    return any(map(_has_unit, term.arguments[term.function in _UNIT_FILTERS :]))


def _find_first_label(term: Term, labels: dict[str, str]) -> str | None:
    """Return the value in `labels` of the outermost constant of `term` that is one of its keys."""
    names = (part.function if isinstance(part, Call) else part for part in iter_subterms(term))
    return next((labels[name] for name in names if isinstance(name, str) and name in labels), None)


@lru_cache(maxsize=8192)
def compile_term(term: Term) -> CompiledTerm | None:
    """Return `term` ready to be resolved, or None if it denotes nothing."""
    if (example := compute_example_value(term)) is None or (expression := compile_expression(term)) is None:
        return None
    names = expression.signature.names
    uses_direction = isinstance(example, RecurringRange) or "locate" in names
    return CompiledTerm(
        term,
        example,
        uses_reference=uses_direction or "ref_time" in names,
        uses_dct="dct" in names,
        uses_direction=uses_direction,
        uses_granularity=not names.isdisjoint(("temp_d", "earlier", "later")),
        mod=None if names.isdisjoint(_MODIFIER_NAMES) else _find_first_label(term, MODIFIERS),
        anchor_direction=None if names.isdisjoint(ANCHOR_DIRECTIONS) else _find_first_label(term, ANCHOR_DIRECTIONS),
        is_fiscal="fiscal" in names,
        is_offset=not names.isdisjoint(("shift", "earlier", "later", "counted_from")),
        is_day_first=True if "day_first" in names else False if "month_first" in names else None,
        stated_weekday=_find_stated_weekday(term) if "on_weekday" in names else None,
        anchor_name=_find_anchor_name(term) if "anchor" in names else None,
        _compiled=expression,
    )

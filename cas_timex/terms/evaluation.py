"""Evaluating closed terms. Each is compiled once, and whatever needs no context is computed then."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct

from cas_timex.algebra.calendar import Unit, to_instant
from cas_timex.algebra.values import Duration, ImpossibleError, KindMismatchError, Range, RecurringRange, Value
from cas_timex.terms.constants import locate_member
from cas_timex.terms.context import Context
from cas_timex.terms.syntax import Call, Lambda, Term, TermError, Text
from cas_timex.terms.types import find_constant

# TIMEX has four digits for a year.
_EARLIEST, _LATEST = to_instant(-8999), to_instant(9999)
# The probe times cover a leap year, and months of 31 days before, at and after the reference.
_PROBE_TIMES = (Range(Unit.MINUTE, to_instant(2020, 1, 15)), Range(Unit.MINUTE, to_instant(2023, 7, 21)))
_PROBE_CONTEXTS = [
    *(
        Context(time, time, origin_granularity=uses_origin_granularity)
        for time in _PROBE_TIMES
        for uses_origin_granularity in (False, True)
    ),
    *(Context(Range(unit, to_instant(2020)), _PROBE_TIMES[0]) for unit in (Unit.MONTH, Unit.QUARTER)),
]
# An example value needs no holidays, which are slow to load and which no recurrence rule can express.
_PROBE_CONTEXTS = [context._replace(skips_holidays=False) for context in _PROBE_CONTEXTS]


class _Signature(Struct, frozen=True, gc=False, eq=False):
    """What the terms that differ only in their numbers and texts have in common."""

    type: str
    #: The constants in the term.
    names: frozenset[str] = frozenset()
    #: That of the outermost constant.
    operation: Any = None
    takes_context: bool = False
    #: True if any operation in the term takes the context.
    needs_context: bool = False


_TEXT, _NUMERAL = _Signature("Text"), _Signature("Numeral")


class Expression(Struct, frozen=True, gc=False):
    signature: _Signature
    #: None if the term needs no context, and then `value` is its value.
    run: Callable[[Context], Any] | None
    value: Any


@lru_cache(maxsize=16384)
def compile_expression(term: Term) -> Expression | None:
    """Return None if a part of `term` that needs no context denotes nothing."""
    parts: list[Expression] = []
    if isinstance(term, Call):
        name = term.function
        for argument in term.arguments:
            if (part := compile_expression(argument)) is None:
                return None
            parts.append(part)
    elif isinstance(term, str):
        name = term
    elif isinstance(term, Lambda):
        raise TermError("a function has no value")
    elif isinstance(term, Text):
        return Expression(_TEXT, None, term.text)
    else:
        return Expression(_NUMERAL, None, term)
    signature = _find_signature(name, *[part.signature for part in parts])
    if signature.needs_context:
        return Expression(signature, partial(_run_operation, signature, tuple(parts)), None)
    try:
        value = signature.operation(*[part.value for part in parts]) if parts else signature.operation
    except ImpossibleError:
        return None
    return Expression(signature, None, value)


@lru_cache(maxsize=8192)
def _find_signature(name: str, *parts: _Signature) -> _Signature:
    _, result, operation, takes_context = find_constant(name, tuple([part.type for part in parts]))
    names = frozenset([name]).union(*[part.names for part in parts])
    return _Signature(result, names, operation, takes_context, takes_context or any(p.needs_context for p in parts))


def _run_operation(signature: _Signature, parts: tuple[Expression, ...], context: Context) -> Any:
    values = [part.run(context) if part.run else part.value for part in parts]
    return signature.operation(context, *values) if signature.takes_context else signature.operation(*values)


def to_concrete_value(context: Context, value: Value | RecurringRange) -> Value:
    concrete_value = locate_member(context, value) if isinstance(value, RecurringRange) else value
    if isinstance(concrete_value, Range) and not _EARLIEST <= concrete_value.start < _LATEST:
        raise ImpossibleError
    return concrete_value


@lru_cache(maxsize=8192)
def compute_example_value(term: Term) -> Any:
    """Return what `term` denotes in some context, or None if it denotes nothing in any."""
    if (expression := compile_expression(term)) is None:
        return None
    run, value = expression.run, expression.value
    for context in _PROBE_CONTEXTS if run else _PROBE_CONTEXTS[:1]:
        try:
            value = run(context) if run else value
            to_concrete_value(context, value)
        except ImpossibleError:
            continue
        return value
    return None


def get_kind_key(term: Term) -> Hashable:
    """Return the units and the cycle of `term`, or its type. A term that needs a context is its own key."""
    expression = compile_expression(term)
    if expression is None or expression.run:
        return term
    value = expression.value
    if isinstance(value, Duration):
        return tuple([unit for _, unit in value.parts])
    if isinstance(value, Range):
        return value.unit, None
    return (value.unit, value.cycle) if isinstance(value, RecurringRange) else expression.signature.type


def has_kind_mismatch(term: Term) -> bool:
    """Return True if `term` denotes nothing with any operands that have the same `get_kind_key`."""
    if not isinstance(term, Call) or compile_expression(term) is not None:
        return False
    parts = [part for part in map(compile_expression, term.arguments) if part is not None]
    if len(parts) < len(term.arguments):
        return any(map(has_kind_mismatch, term.arguments))
    operation = _find_signature(term.function, *[part.signature for part in parts]).operation
    try:
        operation(*[part.value for part in parts])
    except ImpossibleError as error:
        return isinstance(error, KindMismatchError)
    return False

"""Reading the length and the origin out of a logical form."""

from typing import NamedTuple

from cas_timex.algebra.durations import multiply_duration
from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.values import UNKNOWN_TIME, Duration, Range
from cas_timex.core.settings import Settings
from cas_timex.terms.compilation import CompiledTerm, compile_term
from cas_timex.terms.context import DIRECTIONS, Context
from cas_timex.terms.syntax import Call, Term, iter_subterms
from cas_timex_engines.relations.mention import TaggedMention

#: The constants that move their first argument by their second, and the sign with which they do.
_SHIFTS = {"shift": 1, "counted_from": 1, "later": 1, "earlier": -1}
_IMPLICIT_ORIGINS = ("ref_time", "dct")


class Offset(NamedTuple):
    origin: Range
    length: Duration
    #: 1 if the value is later than `origin`, and -1 if it is earlier.
    sign: int
    #: True if the phrase names `origin`, as "two days after 1 May" does and "two days later" does not.
    is_origin_stated: bool
    is_origin_absolute: bool


def find_length(meaning: CompiledTerm, settings: Settings) -> Duration | None:
    """Return the exact duration that `meaning` denotes, or by which it moves an unstated origin."""
    if shift := _find_shift(meaning):
        is_origin_stated = shift.arguments[0] not in _IMPLICIT_ORIGINS
        signed_length = None if is_origin_stated else _evaluate_length(shift.arguments[1], settings)
    else:
        signed_length = _evaluate_length(meaning.term, settings)
    return signed_length and signed_length[0]


def find_offset(mention: TaggedMention, dct: Range | None, settings: Settings) -> Offset | None:
    """Return the parts of `mention`, evaluated with the context choices that give its value."""
    meaning = mention.meaning
    if not meaning or not mention.time or not (shift := _find_shift(meaning)):
        return None
    origin_term, length_term = shift.arguments[:2]
    if origin_term in _IMPLICIT_ORIGINS or not (signed_length := _evaluate_length(length_term, settings)):
        return None
    length, sign = signed_length
    reference, origin_meaning = mention.reference or UNKNOWN_TIME, compile_term(origin_term)
    for direction in DIRECTIONS:
        context = Context(
            reference,
            dct or UNKNOWN_TIME,
            direction,
            holiday_country=settings.holiday_country,
            fiscal_year_start=settings.fiscal_year_start,
            anchors={meaning.anchor_name or "": reference},
        )
        value = meaning.resolve(context)
        if origin_meaning and value is not None and format_value(value) == mention.value:
            origin = origin_meaning.resolve(context)
            if isinstance(origin, Range) and not origin.unknown:
                is_absolute = not origin_meaning.uses_dct and isinstance(origin_meaning.example, Range)
                is_dated = is_absolute and _is_context_free(origin_term)
                return Offset(origin, length, sign * _SHIFTS[shift.function], True, is_dated)
    return None


def _is_context_free(term: Term) -> bool:
    """Return True if `term`, apart from an enclosing `locate`, names a range without any reference time."""
    meaning = compile_term(term.arguments[0] if isinstance(term, Call) and term.function == "locate" else term)
    return meaning is not None and meaning.is_absolute


def _find_shift(meaning: CompiledTerm) -> Call | None:
    parts = iter_subterms(meaning.term) if meaning.is_offset else ()
    return next((part for part in parts if isinstance(part, Call) and part.function in _SHIFTS), None)


def _evaluate_length(term: Term, settings: Settings) -> tuple[Duration, int] | None:
    """Return the magnitude and the sign of the duration `term`, or None if it is vague or no duration."""
    meaning = compile_term(term)
    length = meaning and meaning.resolve(Context(holiday_country=settings.holiday_country))
    if not isinstance(length, Duration) or not length.parts or not all(amount for amount, _ in length.parts):
        return None
    return (multiply_duration(-1, length), -1) if (length.parts[0][0] or 0) < 0 else (length, 1)

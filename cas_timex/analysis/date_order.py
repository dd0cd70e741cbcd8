"""Whether 03/04/2024 is 3 April or 4 March."""

from collections.abc import Iterable, Sequence

from cas_timex.algebra.calendar import DAY, DAY_SECONDS
from cas_timex.algebra.values import Range
from cas_timex.analysis.candidates import Candidate
from cas_timex.ccg.readings import Reading
from cas_timex.language import Language
from cas_timex.language.numerals import load_numeral_shapes

# Without evidence for either order, the customary one gets this probability, whatever the training data was like.
_CUSTOMARY_ORDER_PRIOR = 0.6
# The probability of the order that the document's dates with month names have, and of one that gives a nearby day.
_NAMED_MONTH_PRIOR, _NEARBY_DAY_PRIOR = 0.93, 0.96
_NEARBY_SECONDS = 2 * DAY_SECONDS


def is_order_ambiguous(readings: Sequence[Reading]) -> bool:
    """Return True if `readings` include both orders of day and month."""
    return len(readings) > 1 and {True, False} <= {reading.meaning.is_day_first for reading in readings}


def filter_by_date_order(readings: Sequence[Reading], day_first: bool | None) -> Sequence[Reading]:
    """Return the `readings` that agree with `day_first`. A date that has only one order keeps it."""
    if day_first is None or not is_order_ambiguous(readings):
        return readings
    return [reading for reading in readings if reading.meaning.is_day_first in (None, day_first)]


def infer_day_first(mentions: Iterable[Sequence[Reading]]) -> bool | None:
    """Return the order of a document's unambiguous numeric dates; None if it has none or they disagree."""
    orders = set()
    for readings in mentions:
        own_orders = {reading.meaning.is_day_first for reading in readings}
        if len(own_orders) == 1:
            orders |= own_orders - {None}
    return orders.pop() if len(orders) == 1 else None


def infer_named_month_order(candidates: Iterable[Candidate], text: str) -> bool | None:
    """Return True if the dates with month names in `text` have the day first; None if there are none or they differ.

    A date with a weekday is left out, since mail headers have the day first everywhere.
    """
    orders = [
        text[begin].isdecimal()
        for begin, _, (reading, *_) in (candidate for candidate in candidates if candidate.readings)
        if reading.kind.unit is DAY and "MONTH" in reading.skeleton and reading.meaning.stated_weekday is None
        if text[begin].isdecimal() or text[begin].isupper()
    ]
    day_first_count = sum(orders)
    if not orders or min(day_first_count, len(orders) - day_first_count) * 4 > len(orders):
        return None
    return 2 * day_first_count > len(orders)


def estimate_day_first_probability(
    phrase: str,
    language: Language,
    named_month_order: bool | None = None,
    dct: Range | None = None,
    times: Sequence[tuple[Reading, Range]] = (),
) -> float:
    """Return the probability that the ambiguous date `phrase`, which may be any of `times`, has the day first.

    Of the two orders, one that alone gives a day near `dct` is the best evidence. Then comes `named_month_order`,
    unless the separator of `phrase` settles the order by custom.
    """
    if dct and not dct.unknown:
        nearby_orders = {r.meaning.is_day_first for r, time in times if abs(time.start - dct.start) <= _NEARBY_SECONDS}
        if len(nearby_orders) == 1:
            return _NEARBY_DAY_PRIOR if nearby_orders.pop() else 1 - _NEARBY_DAY_PRIOR
    is_day_first = not load_numeral_shapes(language).day_first_separators.isdisjoint(phrase[:-1])
    if named_month_order is None or (is_day_first and not named_month_order):
        return _CUSTOMARY_ORDER_PRIOR if is_day_first else 1 - _CUSTOMARY_ORDER_PRIOR
    return _NAMED_MONTH_PRIOR if named_month_order else 1 - _NAMED_MONTH_PRIOR


def rescale_order_masses(
    readings: Sequence[Reading], masses: Sequence[float], day_first_probability: float
) -> list[float]:
    """Return `masses`, one for each of `readings`, rescaled so that the day-first ones add up to that probability."""
    orders = [bool(reading.meaning.is_day_first) for reading in readings]
    totals = [sum(mass for mass, order in zip(masses, orders, strict=True) if order == side) for side in (False, True)]
    priors = (1 - day_first_probability, day_first_probability)
    return [mass * priors[order] / (totals[order] or 1) for mass, order in zip(masses, orders, strict=True)]


def apply_order_prior(
    readings: Sequence[Reading], masses: Sequence[float], phrase: str, language: Language
) -> list[float]:
    """Return `masses` rescaled so that the customary order of `phrase` has its prior."""
    return rescale_order_masses(readings, masses, estimate_day_first_probability(phrase, language))

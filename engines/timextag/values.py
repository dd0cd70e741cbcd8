"""Combining a form with an anchor and a direction, as in section 7."""

from collections.abc import Iterator

from cas_timex.algebra.values import UNKNOWN_TIME, Range, Value
from cas_timex.core.settings import Settings
from cas_timex.terms.context import Context
from cas_timex_engines.timextag.decisions import Form
from cas_timex_engines.timextag.labels import DIRECTIONS, classify_direction

# The anchor's own cycle and its neighbours, and then further ones: for a leap day, or a winter that spans two years.
_OPERATORS = (
    ("this", DIRECTIONS),
    ("previous", ("before",)),
    ("next", ("after",)),
    ("preceding", ("before",)),
    ("following", ("after",)),
)


def resolve_form(form: Form, anchor: Range, dct: Range, operator: str, settings: Settings) -> Value | None:
    """Return the value of `form`. `operator` selects the member of a name's cycle. A generic point has no anchor."""
    if form.semantic_class == "genpoint":
        anchor = UNKNOWN_TIME
    context = Context(
        anchor, dct, operator, form.has_anchor_granularity, settings.holiday_country, settings.fiscal_year_start
    )
    if anchor_name := form.reading.meaning.anchor_name:
        context = context._replace(anchors={anchor_name: anchor})
    return form.reading.meaning.resolve(context)


def enumerate_values(form: Form, anchor: Range, dct: Range, settings: Settings) -> Iterator[tuple[str | None, Value]]:
    """Yield each value that `form` can have, with the direction class of a point: one, or up to three for a name."""
    if form.semantic_class != "point" or not form.reading.meaning.uses_direction:
        value = resolve_form(form, anchor, dct, "nearest_forward", settings)
        if value is not None:
            yield (
                classify_direction(value, anchor)
                if isinstance(value, Range) and form.semantic_class == "point"
                else None,
                value,
            )
        return
    missing = set(DIRECTIONS)
    for operator, directions in _OPERATORS:
        time = resolve_form(form, anchor, dct, operator, settings) if missing.intersection(directions) else None
        if isinstance(time, Range) and (direction := classify_direction(time, anchor)) in missing:
            missing.remove(direction)
            yield direction, time

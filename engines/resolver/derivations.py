"""Every way to give a mention a value: a reading, and the three context choices of the paper's section 4.2."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from cas_timex.algebra.calendar import CENTURY, DAY_SECONDS, DECADE
from cas_timex.algebra.values import Range, Recurrence, Value
from cas_timex.ccg.readings import Reading
from cas_timex.core.settings import Settings
from cas_timex.terms.compilation import CompiledTerm
from cas_timex.terms.context import Context
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.references import NO_REFERENCE, MentionContext, ReferenceTime
from cas_timex_engines.resolver.state import Resolution

# How far after the creation time a two-digit decade or year may start. Contracts run for decades.
_MAX_DECADE_LEAD_SECONDS, _MAX_YEAR_LEAD_SECONDS = (years * 366 * DAY_SECONDS for years in (10, 40))


class Derivation(Struct, frozen=True, gc=False):
    reading: Reading
    value: Value
    #: None where the reading needs no reference time.
    reference: ReferenceTime | None = None
    direction: str | None = None
    origin_granularity: bool | None = None
    #: The position of a range relative to its reference time: "before", "after" or "at".
    relation: str = ""

    @property
    def time(self) -> Range | None:
        """The range that it names, or the pattern in which it recurs."""
        value = self.value.of if isinstance(self.value, Recurrence) else self.value
        return value if isinstance(value, Range) else None

    def to_resolution(self, mention: Mention) -> Resolution:
        value, reference = self.value, self.reference
        source = "absolute" if reference is None else "mention" if reference.origin else "dct"
        return Resolution(
            mention,
            value if isinstance(value, Range) else None,
            value if isinstance(value, Recurrence) else None,
            "offset" if self.reading.meaning.is_offset else source,
        )


def compare_ranges(value: Range, reference: Range) -> str:
    if value.start == reference.start:
        return "at"
    if value.start < reference.start:
        return "before" if value.end <= reference.start else "at"
    return "after" if value.start >= reference.end else "at"


def list_derivations(
    mention: Mention, context: MentionContext, settings: Settings, allows_generic: bool
) -> list[Derivation]:
    """Return the derivations of `mention`. `allows_generic` lets every anaphoric reading stay without a date."""
    derivations = []
    calendar_options = settings.holiday_country, settings.fiscal_year_start
    for reading in mention.readings:
        for reference in _select_references(reading, mention.dct, context, allows_generic):
            values = _resolve_meaning(reading.meaning, reference and reference.time, mention.dct, *calendar_options)
            if reference is NO_REFERENCE:
                values = tuple(value for value in values if value.direction in (None, "nearest_backward"))
            derivations += [
                Derivation(reading, value.value, reference, value.direction, value.origin_granularity, value.relation)
                for value in values
            ]
    if len(derivations) > 1:
        derivations = [d for d in derivations if not _contradicts_weekday(d)] or derivations
        derivations = [d for d in derivations if not _is_in_a_future_century(d, mention.dct)] or derivations
    return _apply_direction_preference(derivations, mention.dct, settings) if settings.prefer else derivations


def _select_references(
    reading: Reading, dct: Range, context: MentionContext, allows_generic: bool
) -> Sequence[ReferenceTime | None]:
    meaning, references = reading.meaning, context.references
    if meaning.anchor_name:
        return (dict(context.anchors)[meaning.anchor_name],)
    if not meaning.uses_reference:
        return (ReferenceTime(dct, None, ("dct",)) if meaning.uses_dct else None,)
    if (meaning.uses_direction or allows_generic) and not dct.unknown and references[0].origin is None:
        return (*references, NO_REFERENCE)
    return references


class _ResolvedValue(Struct, frozen=True, gc=False):
    """The fields of a `Derivation` that depend on its meaning and its reference time alone."""

    value: Value
    direction: str | None
    origin_granularity: bool | None
    relation: str


@lru_cache(maxsize=4096)
def _resolve_meaning(
    meaning: CompiledTerm, reference: Range | None, dct: Range, holiday_country: str, fiscal_year_start: int
) -> tuple[_ResolvedValue, ...]:
    """Return the distinct values of `meaning` in each direction and granularity, each with the first that gives it."""
    time = reference or dct
    anchors = {meaning.anchor_name: time} if meaning.anchor_name else {}
    directions: list[str | None] = ["nearest_backward", "nearest_forward"] if meaning.uses_direction else [None]
    values: dict[Value, _ResolvedValue] = {}
    for direction in directions:
        for uses_origin_granularity in (False, True) if meaning.uses_granularity else (None,):
            context = Context(
                time, dct, direction or "", bool(uses_origin_granularity), holiday_country, fiscal_year_start, anchors
            )
            if (value := meaning.resolve(context)) is None or value in values:
                continue
            relation = compare_ranges(value, reference) if reference and isinstance(value, Range) else ""
            values[value] = _ResolvedValue(value, direction, uses_origin_granularity, relation)
            # Said on a Friday, "Friday" may also be the one a week away.
            if direction == "nearest_backward" and relation == "at":
                directions[1:] = ["preceding", "following"]
    return tuple(values.values())


def _contradicts_weekday(derivation: Derivation) -> bool:
    """In "Friday, June 15" the weekday determines the year, and in "Friday 7.6" which number is the month."""
    meaning, value = derivation.reading.meaning, derivation.value
    if meaning.stated_weekday is None or meaning.is_offset or not isinstance(value, Range):
        return False
    return bool(value.unknown) or value.start // DAY_SECONDS % 7 != meaning.stated_weekday


def _is_in_a_future_century(derivation: Derivation, dct: Range) -> bool:
    """Return True for "the '80s" read as the 2080s."""
    value = derivation.value
    if derivation.reading.kind.cycle is not CENTURY or not isinstance(value, Range):
        return False
    return value.start - dct.start > (_MAX_DECADE_LEAD_SECONDS if value.unit is DECADE else _MAX_YEAR_LEAD_SECONDS)


def _apply_direction_preference(derivations: list[Derivation], dct: Range, settings: Settings) -> list[Derivation]:
    """Drop the values on the other side of `dct` than `settings.prefer`, where the words leave the side open."""
    rejected = "after" if settings.prefer == "past" else "before"
    if not any(d.direction and d.reference and "dct" in d.reference.roles for d in derivations):
        return derivations
    preferred = [
        d
        for d in derivations
        if not (d.direction and isinstance(d.value, Range) and compare_ranges(d.value, dct) == rejected)
    ]
    return preferred or derivations

"""The default features of a derivation: each of its choices, paired with what is observed."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from cas_timex.algebra.calendar import (
    DAY,
    DAY_SECONDS,
    HOUR,
    HOUR_SECONDS,
    YEAR,
    Unit,
    advance_instant,
    get_unit_index,
    to_year_month_day,
)
from cas_timex.algebra.values import Range, Recurrence
from cas_timex.analysis.context_words import load_context_words
from cas_timex.analysis.time_focus import TimeFocus
from cas_timex.ccg.readings import ReadingShape, classify_value
from cas_timex.language import Language
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.resolver.derivations import Derivation, compare_ranges
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.link_features import extract_link_features
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.observations import Observations
from cas_timex_engines.resolver.references import NO_REFERENCE, MentionContext, ReferenceTime

_OFFSET_EDGES = [
    *(hours * HOUR_SECONDS for hours in (0, 3, 6, 12, 18)),
    *(days * DAY_SECONDS for days in (1, 2, 3, 5, 6, 7, 14, 32, 63, 124, 185, 246, 307, 366, 732, 3660, 11000, 22000)),
]
_GAP_EDGES = [days * DAY_SECONDS for days in (62, 183, 366, 732, 1830)]
_DCT_GAP_EDGES = [days * DAY_SECONDS for days in (0, 7, 32, 183, 366, 1100)]
# Fractions of a cycle. A value has the feature of each one that it exceeds, so that unseen distances count too.
_CYCLE_FRACTIONS = (0.1, 0.25, 0.5, 0.7, 0.9, 1.5, 3)
_CYCLE_FRACTION_NAMES = tuple(map(str, _CYCLE_FRACTIONS))
_CYCLE_SECONDS = [advance_instant(0, 1, unit) for unit in Unit]
# `Unit.name` is a property that is written in Python.
_UNIT_NAMES = [unit.name for unit in Unit]


class _LexicalObservations(Struct, frozen=True, gc=False):
    #: The name of the readings that share weights: their kind of value, or their head entry.
    family: str
    form: str
    #: The bias, the form and the family.
    general: tuple[str, ...]
    #: The entries and the lexical groups.
    specific: tuple[str, ...]
    complete: tuple[str, ...]


@lru_cache(maxsize=4096)
def _describe_reading(reading: ReadingShape, language: Language) -> _LexicalObservations:
    is_head_final = not load_context_words(language).head_final_groups.isdisjoint(reading.groups)
    family = reading.kind.label if reading.kind.cycle is not None else reading.entries[-1 if is_head_final else 0]
    form = f"form={reading.skeleton}"
    general = ("bias", form, f"family={family}")
    specific = (*[f"entry={name}" for name in dict.fromkeys(reading.entries)], *[f"group={g}" for g in reading.groups])
    return _LexicalObservations(family, form, general, specific, general + specific)


class DefaultFeatureExtractor:
    """Extracts the features of the derivations of one mention, in any of its contexts."""

    def __init__(self, mention: Mention, discourse: Discourse, scheme: str) -> None:
        self._mention, self._discourse, self._scheme = mention, discourse, scheme
        self._observations = Observations(mention, discourse, scheme)
        self._is_ambiguous = len(mention.readings) > 1
        self._time_focus = str(discourse.time_focus)
        self._lexical = {reading: _describe_reading(reading.shape, discourse.language) for reading in mention.readings}

    def extract_features(self, derivations: list[Derivation], context: MentionContext) -> list[list[FeatureGroup]]:
        options = []
        descriptions: dict[tuple[str, ...], tuple[str, ...]] = {}
        for derivation in derivations:
            value, reference, lexical = derivation.value, derivation.reference, self._lexical[derivation.reading]
            groups = list(self._extract_reading_features(derivation, lexical, context))
            if context.linked:
                groups += extract_link_features(context, derivation)
            if reference and isinstance(value, Range):
                if reference.roles not in descriptions:
                    descriptions[reference.roles] = self._observations.describe_reference(reference, context)
                source = "mention" if reference.origin else reference.roles[0]
                groups += self._extract_reference_features(value, source, descriptions[reference.roles], lexical)
                if reference is not NO_REFERENCE:
                    groups += self._extract_position_features(derivation, value, reference, source, lexical)
            options.append(groups)
        return options

    def _extract_reading_features(
        self, derivation: Derivation, lexical: _LexicalObservations, context: MentionContext
    ) -> Iterator[FeatureGroup]:
        """Yield the features of the parse and the granularity."""
        if not self._is_ambiguous and derivation.origin_granularity is None:
            return
        observations, kind = self._observations, classify_value(derivation.value).label
        yield f"value={kind}", lexical.complete
        yield f"value={kind} {self._scheme}", lexical.general
        yield f"value={kind} {self._discourse.genre}", lexical.general
        yield f"value={kind} {observations.domain}", lexical.general
        if not self._is_ambiguous:
            return
        type_name = f"type={kind if kind.islower() else 'point'}"
        is_before_era = context.last and context.last.time and context.last.time.start < 0
        yield lexical.form, observations.basic
        yield type_name, observations.type_cues
        yield type_name, ("era=BC" if is_before_era else "era=AD", f"sentence_mode={context.sentence_mode}")
        if isinstance(derivation.value, Recurrence):
            yield "generic", observations.generic_cues
        if (time := derivation.time) and time.unit < HOUR:
            hour = time.start % DAY_SECONDS // HOUR_SECONDS
            yield f"hour={hour}", ("bias",)
            yield f"hours={hour // 3}", ("bias", observations.genre, observations.domain)
            yield f"later={'later_clock' in derivation.reading.skeleton}", lexical.specific
            yield f"pm={hour >= 12}", observations.words

    def _extract_reference_features(
        self, value: Range, source: str, description: tuple[str, ...], lexical: _LexicalObservations
    ) -> Iterator[FeatureGroup]:
        """Yield the features of the reference time."""
        yield f"from={source}", lexical.complete
        yield f"from={source}", description
        yield f"from={source} {lexical.family}", description
        yield f"from={source} {self._time_focus}", lexical.general
        if source == "none" or (source == "dct" and value.unknown):
            yield "generic", self._observations.generic_cues
        if value.unknown:
            yield f"unknown from={source}", (*lexical.general, self._scheme, f"fields={value.unknown}")

    def _extract_position_features(
        self, derivation: Derivation, value: Range, reference: ReferenceTime, source: str, lexical: _LexicalObservations
    ) -> Iterator[FeatureGroup]:
        """Yield the direction and distance of `value` from its reference, and from the absolute times around it."""
        meaning, time, dct = derivation.reading.meaning, reference.time, self._mention.dct
        observations, family, time_focus = self._observations, lexical.family, self._time_focus
        unit_name, reference_unit_name = _UNIT_NAMES[value.unit], _UNIT_NAMES[time.unit]
        if derivation.origin_granularity is not None:
            step = f"{source} {reference_unit_name} to {unit_name}"
            yield f"shift={derivation.origin_granularity}", (*lexical.complete, step, observations.preposition)
        relation, distance = derivation.relation, _compute_distance(value, time)
        offset = relation if relation == "at" else f"{relation} {bisect_left(_OFFSET_EDGES, distance)}"
        if meaning.uses_direction:
            link = f"{source} {reference.roles[-1]}" if reference.roles[-1] in ("left", "right") else source
            cycle = YEAR if (own_cycle := derivation.reading.kind.cycle) is None else own_cycle
            steps, cycle_name = (
                get_unit_index(cycle, value.pivot) - get_unit_index(cycle, time.pivot),
                _UNIT_NAMES[cycle],
            )
            fractions = _CYCLE_FRACTION_NAMES[: bisect_left(_CYCLE_FRACTIONS, distance / _CYCLE_SECONDS[cycle])]
            cycles = f"cycles={steps}"
            yield "cycle_fraction", fractions
            yield f"cycle_fraction {relation} {source} {cycle_name}", fractions
            # Tense is relative to the time of writing, so it is weak evidence for another reference.
            yield f"{relation} {source}", observations.direction_cues if source == "dct" else observations.basic
            yield f"{offset} {source} {time_focus}", (reference_unit_name,)
            yield f"{relation} {source} {cycle_name}", observations.basic
            yield f"{offset} {link} {cycle_name}", ("bias", observations.tense)
            yield f"{offset} {source}", (family, observations.genre)
            yield f"{relation} {link}", (family, cycles, f"{cycles} {cycle_name} {reference_unit_name}")
            yield f"cycles={max(min(steps, 2), -2)} {cycle_name}", (*reference.roles, observations.domain)
        elif self._is_ambiguous:
            yield f"{offset} {family}", (lexical.form, unit_name)
            yield f"{relation} {family}", observations.basic
        if reference.origin and not (value.unknown or dct.unknown):
            position = f"{compare_ranges(value, dct)} {bisect_left(_DCT_GAP_EDGES, _compute_distance(value, dct))}"
            yield f"dct_position={position}", (observations.tense, observations.domain, observations.time_focus)
        if meaning.uses_direction and not value.unknown and time_focus != TimeFocus.PRESENT:
            year, (preceding, following) = to_year_month_day(value.start)[0], observations.absolute_years
            yield "same year", (f"previous {preceding.count(year)}", f"next {following.count(year)}")
        if meaning.uses_reference and (absolute_times := observations.absolute_times):
            positions = tuple([f"{name} {_describe_position(value, *bounds)}" for name, bounds in absolute_times])
            yield "absolute_times", positions
            yield f"absolute_times {time_focus}", positions


def _describe_position(value: Range, start: int, end: int) -> str:
    if start <= value.start < end:
        return "in"
    gap = start - value.start if value.start < start else value.start - end
    return f"{'before' if value.start < start else 'after'} {bisect_left(_GAP_EDGES, gap)}"


def _compute_distance(value: Range, other: Range) -> int:
    """Return seconds, but whole days unless both ranges have a time of day."""
    if value.unit >= DAY or other.unit >= DAY:
        return abs(value.start // DAY_SECONDS - other.start // DAY_SECONDS) * DAY_SECONDS
    return abs(value.start - other.start)

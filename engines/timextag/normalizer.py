"""Stage F, the `normalizer` engine: a form, an anchor and a direction make a value."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range, Value
from cas_timex.cas import INTERPRETATION, TIMEX, Annotation, Cas, remove, text_of
from cas_timex.cas.layout import read_layout
from cas_timex.cas.pending import split_pending_timexes
from cas_timex.cas.timexes import is_system_annotation
from cas_timex.core.document import Anchor, Span
from cas_timex.core.settings import Settings
from cas_timex.learning import Decision, Example
from cas_timex.learning.value_resolver import (
    Outcome,
    ResolvedMention,
    ValueResolver,
    collapse_whitespace,
    count_plausible,
)
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag.decisions import (
    ANCHOR,
    COMPOSITION,
    DIRECTION,
    AnchorLink,
    Distribution,
    Form,
    Stage,
    read_forms,
    read_labels,
    read_links,
)
from cas_timex_engines.timextag.values import enumerate_values

# Added to each direction, so that one with probability 0 is still chosen if the form allows no other.
_MIN_PROBABILITY = 0.001
_EXCLUDED_DIRECTIONS = {"past": "after", "future": "before"}
_CLASS_NAMES = {
    "point": "a point in time",
    "genpoint": "a generic or vague point",
    "duration": "a length of time",
    "gendur": "a vague length of time",
    "recur": "a recurring time",
}


class _ScoredValue(NamedTuple):
    probability: float
    form: Form
    direction: str | None
    value: Value


class Normalizer(Stage, ValueResolver):
    """Give each time expression its value, from its form, its anchor and its direction (TimexTag F)."""

    name = "normalizer"
    requires = (TIMEX, COMPOSITION, ANCHOR, DIRECTION)
    assigns = (TIMEX, INTERPRETATION)

    def process(self, cas: Cas) -> None:
        text, settings, dct = text_of(cas), self.settings, read_layout(cas).dct
        resolved = []
        for annotation, forms, link, options in self._resolve_mentions(cas):
            if options:
                plausible = options[: count_plausible([option.probability for option in options])]
                outcomes = [_build_outcome(text, option, link, dct) for option in plausible]
                resolved.append(ResolvedMention(annotation, outcomes, [form.reading for form in forms]))
            # TIMEX2 has mentions without a value, and TIMEX3 has none.
            elif is_system_annotation(annotation) and (
                settings.scheme != "timex2" or annotation.confidence < settings.min_confidence
            ):
                remove(cas, annotation)
        self.write_timexes(cas, resolved)

    def _resolve_mentions(self, cas: Cas) -> Iterator[tuple[Annotation, list[Form], AnchorLink, list[_ScoredValue]]]:
        """Yield each pending mention with its forms, anchor and values, after the mention that anchors it."""
        pending, given = split_pending_timexes(cas)
        if not pending:
            return
        forms, links, directions = read_forms(cas), read_links(cas), read_labels(cas, DIRECTION)
        layout = read_layout(cas)
        times: dict[Span | None, Range | None] = {(t.begin, t.end): parse_range(t.value or "") for t in given}
        for annotation in _sort_anchors_first(pending, links):
            span, dct = (annotation.begin, annotation.end), layout.get_dct(annotation.begin)
            link = links.get(span) or AnchorLink("timestamp", None, dct)
            link = link._replace(time=times.get(link.span) or link.time)
            options = self._rank_values(forms.get(span, []), link, dct, directions.get(span, {}))
            if options and isinstance(options[0].value, Range):
                times[span] = options[0].value
            yield annotation, forms.get(span, []), link, options

    def _rank_values(
        self, forms: Sequence[Form], link: AnchorLink, dct: Range, directions: Distribution
    ) -> list[_ScoredValue]:
        """Return the distinct values by descending probability, which sums to that of `forms`."""
        scored = [
            _ScoredValue(
                form.probability * _weigh_direction(form, directions.get(direction or "", 0.0)), form, direction, value
            )
            for form in forms
            for direction, value in enumerate_values(form, link.time, dct, self.settings)
        ]
        if self.settings.prefer and link.source == "timestamp":
            excluded = _EXCLUDED_DIRECTIONS[self.settings.prefer]
            scored = [
                option
                for option in scored
                if not (option.form.reading.meaning.uses_direction and option.direction == excluded)
            ] or scored
        scale = sum(form.probability for form in forms) / (sum(option.probability for option in scored) or 1)
        options: dict[str, _ScoredValue] = {}
        for option in sorted(scored, key=lambda option: -option.probability):
            value_text = format_value(option.value, self.settings.scheme)
            merged = options.get(value_text) or option._replace(probability=0.0)
            options[value_text] = merged._replace(probability=merged.probability + scale * option.probability)
        return sorted(options.values(), key=lambda option: -option.probability)

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        text, dct = text_of(cas), read_layout(cas).dct
        return [
            Decision(
                format_value(option.value, self.settings.scheme),
                option.probability,
                {},
                option.form.reading,
                (_describe_value(text, option, link, dct),),
            )
            for annotation, _, link, options in self._resolve_mentions(cas)
            if (annotation.begin, annotation.end) == (begin, end)
            for option in options
        ]

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        """Return no parameters: the trainer adds the calibration."""
        return {}

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        return {"calibration": self.adapt_calibration()}


def _weigh_direction(form: Form, direction_probability: float) -> float:
    """Return the weight of a direction. It is irrelevant to a full date, such as either reading of 03/04/2024."""
    return 1.0 if form.reading.meaning.is_absolute else direction_probability + _MIN_PROBABILITY


def _sort_anchors_first(pending: Sequence[Annotation], links: dict[Span, AnchorLink]) -> Iterator[Annotation]:
    deferred: list[Annotation] = []
    for annotation in pending:
        deferred.append(annotation)
        link = links.get((annotation.begin, annotation.end))
        if not (link and link.source == "right"):
            yield from reversed(deferred)
            deferred.clear()
    yield from reversed(deferred)


def _is_referential(option: _ScoredValue) -> bool:
    return option.form.semantic_class == "point" and not option.form.reading.meaning.is_absolute


def _build_outcome(text: str, option: _ScoredValue, link: AnchorLink, dct: Range) -> Outcome:
    meaning, value = option.form.reading.meaning, option.value
    is_anchored = (_is_referential(option) or meaning.anchor_direction) and (link.span or not link.time.unknown)
    is_unknown = isinstance(value, Range) and bool(value.unknown and link.time.unknown)
    return Outcome(
        meaning,
        value,
        option.probability,
        _describe_value(text, option, link, dct),
        Anchor(format_value(link.time), link.span, meaning.anchor_direction) if is_anchored else None,
        lacks_dct=is_unknown and _is_referential(option) and link.source == "timestamp",
    )


def _describe_value(text: str, option: _ScoredValue, link: AnchorLink, dct: Range) -> str:
    if not _is_referential(option):
        return f"is {_CLASS_NAMES.get(option.form.semantic_class, 'a time')}"
    anchor_name = option.form.reading.meaning.anchor_name
    if anchor_name and link.time.unknown:
        return f"counts from the date of {anchor_name}, which is unknown"
    if anchor_name:
        anchor = f"the date of {anchor_name},"
    elif link.span:
        anchor = f"'{collapse_whitespace(text[slice(*link.span)])}',"
    else:
        anchor = "the document date" if link.time == dct else "the date of the quoted message,"
    return f"is a point {'at' if option.direction == 'same' else option.direction} {anchor} {format_value(link.time)}"

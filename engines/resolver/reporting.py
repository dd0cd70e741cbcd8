"""Describing a derivation: its anchor, and why it gives its value."""

from cas_timex.algebra.formatting import format_value, get_timex_type
from cas_timex.algebra.values import Range
from cas_timex.analysis.clause import Tense
from cas_timex.analysis.sections import SectionKind
from cas_timex.core.document import Anchor
from cas_timex.learning.value_resolver import Outcome, collapse_whitespace
from cas_timex_engines.resolver.derivations import Derivation
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.ranking import ValueOption
from cas_timex_engines.resolver.references import NO_REFERENCE, ReferenceTime

_TYPE_DESCRIPTIONS = {"DURATION": "a length of time", "SET": "a recurring time", "DATE": "an approximate time"}
_TENSE_NAMES = {Tense.PAST: "past-tense", Tense.PRESENT: "present-tense", Tense.CONDITIONAL: "conditional"}
_ORDER_DESCRIPTIONS = {True: "; read day first", False: "; read month first", None: ""}


def build_outcome(mention: Mention, option: ValueOption, discourse: Discourse) -> Outcome:
    derivation = option.derivation
    reading, value, reference = derivation.reading, derivation.value, derivation.reference
    needs_dct = reference is not None and reference.origin is None and not reading.meaning.anchor_name
    return Outcome(
        reading.meaning,
        value,
        option.probability,
        _describe_reason(mention, derivation, discourse) + _ORDER_DESCRIPTIONS[reading.meaning.is_day_first],
        _build_anchor(mention, option, discourse),
        lacks_dct=needs_dct and bool(mention.dct.unknown) and isinstance(value, Range) and bool(value.unknown),
    )


def _build_anchor(mention: Mention, option: ValueOption, discourse: Discourse) -> Anchor | None:
    direction, reference = option.derivation.reading.meaning.anchor_direction, option.derivation.reference
    if reference:
        time, origin = reference.time, reference.origin
    elif direction:
        # No corpus annotates the anchor of "the next two weeks". In a narrative it is the last time mentioned.
        origin = option.context.last if discourse.time_focus.is_narrative else None
        time = origin.time if origin and origin.time else mention.dct
    else:
        return None
    if origin is None and time.unknown:
        return None
    return Anchor(format_value(time), (origin.mention.begin, origin.mention.end) if origin else None, direction)


def _describe_reason(mention: Mention, derivation: Derivation, discourse: Discourse) -> str:
    value, reference = derivation.value, derivation.reference
    if not isinstance(value, Range):
        return f"is {_TYPE_DESCRIPTIONS[get_timex_type(value)]}"
    if reference is None:
        return "counts from an event of unknown date" if value.unknown else "is stated in full"
    if reference is NO_REFERENCE:
        name = derivation.reading.meaning.anchor_name
        return f"counts from the anchor '{name}', which has no date" if name else "is tied to no particular date"
    origin = f"{_describe_origin(mention, derivation, reference, discourse)} {format_value(reference.time)}"
    if not derivation.direction:
        return f"counted from {origin}"
    verb = mention.governor
    cue = f"; governed by {_TENSE_NAMES.get(verb.tense, verb.tense)} '{verb.word}'" if verb else ""
    return f"{derivation.relation} {origin}{cue}"


def _describe_origin(mention: Mention, derivation: Derivation, reference: ReferenceTime, discourse: Discourse) -> str:
    if name := derivation.reading.meaning.anchor_name:
        return f"the anchor '{name}',"
    if not reference.origin:
        return "the document date" if mention.dct is discourse.layout.dct else "the quoted message's date"
    other = reference.origin.mention
    section = "the heading " if SectionKind.HEADING in other.sections else ""
    return f"{section}'{collapse_whitespace(discourse.text[other.begin : other.end])}',"


def describe_choices(derivation: Derivation) -> tuple[str, ...]:
    """Return the context choices of `derivation`, for `cas-timex explain`."""
    choices = []
    if reference := derivation.reference:
        choices.append(f"reference time {format_value(reference.time)} ({', '.join(reference.roles)})")
    if derivation.direction:
        choices.append(f"direction {derivation.direction}")
    if derivation.origin_granularity is not None:
        choices.append(f"granularity of the {'origin' if derivation.origin_granularity else 'delta'}")
    return tuple(choices)

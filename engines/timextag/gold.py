"""Forms, anchors and directions, which no corpus annotates, as they follow from gold values."""

from collections.abc import Iterator

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range
from cas_timex.analysis.genre import classify_genre
from cas_timex.cas.layout import read_layout
from cas_timex.cas.sentences import Sentences
from cas_timex.core.settings import Settings
from cas_timex.learning import Example
from cas_timex.learning.gold import GoldMention, align_gold_mentions
from cas_timex.scoring import adagrad
from cas_timex_engines.timextag.anchors import TrackedMention, track_anchors
from cas_timex_engines.timextag.decisions import AnchorLink, Form
from cas_timex_engines.timextag.direction_features import DirectionInstance
from cas_timex_engines.timextag.forms import extract_form_features, group_forms_by_class
from cas_timex_engines.timextag.labels import classify_direction, classify_timex
from cas_timex_engines.timextag.values import enumerate_values

_VAGUE_DIRECTIONS = {"PAST_REF": "before", "PRESENT_REF": "same", "FUTURE_REF": "after"}


def _get_gold_class_forms(mention: GoldMention) -> list[Form]:
    return (
        group_forms_by_class(mention.candidate.readings).get(classify_timex(mention.timex), [])
        if mention.candidate
        else []
    )


def _make_point(mention: GoldMention) -> TrackedMention:
    """Return `mention` with its first form in the gold unit. The form with the gold value would leak its direction."""
    time, forms = parse_range(mention.value or ""), _get_gold_class_forms(mention)
    same_unit_forms = [form for form in forms if time and form.reading.kind.unit is time.unit]
    return TrackedMention((mention.timex.begin, mention.timex.end), next(iter(same_unit_forms or forms), None), time)


def _iter_anchored_mentions(
    example: Example, settings: Settings
) -> Iterator[tuple[GoldMention, TrackedMention, AnchorLink, Range]]:
    """Yield each required gold mention that has a value, with its point, its anchor and its DCT."""
    mentions = [mention for mention in align_gold_mentions(example) if mention.value and not mention.timex.is_optional]
    points = list(map(_make_point, mentions))
    layout = read_layout(example.cas)
    track_anchors(points, example.cas, settings)
    for mention, point in zip(mentions, points, strict=True):
        dct = layout.get_dct(point.span[0])
        yield mention, point, point.link or AnchorLink("timestamp", None, dct), dct


def iter_composition_instances(example: Example, settings: Settings) -> Iterator[adagrad.Instance]:
    """Yield an instance for each mention with several forms. A form is correct if a direction gives a gold value."""
    scheme = example.gold.scheme
    for mention, _, link, dct in _iter_anchored_mentions(example, settings):
        if mention.candidate and len(forms := _get_gold_class_forms(mention)) > 1:
            words = example.gold.text[mention.candidate.begin : mention.candidate.end]
            is_correct = [
                any(
                    mention.accepts(format_value(value, scheme))
                    for anchor in {link.time, dct}
                    for _, value in enumerate_values(form, anchor, dct, settings)
                )
                for form in forms
            ]
            if instance := adagrad.make_instance(
                [extract_form_features(form, words, scheme) for form in forms], is_correct
            ):
                yield instance


def iter_direction_instances(example: Example, settings: Settings) -> Iterator[tuple[DirectionInstance, str]]:
    """Yield the points and vague references, each with the direction from its anchor to its gold value."""
    sentences, genre = Sentences(example.cas), classify_genre(example.gold.text)
    for mention, point, link, dct in _iter_anchored_mentions(example, settings):
        time = parse_range(mention.value or "")
        label = classify_direction(time, link.time) if time else _VAGUE_DIRECTIONS.get(mention.value or "")
        if label and not link.time.unknown:
            yield DirectionInstance(sentences.at(point.span[0]), point.span, point.form, link, dct, genre), label

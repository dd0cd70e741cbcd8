"""The instances of the direction classifier, their features, and the rule baseline."""

from bisect import bisect_left
from typing import NamedTuple

from cas_timex.algebra.calendar import DAY, DAY_SECONDS
from cas_timex.algebra.values import Range
from cas_timex.analysis.clause import Verb, analyze_verb, find_finite_verb, find_governing_verb, find_head
from cas_timex.analysis.sentence import Sentence
from cas_timex.core.document import Span
from cas_timex.core.settings import Settings
from cas_timex_engines.timextag.decisions import AnchorLink, Form
from cas_timex_engines.timextag.labels import classify_direction
from cas_timex_engines.timextag.phrases import extract_phrase_features
from cas_timex_engines.timextag.values import resolve_form

_DAY_DISTANCE_BOUNDS = (1, 2, 4, 7, 45, 100, 180, 270)
_DIRECTION_BY_TENSE = {"past": "before", "perfect": "before", "future": "after", "would": "after", "modal": "after"}


class DirectionInstance(NamedTuple):
    """A point whose direction is to be classified."""

    sentence: Sentence
    span: Span
    #: None where the grammar has no reading.
    form: Form | None
    link: AnchorLink
    dct: Range
    genre: str


def _find_verbs(sentence: Sentence) -> list[int]:
    return [token for token, morphology in enumerate(sentence.features) if {"VERB", "AUX"} & morphology]


def _find_closest_verb(sentence: Sentence, tokens: range) -> Verb | None:
    """Return the verb that governs `tokens`, or else the nearest one in `sentence`."""
    if verb := find_governing_verb(sentence, find_head(sentence, tokens)):
        return verb
    nearest = min(_find_verbs(sentence), key=lambda token: abs(token - tokens.start), default=None)
    return None if nearest is None else analyze_verb(sentence, nearest)


def _resolve_in_anchor_cycle(instance: DirectionInstance, settings: Settings) -> Range | None:
    """Return the mention's value within the day, week or year of its anchor, or its only value."""
    time = instance.form and resolve_form(instance.form, instance.link.time, instance.dct, "this", settings)
    return time if isinstance(time, Range) else None


def extract_direction_features(instance: DirectionInstance, feature_set: str, settings: Settings) -> list[str]:
    sentence, span, form, link, _, genre = instance
    tokens = sentence.find_tokens(*span)
    features = extract_phrase_features(sentence, tokens)
    if feature_set == "basic":
        return features
    verb = _find_closest_verb(sentence, tokens)
    finite = find_finite_verb(sentence, verb) if verb else None
    tense = f"{verb.tense} under {finite.tense}" if verb and finite else "none"
    previous_word = sentence.words[tokens.start - 1].lower() if tokens and tokens.start else ""
    verb_features = [f"tense={tense}", f"{previous_word} tense={tense}"]
    if verb and finite:
        verb_features += [f"verb={verb.word}", f"verb tag={' '.join((*verb.auxiliaries, verb.tag))}"]
        verb_features += [f"finite verb={finite.word}", f"finite tense={finite.tense}", f"verb tense={verb.tense}"]
    verb_features += sorted({f"sentence has {sentence.tags[token]}" for token in _find_verbs(sentence)})
    time = _resolve_in_anchor_cycle(instance, settings)
    if feature_set == "verbs" or not form or not time:
        return features + verb_features
    comparison = classify_direction(time, link.time)
    if not form.reading.meaning.uses_direction:
        # Repeated, so that a direction that the words state outweighs any context.
        return [*features, *verb_features, *[f"stated {comparison}"] * 4]
    kind = f"{form.reading.kind.label} from {link.source}"
    distance_bucket = bisect_left(_DAY_DISTANCE_BOUNDS, abs(time.start - link.time.start) // DAY_SECONDS)
    date_features = [
        f"name from {link.source}",
        f"name {comparison}",
        f"{kind} {comparison}",
        f"{kind} {comparison} by {distance_bucket}",
    ]
    date_features += [f"name in {genre}", f"name {comparison} in {genre}", f"name {comparison} tense={tense}"]
    if max(time.unit, link.time.unit) < DAY:
        date_features += [f"hour has passed={time.end <= link.time.start} {cue}" for cue in (genre, tense)]
    name_features = [f"name from {link.source} {cue}" for cue in (f"after {previous_word}", *verb_features)]
    return features + verb_features + date_features + date_features[1:3] + name_features


def classify_by_rules(instance: DirectionInstance, settings: Settings) -> str:
    """Return the baseline's direction: from a year or a modifier, else from the closest verb's tense.

    It is "same" if the mention names its anchor, or if neither rule applies.
    """
    if instance.form and (time := _resolve_in_anchor_cycle(instance, settings)):
        comparison = classify_direction(time, instance.link.time)
        if comparison == "same" or not instance.form.reading.meaning.uses_direction:
            return comparison
    verb = _find_closest_verb(instance.sentence, instance.sentence.find_tokens(*instance.span))
    return _DIRECTION_BY_TENSE.get(find_finite_verb(instance.sentence, verb).tense, "same") if verb else "same"

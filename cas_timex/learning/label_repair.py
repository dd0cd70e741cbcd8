"""Finding the gold labels that call a point a duration, which some corpora do and TimeML does not."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec

from cas_timex.analysis.clause import has_lookback_cue
from cas_timex.analysis.context_words import load_context_words
from cas_timex.cas.record import get_language
from cas_timex.cas.sentences import Sentences
from cas_timex.core.document import Timex
from cas_timex.language import Language, load_language_data
from cas_timex.learning.learner import Example

_DURATION_VALUE = re.compile(r"PT?[\dX.]")
_PAST_FINITE = frozenset(["Tense=Past", "VerbForm=Fin"])
_MAX_PREPOSITION_CHARACTERS = 12


class _RepairWords(msgspec.Struct, frozen=True):
    """The contents of `label_repair.toml`. The English file describes each field."""

    offset_phrases: tuple[str, ...] = ()
    origin_prepositions: tuple[str, ...] = ()
    length_prepositions: frozenset[str] = frozenset()
    definite_words: tuple[str, ...] = ()
    retrospective_words: frozenset[str] = frozenset()


def points_labelled_as_durations(example: Example) -> list[Timex]:
    """Return the gold mentions that make a duration of "in ten days", or two mentions of "a week from tomorrow"."""
    # Labels with reviewed spans follow this project's own conventions.
    if example.gold.reviewed is not None:
        return []
    language = get_language(example.cas)
    text, words = example.gold.text, _load_repair_words(language)
    begins = {timex.begin for timex in example.gold.timexes}
    points: list[Timex] = []
    origin_end = 0
    for timex in example.gold.timexes:
        if timex.begin < origin_end:
            points.append(timex)
        elif timex.type != "SET" and _DURATION_VALUE.match(timex.value or ""):
            link = _compile_phrases(r"\s+{}\s+", words.origin_prepositions).match(text, timex.end)
            has_offset_word = _compile_phrases(r"\s+{}\b", words.offset_phrases).match(text, timex.end)
            # "For three weeks from Monday" is a duration, but "a table for three weeks from now" is a point.
            is_length = _is_preceded(timex, text, words.length_prepositions) and not has_offset_word
            if link and link.end() in begins and not is_length:
                origin_end = link.end() + 1
                points.append(timex)
            elif (
                has_offset_word
                or _compile_phrases(r"\b{}$", words.offset_phrases).search(timex.text)
                or _is_future_point(timex, example, language)
            ):
                points.append(timex)
    return points


def _load_repair_words(language: Language) -> _RepairWords:
    return load_language_data(language, "label_repair.toml", _RepairWords)


@cache
def _compile_phrases(template: str, phrases: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(template.format(f"(?:{'|'.join(map(re.escape, phrases)) or '(?!)'})"), re.IGNORECASE)


def _is_preceded(timex: Timex, text: str, prepositions: Iterable[str]) -> bool:
    preceding = text[max(timex.begin - _MAX_PREPOSITION_CHARACTERS, 0) : timex.begin].lower().split()
    return bool(preceding) and preceding[-1] in prepositions


def _is_future_point(timex: Timex, example: Example, language: Language) -> bool:
    words = _load_repair_words(language)
    if not _is_preceded(timex, example.gold.text, load_context_words(language).offset_prepositions):
        return False
    sentence = Sentences(example.cas).at(timex.begin)
    # "The worst in ten years" and "built it in two days" are true durations.
    return not (
        _compile_phrases(r"{}\b", words.definite_words).match(timex.text)
        or has_lookback_cue(sentence, sentence.find_tokens(timex.begin, timex.end).start)
        or any(features >= _PAST_FINITE or "Degree=Sup" in features for features in sentence.features)
        or not words.retrospective_words.isdisjoint(sentence.words[2:])
    )

"""The observations that depend on a candidate's own words alone."""

import re
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from cas_timex.analysis.context_words import load_context_words
from cas_timex.ccg.readings import Reading, ReadingShape
from cas_timex.language import Language

_DIGIT = re.compile(r"\d")
_YEAR_AND_TWO_DIGITS = re.compile(r"\d\d(\d\d)\W(\d\d)")


class PhraseObservations(Struct, frozen=True, gc=False):
    #: "words=" and the words, with every digit as 0.
    words: str
    #: What it denotes, and from which lexical groups.
    kind: str
    #: "number", "numbers", "word" or "words".
    size: str
    #: "upper", "title", "lower" or "mixed".
    case: str
    groups: tuple[str, ...]
    complete: tuple[str, ...]
    #: The subset that is relevant to the boundaries of a mention.
    extent: tuple[str, ...]


def mask_digits(text: str) -> str:
    return _DIGIT.sub("0", text)


@lru_cache(maxsize=4096)
def describe_phrase(phrase: str, readings: tuple[Reading, ...], language: Language) -> PhraseObservations:
    masked = _describe_masked_phrase(mask_digits(phrase), tuple([reading.shape for reading in readings]), language)
    observations = []
    if (years := _YEAR_AND_TWO_DIGITS.fullmatch(phrase)) and int(years[1]) + 1 == int(years[2]):
        observations.append("consecutive years")
    # "24/7" and "9/11" are idioms.
    if len(phrase) <= 5 and masked.size in ("number", "numbers") and not phrase.isdecimal():
        observations.append(f"text={phrase}")
    if len(phrase) == 4 and phrase.isdecimal():
        observations += [f"century={phrase[:2]}", f"round={phrase.endswith('00')}"]
    return replace(masked, complete=(*masked.complete, *observations)) if observations else masked


@lru_cache(maxsize=4096)
def _describe_masked_phrase(phrase: str, readings: tuple[ReadingShape, ...], language: Language) -> PhraseObservations:
    """Return the observations that do not depend on the values of the digits, which are all 0 in `phrase`."""
    context_words, first = load_context_words(language), readings[0]
    parts = phrase.lower().split()
    words = " ".join(parts)
    groups = tuple(dict.fromkeys(f"group={group}" for reading in readings for group in reading.groups))
    kind = f"{first.kind.label}:{'+'.join(sorted(set(first.groups) - context_words.function_groups))}"
    is_number = not any(map(str.isalpha, phrase)) or context_words.number_groups.issuperset(first.groups)
    size = ("number" if len(words) < 8 else "numbers") if is_number else "word" if len(parts) == 1 else "words"
    case = _classify_case(phrase)
    extent = (f"words={words}", f"kind={kind}", f"first={parts[0]}", f"last={parts[-1]}", f"size={size}")
    observations = ["bias", *extent, *groups, f"case={case}|{kind}", f"case={case}|{words}"]
    observations.append(f"length={min(len(first.entries), 6)}")
    for reading in readings:
        observations += [f"category={reading.category}", f"form={reading.skeleton}", f"denotes={reading.kind.label}"]
        observations += [f"entry={entry}" for entry in reading.entries]
        observations += [f"entries={left} {right}" for left, right in pairwise(reading.entries)]
        if reading.has_elided_words:
            observations.append(f"category=SHARED_{reading.category}")
            observations.remove(f"category={reading.category}")
    return PhraseObservations(extent[0], kind, size, case, groups, tuple(dict.fromkeys(observations)), extent)


def _classify_case(phrase: str) -> str:
    if phrase.isupper():
        return "upper"
    return "title" if phrase[0].isupper() else "lower" if phrase == phrase.lower() else "mixed"

"""Detecting the language of a text."""

import re
from collections import defaultdict
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

import msgspec

from cas_timex.language.loading import DEFAULT_LANGUAGE, list_language_codes, load_language, load_language_data
from cas_timex.language.tags import parse_language_tag

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

#: A long text is judged by this many evenly spaced windows, so that a header or a quotation does not decide.
_WINDOW_COUNT, _WINDOW_LENGTH = 5, 300
#: A text with this share of the default language's function words is in that language.
_CERTAIN_SHARE = 0.15
#: The library is consulted from this many foreign words: in all, as a share of the words, and per function word.
_MIN_FOREIGN_COUNT, _MIN_FOREIGN_SHARE, _MIN_FOREIGN_RATIO = 2, 0.12, 3
#: The minimum probability of an installed language, among the installed ones; and of any other, among all.
_MIN_INSTALLED_PROBABILITY, _MIN_OTHER_PROBABILITY = 0.95, 0.5
#: A short text spreads its probability over related languages, so an installed one may be this much less probable.
_MAX_PROBABILITY_RATIO = 4
#: The minimum size of a text's letters in UTF-8. It is larger for a language that is not installed, which is an error.
_MIN_BYTE_COUNT, _MIN_OTHER_BYTE_COUNT = 16, 40
#: Four letters of a script that may be written without spaces, or the rest of a word from a letter outside ASCII.
_FOREIGN_WORD = re.compile(r"[^\W\x00-\u0dff\u1e00-\u1fff]{1,4}|[^\W\x00-\x7f].*")
_PUNCTUATION = "\"'.,;:!?()[]*“”„‘’«»¿¡…"
_NON_LETTERS = re.compile(r"[\W\d_]+")
_ADDRESS = re.compile(r"[/@#=_\\<>]")
_loading_lock = Lock()


class _DetectionWords(msgspec.Struct, frozen=True):
    """The contents of `detection.toml`."""

    function_words: frozenset[str]
    foreign_words: frozenset[str]


def detect_language_code(text: str) -> str:
    """Return the code of the language that `text` is clearly in, installed or not, or else that of the default one."""
    words = _take_sample(text).split()
    if not _is_in_doubt(words):
        return DEFAULT_LANGUAGE
    prose = " ".join(word for word in words if not _ADDRESS.search(word))
    letters = _NON_LETTERS.sub("", prose).encode()
    if len(letters) < _MIN_BYTE_COUNT:
        return DEFAULT_LANGUAGE
    probabilities = _estimate_probabilities(prose)
    best = max(probabilities, key=probabilities.__getitem__)
    installed = {code: probabilities.get(code, 0.0) for code in list_language_codes()}
    code = max(installed, key=installed.__getitem__)
    if probabilities[best] > _MAX_PROBABILITY_RATIO * installed[code]:
        is_clear = probabilities[best] >= _MIN_OTHER_PROBABILITY and len(letters) >= _MIN_OTHER_BYTE_COUNT
        return best if is_clear else DEFAULT_LANGUAGE
    return code if installed[code] >= _MIN_INSTALLED_PROBABILITY * sum(installed.values()) else DEFAULT_LANGUAGE


def _estimate_probabilities(text: str) -> dict[str, float]:
    """Return the probability of each language that has a code. Dialects and rare languages have the rest."""
    with _loading_lock:
        identifier = _load_identifier()
    probabilities: dict[str, float] = defaultdict(float)
    for label, probability in identifier.rank(text):
        if code := parse_language_tag(label):
            probabilities[code] += probability
    return probabilities


def _take_sample(text: str) -> str:
    if len(text) <= _WINDOW_COUNT * _WINDOW_LENGTH:
        return text
    step = len(text) // _WINDOW_COUNT
    return " ".join(text[index * step : index * step + _WINDOW_LENGTH] for index in range(_WINDOW_COUNT))


def _is_in_doubt(words: list[str]) -> bool:
    """Return True if `words` has many foreign words, and far fewer of the default language's function words."""
    vocabulary = load_language_data(load_language(DEFAULT_LANGUAGE), "detection.toml", _DetectionWords)
    if sum(map(vocabulary.function_words.__contains__, words)) > _CERTAIN_SHARE * len(words):
        return False
    own_count = foreign_count = word_count = 0
    is_upper_case = all(word == word.upper() for word in words)
    for index, spelling in enumerate(words):
        word = spelling.strip(_PUNCTUATION).lower()
        if not word[:1].isalpha():
            continue
        word_count += 1
        if word in vocabulary.function_words:
            own_count += 1
        # A capital letter inside a sentence marks a name or a code: "Los Angeles", "Zürich", "DE".
        elif index == 0 or is_upper_case or spelling == spelling.lower():
            if word in vocabulary.foreign_words:
                foreign_count += 1
            elif not word.isascii():
                foreign_count += len(_FOREIGN_WORD.findall(word))
    return foreign_count >= max(_MIN_FOREIGN_COUNT, _MIN_FOREIGN_SHARE * word_count, _MIN_FOREIGN_RATIO * own_count)


@cache
def _load_identifier() -> LanguageIdentifier:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

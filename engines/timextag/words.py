"""The representations of a word in the classifiers' features: normalized form, lexical class and character pattern."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec

from cas_timex.language import Language, load_language_data

_DIGIT = re.compile(r"\d")
_REPEATED_CHARACTER = re.compile(r"(\D)\1+")
_MAX_WORD_LENGTH = 24


class WordLists(msgspec.Struct, frozen=True):
    """The contents of `timextag.toml`, whose comments describe the fields."""

    ignored_prefixes: tuple[str, ...]
    offset_links: frozenset[str]
    deictic: str
    anaphoric: str
    recurrence_cues: frozenset[str]
    vague_point_heads: frozenset[str]
    offset_cues: frozenset[str]
    indefinite_articles: frozenset[str]
    classes: dict[str, list[str]]
    class_patterns: dict[str, str]


def load_word_lists(language: Language) -> WordLists:
    return load_language_data(language, "timextag.toml", WordLists)


class _WordClassifier:
    def __init__(self, word_lists: WordLists) -> None:
        self._prefixes = word_lists.ignored_prefixes
        self._classes = {word: name for name, words in word_lists.classes.items() for word in words}
        self._patterns = {name: re.compile(pattern) for name, pattern in word_lists.class_patterns.items()}
        self.classify = lru_cache(maxsize=16384)(self._classify_word)

    def _classify_word(self, word: str) -> str:
        stem = word[:_MAX_WORD_LENGTH].lower()
        for prefix in self._prefixes:
            stem = stem.removeprefix(prefix)
        matches = (name for name, pattern in self._patterns.items() if pattern.fullmatch(stem))
        return self._classes.get(stem.removesuffix(".")) or next(matches, None) or normalize_word(word)


@cache
def _load_classifier(language: Language) -> _WordClassifier:
    return _WordClassifier(load_word_lists(language))


def classify_word(word: str, language: Language) -> str:
    """Return the lexical class of `word`: a name in capitals for a calendar word or a number, else its normal form."""
    return _load_classifier(language).classify(word)


def classify_words(words: Iterable[str], language: Language) -> list[str]:
    return list(map(_load_classifier(language).classify, words))


@lru_cache(maxsize=16384)
def normalize_word(word: str) -> str:
    """Return `word` in lower case, with every digit as 0."""
    return _DIGIT.sub("0", word[:_MAX_WORD_LENGTH].lower().replace("’", "'"))


@lru_cache(maxsize=4096)
def get_character_pattern(text: str) -> str:
    """Return the character types of `text`: "Nov. 30" gives "Aa. 00"."""
    types = ["A" if c.isupper() else "a" if c.isalpha() else c for c in _DIGIT.sub("0", text)]
    return _REPEATED_CHARACTER.sub(r"\1", "".join(types))

"""Classifying a text by its surface form and its vocabulary, in place of a genre option."""

import re
from functools import lru_cache
from itertools import filterfalse

import msgspec

from cas_timex.language import Language, load_language_data

_MAX_SHORT_CHARACTERS, _MAX_ARTICLE_CHARACTERS = 400, 8000
_SOCIAL_MEDIA_TOKEN = re.compile(r"https?://|(?<!\w)[@#][^\W\d]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_DOMAIN_SAMPLE_CHARACTERS = 2500
_MIN_KEYWORD_COUNT = 3


class _DomainData(msgspec.Struct, frozen=True):
    keywords: dict[str, frozenset[str]] = {}


def classify_genre(text: str) -> str:
    """Return "long", "article", "social", "sentence" or "casual"."""
    if len(text) > _MAX_SHORT_CHARACTERS:
        return "long" if len(text) > _MAX_ARTICLE_CHARACTERS else "article"
    if _SOCIAL_MEDIA_TOKEN.search(text):
        return "social"
    text = text.strip()
    return "sentence" if text[:1].isupper() and text.endswith((".", "?")) else "casual"


def classify_domain(text: str, language: Language) -> str:
    """Return the domain in `domains.toml` that has the most distinct keywords in the start of `text`, or "general"."""
    return _classify_sample(text[:_DOMAIN_SAMPLE_CHARACTERS], language)


@lru_cache(maxsize=256)
def _classify_sample(sample: str, language: Language) -> str:
    # Only the few chunks with punctuation or digits need the pattern, which is slower than `split`.
    words = set(sample.lower().split())
    words.update(_WORD.findall(" ".join(filterfalse(str.isalpha, words))))
    keywords = load_language_data(language, "domains.toml", _DomainData).keywords
    count, domain = max(((len(words & cues), name) for name, cues in keywords.items()), default=(0, ""))
    return domain if count >= _MIN_KEYWORD_COUNT else "general"

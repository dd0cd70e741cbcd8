"""The language data of the `metadata` engine."""

import re
from functools import cache

import msgspec

from cas_timex.language import Language, load_language_data


class _Label(msgspec.Struct, frozen=True):
    pattern: str
    header_only: bool


class _MetadataVocabulary(msgspec.Struct, frozen=True):
    """The contents of `metadata.toml`, whose comments describe the fields."""

    labels: tuple[_Label, ...]
    label_suffix: str
    byline: str
    dated_title: str
    other_event: str
    other_label: str
    copy_event: str
    identifier_nouns: frozenset[str]


class MetadataSyntax:
    """The vocabulary of `language`, with its patterns compiled."""

    def __init__(self, language: Language) -> None:
        self.words = words = load_language_data(language, "metadata.toml", _MetadataVocabulary)
        prefix = rf"(?:.*[|•·—]\s*|.*:.*\w *(?:\t|  )\s*|(?:{words.byline}) .*\s)?\W*"
        self.labels = [
            re.compile(rf"{prefix}(?:{label.pattern})(?:\s+(?:{words.label_suffix}))?\W*", re.IGNORECASE)
            for label in words.labels
        ]
        self.byline = re.compile(rf"(?:{words.byline}) .*[,|–—-]\s*", re.IGNORECASE)
        self.dated_title = re.compile(rf"(?:{words.dated_title})\W*", re.IGNORECASE)
        self.other_event = re.compile(words.other_event, re.IGNORECASE)
        self.other_label = re.compile(rf"\W*(?:{words.other_label})\W*", re.IGNORECASE)
        self.copy_event = re.compile(words.copy_event, re.IGNORECASE)


load_metadata_syntax = cache(MetadataSyntax)

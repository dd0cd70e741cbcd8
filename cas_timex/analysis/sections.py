"""The structure of a text: quoted messages, headings, fields, and spans that are not prose."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

import msgspec

from cas_timex.language import Language, load_language_data


class SectionKind(StrEnum):
    #: A quoted or forwarded message with its header. `value` is its creation time, if the header states one.
    MESSAGE = auto()
    #: The line of a heading. `level` is 1 for the outermost.
    HEADING = auto()
    LIST_ITEM = auto()
    TABLE_CELL = auto()
    #: A "Name: value" line. `name` is the field name in lower case.
    FIELD = auto()
    #: A URL, e-mail address, host name, file path, or list of recipients.
    ADDRESS = auto()
    CODE = auto()
    #: A span whose first mention of a day dates the event or defined term `name`.
    ANCHOR = auto()


class Section(NamedTuple):
    begin: int
    end: int
    kind: SectionKind
    name: str | None = None
    value: str | None = None
    level: int = 0


class EventVocabulary(msgspec.Struct, frozen=True):
    names: frozenset[str]
    words: tuple[str, ...]
    exceptions: str = "(?!)"


class AnchorVocabulary(msgspec.Struct, frozen=True):
    """The contents of `anchors.toml`, whose comments describe the fields."""

    articles: frozenset[str]
    date_noun: str
    day_nouns: frozenset[str]
    date_affix: str
    definition_link: str
    definition_parenthesis: str
    event_link: str
    numeric_event_link: str
    fronted_date_link: str
    fronted_date_start: str
    link_breaks: str
    reference_prefix: str
    events: dict[str, EventVocabulary]


def load_anchor_vocabulary(language: Language) -> AnchorVocabulary:
    return load_language_data(language, "anchors.toml", AnchorVocabulary)


def normalize_anchor_name(name: str, language: Language) -> str:
    """Return `name` as ANCHOR sections have it: "Operation" is "surgery", "the Effective Date" is "effective date"."""
    vocabulary = load_anchor_vocabulary(language)
    words = re.sub(r'["“”„«»_]', " ", name).lower().split()
    term = " ".join(words[1:] if len(words) > 1 and words[0] in vocabulary.articles else words)
    noun = re.sub(vocabulary.date_affix, "", term)
    return next((key for key, event in vocabulary.events.items() if noun == key or noun in event.names), term)

"""The cue words of `relations.toml`, and matching them beside a time expression."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

import msgspec

from cas_timex.ccg.variants import list_variants
from cas_timex.language import Language, load_language_data

_WORD = re.compile(r"\w+|\S")
# No cue with its fillers is longer.
_MAX_CUE_CHARACTERS = 60
_MAX_FILLER_COUNT = 2


class PrefixRole(StrEnum):
    """The role of a cue that precedes a time expression. The English file describes each."""

    START = auto()
    WEAK_START = auto()
    EXCLUSIVE_START = auto()
    END = auto()
    WEAK_END = auto()
    EXCLUSIVE_END = auto()
    YEAR_END = auto()
    QUARTER_END = auto()
    MONTH_END = auto()
    BETWEEN = auto()
    DEADLINE = auto()
    LENGTH = auto()


class SuffixRole(StrEnum):
    """The role of a cue that follows a time expression."""

    ONWARD = auto()
    LENGTH_FROM = auto()
    LENGTH_UNTIL = auto()
    LENGTH_AFTER = auto()
    LENGTH_BEFORE = auto()
    OF = auto()
    LASTING = auto()


class _RelationData(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    fillers: str = ""
    rescheduling_words: str = ""
    conditions: str = ""
    first_words: str = ""
    last_words: str = ""
    document_dates: str = ""
    event_nouns: str = ""
    event_suffixes: tuple[str, ...] = ()
    before: dict[PrefixRole, str] = {}
    after: dict[SuffixRole, str] = {}


class Cue[Role](NamedTuple):
    role: Role
    #: Its outer offset: the begin of a cue that precedes, and the end of one that follows.
    offset: int


class _PhraseIndex[Role]:
    """Phrases with their roles, as a trie that is read away from the time expression."""

    def __init__(self, patterns: Mapping[Role, str], is_reversed: bool = False) -> None:
        self._is_reversed = is_reversed
        self._roles: dict[tuple[str, ...], Role | None] = {}
        for role, pattern in patterns.items():
            for phrase in _list_phrases(pattern):
                words = tuple(_WORD.findall(phrase[::-1] if is_reversed else phrase))
                for length in range(1, len(words)):
                    self._roles.setdefault(words[:length], None)
                self._roles[words] = role

    def match(self, text: str, offset: int) -> Cue[Role] | None:
        """Return the longest phrase that ends at `offset` if the index is reversed, and else that begins there."""
        if self._is_reversed:
            window = text[max(offset - _MAX_CUE_CHARACTERS, 0) : offset][::-1]
        else:
            window = text[offset : offset + _MAX_CUE_CHARACTERS]
        words: tuple[str, ...] = ()
        cue = None
        for word in _WORD.finditer(window):
            words += (word[0].lower(),)
            if words not in self._roles:
                break
            if role := self._roles[words]:
                cue = Cue(role, offset - word.end() if self._is_reversed else offset + word.end())
        return cue


def _list_phrases(pattern: str) -> tuple[str, ...]:
    return list_variants(" ".join(pattern.lower().split())) if pattern.strip() else ()


class Cues:
    """The cues and word classes of one language."""

    def __init__(self, data: _RelationData) -> None:
        self._prefixes, self._suffixes = _PhraseIndex(data.before, is_reversed=True), _PhraseIndex(data.after)
        self._fillers_before = _PhraseIndex({True: data.fillers}, is_reversed=True)
        self.document_dates = _PhraseIndex({True: data.document_dates})
        self.rescheduling_words = frozenset(_list_phrases(data.rescheduling_words))
        self.conditions = frozenset(_list_phrases(data.conditions))
        self.first_words = frozenset(_list_phrases(data.first_words))
        self.last_words = frozenset(_list_phrases(data.last_words))
        self._event_nouns = frozenset(_list_phrases(data.event_nouns))
        self._event_suffixes = data.event_suffixes

    def is_event_noun(self, lowercase_noun: str) -> bool:
        return lowercase_noun in self._event_nouns or lowercase_noun.endswith(self._event_suffixes)

    def find_prefix(self, text: str, begin: int) -> Cue[PrefixRole] | None:
        """Return the cue that precedes the offset `begin`, with at most a few fillers in between."""
        for _ in range(_MAX_FILLER_COUNT + 1):
            if cue := self._prefixes.match(text, begin):
                return cue
            if not (filler := self._fillers_before.match(text, begin)):
                break
            begin = filler.offset
        return None

    def find_suffix(self, text: str, end: int) -> Cue[SuffixRole] | None:
        """Return the cue that starts with the first word after the offset `end`."""
        return self._suffixes.match(text, end)

    def is_adjacent(self, text: str, cue_end: int, begin: int) -> bool:
        """Return True if only white space and fillers lie between the offsets `cue_end` and `begin`."""
        for _ in range(_MAX_FILLER_COUNT + 1):
            if begin - cue_end <= _MAX_CUE_CHARACTERS and not text[cue_end:begin].strip():
                return True
            if not (filler := self._fillers_before.match(text, begin)):
                break
            begin = filler.offset
        return False


@cache
def load_cues(language: Language) -> Cues:
    """Return the cues of `language`; none if it has no `relations.toml`."""
    has_file = (language.directory / "relations.toml").is_file()
    return Cues(load_language_data(language, "relations.toml", _RelationData) if has_file else _RelationData())

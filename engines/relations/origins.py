"""The dates that a length counts from: another time expression, a named anchor, or the document's date."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range
from cas_timex.analysis.sections import SectionKind, normalize_anchor_name
from cas_timex.cas import Cas
from cas_timex.cas.layout import read_layout
from cas_timex.cas.record import get_language
from cas_timex.cas.sections import read_sections
from cas_timex.core.settings import Settings
from cas_timex_engines.relations.cues import Cue, SuffixRole
from cas_timex_engines.relations.mention import TaggedMention

_MAX_NAME_TOKENS = 6


class Origin(NamedTuple):
    """The date that a length counts from."""

    time: Range
    #: The end of the words that name it.
    end: int
    mention: TaggedMention | None = None


class AnchorDates:
    """The dates of the named anchors of one document, which are read on first use."""

    def __init__(self, cas: Cas, mentions: Sequence[TaggedMention], settings: Settings) -> None:
        self._cas, self._mentions, self.settings = cas, mentions, settings

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[int, Range]]]:
        """The offset and the date of each definition of each name. The caller's date replaces those of the text."""
        definitions: dict[str, list[tuple[int, Range]]] = {}
        days = [
            (mention.begin, mention.time) for mention in self._mentions if mention.time and mention.time.unit <= DAY
        ]
        for section in read_sections(self._cas):
            if section.kind is SectionKind.ANCHOR and section.name:
                index = bisect_left(days, section.begin, key=lambda day: day[0])
                if index < len(days) and days[index][0] < section.end:
                    definitions.setdefault(section.name, []).append(days[index])
        for name, date in (*self.settings.anchors, *read_layout(self._cas).given_anchors.items()):
            if time := parse_range(date):
                definitions[normalize_anchor_name(name, get_language(self._cas))] = [(0, time)]
        return definitions

    def get_dct(self, mention: TaggedMention) -> Range | None:
        dct = read_layout(self._cas).get_dct(mention.begin)
        return None if dct.unknown else dct

    def find_origin(self, mention: TaggedMention, suffix: Cue[SuffixRole]) -> Origin | None:
        """Return the date, the named anchor or the document's date that directly follows the cue `suffix`."""
        if complement := mention.find_complement(suffix):
            return Origin(complement.time, complement.end, complement) if complement.time else None
        for offset in (
            suffix.offset,
            *mention.sentence.ends[mention.sentence.find_tokens(mention.end, suffix.offset).start :][:2],
        ):
            if (phrase := mention.cues.document_dates.match(mention.text, offset)) and (dct := self.get_dct(mention)):
                return Origin(dct, phrase.offset)
        sentence = mention.sentence
        first_token = bisect_right(sentence.ends, suffix.offset)
        for end in reversed(sentence.ends[first_token : first_token + _MAX_NAME_TOKENS] if self._definitions else ()):
            name = normalize_anchor_name(mention.text[suffix.offset : end], sentence.language)
            if definitions := self._definitions.get(name):
                # The latest earlier definition applies, or else the first.
                index = max(bisect_right(definitions, mention.begin, key=lambda item: item[0]) - 1, 0)
                return Origin(definitions[index][1], end)
        return None

"""The resolver's representation of a mention, and the links that join it to its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.values import Range
from cas_timex.analysis.candidates import Candidates
from cas_timex.analysis.clause import Verb, find_governing_verb, find_head
from cas_timex.analysis.context_words import load_context_words
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import Annotation
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.ccg.links import RangeLink
from cas_timex.ccg.readings import Reading

_MAX_INITIAL_TOKEN = 3


class Neighbour(NamedTuple):
    mention: Mention
    link: RangeLink


@dataclass(eq=False)
class Mention:
    """The facts about a mention that do not depend on how any other is resolved."""

    begin: int
    end: int
    #: Empty if its value is given, or if it does not parse.
    readings: Sequence[Reading]
    sentence: Sentence
    #: The creation time of the document, or of the quoted message that contains it.
    dct: Range
    #: The innermost section of each kind that contains it.
    sections: dict[SectionKind, Section]
    #: The Timex3 to fill in. None in training, and for a mention whose value is given.
    annotation: Annotation = None
    is_given: bool = False
    #: The range that it names without any context.
    absolute_time: Range | None = None
    left: Neighbour | None = None
    right: Neighbour | None = None
    next: Mention | None = None

    def __post_init__(self) -> None:
        sentence = self.sentence
        self.tokens = sentence.find_tokens(self.begin, self.end)
        self.word_before = sentence.get_lowercase_word(self.tokens.start - 1)
        self.message = self.sections.get(SectionKind.MESSAGE)

    @cached_property
    def head(self) -> int:
        return find_head(self.sentence, self.tokens)

    @cached_property
    def governor(self) -> Verb | None:
        return find_governing_verb(self.sentence, self.head)

    @property
    def is_sentence_initial(self) -> bool:
        """True if it sets the time of its sentence, as in "On 4 May, ..."."""
        if self.tokens.start > _MAX_INITIAL_TOKEN:
            return False
        return (
            not self.tokens.start or self.word_before in load_context_words(self.sentence.language).opening_prepositions
        )

    @property
    def may_be_clock_time(self) -> bool:
        return any(reading.kind.is_clock_time for reading in self.readings)

    @property
    def may_name_day(self) -> bool:
        """True if its first reading is a day, or a time of day together with its day."""
        if not self.readings:
            return self.absolute_time is not None and self.absolute_time.unit <= DAY
        _, unit, cycle = self.readings[0].kind
        return unit is not None and unit <= DAY and cycle is not DAY


def link_mentions(mentions: Sequence[Mention], candidates: Candidates) -> None:
    """Set `next`, `left` and `right` of `mentions`, which are in text order, from the links of `candidates`."""
    for mention, following in pairwise(mentions):
        mention.next = following
        day_link = candidates.find_link(mention.end, following.begin, (LinkKind.TIME_AFTER_DAY,))
        if day_link and following.may_be_clock_time and not mention.may_be_clock_time:
            following.left = Neighbour(mention, day_link)
        elif link := candidates.find_link(mention.end, following.begin):
            mention.right, following.left = Neighbour(following, link), Neighbour(mention, link)

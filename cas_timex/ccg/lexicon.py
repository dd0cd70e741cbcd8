"""The entries and rules of a grammar. `lexicon_reader` fills them from lexicon files."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from cas_timex.ccg.categories import Category
from cas_timex.language.numerals import NumeralShapes
from cas_timex.terms.syntax import Term

#: The lexical group of the entries in a user's file.
USER_GROUP = "user"
#: The cue for a range or list that joins the phrase to another mention.
RANGE_CUE = "<range>"
#: The cue for a range or list whose other member parses as the category `{}`.
TYPED_RANGE_CUE = "<range:{}>"
#: The cue for a range or list whose previous member is a candidate of the category `{}`.
CHAIN_CUE = "<chain:{}>"
#: The cue of `@exclude`, on either side, for a phrase that itself parses as the category `{}` too.
SELF_CUE = "<self:{}>"
#: The cue for another mention directly before the phrase, as in "tomorrow from 10" and "weekdays 9-5".
TIME_CUE = "<time>"
#: Marks a lexeme that touches a digit or is a later part of a compound: "s" in "1990s".
NO_SPACE_PREFIX = "~"

type Words = tuple[str, ...]


class LinkKind(StrEnum):
    """What a connector does with the phrases on its two sides."""

    RANGE = auto()
    LIST = auto()
    #: A period and its last day: "the quarter ended June 30".
    PERIOD_END = auto()
    #: "Friday from 7".
    TIME_AFTER_DAY = auto()
    #: "7 on Friday".
    DAY_AFTER_TIME = auto()


class Entry(Struct, frozen=True, gc=False, eq=False):
    #: The first phrase of its line, which identifies it in features.
    name: str
    category: Category
    term: Term
    group: str
    #: The file name and line number of its definition.
    location: str


@dataclass(frozen=True, slots=True, eq=False)
class Shift:
    """A type-shifting rule."""

    source: str
    target: Category
    term: Term
    location: str


@dataclass(frozen=True, slots=True, eq=False)
class MentionRule:
    """`@mention`: a category that makes a whole time expression, anywhere or only next to one of `cues`."""

    source: str
    term: Term
    #: "after" or "before"; None if the rule needs no cue.
    side: str | None
    cues: frozenset[str]
    location: str


class NegativeRule(NamedTuple):
    """`@block` or `@exclude`: a category that removes candidates or readings, anywhere or next to one of `cues`."""

    source: str
    side: str | None
    cues: frozenset[str]
    location: str


class ElisionRule(NamedTuple):
    """`@elision`: a phrase of the category `source` that shares words with the other member of its range."""

    source: str
    #: "before" the other member, it takes the words that follow that member's initial `counterpart`.
    #: "after" the other member, it takes the words of that member's initial `counterpart`.
    side: str
    counterpart: str
    location: str


class LexiconExample(NamedTuple):
    """The comment `# text => expected` of a line. Square brackets in the text mark the phrase beside its cues."""

    #: Without the brackets.
    text: str
    span: tuple[int, int]
    expected: str
    location: str


@dataclass
class Lexicon:
    numerals: NumeralShapes
    #: The type of each category.
    types: dict[str, str] = field(default_factory=dict)
    #: The categories that each category may substitute for, itself included.
    ancestors: dict[str, frozenset[str]] = field(default_factory=dict)
    entries: dict[Words, list[Entry]] = field(default_factory=dict)
    shifts: list[Shift] = field(default_factory=list)
    mentions: list[MentionRule] = field(default_factory=list)
    blocks: list[NegativeRule] = field(default_factory=list)
    exclusions: list[NegativeRule] = field(default_factory=list)
    elisions: list[ElisionRule] = field(default_factory=list)
    #: The kinds of link that each sequence of lexemes makes. The empty sequence is white space.
    connectors: dict[Words, list[LinkKind]] = field(default_factory=dict)
    #: `@lead`: the words that open a range.
    leads: set[str] = field(default_factory=set)
    #: `@ambiguous`: the categories whose readings are kept with those of other categories where one needs a cue.
    ambiguous_categories: set[str] = field(default_factory=set)
    #: `@compound`: the linking elements of compounds. None if the language has no compounds.
    linking_elements: Words | None = None
    #: `@holidays`: the locale in which `--holiday-country` names holidays.
    holiday_locale: str | None = None
    #: `@optional_accents`: the base letter of each letter whose accent may be omitted, by code point.
    base_letters: dict[int, str] = field(default_factory=dict)
    examples: list[LexiconExample] = field(default_factory=list)

    def list_words(self) -> set[str]:
        """Return the lexemes of all entries, without `NO_SPACE_PREFIX`."""
        return set(map(strip_prefix, set().union(*self.entries)))

    def list_cues(self) -> set[str]:
        """Return the cues of all rules that are words, each with one space between its lexemes."""
        rules: list[MentionRule | NegativeRule] = [*self.mentions, *self.blocks, *self.exclusions]
        return {cue for rule in rules for cue in rule.cues if not is_placeholder(cue)}


def strip_prefix(word: str) -> str:
    """Return `word` without `NO_SPACE_PREFIX`."""
    return word.removeprefix(NO_SPACE_PREFIX) or word


def is_placeholder(phrase: str) -> bool:
    """Return True for a name in angle brackets, such as `RANGE_CUE`."""
    return len(phrase) > 2 and phrase[0] == "<" and phrase[-1] == ">"

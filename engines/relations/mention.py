"""A resolved time expression with its logical form, its links and its cue words."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.intervals import TimeSpan
from cas_timex.algebra.parsing import parse_range
from cas_timex.algebra.values import Range
from cas_timex.analysis.candidates import Candidates
from cas_timex.analysis.clause import find_head
from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import TIMEX, Annotation, Cas, select, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.relations import format_timex_key
from cas_timex.cas.sentences import Sentences
from cas_timex.cas.timexes import find_interpretations, group_interpretations
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.core.settings import Settings
from cas_timex.terms.compilation import CompiledTerm, compile_term
from cas_timex.terms.context import Context
from cas_timex.terms.fiscal import to_calendar_range
from cas_timex.terms.syntax import TermError, parse_term
from cas_timex_engines.relations.cues import Cue, Cues, PrefixRole, SuffixRole, load_cues

_LINK_KINDS = tuple(LinkKind)


@dataclass(eq=False, slots=True)
class TaggedMention:
    begin: int
    end: int
    type: str | None
    value: str
    #: How the annotations of this engine name it.
    key: str
    text: str
    cues: Cues
    sentence: Sentence
    tokens: range
    #: The token by which it attaches to its sentence; -1 if it has no tokens.
    head: int
    prefix: Cue[PrefixRole] | None
    meaning: CompiledTerm | None
    #: The dates that it names, if they are fully known.
    time: Range | None
    #: The reference time that the resolver counted it from.
    reference: Range | None
    #: Its neighbours in the same sentence.
    previous: TaggedMention | None = None
    next: TaggedMention | None = None
    #: The kinds of the grammar's links between it and `next`.
    links: tuple[LinkKind, ...] = ()

    @property
    def prefix_role(self) -> PrefixRole | None:
        return self.prefix.role if self.prefix else None

    @property
    def prefix_begin(self) -> int:
        """The begin of its cue, or its own if it has none."""
        return self.prefix.offset if self.prefix else self.begin

    def list_words(self) -> list[str]:
        return [self.sentence.words[token].lower() for token in self.tokens]

    def find_suffix(self) -> Cue[SuffixRole] | None:
        return self.cues.find_suffix(self.text, self.end)

    def find_complement(self, suffix: Cue[SuffixRole]) -> TaggedMention | None:
        """Return the mention that directly follows the cue `suffix`."""
        return self.next if self.next and self.cues.is_adjacent(self.text, suffix.offset, self.next.begin) else None

    def get_linked(self, *kinds: LinkKind) -> TaggedMention | None:
        """Return `next` if a link of one of `kinds` leads to it."""
        return self.next if any(kind in self.links for kind in kinds) else None


class Extent(NamedTuple):
    """A period and the text that states it."""

    begin: int
    end: int
    span: TimeSpan
    mentions: tuple[TaggedMention, ...]
    start_mention: TaggedMention | None = None
    end_mention: TaggedMention | None = None


def read_mentions(cas: Cas, settings: Settings) -> list[TaggedMention]:
    """Return the time expressions of `cas` in offset order."""
    if not (timexes := select(cas, TIMEX)):
        return []
    text, sentences = text_of(cas), Sentences(cas)
    interpretations = group_interpretations(cas)
    candidates: Candidates | None = None
    mentions = []
    for timex in timexes:
        begin, end, value = timex.begin, timex.end, timex.value or ""
        best = next(iter(find_interpretations(timex, interpretations)), None)
        logical_form = getattr(best, "logicalForm", None)
        meaning = _compile_logical_form(logical_form) if logical_form else _find_meaning(timex, cas)
        time = _parse_known_range(value)
        if time and (zone := getattr(best, "zone", None)):
            time = time._replace(zone=zone)
        if time and meaning:
            time = to_calendar_range(time, meaning, settings.fiscal_year_start)
        sentence = sentences.at(begin)
        cues = load_cues(sentence.language)
        prefix = cues.find_prefix(text, begin)
        prefix = prefix if prefix and prefix.offset >= sentence.begin else None
        reference = _parse_known_range(best.anchorValue) if best and best.anchorValue else None
        key, tokens = format_timex_key(begin, value), sentence.find_tokens(begin, end)
        mentions.append(
            TaggedMention(
                begin,
                end,
                timex.timexType,
                value,
                key,
                text,
                cues,
                sentence,
                tokens,
                find_head(sentence, tokens),
                prefix,
                meaning,
                time,
                reference,
            )
        )
    for mention, following in pairwise(mentions):
        if mention.sentence is following.sentence and mention.end <= following.begin:
            mention.next, following.previous = following, mention
            candidates = candidates or read_candidates(cas)
            mention.links = tuple(
                kind for kind in _LINK_KINDS if candidates.find_link(mention.end, following.begin, (kind,))
            )
    return mentions


def _parse_known_range(value: str) -> Range | None:
    return None if "X" in value else parse_range(value)


@lru_cache(maxsize=4096)
def _compile_logical_form(logical_form: str) -> CompiledTerm | None:
    try:
        return compile_term(parse_term(logical_form))
    except TermError:
        return None


def _find_meaning(timex: Annotation, cas: Cas) -> CompiledTerm | None:
    """Return the reading that gives a person's duration or set its value."""
    candidate = (
        read_candidates(cas).match_span(timex.begin, timex.end) if timex.timexType in ("DURATION", "SET") else None
    )
    for reading in candidate.readings if candidate else ():
        if (value := reading.meaning.resolve(Context())) is not None and format_value(value) == timex.value:
            return reading.meaning
    return None

"""The rules of a lexicon that apply to a parsed span, before its context is known."""

from functools import lru_cache

from msgspec import Struct

from cas_timex.ccg.chart import Cell, CellShape, Item
from cas_timex.ccg.lexicon import SELF_CUE, TYPED_RANGE_CUE, Entry, Lexicon, MentionRule, NegativeRule, Words
from cas_timex.ccg.readings import Reading, build_reading
from cas_timex.core.memo import Memo
from cas_timex.terms.syntax import Term, apply_term


class MentionParse(Struct, frozen=True, gc=False):
    """One parse of some words as a whole time expression."""

    item: Item
    rule: MentionRule
    term: Term
    reading: Reading
    #: The lexemes of the other member of a range that `item` includes before its own: "july" for "14, 2006".
    shared_prefix: Words = ()
    #: Those that it includes after its own: "weeks" for "4" in "4 to 6 weeks".
    shared_suffix: Words = ()


class SpanRules(Struct, frozen=True, gc=False):
    """The rules that apply to the cells of one shape. A mention rule comes with the index of its item."""

    uncued: tuple[tuple[int, MentionRule], ...]
    cued: tuple[tuple[int, MentionRule], ...]
    blocks: tuple[NegativeRule, ...]
    exclusions: tuple[NegativeRule, ...]
    #: The typed range cues that such a span is for its neighbour in a range.
    range_cues: frozenset[str]
    self_cues: frozenset[str]


class SpanAnalyzer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.rules = Memo(self._collect_rules, 4096)
        self.get_parses = lru_cache(maxsize=8192)(self._build_parses)

    def _collect_rules(self, shape: CellShape) -> SpanRules:
        lexicon, indexes = self._lexicon, shape.arguments
        matches = [(index, rule) for rule in lexicon.mentions for index in indexes.get(rule.source, ())]
        matches.sort(key=lambda match: match[0])
        uncued = [(index, rule) for index, rule in matches if not rule.side]
        cued = [(index, rule) for index, rule in matches if rule.side]
        # A phrase that is a mention by itself has no cued readings of another category, unless one is ambiguous.
        categories = {shape.categories[index] for index, _ in uncued}
        if not categories <= lexicon.ambiguous_categories:
            categories |= lexicon.ambiguous_categories
            cued = [(index, rule) for index, rule in cued if shape.categories[index] in categories]
        return SpanRules(
            tuple(uncued),
            tuple(cued),
            tuple(rule for rule in lexicon.blocks if rule.source in indexes),
            tuple(rule for rule in lexicon.exclusions if rule.source in indexes),
            frozenset(map(TYPED_RANGE_CUE.format, indexes)),
            frozenset(map(SELF_CUE.format, indexes)),
        )

    def _build_parses(self, cell: Cell, matches: tuple[tuple[int, MentionRule], ...]) -> tuple[MentionParse, ...]:
        """Return a parse for each distinct term that the rules of `matches` make of their items in `cell`."""
        parses: dict[Term, MentionParse] = {}
        for index, rule in matches:
            item = cell.items[index]
            term = apply_term(rule.term, item.head)
            if term not in parses and (reading := build_item_reading(item, term)):
                parses[term] = MentionParse(item, rule, term, reading)
        return tuple(parses.values())


def build_item_reading(item: Item, term: Term, has_elided_words: bool = False) -> Reading | None:
    """Return the reading of `term` with the category and entries of `item`, or None if `term` denotes nothing."""
    return build_reading(term, str(item.category), *_list_entry_names(item.entries), has_elided_words)


@lru_cache(maxsize=4096)
def _list_entry_names(entries: tuple[Entry, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the distinct groups and the names of `entries`. The readings of different numbers share the result."""
    return tuple(dict.fromkeys([entry.group for entry in entries])), tuple([entry.name for entry in entries])

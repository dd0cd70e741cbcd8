"""The ranges and lists in a run of lexemes, and the words that their members share."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from cas_timex.ccg.chart import Cell, CellShape
from cas_timex.ccg.lexicon import Lexicon, LinkKind, Words

type Chart = dict[tuple[int, int], Cell]

#: A connector that starts with it also separates clauses, so it is weak evidence of a list.
COMMA = ","


class Connector(Struct, frozen=True, gc=False):
    """One occurrence of a range or list connector, from the lexeme index `first` up to `last`."""

    first: int
    last: int
    is_range: bool
    is_weak: bool


class CoordinationRules:
    """The `@connector` and `@elision` lines of a lexicon, indexed for look-up."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._connectors: dict[str, list[tuple[Words, bool]]] = {}
        for words, kinds in sorted(lexicon.connectors.items(), key=lambda item: -len(item[0])):
            if words and not {LinkKind.RANGE, LinkKind.LIST}.isdisjoint(kinds):
                self._connectors.setdefault(words[0], []).append((words, LinkKind.RANGE in kinds))
        #: The lexemes of these connectors.
        self.words = {word for connectors in self._connectors.values() for words, _ in connectors for word in words}
        self._counterparts: dict[str, dict[str, set[str]]] = {"before": {}, "after": {}}
        for rule in lexicon.elisions:
            self._counterparts[rule.side].setdefault(rule.source, set()).add(rule.counterpart)
        #: The categories of the bare numbers that a list passes through: "22" in "21, 22 and 23 March".
        self.number_categories: set[str] = set().union(*self._counterparts["before"].values())
        self.get_counterparts = lru_cache(maxsize=4096)(self._collect_counterparts)

    def find_connectors(self, words: Words) -> Iterator[Connector]:
        """Yield the longest connector at each index of `words` at which one starts."""
        for first, word in enumerate(words):
            for connector_words, is_range in self._connectors.get(word, ()):
                if words[first : (last := first + len(connector_words))] == connector_words:
                    yield Connector(first, last, is_range, word == COMMA)
                    break

    def _collect_counterparts(self, side: str, shape: CellShape) -> set[str]:
        """Return the counterpart categories of the `@elision` rules for `side` that apply to `shape`."""
        categories = shape.arguments
        return set().union(*[names for source, names in self._counterparts[side].items() if source in categories])


def find_prefix_end(chart: Chart, first: int, last: int, categories: set[str]) -> int | None:
    """Return the end of the longest proper prefix of the span `first`, `last` that parses as one of `categories`."""
    for end in range(last - 1, first, -1):
        if (cell := chart.get((first, end))) and not categories.isdisjoint(cell.shape.arguments):
            return end
    return None

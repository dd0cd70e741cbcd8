"""CKY parsing with forward and backward application and type-shifting.

A cell depends on its words alone, so cells are cached from phrase to phrase. Which items of two cells combine depends
mostly on their categories and on the units of their values. That is the shape of a cell, and the combinations are
cached for each pair of shapes: once "1990, 1991" has failed, no two years around a comma are tried again.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec import Struct

from cas_timex.ccg.categories import Category, Functor
from cas_timex.ccg.lexicon import Entry, Lexicon, Shift, Words, strip_prefix
from cas_timex.core.memo import Memo
from cas_timex.terms.evaluation import compute_example_value, get_kind_key, has_kind_mismatch
from cas_timex.terms.syntax import Term, apply_term

#: No time expression is longer, and the bound keeps parsing linear in the length of the text.
MAX_LEXEMES = 28
# Real phrases have a dozen parses at most; only contrived ones reach this.
_MAX_ITEMS = 96
_MAX_CACHED_CELLS = 8192


class Item(Struct, frozen=True, gc=False):
    """One parse of some words."""

    category: Category
    #: The term of the parse is `head` applied to `arguments`. They are applied when the category takes no more.
    head: Term
    arguments: tuple[Term, ...]
    #: "lex", ">" or "<" for application, or "shift".
    rule: str
    children: tuple[Item, ...]
    entries: tuple[Entry, ...]
    width: int

    @property
    def term(self) -> Term:
        return apply_term(self.head, *self.arguments) if self.arguments else self.head


class CellShape:
    """The categories of the items of cells with equal item keys, indexed for combination with a neighbour."""

    __slots__ = ("arguments", "categories", "functions")

    def __init__(self, categories: tuple[Category, ...], lexicon: Lexicon, shifts: dict[str, list[Shift]]) -> None:
        self.categories = categories
        #: The indexes of the items that can serve as each category.
        self.arguments: dict[str, list[int]] = {}
        #: By slash and argument category: the index of each function, and the rule that shifts it to one, if any.
        self.functions: dict[str, dict[str, list[tuple[int, Shift | None]]]] = {"/": {}, "\\": {}}
        for index, category in enumerate(categories):
            if isinstance(category, Functor):
                self.functions[category.slash].setdefault(category.argument, []).append((index, None))
                continue
            for name in lexicon.ancestors[category]:
                self.arguments.setdefault(name, []).append(index)
            for shift in shifts[category]:
                if isinstance(target := shift.target, Functor):
                    self.functions[target.slash].setdefault(target.argument, []).append((index, shift))


class Cell(Struct, frozen=True, gc=False, eq=False):
    """All parses of some words."""

    items: tuple[Item, ...]
    shape: CellShape


class _Application(NamedTuple):
    """One way to combine two cells."""

    is_forward: bool
    function_index: int
    shift: Shift | None
    argument_index: int


class ChartParser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._shifts = {
            name: [shift for shift in lexicon.shifts if shift.source in ancestors]
            for name, ancestors in lexicon.ancestors.items()
        }
        self._unary_shifts = {
            name: [shift for shift in shifts if isinstance(shift.target, str)] for name, shifts in self._shifts.items()
        }
        # The prefixes of the phrases of several lexemes, without marks.
        self._prefixes = {
            plain_words[:end]
            for words in lexicon.entries
            if len(words) > 1 and (plain_words := tuple(map(strip_prefix, words)))
            for end in range(1, len(words) + 1)
        }
        self._cells: dict[Words, Cell | None] = {}
        self._shapes = Memo(self._build_shape, 4096)
        self._applications = Memo(_list_applications, 32768)

    def parse_spans(self, words: Words) -> dict[tuple[int, int], Cell]:
        """Return the cell of each span of `words` that has a parse, by increasing end and then decreasing start."""
        chart: dict[tuple[int, int], Cell] = {}
        # For each end, the start and the shape of each parsed span.
        starts_by_end: list[list[tuple[int, CellShape]]] = [[]]
        plain_words, prefixes, cells = tuple(map(strip_prefix, words)), self._prefixes, self._cells
        applications = self._applications
        entry_starts: list[int] = []
        for end in range(1, len(words) + 1):
            entry_starts.append(end - 1)
            entry_starts = [start for start in entry_starts if plain_words[start:end] in prefixes]
            # The splits at which the span from each start has two parts that combine.
            pending: dict[int, tuple[int, ...]] = dict.fromkeys(entry_starts, ())
            pending[end - 1] = ()
            starts_by_end.append(parsed_starts := [])
            while pending:
                splits = pending.pop(start := max(pending))
                try:
                    cell = cells[key := words[start:end]]
                except KeyError:
                    parts = [(chart[start, split], chart[split, end]) for split in splits]
                    cell = self._build_cell(key, plain_words[start:end], parts)
                if cell is None:
                    continue
                chart[start, end] = cell
                parsed_starts.append((start, shape := cell.shape))
                for left_start, left_shape in starts_by_end[start]:
                    if applications[left_shape, shape] and end - left_start <= MAX_LEXEMES:
                        pending[left_start] = (*pending.get(left_start, ()), start)
        return chart

    def _build_shape(self, item_keys: tuple[tuple[Category, Hashable], ...]) -> CellShape:
        return CellShape(tuple([category for category, _ in item_keys]), self._lexicon, self._shifts)

    def _build_cell(self, words: Words, plain_words: Words, parts: list[tuple[Cell, Cell]]) -> Cell | None:
        items = list(self._look_up_entries(words, plain_words))
        for left, right in parts:
            items += self._combine_cells(left, right)
        items = self._close_under_shifts(items)
        if len(self._cells) >= _MAX_CACHED_CELLS:
            self._cells.clear()
        cell = Cell(tuple(items), self._shapes[tuple(map(_get_item_key, items))]) if items else None
        self._cells[words] = cell
        return cell

    def _combine_cells(self, left: Cell, right: Cell) -> Iterator[Item]:
        applications = self._applications[left.shape, right.shape]
        for application in list(applications):
            is_forward, function_index, shift, argument_index = application
            function = (left if is_forward else right).items[function_index]
            argument = (right if is_forward else left).items[argument_index]
            item = _apply_function(_apply_shift(function, shift) if shift else function, argument, is_forward)
            if item.arguments or _is_possible(item.head):
                yield item
            elif has_kind_mismatch(item.head):
                applications.pop(application, None)

    def _look_up_entries(self, words: Words, plain_words: Words) -> Iterator[Item]:
        entries = self._lexicon.entries
        keys = [words] if words == plain_words else dict.fromkeys((plain_words, (words[0], *plain_words[1:]), words))
        for key in keys:
            for entry in entries.get(key, ()):
                if isinstance(entry.category, Functor) or _is_possible(entry.term):
                    yield Item(entry.category, entry.term, (), "lex", (), (entry,), len(words))
        if len(words) == 1 and plain_words[0][0].isdecimal():
            for shape, numbers in self._lexicon.numerals.match_shapes(plain_words[0]):
                for entry in entries.get((shape,), ()):
                    if isinstance(entry.category, Functor):
                        yield Item(entry.category, entry.term, tuple(numbers), "lex", (), (entry,), 1)
                    elif _is_possible(term := apply_term(entry.term, *numbers)):
                        yield Item(entry.category, term, (), "lex", (), (entry,), 1)

    def _close_under_shifts(self, items: list[Item]) -> list[Item]:
        """Return the distinct `items`, with all that the unary rules derive from them."""
        distinct_items: dict[tuple[Category, Term, tuple[Term, ...]], Item] = {}
        for item in items:
            if (
                len(distinct_items) >= _MAX_ITEMS
                or distinct_items.setdefault((item.category, item.head, item.arguments), item) is not item
            ):
                continue
            for shift in self._unary_shifts[item.category] if isinstance(item.category, str) else ():
                if _is_possible(term := apply_term(shift.term, item.head)):
                    items.append(Item(shift.target, term, (), "shift", (item,), item.entries, item.width))
        return list(distinct_items.values())


def _get_item_key(item: Item) -> tuple[Category, Hashable]:
    """Return what `item` contributes to the shape of its cell."""
    if isinstance(item.category, str):
        return item.category, get_kind_key(item.head)
    return item.category, (item.head, *map(get_kind_key, item.arguments))


def _is_possible(term: Term) -> bool:
    return compute_example_value(term) is not None


def _list_applications(shapes: tuple[CellShape, CellShape]) -> dict[_Application, None]:
    """Return the applications that the categories of the left and right `shapes` allow, as an ordered set."""
    left, right = shapes
    return dict.fromkeys(
        _Application(is_forward, function_index, shift, argument_index)
        for is_forward, functions, other in ((True, left.functions["/"], right), (False, right.functions["\\"], left))
        for category, matching_functions in functions.items()
        for argument_index in other.arguments.get(category, ())
        for function_index, shift in matching_functions
    )


def _apply_shift(item: Item, shift: Shift) -> Item:
    """Return `item` shifted to the function `shift.target`."""
    return Item(shift.target, shift.term, (item.head,), "shift", (item,), item.entries, item.width)


def _apply_function(function: Item, argument: Item, is_forward: bool) -> Item:
    assert isinstance(function.category, Functor)
    category, head, arguments = function.category.result, function.head, (*function.arguments, argument.head)
    if isinstance(category, str):
        head, arguments = apply_term(head, *arguments), ()
    left, right = children = (function, argument) if is_forward else (argument, function)
    rule = ">" if is_forward else "<"
    return Item(category, head, arguments, rule, children, left.entries + right.entries, left.width + right.width)

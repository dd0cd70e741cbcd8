"""The DKPro tokens of a CAS, grouped by sentence, and the POS and dependency annotations on them, as columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from typing import Any, NamedTuple

from cas_timex.cas.access import Annotation, Cas, get_cached_analysis, read_table, text_of
from cas_timex.cas.table import Table
from cas_timex.cas.types import DEPENDENCY, POS, SENTENCE, TOKEN

#: Longer sentences, from other tools, are split: the cost of a parse is quadratic in its token count.
MAX_TOKENS = 200


class Segmentation:
    """A snapshot in which every token is in exactly one sentence: a run of tokens outside any counts as one."""

    def __init__(self, cas: Cas) -> None:
        self.text = text_of(cas)
        self.tokens = tokens = read_table(cas, TOKEN)
        sentences = read_table(cas, SENTENCE)
        offsets = {*sentences.begins, *sentences.ends}
        boundaries = sorted({0, len(tokens), *(bisect_left(tokens.begins, offset) for offset in offsets)})
        self._first_rows = [row for start, stop in pairwise(boundaries) for row in range(start, stop, MAX_TOKENS)]
        self._begins = [tokens.begins[row] for row in self._first_rows]
        self._first_rows.append(len(tokens))

    def __len__(self) -> int:
        return len(self._begins)

    def get_token_rows(self, sentence_index: int) -> range:
        return range(self._first_rows[sentence_index], self._first_rows[sentence_index + 1])

    def get_words(self, rows: range) -> list[str]:
        text, begins, ends = self.text, self.tokens.begins, self.tokens.ends
        return [text[begins[row] : ends[row]] for row in rows]

    def find_sentence(self, offset: int) -> int:
        """Return the index of the sentence that contains `offset`, or else of the nearest; 0 if there is none."""
        index = max(bisect_right(self._begins, offset) - 1, 0)
        if index + 1 < len(self._begins):
            end = self.tokens.ends[self._first_rows[index + 1] - 1]
            if offset >= end and self._begins[index + 1] - offset <= offset - end:
                return index + 1
        return index

    def find_sentences(self, begin: int, end: int) -> range:
        """Return the indexes of the sentences that overlap the characters from `begin` to `end`."""
        return range(self.find_sentence(begin), min(self.find_sentence(max(begin, end - 1)) + 1, len(self._begins)))

    def find_all_sentences(self, spans: Iterable[tuple[int, int]]) -> list[int]:
        """Return the indexes of the sentences that overlap any of `spans`, which are sorted."""
        indexes: dict[int, None] = {}
        covered_end = -1
        for begin, end in spans:
            if end > covered_end and (overlapping := self.find_sentences(begin, end)):
                indexes |= dict.fromkeys(overlapping)
                covered_end = self.tokens.ends[self._first_rows[overlapping.stop] - 1]
        return list(indexes)


class Arcs(NamedTuple):
    """The basic dependencies, keyed by the token row of the dependent."""

    governors: dict[int | None, int | None]
    relations: dict[int | None, str | None]


def read_segmentation(cas: Cas) -> Segmentation:
    return get_cached_analysis(cas, Segmentation, (TOKEN, SENTENCE), lambda: Segmentation(cas))


def read_tags(cas: Cas, tokens: Table) -> list[str | None]:
    """Return each token's tag, or None: that of the POS that it refers to, or else of one with the same begin."""
    indexed, (referenced, rows) = read_table(cas, POS), tokens.get_references("pos")
    tags = _look_up_rows(_get_tags(referenced), rows)
    if not indexed or indexed is referenced:
        return tags
    tags_by_begin = dict(zip(indexed.begins, _get_tags(indexed), strict=True))
    return [tags_by_begin.get(begin) if tag is None else tag for begin, tag in zip(tokens.begins, tags, strict=True)]


def read_morphology(tokens: Table) -> Sequence[str | None]:
    """Return the value of each token's MorphologicalFeatures, or None."""
    referenced, rows = tokens.get_references("morph")
    return _look_up_rows(referenced.get_column("value"), rows)


def _look_up_rows(column: Sequence[str], rows: Sequence[int | None]) -> list[str | None]:
    return [None if row is None else column[row] for row in rows] if column else [None] * len(rows)


def read_arcs(cas: Cas, tokens: Table) -> Arcs:
    table = read_table(cas, DEPENDENCY)
    if not table:
        return Arcs({}, {})
    dependents, governors = (
        table.get_references("Dependent", tokens).rows,
        table.get_references("Governor", tokens).rows,
    )
    relations, flavors = table.get_column("DependencyType"), table.get_column("flavor")
    columns: tuple[Sequence[Any], ...] = dependents, governors, relations
    if "enhanced" in flavors:
        columns = tuple(list(compress(column, [flavor != "enhanced" for flavor in flavors])) for column in columns)
    # In reverse, so that the first of a token's dependencies takes precedence.
    rows, *values = (column[::-1] for column in columns)
    return Arcs(*(dict(zip(rows, column, strict=True)) for column in values))


def _get_tags(table: Table) -> Sequence[str]:
    tags = table.get_column("PosValue")
    return tags if all(tags) else [tag or _get_coarse_tag(table[row]) for row, tag in enumerate(tags)]


def _get_coarse_tag(pos: Annotation) -> str:
    return str(getattr(pos, "coarseValue", None) or pos.type.short_name.partition("POS_")[2])

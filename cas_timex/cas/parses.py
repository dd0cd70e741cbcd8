"""Shared by parser engines: selecting the sentences that need a parse, and writing it as DKPro annotations."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, groupby
from typing import NamedTuple

from cas_timex.cas.access import Cas, read_table
from cas_timex.cas.backend.views import add_table
from cas_timex.cas.layers import Segmentation, read_arcs, read_segmentation, read_tags
from cas_timex.cas.record import get_assigned_types
from cas_timex.cas.table import Column, References, Table
from cas_timex.cas.types import CANDIDATE, DEPENDENCY, POS

#: A parser gets about this many tokens at a time, however long a document is.
CHUNK_TOKENS = 20_000


class DependencyParse(NamedTuple):
    tags: list[str]
    #: The index of each word's governor. The root governs itself, as in DKPro.
    governors: list[int]
    relations: list[str]


class _UnparsedSentence(NamedTuple):
    cas: Cas
    segmentation: Segmentation
    rows: range
    existing_tags: list[str | None]
    has_tree: bool


def add_parses(batch: Iterable[Cas], parse: Callable[[list[list[str]]], list[DependencyParse]]) -> None:
    """Add POS to tokens that have none, and dependencies to sentences that have none.

    If an engine has searched for candidates, only the sentences that contain one are parsed.
    """
    results = (
        result
        for chunk in _split_into_chunks(batch)
        for result in zip(chunk, parse([item.segmentation.get_words(item.rows) for item in chunk]), strict=True)
    )
    # One table for each document and type, which can then be read without materializing it.
    for segmentation, group in groupby(results, key=lambda result: result[0].segmentation):
        parsed = list(group)
        _add_tags(parsed[0][0].cas, segmentation.tokens, parsed)
        _add_trees(parsed[0][0].cas, segmentation.tokens, parsed)


def _split_into_chunks(batch: Iterable[Cas]) -> Iterator[list[_UnparsedSentence]]:
    chunk: list[_UnparsedSentence] = []
    token_count = 0
    for cas in batch:
        for sentence in _find_unparsed_sentences(cas):
            chunk.append(sentence)
            token_count += len(sentence.rows)
            if token_count >= CHUNK_TOKENS:
                yield chunk
                chunk, token_count = [], 0
    if chunk:
        yield chunk


def _find_unparsed_sentences(cas: Cas) -> Iterator[_UnparsedSentence]:
    spans = read_table(cas, CANDIDATE).spans if CANDIDATE in get_assigned_types(cas) else None
    if spans == []:
        return
    segmentation = read_segmentation(cas)
    indexes: Iterable[int] = range(len(segmentation))
    if spans:
        indexes = segmentation.find_all_sentences(spans)
    tags, dependents = read_tags(cas, segmentation.tokens), read_arcs(cas, segmentation.tokens).governors.keys()
    for index in indexes:
        rows = segmentation.get_token_rows(index)
        existing_tags, has_tree = tags[rows.start : rows.stop], not dependents.isdisjoint(rows)
        if not has_tree or None in existing_tags:
            yield _UnparsedSentence(cas, segmentation, rows, existing_tags, has_tree)


def _add_tags(cas: Cas, tokens: Table, parsed: list[tuple[_UnparsedSentence, DependencyParse]]) -> None:
    rows: list[int] = []
    tags: list[str] = []
    for sentence, parse in parsed:
        is_untagged = [tag is None for tag in sentence.existing_tags]
        rows += compress(sentence.rows, is_untagged)
        tags += compress(parse.tags, is_untagged)
    tokens.set_references("pos", rows, _add_token_annotations(cas, POS, tokens, rows, PosValue=tags))


def _add_trees(cas: Cas, tokens: Table, parsed: list[tuple[_UnparsedSentence, DependencyParse]]) -> None:
    rows: list[int] = []
    governors: list[int] = []
    relations: list[str] = []
    for sentence, parse in parsed:
        if not sentence.has_tree:
            rows += sentence.rows
            start = sentence.rows.start
            governors += [start + governor for governor in parse.governors]
            relations += parse.relations
    _add_token_annotations(
        cas,
        DEPENDENCY,
        tokens,
        rows,
        Governor=References(tokens, governors),
        Dependent=References(tokens, rows),
        DependencyType=relations,
        flavor=["basic"] * len(rows),
    )


def _add_token_annotations(cas: Cas, type_name: str, tokens: Table, rows: list[int], **columns: Column) -> Table:
    """Add an annotation of `type_name` with the span of each token in `rows`."""
    begins, ends = tokens.begins, tokens.ends
    return add_table(cas, type_name, [begins[row] for row in rows], [ends[row] for row in rows], columns)

"""Splitting documents into folds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cas_timex.learning.learner import Example

_NON_LETTERS = re.compile(r"[\W\d_]+")
# Texts whose first letters agree this far are copies.
_PREFIX_LENGTH = 400


def split_into_folds(examples: Sequence[Example], fold_count: int) -> Iterator[tuple[list[Example], list[Example]]]:
    """Yield each fold with the remaining examples. Copies of a text share a fold, and mention counts are balanced."""
    copies: dict[str, list[int]] = defaultdict(list)
    for index, example in enumerate(examples):
        copies[_NON_LETTERS.sub("", example.gold.text.lower())[:_PREFIX_LENGTH]].append(index)

    def count_mentions(indexes: list[int]) -> int:
        return sum(len(examples[index].gold.timexes) + 1 for index in indexes)

    folds: list[set[int]] = [set() for _ in range(fold_count)]
    sizes = [0] * fold_count
    for indexes in sorted(copies.values(), key=count_mentions, reverse=True):
        smallest = sizes.index(min(sizes))
        folds[smallest].update(indexes)
        sizes[smallest] += count_mentions(indexes)
    for fold in filter(None, folds):
        yield (
            [example for index, example in enumerate(examples) if index in fold],
            [example for index, example in enumerate(examples) if index not in fold],
        )

"""The agreement between two annotations of the same texts."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cas_timex.core.document import Document
from cas_timex.evaluation.matching import SpanIndex, get_scored_mentions, select_reviewed
from cas_timex.evaluation.scores import Scores, score


class Agreement(NamedTuple):
    #: With the first corpus as gold. F1 is the agreement.
    scores: Scores
    #: The two versions of each common text, with only the mentions that were compared.
    pairs: list[tuple[Document, Document]]
    #: The documents whose text is in one corpus only.
    unpaired: list[Document]


def compute_agreement(first_corpus: Sequence[Document], second_corpus: Sequence[Document]) -> Agreement:
    """Return the agreement on the texts that `first_corpus` and `second_corpus` have in common.

    Documents are paired by text, since two exports of a corpus seldom have the same ids. Mentions that either side
    marks as optional, or has not reviewed, are not compared.
    """
    second_by_text: dict[str, deque[Document]] = defaultdict(deque)
    for document in second_corpus:
        second_by_text[document.text].append(document)
    pairs, unpaired = [], []
    for first in first_corpus:
        if second_by_text[first.text]:
            second = second_by_text[first.text].popleft()
            pairs.append((_select_comparable_mentions(first, second), _select_comparable_mentions(second, first)))
        else:
            unpaired.append(first)
    unpaired += [document for documents in second_by_text.values() for document in documents]
    return Agreement(score([first for first, _ in pairs], [second for _, second in pairs]), pairs, unpaired)


def _select_comparable_mentions(document: Document, other: Document) -> Document:
    optional_index = SpanIndex((timex.begin, timex.end) for timex in other.timexes if timex.is_optional)
    reviewed_timexes = select_reviewed(select_reviewed(get_scored_mentions(document), document), other)
    timexes = [timex for timex in reviewed_timexes if not optional_index.find_overlapping(timex.begin, timex.end)]
    # Both sides are judged by the same rules, whichever of them is the gold one.
    is_tempeval = document.reviewed is None and other.reviewed is None
    return replace(document, timexes=tuple(timexes), reviewed=None if is_tempeval else ((0, len(document.text)),))

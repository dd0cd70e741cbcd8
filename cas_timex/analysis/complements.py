"""The phrase that a preposition introduces, which a TIMEX2 extent includes: "two days after the battle"."""

from cas_timex.analysis.sentence import Sentence

_MAX_TOKENS = 10


def find_complement(sentence: Sentence, preposition: int) -> range:
    """Return the tokens from `preposition` to the end of its head's subtree or to punctuation; none if too many."""
    heads, head = sentence.heads, sentence.heads[preposition]
    stop = head + 1
    while stop < len(heads) and sentence.relations[stop] != "punct" and _is_descendant(heads, stop, head):
        stop += 1
    return range(preposition + 1, stop) if preposition < head and stop - preposition <= _MAX_TOKENS + 1 else range(0)


def _is_descendant(heads: list[int], token: int, ancestor: int) -> bool:
    while token not in (-1, ancestor):
        token = heads[token]
    return token == ancestor
